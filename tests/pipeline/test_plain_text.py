"""Plain text through the workflow, starting from the tutorial as it is written."""

import gzip
import json
import os
import re
import shlex
import shutil
import sys

import pytest

from lexchoice import PronounModel
from lexchoice.bundle import ROOT
from lexchoice.cli.main import main
from lexchoice.corpus.alignment import Aligner
from lexchoice.plan.loading import resolve
from lexchoice.plan.plan import Plan
from lexchoice.pronouns.task.pair import extraction_rules
from lexchoice.translation.text.preparation import Preparation
from tests.formats import write
from tests.project import Project, entry, lexchoice, read_tsv, rules
from tests.text import spacy_model, write_lines, write_plain

TUTORIAL = (ROOT / "docs/new-pair.md").read_text("utf-8")
PAIR = "runs/config/results/pronouns/en-es"


class Tutorial(Project):
    out = property(lambda self: self.folder / "runs/config")
    config = property(lambda self: self.folder / "config.yaml")

    def change(self, old, new):
        assert old in self.config.read_text()
        self.config.write_text(self.config.read_text().replace(old, new))

    def task_lines(self, corpus):
        packed = (self.folder / PAIR / f"data/{corpus}.data.gz").read_bytes()
        return [line.split("\t") for line in gzip.decompress(packed).decode().splitlines()]


def write_tutorial(folder):
    for name, text in re.findall(r"as `(\S+)`:\n\n```yaml\n(.*?)```", TUTORIAL, re.DOTALL):
        (folder / name).write_text(text, "utf-8")
    for seed, (name, documents) in enumerate({"train": 60, "dev": 5, "test": 5}.items()):
        write_plain(folder, name, documents, seed)
    return Tutorial(folder)


@pytest.fixture(scope="module")
def followed(tmp_path_factory):
    """The project, and what each command ran and printed. Importing spaCy would fail."""
    tutorial, steps = write_tutorial(tmp_path_factory.mktemp("tutorial")), []
    blocker = tmp_path_factory.mktemp("no-spacy")
    (blocker / "spacy.py").write_text("raise ImportError")
    for command in re.findall(r"^lexchoice (.*)", TUTORIAL, re.MULTILINE):
        with tutorial.watching() as ran:
            env = os.environ | {"PYTHONPATH": str(blocker)}
            shown = lexchoice(*shlex.split(command), cwd=tutorial.folder, env=env).stdout
        steps.append((rules(ran), shown))
    return tutorial, steps


@pytest.fixture
def tutorial(followed, tmp_path):
    return Tutorial(shutil.copytree(followed[0].folder, tmp_path / "copy"))


def test_the_tutorial_works(followed):
    tutorial, ((preparing, _), (training, _), (_, predicted)) = followed
    assert "extract_examples" in preparing - training
    assert {"train_lm", "train_epoch"} <= training - preparing
    first, second = tutorial.task_lines("evaluation.test")[:2]
    assert first[:2] == ["", ""]
    assert second[0] == second[1] in ("él", "ella", "ellos", "ellas")
    assert re.fullmatch(r"Luego REPLACE_1 \w+ !", second[3])
    assert predicted == (tutorial.folder / PAIR / "predictions/paper.test.txt").read_text("utf-8")
    assert predicted.count("\n") == 49  # The input's lines, with the blank ones between documents.


def test_the_report_counts_classes_and_overlap(followed):
    tutorial, tables = followed[0], followed[0].out / "results/report-tables"
    labels = [columns[0] for columns in tutorial.task_lines("train.main")]
    counts = read_tsv(tables / "class-counts.en-es.tsv")[0]
    assert (counts["Examples"], counts["ellas"]) == ("180", str(labels.count("ellas")))
    assert {row["Also in training"] for row in read_tsv(tables / "overlap.tsv")} == {"45"}


def test_a_moved_model_prepares_plain_text_from_python(followed, tmp_path):
    model = PronounModel(shutil.copytree(followed[0].folder / PAIR / "models/lm", tmp_path / "m"))
    source = write_lines(tmp_path / "en", ["", "Nothing.", "Then they vanished!"])
    target = write_lines(tmp_path / "es", ["", "", "Luego él desaparecieron!"])
    (prediction,) = model.predict_text(source, target)
    assert (prediction.line, prediction.source_index) == (3, 1)
    assert prediction.label in ("ellos", "ellas")


@pytest.mark.parametrize("suffix", ["tmx", "po", "csv", "tsv", "vtt"])
def test_predict_reads_every_format_and_compresses_its_output(followed, tmp_path, capsys, suffix):
    pairs = [("We saw the tables.", "Vimos las mesas."), ("Then it fell!", "Luego él cayó!")]
    model, prepared = followed[0].folder / PAIR / "models/lm", tmp_path / "task.gz"
    files = write(tmp_path, suffix, pairs, ("en", "es")).values()
    assert main(["predict", *map(str, [model, *files, "--prepared", prepared])]) == 0
    (found,) = PronounModel(model).predict_text(*files)
    assert capsys.readouterr().out == f"\n{found.label}\n"
    assert found.label in ("él", "ella")
    assert b"REPLACE_1" in gzip.decompress(prepared.read_bytes())


def test_neither_shards_nor_the_training_text_change_an_evaluation_set(tutorial):
    tutorial.change("target: test.es}", "target: test.es, shards: 3}")
    before = tutorial.contents("results/pronouns/*/data/evaluation.*")
    # An aligner that learnt from this would link no pronoun rightly.
    write_lines(tutorial.folder / "train.en", ["Then it fell!", "They vanished."] * 50)
    write_lines(tutorial.folder / "train.es", ["Cayó luego!", "Desaparecieron."] * 50)
    ran = tutorial.jobs_of_run("--", "prepare")
    assert len([job for job in ran if job.startswith("tokenise_shard/en-es.evaluation")]) == 3
    assert "train_aligner" in rules(ran)
    assert tutorial.contents("results/pronouns/*/data/evaluation.*") == before


def test_a_long_text_gets_the_labels_of_an_evaluation_set_from_predict(
    followed, tmp_path, monkeypatch
):
    monkeypatch.delattr(Aligner, "load")
    files, model = write_plain(tmp_path, "long", 25, 7), followed[0].folder / PAIR / "models/lm"
    found = PronounModel(model).predict_text(*files)
    written = re.findall(r"Luego (\w+)", files[1].read_text("utf-8"))
    assert [prediction.gold for prediction in found] == written


def test_predict_shows_the_context_on_a_terminal_and_misses_a_translation(
    followed, capsys, monkeypatch
):
    folder = followed[0].folder
    command = ["predict", str(folder / PAIR / "models/lm"), str(folder / "test.en")]
    assert main(command) == 1
    assert "its translation is missing" in capsys.readouterr().err
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert main([*command, str(folder / "test.es")]) == 0
    first = r"line 2: (\w+) [01]\.\d\d.*\n    We .* Then \[\[(it|they)\]\] .*\n .*Luego \[\[\1\]\] "
    assert re.match(first, capsys.readouterr().out)


def test_the_users_own_alignments_are_used(tutorial):
    write_lines(tutorial.folder / "own.tsv", ["Then it fell!\tLuego ella cayó!"])
    write_lines(tutorial.folder / "own.links", ["1-0"])
    tutorial.change("source: test.en, target: test.es", "tsv: own.tsv, alignments: own.links")
    tutorial.run("--", "prepare")
    assert tutorial.task_lines("evaluation.test")[0][:2] == ["OTHER", "Luego"]


def test_files_of_unequal_length_stop_the_run_before_any_preparation(tmp_path):
    tutorial = write_tutorial(tmp_path)
    write_lines(tmp_path / "test.es", ["Hola."])
    with tutorial.watching() as ran:
        shown = tutorial.run("--cores", "1", succeeds=False).stderr
    assert re.search(r"test\.es, line 2: the file has 1 lines, but .*test\.en has 49", shown)
    assert rules(ran) == {"split_text"}


def test_a_missing_spacy_model_is_reported_with_its_command_before_any_work(tmp_path):
    tutorial = write_tutorial(tmp_path)
    tutorial.change("target: inflected", "target: lemma")
    tutorial.change("pronouns:", "spacy: {es: es_absent_md}\npronouns:")
    shown = tutorial.run(succeeds=False).stderr
    assert "python -m spacy download es_absent_md" in shown
    assert "preparation: {target: inflected, subject_filter: false}" in shown
    assert not (tutorial.out / "logs").exists()


def test_tagged_task_files_serve_a_plain_test_set_and_a_model_that_needs_nothing_else(
    new_project, capsys
):
    spacy_model("fr")
    source = write_lines(new_project.folder / "en", ["We found it.", "It is raining."])
    target = write_lines(new_project.folder / "fr", ["Nous l'avons trouvé.", "Il pleut."])
    with new_project.editing() as config:
        pair = config["pronouns"]["pairs"]["en-fr"]
        pair["evaluation"] = {"dev": entry("dev"), "test": {"source": "en", "target": "fr"}}
    wanted = (f"results/pronouns/en-fr/{x}" for x in ("models/lm", "data/evaluation.test.data.gz"))
    new_project.run("--system", "lm", "--", *wanted)
    prepared = new_project.results / "en-fr/data/evaluation.test.data.gz"
    lines = [
        line.split("\t") for line in gzip.decompress(prepared.read_bytes()).decode().splitlines()
    ]
    assert lines[0][0] == ""  # An object.
    assert "trouver|VERB" in lines[0][3]
    assert "REPLACE_0" in lines[1][3]
    model, kept = new_project.results / "en-fr/models/lm", new_project.folder / "kept"
    assert (
        "preparation/target/config.cfg"
        in json.loads((model / "model.json").read_text())["checksums"]
    )
    for options in (["--prepared", kept], []):
        assert main(list(map(str, ["predict", model, source, target, *options]))) == 0
        assert capsys.readouterr().out == "\nil\n"
    without_links = [line.split("\t")[:4] for line in kept.read_text("utf-8").splitlines()]
    assert without_links == [columns[:4] for columns in lines]


@pytest.mark.parametrize("code", ["fra", "fr-FR", "FR"])
def test_a_code_with_a_region_or_three_letters_prepares_text_as_the_plain_one(tmp_path, code):
    (tmp_path / "pair.yaml").write_text(f"classes: [il]\ntriggers: [it]\nlanguages: [eng, {code}]")
    assert extraction_rules(tmp_path / "pair.yaml").languages == ["en", "fr"]
    text = {"synthetic": {"sentences": 1, "seed": 1}}
    translation = {"languages": ["eng", code], "train": {"a": text}, "evaluation": {"dev": text}}
    plan = Plan(resolve({"translation": translation}, "config", tmp_path)).translation
    preparation = Preparation(**plan.preparation)
    assert preparation.target(["L'amie", "qu'il", "voit."]) == [
        "L'",
        "amie",
        "qu'",
        "il",
        "voit",
        ".",
    ]


def test_a_corpus_may_be_a_bilingual_file_and_swapped_sides_stop_the_run(tmp_path):
    sides = (path.read_text("utf-8").splitlines() for path in write_plain(tmp_path, "text", 20, 1))
    pairs = [pair for pair in zip(*sides, strict=True) if all(pair)]
    write(tmp_path, "tmx", pairs, ("en-GB", "spa"))
    write(tmp_path, "csv", pairs, ("en", "es"))
    (tmp_path / "en-es.yaml").write_text("classes: [ella]\ntriggers: [it]\nlanguages: [en, es]")
    pair = {
        "definition": "en-es.yaml",
        "preparation": {"target": "inflected", "subject_filter": False},
    }
    pair["train"] = {"main": {"bilingual": "text.tmx"}}

    def run(columns, **options):
        pair["evaluation"] = {"dev": {"bilingual": "text.csv", "columns": columns}}
        config = {"pronouns": {"systems": ["lm"], "pairs": {"en-es": pair}}}
        (tmp_path / "config.yaml").write_text(json.dumps(config))
        return lexchoice(
            "run", "config.yaml", "--out", "out", "--", "prepare", cwd=tmp_path, **options
        )

    assert "text.csv: the sides seem swapped" in run([2, 1], succeeds=False).stderr
    run([1, 2])
    train, dev = (
        gzip.decompress(x.read_bytes()) for x in tmp_path.glob("out/results/**/*.data.gz")
    )
    assert re.sub(rb"\t[-\d ]*\n", b"", train) == re.sub(
        rb"\t[-\d ]*\n", b"", dev
    )  # But for links.
    assert train.count(b"\n") == len(pairs)
