"""The ensemble's predictions: the best class under its members' weighted posteriors."""

from pathlib import Path

from lexchoice.pronouns.corpus import load_corpora
from lexchoice.pronouns.posteriors import mixture, read_members, write_posteriors
from lexchoice.pronouns.submission import write_submission
from lexchoice.storage import read_json


def apply_ensemble(
    *,
    tables: list[Path],
    weights: Path,
    corpora: list[Path],
    table: Path,
    predictions: Path,
    members: list[str],
) -> None:
    """Stage: the mixture's posterior table and predictions for an evaluation set."""
    corpus, shares = load_corpora(corpora), read_json(weights)
    posteriors = read_members(tables, members)
    mixed = mixture([posteriors[member] for member in shares], list(shares.values()))
    write_posteriors(table, corpus.classes, mixed)
    write_submission(predictions, corpus, mixed.argmax(axis=1))
