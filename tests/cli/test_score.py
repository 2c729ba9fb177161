import json

import pytest

from lexchoice import score_files
from lexchoice.cli.main import main
from tests.pronouns.test_model import STORED
from tests.text import write_lines

GOLD, PREDICTED = STORED / "test.data", STORED / "predictions.txt"
ROWS = [row.split("\t") for row in GOLD.read_text("utf-8").splitlines()]
ALWAYS_IL = ["il" if row[0] else "" for row in ROWS]


def score(capsys, *arguments):
    status = main(["score", *map(str, arguments), "--pair", "en-fr"])
    shown = capsys.readouterr()
    return status, shown.out + shown.err


def test_several_submissions_get_intervals_and_paired_tests(capsys, tmp_path):
    weak = write_lines(tmp_path / "weak", ALWAYS_IL)
    alone = json.loads(score(capsys, GOLD, PREDICTED, "--json")[1])
    found = json.loads(score(capsys, GOLD, weak, PREDICTED, PREDICTED, "--json")[1])
    assert found["submissions"][1] == alone | {"file": str(PREDICTED)}
    low, high = alone["intervals"]["accuracy"]
    assert low < alone["accuracy"] < high
    better, _, same = found["comparisons"]
    assert better["gain"]["accuracy"] == alone["accuracy"] - found["submissions"][0]["accuracy"]
    assert better["p"]["accuracy"] < 0.001
    assert (same["gain"]["accuracy"], same["p"]["accuracy"]) == (0, 1)
    assert (
        f"{alone['accuracy']:.2f} ({low:.2f} to {high:.2f})"
        in score(capsys, GOLD, weak, PREDICTED)[1]
    )
    assert f"{low:.2f} to {high:.2f}" in score(capsys, GOLD, PREDICTED)[1]


@pytest.mark.parametrize("columns", [1, 2, 5])
def test_swapped_files_are_refused(capsys, tmp_path, columns):
    rows = ([label, *row[1:]][:columns] for label, row in zip(ALWAYS_IL, ROWS, strict=True))
    predictions = write_lines(tmp_path / "predictions", map("\t".join, rows))
    assert score(capsys, GOLD, predictions)[0] == 0
    status, shown = score(capsys, predictions, GOLD)
    assert status == 1
    assert "the files seem swapped" in shown


def test_nearly_perfect_predictions_in_five_columns_are_not_taken_for_gold(capsys, tmp_path):
    text = GOLD.read_text("utf-8").replace("elle\telle|", "il\telle|", 1)
    predictions = write_lines(tmp_path / "predictions", text.splitlines())
    assert (score(capsys, GOLD, predictions)[0], score(capsys, predictions, GOLD)[0]) == (0, 1)


def test_lists_are_scored_as_files_are():
    lists = GOLD.read_text("utf-8").splitlines(), PREDICTED.read_text("utf-8").splitlines()
    assert score_files(*lists, "en-fr") == score_files(GOLD, PREDICTED, "en-fr")


def test_a_missing_class_is_named_beside_the_score(tmp_path, capsys):
    gold = write_lines(tmp_path / "gold", ["er", "sie", "es", "OTHER"])
    assert main(["score", str(gold), str(gold), "--pair", "en-de"]) == 0
    shown = capsys.readouterr().out
    assert "Macro recall:  80.00" in shown
    assert "no example of man: macro scores cannot pass 80.00" in shown
