"""Whatever a folder's history, its results are those of the present config and data."""

import os
import shutil
from importlib import metadata

from lexchoice import PronounModel
from lexchoice.provenance import RECORD
from lexchoice.storage import read_json
from tests.project import ONLY_SCORES, entry, lexchoice, rules
from tests.text import write_synthetic


def test_changed_settings_show_without_snakemakes_metadata_and_going_back_trains_nothing(project):
    project.run()
    config, results = project.config.read_text(), project.contents("results/pronouns/**/*")
    record = project.record()
    shutil.rmtree(project.out / ".snakemake")
    with project.editing() as changed:
        changed["description"] = "A new title"
        changed["pronouns"]["ngram"] = {"order": 2}
        changed["pronouns"]["networks"]["A"]["filters"] = 7
    assert {"train_lm", "train_epoch"} <= rules(project.jobs_of_run())
    assert project.record()["config"]["pronouns"]["ngram"]["order"] == 2
    assert [row["Filters"] for row in project.table("table-1-networks")] == ["7", "12"]
    assert "A new title" in (project.out / "results/report.html").read_text("utf-8")
    assert project.contents("results/pronouns/**/*") != results
    project.config.write_text(config)
    assert rules(project.jobs_of_run()) == {"publish"}
    assert (project.contents("results/pronouns/**/*"), project.record()) == (results, record)
    assert len(list(project.out.glob("results/runs/*"))) == 3


def test_rows_from_an_earlier_test_text_are_left_out_and_named(project):
    with project.editing() as config:
        pairs = config["pronouns"]["pairs"]
        pairs["other"] = pairs["en-fr"] | {"definition": "en-fr"}
    project.run("--pair", "other", "--system", "lm", *ONLY_SCORES)
    write_synthetic(project.folder, "test", 3, 9)
    shown = project.run("--pair", "en-fr", "--system", "lm").stdout
    assert [tuple(row.values())[:4] for row in project.scores()] == [
        ("en-fr", "dev", "lm", "64"),
        ("en-fr", "dev", "paper", "64"),
        ("en-fr", "test", "lm", "24"),
        ("other", "dev", "lm", "64"),
    ]
    assert "Left out: en-fr (paper on test): not run with the present config and data" in shown
    assert ("other", "lm", "test") in [tuple(x.values())[:3] for x in project.table("left-out")]
    assert 'id="left-out"' in (project.out / "results/report.html").read_text("utf-8")
    assert not (project.results / "en-fr/predictions/paper.test.txt").exists()
    assert (project.results / "en-fr/models/paper/model.json").exists()


def test_a_pair_that_is_not_selected_needs_none_of_its_files(project):
    with project.editing() as config:
        absent = {"train": {"a": entry("absent")}, "evaluation": {"dev": entry("absent")}}
        config["pronouns"]["pairs"] |= {"en-de": absent, "de-en": {"release": "wmt2016"}}
    shown = project.run("--pair", "en-fr").stdout
    assert "Left out: en-de (lm on dev, paper on dev)" in shown
    assert "Left out: de-en (lm on dev and test, paper on dev and test)" in shown


def test_the_versions_are_those_that_made_each_artifact(project, tmp_path):
    newer = tmp_path / "site/numpy-99.0.dist-info"
    newer.mkdir(parents=True)
    (newer / "METADATA").write_text("Name: numpy\nVersion: 99.0\n")
    with project.editing() as config:
        config["pronouns"]["ngram"] = {"posteriors": "exact"}
    project.run(env=os.environ | {"PYTHONPATH": str(newer.parent)})
    record, real = project.record(), metadata.version("numpy")
    assert record["jobs"]["train_lm/en-fr"]["versions"]["numpy"] == real
    assert record["jobs"]["apply_lm/en-fr.dev"]["versions"]["numpy"] == "99.0"
    assert (record["versions"]["numpy"], record["devices"]) == (f"{real}, 99.0", ["cpu"])
    assert read_json(project.results / "en-fr/models/lm/model.json")["versions"]["numpy"] == real
    made = read_json(project.artifact("train_lm/en-fr") / RECORD)
    assert (made["function"], made["settings"]) == ("pronouns.lm.training:train_lm", {"order": 6})


def test_cleaning_removes_only_what_is_ours_and_unneeded(project):
    old = project.artifact("train_epoch/en-fr.B.seed-1.epoch-2")
    own = [old / "notes.txt", project.out / "work/train_lm/mine.0123456789abcdef/lm.trie"]
    own += [project.out / "work/downloads/mine", project.results / "en-fr/models/paper/notes.txt"]
    for path in own:
        path.parent.mkdir(exist_ok=True)
        path.write_text("mine")
    with project.editing() as config:
        config["pronouns"]["pairs"]["en-fr"]["epochs"]["B"] = 1
    project.run()
    results, work = project.contents("results/**/*"), project.contents("work/**/*")
    command = "clean", project.config, "--out", project.out, "--models"
    announced = lexchoice(*command, "--dry-run").stdout
    assert project.contents("work/**/*") == work
    assert lexchoice(*command).stdout == announced.replace("Would remove", "Removed")
    freed = sum(len(work[path]) for path in work.keys() - project.contents("work/**/*").keys())
    assert f": {freed / 1000:.1f} kB\n" in announced
    assert list(old.iterdir()) == own[:1]
    assert all(path.read_text() == "mine" for path in own)
    assert project.contents("results/**/*") == results
    assert not project.jobs_of_run()
    assert "Removed 0 " in lexchoice("clean", "--out", project.out).stdout


def test_deleted_work_is_not_made_again_unless_a_result_needs_it(rerun):
    for rule in ("train_epoch", "train_lm", "build_vocabulary"):
        shutil.rmtree(rerun.out / "work" / rule)
    shutil.rmtree(rerun.out / "results")
    assert rules(rerun.jobs_of_run()) == {"publish"}
    assert PronounModel(rerun.results / "en-fr/models/paper").predict(rerun.folder / "dev.data")
