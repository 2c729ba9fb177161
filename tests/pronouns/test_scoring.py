import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexchoice import InputError, Score, score_files
from tests.text import line, write_lines


@pytest.mark.parametrize(
    ("pair", "official"),
    [("en-fr", (57.70, 49.58, 50.72, 66.67)), ("en-fr-2015", (53.62, 46.89, 46.96, 65.46))],
)
def test_scores_equal_the_official_scorers(shared_data, pair, official):
    stem = shared_data / "discomt2015" / "TEDdev.en-fr"
    score = score_files(f"{stem}.data", f"{stem}.baseline-predictions", pair)
    found = score.macro_precision, score.macro_recall, score.macro_f1, score.accuracy
    assert tuple(round(value, 2) for value in found) == official


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), min_size=1))
def test_scores_equal_plain_counting(examples):
    score = Score.of("abcd", *map(list, zip(*examples, strict=True)))
    recalls, f_scores = [], []
    for number in range(4):
        right = examples.count((number, number))
        recall = right and right / sum(gold == number for gold, _ in examples)
        precision = right and right / sum(found == number for _, found in examples)
        recalls.append(recall)
        f_scores.append(right and 2 * precision * recall / (precision + recall))
    assert score.macro_recall == pytest.approx(25 * sum(recalls))
    assert score.macro_f1 == pytest.approx(25 * sum(f_scores))
    assert score.accuracy == pytest.approx(100 * sum(a == b for a, b in examples) / len(examples))


def test_merges_apply_to_both_files_and_absent_classes_count_as_zero(tmp_path):
    gold = write_lines(tmp_path / "gold", [line("ça NONE"), line(), line("ce"), line()])
    score = score_files(gold, write_lines(tmp_path / "found", ["cela OTHER", "", "c'"]), "en-fr")
    assert (score.examples, score.accuracy, score.macro_recall) == (3, 100, 300 / 8)


@pytest.mark.parametrize(
    ("predictions", "message"),
    [
        (["il", "il"], r"line 2: 1 prediction\(s\) where .* has 0 label"),
        (["il", ""], r"line 3: 0 prediction\(s\) .* the files have 2 and 3 lines"),
        (["il", "", "lui"], "line 3: unknown label 'lui'"),
    ],
)
def test_predictions_out_of_step_are_refused(tmp_path, predictions, message):
    gold = write_lines(tmp_path / "gold", [line("il"), line(), line("il")])
    with pytest.raises(InputError, match=message):
        score_files(gold, write_lines(tmp_path / "found", predictions), "en-fr")
