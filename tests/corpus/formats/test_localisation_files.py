"""TMX, XLIFF and PO."""

import pytest

from lexchoice.errors import InputError
from tests.formats import pairs_in, saved, text_of

TMX = """<!DOCTYPE tmx SYSTEM "tmx14.dtd"><tmx version="1.4"><header srclang="*all*"/><body>
<tu tuid="7"><prop type="x-document">a</prop><note>no</note>
 <tuv xml:lang="fr-CA"><seg>char</seg></tuv><tuv xml:lang="fr-FR"><seg>voiture</seg></tuv>
 <tuv lang="EN"><prop type="x">no</prop><seg>c<bpt i="1">&lt;b></bpt>a<ept i="1">&lt;/b></ept>r</seg></tuv>
</tu>
<tu><tuv xml:lang="en"><seg>alone</seg></tuv><tuv xml:lang="de"><seg>allein</seg></tuv></tu>
<tu><prop type="x-document">b</prop>
 <tuv xml:lang="en"><seg>one<ph>&lt;br/><sub>no</sub></ph><hi>two</hi><!-- no --></seg></tuv>
 <tuv xml:lang="fr"><seg><![CDATA[<i>un</i> &]]> deux</seg></tuv></tu>
</body></tmx>"""
XLIFF_1 = """<xliff version="1.2"><file source-language="en" target-language="fr"><body><group>
<trans-unit id="a"><source>It <g id="1">is</g><x id="2"/>red.</source>
 <target><g id="1">Il</g> est <ph id="3">%s</ph>rouge.</target>
 <alt-trans><source>no</source><target>non</target></alt-trans></trans-unit></group>
<trans-unit id="b"><source>Hi</source><alt-trans><target>non</target></alt-trans></trans-unit>
<trans-unit id="c"><source>Copy</source><target state="new">Copy</target></trans-unit>
<group translate="no"><trans-unit id="d"><source>X</source><target>X</target></trans-unit></group>
<trans-unit id="e"><source>One. Two.</source>
 <seg-source><mrk mtype="seg" mid="1">One.</mrk> <mrk mtype="seg" mid="2">Two.</mrk></seg-source>
 <target><mrk mtype="seg" mid="2">Deux.</mrk> <mrk mtype="seg" mid="1">Un.</mrk></target></trans-unit>
</body></file>
<file source-language="en" target-language="de"><body>
<trans-unit id="a"><source>no</source><target>nein</target></trans-unit></body></file>
<file source-language="en"><body>
<trans-unit id="a"><source>Yes</source><target>Oui</target></trans-unit></body></file></xliff>"""
XLIFF_2 = """<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" srcLang="en" trgLang="fr"
 xmlns:m="urn:oasis:names:tc:xliff:matches:2.0"><file id="f"><unit id="a">
<m:matches><m:match><source>no</source><target>non</target></m:match></m:matches>
<originalData><data id="d">&lt;b></data></originalData>
<segment id="s"><source><pc id="1">It</pc><ph id="2"/>is<sc id="3"/>.</source>
<target><mrk id="m">Il</mrk> est<ec startRef="3"/>.</target></segment>
<ignorable><source>-</source></ignorable>
<segment><source>So</source><target>Donc</target></segment></unit></file></xliff>"""
PO = r"""# A comment
msgid ""
msgstr "Content-Type: text/plain; charset=CHARSET\nLanguage: fr_FR\n"

#: a.c:1
msgctxt "menu"
msgid "Say \"<b>hi</b>\"\n"
"twice"
msgstr  "Dis « salut »"

#, fuzzy, c-format
msgid "Draft"
msgstr "Ébauche"

msgid "Untranslated"
msgstr ""

msgid "one file"
msgid_plural "many files"
msgstr[0] "un fichier"
msgstr[1] "des fichiers"
msgstr[2] "trop"

msgid "one file"
msgstr "une lime"

#, fuzzy
#~| msgid "Older"
#~ msgid "Old"
#~ msgstr "Vieux"

msgid "Last"
msgstr "Dernier"
"""


def places(files, **request):
    rows = text_of(files, **request).placed()
    return [(x.target.id, x.target.line, x.sentence.starts_document) for x in rows]


def test_tmx_has_variants_inline_codes_and_documents(tmp_path, caplog):
    files = saved(tmp_path, {"bilingual.tmx": TMX})
    assert pairs_in(files, languages=["en", "fr-FR"]) == [
        ("car", "voiture"),
        ("one two", "un & deux"),
    ]
    assert pairs_in(files, languages=["fr", "en"])[0] == ("char", "car")
    assert places(files) == [("7", 3, True), ("", 9, True)]
    text_of(files).check()
    assert "bilingual.tmx: skipped 1 segment(s)" in caplog.text


def test_a_line_past_65535_is_still_right(tmp_path):
    files = saved(tmp_path, {"bilingual.tmx": TMX.replace("<body>", "<body>" + "\n" * 70_000)})
    assert places(files)[0] == ("7", 70_003, True)


def test_xliff_1_has_segments_suggestions_and_several_files(tmp_path):
    files = saved(tmp_path, {"bilingual.sdlxliff": XLIFF_1})
    assert pairs_in(files) == [
        ("It is red.", "Il est rouge."),
        ("One.", "Un."),
        ("Two.", "Deux."),
        ("Yes", "Oui"),
    ]
    assert places(files) == [
        ("a", 3, True),
        ("e/1", 10, False),
        ("e/2", 10, False),
        ("a", 15, True),
    ]


def test_xliff_2_has_its_own_inline_codes(tmp_path):
    files = saved(tmp_path, {"bilingual.xlf": XLIFF_2})
    assert pairs_in(files) == [("It is.", "Il est."), ("So", "Donc")]
    assert places(files) == [("a/s", 6, True), ("a/2", 8, False)]


def test_po_has_plurals_and_its_drafts_are_only_for_review(tmp_path):
    files = saved(tmp_path, {"bilingual.po": PO})
    assert pairs_in(files) == [
        ('Say "hi" twice', "Dis « salut »"),
        ("one file", "un fichier"),
        ("many files", "des fichiers"),
        ("one file", "une lime"),
        ("Last", "Dernier"),
    ]
    found = [place[:2] for place in places(files, drafts=True)]
    assert found == [("menu", 9), ("", 13), ("", 20), ("", 21), ("", 25), ("", 33)]


def test_po_is_read_in_its_charset(tmp_path):
    files = saved(tmp_path, {"bilingual.po": PO.replace("CHARSET", "ISO-8859-1").encode("latin-1")})
    assert pairs_in(files)[0][1] == "Dis « salut »"


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("tmx", TMX.replace("char", "a & b"), "line 3: not valid XML"),
        ("tmx", TMX.replace("char", "&nbsp;"), "line 3: &nbsp;: entities"),
        ("tmx", TMX[:-30], "not valid XML"),
        ("xlf", XLIFF_2.replace("target>", "x>"), "no segment has a translation"),
        ("po", PO.replace('"Dernier"', '"Dernier'), "line 33: expected a PO statement"),
        ("po", PO.replace('msgstr "Dernier"', ""), "line 32: not valid PO: missing msgstr"),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, name, text, message):
    with pytest.raises(InputError, match=message):
        pairs_in(saved(tmp_path, {f"bilingual.{name}": text}))
