"""The context of a phrase occurrence as a row of symbolic features."""

import numpy as np

from lexchoice.corpus.side import Side
from lexchoice.storage import Array
from lexchoice.translation.phrases.trie import key_of
from lexchoice.translation.text.bitext import Layers
from lexchoice.translation.text.preparation import WORD

PAIR = "pair"  # Supertag-Pair in Haque et al.: a word's CCG and LTAG tags as one value.
TITLES = {WORD: "Word", "pos": "POS", "ccg": "CCG", "ltag": "LTAG", PAIR: "Supertag-Pair"}
FOCUS = 0  # As an offset: the phrase's own tags.
OUTSIDE, UNSEEN = -1, -2
type Feature = tuple[str, int]  # A layer, and an offset from the phrase.


def features_of(context: dict[str, int]) -> list[Feature]:
    """`context` gives each layer's reach. The phrase's own words are matched in any case."""
    return [
        (layer, offset)
        for layer in filter(context.__contains__, TITLES)
        for offset in range(-context[layer], context[layer] + 1)
        if (layer, offset) != (WORD, FOCUS)
    ]


def layer_of(layers: Layers, name: str) -> Side:
    if name != PAIR:
        return layers[name]
    ccg, ltag = layers["ccg"], layers["ltag"]
    keys = key_of(ccg.tokens, ltag.tokens)
    _, firsts, tokens = np.unique(keys, return_index=True, return_inverse=True)
    words = [f"{ccg.words[ccg.tokens[n]]} {ltag.words[ltag.tokens[n]]}" for n in firsts]
    return Side(words, tokens.astype(np.int32), ccg.line_starts)


def feature_values(side: Side, offset: int, starts: Array, ends: Array) -> Array:
    if offset == FOCUS:
        joined = np.zeros(len(starts), np.int64)
        for step in range((ends - starts).max(initial=0)):
            tags = side.tokens[np.minimum(starts + step, ends - 1)] - UNSEEN + 1
            joined = np.where(starts + step < ends, joined * 1_000_000_007 + tags, joined)
        return joined
    line_starts, line_ends = (edge[starts] for edge in side.line_bounds())
    places = starts + offset if offset < 0 else ends - 1 + offset
    inside = (places >= line_starts) & (places < line_ends)
    return np.where(inside, side.tokens[places * inside], OUTSIDE).astype(np.int64)
