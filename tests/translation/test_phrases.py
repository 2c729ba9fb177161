import itertools
import lzma
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexchoice.corpus.sentences import Sentence
from lexchoice.errors import InputError
from lexchoice.translation.phrases.extraction import extract
from lexchoice.translation.phrases.moses import read_tables
from lexchoice.translation.text.bitext import Bitext
from tests.bitexts import btec_training_text, table_rows, write_tables
from tests.text import write_lines

LINKS = st.sets(st.tuples(st.integers(0, 4), st.integers(0, 4)), max_size=6)


@given(st.lists(LINKS, min_size=1, max_size=3), st.integers(1, 5))
def test_extraction_finds_the_pairs_of_the_definition(lines, longest):
    text = Bitext.of(Sentence(1, False, list("abcde"), list("ABCDE"), list(x)) for x in lines)
    spans = [(a, b) for a, b in itertools.combinations(range(6), 2) if b - a <= longest]
    expected = []
    for (line, links), (a, b), (c, d) in itertools.product(enumerate(lines), spans, spans):
        inside = {(a <= i < b, c <= j < d) for i, j in links} - {(False, False)}
        if inside == {(True, True)}:
            expected.append(tuple(5 * line + place for place in (a, b, c, d)))
    assert sorted(zip(*extract(text, longest), strict=True)) == sorted(expected)


def test_scores_worked_out_by_hand(tmp_path):
    pairs = [
        Sentence(1, False, ["a", "b"], ["B", "A"], [(0, 1), (1, 0)]),
        Sentence(2, False, ["a", "c"], ["A", "X"], [(0, 0)]),
        Sentence(3, False, ["a"], ["Y"], [(0, 0)]),
    ]
    write_tables(tmp_path, pairs)
    scores, rest = table_rows(tmp_path / "phrases")["a", "A"]
    assert scores == pytest.approx([2 / 3, 1, 2 / 4, 2 / 3], 1e-5)
    assert rest[:2] == ["0-0", "3 4 2"]
    # Once swapped and then not at the source's end; once first and then before an unlinked word.
    expected = np.array([1.5, 1.5, 0.5, 0.5, 0.5, 2.5]) / 3.5
    assert table_rows(tmp_path / "reordering")["a", "A"][0] == pytest.approx(expected, 1e-5)


def test_the_tables_are_those_of_moses(shared_data, tmp_path):
    btec = shared_data / "btec"
    write_tables(tmp_path, itertools.islice(btec_training_text(btec), 1000), 7)
    for name, theirs in (("phrases", "phrase"), ("reordering", "reordering")):
        ours = table_rows(tmp_path / name)
        moses = table_rows(btec / f"moses/first1000.{theirs}-table.xz", lzma.open)
        assert [(key, row[1]) for key, row in ours.items()] == [(k, r[1]) for k, r in moses.items()]
        np.testing.assert_allclose(*([row[0] for row in x.values()] for x in (ours, moses)), 2e-5)


def test_tokens_that_look_like_markup_come_back_whole(tmp_path):
    tokens = ["|||", "<s>", "[X]", "a\rb", "10\u00a0000", "%s", "R&D"]
    write_tables(tmp_path, [Sentence(1, False, [token], [token], [(0, 0)]) for token in tokens])
    entries = read_tables(tmp_path / "phrases", tmp_path / "reordering")
    assert sorted(entries.sources) == sorted(entries.targets) == [[x] for x in sorted(tokens)]


def test_tables_need_not_be_sorted_alike_or_complete(tmp_path):
    phrases = write_lines(
        tmp_path / "p", ["b ||| B ||| 1 1 1 0", "", "a ||| A ||| 1 1 1 .5 ||| 0-0"]
    )
    reordering = write_lines(tmp_path / "r", [f"{x} ||| A ||| .1 1 1 1 1 1" for x in "ca"])
    entries = read_tables(phrases, reordering)
    np.testing.assert_allclose(entries.scores[:, 3], [-100, math.log(0.5)])
    np.testing.assert_allclose(entries.reordering[:, 0], [0, math.log(0.1)])


@pytest.mark.parametrize("scores", ["1 1 1", "1 1 1 1 2.718", "1 1 1 -1", "1 1 1 nan", "1 1 1 0,5"])
def test_a_bad_row_is_named(tmp_path, scores):
    table = write_lines(tmp_path / "table", ["a ||| A ||| 1 1 1 1", f"b ||| B ||| {scores}"])
    with pytest.raises(InputError, match=r"table, line 2: expected .* 4 probabilities"):
        read_tables(table, table)
