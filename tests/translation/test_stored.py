import pytest

from lexchoice import TranslationModel
from lexchoice.reporting.translation_results import Results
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
    (result,) = Results([*FOLDER.glob("details/*"), *FOLDER.glob("sets/*")]).all
    assert [result.shown(metric) for metric in ("bleu", "wer", "per")] == ["76.55", "9.63", "9.28"]
    assert result.text["split"] == "test"
