import json
import os
import shutil

import pytest

from lexchoice.cli.main import main
from tests.project import lexchoice


def test_scores_have_the_documented_columns_and_the_ensemble_learns_the_antecedent(finished):
    rows = {(row["split"], row["system"]): row for row in finished.scores()}
    assert list(rows) == [("dev", "lm"), ("dev", "paper"), ("test", "lm"), ("test", "paper")]
    columns = ["pair", "split", "system", "examples", "macro_recall", "macro_f1", "accuracy"]
    assert list(rows["test", "lm"])[:7] == columns
    assert float(rows["test", "paper"]["accuracy"]) > float(rows["test", "lm"]["accuracy"]) + 10


def test_every_job_leaves_a_log_and_a_benchmark(finished):
    logs, benchmarks = (
        {(path.parent.name, path.stem) for path in finished.out.glob(pattern)}
        for pattern in ("logs/*/*.log", "benchmarks/*/*.tsv")
    )
    assert logs - benchmarks == {("publish", "run.json")}
    assert ("train_epoch", "en-fr.B.seed-1.epoch-2") in {(rule, job[:-17]) for rule, job in logs}


@pytest.mark.parametrize("system", ["lm", "paper"])
def test_a_moved_model_predicts_and_scores_as_the_workflow_did(finished, tmp_path, system):
    model = shutil.copytree(finished.results / "en-fr/models" / system, tmp_path / "moved")
    gold, ids = finished.folder / "test.data", finished.folder / "test.doc-ids"
    predictions = finished.results / f"en-fr/predictions/{system}.test.txt"
    assert lexchoice("predict", model, gold, "--doc-ids", ids).stdout == predictions.read_text(
        "utf-8"
    )
    assert str(finished.folder) not in (model / "model.json").read_text("utf-8")
    score = json.loads(lexchoice("score", gold, predictions, "--pair", "en-fr", "--json").stdout)
    (row,) = (r for r in finished.scores() if (r["split"], r["system"]) == ("test", system))
    assert score["examples"] == int(row["examples"]) == 64
    assert all(f"{score[key]:.2f}" == row[key] for key in ("macro_recall", "macro_f1", "accuracy"))
    assert sum(own["examples"] for own in score["classes"].values()) == 64


def test_a_run_of_one_system_ends_with_the_table_and_keeps_the_others_scores(rerun):
    before = rerun.scores()
    shown = rerun.run("--system", "lm").stdout
    assert rerun.scores() == before
    assert all(row["macro_recall"] in shown for row in before)
    assert "synthetic" not in shown


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run", "discomt205"], "did you mean 'discomt2015'"),
        (["run", "--pair", "en-es"], "'--pair': no 'en-es'"),
        (["run", "--system", "papr"], "did you mean 'paper'"),
        (["run", "--pair", "en-zh", "--system", "lm"], "no pair of '--pair' has a system"),
        (["score", "a", "b", "--pair", "enfr"], "did you mean 'en-fr'"),
        (["score", "a", "b", "--pair", "en-fr"], "a: No such file"),
        (["predict", ".", "a"], "no model.json here"),
    ],
)
def test_a_mistake_gives_one_message(tmp_path, monkeypatch, capsys, arguments, message):
    monkeypatch.setattr("gc.freeze", lambda: None)  # It is meant for a process of its own.
    monkeypatch.chdir(tmp_path)
    assert main(arguments) == 1
    assert message in capsys.readouterr().err


def test_the_score_table_prints_on_an_ascii_terminal(finished):
    gold, env = finished.folder / "test.data", os.environ | {"PYTHONIOENCODING": "ascii"}
    shown = lexchoice("score", gold, gold, "--pair", "en-fr-2015", env=env).stdout
    assert "Macro F1:      88.89  (the official score of en-fr-2015)" in shown
