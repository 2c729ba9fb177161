"""Streaming the elements of an XML file, with no entities and nothing from outside it."""

import functools
import re
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from lxml import etree

from lexchoice.corpus.formats.inline import GAP, without_tags
from lexchoice.corpus.lines import open_bytes
from lexchoice.errors import InputError

Element = etree._Element
_ROOT = re.compile(
    r"(?:\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>\[]*(?:\[.*?\]\s*)?>)*+<(?:\w+:)?([A-Za-z][\w.-]*)",
    re.IGNORECASE | re.DOTALL,
)
_KEPT = 64  # Elements.
NO_ENTITIES = "entities of the file's own are not expanded; write their text in their place"


def root_name(start: str) -> str:
    found = _ROOT.match(start)
    return found[1].lower() if found else ""


def with_root(*names: str) -> Callable[[str], bool]:
    return lambda start: root_name(start) in names


@functools.lru_cache(maxsize=256)
def _local_name(tag: str) -> str:
    return tag.rpartition("}")[2]


def name_of(element: Element) -> str:
    """Without its namespace."""
    return _local_name(str(element.tag))


def children_of(element: Element) -> dict[str, Element]:
    """By name. Looking for each one by itself takes several times as long."""
    return {_local_name(str(child.tag)): child for child in element}


def line_of(element: Element) -> int:
    return element.sourceline or 0


def _forget_all_before(element: Element) -> None:
    while (parent := element.getparent()) is not None:
        del parent[: parent.index(element)]
        element = parent


def elements(path: Path, *names: str) -> Iterator[Element]:
    """Each is whole when it is given, and is soon forgotten."""
    with open_bytes(path) as stream:
        found = etree.iterparse(
            stream,
            tag=[f"{{*}}{name}" for name in names],
            resolve_entities=False,
            load_dtd=False,
            no_network=True,
            remove_comments=True,
            remove_pis=True,
        )
        try:
            for number, (_, element) in enumerate(found):
                yield element
                if number % _KEPT == 0:
                    _forget_all_before(element)
        except etree.XMLSyntaxError as error:
            cause = re.sub(r", line \d+, column \d+.*", "", str(error.msg), flags=re.DOTALL)
            raise InputError(path, error.lineno, f"not valid XML: {cause.strip()}") from None


class Inline(NamedTuple):
    """A format's inline elements. Any other holds code, and may separate two words."""

    wrapping: Collection[str]  # These hold text.
    paired: Collection[str]  # These mark the ends of a stretch.


def text_of(element: Element, path: Path, inline: Inline) -> str:
    whole = "".join(_pieces(element, path, inline)) if len(element) else element.text
    return without_tags(whole) if whole else ""


def _pieces(parent: Element, path: Path, inline: Inline) -> Iterator[str]:
    yield parent.text or ""
    for child in parent:
        if not isinstance(child.tag, str):
            raise InputError(path, line_of(parent), f"{child.text}: {NO_ENTITIES}")
        name = name_of(child)
        if name == "cp":  # XLIFF 2's way to write a control character.
            yield " "
        elif name not in inline.wrapping:
            yield "" if name in inline.paired else GAP
        elif child.get("mtype") != "x-sdl-deleted":
            yield from _pieces(child, path, inline)
        yield child.tail or ""
