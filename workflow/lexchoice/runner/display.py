"""A logger plugin for Snakemake: a line for each job, and the causes of failures at the end."""

import logging
import sys
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from snakemake_interface_logger_plugins.base import LogHandlerBase
from snakemake_interface_logger_plugins.common import LogEvent

from lexchoice.runner.logs import job_title, logged_error

_NOTICES = ("Nothing to be done", "Trying to restart", "Terminating processes", "Will exit after")
_ECHOES = ("Shutting down", "Exiting because", "At least one job did not", "returned non-zero exit")
_CHECKPOINT = "await_repeats"
_NO_CAUSE = "the job was killed, or could not start or write its log"


class _Failure(NamedTuple):
    """Of a job, or of a group of jobs, which a cluster runs as one."""

    logs: list[Path]
    cause: str | None  # As the executor tells it.
    cluster_logs: list[str]

    def explained(self, folder: Path) -> list[str]:
        """Where a job of a group gives a cause, the others failed only with it."""
        causes = {log: cause for log in self.logs if (cause := logged_error(folder / log))}
        if causes:
            return [f"{x}\n  in {job_title(log)}; log: {folder / log}" for log, x in causes.items()]
        others = f" and {len(self.logs) - 1} more of its group" if len(self.logs) > 1 else ""
        log = folder / (self.cluster_logs or self.logs)[0]
        cause = (self.cause or _NO_CAUSE).strip()
        return [f"{cause}\n  in {job_title(self.logs[0])}{others}; log: {log}"]


class LogHandler(LogHandlerBase):
    writes_to_stream = True
    writes_to_file = False
    has_filter = True  # None is needed: `emit` chooses, whatever --quiet says.
    has_formatter = False
    needs_rulegraph = False

    # By job. They belong to the class, since Snakemake makes the instance and keeps it.
    _failures: ClassVar[dict[int, _Failure]] = {}
    _done = _total = 0
    _will_grow = False  # A checkpoint comes, and the jobs after it are not counted yet.

    @classmethod
    def causes(cls, folder: Path) -> list[str]:
        causes = (
            cause for failure in cls._failures.values() for cause in failure.explained(folder)
        )
        return list(dict.fromkeys(causes))

    def emit(self, record: Any) -> None:
        match getattr(record, "event", None):
            case LogEvent.RUN_INFO if "total" in getattr(record, "stats", {}):
                self._total, self._will_grow = record.stats["total"], _CHECKPOINT in record.stats
            case LogEvent.PROGRESS:
                self._will_grow &= record.total == self._total
                self._done, self._total = record.done, record.total
            case LogEvent.JOB_INFO if record.log:
                title = job_title(Path(record.log[0]))
                total = f"{self._total}+" if self._will_grow else self._total
                print(f"[{self._done}/{total} done] {title}", file=sys.stderr)
            case LogEvent.JOB_FINISHED:
                self._failures.pop(record.job_id, None)
            case LogEvent.GROUP_ERROR:
                logs = {job["jobid"]: Path(job["log"][0]) for job in record.job_error_info}
                failure = _Failure(sorted(logs.values()), record.cause, record.aux_logs)
                self._failures.update(dict.fromkeys(logs, failure))
            case LogEvent.JOB_ERROR:
                if record.log and not record.indent:  # The jobs of a group are indented.
                    log, *others = record.log
                    self._failures[record.jobid] = _Failure([Path(log)], record.rule_msg, others)
            case _ if _is_worth_showing(record):
                print(self.format(record), file=sys.stderr)


def _is_worth_showing(record: logging.LogRecord) -> bool:
    message = record.getMessage()
    if record.levelno < logging.WARNING:
        return message.startswith(_NOTICES)
    return not any(echo in message for echo in _ECHOES)
