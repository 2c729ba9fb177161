"""Kills, full disks and rivals. Whatever happens, the results are those of an undisturbed run."""

import base64
import contextlib
import os
import random
import resource
import signal
import subprocess
import time

import psutil
import pytest

from lexchoice.runner.guard import claim, superseded
from tests.project import LEXCHOICE

RESULTS = "results/pronouns/**/*"
CORES = 2


def start(project):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    return subprocess.Popen([*LEXCHOICE, *project.command], start_new_session=True, **quiet)


def completed(project):
    """The jobs that have come to their end, with the time at which they did."""
    found = {}
    for log in project.out.glob("logs/*/*.log"):
        with contextlib.suppress(FileNotFoundError):
            if b"done; peak memory" in log.read_bytes():
                found[log] = log.stat().st_mtime_ns
    return found


def kill_somewhere(project, rng):
    """After some more jobs, kill the whole run or just Snakemake. Gives whether it was still on."""
    goal = len(completed(project)) + rng.choice([0, 2, 5, 8])
    with start(project) as run:
        while run.poll() is None and len(completed(project)) < goal:
            time.sleep(0.02)
        time.sleep(rng.uniform(0, 1.5))
        if run.poll() is not None:
            assert run.returncode == 0
            return False
        jobs = psutil.Process(run.pid).children(recursive=True)
        rng.choice([os.kill, os.killpg])(run.pid, signal.SIGKILL)
    for _ in range(100):
        if not any(map(alive, jobs)):
            return True
        time.sleep(0.1)
    pytest.fail("jobs outlived their run")


def alive(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 8))]
)
def test_a_run_killed_three_times_loses_only_the_jobs_in_flight(new_project, finished, seed):
    rng, states = random.Random(seed), []
    for _ in range(3):
        assert kill_somewhere(new_project, rng)
        states.append(completed(new_project))
    new_project.run()
    assert new_project.contents(RESULTS) == finished.contents(RESULTS)
    for before, after in zip(states, [*states[1:], completed(new_project)], strict=True):
        assert sum(after.get(log) != moment for log, moment in before.items()) <= CORES
    assert not list(new_project.out.rglob(".draft-*"))


@pytest.mark.parametrize("limit", [14_000, pytest.param(60_000, marks=pytest.mark.slow)])
def test_a_write_that_fails_half_way_leaves_nothing_to_be_used(new_project, finished, limit):
    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))

    assert "File too large" in new_project.run(succeeds=False, preexec_fn=limit_files).stderr
    assert not list(new_project.out.rglob(".draft-*"))
    new_project.run()
    assert new_project.contents(RESULTS) == finished.contents(RESULTS)


def test_a_second_run_on_a_folder_in_use_is_refused(rerun):
    with claim.__wrapped__(rerun.out):
        del os.environ["LEXCHOICE_RUN"]
        refusal = rerun.run(succeeds=False).stderr
    assert f"{rerun.out} is in use by another run (process {os.getpid()} on" in refusal
    rerun.run()


def test_a_job_knows_when_a_later_run_has_taken_its_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LEXCHOICE_RUN", "")
    with claim.__wrapped__(tmp_path):
        assert not superseded()
        os.environ["LEXCHOICE_RUN"] = "a run that was killed"
        assert superseded()


def test_no_marker_or_date_of_snakemakes_reruns_anything(rerun):
    for path in rerun.out.glob("work/*/*/*"):
        marker = base64.urlsafe_b64encode(str(path.relative_to(rerun.out)).encode()).decode()
        (rerun.out / ".snakemake/incomplete" / marker).write_text("{}")
    for path in rerun.out.glob("work/read_corpus/*/*"):
        os.utime(path)
    assert not rerun.jobs_of_run()


def test_a_damaged_artifact_is_made_again_once_a_result_needs_it(project):
    (project.artifact("train_epoch/en-fr.B.seed-1.epoch-2") / "optimiser.safetensors").unlink()
    with project.editing() as config:
        config["pronouns"]["pairs"]["en-fr"]["epochs"]["B"] = 3
    trained = {
        job[-7:]
        for job in project.jobs_of_run("--", "results/pronouns/en-fr/posteriors/paper.dev.tsv")
        if job.startswith("train_")
    }
    assert trained == {"epoch-2", "epoch-3"}
