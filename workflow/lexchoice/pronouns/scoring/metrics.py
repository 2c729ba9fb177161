"""The shared task's scores. All are percentages."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from lexchoice.corpus.given import Given, as_files
from lexchoice.errors import InputError
from lexchoice.pronouns.task.gold import refuse_swapped
from lexchoice.pronouns.task.pair import Pair, load_pair
from lexchoice.pronouns.task.submission import read_submission
from lexchoice.storage import Array

type Labels = Array | list[int]
METRICS = {"macro_recall": "Macro recall", "macro_f1": "Macro F1", "accuracy": "Accuracy"}


def measure(confusion: Array) -> dict[str, Array]:
    """All measures of a confusion matrix (gold by predicted), or of a stack of them.

    As in the official scorer, a class that never occurs scores 0 and counts in the averages.
    """
    correct = np.diagonal(confusion, axis1=-2, axis2=-1)
    gold, predicted = confusion.sum(axis=-1), confusion.sum(axis=-2)
    by_class = {
        "precision": 100 * correct / np.maximum(predicted, 1),
        "recall": 100 * correct / np.maximum(gold, 1),
        "f1": 200 * correct / np.maximum(gold + predicted, 1),
    }
    macro = {f"macro_{name}": values.mean(axis=-1) for name, values in by_class.items()}
    accuracy = 100 * correct.sum(axis=-1) / np.maximum(gold.sum(axis=-1), 1)
    return by_class | macro | {"accuracy": accuracy}


@dataclass(frozen=True)
class ClassScore:
    examples: int
    precision: float
    recall: float
    f1: float


@dataclass(frozen=True)
class Score:
    examples: int
    macro_precision: float
    macro_recall: float
    macro_f1: float
    accuracy: float
    classes: dict[str, ClassScore]
    confusion: list[list[int]]  # Gold by predicted, in the order of `classes`.

    @property
    def missing_classes(self) -> list[str]:
        return [name for name, own in self.classes.items() if not own.examples]

    @property
    def limit(self) -> str:
        """What to say beside the macro scores, if a class has no example."""
        if not (missing := self.missing_classes):
            return ""
        most = 100 * (1 - len(missing) / len(self.classes))
        return f"no example of {', '.join(missing)}: macro scores cannot pass {most:.2f}"

    @classmethod
    def of(cls, classes: Sequence[str], gold: Labels, predicted: Labels) -> Self:
        """Score two sequences of class numbers."""
        confusion = np.zeros((len(classes), len(classes)), dtype=np.int64)
        np.add.at(confusion, (np.asarray(gold, int), np.asarray(predicted, int)), 1)
        measures = {name: values.tolist() for name, values in measure(confusion).items()}
        by_class = [measures.pop(name) for name in ("precision", "recall", "f1")]
        class_scores = map(ClassScore, confusion.sum(axis=1).tolist(), *by_class, strict=True)
        return cls(
            examples=len(gold),
            classes=dict(zip(classes, class_scores, strict=True)),
            confusion=confusion.tolist(),
            **measures,
        )


def score_files(gold: Given, predictions: Given, pair: str | Path | Pair) -> Score:
    """Score a submission against a labelled task file, as the official scorer does."""
    pair = load_pair(pair)
    with as_files(gold=gold, predictions=predictions) as files:
        labels = read_labels(files["gold"], [files["predictions"]], pair)
    return Score.of(pair.classes, labels.gold, labels.predicted[0])


class Submitted(NamedTuple):
    gold: list[int]  # Each example's class.
    predicted: list[list[int]]  # The same for each submission.


def read_labels(gold: Path, submissions: Sequence[Path], pair: Pair) -> Submitted:
    expected, predicted = read_submission(gold, pair), []
    if not any(expected):
        raise InputError(gold, None, "no labels in column 1; a blind file cannot be scored")
    for path in submissions:
        found = read_submission(path, pair)
        refuse_swapped(gold, path, pair)
        # Empty lines at the end of either file say nothing, and editors add or drop them.
        lines = itertools.zip_longest(expected, found, fillvalue=list[int]())
        for number, (labels, own) in enumerate(lines, start=1):
            if len(labels) != len(own):
                cause = f"{len(own)} prediction(s) where {gold} has {len(labels)} label(s)"
                if len(found) != len(expected):
                    cause += f"; the files have {len(found)} and {len(expected)} lines"
                raise InputError(path, number, cause)
        predicted.append([label for line in found for label in line])
    return Submitted([label for line in expected for label in line], predicted)
