"""Uses of Snakemake's internals, so that a change in Snakemake fails here by its name."""

import re
from pathlib import Path

import pytest

from lexchoice.bundle import PACKAGE, PROFILES, SNAKEFILE
from lexchoice.runner import internals
from tests.project import rules, snakemake

PROBE = """
from lexchoice.runner.internals import Snakemake, without_job

probe = Snakemake(workflow, rules)

def state(wildcards):
    if config.get("own"):
        probe.trust_artifacts()
        probe.share_one_gpu()
    if config.get("force"):
        probe.force("last")
    metadata = probe.is_module, probe.is_cluster_job, probe.builds_main_dag, probe.schedules_jobs
    print("STATE", *metadata, probe.runs_jobs, probe.uses_conda, probe.started_in)
    return without_job("first") if config.get("hide") else "first"

rule last:
    input: state
    output: "last"
    params: config.get("param", 1)
    shell: "touch {output}"

rule first:
    output: "first"
    shell: "touch {output}"

rule trained:
    output: "trained.{n}"
    resources: gpu=1
    shell: "mkdir gpu && sleep 0.3 && rmdir gpu && touch {output}"

rule twice:
    input: state, "trained.1", "trained.2"
"""


@pytest.fixture
def probe(tmp_path):
    (tmp_path / "Snakefile").write_text(PROBE)
    return lambda *words: snakemake("-c2", "-d", "out", *words, cwd=tmp_path)


def test_no_other_module_imports_snakemake():
    importing = re.compile(r"^\s*(from|import) snakemake\b", re.MULTILINE)
    found = [path for path in PACKAGE.rglob("*.py") if importing.search(path.read_text("utf-8"))]
    assert found == [Path(internals.__file__)]
    for path in SNAKEFILE.parent.rglob("*.smk"):
        assert set(re.findall(r"\bworkflow\.(\w+)", path.read_text("utf-8"))) <= {"current_basedir"}


@pytest.mark.parametrize(
    ("words", "state"),
    [
        ([], "True True False"),
        (["--dry-run"], "True False False"),
        (["--dag"], "False False False"),
    ],
)
def test_the_mode_and_the_first_folder_are_known_when_inputs_are_asked_for(
    probe, tmp_path, words, state
):
    assert f"STATE False False True {state} {tmp_path}\n" in probe(*words)


def test_an_input_as_it_is_hides_its_job_and_a_forced_output_is_made_again(probe):
    assert "rule first" in probe("--forceall")
    assert "rule first" not in probe("--dry-run", "--forceall", "--config", "hide=1")
    assert "Nothing to be done" in probe("--dry-run", "--config", "hide=1")
    assert "rule last" in probe("--dry-run", "--config", "hide=1", "force=1")


def test_metadata_and_incomplete_markers_can_be_overruled(probe, tmp_path):
    probe()
    assert "rule last" in probe("--dry-run", "--config", "param=2")
    assert "Nothing to be done" in probe("--dry-run", "--config", "param=2", "own=1")
    (tmp_path / "out/.snakemake/incomplete/bGFzdA==").write_text("{}")
    assert "rule last" in probe("--config", "own=1")


def test_local_jobs_take_the_gpu_in_turns(probe):
    assert "gpu=1" in probe("twice", "--config", "own=1").partition("Provided resources")[2]


def test_a_forced_rule_runs_with_all_after_it_and_nothing_else(rerun):
    before = rerun.contents("results/pronouns/**/*")
    ran = rules(rerun.jobs_of_run("--", "--forcerun", "train_lm"))
    assert {"train_lm", "apply_lm", "fit_weights", "export_model"} <= ran
    assert not ran & {"read_corpus", "train_epoch", "apply_members"}
    assert rerun.contents("results/pronouns/**/*") == before
    planned = rerun.run("--system", "lm", "--", "--forceall", "--dry-run").stdout
    assert ("rule read_corpus" in planned, "rule train_epoch" in planned) == (True, False)


@pytest.mark.parametrize(
    ("words", "limited"),
    [
        ([], False),
        (["--profile", str(PROFILES / "slurm")], True),
        (["--max-jobs-per-timespan", "1/1s"], True),
    ],
)
def test_only_a_cluster_or_the_user_limits_the_rate_of_jobs(words, limited):
    assert bool(internals.Command(words).options.max_jobs_per_timespan) == limited


def test_the_terminal_gets_a_line_for_each_job_and_none_of_snakemakes_blocks(project):
    with project.editing() as config:
        config["description"] = "Another title"
    assert project.run().stderr.strip().splitlines() == [
        "[0/4 done] record_run",
        "[1/4 done] write_report",
        "[2/4 done] publish",
    ]
