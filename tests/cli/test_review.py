"""`lexchoice review`, with a model of synthetic English and Spanish."""

import json
import os
import shutil

import numpy as np
import pytest
from selenium.webdriver.common.by import By

from lexchoice import PronounModel
from lexchoice.cli.main import main
from lexchoice.config.pairs import Extraction
from lexchoice.corpus.sentences import Sentence
from lexchoice.corpus.tokens import token_span, tokenise
from lexchoice.pronouns.posteriors import write_posteriors
from lexchoice.pronouns.review import reviewer
from lexchoice.pronouns.review.agreement import among, fit_threshold
from lexchoice.pronouns.review.selection import Selector
from tests.browser import opened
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
def review(model, tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, lines in {"en": SOURCE, "right": RIGHT, "wrong": WRONG}.items():
        write_lines(tmp_path / name, lines)

    def run(*arguments, status=0, model=model):
        assert main(["review", str(model), *arguments]) == status
        return capsys.readouterr()

    return run


def test_a_wrong_pronoun_is_shown_in_context(review):
    verdict, *rest = review("en", "wrong").out.splitlines()
    assert verdict.startswith("wrong:2: él should probably be ella (")
    summary = "wrong: 1 of 2 checked pronouns flagged (50.0%)"
    assert rest == ["    Then [[it]] fell!", "    Luego [[él]] cayó!", "", summary]


def test_json_has_each_checked_pronoun_and_nothing_else(review):
    found = list(map(json.loads, review("en", "wrong", "--json").out.splitlines()))
    verdicts = [(x["line"], x["found"], x["suggested"], x["flagged"]) for x in found]
    assert verdicts == [(2, "él", "ella", True), (5, "ellos", "ellos", False)]
    assert found[0]["probability"] > 0.5 > found[0]["found_probability"]


def test_a_paraphrase_is_no_error(review, tmp_path):
    write_lines(tmp_path / "other", [RIGHT[0], "Luego eso cayó!", *RIGHT[2:]])
    assert "0 of 1 checked" in review("en", "other").out
    np.testing.assert_allclose(among(np.array([[0.9, 0.08, 0.02]]), [1, 2]), [[0, 0.8, 0.2]])


@pytest.mark.parametrize(
    ("only_triggers", "expected"),
    [(True, [(3, 2, "elle")]), (False, [(0, 0, "il"), (3, 2, "elle"), (7, 5, "il")])],
)
def test_other_pronouns_are_checked_by_a_model_that_can(only_triggers, expected):
    source, target = "He says it is , rain it", "Il dit qu' elle est , car il pleut ça"
    links = [(0, 0), (1, 1), (2, 3), (3, 4), (4, 6), (5, 8), (6, 9)]
    sentence = Sentence(1, True, source.split(), target.split(), links, triggers=[2, 6])
    rules = Extraction(triggers=["it"])
    selector = Selector(EN_FR, rules, ["il", "elle"], only_triggers=only_triggers)
    assert [(x.position, x.trigger, x.label) for x in selector.examples(sentence)] == expected
    assert not selector.examples(Sentence(1, True, [], ["il"], []))


def test_a_source_word_that_is_no_trigger_favours_its_usual_translation(model, tmp_path):
    opened_model = PronounModel(model)
    opened_model.manifest.preparation.triggers = ["they"]
    checker = reviewer.Reviewer(opened_model)
    checker._selector._only_triggers = False
    opened_model.decide = lambda corpus: (np.ones((len(corpus.labels), 6)), None)
    files = [write_lines(tmp_path / name, text) for name, text in (("en", SOURCE), ("es", RIGHT))]
    it, they = (f for line in checker.review(*files, None) for f in line.findings)
    assert it.suggested in ("él", "ella")
    assert it.found_probability > 0.3
    assert they.probability == 0.25


def test_the_threshold_can_be_set(review):
    assert "0 of 2" in review("en", "wrong", "--threshold", "0").out
    assert "1 of 2" in review("en", "wrong", "--threshold", "1").out


def test_flags_fail_a_job_only_when_asked(review):
    review("en", "right", "wrong", "--max-flags", "0", status=3)
    review("en", "wrong", "--max-flags", "1")
    review("en", "right", "--max-flags", "0")


def test_translations_are_compared_by_the_sign_test(review, tmp_path):
    for name, lines in {"en": SOURCE, "right": RIGHT, "wrong": WRONG}.items():
        write_lines(tmp_path / name, [*lines, ""] * 6)
    expected = f"Flagged only in right: 0; only in wrong: 6; p = {2 / 2**6:.3g}"
    assert expected in review("en", "right", "wrong").out


def test_chunks_keep_their_context_and_are_read_one_at_a_time(model, tmp_path, monkeypatch):
    files, checker = write_plain(tmp_path, "text", 10, 5), reviewer.Reviewer(PronounModel(model))
    whole, read = list(checker.review(*files, None)), []
    sentences = checker.read(*files, None)
    monkeypatch.setattr(checker, "read", lambda *_: (read.append(s) or s for s in sentences))
    monkeypatch.setattr(reviewer, "_CHUNK_LINES", 7)
    lines = checker.review(*files, None)
    first = next(lines)
    assert len(read) == 7
    assert [first, *lines] == whole
    assert sum(len(line.findings) for line in whole) == 30


def test_a_fault_on_the_last_line_shows_before_any_result(review, tmp_path):
    write_lines(tmp_path / "short", WRONG[:-1])
    printed = review("en", "wrong", "short", "--html", "page.html", status=1)
    assert "short, line 5: the file has 4 lines, but en has 5" in printed.err
    assert not printed.out
    assert not list(tmp_path.glob("*page.html"))


def test_a_pipe_is_refused(review):
    os.mkfifo("pipe")
    assert "cannot come from a pipe" in review("en", "pipe", status=1).err


def test_only_a_review_is_overwritten(review, tmp_path):
    for name in ("en", "wrong", "right"):
        before = (tmp_path / name).read_bytes()
        assert "stays as it is" in review("en", "wrong", "--html", name, status=1).err
        assert (tmp_path / name).read_bytes() == before
    review("en", "wrong", "--html", "page.html")
    review("en", "right", "--html", "page.html")
    assert "right: 0 of 2" in (tmp_path / "page.html").read_text("utf-8")


def test_the_page_marks_pronouns_and_keeps_text_as_text(review, tmp_path):
    markup = "<script>alert(1)</script> &amp; <b>"
    write_lines(tmp_path / "en", [*SOURCE, "", markup])
    write_lines(tmp_path / "wrong", [*WRONG, "", markup])
    review("en", "wrong", "--html", "page.html")
    with opened(tmp_path / "page.html") as browser:

        def shown(selector):
            return [x.text for x in browser.find_elements(By.CSS_SELECTOR, selector) if x.text]

        assert (shown("mark"), shown("u")) == (["it", "él"], ["they", "ellos"])
        assert shown("td")[-1] == markup
        browser.find_element(By.ID, "only-flags").click()
        assert shown("tbody th") == ["1", "2"]


def test_control_characters_do_not_reach_the_terminal(review, tmp_path):
    write_lines(tmp_path / "wrong", [WRONG[0], f"{WRONG[1]}\x1b", *WRONG[2:]])
    assert "[[él]] cayó! \n" in review("en", "wrong").out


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
