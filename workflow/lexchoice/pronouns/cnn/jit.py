"""Compiling inner loops with Numba."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., Any])


def compiled(function: Function) -> Function:
    """Numba's cache sees only the function's own file, so use no other file's names in it."""
    # NumPy's error model drops the checks for division by zero, which would prevent SIMD.
    jit = numba.njit(cache=True, nogil=True, error_model="numpy", fastmath={"contract"})
    return cast(Function, jit(function))
