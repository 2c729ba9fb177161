import json
import shutil

import pytest

from lexchoice import TranslationModel
from lexchoice.reporting.results import Results
from tests.pronouns.test_model import STORED

FOLDER = STORED / "translation"


@pytest.mark.parametrize("folder", [FOLDER, STORED / "lexicon"], ids=["memory", "lexicon"])
def test_a_model_of_format_1_still_translates_as_it_did(folder):
    source, expected = (
        (folder / x).read_text("utf-8").splitlines() for x in ("test.en", "test.zh")
    )
    model = TranslationModel(folder / "model")
    assert list(model.translate(source)) == expected
    assert list(model.translate(["zork"])) == ["zork"]


def test_results_of_format_1_still_give_their_scores():
    results = Results(translations=FOLDER.glob("details/*"), sets=FOLDER.glob("sets/*"))
    (row,) = results.scores.round(2).itertuples()
    assert (row.split, row.context, row.bleu, row.wer, row.per) == (
        "test",
        "CCG ±1, TRIBL",
        76.55,
        9.63,
        9.28,
    )


def test_an_untuned_model_of_format_1_opens(tmp_path):
    folder = shutil.copytree(FOLDER / "model", tmp_path / "model")
    stored = json.loads((folder / "model.json").read_bytes())
    stored["tuning"] = {"tuner": "none", "rounds": 0}
    (folder / "model.json").write_text(json.dumps(stored))
    assert list(TranslationModel(folder).translate(["zork"])) == ["zork"]


def test_a_string_is_text_and_not_a_list_of_letters():
    model, lines = TranslationModel(FOLDER / "model"), (FOLDER / "test.en").read_text("utf-8")
    assert list(model.translate(lines)) == (FOLDER / "test.zh").read_text("utf-8").splitlines()
