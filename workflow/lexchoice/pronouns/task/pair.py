"""A language pair: its classes, the spellings merged into them, and its official metric."""

import functools
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from lexchoice.bundle import PAIRS, bundled_pairs
from lexchoice.config.base import validated
from lexchoice.config.pairs import Extraction, PairFile, Preparation
from lexchoice.config.yaml_files import read_yaml
from lexchoice.errors import InputError, LexchoiceError, choices
from lexchoice.languages import base_language

OTHER = "OTHER"


@dataclass(frozen=True)
class Pair:
    name: str
    classes: tuple[str, ...]  # OTHER is the last.
    merges: dict[str, str]
    metric: str

    def __post_init__(self) -> None:
        if self.classes[-1:] != (OTHER,):
            raise ValueError(f"the last class must be {OTHER}")
        for spelling, name in self.merges.items():
            if name not in self.classes or spelling in self.classes:
                raise ValueError(
                    f"'merges.{spelling}' must lead from a word that is no class to a class"
                )

    @functools.cached_property
    def _class_numbers(self) -> dict[str, int]:
        numbers = {name: number for number, name in enumerate(self.classes)}
        merged = {spelling: numbers[name] for spelling, name in self.merges.items()}
        return numbers | merged | {"NONE": numbers[OTHER]}

    def spellings(self) -> list[list[str]]:
        """Of each class but OTHER."""
        merges = sorted(self.merges.items())
        return [[name, *(s for s, own in merges if own == name)] for name in self.classes[:-1]]

    def class_in_any_case(self, word: str) -> int | None:
        composed = unicodedata.normalize("NFC", word)
        spellings = composed, composed.lower(), composed.upper()
        return next((self._class_numbers[x] for x in spellings if x in self._class_numbers), None)

    def class_number(self, label: str) -> int:
        """The label's place in `classes`, after merging. Raises ValueError for an unknown one."""
        try:
            return self._class_numbers[unicodedata.normalize("NFC", label)]
        except KeyError:
            known = " ".join(self.classes)
            raise ValueError(f"unknown label {label[:40]!r}; {self.name} has: {known}") from None


def _read_pair_file(pair: str | Path) -> tuple[Path, PairFile]:
    path = PAIRS / f"{pair}.yaml" if pair in bundled_pairs() else Path(pair)
    if not path.suffix and not path.is_file():
        known = choices(pair, bundled_pairs())
        raise LexchoiceError(f"unknown pair '{pair}' (your own is a YAML file); {known}")
    return path, validated(PairFile, read_yaml(path, all_strings=True), path)


def extraction_rules(pair: str | Path, overrides: Preparation | None = None) -> Extraction:
    """How the pair's task data is made from plain text."""
    path, written = _read_pair_file(pair)
    if not written.languages or not (written.triggers or written.null_subjects):
        cause = "plain text needs the keys 'languages', and 'triggers' or 'null_subjects'"
        raise InputError(path, None, cause)
    rules = written.model_dump(include=set(Extraction.model_fields))
    rules["languages"] = list(map(base_language, written.languages))
    if overrides:
        rules |= overrides.model_dump(exclude_unset=True)
    return Extraction(**rules)


def interchangeable_classes(pair: str | Path) -> list[str]:
    return _read_pair_file(pair)[1].interchangeable


def load_pair(pair: str | Path | Pair) -> Pair:
    """A bundled pair by its name, or a user's own by the path of its YAML file."""
    if isinstance(pair, Pair):
        return pair
    path, written = _read_pair_file(pair)
    classes = (*(name for name in written.classes if name != OTHER), OTHER)
    try:
        return Pair(path.stem, classes, written.merges, written.metric)
    except ValueError as error:
        raise InputError(path, None, str(error)) from None
