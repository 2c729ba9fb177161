"""One table for runs or variants: what differs, the scores, and paired tests."""

import dataclasses
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pandas as pd

from lexchoice.reporting.arms import ABSENT, TRAINING_LINES, Arm, Value, differences
from lexchoice.reporting.blocks import FORMATS, NOTE, SETTINGS
from lexchoice.reporting.measures import Measured, Subject, measured
from lexchoice.reporting.results import ON_FINGERPRINTS
from lexchoice.reporting.table import HIGH, LOW, SD, Table

_OF_TRAINING_TEXT = ("train.", "in_domain", "vocabulary", TRAINING_LINES)
_TITLES = {
    "pair": "Pair",
    "split": "Split",
    "fingerprint": "Set",
    "system": "System",
    "name": "",
    "against": "Against",
    "metric": "Metric",
    "score": "Score",
    "sd": "Score" + SD,
    "low": "Score" + LOW,
    "high": "Score" + HIGH,
    "difference": "Difference",
    "difference_low": "Difference" + LOW,
    "difference_high": "Difference" + HIGH,
    "p": "p",
    "settings": SETTINGS,
    "note": NOTE,
}
_MAY_BE_MISSING = ("sd", "difference", "difference_low", "difference_high", "p")


@dataclass
class Row:
    """A system of one arm. It is tested against the first arm that has the same set."""

    pair: str
    split: str
    fingerprint: str
    system: str
    name: str
    metric: str
    seeds: int
    score: float
    sd: float | None
    low: float
    high: float
    against: str | None = None
    difference: float | None = None
    difference_low: float | None = None
    difference_high: float | None = None
    p: float | None = None
    settings: dict[str, str] = dataclasses.field(default_factory=dict)
    note: str = ""


class Curve(NamedTuple):
    name: str  # Of the number that varies.
    points: pd.DataFrame  # Rows, with that number as `x`.


class _Entry(NamedTuple):
    name: str
    settings: dict[str, Value]
    measured: Measured


def _interval(samples: np.ndarray) -> list[float]:
    return list(map(float, np.percentile(samples, [2.5, 97.5])))


def _row(entry: _Entry, earlier: list[_Entry]) -> Row:
    own, (_, pair, split, system) = entry.measured, entry.measured.subject
    low, high = _interval(own.samples)
    row = Row(
        pair=pair,
        split=split,
        fingerprint=own.fingerprint,
        system=system,
        name=entry.name,
        metric=own.metric,
        seeds=len(own.scores),
        score=own.mean,
        sd=own.deviation,
        low=low,
        high=high,
    )
    notes = [own.limit]
    if other := next((x for x in earlier if own.has_set_of(x.measured)), None):
        row.against, row.p = other.name, own.p_value(other.measured)
        row.difference = own.mean - other.measured.mean
        row.difference_low, row.difference_high = _interval(own.samples - other.measured.samples)
    elif earlier:
        notes.append(f"no paired test: {earlier[0].name} has a different {split} set")
    if earlier:
        row.settings = differences((other or earlier[0]).settings, entry.settings)
    row.note = "; ".join(filter(None, notes))
    return row


class Comparison:
    def __init__(self, arms: Sequence[Arm]) -> None:
        groups: dict[Subject, list[_Entry]] = {}
        metrics: dict[str, str] = {}
        for arm in arms:
            for own in measured(arm.results, arm.languages, metrics):
                task, pair, _, system = own.subject
                entry = _Entry(arm.name, arm.settings(task, pair, system), own)
                groups.setdefault(own.subject, []).append(entry)
        self._groups = [
            [(entry, _row(entry, entries[:number])) for number, entry in enumerate(entries)]
            for _, entries in sorted(groups.items(), key=lambda group: group[0][:3])
        ]
        self.rows = [row for group in self._groups for _, row in group]

    def table(self, arms: str = "Variant") -> Table:
        titles = _TITLES | {"name": arms}
        frame = pd.DataFrame(map(vars, self.rows), columns=list(titles))
        frame = frame.astype(dict.fromkeys(_MAY_BE_MISSING, float))
        frame["settings"] = ["; ".join(map(": ".join, row.settings.items())) for row in self.rows]
        frame = frame.fillna({"against": ""})
        note = (
            "A score is the mean over seeds, with any standard deviation and a 95% interval. "
            "Intervals and two-sided tests resample the examples, and do not cover the luck of "
            f"training, which seeds show. No correction is made for many tests. {ON_FINGERPRINTS}"
        )
        return Table(
            "variants",
            "The variants beside the base",
            frame.rename(columns=titles),
            note,
            FORMATS,
        )

    def curves(self) -> list[Curve]:
        points: dict[str, list[dict[str, object]]] = {}
        for group in self._groups:
            for number, members in _series(group):
                own = [vars(row) | {"x": entry.settings[number].shown} for entry, row in members]
                points.setdefault(number, []).extend(own)
        return [Curve(name, pd.DataFrame(own)) for name, own in points.items()]


def _series(group: list[tuple[_Entry, Row]]) -> Iterator[tuple[str, list[tuple[_Entry, Row]]]]:
    """A number, with the first arm and those that differ from it in the same keys."""
    (first, first_row), *others = group
    by_keys: dict[tuple[str, ...], list[tuple[_Entry, Row]]] = {}
    for entry, row in others:
        if row.against == first.name:
            is_text = all(key.startswith(_OF_TRAINING_TEXT) for key in row.settings)
            keys = [TRAINING_LINES] if is_text and TRAINING_LINES in row.settings else row.settings
            by_keys.setdefault(tuple(keys), []).append((entry, row))
    drawn = set()
    for keys_of_all, own in sorted(by_keys.items(), key=lambda item: (len(item[0]), -len(item[1]))):
        for key in keys_of_all:
            candidates = [(first, first_row), *own]
            members = [(x, row) for x, row in candidates if x.settings.get(key, ABSENT).is_number]
            if key not in drawn and len(members) > 1:
                drawn.add(key)
                yield key, members
                break
