"""The system `best` through the workflow, with a tiny encoder."""

import json
import re
import shutil

import numpy as np
import pytest

from lexchoice import PronounModel
from lexchoice.config.pronouns import EncoderSettings
from lexchoice.plan.loading import find_config, load_config
from lexchoice.pronouns.members.posteriors import read_posteriors
from tests.project import Project, read_tsv, rules
from tests.tiny_encoder import CONTEXT, words_of, write_tiny_encoder

COARSE = "classes: [il, ils, ce]\nmerges: {elle: il, elles: ils, cela: ce, 'on': ce}\n"


@pytest.fixture(scope="module")
def trained(finished, tmp_path_factory):
    project = Project(shutil.copytree(finished.folder, tmp_path_factory.mktemp("best") / "a copy"))
    write_tiny_encoder(project.folder / "tiny model", words_of(project.folder / "talks.data"))
    with project.editing() as config:
        pronouns = config["pronouns"]
        del pronouns["systems"]
        pronouns["encoder"] = {"model": "tiny model", "learning_rate": 0.01, "context": CONTEXT}
        pronouns["pairs"]["en-fr"]["encoder_snapshots"] = 1
    assert "train_epoch" not in rules(project.jobs_of_run())
    return project


def test_best_is_on_by_default_and_its_folder_stands_alone(trained, tmp_path):
    recall = {
        r["system"]: float(r["macro_recall"]) for r in trained.scores() if r["split"] == "dev"
    }
    assert list(recall) == ["lm", "paper", "best"]
    assert recall["best"] > recall["lm"]
    results = trained.results / "en-fr"
    model = PronounModel(shutil.copytree(results / "models/best", tmp_path / "moved"))
    found = model.predict(trained.folder / "test.data", trained.folder / "test.doc-ids")
    assert [p.label for p in found] == (results / "predictions/best.test.txt").read_text().split()
    table = [list(p.probabilities.values()) for p in found]
    np.testing.assert_allclose(
        table, read_posteriors(results / "posteriors/best.test.tsv"), 0, 1e-5
    )
    assert str(trained.folder) not in (model.folder / "model.json").read_text()
    members = read_tsv(trained.out / "results/report-tables/best-members.tsv")
    assert [row["Member"] for row in members] == ["lm", "A.1", "B.2", "encoder"]


def test_changes_train_only_what_is_new(trained, tmp_path):
    project = Project(shutil.copytree(trained.folder, tmp_path / "moved"))
    (project.folder / "coarse.yaml").write_text(COARSE)
    with project.editing() as config:
        pairs = config["pronouns"]["pairs"]
        pairs["en-fr"] |= {"encoder_snapshots": 2, "metric": "accuracy"}
        sharing = {"definition": "coarse.yaml", "encoder_classes": "en-fr", "epochs": {}}
        pairs["coarse"] = pairs["en-fr"] | sharing | {"metric": "macro_f1"}
    ran = project.jobs_to_run()
    (training,) = (job for job in ran if job.startswith(("train_e", "fetch")))
    assert training.endswith("snapshot-2")
    applied = {job for job in ran if job.startswith("apply_encoder")}
    assert applied == {f"apply_encoder/en-fr.encoder.seed-1.{split}" for split in ("dev", "test")}


def test_a_pair_that_shares_an_encoder_has_its_own_model_and_metric(all_stages):
    files, results = all_stages.folder, all_stages.results
    found = PronounModel(results / "coarse/models/best").predict(
        files / "dev.data", files / "dev.doc-ids"
    )
    expected = read_posteriors(results / "coarse/posteriors/best.dev.tsv")
    np.testing.assert_allclose([list(p.probabilities.values()) for p in found], expected, 0, 1e-5)
    for pair, metric in (("en-fr", "accuracy"), ("coarse", "macro_f1")):
        manifest = json.loads((results / pair / "models/best/model.json").read_bytes())
        assert manifest["pool"]["rule"]["metric"] == metric


@pytest.mark.parametrize(
    ("encoder", "pair", "message"),
    [
        ({"model": "./nowhere"}, {}, "'pronouns.encoder.model': there is no folder"),
        ({"model": "."}, {}, "cannot use the encoder"),
        ({}, {"encoder_classes": "en-de"}, "the classes of en-de do not merge into those of en-fr"),
    ],
)
def test_a_wrong_encoder_is_named(project, encoder, pair, message):
    with project.editing() as config:
        config["pronouns"]["encoder"] = encoder
        config["pronouns"]["pairs"]["en-fr"] |= pair
    assert message in project.run("--system", "best", succeeds=False).stderr


def test_no_training_starts_before_the_encoder_has_been_tried(new_project):
    with new_project.editing() as config:
        config["pronouns"] |= {"systems": ["paper", "best"], "encoder": {"model": "."}}
    ran = new_project.jobs_of_run("--", "--keep-going", succeeds=False)
    assert "fetch_encoder" in rules(ran)
    assert not any(job.startswith("train_") for job in ran)


def test_a_gpu_raises_only_the_defaults():
    cpu, gpu = (load_config(find_config("demo"), {"gpu": gpu}) for gpu in (False, True))
    assert gpu.pronouns.encoder.words > cpu.pronouns.encoder.words
    given = load_config(find_config("demo"), cpu.model_dump() | {"gpu": True})
    assert given.pronouns.encoder == cpu.pronouns.encoder


def test_the_default_encoder_is_pinned_to_a_commit_and_no_other():
    assert re.fullmatch("[0-9a-f]{40}", EncoderSettings().revision)
    assert EncoderSettings(revision="main").revision == "main"
    assert EncoderSettings(model="another/model").revision is None
