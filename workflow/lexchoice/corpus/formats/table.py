"""The table of formats, and finding a file's: by its content, or else by its name."""

import re
from pathlib import Path

from lexchoice.corpus.archives import is_archive, members_of
from lexchoice.corpus.formats import (
    csv_files,
    plain,
    po,
    subtitles,
    testsets,
    tmx,
    tsv,
    unknown,
    xliff,
    xlsx,
)
from lexchoice.corpus.formats.base import Format
from lexchoice.corpus.formats.whole import legible, start_of
from lexchoice.corpus.formats.xml_files import NO_ENTITIES, root_name
from lexchoice.errors import InputError

FORMATS = [
    plain.FORMAT,
    testsets.FORMAT,
    tmx.FORMAT,
    xliff.FORMAT,
    po.FORMAT,
    subtitles.FORMAT,
    xlsx.FORMAT,
    csv_files.FORMAT,
    tsv.FORMAT,
]
_COMPRESSION = re.compile(r"\.(gz|xz|bz2|zst)$")


def _suffix(path: Path) -> str:
    return Path(_COMPRESSION.sub("", path.name.lower())).suffix


def format_by_start(start: bytes, path: Path) -> Format:
    """An unknown format is refused."""
    text, suffix = legible(start), _suffix(path)
    if "<!ENTITY" in text and root_name(text):
        raise InputError(path, text.count("\n", 0, text.index("<!ENTITY")) + 1, NO_ENTITIES)
    for known in FORMATS:
        if known.recognises(text):
            return known
    if suffix == ".xml" and "<seg" in text:
        return testsets.FORMAT
    named = next((known for known in FORMATS if suffix in known.suffixes), None)
    kind = unknown.seems_to_be(start, text, path, suffix)
    # The reader of a named format can say on which line it goes wrong.
    if (
        not kind
        or (named and kind.startswith("XML"))
        or (named is xlsx.FORMAT and "PK" in text[:2])
    ):
        return named or plain.FORMAT
    if suffix in (".zip", ".tar", ".tgz", "") and path.is_file() and is_archive(path):
        members = members_of(path)
        listing = "".join(f"\n  {path / name}" for name in members[:20])
        raise InputError(path, None, f"this is an archive; give one of its members:{listing}")
    names = ", ".join(known.name for known in FORMATS)
    raise InputError(path, None, f"this seems to be {kind}. The formats that are read: {names}")


def format_of(path: Path) -> Format:
    return format_by_start(start_of(path), path)


def bilingual_format_of(path: Path) -> Format:
    """Of a file that is to hold both sides. A table may have any name."""
    start = start_of(path)
    if (found := format_by_start(start, path)) is not plain.FORMAT:
        return found
    if "\t" in (text := legible(start)):
        return tsv.FORMAT
    return csv_files.FORMAT if csv_files.is_table(text) else found


def is_bilingual(path: Path) -> bool:
    """Whether it holds plain text in two languages. A task file does not, whatever its name."""
    start = start_of(path)
    return (
        not unknown.is_task_file(legible(start))
        and format_by_start(start, path) is not plain.FORMAT
    )
