import bz2
import gzip
import lzma

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexchoice.corpus.documents import with_document_starts
from lexchoice.corpus.lines import MAX_LINE_BYTES, read_lines
from lexchoice.errors import InputError
from tests.text import write_lines

PACKERS = {"gz": gzip.compress, "xz": lzma.compress, "bz2": bz2.compress}
TEXT = "".join(f"line {number * 7919 % 10007}\n" for number in range(5000)).encode()


def lines_of(path):
    return [line for _, line in read_lines(path)]


@given(st.lists(st.text(st.characters(codec="utf-8", exclude_characters="\n\r\ufeff"))))
def test_only_a_line_feed_ends_a_line(tmp_path_factory, lines):
    lines = ["a\u2028b\x85c\x0cd\re", *lines]
    assert lines_of(write_lines(tmp_path_factory.mktemp("lines") / "text", lines)) == lines


@pytest.mark.parametrize("saved", [b"a\r\nb\r\n", b"\xef\xbb\xbfa\nb\n", b"a\nb"])
def test_editors_habits_change_nothing(tmp_path, saved):
    (tmp_path / "text").write_bytes(saved)
    assert lines_of(tmp_path / "text") == ["a", "b"]


@pytest.mark.parametrize("suffix", PACKERS)
def test_compressed_text_is_read(tmp_path, suffix):
    (tmp_path / f"text.{suffix}").write_bytes(PACKERS[suffix](TEXT))
    assert lines_of(tmp_path / f"text.{suffix}") == TEXT.decode().splitlines()


@pytest.mark.parametrize("suffix", PACKERS)
@pytest.mark.parametrize("lost", [3, 1000])
def test_a_truncated_archive_is_refused(tmp_path, suffix, lost):
    (tmp_path / f"text.{suffix}").write_bytes(PACKERS[suffix](TEXT)[:-lost])
    with pytest.raises(InputError, match=rf"text.{suffix}, line \d+: the archive is truncated"):
        lines_of(tmp_path / f"text.{suffix}")


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        ("a\ncafé\n".encode("latin-1"), "line 2: byte 4 is not UTF-8"),
        ("a\n".encode("utf-16")[:-1], "the UTF-16 text is truncated"),
        (b"a\rb\r", "line 1: the lines end in CR alone"),
        (b"a\n" + b"b" * (MAX_LINE_BYTES + 1), "line 2: the line is longer than"),
    ],
    ids=["latin-1", "utf-16", "cr", "overlong"],
)
def test_unreadable_text_is_refused_with_its_line(tmp_path, saved, message):
    (tmp_path / "text").write_bytes(saved)
    with pytest.raises(InputError, match=message):
        lines_of(tmp_path / "text")


def starts_of(ids, lines):
    return [starts for _, starts in with_document_starts([(0, False)] * lines, ids, "the corpus")]


def test_a_document_begins_where_the_first_field_changes(tmp_path):
    ids = write_lines(tmp_path / "ids", ["7\ta", "7\tb", "8", "8 ", "7", ""])
    assert starts_of(ids, 5) == [True, False, True, False, True]


@pytest.mark.parametrize(
    ("ids", "message"),
    [
        (["1", "1"], "line 3: the file has 2 lines, but the corpus has 3"),
        (["1"] * 4, "line 4: the file has 4 lines, but the corpus has 3"),
        (["1", "", "1"], "line 2: the document id is empty"),
    ],
)
def test_wrong_document_ids_are_refused(tmp_path, ids, message):
    with pytest.raises(InputError, match=message):
        starts_of(write_lines(tmp_path / "ids", ids), 3)
