"""The workflow under Snakemake's own command."""

import json
import re
import shutil

from lexchoice.bundle import ENVS, ROOT, SNAKEFILE
from lexchoice.plan.needs import scaled
from lexchoice.storage import read_json, sha256
from tests.project import ONLY_SCORES, lexchoice, read_tsv, snakemake
from tests.text import write_synthetic


def test_snakemake_writes_its_own_report(rerun):
    rerun.run("--", "--report", rerun.out / "snakemake.html")
    page = (rerun.out / "snakemake.html").read_text("utf-8")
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

use rule train_lm from lexchoice as lexchoice_train_lm with:
    threads: 2

rule make_test:
    input: "test.data"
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
    assert "Nothing to be done" in snakemake("--cores", 2, cwd=new_project.folder)
    write_synthetic(new_project.folder, "test", 3, 9)
    assert "rule lexchoice_train_lm" not in snakemake("--cores", 2, cwd=new_project.folder)
    assert read_tsv(new_project.folder / "summary.tsv")[-1]["examples"] == "24"


def test_a_retry_asks_for_more_and_large_input_for_more_still(tmp_path):
    (tmp_path / "input").write_bytes(bytes(3 << 20))
    need, files = scaled(100, per_mb=10, most=1000), [tmp_path / "input"]
    assert [need(None, files, attempt) for attempt in (1, 2, 3)] == [130, 260, 520]
    assert scaled(100, per_mb=1000, most=1000)(None, files, 1) == 1000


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
    details = "results/pronouns/en-fr/details/paper.seed-2.test.json"
    trained = {
        job for job in project.jobs_of_run(*ONLY_SCORES, details) if job.startswith("train_")
    }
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


def test_plain_snakemake_takes_relative_data_and_agrees_with_our_command(project, tmp_path):
    text = project.config.read_text().replace("0.01", "1e-2")
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "elsewhere/my.yaml").write_text(f"{text[:-1]}, description: no}}")
    command = ["--snakefile", lexchoice("--snakefile").stdout.strip(), "--cores", 2]
    command += ["--configfile", "elsewhere/my.yaml", "--config", "data=a project"]
    with project.watching() as ran:
        snakemake(*command, "--directory", "a project/out", cwd=tmp_path)
    assert ran == {"record_run/all", "write_report/all", "publish/run.json"}
    assert project.record()["config"]["description"] == "no"
    (tmp_path / "elsewhere/my.yaml").write_text("seeds: [1]\nseeds: [2]\n")
    assert "line 2: not valid YAML" in snakemake(*command, cwd=tmp_path, succeeds=False)


def test_the_rule_graph_has_every_stage_on_a_fresh_folder_and_on_a_finished_one(project, tmp_path):
    done = {path.name for path in (project.out / "work").iterdir()}
    for folder in (tmp_path / "fresh", project.out):
        graph = project.run("--out", folder, "--", "--rulegraph").stdout
        assert set(re.findall(r'label = "(\w+)"', graph)) == done | {"publish", "all"}


def test_one_result_can_be_asked_for_by_its_path(project):
    with project.editing() as config:
        config["pronouns"]["ngram"] = {"order": 3}
    model = "results/pronouns/en-fr/models/lm"
    assert {job.partition("/")[0] for job in project.jobs_of_run("--", model)} >= {"train_lm"}
    assert read_json(project.out / model / "model.json")["settings"]["ngram"]["order"] == 3
    assert "Nothing to be done" in project.run("--", model).stderr


def test_it_runs_as_snakedeploy_sets_it_up(tmp_path):
    shutil.copytree(ROOT / "config", tmp_path / "config")
    (tmp_path / "workflow").mkdir()
    (tmp_path / "workflow/Snakefile").write_text(f"""
configfile: "config/config.yaml"

module lexchoice:
    snakefile: {str(SNAKEFILE)!r}
    config: config

use rule * from lexchoice
""")
    assert re.search(r"\ntrain_epoch +23\n", snakemake("--dry-run", cwd=tmp_path))
    text = (tmp_path / "workflow/Snakefile").read_text()
    (tmp_path / "workflow/Snakefile").write_text(
        text.replace(": config\n", ': config\n    prefix: "a"\n')
    )
    assert "takes no `prefix`" in snakemake("--dry-run", cwd=tmp_path, succeeds=False)


def test_a_sites_default_memory_for_each_cpu_counts_for_no_job(new_project):
    site = "--default-resources", "mem_mb_per_cpu=7", "--set-resources", "train_lm:mem_mb_per_cpu=8"
    planned = new_project.run("--", "--dry-run", *site).stdout
    found = dict(re.findall(r"rule (\w+):\n(?: .*\n)*? +resources: .*mem_mb_per_cpu=(\d)", planned))
    assert (found.pop("all"), found.pop("train_lm"), set(found.values())) == ("7", "8", {"0"})
