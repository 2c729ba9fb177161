"""A process's memory, also under the `ulimit -v` that many clusters set."""

import atexit
import gc
import re
import resource

_MOST_ARENAS = -8  # glibc's M_ARENA_MAX.
# Libraries report a failed allocation as whatever exception is at hand.
_SIGNS = re.compile(
    "allocate|bad_alloc|out of memory|failed to map|cannot map|start new thread|could not create",
    re.IGNORECASE,
)


def _limit() -> int | None:
    limit, _ = resource.getrlimit(resource.RLIMIT_AS)
    return None if limit == resource.RLIM_INFINITY else limit


def tune_process() -> None:
    """For a command or a job, and not for a program that imports the library."""
    atexit.register(gc.freeze)  # Collecting the libraries' objects takes a fifth of a short job.
    if _limit():
        import ctypes

        # malloc would reserve 64 MB for each thread, and a large node has hundreds.
        ctypes.CDLL(None).mallopt(_MOST_ARENAS, 2)


def shortage(error: BaseException) -> str | None:
    """What to tell the user, if the error or one behind it comes from a lack of memory."""
    limit = _limit()
    if isinstance(error, MemoryError) or (limit and _SIGNS.search(str(error))):
        if not limit:
            return "out of memory"
        return f"out of memory under `ulimit -v {limit // 1024}`; raise that limit"
    behind = error.__cause__ or error.__context__
    return shortage(behind) if behind else None
