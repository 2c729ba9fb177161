import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from lexchoice import InputError, PronounModel, read_examples
from lexchoice.pronouns.members.posteriors import read_posteriors
from lexchoice.pronouns.stored.folder import PronounManifest
from lexchoice.translation.stored.model import TranslationManifest
from tests.text import line, write_lines

STORED = Path(__file__).parents[1] / "fixtures" / "format-1"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(STORED / "model", tmp_path / "model")


def test_a_model_of_format_1_still_predicts_what_it_did():
    predictions = PronounModel(STORED / "model").predict(
        STORED / "test.data", STORED / "test.doc-ids"
    )
    assert [p.label for p in predictions] == (STORED / "predictions.txt").read_text("utf-8").split()
    table = [list(prediction.probabilities.values()) for prediction in predictions]
    np.testing.assert_allclose(table, read_posteriors(STORED / "posteriors.tsv"), atol=1e-5)


def test_a_prediction_says_where_it_belongs(folder, tmp_path):
    lines = [line(target="x|N"), line("", "well it is raining .", "REPLACE_1 pleuvoir|VER .|.")]
    (prediction,) = PronounModel(folder).predict(write_lines(tmp_path / "text", lines))
    assert (prediction.line, prediction.source_index, prediction.label) == (2, 1, "il")
    assert sum(prediction.probabilities.values()) == pytest.approx(1)


def test_text_without_placeholders_has_no_predictions(folder, tmp_path):
    assert PronounModel(folder).predict(write_lines(tmp_path / "text", [line(target="x|N")])) == []


def test_inflected_text_is_refused_by_a_model_of_lemmas(folder, tmp_path):
    with pytest.raises(InputError, match=r"untagged text, but the model was trained on lemma\|POS"):
        PronounModel(folder).predict(
            write_lines(tmp_path / "text", [line("", "it", "REPLACE_0 x")])
        )


@pytest.mark.parametrize("name", ["lm.trie", "vocabulary.json", "model.json"])
def test_a_folder_copied_in_part_is_refused(folder, name):
    (folder / name).write_bytes((folder / name).read_bytes()[:100])
    with pytest.raises(InputError, match=name):
        PronounModel(folder)


def test_a_later_format_is_refused(folder):
    (folder / "model.json").write_text(json.dumps({"format_version": 99}))
    with pytest.raises(InputError, match="format 99 is newer"):
        PronounModel(folder)


def test_a_model_of_format_1_still_prepares_plain_text():
    plain = STORED / "plain"
    predictions = PronounModel(plain / "model").predict_text(plain / "test.en", plain / "test.es")
    lines = enumerate((plain / "predictions.txt").read_text("utf-8").splitlines(), start=1)
    assert [(p.line, p.label) for p in predictions] == [line for line in lines if line[1]]


def test_a_model_of_task_files_says_how_to_get_one_for_plain_text(folder):
    with pytest.raises(InputError, match="add `preparation: "):
        PronounModel(folder).predict_text(STORED / "plain/test.en", STORED / "plain/test.es")


def test_a_best_model_of_format_1_still_predicts_what_it_did(tmp_path):
    plain, model = STORED / "plain", PronounModel(STORED / "best/model")
    predictions = model.predict_text(plain / "test.en", plain / "test.es")
    table = [list(prediction.probabilities.values()) for prediction in predictions]
    np.testing.assert_allclose(table, read_posteriors(STORED / "best/posteriors.tsv"), atol=1e-4)
    no_pronouns = write_lines(tmp_path / "text", ["Hola."])
    assert model.predict_text(no_pronouns, no_pronouns) == []


def edited(folder, change):
    manifest = json.loads((folder / "model.json").read_bytes())
    change(manifest)
    (folder / "model.json").write_text(json.dumps(manifest))
    return folder


@pytest.mark.parametrize("name", ["../outside.trie", "ABSOLUTE", "unlisted.trie"])
@pytest.mark.parametrize("listed", [False, True])
def test_a_model_reads_no_file_outside_its_folder_or_its_checksums(folder, name, listed):
    name = name.replace("ABSOLUTE", str(folder.parent / "outside.trie"))
    shutil.copy(folder / "lm.trie", folder / name)

    def change(manifest):
        manifest["members"][0]["file"] = name
        if listed:
            manifest["checksums"][name.replace("unlisted", "../outside")] = "0" * 64

    with pytest.raises(InputError, match=r"outside the model's folder|has no checksum"):
        PronounModel(edited(folder, change))


def test_a_file_added_to_the_encoder_is_refused_and_a_hidden_one_is_not(tmp_path):
    folder = shutil.copytree(STORED / "best/model", tmp_path / "model")
    (folder / "pretrained/.DS_Store").touch()
    PronounModel(folder)
    (folder / "pretrained/adapter_config.json").write_text("{}")
    with pytest.raises(InputError, match=r"adapter_config\.json: it has no checksum"):
        PronounModel(folder)


def places(value, path=()):
    """Of every key and first list item under `value`."""
    items = value.items() if isinstance(value, dict) else []
    for key, inner in [(0, value[0])] if value and isinstance(value, list) else items:
        yield *path, key
        if key not in ("settings", "corpora", "versions", "checksums"):
            yield from places(inner, (*path, key))


@pytest.mark.parametrize("name", ["model", "best/model", "translation/model"])
def test_no_missing_or_wrong_key_gives_a_traceback(tmp_path, name):
    folder = shutil.copytree(STORED / name, tmp_path / "model")
    stored, refusals = (folder / "model.json").read_bytes(), 0
    kind = TranslationManifest if name.startswith("translation") else PronounManifest
    for *path, key in places(json.loads(stored)):
        for wrong in ("deleted", None, [[]]):
            parent = manifest = json.loads(stored)
            for step in path:
                parent = parent[step]
            parent[key] = wrong
            if wrong == "deleted":
                del parent[key]
            (folder / "model.json").write_text(json.dumps(manifest))
            try:
                kind.read(folder)
            except InputError:
                refusals += 1
    assert refusals > 50


def test_a_missing_key_is_named(folder):
    with pytest.raises(InputError, match=r"model\.json: missing key 'members\.1\.file'"):
        PronounModel(edited(folder, lambda manifest: manifest["members"][1].pop("file")))


def test_strings_and_lists_give_what_files_give():
    model, text = PronounModel(STORED / "model"), (STORED / "test.data").read_text("utf-8")
    ids = (STORED / "test.doc-ids").read_text().split()
    expected = model.predict(str(STORED / "test.data"), STORED / "test.doc-ids")
    assert model.predict(text, ids) == model.predict(text.splitlines(), map(int, ids)) == expected
    with pytest.raises(InputError, match=r"^<file>, line 2: expected 5"):
        model.predict([line(), "no columns"])
    with pytest.raises(InputError, match=r"my folder/tset\.data: No such file"):
        model.predict("my folder/tset.data")


def test_predictions_come_as_a_data_frame():
    model = PronounModel(STORED / "plain/model")
    source, target = "We saw the table.\nThen it fell!", ["Vimos la mesa.", "Luego él cayó!"]
    (prediction,) = predictions = model.predict_text(source, target)
    assert predictions.to_frame().to_dict("records") == [
        {
            "line": 2,
            "source_index": 1,
            "source": "We saw the table . Then [[it]] fell !",
            "target": "Vimos la mesa . Luego [[___]] cayó !",
            "gold": "él",
            "label": prediction.label,
        }
        | prediction.probabilities
    ]
    assert list(model.predict_text("Hello.", "Hola.").to_frame()) == list(predictions.to_frame())


def test_examples_come_as_a_data_frame_without_any_model():
    examples = read_examples(STORED / "test.data", "en-fr")
    rows = (STORED / "test.data").read_text("utf-8").splitlines()
    labelled = [(n, x) for n, row in enumerate(rows, start=1) for x in row.split("\t")[0].split()]
    assert list(zip(examples.line, examples.gold, strict=True)) == labelled
