"""A line for each job on the terminal."""

import sys
from pathlib import Path

from lexchoice.runner.logs import job_title, logged_error


class Display:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._done = self._total = 0
        self.failures: dict[int, str] = {}

    def progressed(self, done: int, total: int) -> None:
        self._done, self._total = max(done, self._done), total

    def started(self, job: int, log: Path) -> None:
        print(f"[{self._done}/{self._total} done] {job_title(log)}", file=sys.stderr)

    def finished(self, job: int) -> None:
        self.failures.pop(job, None)

    def failed(self, job: int, log: Path, cause: str | None) -> None:
        file = self._folder / log
        cause = (
            logged_error(file) or cause or "the job was killed, or could not start or write its log"
        )
        self.failures[job] = f"{cause.strip()}\n  in {job_title(log)}; log: {file}"
