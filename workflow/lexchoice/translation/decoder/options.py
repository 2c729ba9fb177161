"""The best few translations of each phrase occurrence, scored for the search."""

from typing import NamedTuple

import numpy as np

from lexchoice.corpus.side import Side
from lexchoice.jit import compiled
from lexchoice.storage import Array
from lexchoice.translation.decoder import features as f
from lexchoice.translation.decoder.automaton import score_lines
from lexchoice.translation.decoder.language_model import LanguageModel
from lexchoice.translation.decoder.matches import Matches
from lexchoice.translation.decoder.table import Table, estimates
from lexchoice.translation.phrases.trie import MISSING


class Options(NamedTuple):
    """What the search reads. The options are in order of start, length and falling estimate."""

    spans: Array  # By start and length less 1: the first option, and the one after the last.
    score: Array  # The weighted features that depend on nothing else.
    estimate: Array  # With the language model's score out of context.
    reordering: Array  # Weighted.
    word_starts: Array
    words: Array  # As the output numbers them,
    lm_words: Array  # and as the language model does.


class Choices(NamedTuple):
    """The same options, with what it takes to report on a derivation."""

    options: Options
    entries: Array  # MISSING for a copied word.
    starts: Array
    ends: Array
    features: Array  # All six reordering scores are there, of which a use counts two.
    output: list[str]


@compiled
def _best_of_each(scores: Array, bounds: Array, limit: int) -> Array:
    """The indices of the highest scores between each two bounds."""
    chosen, done = np.empty(min(len(scores), limit * len(bounds)), np.int64), 0
    for group in range(len(bounds) - 1):
        first = done
        for index in range(bounds[group], bounds[group + 1]):
            if done - first < limit:
                done += 1
            elif scores[index] <= scores[chosen[done - 1]]:
                continue
            place = done - 1
            while place > first and scores[chosen[place - 1]] < scores[index]:
                chosen[place] = chosen[place - 1]
                place -= 1
            chosen[place] = index
    return chosen[:done]


def _pruned(matches: Matches, table: Table, weights: Array, limit: int) -> Array:
    scores = estimates(table.scores, table.entry_targets, table.targets, table.fluency, weights)
    scores = scores[matches.entries] + np.float32(weights[f.CONTEXT]) * matches.context
    return _best_of_each(scores, matches.bounds, limit)


def _phrases(table: Table, targets: Array, copied: list[str]) -> Side:
    """The table's targets, and then the source words that pass through."""
    known, numbers = table.targets.selection(targets), dict(table.targets.numbers)
    own = np.array([numbers.setdefault(word, len(numbers)) for word in copied], np.int32)
    starts = np.concatenate([known.line_starts, len(known.tokens) + 1 + np.arange(len(own))])
    return Side(list(numbers), np.concatenate([known.tokens, own]), starts)


def choose_options(
    matches: Matches, table: Table, lm: LanguageModel, weights: Array, limit: int
) -> Choices:
    """A word without a translation of its own is copied, at a cost, as in Moses."""
    text, kept = matches.text, _pruned(matches, table, weights, limit)
    entries, owners = matches.entries[kept], np.searchsorted(matches.bounds, kept, "right") - 1
    single = matches.starts[matches.ends - matches.starts == 1]
    unknown = np.setdiff1d(np.arange(len(text.tokens)), single)
    copied = [text.words[word] for word in text.tokens[unknown].tolist()]
    phrases = _phrases(table, table.entry_targets[entries], copied)
    starts = np.concatenate([matches.starts[owners], unknown])
    ends = np.concatenate([matches.ends[owners], unknown + 1])

    features = np.zeros((len(starts), len(weights)))
    listed = features[: len(entries)]
    listed[:, f.TRANSLATION], listed[:, f.CONTEXT] = table.scores[entries], matches.context[kept]
    features[len(entries) :, f.UNKNOWN_WORDS] = f.UNKNOWN_WORD_COST
    features[:, f.PHRASES], features[:, f.WORDS] = 1, -np.diff(phrases.line_starts)
    score = np.einsum("ij,j", features, weights)
    listed[:, f.REORDERING] = table.reordering[table.reordering_rows[entries]]
    if matches.orientations is not None:
        listed[:, f.REORDERING] = (listed[:, f.REORDERING] + matches.orientations[owners]) / 2
    lm_words = lm.numbers(phrases.words)[phrases.tokens]
    fluency = score_lines(lm.automaton, lm_words, phrases.line_starts, False)

    longest = (ends - starts).max(initial=1)
    spans = starts * longest + ends - starts - 1
    order = np.argsort(spans, kind="stable")
    bounds = np.searchsorted(spans[order], np.arange(len(text.tokens) * longest + 1))
    tokens, word_starts = phrases.places(order)
    options = Options(
        spans=np.stack([bounds[:-1], bounds[1:]], axis=1).reshape(-1, longest, 2),
        score=score[order],
        estimate=(score + weights[f.LANGUAGE_MODEL] * fluency)[order],
        reordering=np.ascontiguousarray(features[order, f.REORDERING] * weights[f.REORDERING]),
        word_starts=word_starts,
        words=phrases.tokens[tokens],
        lm_words=lm_words[tokens],
    )
    entries = np.concatenate([entries, np.full(len(unknown), MISSING)])[order]
    return Choices(options, entries, starts[order], ends[order], features[order], phrases.words)
