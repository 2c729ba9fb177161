"""`lexchoice review`, with the weights that it ships with."""

import gzip
import json
import os
import re
import resource
import threading
from pathlib import Path

import pytest
import torch
from selenium.webdriver.common.by import By

from lexchoice.bundle import ROOT
from lexchoice.cli.main import main
from tests.browser import opened
from tests.formats import write
from tests.project import lexchoice
from tests.pronouns.test_model import STORED
from tests.text import write_lines

SOURCE = ["We saw the statue.", "Then it fell!", "", "We sold the books.", "Then they vanished!"]
RIGHT = [
    "Nous avons vu la statue.",
    "Puis elle est tombée !",
    "",
    "Nous avons vendu les livres.",
    "Puis ils ont disparu !",
]
WRONG = [RIGHT[0], "Puis il est tombé !", *RIGHT[2:]]


@pytest.fixture
def review(reviewer_encoder, tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, lines in {"en": SOURCE, "right": RIGHT, "wrong": WRONG}.items():
        write_lines(tmp_path / name, lines)

    def run(*arguments, status=0):
        assert main(["review", *arguments]) == status
        return capsys.readouterr()

    return run


def test_the_readme_shows_the_real_output(review):
    readme = (ROOT / "README.md").read_text("utf-8")
    shown = re.search(r"\$ lexchoice review --example\n(.*?)```", readme, re.DOTALL)[1]
    rounded = re.compile(r"(?<=\(0\.\d)\d")  # The last digit depends on the processor.
    assert rounded.sub("", review("--example").out) == rounded.sub("", shown)


def test_json_has_each_checked_pronoun_with_its_place(review):
    found = map(json.loads, review("en", "wrong", "--json").out.splitlines())
    keys = ("line", "column", "found", "suggested", "flagged", "antecedent", "antecedent_line")
    assert [tuple(x[key] for key in keys) for x in found] == [
        (2, 6, "il", "elle", True, "statue", 1),
        (5, 6, "ils", "ils", False, "livres", 4),
    ]


def test_options_may_stand_between_the_files(review):
    assert review("en", "--pair", "en-fr", "right", "wrong") == review("en", "right", "wrong")
    with pytest.raises(SystemExit):
        review("en", "--jsno", "wrong")


def test_a_doubt_is_marked_and_fails_no_job(review):
    printed = review("en", "wrong", "--threshold", "0", "--max-flags", "0").out
    assert printed.startswith('wrong:2:6: doubtful: il may have to be elle, for "statue" on line 1')
    assert printed.endswith("0 of 2 checked pronouns flagged (0.0%), 1 doubtful\n")


def test_checking_nothing_is_no_silent_pass(review, tmp_path):
    write_lines(tmp_path / "none", [RIGHT[0], "Quelle chute !", *RIGHT[2:4], "Disparus !"])
    assert "warning: none: nothing was checked" in review("en", "none").err
    review("en", "right", "none", "--max-flags", "0", status=4)
    assert "nothing was" in review("en", "none", "--max-flags", "0", "--allow-unchecked").err


def test_an_accepted_flag_stays_quiet_until_its_text_changes(review, tmp_path):
    (key,) = re.findall(r"--accept (\w+)", review("en", "wrong").out)
    assert "Accepted 1 more" in review("en", "wrong", "--accept", key, "--max-flags", "0").err
    assert Path("accepted-pronouns.txt").read_text("utf-8") == f"{key}  Puis [[il]] est tombé !\n"
    write_lines(tmp_path / "en", ["Hello.", "", *SOURCE])
    write_lines(tmp_path / "moved", ["Bonjour.", "", *WRONG])
    assert (
        review("en", "moved").out == "moved: 0 of 2 checked pronouns flagged (0.0%), 1 accepted\n"
    )
    write_lines(tmp_path / "other", ["Bonjour.", "", "Nous avons vu la tour.", *WRONG[1:]])
    review("en", "other", "--max-flags", "0", status=3)


def test_the_list_of_accepted_flags_keeps_its_lines_and_no_other_file_becomes_one(review, tmp_path):
    (tmp_path / "list").write_text("# Ours\r\n0123456789 é", "utf-16")
    review("en", "wrong", "--accept", "all", "--accepted", "list")
    assert (tmp_path / "list").read_text("utf-8").startswith("# Ours\n0123456789 é\n")
    review("en", "wrong", "--accepted", "list", "--max-flags", "0")
    printed = review("en", "wrong", "--accept", "all", "--accepted", "right", status=1)
    assert "right, line 1: expected a flag's key" in printed.err
    assert "no pronoun has the key abc" in review("en", "wrong", "--accept", "abc", status=1).err
    assert "lost" in review("en", "wrong", "--accepted", "lost", status=1).err


@pytest.mark.parametrize(
    ("suffix", "start", "end"),
    [
        ("tmx", "text.tmx:9:6", ") [id u2]"),
        ("xliff", "text.xliff:6:6", ") [id u2]"),
        ("po", "text.po:", ") [id u2]"),
        ("xlsx", "text.xlsx:3:6", ")"),
        ("srt", "target.srt:7:6", ") [cue 2, 00:00:00,300 --> 00:00:00,550]"),
    ],
)
def test_a_flag_has_its_place_in_any_format(review, tmp_path, suffix, start, end):
    files = write(tmp_path, suffix, list(zip(SOURCE, WRONG, strict=True))[:2])
    verdict = review(*(path.name for path in files.values())).out.partition("\n")[0]
    assert verdict.startswith(start)
    assert 'il should probably be elle, for "statue"' in verdict
    assert verdict.endswith(end)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["right", "en"], "right: the sides seem swapped: the source is French"),
        (["en", "copy"], "copy: the text seems untranslated"),
        (["en", "right", "--pair", "en-de"], "seems to be French, but English to German is needed"),
        ([str(STORED / "model"), "en", "right"], "review needs none; leave it out"),
        (["en"], "give a source and its translation"),
        (["."], "give a source and its translation"),
        (["en", "right", "--encoder", "en"], "en: this is no file of the reviewer's weights"),
    ],
)
def test_unfit_input_is_refused_before_any_work(review, tmp_path, arguments, message):
    write_lines(tmp_path / "copy", SOURCE)
    printed = review(*arguments, status=1)
    assert message in printed.err
    assert not printed.out


def test_a_missing_download_says_what_to_do(review, tmp_path):
    offline = os.environ | {
        "HF_HOME": str(tmp_path),
        "HF_HUB_CACHE": str(tmp_path),
        "HF_HUB_OFFLINE": "1",
    }
    done = lexchoice("review", "--example", env=offline, succeeds=False)
    assert "cannot download the encoder FacebookAI/xlm-roberta-base" in done.stderr


def test_pipes_work_and_are_named_in_a_fault(review, tmp_path):
    os.mkfifo("pipe")
    writer = threading.Thread(target=write_lines, args=[tmp_path / "pipe", WRONG])
    writer.start()
    assert review("en", "pipe").out.startswith("pipe:2:6: il should probably be elle")
    writer.join()
    done = lexchoice("review", "en", "-", input="Nous.", succeeds=False)
    assert "standard input, line 2: the file has 1 lines, but en has 5" in done.stderr


def test_the_page_links_pronouns_to_antecedents_and_keeps_text_as_text(review, tmp_path):
    markup = "<script>alert(1)</script> &amp; <b>"
    write_lines(tmp_path / "en", [*SOURCE, "", markup])
    write_lines(tmp_path / "wrong", [*WRONG, "", markup])
    review("en", "wrong", "--html", "page.html")
    with opened(tmp_path / "page.html") as browser:

        def shown(selector):
            return [x.text for x in browser.find_elements(By.CSS_SELECTOR, selector) if x.text]

        assert (shown("mark"), shown("u")) == (["it", "il"], ["they", "ils"])
        assert shown("td")[-1] == markup
        for pronoun, antecedent in (("ils", "livres"), ("il", "statue")):
            browser.find_element(By.LINK_TEXT, pronoun).click()
            assert shown(":target") == [antecedent]
        browser.find_element(By.ID, "only-flags").click()
        assert shown("tbody th") == ["1", "2"]


def test_control_characters_do_not_reach_the_terminal(review, tmp_path):
    write_lines(tmp_path / "wrong", [WRONG[0], f"{WRONG[1]}\x1b", *WRONG[2:]])
    assert "[[il]] est tombé ! \n" in review("en", "wrong").out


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


def test_a_fault_on_the_last_line_shows_before_any_result(review, tmp_path):
    write_lines(tmp_path / "short", WRONG[:-1])
    printed = review("en", "wrong", "short", "--html", "page.html", status=1)
    assert "short, line 5: the file has 4 lines, but en has 5" in printed.err
    assert not printed.out
    assert not list(tmp_path.glob("*page.html"))


def test_each_system_of_a_test_set_is_reviewed_by_name(review, tmp_path):
    def version(tag, lines):
        segs = "".join(f'<seg id="{n}">{text}</seg>' for n, text in enumerate(lines, start=1))
        return f"<{tag}><p>{segs}</p></{tag[:3]}>\n"

    versions = version('src lang="en"', SOURCE) + version('ref lang="fr"', RIGHT)
    versions += version('hyp lang="fr" system="short"', RIGHT[:2])
    versions += version('hyp lang="fr" system="mine"', WRONG)
    (tmp_path / "set.xml").write_text(f'<dataset><doc id="d">{versions}</doc></dataset>', "utf-8")
    printed = review("set.xml", "--json", "--html", "page.html.gz")
    found = [
        (x["system"], x["id"], x["flagged"]) for x in map(json.loads, printed.out.splitlines())
    ]
    assert found == [("short", "2", False), ("mine", "2", True), ("mine", "5", False)]
    assert "only in set.xml [short]: 0; only in set.xml [mine]: 1" in printed.err
    assert "short" not in review("set.xml", "--system", "mine", "--html", "page.html.gz").out
    assert b"[mine]: 1 of 2" in gzip.decompress((tmp_path / "page.html.gz").read_bytes())


def test_only_a_review_is_overwritten(review, tmp_path):
    for name in ("en", "wrong", "right"):
        before = (tmp_path / name).read_bytes()
        assert "stays as it is" in review("en", "wrong", "--html", name, status=1).err
        assert (tmp_path / name).read_bytes() == before
    review("en", "wrong", "--html", "page.html")
    review("en", "right", "--html", "page.html")
    assert "right: 0 of 2" in (tmp_path / "page.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("megabytes", "expected"),
    [(7800, "1 of 2 checked pronouns flagged"), (2000, "error: out of memory under `ulimit -v")],
)
def test_a_limit_on_the_address_space_is_kept_or_named(review, megabytes, expected):
    if not torch.version.cuda:
        pytest.skip("the limits are those for PyTorch with CUDA")

    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20, megabytes << 20))

    done = lexchoice("review", "en", "wrong", preexec_fn=limit, succeeds="error" not in expected)
    assert expected in (done.stderr + done.stdout).splitlines()[-1]
