"""The record of a run: what it takes to repeat it, and what really made its results."""

from pathlib import Path

import pandas as pd
from pydantic import JsonValue

from lexchoice.provenance import History, Omission, Stored, joint_versions
from lexchoice.reporting.table import Table


class RunRecord(Stored):
    format_version: int = 1
    config: dict[str, JsonValue]
    seeds: JsonValue
    inputs: dict[str, str]  # Checksums, by path.
    synthetic: bool = False
    left_out: list[dict[str, str]] = []
    versions: dict[str, str]
    devices: list[str] = []
    platform: str
    jobs: History = {}


def record_run(
    *,
    results: list[Path],
    record: Path,
    config: dict[str, JsonValue],
    inputs: dict[str, str],
    synthetic: bool,
    left_out: list[Omission],
    history: History,
) -> None:
    """Stage: the `history` is that of all `results`."""
    RunRecord(
        config=config,
        seeds=config["seeds"],
        inputs=inputs,
        synthetic=synthetic,
        left_out=[omission._asdict() for omission in left_out],
        versions=joint_versions(history.values()),
        devices=sorted({job.device for job in history.values()}),
        platform=", ".join(sorted({job.platform for job in history.values()})),
        jobs=dict(sorted(history.items())),
    ).save(record)


def costs_table(jobs: History) -> Table:
    rows = [(name.partition("/")[0], x.device, x.seconds, x.peak_mb) for name, x in jobs.items()]
    frame = pd.DataFrame(rows, columns=["Stage", "Device", "seconds", "peak"])
    stages = frame.groupby(["Stage", "Device"])
    columns = {
        "Jobs": stages.size(),
        "Seconds in all": stages.seconds.sum(),
        "Longest job": stages.seconds.max(),
        "Peak MB": stages.peak.max(),
    }
    costs = pd.DataFrame(columns).sort_values("Seconds in all", ascending=False).reset_index()
    note = "Wall time of the jobs behind these results, and the memory of their largest process."
    return Table("time-and-memory", "Time and memory by stage", costs, note, default=".1f")
