import random

import pytest

from lexchoice.errors import InputError
from tests.formats import saved, text_of
from tests.text import line

EXPECTED = [(True, "a & b", "A & B"), (False, "c", "C"), (True, "d", "D")]
SGML = """<srcset setid="x" srclang="any">
<DOC sysid="ref" docid="one"><p>
<seg id="1">{} &amp; {}</seg> <seg id=2>{}
</seg></p></DOC>
<doc docid='two'><seg id="1"> {} </seg></doc>
<doc sysid="second" docid="one"><seg id="1">another reference</seg></doc>
"""
WMT_XML = """<?xml version="1.0"?><dataset>
<doc id="one"><src lang="en"><seg id="1">a &amp; b</seg><seg id="2">c</seg></src>
<hyp lang="fr"><seg id="1">no</seg></hyp><ref lang="de"><seg id="1">nein</seg></ref>
<ref lang="fr"><seg id="1">A &amp; B</seg><seg id="2">C</seg></ref></doc>
<doc id="two"><src lang="en"><seg id="1">d</seg></src><ref lang="fr"><seg id="1">D</seg></ref></doc>
</dataset>"""


def read(folder, texts, **options):
    return list(text_of(saved(folder, texts), **options).sentences())


@pytest.mark.parametrize(
    "texts",
    [
        {"source": "a & b\nc\nd\n", "target.gz": "A & B\r\nC\r\nD", "doc_ids": "1\n1\n2\n\n"},
        {"source": "a & b\nc\n\nd\n\n", "target": "\ufeffA\t& B \nC\n \nD\n"},
        {"source": "a & b\nc\n\nd\n", "target": "A & B\nC\n\nD\n", "doc_ids": "1\n1\n\n2\n"},
        {
            "source": "<url>x</url>\na & b\nc\n<talkid>2</talkid>\nd",
            "target": "<url>x</url>\nA & B\nC\n<talkid>2</talkid>\nD",
        },
        {"tsv": "a & b\tA & B\nc\tC\t\n\nd\tD\n"},
        {"source.sgm": SGML.format(*"abcd"), "target.xml.gz": SGML.format(*"ABCD")},
        {"tsv": '"a & b"\t"A & B"\r\n"c"\t"C"\r\n\r\n"d"\t"D"\r\n'},
        {"source.sgm": SGML.format(*"abcd"), "target": "A & B\nC\nD\n"},
        {"source.xml": WMT_XML, "target.xml": WMT_XML},
        {
            "source": '<CHAPTER ID=1>\n<SPEAKER ID=1 NAME="A">\na & b\n<P>\nc\n<CHAPTER ID=2>\nd',
            "target": '<CHAPTER ID=1>\n<SPEAKER ID=1 NAME="A">\nA & B\n<P>\nC\n<CHAPTER ID=2>\nD',
        },
    ],
)
def test_every_form_gives_the_same_documents(tmp_path, texts):
    first, *others = [s for s in read(tmp_path, texts) if s.source]
    found = [(s is first or s.starts_document, s.source, s.target) for s in (first, *others)]
    assert found == [(starts, a.split(), b.split()) for starts, a, b in EXPECTED]


def test_a_last_line_may_be_empty_in_the_translation(tmp_path):
    found = read(tmp_path, {"source": "a\nb\nc\n\n", "target": "A\nB\n\n"})
    assert [(s.source, s.target) for s in found] == [(["a"], ["A"]), (["b"], ["B"]), (["c"], [])]


@pytest.mark.parametrize(
    "tag", ["<P>", "</TEXT>", '<turn who="a b">', "<br/>", "<SPEAKER ID=1 NAME='a>b'>"]
)
def test_a_line_of_markup_is_no_text_and_ends_no_document(tmp_path, tag):
    found = read(tmp_path, {"source": f"a\n{tag}\n<any key>", "target": f"A\n{tag}\nB"})
    assert [(s.starts_document, s.source) for s in found] == [
        (True, ["a"]),
        (False, []),
        (False, ["<any", "key>"]),
    ]


def test_columns_choose_and_swap(tmp_path):
    (found,) = read(tmp_path, {"tsv": "x\ty\tz\n"}, columns=[3, 2])
    assert (found.source, found.target) == (["z"], ["y"])
    with pytest.raises(InputError, match="plain text, which has no columns"):
        read(tmp_path, {"source": "a", "target": "b"}, columns=[1, 2])


def test_a_task_file_reads_back_with_its_words_and_links(tmp_path):
    task = line("ce OTHER", "it so it", "REPLACE_0 REPLACE_2 donc", "0-0 1-2 2-1")
    (found,) = read(tmp_path, {"text_of": task.replace("\tce OTHER", "\tC' NONE")})
    assert (found.target, found.links) == (["C'", "donc"], [(0, 0), (1, 1)])


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        (
            {"source": "a\nb\nc\nd\n", "target": "A\nB\n"},
            "target, line 3: the file has 2 lines, but .*source has 4",
        ),
        (
            {"source": "a\n\nb\n", "target": "A\nB\n\n"},
            "line 3: this last line is blank.*; line 2 is blank only in .*source",
        ),
        (
            {"source": "a\nb", "target": "A\nB", "doc_ids": "1"},
            "doc_ids, line 2: the file has 1 lines, but .* has 2",
        ),
        (
            {"source": "a", "target": "A", "doc_ids": "1\n1\n1"},
            "the file has 3 lines, but .* has 1",
        ),
        (
            {"source": "a", "target": "A", "alignments": "0-1"},
            "alignments, line 1: link 0-1 points past the target",
        ),
        ({"source": "\n", "target": ""}, "source, line 1: the corpus is empty"),
        (
            {"source.xml": "<doc>\n<seg>a<seg>b</seg>", "target": "A"},
            "line 2: this <seg> is not closed",
        ),
        ({"source.xml": "<seg id=1>a</seg>", "target.xml": "<seg id=2>A</seg>"}, "lacks segment 2"),
        ({"text_of": line("", "it", "REPLACE_0")}, "line 1: 0 removed word"),
        ({"text_of": line(target="a|X b|X c|X d|X")}, "line 1: lemma.POS text cannot be read back"),
    ],
)
def test_ambiguous_text_is_refused_with_file_line_and_cause(tmp_path, texts, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, texts)


@pytest.mark.parametrize("seed", range(5))
def test_a_stray_blank_line_is_told_from_a_missing_translation(tmp_path, seed):
    rng = random.Random(seed)
    lengths = [rng.randint(2, 40) for _ in range(40)]
    source = ["word " * length for length in lengths]
    target = ["mot " * round(length * rng.uniform(1.1, 1.5)) for length in lengths]

    def read_lines(*sides):
        return read(tmp_path, dict(zip(["source", "target"], map("\n".join, sides), strict=True)))

    assert len(read_lines(source, [*target[:5], "", *target[6:]])) == 40
    with pytest.raises(InputError, match="target, line 6: a stray blank line"):
        read_lines([*source[:30], "", *source[30:]], [*target[:5], "", *target[5:]])
    assert len(read_lines(source, [*target[:-1], "", ""])) == 40
    with pytest.raises(InputError, match="target, line 40: this last line is blank"):
        read_lines(source, [*target[:5], *target[6:], "", ""])
