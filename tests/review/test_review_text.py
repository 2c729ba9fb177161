"""The shipped weights on XLM-R base, through the Python function. The passages are synthetic."""

import re
from pathlib import Path

import pytest

from lexchoice import review_text
from lexchoice.bundle import REVIEW_WEIGHTS, ROOT
from lexchoice.corpus.formats.base import Request
from lexchoice.corpus.parallel import ParallelText
from lexchoice.review import reviewer
from lexchoice.review.opening import Options, open_review
from tests.text import write_lines

pytestmark = pytest.mark.usefixtures("reviewer_encoder")
# The target has the right words and the wrong ones, with their antecedent.
PASSAGES = [
    (
        "fr",
        "I sold my tent. It was small.",
        "J'ai vendu ma tente. {Elle était petite/Il était petit}.",
        "tente",
    ),
    ("fr", "Here is the pill. Swallow it.", "Voici la pilule. Avale-{la/le}.", "pilule"),
    (
        "fr",
        "The sheet is dirty. Please wash it.",
        "Le drap est sale. Veuillez {le/la} laver.",
        "drap",
    ),
    (
        "fr",
        "The apples are ripe. I picked them.",
        "Les pommes sont mûres. Je les ai {ramassées/ramassés}.",
        "pommes",
    ),
    (
        "de",
        "The oven is new. It heats up fast.",
        "Der Ofen ist neu. {Er/Es} heizt schnell auf.",
        "Ofen",
    ),
    (
        "es",
        "The towel is wet. I have to dry it.",
        "La toalla está mojada. Tengo que {secarla/secarlo}.",
        "toalla",
    ),
    ("it", "I have a scarf. I never wear it.", "Ho una sciarpa. Non {la/lo} metto mai.", "sciarpa"),
]
FRENCH = [passage for passage in PASSAGES if passage[0] == "fr"]


def side(text, number):
    return re.sub(r"\{(.*)/(.*)\}", rf"\{number}", text)


def flags(found):
    return [(x.found, x.suggested, x.antecedent) for x in found if x.flagged]


@pytest.mark.parametrize(("code", "source", "target", "antecedent"), PASSAGES)
def test_the_wrong_pronoun_is_flagged_with_its_antecedent(code, source, target, antecedent):
    right, wrong = (x.split()[0].lower() for x in re.search(r"\{(.*)/(.*)\}", target).groups())
    assert flags(review_text(source, side(target, 2), f"en-{code}")) == [(wrong, right, antecedent)]
    (passed,) = review_text(source, side(target, 1), f"en-{code}")
    assert passed.suggested == right


def test_articles_are_not_checked_and_impersonal_pronouns_pass():
    source = "I bought a table. There is a problem. It is raining. It is hard to open the door."
    target = (
        "J'ai acheté une table. Il y a un problème. Il pleut. Il est difficile d'ouvrir la porte."
    )
    assert [(x.found, x.suggested) for x in review_text(source, target)] == [("il", "il")]


@pytest.mark.parametrize(
    ("between", "written"),
    [
        (" ", "{}"),
        ("\n", "-{}"),
        ("\n", "« {} »"),
        ("\r\n", "<i>{}</i>"),
        (" ", '"<b>{}</b>"'),
        ("\n", "<p>{}</p>"),
    ],
)
def test_the_layout_changes_no_flag(between, written):
    sides = [x[1] for x in FRENCH], [side(x[2], 2) for x in FRENCH]
    sentences = [[y for x in texts for y in re.split(r"(?<=[.?]) ", x)] for texts in sides]
    found = review_text(*(between.join(map(written.format, own)) for own in sentences))
    assert flags(found) == flags(review_text(*("\n\n".join(texts) for texts in sides)))
    assert len(flags(found)) == len(FRENCH)
    lines = between.join(map(written.format, sentences[1])).split("\n")
    for each in found:
        assert lines[each.line - 1][each.column - 1 :].lower().startswith(each.found)
        assert each.antecedent in lines[each.antecedent_line - 1]


@pytest.mark.parametrize(("source", "expected"), [("She", "elle"), ("He", "il")])
@pytest.mark.parametrize("written", ["Il", "Elle"])
def test_he_and_she_settle_the_gender(source, written, expected):
    sources = f"The match was long. {source} won in the end.\n"
    (found,) = review_text(sources, f"La partie a été longue. {written} a fini par gagner.")
    assert (found.suggested, found.flagged) == (expected, written.lower() != expected)


def test_no_antecedent_is_in_another_document():
    (found,) = review_text(
        "I sold my tent.\n\nIt was old.", "J'ai vendu ma tente.\n\nIl était vieux."
    )
    assert (found.flagged, found.antecedent) == (False, None)


def test_a_string_is_text_even_if_a_file_has_that_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_lines(tmp_path / "a.en", [FRENCH[0][1]])
    write_lines(tmp_path / "a.fr", [side(FRENCH[0][2], 2)])
    assert review_text("a.en", "a.fr") == []
    assert [(x.file, x.flagged) for x in review_text(Path("a.en"), Path("a.fr"))] == [
        ("a.fr", True)
    ]


def test_chunks_keep_their_context_and_are_read_one_at_a_time(tmp_path, monkeypatch):
    sides = ([y for x in FRENCH * 3 for y in side(x[n], 2).split(". ", 1)] for n in (1, 2))
    files = {
        key: write_lines(tmp_path / key, x)
        for key, x in zip(["source", "target"], sides, strict=True)
    }
    checker, _ = open_review([files], Options())
    rows, read = list(ParallelText(files, Request(["en", "fr"])).placed()), []
    whole = list(checker.review(rows))
    monkeypatch.setattr(reviewer, "_CHUNK_CANDIDATES", 1)
    lines = checker.review(read.append(row) or row for row in rows)
    first = next(lines)
    assert len(read) == 2
    assert [first, *lines] == whole
    assert sum(len(line.findings) for line in whole) == 12


def test_the_documented_language_works(tmp_path):
    manual = (ROOT / "docs/review.md").read_text("utf-8")
    (tmp_path / "pt.yaml").write_text(
        re.search(r"```yaml\n(languages.*?)```", manual, re.S)[1], "utf-8"
    )
    source, target = "I bought a chair. It is broken.", "Comprei uma cadeira. Ele está quebrado."
    assert flags(review_text(source, target, str(tmp_path / "pt.yaml"))) == [
        ("ele", "ela", "cadeira")
    ]


def test_the_weights_take_at_most_five_megabytes():
    assert 0 < sum(path.stat().st_size for path in REVIEW_WEIGHTS.iterdir()) <= 5_000_000
