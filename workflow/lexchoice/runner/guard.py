"""One run at a time in a folder, by a lock that ends with its process, however that ends."""

import errno
import fcntl
import functools
import os
import shutil
import socket
import time
from pathlib import Path
from typing import IO

from lexchoice.errors import LexchoiceError

_LOCK = ".lexchoice/lock"
_HOLDER = "LEXCHOICE_RUN"  # Tells a job which run it belongs to.


@functools.cache  # The lock lasts as long as the file stays open.
def claim(folder: Path) -> IO[str] | None:
    """Lock the folder, given as an absolute path. Gives None if its file system has no locks."""
    (folder / _LOCK).parent.mkdir(parents=True, exist_ok=True)
    lock = (folder / _LOCK).open("a+", encoding="utf-8")
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        with lock:
            if error.errno not in (errno.EAGAIN, errno.EACCES):
                return None  # Snakemake's own lock then stays in charge.
            lock.seek(0)
            raise LexchoiceError(
                f"{folder} is in use by another run ({lock.read() or 'just starting'}). "
                "Wait for it to end, or choose another folder with --out"
            ) from None
    lock.truncate(0)
    holder = f"process {os.getpid()} on {socket.gethostname()}, since {time.ctime()}"
    lock.write(holder)
    lock.flush()
    os.environ[_HOLDER] = holder
    # No run is alive here, so any lock or backup of Snakemake's was left by a killed one.
    for stale in ("locks", "backups"):
        shutil.rmtree(folder / ".snakemake" / stale, ignore_errors=True)
    (folder / ".snakemake" / "locks").mkdir(parents=True)
    return lock


def superseded() -> bool:
    """Whether a later run has taken the folder. A cluster's jobs outlive a run that is killed."""
    try:
        holder = Path(_LOCK).read_text(encoding="utf-8")
    except OSError:
        return False
    return bool(holder) and os.environ.get(_HOLDER, holder) != holder


def require_same_run() -> None:
    if superseded():
        raise LexchoiceError("a later run has taken over this folder")
