import math

import numpy as np
import pytest
import sacrebleu

from lexchoice.translation.scoring.metrics import Scorer, TextScorer, score
from lexchoice.translation.scoring.significance import paired_bootstrap, sentence_gains
from lexchoice.translation.text.preparation import Preparation

OUTPUT = ["the cat sat on the mat", "a dog barks", "we go"]
FIRST = ["the cat is on the mat", "the dog barks at the cat", "we go home now"]
SECOND = ["a cat sat on a mat there", "a dog is barking", "let us go"]


def rows(output, *references):
    scorer = Scorer([list(map(str.split, own)) for own in zip(*references, strict=True)])
    return {k: np.array(v) for k, v in scorer.statistics(list(map(str.split, output))).items()}


def scores(output, *references):
    return {name: score(name, own.sum(axis=0)) for name, own in rows(output, *references).items()}


@pytest.mark.parametrize(("references", "nist"), [([FIRST], 1.7667), ([FIRST, SECOND], 3.2747)])
def test_bleu_is_sacrebleus_and_nist_is_that_of_mteval_13a(references, nist):
    found = scores(OUTPUT, *references)
    assert found["bleu"] == sacrebleu.corpus_bleu(OUTPUT, references, tokenize="none").score
    assert found["nist"] == pytest.approx(nist, abs=1e-4)


def test_moses_output_gets_its_known_scores(shared_data):
    names = "moses/test.mert-run1.zh", "test.zh"
    found = scores(*((shared_data / "btec" / x).read_text("utf-8").splitlines() for x in names))
    assert (round(found["bleu"], 2), round(found["nist"], 4)) == (19.17, 4.5459)


def test_error_rates_take_the_nearest_reference():
    found = scores(["b a c c"], ["a b c"])
    assert (found["wer"], found["per"]) == pytest.approx((200 / 3, 100 / 3))
    assert scores(["b a c c"], ["a b c"], ["b a c c d"])["wer"] == 25


def test_blank_lines_and_missing_references_change_nothing():
    assert scores([*OUTPUT, ""], [*FIRST, ""], [""] * 4) == scores(OUTPUT, FIRST)
    assert scores([""], ["a"]) == {"bleu": 0, "nist": 0, "wer": 100, "per": 100}


def test_sentences_are_better_by_a_higher_score_or_a_lower_error_rate():
    ours, theirs = rows([FIRST[0], "x", OUTPUT[2]], FIRST), rows(OUTPUT, FIRST)
    for metric in ours:
        assert np.sign(sentence_gains(metric, ours[metric], theirs[metric])).tolist() == [1, -1, 0]


def test_the_bootstrap_agrees_with_the_normal_approximation():
    rng, words = np.random.default_rng(1), np.full(400, 10)
    errors = rng.binomial(10, [[0.3], [0.32]], (2, 400))
    first, second = (np.column_stack([own, words])[None] for own in errors)
    differences = 10 * (errors[0] - errors[1])
    mean, error = differences.mean(), differences.std() / 20
    found = paired_bootstrap("wer", first, second)
    assert found[:3] == pytest.approx([mean, mean - 1.96 * error, mean + 1.96 * error], abs=0.25)
    assert found.p_value == pytest.approx(math.erfc(abs(mean) / error / 2**0.5), abs=0.03)
    assert paired_bootstrap("wer", first, first).p_value == 1


@pytest.mark.parametrize(("tokenised", "tokeniser"), [(False, "13a"), (True, "none")])
def test_only_raw_text_is_cut_into_sacrebleus_tokens(tokenised, tokeniser):
    outputs, references = ["C'est la lampe, Paul.", ""], [["C'est la lampe de Paul.", ""]]
    scorer = TextScorer(references, Preparation(["en", "fr"], tokenised))
    found = score("bleu", np.sum(scorer.statistics(outputs)["bleu"], axis=0))
    assert found == sacrebleu.corpus_bleu(outputs, references, tokenize=tokeniser).score
    assert f"|tok:{tokeniser}|" in scorer.signature
    assert scorer.chrf(outputs) == sacrebleu.corpus_chrf(outputs, references).score
