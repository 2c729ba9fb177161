"""A snapshot's posteriors, always from the compiled engine so that they need no GPU."""

import numpy as np

from lexchoice.progress import tracked
from lexchoice.pronouns.cnn.areas import context_areas
from lexchoice.pronouns.cnn.forward import distinct, forward
from lexchoice.pronouns.cnn.network import PronounCnn
from lexchoice.pronouns.cnn.vocabulary import Vocabulary
from lexchoice.pronouns.members.interface import Member, MemberFiles
from lexchoice.pronouns.task.pair import Pair
from lexchoice.storage import Array

_EXAMPLES_AT_ONCE = 2000  # The more, the more often a token's projection is reused.


def posteriors(network: PronounCnn, areas: Array) -> Array:
    table = np.empty((len(areas), len(network.weights["output"])))
    for start in tracked(range(0, len(areas), _EXAMPLES_AT_ONCE), "batches"):
        some = slice(start, start + _EXAMPLES_AT_ONCE)
        rows, tokens = distinct(areas[some], len(network.weights["embedding"]))
        table[some] = forward(network, rows, tokens).log_probabilities
    return np.exp(table)


def open_member(files: MemberFiles, pair: Pair, device: str) -> Member:
    assert files.vocabulary
    network, words = PronounCnn.load(files.file), Vocabulary.load(files.vocabulary)
    return lambda corpus: posteriors(network, context_areas(corpus, words, network.architecture))
