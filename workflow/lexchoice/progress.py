"""Progress reports for long loops, as log lines that also suit a batch job."""

import logging
import time
from collections.abc import Iterable, Iterator, Sized

SECONDS_BETWEEN_REPORTS = 20
progress_log = logging.getLogger("lexchoice.progress")


def show_progress() -> None:
    """On standard error, for a program that is not a job."""
    progress_log.setLevel(logging.INFO)
    progress_log.handlers = [logging.StreamHandler()]


def tracked[Item](items: Iterable[Item], unit: str) -> Iterator[Item]:
    """Yield the items, and say now and then how many are done."""
    total = f" of {len(items):,}" if isinstance(items, Sized) else ""
    last_report = time.monotonic()
    for done, item in enumerate(items):
        if time.monotonic() - last_report > SECONDS_BETWEEN_REPORTS:
            progress_log.info("%s%s %s", f"{done:,}", total, unit)
            last_report = time.monotonic()
        yield item
