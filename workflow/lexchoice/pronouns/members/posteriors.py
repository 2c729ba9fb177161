"""Posterior tables: a row for each example, a column for each class.

Anything that writes one can be a member of the ensemble.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from lexchoice.pronouns.task.pair import Pair
from lexchoice.storage import Array


def write_posteriors(path: Path, classes: Sequence[str], table: Array) -> None:
    # Seventeen digits read back as the same number.
    header = "\t".join(classes)
    np.savetxt(path, table, "%.17g", "\t", header=header, comments="", encoding="utf-8")


def read_posteriors(path: Path) -> Array:
    return np.loadtxt(path, delimiter="\t", skiprows=1, ndmin=2, encoding="utf-8")


def read_members(tables: Sequence[Path], members: Sequence[str]) -> dict[str, Array]:
    """Each member's table is a file, or lies in a folder under the member's name."""
    return {
        name: read_posteriors(path / f"{name}.tsv" if path.is_dir() else path)
        for name, path in zip(members, tables, strict=True)
    }


def merged(table: Array, classes: Sequence[str], pair: Pair) -> Array:
    """A table of finer `classes`, in those of the pair."""
    return np.asarray(table @ np.eye(len(pair.classes))[list(map(pair.class_number, classes))])


def mixture(tables: Sequence[Array], weights: Sequence[float]) -> Array:
    """Equation 1, scaled so that rows sum to 1 although the weights are rounded."""
    weighted = sum(weight * table for table, weight in zip(tables, weights, strict=True))
    return np.asarray(weighted / sum(weights))
