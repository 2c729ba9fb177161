"""Compiling inner loops with Numba."""

import functools
import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, cast

import numba
from numba.core import caching


class _FolderStamp:
    """Numba's own cache would miss a change to a function that is called from another file."""

    _py_file: str

    def get_source_stamp(self) -> bytes:
        files = sorted(Path(self._py_file).parent.glob("*.py"))
        return hashlib.sha256(b"".join(map(Path.read_bytes, files))).digest()


class Chosen(_FolderStamp, caching.UserProvidedCacheLocator): ...  # type: ignore[misc]


class InTree(_FolderStamp, caching.InTreeCacheLocator): ...  # type: ignore[misc]


class UserWide(_FolderStamp, caching.UserWideCacheLocator): ...  # type: ignore[misc]


def compiled[Function: Callable[..., Any]](function: Function) -> Function:
    """The cache sees the function's own folder, so use no names from elsewhere in it."""
    # NumPy's error model drops the checks for division by zero, which would prevent SIMD.
    jit = functools.partial(numba.njit, nogil=True, error_model="numpy", fastmath={"contract"})
    own = ",".join(f"{__name__}.{kind.__name__}" for kind in (Chosen, InTree, UserWide))
    usual, numba.config.CACHE_LOCATOR_CLASSES = numba.config.CACHE_LOCATOR_CLASSES, own
    try:
        return cast(Function, jit(function, cache=True))
    except RuntimeError:  # No folder can be written, so each process compiles for itself.
        return cast(Function, jit(function))
    finally:
        numba.config.CACHE_LOCATOR_CLASSES = usual
