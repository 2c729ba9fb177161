"""Bad input stops a real run before any training, and costs no finished work."""

import gzip
from pathlib import Path

import pytest

from lexchoice import InputError
from lexchoice.plan.loading import load_config
from lexchoice.plan.plan import Plan
from lexchoice.pronouns.task.roles import check_corpora
from lexchoice.pronouns.task.taskfile import read_corpus
from tests.project import ONLY_SCORES, blind, rules
from tests.text import EN_FR, line

PREPARATION = {"read_corpus", "provide_kenlm", "check_corpora"}


def read_and_check(project):
    """The stages of a run's start."""
    plan, stored = Plan(load_config(project.config, {})), []
    corpora = [corpus for _, corpus in plan.corpora_to_check()]
    for corpus in corpora:
        stored.append(project.folder / corpus.name)
        files = {key: Path(file.path) for key, file in corpus.files.items()}
        read_corpus(**files, corpus=stored[-1], pair=EN_FR)
    places, checked = [corpus.place.path for corpus in corpora], project.folder / "checked"
    check_corpora(corpora=stored, checked=checked, places=places, uses=plan.uses())


def with_line_3(wrong):
    def damage(text):
        lines = text.split(b"\n")
        return b"\n".join([*lines[:2], wrong.encode(), *lines[3:]])

    return damage


@pytest.mark.parametrize(
    ("name", "damage", "message"),
    [
        ("test.data", with_line_3("a\tb"), "line 3: expected 5 tab-separated columns, found 2"),
        ("dev.data", with_line_3(line("lui", "it", "REPLACE_0")), "line 3: unknown label 'lui'"),
        ("talks.data", with_line_3(line("il il", "it", "REPLACE_0")), "line 3: 2 label(s) for 1"),
        ("test.data", with_line_3(line("il", "it", "REPLACE_4")), "line 3: REPLACE_4 points past"),
        ("test.doc-ids", lambda text: b"1\n1\n", "line 3: the file has 2 lines, but"),
        ("general.data", lambda text: gzip.compress(text)[:-200], "the archive is truncated"),
        ("general.data", lambda text: b"", "line 1: the corpus is empty"),
        ("general.data", blind, "no labels in column 1, but 'train' of en-fr needs them"),
        ("dev.data", blind, "no labels in column 1, but 'dev' of en-fr needs them"),
        ("test.data", lambda text: text.replace(b"|", b"_"), "the target is untagged text, but"),
    ],
    ids=range(10),
)
def test_a_fault_in_a_corpus_is_named(new_project, name, damage, message):
    path = new_project.folder / name
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(InputError) as refusal:
        read_and_check(new_project)
    assert str(refusal.value).startswith(str(path))
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    ("name", "damage", "message"),
    [
        ("test.data", with_line_3("a\tb"), "line 3: expected 5 tab-separated columns, found 2"),
        ("dev.data", blind, "no labels in column 1, but 'dev' of en-fr needs them"),
    ],
    ids=["reading", "checking"],
)
def test_the_run_stops_before_any_training(new_project, name, damage, message):
    path = new_project.folder / name
    path.write_bytes(damage(path.read_bytes()))
    with new_project.watching() as ran:
        shown = new_project.run(succeeds=False).stderr
    assert f"error: {path}" in shown
    assert message in shown
    assert rules(ran) <= PREPARATION


def test_all_missing_files_are_listed_at_once(new_project):
    missing = [new_project.folder / name for name in ("talks.data", "test.doc-ids")]
    for path in missing:
        path.unlink()
    shown = new_project.run(succeeds=False).stderr
    assert all(f"\n  {path}" in shown for path in missing)


def test_a_mended_file_costs_no_finished_work(project):
    path = project.folder / "dev.data"
    good = path.read_bytes()
    path.write_bytes(blind(good))
    project.run(succeeds=False)
    path.write_bytes(good)
    assert rules(project.jobs_to_run()) <= {"record_run", "write_report"}


def test_a_blind_test_set_gets_predictions_and_no_scores(project):
    before = project.contents("results/pronouns/en-fr/predictions/*")
    path = project.folder / "test.data"
    path.write_bytes(blind(path.read_bytes()))
    with project.watching() as ran:
        shown = project.run()
    assert "apply_ensemble/en-fr.paper.test" in ran
    assert "'test' of en-fr has no labels, so it gets predictions and no scores" in shown.stderr
    assert "en-fr (lm on test, paper on test): the set has no labels" in shown.stdout
    assert project.contents("results/pronouns/en-fr/predictions/*") == before
    assert {row["split"] for row in project.scores()} == {"dev"}


def test_a_path_is_text_to_the_shell_and_to_snakemake(project):
    name = "te st'; touch escaped; $(touch escaped) {pair} é.data"
    write = project.folder / name
    write.write_bytes((project.folder / "test.data").read_bytes().replace(b"aunt", b"uncle"))
    with project.editing() as config:
        config["pronouns"]["pairs"]["en-fr"]["evaluation"]["test"]["file"] = name
    assert "apply_lm/en-fr.test" in project.jobs_of_run("--system", "lm", *ONLY_SCORES)
    assert not list(project.folder.rglob("escaped"))
