"""What holds for all formats, and files that are in none."""

import gzip
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexchoice.corpus.formats.base import SOURCE, Request
from lexchoice.corpus.parallel import read_side
from lexchoice.errors import InputError
from tests.formats import PAIRS, SUFFIXES, pairs_in, saved, text_of, tmx, write
from tests.text import line

WORDS = [
    "it",
    "été",
    '"',
    '""',
    "a,b",
    ";",
    "|",
    "'",
    "&",
    "<",
    ">",
    "NA",
    "null",
    "猫",
    "#",
    "=1",
    "7",
]
sentences = st.lists(st.sampled_from(WORDS), max_size=6).map(lambda x: " ".join(["So", *x, "on"]))


@pytest.mark.parametrize("suffix", SUFFIXES)
@settings(max_examples=20)
@given(pairs=st.lists(st.tuples(sentences, sentences), min_size=1, max_size=5))
def test_text_comes_back_as_it_was_written(tmp_path_factory, suffix, pairs):
    assert pairs_in(write(tmp_path_factory.mktemp("format"), suffix, pairs)) == pairs


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_file_is_one_document_and_a_segment_knows_its_line(tmp_path, suffix):
    files = write(tmp_path, suffix, PAIRS)
    rows = list(text_of(files).placed())
    assert [row.sentence.starts_document for row in rows] == [True, False, False]
    if suffix == "xlsx":
        assert [row.target.line for row in rows] == [2, 3, 4]
        return
    lines = files.get("target", files.get("bilingual")).read_text("utf-8").split("\n")
    for row, word in zip(rows, ["Nous", "Est-il", "Le sel"], strict=True):
        assert ('msgstr ""' if suffix == "po" else word) in lines[row.target.line - 1]


@pytest.mark.parametrize("suffix", [x for x in SUFFIXES if x != "xlsx"])
@pytest.mark.parametrize("saving", ["utf-8-sig", "utf-16", "big-endian", "crlf", "gzip", "unnamed"])
def test_how_a_file_is_saved_changes_nothing(tmp_path, suffix, saving):
    files = write(tmp_path, suffix, PAIRS)
    for key, path in files.items():
        text = path.read_bytes().decode().replace("\r\n", "\n")
        if saving == "gzip":
            files[key] = tmp_path / f"{path.name}.gz"
            files[key].write_bytes(gzip.compress(text.encode()))
        elif saving == "unnamed":
            files[key] = path.rename(tmp_path / key)
        elif saving == "crlf":
            path.write_bytes(text.replace("\n", "\r\n").encode())
        elif saving == "big-endian":
            path.write_bytes(f"\ufeff{text}".encode("utf-16-be"))
        else:
            path.write_bytes(text.encode(saving))
    assert pairs_in(files) == PAIRS


@pytest.mark.parametrize("suffix", ["tmx", "xliff", "xlf", "xml"])
def test_xml_is_read_in_the_encoding_that_it_declares(tmp_path, suffix):
    files = write(tmp_path, suffix, PAIRS)
    body = files["bilingual"].read_text("utf-8").removeprefix('<?xml version="1.0"?>')
    files["bilingual"].write_text(f'<?xml version="1.0" encoding="ISO-8859-1"?>{body}', "latin-1")
    assert pairs_in(files) == PAIRS


@pytest.mark.parametrize("suffix", ["tmx", "xliff", "xlf", "xml", "po", "csv", "xlsx"])
@pytest.mark.parametrize("codes", [("EN-us", "fr-CA"), ("eng", "fra"), ("en_GB", "fr_FR")])
def test_a_language_code_has_many_spellings(tmp_path, suffix, codes):
    assert pairs_in(write(tmp_path, suffix, PAIRS, codes)) == PAIRS
    assert pairs_in(write(tmp_path, suffix, PAIRS), languages=codes) == PAIRS


@pytest.mark.parametrize("suffix", ["tmx", "xliff", "xlf", "xml", "po", "csv", "xlsx"])
def test_a_file_that_declares_other_languages_is_refused(tmp_path, suffix):
    with pytest.raises(InputError, match=r"en to fr is needed, but .*de|\(en, de\) .* French"):
        pairs_in(write(tmp_path, suffix, PAIRS, ("en", "de")))


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_the_source_can_be_read_alone_and_paired_with_plain_output(tmp_path, suffix):
    source = next(iter(write(tmp_path, suffix, PAIRS).values()))
    segments = read_side(source, Request(["en", "zh"], SOURCE))
    assert [segment.text for segment in segments] == [text for text, _ in PAIRS]
    files = saved(tmp_path, {"target.out": "A\nB\nC\n"}) | {"source": source}
    assert pairs_in(files) == [(text, x) for (text, _), x in zip(PAIRS, "ABC", strict=True)]


def test_a_translation_with_another_source_of_its_own_is_refused(tmp_path):
    files = saved(tmp_path, {"source.tmx": tmx(PAIRS), "target.tmx": tmx(PAIRS[::-1])})
    with pytest.raises(InputError, match=r"target.tmx, line 4: its source differs"):
        pairs_in(files)


@pytest.mark.parametrize(
    ("name", "content", "kind"),
    [
        ("a", "<!DOCTYPE html>\n<html><body>Hello.</body></html>", "HTML"),
        ("a", "<p>Hello.</p>\n<p>Goodbye.</p>\n", "HTML"),
        ("a", '<resources>\n<string name="a">Hi</string>\n</resources>', "root <resources>"),
        ("a.xml", '<?xml version="1.0"?>\n<TS>Hello.</TS>', "XML with the root <ts>"),
        ("a", '{"en": "Hello.", "fr": "Bonjour."}\n', "JSON"),
        ("a", '[\n  {\n    "en": "Hello."\n  }\n]', "JSON"),
        ("a", "%PDF-1.7\n", "a PDF document"),
        ("a", r"{\rtf1\ansi Hello.}", "an RTF document"),
        ("a", "[Script Info]\nTitle: x\n", "SubStation Alpha"),
        ("a", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(40), "binary file .Portable Network"),
        ("a", "Hello.\n".encode("utf-16-le"), "UTF-16 without a byte order mark"),
        ("a", "version https://git-lfs.github.com/spec/v1\n", "Git LFS"),
        ("a", line("il", "it", "REPLACE_0", "0-0"), "a task file"),
    ],
)
def test_an_unknown_format_is_named(tmp_path, name, content, kind):
    files = saved(tmp_path, {f"source.{name}": content, "target": "A\n"})
    for given_files in (files, {"bilingual": files["source"]}):
        with pytest.raises(InputError, match=f"this seems to be .*{kind}"):
            pairs_in(given_files)


@pytest.mark.parametrize(
    ("name", "message"), [("a.docx", "seems to be a binary file"), ("a.zip", "a.zip/word/text.xml")]
)
def test_a_zip_file_is_named_or_listed(tmp_path, name, message):
    with zipfile.ZipFile(tmp_path / name, "w") as archive:
        archive.writestr("word/text.xml", "Hello.")
    with pytest.raises(InputError, match=message):
        pairs_in({"bilingual": tmp_path / name})


@pytest.mark.parametrize(
    "text",
    [
        "<unk> is here",
        "<b>Save</b>",
        "{name} left",
        "[Music]",
        "<s> a </s>",
        "1",
        "<3 you",
        "PK is a firm",
        "a stray \0",
    ],
)
def test_a_sentence_that_begins_like_markup_is_text(tmp_path, text):
    assert pairs_in(saved(tmp_path, {"source": text, "target": text})) == [(text, text)]


@pytest.mark.parametrize("suffix", ["tmx", "xliff", "xml"])
@pytest.mark.parametrize("padding", [0, 200_000])
@pytest.mark.parametrize("entity", ['"expanded"', 'SYSTEM "file://SECRET"'])
def test_no_entity_is_expanded(tmp_path, suffix, padding, entity):
    (tmp_path / "secret").write_text("expanded")
    path = write(tmp_path, suffix, [("a MARK", "b")])["bilingual"]
    body = path.read_text().removeprefix('<?xml version="1.0"?>').replace("MARK", "&own;")
    entity = entity.replace("SECRET", str(tmp_path / "secret"))
    path.write_text(f"<!DOCTYPE x [{' ' * padding}<!ENTITY own {entity}>]>{body}")
    with pytest.raises(InputError, match=r"are not expanded|seems to be XML"):
        pairs_in({"bilingual": path})


@pytest.mark.parametrize("suffix", SUFFIXES)
@settings(max_examples=25)
@given(st.data())
def test_a_damaged_file_gives_text_or_a_message(tmp_path_factory, suffix, data):
    files = write(tmp_path_factory.mktemp("damaged"), suffix, PAIRS)
    path = list(files.values())[-1]
    content = path.read_bytes()
    start = data.draw(st.integers(0, len(content)))
    end = start + data.draw(st.sampled_from([0, 1, 5, 40, len(content)]))
    junk = data.draw(st.sampled_from([b"", b"\0", b"\xff", b'"', b"<", b"\n", b"\r", b"\t"]))
    path.write_bytes(content[:start] + junk + content[end:])
    try:
        assert 0 < len(pairs_in(files)) <= len(PAIRS) + 2
    except InputError as error:
        assert str(path.parent) in str(error)  # noqa: PT017
