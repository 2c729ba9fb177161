"""The workflow under Snakemake's own command."""

import json
import re
import subprocess
import sys

from lexchoice.bundle import ENVS
from lexchoice.pipeline.needs import scaled
from lexchoice.storage import read_json, sha256
from tests.project import read_tsv


def snakemake(*arguments, cwd):
    command = [sys.executable, "-m", "snakemake", *map(str, arguments)]
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout + done.stderr


def test_snakemake_writes_its_own_report(project):
    project.run()
    project.run("--", "--report", project.folder / "snakemake.html")
    page = (project.folder / "snakemake.html").read_text("utf-8")
    assert all(name in page for name in ("scores.tsv", "figure-2.en-fr.svg", "train_epoch"))


def test_another_workflow_imports_ours_and_feeds_it(new_project, finished):
    config = json.loads(new_project.config.read_text())
    config["pronouns"]["systems"] = ["lm"]
    made = {"file": "made/test.data", "from_rule": True}
    config["pronouns"]["pairs"]["en-fr"]["evaluation"]["test"] = made
    (new_project.folder / "Snakefile").write_text(f"""
from lexchoice.bundle import SNAKEFILE

module lexchoice:
    snakefile: str(SNAKEFILE)
    config: {config!r}

use rule * from lexchoice as lexchoice_*

rule make_test:
    output: "made/test.data"
    shell: "cp test.data {{output}}"

rule summary:
    default_target: True
    input: "results/pronouns/scores.tsv"
    output: "summary.tsv"
    shell: "cp {{input}} {{output}}"
""")
    snakemake("--cores", 2, cwd=new_project.folder)
    expected = [row for row in finished.scores() if row["system"] == "lm"]
    assert read_tsv(new_project.folder / "summary.tsv") == expected


def test_a_retry_asks_for_more_and_large_input_for_more_still(tmp_path):
    (tmp_path / "input").write_bytes(bytes(3 << 20))
    need, files = scaled(100, per_mb=10, most=1000), [tmp_path / "input"]
    assert [need(None, files, attempt) for attempt in (1, 2, 3)] == [130, 260, 520]
    assert need(None, files * 100, 1) == 1000


def test_the_conda_environment_has_the_pinned_versions():
    pins = re.findall(r"\S+==\S+", (ENVS / "lexchoice.yaml").read_text())
    assert pins
    assert set(pins) <= set((ENVS / "requirements.txt").read_text().split())


def test_a_run_records_its_config_inputs_versions_and_seeds(finished):
    record = read_json(finished.out / "results/run.json")
    corpus = finished.folder / "talks.data"
    assert record["inputs"][str(corpus)] == sha256(corpus)
    assert record["config"]["pronouns"]["ngram"]["order"] == 6
    assert record["seeds"] == [1]
    assert {"lexchoice", "numpy", "python", "snakemake"} <= record["versions"].keys()


def test_another_seed_trains_only_its_networks_and_gives_mean_and_spread(project):
    with project.editing() as config:
        config["seeds"] = [1, 2]
    trained = {job for job in project.jobs_of_run() if job.startswith("train_")}
    assert len(trained) == 3
    assert all("seed-2" in job for job in trained)
    first, second = (
        read_json(project.results / f"en-fr/details/{run}.test.json")["score"]["macro_f1"]
        for run in ("paper", "paper.seed-2")
    )
    lm, paper = project.scores()[2:]
    assert first != second
    assert (lm["seeds"], lm["macro_f1_sd"], paper["seeds"]) == ("1", "", "2")
    assert paper["macro_f1"] == f"{(first + second) / 2:.2f}"
    assert paper["macro_f1_sd"] == f"{abs(first - second) / 2**0.5:.2f}"
