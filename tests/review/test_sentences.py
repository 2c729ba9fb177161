"""Cleaning a segment, and cutting it into sentences."""

import random
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexchoice.review.cleaning import cleaned
from lexchoice.review.sentences import sentences_of

PLAIN = "Qu'il était lourd! Il tombe."


@pytest.mark.parametrize(
    "written",
    [
        "« Qu’il était lourd\u00a0! » - Il tombe.",
        "-Qu'il était lourd ! —Il tombe.",
        '"Qu&apos; il était lourd ! " Il tombe .',
        "'Qu'il était lourd!' 'Il tombe.'",
        '<i>Qu\'il</i> <g id="1">était</g> lourd!<br/>{\\an8}<Link to="x">**Il**</Link> tombe.',
        unicodedata.normalize("NFD", "\ufeffQu'il\tétait lo\u00adurd!\n  Il tombe. "),
    ],
)
def test_text_as_people_save_it_is_the_plain_text(written):
    result = cleaned(written)
    assert result.text == PLAIN
    start = PLAIN.index("Il")
    assert written[slice(*result.original((start, start + 2)))] == "Il"


@given(st.lists(st.sampled_from([*"ab É.!'\"-<>/i&;\u0301\t«…", "<b>", "&amp;", "qu' "])))
def test_each_letter_knows_its_place(pieces):
    text = "".join(pieces)
    result = cleaned(text)
    assert list(result.origins) == sorted(result.origins)
    for letter, start, end in zip(*result, strict=True):
        assert letter == text[start:end] or letter not in "abi"
    for sentence in sentences_of(text, text):
        assert sentence.target.text == sentence.source.text


def test_titles_and_initials_end_no_sentence():
    text = "Dr. Lang und J. Weiß kamen am 3. Mai. Es regnete."
    assert [x.target.text for x in sentences_of("", text)] == [text[:-12], "Es regnete."]


def test_sentences_find_their_source_where_some_are_joined_or_split():
    rng, sources, targets, expected = random.Random(1), [], [], []
    for number in range(300):
        parts = [f"S{number} {'word ' * rng.randrange(4, 25)}end" for _ in range(2)]
        whole, apart = ", ".join(parts) + ".", ". ".join(parts) + "."
        sources.append(apart if number % 10 == 3 else whole)
        targets.append(apart if number % 10 == 7 else whole)
        expected += [sources[-1]] * (2 if number % 10 == 7 else 1)
    found = [x.source.text for x in sentences_of(" ".join(sources), " ".join(targets))]
    assert found == expected
