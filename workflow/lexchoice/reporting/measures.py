"""A system's main score on one set, over its seeds, in a form that both tasks share."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lexchoice.pronouns.scoring import significance as of_pronouns
from lexchoice.pronouns.scoring.evaluation import Details as PronounDetails
from lexchoice.pronouns.scoring.metrics import METRICS
from lexchoice.reporting.results import PRONOUNS, TRANSLATION, Results, fingerprint_of
from lexchoice.storage import Array
from lexchoice.translation.scoring import significance as of_translation
from lexchoice.translation.scoring.metrics import score
from lexchoice.translation.stored.description import Details as TranslationDetails


class Subject(NamedTuple):
    task: str
    pair: str
    split: str
    system: str


@dataclass(frozen=True)
class Measured:
    subject: Subject
    metric: str  # Its title.
    fingerprint: str  # Empty in pronoun results that were stored without one.
    scores: list[float]  # Of each seed.
    samples: Array  # Of their mean, by a bootstrap that draws alike for every system on the set.
    outputs: Array  # By seed and example.
    details: PronounDetails | None = None

    @property
    def mean(self) -> float:
        return float(np.mean(self.scores))

    @property
    def deviation(self) -> float | None:
        return float(np.std(self.scores, ddof=1)) if len(self.scores) > 1 else None

    @property
    def limit(self) -> str:
        return self.details.score.limit if self.details and self.details.score else ""

    def has_set_of(self, other: Measured) -> bool:
        if self.details and other.details and not (self.fingerprint and other.fingerprint):
            return self.details.gold == other.details.gold
        return self.fingerprint == other.fingerprint

    def p_value(self, other: Measured) -> float:
        if not (details := self.details):
            return of_translation.paired_bootstrap("bleu", self.outputs, other.outputs).p_value
        assert details.score
        classes, gold = len(details.score.classes), np.array(details.gold)
        return of_pronouns.paired_test(classes, gold, other.outputs, self.outputs)[details.metric]


def _of_pronouns(seeds: list[PronounDetails], metric: str) -> Measured:
    first = seeds[0].model_copy(update={"metric": metric})
    assert first.score
    # By name, since two pairs' files may list the same classes in different orders.
    ranks = np.argsort(np.argsort(list(first.score.classes)))
    first.gold, outputs = ranks[first.gold].tolist(), ranks[[x.predicted for x in seeds]]
    return Measured(
        Subject(PRONOUNS, first.pair, first.split, first.system),
        METRICS[metric],
        fingerprint_of(first),
        [getattr(details.score, metric) for details in seeds],
        of_pronouns.bootstrap(len(ranks), np.array(first.gold), outputs)[metric],
        outputs,
        first,
    )


def _of_translation(seeds: list[TranslationDetails], pair: str) -> Measured:
    first, outputs = seeds[0], np.array([details.statistics["bleu"] for details in seeds])
    return Measured(
        Subject(TRANSLATION, pair, first.split, first.experiment),
        "BLEU",
        fingerprint_of(first),
        [score("bleu", rows.sum(axis=0)) for rows in outputs],
        of_translation.bootstrap("bleu", outputs),
        outputs,
    )


def measured(results: Results, languages: str, metrics: dict[str, str]) -> Iterator[Measured]:
    """`metrics` has each pair's. One that it lacks is added, from these results."""
    for own in results.pronouns:
        yield _of_pronouns(own.seeds, metrics.setdefault(own.first.pair, own.first.metric))
    for result in sorted(results.translations, key=lambda result: result.first.split):
        yield _of_translation(result.seeds, languages)
