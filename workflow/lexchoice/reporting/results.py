"""The results of both systems, and the one data frame of their scores."""

import functools
import itertools
from collections.abc import Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

import numpy as np
import pandas as pd

from lexchoice.config.pronouns import COMBINED, SYSTEMS
from lexchoice.config.translation import BASELINE
from lexchoice.pronouns.scoring.evaluation import Details as PronounDetails
from lexchoice.pronouns.task.survey import Survey
from lexchoice.reporting.table import SD
from lexchoice.storage import Array
from lexchoice.translation.context.windows import TITLES
from lexchoice.translation.scoring.metrics import METRICS, score
from lexchoice.translation.stored.description import Details as TranslationDetails
from lexchoice.translation.stored.description import EvaluationSet
from lexchoice.translation.text.preparation import WORD

PRONOUNS, TRANSLATION = "pronouns", "translation"
PRONOUN_MEASURES = ["macro_recall", "macro_f1", "accuracy", "macro_precision"]
TRANSLATION_MEASURES = [*METRICS, "length_ratio", "bleu_unseen", "chrf"]
NO_CONTEXT = "none"
ON_FINGERPRINTS = (
    "Set is a fingerprint of the text and labels: compare scores only where it is the same."
)
_NAMES = [
    "task",
    "pair",
    "split",
    "system",
    "context",
    "tuner",
    "official",
    "examples",
    "signature",
    "fingerprint",
    "limit",
]
_ALGORITHMS = {"igtree": "IGTree", "ib1": "IB1", "tribl": "TRIBL"}


@dataclass(frozen=True)
class Result[Details: (PronounDetails, TranslationDetails)]:
    """A system on a labelled evaluation set."""

    seeds: list[Details]

    @property
    def first(self) -> Details:
        return self.seeds[0]


def fingerprint_of(details: PronounDetails | TranslationDetails) -> str:
    """Of its evaluation set. Its first letter keeps a spreadsheet from taking it for a number."""
    return f"s{details.set[:7]}" if details.set else ""


def context_title(context: Mapping[str, int], algorithm: str) -> str:
    layers = " + ".join(f"{TITLES[x]} ±{context[x]}" for x in TITLES if x in context)
    return f"{layers}, {_ALGORITHMS[algorithm]}"


def _context_of(details: TranslationDetails) -> str:
    if network := details.network:
        layers = " + ".join(TITLES[x] for x in TITLES if x in [WORD, *network.tags])
        return f"{layers}, {'lexicon' if details.lexicon else 'neural'}"
    classifier = details.system.classifier
    return context_title(details.context, classifier.algorithm) if classifier else NO_CONTEXT


def _tuner_of(details: TranslationDetails) -> str:
    tuning = details.tuning
    pairs = f" + {tuning.held_out:,} pairs" if tuning.held_out else ""
    return "none" if tuning.tuner == "none" else f"{tuning.tuner} on dev{pairs}"


def _pronoun_order(details: PronounDetails) -> tuple[str, str, int, str]:
    """Our systems from the weakest, then the user's own, and then their combination."""
    ranks = {name: rank for rank, name in enumerate([*SYSTEMS, "", COMBINED])}
    return details.pair, details.split, ranks.get(details.system, ranks[""]), details.system


def _translation_order(details: TranslationDetails) -> tuple[bool, bool, str, str]:
    has_context = bool(details.context or details.network)
    return details.experiment != BASELINE, has_context, details.experiment, details.split


class Results:
    def __init__(self, files: Mapping[str, Path]) -> None:
        """By their names under `results/`, or under a variant's folder there."""
        self._files = files
        details = map(PronounDetails.load, self.under("pronouns/*/details/*"))
        every = sorted(details, key=lambda x: (_pronoun_order(x), x.run))
        self.blind = [details for details in every if not details.score]
        scored = (details for details in every if details.score)
        self.pronouns = [Result(list(x)) for _, x in itertools.groupby(scored, _pronoun_order)]
        translated = sorted(
            map(TranslationDetails.load, self.under("translation/details/*")),
            key=lambda details: (_translation_order(details), details.seed),
        )
        groups = itertools.groupby(translated, _translation_order)
        self.translations = [Result(list(seeds)) for _, seeds in groups]
        sets = map(EvaluationSet.load, self.under("translation/sets/*"))
        self.sets = {text.split: text for text in sets}
        self.surveys = list(map(Survey.load, self.under("pronouns/*/data.json")))

    def under(self, pattern: str) -> list[Path]:
        return [path for name, path in sorted(self._files.items()) if fnmatchcase(name, pattern)]

    def unseen(self, split: str) -> Array:
        """The lines of a translation set whose source is not in the training text."""
        return np.flatnonzero(np.logical_not(self.sets[split].seen))

    def _pronoun_row(self, details: PronounDetails) -> dict[str, object]:
        names = details.model_dump(include={"pair", "split", "system", "seed", "official"})
        measures = {name: getattr(details.score, name) for name in ["examples", *PRONOUN_MEASURES]}
        of_set = {
            "fingerprint": fingerprint_of(details),
            "limit": details.score and details.score.limit,
        }
        return {"task": PRONOUNS, **names, **of_set, **measures}

    def _translation_row(self, details: TranslationDetails) -> dict[str, object]:
        sentences, unseen = np.array(details.statistics["bleu"]), self.unseen(details.split)
        length, reference_length = sentences.sum(axis=0)[-2:]
        return {
            "task": TRANSLATION,
            "split": details.split,
            "system": details.experiment,
            "seed": details.seed,
            "context": _context_of(details),
            "tuner": _tuner_of(details),
            "examples": len(sentences),
            **{name: score(name, np.sum(details.statistics[name], axis=0)) for name in METRICS},
            "chrf": details.chrf,
            "signature": details.signature,
            "fingerprint": fingerprint_of(details),
            "length_ratio": length / max(reference_length, 1),
            "bleu_unseen": score("bleu", sentences[unseen].sum(axis=0)) if len(unseen) else np.nan,
        }

    @functools.cached_property
    def scores(self) -> pd.DataFrame:
        """A row for each system, set and seed. A column that its task lacks is missing."""
        rows = [self._pronoun_row(x) for result in self.pronouns for x in result.seeds]
        rows += [self._translation_row(x) for result in self.translations for x in result.seeds]
        measures = [*PRONOUN_MEASURES, *TRANSLATION_MEASURES]
        frame = pd.DataFrame(rows, columns=[*_NAMES, "seed", *measures])
        kinds = dict.fromkeys(_NAMES, "str") | dict.fromkeys(measures, "float")
        return frame.astype(kinds | {"examples": "int", "seed": "Int64"})

    def over_seeds(self, task: str) -> pd.DataFrame:
        """With `seeds`, each measure's mean, and its sample standard deviation as `NAME sd`."""
        measures = PRONOUN_MEASURES if task == PRONOUNS else TRANSLATION_MEASURES
        groups = self.scores[self.scores.task == task].groupby(_NAMES, sort=False, dropna=False)
        parts = groups[measures].mean(), groups[measures].std().add_suffix(SD)
        return pd.concat(parts, axis=1).assign(seeds=groups.size()).reset_index()


def titled(frame: pd.DataFrame, titles: Mapping[str, str]) -> pd.DataFrame:
    """These columns under their titles, each with any standard deviation."""
    names = {}
    for column, title in titles.items():
        names[column] = title
        if column + SD in frame:
            names[column + SD] = title + SD
    return frame[list(names)].rename(columns=names)
