"""The guard of plan/versions.py: an output that moves under the same digest would be stale."""

import platform

import pytest

from lexchoice.plan.versions import VERSIONS
from tests.stages.fingerprints import fingerprints, read_recorded, stale_stages
from tests.stages.run import run_all_stages

pytestmark = pytest.mark.skipif(
    platform.machine() != "x86_64", reason="the record is of x86 processors"
)


@pytest.fixture(scope="module")
def all_stages(tmp_path_factory):
    return run_all_stages(tmp_path_factory.mktemp("stages"))


def test_no_output_has_moved_without_its_version(all_stages):
    found, recorded = fingerprints(all_stages), read_recorded()
    assert not stale_stages(found, recorded), "raise the first to run of these in plan/versions.py"
    unrecorded = {x.stage for job, x in found.items() if x.digest != recorded.get(job, x).digest}
    unrecorded |= {found[job].stage for job in found.keys() - recorded.keys()}
    assert not unrecorded, "users' runs will redo these; if they should, run `make record`"


def test_the_record_has_every_stage():
    assert {x.stage for x in read_recorded().values()} == VERSIONS.keys() - {"check_corpora"}
