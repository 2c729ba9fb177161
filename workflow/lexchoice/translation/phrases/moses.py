"""Reading tables in Moses' text formats."""

import math
from array import array
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lexchoice.corpus.lines import read_lines, split_tokens
from lexchoice.corpus.side import Side, numbering
from lexchoice.errors import InputError
from lexchoice.progress import tracked
from lexchoice.storage import Array
from lexchoice.translation.phrases.trie import MISSING, index_in, key_of
from lexchoice.translation.text.escapes import unescape

_LOWEST_SCORE = -100  # Moses' floor, for a probability of 0.


class Entries(NamedTuple):
    sources: Side  # A line for each distinct phrase.
    targets: Side
    pairs: Array  # Rows of their line numbers.
    scores: Array  # Natural logs.
    reordering: Array  # The same, and 0 for a pair that the reordering table lacks.
    links: Side  # A token for each pair, whose word is its field of word links.


def read_tables(phrases: Path, reordering: Path) -> Entries:
    names = numbering(), numbering()
    pairs, scores, links = _read(phrases, 4, names)
    sources, targets = (
        Side.of(list(map(unescape, split_tokens(phrase))) for phrase in side) for side in names
    )
    ordered_pairs, orientations, _ = _read(reordering, 6, names)
    keys = key_of(*ordered_pairs.T)
    order = np.argsort(keys, kind="stable")
    places = index_in(keys[order], key_of(*pairs.T))
    if (places == MISSING).all():
        raise InputError(reordering, None, f"it has none of the phrase pairs of {phrases}")
    known = orientations[order[places]] * (places != MISSING)[:, None]
    return Entries(sources, targets, pairs, scores, known, links)


def _read(path: Path, width: int, names: tuple[dict[str, int], ...]) -> tuple[Array, Array, Side]:
    pairs, scores, links, kinds = array("i"), array("d"), array("i"), numbering()
    for number, line in tracked(read_lines(path), "phrase pairs"):
        if not line.strip():
            continue
        try:
            source, target, field, *rest = line.split("|||", 4)
            source, target = source.strip(" \t"), target.strip(" \t")
            values = list(map(float, field.split()))
            if not source or len(values) != width or min(values) < 0:
                raise ValueError
            if not math.isfinite(sum(values)):
                raise ValueError
        except ValueError:
            cause = f"expected `source ||| target ||| scores`, with {width} probabilities"
            raise InputError(path, number, cause) from None
        pairs.extend((names[0][source], names[1][target]))
        scores.extend(values)
        links.append(kinds[rest[0] if rest else ""])
    if not pairs:
        raise InputError(path, 1, "the table is empty")
    logs = np.log(np.maximum(np.asarray(scores), math.exp(_LOWEST_SCORE)))
    linked = Side(list(kinds), np.asarray(links), np.array([0, len(links)]))
    return np.asarray(pairs).reshape(-1, 2), logs.astype(np.float32).reshape(-1, width), linked
