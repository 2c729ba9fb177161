"""`lexchoice review MODEL`, with a model of synthetic English and Spanish."""

import gzip
import json
import shutil

import numpy as np
import pytest

from lexchoice import PronounModel
from lexchoice.cli.main import main
from lexchoice.corpus.tokens import token_span, tokenise
from lexchoice.pronouns.agreement import among, fit_threshold
from lexchoice.pronouns.posteriors import write_posteriors
from lexchoice.review import opening
from tests.formats import write
from tests.project import lexchoice
from tests.pronouns.test_model import STORED
from tests.text import EN_FR, corpus_of, line, write_lines, write_plain

PAIR = """languages: [en, es]
triggers: [it, they]
classes: [él, ella, ellos, ellas, eso]
agreement: [él, ella, ellos, ellas]
target: inflected
subject_filter: false
"""
CONFIG = """pronouns:
  systems: [paper]
  networks: {A: {learning_rate: 0.01, batch_size: 10, filters: 20}}
  pairs:
    en-es:
      definition: en-es.yaml
      train: {main: {source: train.en, target: train.es}}
      evaluation: {dev: {source: dev.en, target: dev.es}}
      epochs: {A: 3}
"""
SOURCE = ["We saw the table.", "Then it fell!", "", "We sold the books.", "Then they vanished!"]
RIGHT = [
    "Vimos la mesa.",
    "Luego ella cayó!",
    "",
    "Vendimos los libros.",
    "Luego ellos desaparecieron!",
]
WRONG = [RIGHT[0], "Luego él cayó!", *RIGHT[2:]]


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    folder = tmp_path_factory.mktemp("review")
    write_plain(folder, "train", 150, 0)
    write_plain(folder, "dev", 20, 1)
    (folder / "en-es.yaml").write_text(PAIR, "utf-8")
    (folder / "config.yaml").write_text(CONFIG)
    lexchoice("run", "config.yaml", cwd=folder)
    return folder / "runs/config/results/pronouns/en-es/models/paper"


@pytest.fixture
def review(model, reviewer_encoder, tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, lines in {"en": SOURCE, "right": RIGHT, "wrong": WRONG}.items():
        write_lines(tmp_path / name, lines)

    def run(*arguments, status=0, model=model):
        assert main(["review", str(model), *arguments]) == status
        return capsys.readouterr()

    return run


def test_json_has_each_checked_pronoun_and_nothing_else(review):
    found = list(map(json.loads, review("en", "wrong", "--json").out.splitlines()))
    verdicts = [(x["line"], x["found"], x["suggested"], x["flagged"]) for x in found]
    assert verdicts == [(2, "él", "ella", True), (5, "ellos", "ellos", False)]
    assert found[0]["probability"] > 0.5 > found[0]["found_probability"]


def test_the_model_scores_and_the_encoder_finds_the_antecedent(review, model, tmp_path):
    found = json.loads(review("en", "wrong", "--json").out.splitlines()[0])
    predicted = PronounModel(model).predict_text(tmp_path / "en", tmp_path / "wrong")[0]
    agreeing = sum(predicted.probabilities[x] for x in ("él", "ella", "ellos", "ellas"))
    assert found["probability"] == pytest.approx(
        predicted.probabilities["ella"] / agreeing, abs=1e-3
    )
    assert (found["antecedent"], found["antecedent_line"]) == ("mesa", 1)


def test_a_model_of_a_pair_without_a_data_file_reviews_alone(review, monkeypatch):
    monkeypatch.setattr(opening, "bundled_language", lambda codes: None)
    monkeypatch.setattr(opening, "_judge", None)
    assert review("en", "wrong").out.startswith(
        "wrong:2:7: él should probably be ella, with no ante"
    )


def test_a_model_of_another_pair_is_refused(review):
    assert "is for en-es, not for en-fr" in review("en", "wrong", "--pair", "en-fr", status=1).err


def test_a_paraphrase_is_no_error(review, tmp_path):
    write_lines(tmp_path / "other", [RIGHT[0], "Luego eso cayó!", *RIGHT[2:]])
    assert "0 of 1 checked" in review("en", "other").out
    np.testing.assert_allclose(among(np.array([[0.9, 0.08, 0.02]]), [1, 2]), [[0, 0.8, 0.2]])


@pytest.mark.parametrize("suffix", ["tmx", "po", "csv", "tsv", "vtt"])
def test_predict_reads_every_format_and_compresses_its_output(model, tmp_path, capsys, suffix):
    pairs = list(zip(SOURCE, WRONG, strict=True))[:2]
    files, prepared = write(tmp_path, suffix, pairs, ("en", "es")), tmp_path / "task.gz"
    assert main(["predict", *map(str, [model, *files.values(), "--prepared", prepared])]) == 0
    assert capsys.readouterr().out == "\nella\n"
    assert b"REPLACE_1" in gzip.decompress(prepared.read_bytes())
    assert [found.label for found in PronounModel(model).predict_text(*files.values())] == ["ella"]


def test_unfit_models_are_refused_with_the_reason(review, tmp_path):
    assert "trained on lemmas" in review("en", "wrong", model=STORED / "model", status=1).err
    plain = shutil.copytree(STORED / "plain/model", tmp_path / "plain")
    assert "no threshold" in review("en", "wrong", model=plain, status=1).err


@pytest.mark.parametrize(("lowest", "expected"), [(0, 0.02), (0.7, 0.5)])
def test_the_threshold_flags_two_percent_of_the_development_set(tmp_path, lowest, expected):
    lines = [line(label, "it", "REPLACE_0") for label in ["il"] * 100 + ["ce"] * 50]
    corpus_of(tmp_path, lines).save(tmp_path / "dev")
    table, il = np.zeros((150, 8)), np.maximum(np.arange(150) % 100 / 100, lowest)
    table[:, 0], table[:, 1], table[:, 3] = 0.5, (1 - il) / 2, il / 2
    write_posteriors(tmp_path / "table", EN_FR.classes, table)
    files = {name: tmp_path / name for name in ("table", "threshold")}
    fit_threshold(**files, corpora=[tmp_path / "dev"], agreement=["il", "elle"])
    assert json.loads(files["threshold"].read_text())["threshold"] == pytest.approx(expected)


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("« Qu’il vienne », dit-il", "« Qu’[il] vienne », dit-il"),
        ("&quot;fil,il", "&quot;fil,[il]"),
        ("\u200b e\u0301té… il.", "\u200b e\u0301té… [il]."),
        ("a i\u00adl, b", "a [i\u00adl,] b"),
    ],
)
def test_a_token_is_found_in_the_users_text(text, marked):
    tokens = tokenise(text, "fr")
    start, end = token_span(text.split(" "), tokens, tokens.index("il"))
    assert f"{text[:start]}[{text[start:end]}]{text[end:]}" == marked
