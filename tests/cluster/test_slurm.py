"""Runs through a real Slurm."""

import shutil
import subprocess
import time

import pytest

from lexchoice.bundle import PROFILES
from tests.cluster import slurm
from tests.project import LEXCHOICE, Project, lexchoice

pytestmark = pytest.mark.skipif(not slurm.installed(), reason="needs Slurm and munge")
# This cluster has no accounting.
ON_SLURM = ["--profile", "slurm", "--", "--slurm-status-command", "squeue", "--slurm-no-account"]
# The plugin sleeps ten seconds longer after each look at the queue.
NO_LONG_SLEEP = """
import asyncio

asyncio.sleep = lambda seconds, sleep=asyncio.sleep: sleep(min(seconds, 0.5))
"""


@pytest.fixture
def env(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/sitecustomize.py").write_text(NO_LONG_SLEEP)
    with slurm.cluster() as environment:
        yield environment | {"PYTHONPATH": str(tmp_path / "site")}


def jobs(env, *selection):
    command = ["squeue", "--noheader", "--format=%i|%T|%k", *selection]
    listing = subprocess.run(command, env=env, capture_output=True, text=True, check=True).stdout
    return [line.split("|") for line in listing.splitlines()]


def test_a_run_survives_a_cancelled_job_and_gives_the_results_of_a_local_one(env, rerun, finished):
    site = ["--slurm-partition-config", PROFILES / "slurm/partitions.yaml"]
    # The slow test below sends all other rules through Slurm too.
    epoch = rerun.artifact("train_epoch/en-fr.A.seed-1.epoch-1") / "snapshot.safetensors"
    forced = ["--forcerun", epoch.relative_to(rerun.out)]
    with subprocess.Popen([*LEXCHOICE, *rerun.command, *ON_SLURM, *site, *forced], env=env) as run:
        while run.poll() is None:
            if training := [
                job for job, _, name in jobs(env, "--states=R") if "train_epoch" in name
            ]:
                subprocess.run(["scancel", training[0]], env=env, check=True)
                break
            time.sleep(0.1)
    assert run.returncode == 0
    assert rerun.contents("results/pronouns/**/*") == finished.contents("results/pronouns/**/*")
    submitted = jobs(env, "--states=all")
    assert "CANCELLED" in {state for _, state, _ in submitted}
    names = " ".join(name for *_, name in submitted)
    assert names.count("apply_members") == 1  # Two jobs in one group.
    assert jobs(env, "--states=all", "--partition=my-partition") == submitted  # None needs a GPU.
    assert "write_report" not in names  # On the submitting host.


@pytest.mark.slow
def test_the_demo_gives_the_scores_of_a_local_run(env, tmp_path):
    lexchoice("run", "--out", tmp_path / "local")
    lexchoice("run", "--out", tmp_path / "slurm", *ON_SLURM, env=env)
    for scores in ("results/pronouns/scores.tsv", "results/translation/scores.tsv"):
        local, remote = (tmp_path / name / scores for name in ("local", "slurm"))
        assert remote.read_text() == local.read_text()


@pytest.mark.slow
def test_variants_give_the_table_of_a_local_run(env, varied, tmp_path):
    remote = Project(varied.folder, tmp_path / "slurm")
    remote.run("--pair", "en-fr", *ON_SLURM, env=env)
    assert remote.table("variants") == varied.table("variants")


def test_the_cause_of_a_failed_group_reaches_the_user(env, project, tmp_path):
    for rule in ("apply_lm", "evaluate_system"):
        shutil.rmtree(project.out / "work" / rule)
    profile = ["--default-resources", "mem_mb_per_cpu=99999", "--retries", "0"]
    refused = ["--set-resources", "apply_lm:mem_mb=99999"]
    shown = project.run(*ON_SLURM, *profile, *refused, env=env, succeeds=False).stderr
    assert "Memory specification can not be satisfied" in shown
    assert "more of its group" in shown
    (tmp_path / "site/kenlm.py").write_text("raise OSError('the library is broken')")
    shown = project.run(*ON_SLURM, *profile, env=env, succeeds=False).stderr
    assert "error: the library is broken\n  in apply_lm en-fr." in shown
    assert "was killed" not in shown
