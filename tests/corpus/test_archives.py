import io
import tarfile
import zipfile

import pytest

from lexchoice.corpus import archives
from lexchoice.corpus.archives import extract, members_of
from lexchoice.corpus.formats.whole import whole_bytes
from lexchoice.corpus.given import as_files
from lexchoice.errors import InputError
from tests.formats import pairs_in, saved, write, write_archive

MEMBERS = {
    "./a/text.en": b"one",
    "b/text.en": b"two",
    "b/text.fr": b"deux",
    "b/._text.fr": b"",
    "../out": b"",
}
KINDS = ["zip", "tar", "tar.gz", "tar.xz"]


@pytest.mark.parametrize("kind", KINDS)
def test_a_member_is_a_path_and_its_folders_may_be_left_out(tmp_path, kind):
    archive = write_archive(tmp_path / f"corpus.{kind}", MEMBERS)
    assert members_of(archive) == ["a/text.en", "b/text.en", "b/text.fr"]
    with as_files(one=archive / "a/text.en", two=str(archive / "text.fr")) as files:
        assert [path.read_bytes() for path in files.values()] == [b"one", b"deux"]
    with pytest.raises(
        InputError, match=r"several members are named text.en; it has a/text.en, b/"
    ):
        extract(archive, {"text.en": tmp_path / "x"})
    with pytest.raises(InputError, match=r"there is no member text.de; it has .*b/text.fr"):
        extract(archive, {"text.de": tmp_path / "x"})


def test_a_fault_names_the_member(tmp_path):
    member = write_archive(tmp_path / "a.zip", {"x.tsv": b"a\tb\nc"}) / "x.tsv"
    with pytest.raises(InputError, match=f"^{member}, line 2"), as_files(tsv=member) as files:
        pairs_in(files)


def test_a_link_is_no_member(tmp_path):
    with tarfile.open(tmp_path / "a.tar", "w") as tar:
        link = tarfile.TarInfo("text")
        link.type, link.linkname = tarfile.SYMTYPE, str(tmp_path / "private")
        tar.addfile(link, io.BytesIO())
    assert members_of(tmp_path / "a.tar") == []


@pytest.mark.parametrize("kind", KINDS)
def test_a_truncated_archive_is_refused(tmp_path, kind):
    archive = write_archive(tmp_path / f"a.{kind}", {"text": bytes(range(256)) * 90})
    archive.write_bytes(archive.read_bytes()[: archive.stat().st_size // 2])
    with pytest.raises(InputError, match="truncated or damaged"):
        extract(archive, {"text": tmp_path / "text"})
    assert not (tmp_path / "text").exists()


@pytest.mark.parametrize("kind", ["zip", "tar.gz", "gz", "xlsx"])
def test_what_grows_too_much_is_refused(tmp_path, monkeypatch, kind):
    monkeypatch.setattr(archives, "_ALWAYS_ALLOWED", 1000)
    zeros = bytes(5_000_000)

    def unpack():
        if kind == "gz":
            return whole_bytes(saved(tmp_path, {"a.gz": zeros})["a"])
        if kind != "xlsx":
            return members_of(write_archive(tmp_path / f"a.{kind}", {"text": zeros}))
        files = write(tmp_path, kind, [("a", "b")])
        with zipfile.ZipFile(files["bilingual"], "a", zipfile.ZIP_DEFLATED) as workbook:
            workbook.writestr("xl/large.xml", zeros)
        return pairs_in(files)

    with pytest.raises(InputError, match="it unpacks to more than"):
        unpack()
