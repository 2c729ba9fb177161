import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from lexchoice import InputError, PronounModel
from lexchoice.pronouns.posteriors import read_posteriors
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
