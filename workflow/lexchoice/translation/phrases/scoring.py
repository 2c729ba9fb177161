"""Estimating the phrase table and the reordering table, in Moses' formats."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from xopen import xopen

from lexchoice.corpus.side import Side
from lexchoice.progress import tracked
from lexchoice.storage import Array
from lexchoice.translation.phrases.extraction import Occurrences, orientations
from lexchoice.translation.phrases.lexical import (
    link_patterns,
    spelled_links,
    typical_occurrences,
    word_scores,
)
from lexchoice.translation.phrases.trie import Trie, key_of
from lexchoice.translation.text.bitext import Bitext
from lexchoice.translation.text.escapes import escape

_ORIENTATION_PRIOR = 0.5
_ROWS_AT_ONCE = 100_000


def _phrases(side: Side, start: Array, end: Array) -> tuple[Array, Array]:
    """The phrases' fields in byte order, as Moses sorts them, and each occurrence's number."""
    trie, nodes = Trie.of(side.tokens, start, end - start)
    fields = [f"{text}|||" for text in trie.spelled(list(map(escape, side.words)))]
    order = sorted(range(len(fields)), key=fields.__getitem__)
    return np.array(fields, object)[order], np.argsort(order)[nodes]


def _lexical(
    pairs: Array, sides: tuple[Side, Side], links: Array, spans: tuple[Array, Array, Array]
) -> tuple[Array, Array]:
    """Each pair's weight of the first side given the second, and the links behind it."""
    patterns = link_patterns(links, len(sides[0].tokens), *spans)
    typical = typical_occurrences(pairs, patterns)
    sums = np.concatenate([[0], np.cumsum(word_scores(sides[0].tokens, sides[1].tokens, links))])
    return np.exp(sums[spans[1][typical]] - sums[spans[0][typical]]), patterns[typical]


def _rows(*columns: Array) -> Iterator[tuple[object, ...]]:
    for start in range(0, len(columns[0]), _ROWS_AT_ONCE):
        yield from zip(*(c[start : start + _ROWS_AT_ONCE].tolist() for c in columns), strict=True)


def _write(path: Path, form: str, rows: Iterable[tuple[object, ...]]) -> None:
    with xopen(path, "wt", encoding="utf-8", format="gz", compresslevel=1, threads=0) as stream:
        stream.writelines(form % row for row in tracked(rows, "phrase pairs"))


def score_phrases(*, bitext: Path, occurrences: Path, phrases: Path, reordering: Path) -> None:
    """Stage: relative frequencies, lexical weights and `msd-bidirectional-fe`."""
    text, found = Bitext.load(bitext), Occurrences.load(occurrences)
    source_fields, sources = _phrases(text.source, *found[:2])
    target_fields, targets = _phrases(text.target, *found[2:])
    _, firsts, pairs, counts = np.unique(
        key_of(sources, targets), return_index=True, return_inverse=True, return_counts=True
    )
    names = source_fields[sources[firsts]], target_fields[targets[firsts]]
    of_source, of_target = (np.bincount(side)[side[firsts]] for side in (sources, targets))
    inverse, _ = _lexical(pairs, (text.source, text.target), text.links, found[:3])
    direct, patterns = _lexical(
        pairs, (text.target, text.source), text.links[:, ::-1], (*found[2:], found.source_start)
    )
    scores = counts / of_target, inverse, counts / of_source, direct
    links = np.array(list(map(spelled_links, patterns.tolist())), object)
    rows = _rows(*names, *scores, links, of_target, of_source, counts)
    _write(phrases, "%s %s %g %g %g %g ||| %s ||| %d %d %d ||| |||\n", rows)
    shares = [
        (np.bincount(pairs, seen == kind) + _ORIENTATION_PRIOR) / (counts + 3 * _ORIENTATION_PRIOR)
        for seen in orientations(text, found)
        for kind in range(3)
    ]
    _write(reordering, "%s %s %g %g %g %g %g %g\n", _rows(*names, *shares))
