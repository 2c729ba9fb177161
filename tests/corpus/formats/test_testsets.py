"""WMT's and IWSLT's XML and SGML."""

import random

import pytest
from lxml import etree
from sacrebleu.dataset.wmt_xml import WMTXMLDataset

from lexchoice.errors import InputError
from tests.formats import pairs_in, saved, text_of

WMT = """<?xml version='1.0' encoding='utf-8'?>
<dataset id="x"><collection id="general">
<doc id="one" origlang="en">
 <src lang="en"><p><seg id="2">b</seg></p><p><seg id="1" type="title">a</seg><seg id="3">c</seg></p></src>
 <ref lang="fr" translator="A"><p><seg id="1"><![CDATA[A <seg> &amp;]]></seg><seg id="2">B</seg><seg id="3"/></p></ref>
 <hyp lang="fr" system="mine"><p><seg id="1">m1</seg><seg id="2">m2</seg><seg id="3">m3</seg></p></hyp>
 <hyp lang="fr" system="a/b>c"><p><seg id="1">y1</seg><seg id="2">y2</seg><seg id="3">y3</seg></p></hyp>
 <supplemental type="clean_source"><p><seg id="1">no</seg></p></supplemental>
</doc>
<!-- <doc id="no"><src lang="en"><seg id="1">no</seg></src></doc> -->
<doc id="two" origlang="en"><src lang="en"><p><seg id="1">d</seg></p></src></doc>
</collection><collection id="suites">
<doc id="one" origlang="en" testsuite="s"><src lang="en"><p><seg id="1">e</seg></p></src>
 <ref lang="fr" translator="A"><p><seg id="1">E</seg></p></ref>
 <hyp lang="fr" system="mine"><p><seg id="1">m4</seg></p></hyp></doc>
</collection></dataset>"""
MTEVAL = """<mteval>
<srcset srclang="english"><doc docid="d"><title>No</title><seg id="1"> a </seg></doc></srcset>
<tstset srclang="english" trglang="french" sysid="mine"><doc docid="d"><seg id="1">m</seg></doc></tstset>
<refset srclang="english" trglang="french" refid="r"><doc docid="d"><seg id="1">A</seg></doc></refset>
</mteval>"""


def test_training_reads_what_sacrebleu_reads(tmp_path, caplog):
    files = saved(tmp_path, {"bilingual.xml": WMT})
    theirs = WMTXMLDataset._unwrap_wmt21_or_later(str(files["bilingual"]))
    expected = list(zip(theirs["src"], theirs["ref:A"], strict=True))
    assert pairs_in(files) == expected == [("a", "A <seg> &amp;"), ("b", "B")]
    assert pairs_in(saved(tmp_path, {"source.xml": WMT, "target.xml": WMT})) == expected
    text_of(files).check()
    assert "skipped 3 segment(s)" in caplog.text


def test_review_reads_each_system_with_the_test_suites(tmp_path):
    texts = text_of(saved(tmp_path, {"bilingual.xml": WMT}), drafts=True).by_system()
    found = {x.request.system: [s.target[0] for s in x.sentences()] for x in texts}
    assert found == {"mine": ["m1", "m2", "m3", "m4"], "a/b>c": ["y1", "y2", "y3"]}


def test_without_a_reference_one_system_is_read_and_several_need_a_name(tmp_path):
    files = saved(tmp_path, {"bilingual.xml": WMT.replace('<ref lang="fr"', '<ref lang="de"')})
    with pytest.raises(InputError, match="several systems: mine, a/b>c; name one"):
        pairs_in(files)
    assert pairs_in(files, system="mine") == [("a", "m1"), ("b", "m2"), ("c", "m3")]
    with pytest.raises(InputError, match="did you mean 'mine'"):
        pairs_in(files, system="mien")
    files = saved(tmp_path, {"bilingual.xml": MTEVAL.replace('seg id="1">A</seg', "p")})
    assert pairs_in(files) == [("a", "m")]


def test_both_sides_may_be_in_one_mteval_file(tmp_path):
    files = saved(tmp_path, {"bilingual.xml": MTEVAL})
    assert pairs_in(files) == [("a", "A")]
    assert pairs_in(files, languages=["fr", "en"]) == [("A", "a")]
    assert [x.request.system for x in text_of(files).by_system()] == ["mine"]


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("a.org/?x=1&section=2&region=3 cut&copy", None),
        ("R&D; a < b > c <3", None),
        ("&amp;lt; &#233;&#xE9;&eacute; &quot;", '&lt; ééé "'),
        ("a<!-- </seg> --> <i>b</i>", "a b"),
    ],
)
def test_text_is_as_written_but_for_whole_references(tmp_path, written, read):
    sgml = f'<srcset><doc docid="a"><seg id="1">{written}</seg></doc></srcset>'
    files = saved(tmp_path, {"source.sgm": sgml, "target": "x"})
    assert pairs_in(files) == [(read or written, "x")]


def test_iwslt_equals_what_an_xml_parser_finds(shared_data):
    paths = [shared_data / f"downloads/IWSLT16.TED.tst2013.fr-en.{x}.xml" for x in ("en", "fr")]
    sides = (
        [" ".join(filter(None, x.text.split(" "))) for x in etree.parse(path).iter("seg")]
        for path in paths
    )
    assert pairs_in({"source": paths[0], "target": paths[1]}) == list(zip(*sides, strict=True))


def test_a_dropped_segment_is_skipped_unless_the_rest_were_renumbered(tmp_path):
    lengths = random.Random(1).choices(range(2, 40), k=20)

    def sgml(ids, kept):
        segs = (f"<seg id={n}>{'word ' * lengths[k]}</seg>" for n, k in zip(ids, kept, strict=True))
        return f"<doc docid=d>{''.join(segs)}</doc>"

    kept = [n for n in range(20) if n != 4]
    source = {"source.sgm": sgml(range(20), range(20))}
    assert len(pairs_in(saved(tmp_path, source | {"target.sgm": sgml(kept, kept)}))) == 19
    with pytest.raises(InputError, match="a segment is missing"):
        pairs_in(saved(tmp_path, source | {"target.sgm": sgml(range(19), kept)}))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (WMT[: WMT.index("<!--")], "seems truncated"),
        (MTEVAL[: MTEVAL.index("<tstset")] + "</mteval>", "has only one side"),
        (WMT.replace('id="2">B', 'id="1">B'), "line 5: document general/one has segment 1 twice"),
    ],
)
def test_a_broken_test_set_is_refused(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        pairs_in(saved(tmp_path, {"bilingual.xml": text}))
