"""Time and memory by stage, from the jobs' benchmark files and logs."""

import csv
import re
from dataclasses import dataclass
from pathlib import Path

from lexchoice.reporting.table import Table

_PEAK = re.compile(rb"peak memory (\d+) MB")


@dataclass(frozen=True)
class Cost:
    seconds: float
    peak_mb: int


def read_costs(folder: Path) -> dict[str, list[Cost]]:
    """The last run of each job that finished in a run's folder, by rule."""
    costs: dict[str, list[Cost]] = {}
    for benchmark in sorted((folder / "benchmarks").glob("*/*.tsv")):
        job = benchmark.relative_to(folder / "benchmarks")
        log = folder / "logs" / job.with_suffix(".log")
        peak = _PEAK.search(log.read_bytes()) if log.is_file() else None
        with benchmark.open(encoding="utf-8") as stream:
            row = next(csv.DictReader(stream, delimiter="\t"), None)
        if peak and row:
            costs.setdefault(job.parts[0], []).append(Cost(float(row["s"]), int(peak[1])))
    return costs


def costs_table(folder: Path) -> Table:
    stages = sorted(read_costs(folder).items(), key=lambda item: -sum(c.seconds for c in item[1]))
    rows = []
    for rule, costs in stages:
        seconds, peak = [cost.seconds for cost in costs], max(cost.peak_mb for cost in costs)
        rows.append(
            [rule, str(len(costs)), f"{sum(seconds):.1f}", f"{max(seconds):.1f}", str(peak)]
        )
    header = ["Stage", "Jobs", "Seconds in all", "Longest job", "Peak MB"]
    note = "Wall time of each job's last run in this folder, and the memory of its largest process."
    return Table("time-and-memory", "Time and memory by stage", header, rows, 1, note)
