"""A language pair: its classes, the spellings merged into them, and its official metric."""

import functools
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from lexchoice.bundle import RESOURCES
from lexchoice.errors import InputError, LexchoiceError, choices
from lexchoice.schema import read_yaml, validated

OTHER = "OTHER"


@dataclass(frozen=True)
class Pair:
    name: str
    classes: tuple[str, ...]  # OTHER is the last.
    merges: dict[str, str]
    metric: str

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        return cls(stored["name"], tuple(stored["classes"]), stored["merges"], stored["metric"])

    @functools.cached_property
    def _class_numbers(self) -> dict[str, int]:
        numbers = {name: number for number, name in enumerate(self.classes)}
        merged = {spelling: numbers[name] for spelling, name in self.merges.items()}
        return numbers | merged | {"NONE": numbers[OTHER]}

    def spellings(self) -> list[list[str]]:
        """Of each class but OTHER."""
        merges = sorted(self.merges.items())
        return [[name, *(s for s, own in merges if own == name)] for name in self.classes[:-1]]

    def class_number(self, label: str) -> int:
        """The label's place in `classes`, after merging. Raises ValueError for an unknown one."""
        try:
            return self._class_numbers[_composed(label)]
        except KeyError:
            known = " ".join(self.classes)
            raise ValueError(f"unknown label {label[:40]!r}; {self.name} has: {known}") from None


def bundled_pairs() -> list[str]:
    return sorted(path.stem for path in (RESOURCES / "pairs").glob("*.yaml"))


def _read_definition(pair: str | Path) -> tuple[Path, Any]:
    path = RESOURCES / "pairs" / f"{pair}.yaml" if pair in bundled_pairs() else Path(pair)
    if not path.suffix and not path.is_file():
        known = choices(pair, bundled_pairs())
        raise LexchoiceError(f"unknown pair '{pair}' (your own is a YAML file); {known}")
    return path, validated(read_yaml(path, all_strings=True), "pair", path)


def extraction_rules(pair: str | Path) -> dict[str, Any]:
    """How the pair's task data is made from plain text, unless the config says otherwise."""
    path, definition = _read_definition(pair)
    if "languages" not in definition or not (definition["triggers"] or definition["null_subjects"]):
        cause = "plain text needs the keys 'languages', and 'triggers' or 'null_subjects'"
        raise InputError(path, None, cause)
    for key in ("triggers", "skip_endings"):
        definition[key] = [_composed(word).lower() for word in definition[key]]
    others = ("classes", "merges", "metric", "agreement")
    return {key: value for key, value in definition.items() if key not in others}


def agreeing_classes(pair: str | Path) -> list[str]:
    """Those of which at most one fits a given antecedent. Any other choice is a paraphrase."""
    path, definition = _read_definition(pair)
    named, classes = list(map(_composed, definition.get("agreement", []))), load_pair(pair).classes
    for name in named:
        if name not in classes[:-1]:
            raise InputError(path, None, f"'agreement': '{name}' is not in 'classes'")
    return named


def load_pair(pair: str | Path) -> Pair:
    """A bundled pair by its name, or a user's own by the path of its YAML file."""
    path, definition = _read_definition(pair)
    classes = (*(_composed(name) for name in definition["classes"] if name != OTHER), OTHER)
    merges = {_composed(key): _composed(name) for key, name in definition["merges"].items()}
    for spelling, name in merges.items():
        if name not in classes or spelling in classes:
            cause = f"'merges.{spelling}' must lead from a word that is no class to a class"
            raise InputError(path, None, cause)
    return Pair(path.stem, classes, merges, definition["metric"])


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)
