import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexchoice.errors import LexchoiceError
from lexchoice.ngram.estimation import estimate
from lexchoice.ngram.toolkit import PROGRAMS, program
from lexchoice.ngram.words import escape


def install(folder, script):
    for name in PROGRAMS:
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)


@pytest.mark.parametrize("variable", ["PATH", "LEXCHOICE_KENLM"])
def test_the_users_own_programs_come_first(tmp_path, monkeypatch, variable):
    install(tmp_path, "")
    monkeypatch.delenv("LEXCHOICE_KENLM", raising=False)
    monkeypatch.setenv(variable, str(tmp_path))
    assert program("lmplz") == tmp_path / "lmplz"


def test_a_named_folder_without_the_programs_is_an_error(tmp_path, monkeypatch):
    monkeypatch.setenv("LEXCHOICE_KENLM", str(tmp_path))
    with pytest.raises(LexchoiceError, match="has no program 'lmplz'"):
        program("lmplz")


def test_kenlm_gets_a_share_of_the_jobs_memory_and_its_scratch_folder(tmp_path, monkeypatch):
    install(tmp_path, 'echo "$@" > "$0.arguments"; exit 3')
    monkeypatch.setenv("LEXCHOICE_KENLM", str(tmp_path))
    with pytest.raises(LexchoiceError, match="lmplz: status 3"):
        estimate(["a b\n" * 2_000_000], tmp_path / "m", order=6, memory_mb=1000, scratch=tmp_path)
    for name in PROGRAMS:
        assert f"-S 300M -T {tmp_path}/ " in (tmp_path / f"{name}.arguments").read_text()


def test_no_text_is_an_error(tmp_path):
    with pytest.raises(LexchoiceError, match="no text"):
        estimate([], tmp_path / "model", order=6, memory_mb=500)


@given(st.sets(st.text("<%3C0 \0\rs>", min_size=1, max_size=4), max_size=50))
def test_escaped_words_stay_distinct_and_plain(words):
    escaped = set(map(escape, words))
    assert len(escaped) == len(words)
    assert all(min(word) > " " and word[0] != "<" for word in escaped)
