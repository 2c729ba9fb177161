"""The XML and SGML of IWSLT's and WMT's test sets. Much of it is not well-formed."""

import html
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from lexchoice.corpus.lines import read_lines
from lexchoice.errors import InputError

_NAME = re.compile(r"\.(xml|sgml?)(\.(gz|xz|bz2|zst))?$", re.IGNORECASE)
_TAG = re.compile(
    r"<!--.*?-->|<seg\b(?P<seg>[^>]*?)(?:/>|>(?P<text>.*?)(?P<end></seg\s*>|(?=<seg\b)|\Z))"
    r"|<(?P<name>doc|src|ref|hyp)\b(?P<attributes>[^>]*)>",
    re.IGNORECASE | re.DOTALL,
)
_ATTRIBUTE = re.compile(r"""(\w+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']+))""")


class Seg(NamedTuple):
    line: int
    document: str
    number: str
    text: str


def is_markup(path: Path) -> bool:
    return bool(_NAME.search(path.name))


def read_segs(path: Path, language: str) -> list[Seg]:
    """Of several references the first counts. A file of both languages gives the one asked for."""
    segs: dict[tuple[str, str], Seg] = {}
    for seg in _segs(path, language):
        segs.setdefault((seg.document, seg.number), seg)
    if not segs:
        raise InputError(path, None, f"no <seg> element in the language '{language}'")
    return list(segs.values())


def _attributes(text: str) -> dict[str, str]:
    return {name.lower(): "".join(value) for name, *value in _ATTRIBUTE.findall(text)}


def _segs(path: Path, language: str) -> Iterator[Seg]:
    text = "\n".join(line for _, line in read_lines(path))
    document, wanted, documents, seen = "", True, 0, set[str]()
    line, counted = 1, 0
    for tag in _TAG.finditer(text):
        line, counted = line + text.count("\n", counted, tag.start()), tag.start()
        if name := (tag["name"] or "").lower():
            own, seen = _attributes(tag["attributes"]), set()
            if name == "doc":
                documents += 1
                document, wanted = own.get("docid") or own.get("id") or str(documents), True
            else:
                wanted = name != "hyp" and own.get("lang", language) == language
        elif tag["seg"] is not None and wanted:
            if tag["end"] == "":
                raise InputError(path, line, "this <seg> is not closed")
            if (number := _attributes(tag["seg"]).get("id", str(len(seen) + 1))) in seen:
                raise InputError(path, line, f"document {document} has segment {number} twice")
            seen.add(number)
            yield Seg(line, document, number, html.unescape(tag["text"] or ""))
