"""The guard of plan/versions.py: an output that moves under the same digest would be stale."""

import platform
import shutil

import pytest
from pydantic import validate_call

from lexchoice.plan.versions import VERSIONS
from lexchoice.pronouns.cnn import training
from lexchoice.provenance import RECORD, ArtifactRecord
from tests.stages.fingerprints import fingerprint_of, fingerprints, read_recorded, stale_stages

pytestmark = pytest.mark.skipif(
    platform.machine() != "x86_64", reason="the record is of x86 processors"
)


def test_no_output_has_moved_without_its_version(all_stages):
    found, recorded = fingerprints(all_stages), read_recorded()
    assert not stale_stages(found, recorded), "raise the first to run of these in plan/versions.py"
    unrecorded = {x.stage for job, x in found.items() if x.digest != recorded.get(job, x).digest}
    unrecorded |= {found[job].stage for job in found.keys() - recorded.keys()}
    assert not unrecorded, "users' runs will redo these; if they should, run `make record`"


def test_the_record_has_every_stage():
    assert {x.stage for x in read_recorded().values()} == VERSIONS.keys() - {"check_corpora"}


def test_a_real_change_is_caught(all_stages, tmp_path, monkeypatch):
    job = "train_epoch/en-fr.D.seed-1.epoch-1"
    folder = shutil.copytree(all_stages.artifact(job), tmp_path / "artifact")
    record = ArtifactRecord.load(folder / RECORD)
    outputs = {
        "snapshot": folder / "snapshot.safetensors",
        "state": folder / "optimiser.safetensors",
    }
    monkeypatch.chdir(all_stages.out)

    def stale_after_training():
        validate_call(training.train_epoch)(**record.inputs, **record.settings, **outputs)
        return stale_stages({job: fingerprint_of(folder, all_stages)}, read_recorded())

    assert not stale_after_training()
    weights = training.balancing_weights
    monkeypatch.setattr(training, "balancing_weights", lambda labels: weights(labels) ** 0.99)
    assert stale_after_training() == {"train_epoch"}
