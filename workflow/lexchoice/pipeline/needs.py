"""Memory and time for a job, in line with its input, and more on each retry."""

import math
from collections.abc import Callable
from typing import Any

Need = Callable[[Any, Any, int], int]
Size = Callable[[Any, Any], float]


def _input_size(wildcards: Any, input: Any) -> float:
    return float(input.size_mb)


def scaled(
    base: float, per_mb: float = 0, most: float = math.inf, size: Size = _input_size
) -> Need:
    """`base`, and `per_mb` more for each megabyte of input up to `most`. A retry doubles it."""

    def need(wildcards: Any, input: Any, attempt: int) -> int:
        extra = per_mb and per_mb * size(wildcards, input)
        return math.ceil(min(base + extra, most) * 2.0 ** (attempt - 1))

    return need
