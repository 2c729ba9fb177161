"""What a comparison compares: runs or variants, each with its results and its settings."""

import json
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from lexchoice.config.variants import BASE, Settings, folder_of, variant_of
from lexchoice.reporting.record import RunRecord
from lexchoice.reporting.results import PRONOUNS, Results

TRAINING_LINES = "training lines"
_OF_ANY_TASK = ("seeds", "gpu", "overlap", "spacy")
_CHOOSING = ("systems", "experiments", "official")  # They say what runs, and not how.


class Value(NamedTuple):
    shown: object
    identity: object  # A file counts by its content.

    @property
    def is_number(self) -> bool:
        return isinstance(self.shown, int | float) and not isinstance(self.shown, bool)

    def __str__(self) -> str:
        return (
            self.shown
            if isinstance(self.shown, str)
            else json.dumps(self.shown, ensure_ascii=False)
        )


ABSENT = Value("none", None)


@dataclass(frozen=True)
class Arm:
    name: str
    config: Settings
    checksums: Mapping[str, str]  # Of its files, by path.
    results: Results

    @property
    def languages(self) -> str:
        """Of its translation."""
        codes = _section(self.config, "translation").get("languages")
        return "-".join(codes) if isinstance(codes, list) else ""

    def settings(self, task: str, pair: str, system: str) -> dict[str, Value]:
        """Those that bear on a pair, by short dotted keys."""
        own = dict(_section(self.config, task))
        if task == PRONOUNS:
            own |= _section(_section(own, "pairs"), pair)
            del own["pairs"]
        else:
            own["experiment"] = _section(_section(own, "experiments"), system)
        own |= {key: self.config[key] for key in _OF_ANY_TASK if key in self.config}
        found = dict(self._flat("", {key: x for key, x in own.items() if key not in _CHOOSING}))
        for survey in self.results.surveys:
            if (task, pair) == (PRONOUNS, survey.pair):
                found[TRAINING_LINES] = Value(survey.training_lines, survey.training_lines)
        return found

    def _flat(self, key: str, value: object) -> Iterator[tuple[str, Value]]:
        match value:
            case [dict() as only]:
                yield from self._flat(key, only)
            case [dict(), *_]:
                yield from self._flat(key, dict(enumerate(value, start=1)))
            case {"url": str(url), **rest}:
                yield key, Value(Path(url).name, [rest.get("sha256"), rest.get("member")])
            case dict():
                for name, inner in value.items():
                    yield from self._flat(f"{key}.{name}".removeprefix("."), inner)
            case str():
                path = os.path.join(str(self.config.get("data", "")), os.path.expanduser(value))
                yield key, Value(value, self.checksums.get(path, value))
            case _:
                yield key, Value(value, value)


def _section(settings: Settings, key: str) -> Settings:
    inner = settings.get(key)
    return inner if isinstance(inner, dict) else {}


def differences(old: dict[str, Value], new: dict[str, Value]) -> dict[str, str]:
    """In words, by key. A corpus that only one side has is one difference."""
    found = {}
    for key in dict.fromkeys([*old, *new]):
        before, after = old.get(key, ABSENT), new.get(key, ABSENT)
        corpus = ".".join(key.split(".")[:2])
        has_it = [any(x.startswith(f"{corpus}.") for x in side) for side in (old, new)]
        if key.startswith("train.") and not all(has_it):
            found[corpus] = "added" if has_it[1] else "removed"
        elif before.identity != after.identity:
            is_renamed = before.shown != after.shown
            found[key] = f"{before} → {after}" if is_renamed else f"another {after}"
    return found


def arms_of(run: RunRecord, files: Mapping[str, Path]) -> list[Arm]:
    """The base, and then each variant. `files` are by their names under `results/`."""
    arms = []
    for name in [BASE, *(variants := _section(run.config, "variants"))]:
        folder = folder_of(name)
        own = {x.removeprefix(folder): path for x, path in files.items() if x.startswith(folder)}
        config = variant_of(run.config, _section(variants, name))
        arms.append(Arm(name, config, run.inputs, Results(own)))
    return arms
