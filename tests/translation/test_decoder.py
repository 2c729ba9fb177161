import dataclasses
import functools
import lzma
import math
import random

import kenlm
import numpy as np
import pytest

from lexchoice.corpus.side import Side
from lexchoice.translation.decoder.automaton import score_lines
from lexchoice.translation.decoder.features import DEFAULT_WEIGHTS, weight_vector
from lexchoice.translation.decoder.language_model import LanguageModel
from lexchoice.translation.system import System
from tests.bitexts import btec_training_text, decoding, table_rows, write_system

WEIGHTS = weight_vector(DEFAULT_WEIGHTS)


def decoded(folder, lines, weights=WEIGHTS, best=1, threads=1, context=None, **search):
    system = System(decoding(**search), threads, table=folder / "table", lm=folder / "lm")
    matches = system.matches({"word": Side.of(lines)})
    if context:
        table, starts = system.decoder.table, np.repeat(matches.starts, np.diff(matches.bounds))
        targets = map(table.targets.line, table.entry_targets[matches.entries])
        scores = np.array(list(map(context, starts, targets, strict=True)), np.float32)
        matches = dataclasses.replace(matches, context=scores)
    return system.decoder.decode(matches, weights, best)


def every_derivation(folder, words, limit, context):
    """The output and features of each, straight from the text tables and KenLM."""
    phrases, reordering = table_rows(folder / "phrases"), table_rows(folder / "reordering")
    fluency = functools.cache(kenlm.Model(str(folder / "lm.arpa")).score)

    @functools.cache
    def options(start, end):
        pairs = [pair for pair in phrases if pair[0] == " ".join(words[start:end])]
        found = [
            (
                p[1].split(),
                [*np.log(phrases[p][0]), context(start, p[1].split())],
                np.log(reordering[p][0]),
                0,
            )
            for p in pairs
        ]
        return found or [([words[start]], [0] * 5, np.zeros(6), -100)] * (end == start + 1)

    def continued(left, last, ahead, output, features):
        if not left:
            features[14] = fluency(" ".join(output)) * math.log(10)
            yield " ".join(output), features
        for start in left:
            for end in range(start + 1, len(words) + 1):
                far = abs(start - last[1]) > limit or (
                    start > min(left) and end - min(left) > limit
                )
                if far or not left >= set(range(start, end)):
                    continue
                kind = 0 if start == last[1] else 1 if end == last[0] else 2
                for target, scores, orientations, unknown in options(start, end):
                    step = np.array([*scores, 1, -len(target), *[0] * 8, unknown], float)
                    step[[7 + kind, 10 + kind]] = orientations[kind], ahead[kind]
                    step[13], rest = -abs(start - last[1]), left - set(range(start, end))
                    yield from continued(
                        rest, (start, end), orientations[3:], output + target, features + step
                    )

    return continued(set(range(len(words))), (-1, 0), np.zeros(3), [], np.zeros(16))


def test_the_automaton_scores_as_kenlm_does(toy_system):
    rng, reference = random.Random(1), kenlm.Model(str(toy_system / "lm.arpa"))
    words = ["A1", "A2", "B1", "C2", "D1", "X", "unseen"]
    text, lm = (
        Side.of(rng.choices(words, k=n % 9) for n in range(200)),
        LanguageModel.load(toy_system / "lm"),
    )
    for whole in (True, False):
        found = score_lines(
            lm.automaton, lm.numbers(text.words)[text.tokens], text.line_starts, whole
        )
        expected = [reference.score(" ".join(line), whole, whole) * math.log(10) for line in text]
        np.testing.assert_allclose(found, expected, 1e-5)


@pytest.mark.parametrize(
    ("line", "limit"), [("abc", 6), ("fa?", 3), ("d?b?", 2), ("??a??", 3), ("ecd", 0), ("", 6)]
)
def test_a_wide_beam_gives_the_lists_of_exhaustive_search(toy_system, line, limit):
    def context(start, target):
        return -((start + len(target) + ord(target[0][-1])) % 4) / 2

    words = [f"?{n}" if word == "?" else word for n, word in enumerate(line)]
    weights, best = WEIGHTS + np.random.default_rng(limit).normal(0, 0.3, 16), {}
    for output, features in every_derivation(toy_system, words, limit, context):
        best[output] = max(best.get(output, -math.inf), features @ weights)
    wide = {"beam": 5000, "options": 300, "distortion_limit": limit}
    found = decoded(toy_system, [words], weights, 30, context=context, **wide)
    np.testing.assert_allclose(found.scores, sorted(best.values(), reverse=True)[:30], atol=1e-4)
    np.testing.assert_allclose(found.scores, [best[" ".join(x)] for x in found.text], atol=1e-4)
    np.testing.assert_allclose(found.features @ weights, found.scores, atol=1e-4)


@pytest.mark.parametrize("search", [{"beam": 1}, {"beam": 7, "distortion_limit": 40}])
def test_a_narrow_beam_translates_each_word_of_a_long_line_once(toy_system, search):
    rng = random.Random(2)
    words = [rng.choice(["a", "b", "c", f"?{n}"]) for n in range(300)]
    weights = weight_vector(DEFAULT_WEIGHTS | {"distortion": -0.2})
    found = decoded(toy_system, [words], weights, **search)
    assert sorted(w for w in found.text.line(0) if "?" in w) == sorted(w for w in words if "?" in w)
    np.testing.assert_allclose(found.features @ weights, found.scores, 1e-6)


def test_neither_threads_nor_other_lines_change_a_translation(toy_system):
    lines = [list("abcdef"), [], list("fed?cba"), list("aab")]
    together = decoded(toy_system, lines, best=3, threads=2)
    assert list(together.text) == [
        x for line in lines for x in decoded(toy_system, [line], best=3).text
    ]
    assert together.lines.tolist() == [0, 0, 0, 1, 2, 2, 2, 3, 3, 3]


def test_the_features_are_those_of_moses(shared_data, tmp_path):
    btec = shared_data / "btec"
    write_system(tmp_path, btec_training_text(btec), 7, 5)
    found = decoded(tmp_path, map(str.split, (btec / "test.en").read_text("utf-8").splitlines()))
    with lzma.open(btec / "moses/test.default-weights.1best.xz", "rt", encoding="utf-8") as stream:
        _, outputs, fields, totals = zip(*(line.split("|||") for line in stream), strict=True)
    theirs = np.array([[float(x) for x in field.split() if "=" not in x] for field in fields])
    same = np.array([a == b.split() for a, b in zip(found.text, outputs, strict=True)])
    same &= abs(found.scores - np.array(totals, float)) < 1e-3
    assert same.mean() > 0.93
    in_their_order = found.features[:, [7, 8, 9, 10, 11, 12, 13, 14, 6, 5, 0, 1, 2, 3]]
    # Two derivations of one output may tie.
    assert np.isclose(in_their_order, theirs, atol=1e-3).all(axis=1)[same].mean() > 0.995
    assert found.scores.mean() > -21.843  # Moses' with cube pruning and a pop limit of 200.
