import json
import shutil

import pytest

from lexchoice import TranslationModel
from lexchoice.reporting.results import Results
from lexchoice.translation.text.preparation import Preparation
from lexchoice.translation.writing.source import Reader
from tests.pronouns.test_model import STORED

FOLDER = STORED / "translation"


@pytest.mark.parametrize(
    "folder", [FOLDER, STORED / "lexicon", *STORED.parent.glob("format-2/*")], ids=lambda x: x.name
)
def test_a_stored_model_still_translates_as_it_did(folder):
    source, expected = (
        (folder / x).read_text("utf-8").splitlines() for x in ("test.en", "test.zh")
    )
    model = TranslationModel(folder / "model")
    assert list(model.translate(source)) == expected
    assert list(model.translate(["zork"])) == ["zork"]


def results_in(folder):
    return Results({f"translation/{x.relative_to(folder)}": x for x in folder.glob("*/*")})


def test_results_of_format_1_still_give_their_scores():
    results = results_in(FOLDER)
    (row,) = results.scores.round(2).itertuples()
    assert (row.split, row.context, row.bleu, row.wer, row.per) == (
        "test",
        "CCG ±1, TRIBL",
        76.55,
        9.63,
        9.28,
    )


def test_results_of_format_2_still_give_their_scores():
    folder = STORED.parent / "format-2/neural"
    results = results_in(folder)
    (row,) = results.scores.round(2).itertuples()
    assert (row.context, row.bleu, row.chrf) == ("Word, neural", 84.17, 78.71)


def test_an_untuned_model_of_format_1_opens(tmp_path):
    folder = shutil.copytree(FOLDER / "model", tmp_path / "model")
    stored = json.loads((folder / "model.json").read_bytes())
    stored["tuning"] = {"tuner": "none", "rounds": 0}
    (folder / "model.json").write_text(json.dumps(stored))
    assert list(TranslationModel(folder).translate(["zork"])) == ["zork"]


def test_a_string_is_text_and_not_a_list_of_letters():
    model, lines = TranslationModel(FOLDER / "model"), (FOLDER / "test.en").read_text("utf-8")
    assert list(model.translate(lines)) == (FOLDER / "test.zh").read_text("utf-8").splitlines()


def test_the_escapes_in_a_table_of_format_1_match_plain_and_escaped_text():
    reader = Reader(Preparation(["en", "fr"], True), ["it", "&apos;s"])
    assert reader.read("it 's &apos;s").layers["word"] == ["it", "&apos;s", "&apos;s"]


def test_a_table_of_format_1_gives_the_links_of_whole_phrases():
    line = (FOLDER / "test.en").read_text("utf-8").splitlines()[0]
    ((found,),) = TranslationModel(FOLDER / "model").nbest(line)
    assert {i for i, _ in found.alignments} == set(range(len(line.split())))
    assert {j for _, j in found.alignments} == set(range(len(found.text)))
