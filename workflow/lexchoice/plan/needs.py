"""Memory and time for a job, in line with its input, and more on each retry."""

import math
import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from lexchoice.plan.files import UserFile
from lexchoice.plan.graph import Named


def size_mb(paths: Iterable[str]) -> float:
    """Of the files that exist. A group of jobs asks before its inner files do."""
    size = 0
    for path in filter(os.path.exists, set(paths)):
        files = Path(path).rglob("*") if os.path.isdir(path) else [Path(path)]
        size += sum(file.stat().st_size for file in files)
    return size / 2**20


def scaled(
    base: float,
    per_mb: float = 0,
    most: float = math.inf,
    files: Callable[[Named], Mapping[str, UserFile]] = lambda job: {},
) -> Callable[[Named, list[str], int], int]:
    """`base`, and `per_mb` more for each megabyte of input and `files`. A retry doubles it."""

    def need(wildcards: Named, input: list[str], attempt: int) -> int:
        amount = base
        if per_mb:
            amount += per_mb * size_mb([*input, *(x.path for x in files(wildcards).values())])
        return math.ceil(min(amount, most) * 2.0 ** (attempt - 1))

    return need
