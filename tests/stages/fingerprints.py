"""What each job of a run wrote, in a few numbers: exact for text, and rounded for floats."""

import gzip
import hashlib
import json
import re
from pathlib import Path
from typing import NamedTuple

import numpy as np
import safetensors

from lexchoice.plan.fingerprint import digest
from lexchoice.plan.versions import version_of
from lexchoice.provenance import RECORD, ArtifactRecord
from lexchoice.storage import read_arrays

RECORDED = Path(__file__).with_name("outputs.tsv")
TOLERANCE = 1e-4
FLOAT = re.compile(r"-?\d+\.\d+(?:e[-+]?\d+)?|-?\d+e[-+]\d+")
# These tell of the machine, or of the time that jobs took.
UNSTEADY_KEYS = {"versions", "devices", "platform", "jobs"}
UNSTEADY_FILES = re.compile(r"programs\.txt|report\.html|figures/.*|tables/time-and-memory\..*")
# Their digests follow the project's path.
PATH_BOUND = ("tune_reviewer", "record_run", "write_report")


class Fingerprint(NamedTuple):
    stage: str
    digest: str
    exact: str  # A hash of all but the floats.
    floats: list[float]  # For each of the job's outputs.

    def matches(self, other):
        return self.exact == other.exact and np.allclose(self.floats, other.floats, 0, TOLERANCE)


def parts_of(file, project):
    """The file's floats, and all else in it."""
    if file.suffix == ".safetensors":
        with safetensors.safe_open(file, framework="numpy") as stored:
            text = json.dumps(stored.metadata(), sort_keys=True)
        floats = []
        for name, values in sorted(read_arrays(file).items()):
            text += f"{name} {values.dtype} {values.shape}"
            if values.dtype.kind == "f":
                floats.append(values.ravel())
            else:
                text += hashlib.sha256(values.tobytes()).hexdigest().replace("e", "E")
    else:
        content = gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes()
        if b"\0" in content:
            return np.zeros(0), content
        text, floats = content.decode(), []
        if file.name in ("model.json", "run.json"):
            # A model's checksums follow the last bit of each float.
            kept = json.loads(text).items()
            text = json.dumps({k: v for k, v in kept if k not in {*UNSTEADY_KEYS, "checksums"}})
    text = text.replace(str(project.folder), "")
    floats.append(np.array(FLOAT.findall(text), float))
    return np.concatenate(floats), FLOAT.sub("#", text).encode()


def summary(values):
    """The logarithm of their norm, and their direction's share along a fixed one."""
    values = np.nan_to_num(values, nan=1, posinf=2, neginf=-2)
    norm = np.linalg.norm(values) + 1e-9
    return [float(np.log(norm)), float(values @ np.cos(np.arange(len(values)) ** 2.0) / norm)]


def digest_of(record, project):
    """That of the artifact, or else one that leaves out the project's path."""
    if record.stage not in PATH_BOUND:
        return record.history[record.job].digest
    jobs = ((name.partition("/")[0], job) for name, job in sorted(record.history.items()))
    before = [version_of(rule) if rule in PATH_BOUND else job.digest for rule, job in jobs]
    return digest([before, json.dumps(record.settings).replace(str(project.folder), "")])


def fingerprint_of(folder, project):
    record = ArtifactRecord.load(folder / RECORD)
    exact, by_output = hashlib.sha256(), {}
    for name in record.files:
        if not UNSTEADY_FILES.fullmatch(name):
            floats, rest = parts_of(folder / name, project)
            exact.update(name.encode() + rest)
            by_output.setdefault(name.partition("/")[0], []).append(floats)
    floats = [np.concatenate(own) for own in by_output.values()]
    numbers = [number for own in floats if len(own) for number in summary(own)]
    own = digest_of(record, project)
    return Fingerprint(record.stage, own, exact.hexdigest()[:16], numbers or [0])


def fingerprints(project):
    """By job. Of one that has run several times, the last counts."""
    records = sorted(project.out.glob(f"work/*/*/{RECORD}"), key=lambda x: x.stat().st_mtime_ns)
    folders = {f"{x.parents[1].name}/{x.parent.stem}": x.parent for x in records}
    del folders["check_corpora/all"]  # It writes nothing.
    return {job: fingerprint_of(folders[job], project) for job in sorted(folders)}


def read_recorded():
    rows = (line.split("\t") for line in RECORDED.read_text().splitlines()[1:])
    return {
        job: Fingerprint(stage, own, exact, list(map(float, floats.split())))
        for job, stage, own, exact, floats in rows
    }


def write_recorded(found):
    rows = [("job", *Fingerprint._fields)]
    for job, own in found.items():
        rows.append((job, *own[:3], " ".join(f"{number:.6f}" for number in own.floats)))
    RECORDED.write_text("".join("\t".join(row) + "\n" for row in rows))


def stale_stages(found, recorded):
    """Those that now write something else under the same digest, which users would never get."""
    both = [(own, recorded[job]) for job, own in found.items() if job in recorded]
    return {new.stage for new, old in both if new.digest == old.digest and not new.matches(old)}
