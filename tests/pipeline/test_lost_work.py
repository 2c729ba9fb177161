"""No command removes or replaces a model's only copy or the user's own work, and damage shows."""

import json
import os
import shutil
from pathlib import Path

import pytest

from lexchoice import PronounModel
from lexchoice.storage import files_under
from tests.project import lexchoice, rules
from tests.pronouns.test_model import STORED

PAPER = "pronouns/en-fr/models/paper"
TRAINING = {"build_vocabulary", "train_lm", "train_epoch"}


def content_of(folder):
    return {x.relative_to(folder): x.read_bytes() for x in files_under(folder, hidden=False)}


def kept(project, name):
    return sorted(project.out.glob(f"results/earlier/*/{name}"))


def test_a_model_that_work_cannot_put_back_is_kept_and_named(project):
    model = content_of(project.out / "results" / PAPER)
    shutil.rmtree(project.out / "work")
    shown = project.run("--system", "lm").stderr
    (copy,) = kept(project, PAPER)
    assert content_of(copy) == model
    assert f"kept in {copy.parents[3]}:\n" in shown
    assert f" {PAPER}\n" in shown
    assert not kept(project, "pronouns/en-fr/models/lm")  # It has been made again, and is alike.
    lexchoice("clean", project.config, "--out", project.out, "--models")
    assert PronounModel(copy).predict(project.folder / "dev.data")


def test_cleaning_names_models_and_removes_them_only_when_told_to(project):
    model = content_of(project.out / "results" / PAPER)
    stored = project.artifact("export_model/en-fr.paper") / "model"
    with project.editing() as config:
        config["pronouns"]["systems"] = ["lm"]
    project.run()
    assert not (project.out / "results" / PAPER).exists()
    assert not kept(project, PAPER)
    command = "clean", project.config, "--out", project.out
    shown = lexchoice(*command).stdout
    assert "--models removes them" in shown
    assert shown.endswith(f":\n  {stored}\n")
    assert content_of(stored) == model
    assert lexchoice(*command, "--models").stdout.endswith(f"among them:\n  {stored}\n")
    assert not stored.exists()


def test_edited_results_are_kept_and_the_users_files_stay_also_with_explicit_targets(rerun):
    results = rerun.out / "results"
    table = next(results.glob("report-tables/*.tex"))
    original = table.read_text()
    table.write_text("my caption")
    own = [results / name / "mine.txt" for name in ("report-tables", "report-figures", PAPER)]
    for path in own:
        path.write_text("mine")
    rerun.run("--", "results/report-tables", "results/report-figures", f"results/{PAPER}")
    assert [path.read_text() for path in own] == ["mine"] * 3
    assert table.read_text() == original
    table.write_text("my second caption")
    rerun.run()
    assert [path.read_text() for path in own] == ["mine"] * 3
    copies = kept(rerun, f"report-tables/{table.name}")
    assert [path.read_text() for path in copies] == ["my caption", "my second caption"]


def test_writing_into_a_result_leaves_work_alone_and_is_undone(rerun):
    shutil.rmtree(rerun.out / "results")  # Copying it has undone any hard links.
    rerun.run()
    work = {path.stat().st_ino for path in files_under(rerun.out / "work")}
    assert not work & {path.stat().st_ino for path in files_under(rerun.out / "results")}
    folder = rerun.out / "results" / PAPER
    model = content_of(folder)
    backup = bytes(reversed(model[Path("lm.trie")]))
    (folder / "lm.trie").write_bytes(backup)
    assert rules(rerun.jobs_of_run()) == {"publish"}
    assert content_of(folder) == model
    (copy,) = kept(rerun, PAPER)
    assert content_of(copy) == model | {Path("lm.trie"): backup}


def test_damaged_artifacts_are_made_again(rerun, finished):
    cut = [
        rerun.artifact("export_model/en-fr.paper") / "model/lm.trie",
        rerun.artifact("train_epoch/en-fr.B.seed-1.epoch-2") / "artifact.json",
        *rerun.artifact("train_lm/en-fr").glob("*.trie"),
    ]
    for path in cut:
        os.truncate(path, path.stat().st_size // 2)
    (predictions,) = rerun.artifact("apply_lm/en-fr.test").glob("*.txt")
    predictions.write_text(predictions.read_text().swapcase())  # Of the same size.
    with rerun.watching() as ran:
        assert rerun.run().stderr.count("is damaged") == 4
    trained = {job for job in ran if rules([job]) <= TRAINING}
    assert trained == {"train_lm/en-fr", "train_epoch/en-fr.B.seed-1.epoch-2"}
    assert rerun.contents("results/pronouns/**/*") == finished.contents("results/pronouns/**/*")


@pytest.mark.parametrize(
    "name", ["report.html", "run.json", "contents.json", f"{PAPER}/model.json"]
)
def test_a_folder_with_the_users_own_results_is_refused(new_project, name):
    own = new_project.out / "results" / name
    own.parent.mkdir(parents=True)
    own.write_text('{"mine": true}')
    with new_project.watching() as ran:
        shown = new_project.run(succeeds=False).stderr
    assert f"results/{name.removesuffix('/model.json')}" in shown
    assert "that lexchoice did not write" in shown
    assert (own.read_text(), ran) == ('{"mine": true}', set())


def test_a_folder_of_format_1_is_taken_over_and_keeps_its_results(rerun):
    results = rerun.out / "results"
    shutil.rmtree(results)
    shutil.copytree(STORED / "model", results / PAPER)
    (results / "run.json").write_text(json.dumps({"versions": {"lexchoice": "0.1.0"}}))
    (results / "pronouns/scores.tsv").write_text("old")
    (results / "notes.txt").write_text("mine")
    assert "so they are kept in" in rerun.run().stderr
    assert {row["system"] for row in rerun.scores()} == {"lm", "paper"}
    assert [path.read_text() for path in kept(rerun, "pronouns/scores.tsv")] == ["old"]
    (copy,) = kept(rerun, PAPER)
    assert content_of(copy) == content_of(STORED / "model")
    assert (results / "notes.txt").read_text() == "mine"
