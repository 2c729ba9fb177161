"""Streaming the elements of an XML file, with no entities and nothing from outside it."""

import re
from collections.abc import Callable, Collection, Iterator
from pathlib import Path

from lxml import etree

from lexchoice.corpus.formats.inline import GAP, without_tags
from lexchoice.corpus.lines import open_bytes
from lexchoice.errors import InputError

Element = etree._Element
_ROOT = re.compile(
    r"(?:\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>\[]*(?:\[.*?\]\s*)?>)*+<(?:\w+:)?([A-Za-z][\w.-]*)",
    re.IGNORECASE | re.DOTALL,
)
NO_ENTITIES = "entities of the file's own are not expanded; write their text in their place"


def root_name(start: str) -> str:
    found = _ROOT.match(start)
    return found[1].lower() if found else ""


def with_root(*names: str) -> Callable[[str], bool]:
    return lambda start: root_name(start) in names


def name_of(element: Element) -> str:
    """Without its namespace."""
    return str(element.tag).rpartition("}")[2]


def line_of(element: Element) -> int:
    return int(element.sourceline or 0)


def elements(path: Path, *names: str) -> Iterator[Element]:
    """Each is whole when it is given, and is then forgotten."""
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
            for _, element in found:
                yield element
                element.clear()
                parent = element.getparent()
                while parent is not None and element.getprevious() is not None:
                    del parent[0]
        except etree.XMLSyntaxError as error:
            cause = re.sub(r", line \d+, column \d+.*", "", str(error.msg), flags=re.DOTALL)
            raise InputError(path, error.lineno, f"not valid XML: {cause.strip()}") from None


def text_of(
    element: Element, path: Path, wrapping: Collection[str], paired: Collection[str]
) -> str:
    """`wrapping` elements hold text. The others hold code, and `paired` ones separate no words."""

    def pieces(parent: Element) -> Iterator[str]:
        yield parent.text or ""
        for child in parent:
            if not isinstance(child.tag, str):
                raise InputError(path, line_of(parent), f"{child.text}: {NO_ENTITIES}")
            name = name_of(child)
            if name == "cp":  # XLIFF 2's way to write a control character.
                yield " "
            elif name not in wrapping:
                yield "" if name in paired else GAP
            elif child.get("mtype") != "x-sdl-deleted":
                yield from pieces(child)
            yield child.tail or ""

    return without_tags("".join(pieces(element)) if len(element) else element.text or "")
