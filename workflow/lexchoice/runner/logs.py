"""Where a job's log is, and what it says of a failure."""

import re
from pathlib import Path

ERROR_MARK = "error: "


def log_of(artifact: str) -> Path:
    return Path("logs", f"{artifact.removeprefix('work/')}.log")


def job_title(log: Path) -> str:
    """Such as `train_epoch en-fr.B.seed-1.epoch-2`."""
    name = re.sub(r"(/all|/run\.json)?(\.[0-9a-f]{16})?\.log$", "", str(log).removeprefix("logs/"))
    return name.replace("/", " ", 1)


def logged_error(log: Path) -> str | None:
    text = log.read_text("utf-8", "replace") if log.is_file() else ""
    _, found, cause = text.rpartition(f"\n{ERROR_MARK}")
    return cause.strip() if found else None
