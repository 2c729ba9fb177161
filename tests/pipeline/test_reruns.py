"""What runs again after a change."""

import os
import shutil

import pytest

from lexchoice.bundle import ROOT
from tests.project import ONLY_SCORES, Project, entry, rules, snakemake
from tests.text import write_synthetic

TRAINING = {"build_vocabulary", "train_lm", "train_epoch"}
EPOCHS = {f"train_epoch/en-fr.{name}.seed-1.epoch-{n}" for name, n in ("A1", "B1", "B2")}
A1, B1, B2 = sorted(EPOCHS)


def training(jobs):
    return {job for job in jobs if rules([job]) <= TRAINING}


def test_a_second_run_does_nothing(rerun):
    with rerun.watching() as ran:
        assert "Nothing to be done" in rerun.run().stderr
    assert not ran


def test_moved_or_touched_corpora_and_a_reordered_config_retrain_nothing(project):
    os.utime(project.folder / "talks.data")
    with project.editing() as config:
        pair = config["pronouns"]["pairs"]["en-fr"]
        for key in ("train", "epochs", "evaluation"):
            pair[key] = dict(reversed(pair[key].items()))
    assert rules(project.jobs_to_run()) == {"check_corpora", "record_run", "write_report"}


def test_more_epochs_train_only_the_new_ones_and_equal_a_straight_run(project, tmp_path):
    straight = Project.create(tmp_path / "straight")
    for each in (project, straight):
        with each.editing() as config:
            config["pronouns"]["pairs"]["en-fr"]["epochs"]["B"] = 3
    model = "results/pronouns/en-fr/models/paper"
    assert training(project.jobs_of_run("--", model)) == {"train_epoch/en-fr.B.seed-1.epoch-3"}
    straight.run("--", model)
    compared = "work/train_epoch/*/*.safetensors", f"{model}/*"
    assert project.contents(*compared) == straight.contents(*compared)


def test_adding_or_changing_a_pair_leaves_the_others_alone(project, finished):
    with project.editing() as config:
        config["pronouns"]["pairs"]["en-de"] = {
            "train": {"talks": {"synthetic": {"documents": 20, "seed": 1}}},
            "evaluation": {"dev": {"synthetic": {"documents": 5, "seed": 2}}},
            "epochs": {"B": 1},
        }
    added = project.jobs_to_run()
    with project.editing() as config:
        config["pronouns"]["pairs"]["en-de"]["train"]["talks"]["synthetic"]["seed"] = 3
    changed = project.jobs_of_run("--pair", "en-de", "--system", "lm", *ONLY_SCORES)
    assert "train_lm/en-de" in added & changed
    assert not any("en-fr" in job for job in added | changed)
    assert [row for row in project.scores() if row["pair"] == "en-fr"] == finished.scores()


def test_a_new_test_set_retrains_nothing(project):
    write_synthetic(project.folder, "other", 4, 9)
    with project.editing() as config:
        config["pronouns"]["pairs"]["en-fr"]["evaluation"]["other"] = entry("other")
    assert not rules(project.jobs_of_run(*ONLY_SCORES)) & (
        TRAINING | {"fit_weights", "export_model"}
    )
    assert {row["split"] for row in project.scores()} == {"dev", "other", "test"}


@pytest.mark.parametrize(
    ("corpus", "retrained"),
    [
        ("general", {"train_lm/en-fr", A1}),
        ("talks", {"train_lm/en-fr", "build_vocabulary/en-fr", *EPOCHS}),
        ("dev", set()),
    ],
)
def test_a_changed_corpus_reruns_what_uses_it_even_with_an_old_date(project, corpus, retrained):
    for path in write_synthetic(project.folder, corpus, 30, 77):
        os.utime(path, (0, 0))
    ran = project.jobs_to_run()
    assert training(ran) == retrained
    assert "fit_weights/en-fr.paper" in ran


@pytest.mark.parametrize(
    ("change", "retrained"),
    [
        (lambda settings: settings["networks"]["B"].update(learning_rate=0.02), {B1, B2}),
        (lambda settings: settings.update(ngram={"order": 3}), {"train_lm/en-fr"}),
        (lambda settings: settings.update(ngram={"posteriors": "exact"}), set()),
    ],
)
def test_a_changed_setting_reruns_what_uses_it_also_beside_a_new_corpus(project, change, retrained):
    write_synthetic(project.folder, "test", 4, 9)
    with project.editing() as config:
        change(config["pronouns"])
    ran = project.jobs_to_run()
    assert training(ran) == retrained
    assert {"fit_weights/en-fr.paper", "export_model/en-fr.paper"} <= ran


def test_an_upgrade_redoes_only_the_stages_with_a_new_version(project, tmp_path):
    checkout = tmp_path / "checkout"
    for name in ("workflow", "resources", "envs", "config"):
        shutil.copytree(ROOT / name, checkout / name)
    snakefile = shutil.copy(ROOT / "Snakefile", checkout)
    for module, old, new in [
        ("errors.py", "class InputError", "REWORDED = True\nclass InputError"),
        ("pronouns/task/taskfile.py", "the corpus is empty", "there is no text"),
        ("plan/versions.py", '"apply_lm": ', '"apply_lm": 1 + '),
    ]:
        code = checkout / "workflow/lexchoice" / module
        assert old in code.read_text("utf-8")
        code.write_text(code.read_text("utf-8").replace(old, new), "utf-8")
    with project.watching() as ran:
        snakemake(
            "-s", snakefile, "--configfile", project.config, "-d", project.out, "-c2", *ONLY_SCORES
        )
    assert {"apply_lm", "fit_weights"} <= rules(ran)
    assert not rules(ran) & (TRAINING | {"read_corpus", "apply_members"})
