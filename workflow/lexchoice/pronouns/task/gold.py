"""Telling gold labels from predictions, by the content of a task file."""

import itertools
from collections.abc import Iterable, Iterator
from pathlib import Path

from lexchoice.corpus.lines import read_lines, split_tokens, without_blank_tail
from lexchoice.errors import InputError, LexchoiceError
from lexchoice.pronouns.task.pair import OTHER, Pair

_LEAST_EVIDENCE = 0.9
_SIZE_FACTOR = 30  # Compression and labels change a file's size by less.


def _columns(path: Path) -> Iterator[list[str]]:
    return (line.split("\t") for _, line in without_blank_tail(read_lines(path)))


def _class_of(word: str, pair: Pair) -> int:
    number = pair.class_in_any_case(word)
    return pair.class_number(OTHER) if number is None else number


def _is_task_file(path: Path) -> bool:
    return any(len(columns) >= 5 and columns[3].strip() for columns in _columns(path))


def _evidence(path: Path, pair: Pair) -> float:
    """The share of labels that are the removed word of column 2, as nearly all gold labels are."""
    agreeing = labelled = 0
    for columns in _columns(path):
        labels, removed = split_tokens(columns[0]), split_tokens("".join(columns[1:2]))
        labelled += len(labels)
        for label, word in zip(labels, removed, strict=False):
            agreeing += _class_of(label, pair) == _class_of(word.rpartition("|")[0] or word, pair)
    return agreeing / max(labelled, 1)


def refuse_swapped(gold: Path, predictions: Path, pair: Pair) -> None:
    """Precision and recall would change places unseen."""
    if not _is_task_file(predictions):
        return
    more_like_gold = _evidence(predictions, pair) > max(_evidence(gold, pair), _LEAST_EVIDENCE)
    if more_like_gold or not _is_task_file(gold):
        cause = (
            f"the files seem swapped: this one has predictions, and {predictions} is the labelled "
            "task file. Give the gold file first"
        )
        raise InputError(gold, None, cause)


def _has_same_text(path: Path, other: Path) -> bool:
    rows = itertools.zip_longest(_columns(path), _columns(other), fillvalue=list[str]())
    try:
        return all(ours[2:4] == theirs[2:4] for ours, theirs in rows)
    except InputError:  # Most candidates are not even text.
        return False


def labelled_copy(test: Path, candidates: Iterable[Path], pair: Pair) -> Path | None:
    """The file itself unless it is blind, or else the one with its text and gold labels."""
    if any(columns[0].strip() for columns in _columns(test)):
        return test
    size, copies = test.stat().st_size, dict[tuple[str, ...], Path]()
    for path in sorted(filter(Path.is_file, candidates)):
        alike = size / _SIZE_FACTOR < path.stat().st_size < size * _SIZE_FACTOR
        if alike and _has_same_text(test, path) and _evidence(path, pair) > _LEAST_EVIDENCE:
            labels = tuple(columns[0].strip() for columns in _columns(path))
            copies.setdefault(labels, path)
    if len(copies) > 1:
        first, second, *_ = copies.values()
        raise LexchoiceError(
            f"{first} and {second} have different labels for {test.name}; move one"
        )
    return next(iter(copies.values()), None)
