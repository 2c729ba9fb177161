"""Reading the posterior table that a user's own program wrote."""

import csv
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from lexchoice.corpus.lines import read_lines
from lexchoice.errors import InputError
from lexchoice.pronouns.members.posteriors import write_posteriors
from lexchoice.pronouns.task.corpus import load_corpora
from lexchoice.pronouns.task.examples import EXAMPLE_COLUMNS
from lexchoice.pronouns.task.pair import Pair
from lexchoice.pronouns.task.submission import write_submission
from lexchoice.storage import Array

_SEPARATORS = "\t;,"
_ROUNDING = 0.05  # How far from 1 a row's sum may be.


def _rows(path: Path) -> Iterator[tuple[int, list[str]]]:
    """The numbered rows from the header on, which is the first line with several cells."""
    separator = None
    for number, line in read_lines(path):
        if separator is None:
            filled = line.strip(_SEPARATORS + " ")
            separator = next((x for x in _SEPARATORS if x in filled), None)
        if separator is None:
            continue
        try:
            cells = [cell.strip() for cell in next(csv.reader([line], delimiter=separator))]
        except csv.Error as error:
            raise InputError(path, number, str(error)) from None
        if any(cells):
            yield number, cells


def _probability(cell: str) -> float | None:
    try:
        value = float(cell.replace(",", "."))
    except ValueError:
        return None
    return value if 0 <= value <= 1 + _ROUNDING else None


def _columns(header: list[str], rows: list[list[str]], pair: Pair) -> dict[int, int]:
    """Each column's class. Others, such as a line's number or text, must hold no probabilities."""
    classes = {}
    for column, name in enumerate(header):
        if name and name in header[:column]:
            raise ValueError(f"the column {name} stands twice")
        if (number := pair.class_in_any_case(name)) is not None:
            classes[column] = number
        elif name and name not in EXAMPLE_COLUMNS:
            cells = (cell for row in rows for cell in row[column : column + 1])
            if all(_probability(cell) is not None for cell in cells):
                known = " ".join(pair.classes)
                raise ValueError(f"unknown class {name[:40]!r}; {pair.name} has: {known}")
    missing = [name for number, name in enumerate(pair.classes) if number not in classes.values()]
    if missing:
        raise ValueError(f"no column for {' '.join(missing)}")
    return classes


def _posterior(cells: list[str], header: list[str], classes: dict[int, int]) -> Array:
    if len(cells) <= max(classes) or any(cells[len(header) :]):
        raise ValueError(f"{len(cells)} cells, where the header has {len(header)}")
    row = np.zeros(max(classes.values()) + 1)
    for column, number in classes.items():
        if (value := _probability(cells[column])) is None:
            raise ValueError(f"{cells[column][:40]!r} under {header[column]} is no probability")
        row[number] += value
    if abs(row.sum() - 1) > _ROUNDING:
        raise ValueError(f"the probabilities add up to {row.sum():.3g}, and not to 1")
    return np.asarray(row / row.sum())


def read_own_table(path: Path, pair: Pair) -> Array:
    """The classes may come in any order, and spellings that the pair merges are added up."""
    (number, header), *rows = list(_rows(path)) or [(1, [])]
    try:
        classes = _columns(header, [cells for _, cells in rows], pair)
    except ValueError as error:
        raise InputError(path, number, f"the header must name the classes: {error}") from None
    table = []
    for number, cells in rows:
        try:
            table.append(_posterior(cells, header, classes))
        except ValueError as error:
            raise InputError(path, number, str(error)) from None
    return np.reshape(table, (-1, len(pair.classes)))


def read_member(
    *, file: Path, corpora: list[Path], table: Path, predictions: Path, pair: Pair, split: str
) -> None:
    """Stage: check the table against its evaluation set, and predict with it alone."""
    corpus, posteriors = load_corpora(corpora), read_own_table(file, pair)
    if len(posteriors) != len(corpus.labels):
        cause = (
            f"{len(posteriors)} rows under the header, but '{split}' has {len(corpus.labels)} "
            "placeholders; give a row for each, in text order"
        )
        raise InputError(file, None, cause)
    write_posteriors(table, corpus.classes, posteriors)
    write_submission(predictions, corpus, posteriors.argmax(axis=1))
