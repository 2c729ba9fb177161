"""Training text that repeats evaluation text. All of it is synthetic."""

import collections
import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexchoice.corpus import overlap
from lexchoice.corpus.overlap import Repeats, find_overlap
from lexchoice.corpus.side import Side
from lexchoice.pronouns.task.synthetic import synthetic_lines

THANKS = ["Thank you very much indeed ."]


def sentences(count, seed, words=9):
    rng = random.Random(seed)
    return [
        " ".join("".join(rng.choices("abcdefghij", k=5)) for _ in range(words)) + " ."
        for _ in range(count)
    ]


def removed(training, *documents):
    lines = [line for document in documents for line in document]
    starts = np.array([n == 0 for document in documents for n in range(len(document))])
    side, held_out = (Side.of(map(str.split, text)) for text in (training, lines))
    (mask,) = find_overlap(iter([side]), [(held_out, starts)]).repeats
    return np.flatnonzero(mask).tolist()


def test_a_document_goes_whole_and_its_short_sentence_stays_elsewhere():
    talk = sentences(6, 1) + THANKS
    training = THANKS + sentences(5, 2) + talk + sentences(5, 3) + THANKS
    assert removed(training, sentences(4, 4), talk) == list(range(6, 13))


def test_case_tokens_and_line_breaks_make_no_difference():
    talk = [f"I don't &apos; {line}" for line in sentences(8, 1)]
    words = " ".join(talk).upper().replace("DON'T &APOS;", "do n't ,").split()
    copy = [" ".join(words[start : start + 16]) for start in range(0, len(words), 16)]
    assert removed(sentences(3, 2) + copy, talk) == list(range(3, 3 + len(copy)))


def test_a_shuffled_copy_goes_but_for_its_common_sentences():
    talk = sentences(10, 1) + THANKS + sentences(5, 2, words=4)
    training = talk + sentences(100, 3) + THANKS
    random.Random(1).shuffle(training)
    assert sorted(training[n] for n in removed(training, talk)) == sorted(set(talk) - set(THANKS))


@pytest.mark.parametrize(("shared", "expected"), [(1, 0), (4, 0), (5, 5)])
def test_only_a_long_stretch_of_a_document_counts(shared, expected):
    talk = sentences(20, 1)
    assert len(removed(sentences(5, 2) + talk[3 : 3 + shared], talk)) == expected


def test_a_short_document_counts_if_it_is_whole():
    note = sentences(2, 1)
    assert removed(sentences(2, 2) + note + THANKS, note, THANKS) == [2, 3]


@pytest.mark.parametrize("pair", ["en-fr", "de-en", "es-en"])
def test_text_of_few_patterns_does_not_repeat_by_chance(pair):
    documents = {}
    for number, line in synthetic_lines(pair, 50, 1):
        documents.setdefault(number, []).append(line.split("\t")[2])
    training = [line.split("\t")[2] for _, line in synthetic_lines(pair, 300, 2)]
    assert not removed(training, *documents.values())


WORDS = st.lists(st.lists(st.sampled_from(["a", "B", "ab", "."]), max_size=4), min_size=1)


@given(WORDS, WORDS)
def test_stretches_are_those_that_comparing_strings_finds(training, held_out):
    def stretches(lines):
        words = [(x.lower(), n) for n, line in enumerate(lines) for x in line if x != "."]
        for start in range(len(words)):
            for end in range(start, len(words) + 1):
                if len(text := "".join(word for word, _ in words[start:end])) >= 5:
                    yield text, list(enumerate(words))[start:end]
                    break

    wanted, letters = {text for text, _ in stretches(held_out)}, collections.Counter()
    for _, (word, line) in {
        x for text, words in stretches(training) if text in wanted for x in words
    }:
        letters[line] += len(word)
    lengths = [len("".join(line).replace(".", "")) for line in training]
    expected = {line for line, count in letters.items() if 2 * count > min(lengths[line], 5)}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(overlap, "_STRETCH", 5)
        patch.setattr(overlap, "_LINES_AT_ONCE", 3)
        found = removed(list(map(" ".join, training)), list(map(" ".join, held_out)))
    assert found == sorted(expected)


@given(st.lists(st.booleans(), min_size=1))
def test_ranges_give_their_mask_back(mask):
    assert (~Repeats.of({"text": np.array(mask)}).kept("text", len(mask))).tolist() == mask
