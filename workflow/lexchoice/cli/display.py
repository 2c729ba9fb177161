"""A line for each job on the terminal, in place of Snakemake's blocks, which stay in its log."""

import logging
import sys
from pathlib import Path
from typing import Any

from lexchoice.pipeline.calls import job_name
from lexchoice.pipeline.job import ERROR_MARK

_NOTICES = ("Nothing to be done", "Trying to restart", "Terminating processes", "Will exit after")
_ECHOES = ("Shutting down", "Exiting because", "At least one job did not", "returned non-zero exit")


class Display:
    """A filter for Snakemake's logger. Snakemake replaces the handlers, and keeps the filters."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._jobs: dict[int, str] = {}
        self._done = self._total = 0
        self.failures: dict[int, str] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        for handler in logging.getLogger(record.name).handlers:
            if handler.name == "DefaultStreamHandler":
                handler.addFilter(_worth_showing)
        self._follow(record)
        return True

    def _follow(self, record: Any) -> None:
        match getattr(record, "event", None):
            case "run_info":
                self._total = getattr(record, "stats", {}).get("total", self._total)
            case "progress":
                self._done, self._total = record.done, record.total
            case "job_info" if record.output:
                job = self._jobs[record.jobid] = " ".join(
                    [record.rule_name, *job_name(record.wildcards)]
                )
                print(f"[{self._done}/{self._total} done] {job}", file=sys.stderr)
            case "job_finished":
                self.failures.pop(record.job_id, None)
            case "job_error":
                self.failures[record.jobid] = self._explain(record)

    def _explain(self, record: Any) -> str:
        logs = [self._folder / str(path) for path in record.log]
        text = logs[0].read_text("utf-8", "replace") if logs and logs[0].is_file() else ""
        _, found, cause = text.rpartition(f"\n{ERROR_MARK}")
        if not found:
            cause = record.rule_msg or "the job was killed, or could not start or write its log"
        job = self._jobs.get(record.jobid, record.rule_name)
        return f"{cause.strip()}\n  in {job}; log: {', '.join(map(str, logs))}"


def _worth_showing(record: logging.LogRecord) -> bool:
    message = record.getMessage()
    if record.levelno < logging.WARNING:
        return message.startswith(_NOTICES)
    failed = getattr(record, "event", None) in ("job_error", "group_error")
    return not failed and not any(echo in message for echo in _ECHOES)
