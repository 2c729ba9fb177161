import itertools

import pysubs2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexchoice.errors import InputError
from tests.formats import pairs_in, saved, text_of, write_subtitles

SRT = """1
00:00:01,000 --> 00:00:02,000 X1:10
{\\an8}<i>It is</i>
<font color="red">red</font> &amp; big.

2
00:00:03,000 --> 00:00:04,000
In
1984

3
00:00:05,000 --> 00:00:06,000

7
00:00:07,000 --> 00:00:08,000
Bye.
"""
VTT = """WEBVTT - a film

STYLE
::cue { color: red }

first
00:01.000 --> 00:02.000 line:0
<v Anne>Il est <c.loud>rouge</c><00:01.500> &amp; gros.

NOTE not
a cue

00:00:03.000 --> 00:00:04.000
En 1984

last one
00:07.100 --> 00:08.000
Salut.
"""


def test_tags_notes_and_ids_are_no_text(tmp_path):
    files = saved(tmp_path, {"source.srt": SRT, "target.vtt": VTT})
    assert pairs_in(files) == [
        ("It is red & big.", "Il est rouge & gros."),
        ("In 1984", "En 1984"),
        ("Bye.", "Salut."),
    ]
    rows = list(text_of(files).placed())
    places = [(x.source.id, x.target.id, x.target.line) for x in rows]
    assert places == [("1", "first", 8), ("2", "2", 14), ("7", "last one", 18)]
    cues = [cue for cue in pysubs2.SSAFile.from_string(SRT) if cue.text]
    assert [x.source.time for x in rows] == [(cue.start, cue.end) for cue in cues]


def cut(sentences, cuts, jitter):
    """Sentence n is shown from 6n to 6n + 6 seconds, in one to three cues."""
    for number, (words, pieces) in enumerate(zip(sentences, cuts, strict=False)):
        for start, end in itertools.pairwise(range(0, 7, 6 // pieces)):
            times = (1000 * (6 * number + second) + jitter for second in (start, end))
            yield *times, "\\N".join(words[start:end])


@given(st.lists(st.tuples(st.integers(1, 3), st.integers(1, 3)), min_size=1), st.integers(0, 300))
def test_cues_that_are_cut_differently_are_paired_by_time(tmp_path_factory, cuts, jitter):
    folder = tmp_path_factory.mktemp("cues")
    words = [[f"w{number}x{place}" for place in range(6)] for number in range(len(cuts))]
    source, target = zip(*cuts, strict=True)
    files = {
        "source": write_subtitles(folder / "a.srt", cut(words, source, 0)),
        "target": write_subtitles(folder / "b.vtt", cut(words, target, jitter)),
    }
    pairs = pairs_in(files)
    assert all(one == other for one, other in pairs)
    assert " ".join(one for one, _ in pairs).split() == [x for own in words for x in own]
    assert len(pairs) == sum(a if a == b else 1 for a, b in cuts)


def test_a_cue_in_one_file_alone_is_skipped_within_the_document(tmp_path):
    files = {
        "source": write_subtitles(
            tmp_path / "a.srt", [(0, 9, "a"), (10, 19, "(door)"), (20, 29, "b")]
        ),
        "target": write_subtitles(
            tmp_path / "b.srt", [(0, 9, "A"), (20, 24, "B"), (25, 29, "C"), (900, 999, "by me")]
        ),
    }
    found = [
        (x.target.text, x.target.id, x.sentence.starts_document) for x in text_of(files).placed()
    ]
    assert found == [("A", "1", True), ("B C", "2-3", False)]


def test_one_delay_changes_nothing_and_other_times_are_refused(tmp_path):
    cues = [(0, 900, "a"), (1000, 1500, "b"), (2000, 4000, "c")]
    late = [(start + 60_000, end + 60_000, text) for start, end, text in cues]
    files = {"source": write_subtitles(tmp_path / "a.srt", cues), "target": tmp_path / "b.srt"}
    write_subtitles(files["target"], late)
    assert pairs_in(files) == [(x, x) for x in "abc"]
    write_subtitles(files["target"], late[1:])
    with pytest.raises(InputError, match="the cues' times do not match"):
        pairs_in(files)


def test_a_broken_time_is_refused(tmp_path):
    files = saved(tmp_path, {"source.srt": SRT.replace("00:00:04,000", "four"), "target.vtt": VTT})
    with pytest.raises(InputError, match=r"source.srt, line 7: expected times"):
        pairs_in(files)
