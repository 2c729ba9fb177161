"""Memory and time for a job, in line with its input, and more on each retry."""

import math
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

Need = Callable[[Any, Any, int], int]
Size = Callable[[Any, Any], float]


def size_mb(paths: Iterable[str]) -> float:
    """Of the files that exist. A group of jobs asks before its inner files do."""
    files = (file for path in map(Path, paths) for file in [path, *path.rglob("*")])
    return sum(file.stat().st_size for file in files if file.is_file()) / 2**20


def _input_size(wildcards: Any, input: Any) -> float:
    return size_mb(input)


def scaled(
    base: float, per_mb: float = 0, most: float = math.inf, size: Size = _input_size
) -> Need:
    """`base`, and `per_mb` more for each megabyte of input up to `most`. A retry doubles it."""

    def need(wildcards: Any, input: Any, attempt: int) -> int:
        extra = per_mb and per_mb * size(wildcards, input)
        return math.ceil(min(base + extra, most) * 2.0 ** (attempt - 1))

    return need


def threads_above(limit_mb: float, threads: int = 2) -> Callable[[Any, Any], int]:
    """One thread for a small input, which leaves the other cores to other jobs."""
    return lambda wildcards, input: threads if size_mb(input) > limit_mb else 1
