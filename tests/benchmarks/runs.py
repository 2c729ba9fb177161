"""Reading a finished run's folder."""

from collections import defaultdict

from lexchoice.provenance import RECORD, ArtifactRecord
from lexchoice.reporting.record import RunRecord


def read_costs(folder):
    """The record of each job that has been done in a new folder, by rule."""
    costs = defaultdict(list)
    for record in map(ArtifactRecord.load, folder.glob(f"work/*/*/{RECORD}")):
        costs[record.job.partition("/")[0]].append(record.history[record.job])
    return costs


def artifact(folder, job):
    """The folder that a job such as `train_lm/en-fr` made for the present results."""
    return folder / "work" / f"{job}.{RunRecord.load(folder / 'results/run.json').jobs[job].digest}"
