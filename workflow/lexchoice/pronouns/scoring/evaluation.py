"""All that is known of one system on one evaluation set, in a file that needs no other."""

from pathlib import Path

import numpy as np

from lexchoice.pronouns.ensemble.best import FittedPool
from lexchoice.pronouns.members.posteriors import read_members, read_posteriors
from lexchoice.pronouns.scoring.metrics import Score
from lexchoice.pronouns.task.corpus import Corpus, load_corpora
from lexchoice.pronouns.task.examples import Stretches, contexts
from lexchoice.pronouns.task.pair import Pair
from lexchoice.pronouns.task.submission import read_submission
from lexchoice.pronouns.task.survey import Survey
from lexchoice.provenance import Stored
from lexchoice.storage import Array, read_json


class MemberScore(Stored):
    name: str
    weight: float
    macro_recall: float
    macro_f1: float
    accuracy: float


class Mistake(Stored):
    line: int
    gold: str
    predicted: str
    probability: float
    source: Stretches
    target: Stretches


class Details(Stored):
    """A blind set has no `score`, nor anything after it."""

    format_version: int = 1
    pair: str
    split: str
    system: str
    run: str  # The system's name in file names, with any seed after the first.
    seed: int | None
    official: str | None = None  # The release, if the data is all its.
    synthetic: bool
    set: str = ""  # The fingerprint of its examples and labels.
    metric: str = ""
    score: Score | None = None
    pool: FittedPool | None = None
    members: list[MemberScore] = []
    gold: list[int] = []
    predicted: list[int] = []
    errors: list[Mistake] = []


def evaluate_system(
    *,
    corpora: list[Path],
    predictions: Path,
    table: Path,
    weights: Path | None = None,
    pool: Path | None = None,
    survey: Path | None = None,
    tables: list[Path],
    details: Path,
    pair: Pair,
    members: list[str],
    identity: Details,
) -> None:
    """Stage: the scores, the errors in context, and each member's own scores and weight."""
    corpus, found = load_corpora(corpora), identity.model_copy(update={"metric": pair.metric})
    found.set, found.official = (
        corpus.fingerprint(),
        Survey.load(survey).official if survey else None,
    )
    if corpus.labelled:
        found.gold = corpus.labels.tolist()
        found.predicted = [label for line in read_submission(predictions, pair) for label in line]
        found.score = Score.of(corpus.classes, found.gold, found.predicted)
        found.errors = _mistakes(corpus, np.array(found.predicted), read_posteriors(table))
        shares = read_json(weights) if weights else {members[0]: 1.0}
        if pool:
            found.pool = FittedPool.load(pool)
            shares = found.pool.weights
        found.members = [
            _member_score(corpus, name, posteriors, shares.get(name, 0.0))
            for name, posteriors in read_members(tables, members).items()
        ]
    found.save(details)


def _member_score(corpus: Corpus, name: str, table: Array, weight: float) -> MemberScore:
    score = Score.of(corpus.classes, corpus.labels, table.argmax(axis=1))
    return MemberScore(
        name=name,
        weight=weight,
        macro_recall=score.macro_recall,
        macro_f1=score.macro_f1,
        accuracy=score.accuracy,
    )


def _mistakes(corpus: Corpus, predicted: Array, table: Array) -> list[Mistake]:
    found = []
    for example in np.flatnonzero(predicted != corpus.labels).tolist():
        source, target = contexts(corpus, example)
        mistake = Mistake(
            line=int(corpus.example_lines[example]) + 1,
            gold=corpus.classes[corpus.labels[example]],
            predicted=corpus.classes[predicted[example]],
            probability=round(float(table[example, predicted[example]]), 3),
            source=source,
            target=target,
        )
        found.append(mistake)
    return found
