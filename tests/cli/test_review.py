"""`lexchoice review`, with a model of synthetic English and Spanish."""

import gzip
import json
import os
import re
import shutil
import threading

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
from tests.formats import text_of, write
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
    text = opened_model.parallel_text(dict(zip(["source", "target"], files, strict=True)))
    it, they = (f for line in checker.review(text) for f in line.findings)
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
    text = text_of(dict(zip(["source", "target"], files, strict=True)), ["en", "es"])
    whole, read, rows = list(checker.review(text)), [], text.placed()
    monkeypatch.setattr(text, "placed", lambda: (read.append(row) or row for row in rows))
    monkeypatch.setattr(reviewer, "_CHUNK_LINES", 7)
    lines = checker.review(text)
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


def test_pipes_work_and_are_named_in_a_fault(model, review, tmp_path):
    os.mkfifo("pipe")
    writer = threading.Thread(target=write_lines, args=[tmp_path / "pipe", WRONG])
    writer.start()
    assert review("en", "pipe").out.startswith("pipe:2: él should probably be ella")
    writer.join()
    done = lexchoice("review", model, "en", "-", input="Vimos.", succeeds=False)
    assert "standard input, line 2: the file has 1 lines, but en has 5" in done.stderr


@pytest.mark.parametrize(
    ("suffix", "place"),
    [
        ("tmx", "text.tmx:9: él should probably be ella (P) [id u2]"),
        ("xliff", "text.xliff:6: él should probably be ella (P) [id u2]"),
        ("xlsx", "text.xlsx:3: él should probably be ella (P)"),
        (
            "srt",
            "target.srt:7: él should probably be ella (P) [cue 2, 00:00:00,300 --> 00:00:00,550]",
        ),
    ],
)
def test_a_flag_has_its_place_in_any_format(review, tmp_path, suffix, place):
    files = write(tmp_path, suffix, list(zip(SOURCE, WRONG, strict=True))[:2], ("en", "es"))
    verdict = review(*(path.name for path in files.values())).out.partition("\n")[0]
    assert re.sub(r"\([\d.]+\)", "(P)", verdict) == place


def test_each_system_of_a_test_set_is_reviewed_by_name(review, tmp_path):
    def version(tag, lines):
        segs = "".join(f'<seg id="{n}">{text}</seg>' for n, text in enumerate(lines, start=1))
        return f"<{tag}><p>{segs}</p></{tag[:3]}>\n"

    versions = version('src lang="en"', SOURCE) + version('ref lang="es"', RIGHT)
    versions += version('hyp lang="es" system="short"', RIGHT[:2])
    versions += version('hyp lang="es" system="mine"', WRONG)
    (tmp_path / "set.xml").write_text(f'<dataset><doc id="d">{versions}</doc></dataset>', "utf-8")
    printed = review("set.xml", "--json", "--html", "page.html.gz")
    found = [
        (x["system"], x["id"], x["flagged"]) for x in map(json.loads, printed.out.splitlines())
    ]
    assert found == [("short", "2", False), ("mine", "2", True), ("mine", "5", False)]
    assert "only in set.xml [short]: 0; only in set.xml [mine]: 1" in printed.err
    assert "short" not in review("set.xml", "--system", "mine", "--html", "page.html.gz").out
    assert b"[mine]: 1 of 2" in gzip.decompress((tmp_path / "page.html.gz").read_bytes())


def test_swapped_files_are_refused_before_any_work(review):
    printed = review("right", "en", status=1)
    assert "right: the sides seem swapped: the source is Spanish" in printed.err
    assert not printed.out
    assert "0 of 0" in review("right", "en", "--no-language-check").out


@pytest.mark.parametrize("suffix", ["tmx", "po", "csv", "tsv", "vtt"])
def test_predict_reads_every_format_and_compresses_its_output(model, tmp_path, capsys, suffix):
    pairs = list(zip(SOURCE, WRONG, strict=True))[:2]
    files, prepared = write(tmp_path, suffix, pairs, ("en", "es")), tmp_path / "task.gz"
    assert main(["predict", *map(str, [model, *files.values(), "--prepared", prepared])]) == 0
    assert capsys.readouterr().out == "\nella\n"
    assert b"REPLACE_1" in gzip.decompress(prepared.read_bytes())
    assert [found.label for found in PronounModel(model).predict_text(*files.values())] == ["ella"]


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
