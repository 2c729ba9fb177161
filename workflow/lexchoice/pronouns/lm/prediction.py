"""The language model's posteriors and Viterbi choices for a corpus."""

import itertools
from pathlib import Path

import kenlm
import numpy as np

from lexchoice.ngram.model import open_model
from lexchoice.ngram.words import escape
from lexchoice.progress import tracked
from lexchoice.pronouns.lm.disambig import Lattice
from lexchoice.pronouns.lm.text import class_word, escaped_triggers
from lexchoice.pronouns.members.interface import Member, MemberFiles
from lexchoice.pronouns.members.posteriors import write_posteriors
from lexchoice.pronouns.task.corpus import Corpus, load_corpora
from lexchoice.pronouns.task.pair import Pair
from lexchoice.pronouns.task.submission import write_submission
from lexchoice.storage import Array


def disambiguate(model: kenlm.Model, corpus: Corpus, posteriors: str) -> tuple[Array, Array]:
    """The posterior table, `paper` or `exact`, and each example's class on the Viterbi path."""
    # As in the paper's map, a class that training never saw is no candidate.
    seen = np.flatnonzero([class_word(name) in model for name in corpus.classes])
    candidates = [class_word(corpus.classes[number]) for number in seen]
    triggers = escaped_triggers(corpus)
    table = np.zeros((len(triggers), len(corpus.classes)))
    best = np.zeros(len(triggers), dtype=np.int64)
    by_line = itertools.groupby(range(len(triggers)), key=corpus.example_lines.__getitem__)
    for line, group in tracked(by_line, "sentences"):
        examples = np.array(list(group))
        start, end = corpus.target.line_starts[line : line + 2]
        bounds = itertools.pairwise([start - 1, *corpus.placeholders[examples], end])
        stretches = [list(map(escape, corpus.target.text(a + 1, b))) for a, b in bounds]
        for stretch, example in zip(stretches, examples, strict=False):
            stretch.append(triggers[example])
        lattice = Lattice(model, stretches, candidates)
        table[np.ix_(examples, seen)] = lattice.posteriors(exact=posteriors == "exact")
        best[examples] = seen[lattice.best_path()]
    return table, best


def open_member(files: MemberFiles, pair: Pair, device: str) -> Member:
    model = open_model(files.file)
    return lambda corpus: disambiguate(model, corpus, files.posteriors)[0]


def apply_lm(
    *, ngram: Path, corpora: list[Path], table: Path, predictions: Path, posteriors: str
) -> None:
    """Stage: the model's posterior table for an evaluation set, and its own predictions."""
    corpus = load_corpora(corpora)
    probabilities, best = disambiguate(open_model(ngram), corpus, posteriors)
    write_posteriors(table, corpus.classes, probabilities)
    write_submission(predictions, corpus, best)
