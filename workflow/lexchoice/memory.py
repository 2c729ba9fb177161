"""Living within a limit on the address space, as `ulimit -v` sets it on many clusters."""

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


def spare_address_space() -> None:
    """malloc would reserve 64 MB for each thread, and a large node has hundreds."""
    if _limit():
        import ctypes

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
