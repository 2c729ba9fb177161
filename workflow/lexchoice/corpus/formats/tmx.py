"""Translation memories in TMX 1.1 to 1.4."""

import re
from collections.abc import Iterator
from pathlib import Path

from lexchoice.corpus.formats.base import (
    SOURCE,
    TARGET,
    Format,
    Request,
    Segment,
    Unit,
    other_languages,
)
from lexchoice.corpus.formats.xml_files import (
    Inline,
    children_of,
    elements,
    line_of,
    name_of,
    text_of,
    with_root,
)
from lexchoice.languages import closeness

_INLINE = Inline(wrapping=["hi"], paired=["bpt", "ept", "it"])
_XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
# TMX has no documents, so tools name them in a property, such as `x-document` or `Txt::Doc. No.`.
_DOCUMENT = re.compile(r"\bdoc(ument)?(\b|_?(id|name))|\bfile(\b|_?name)", re.IGNORECASE)


def _units(path: Path, request: Request) -> Iterator[Unit]:
    # Most units have the same languages, so the choice among them is made once.
    choices: dict[tuple[str, ...], list[int | None]] = {}
    for unit in elements(path, "tu"):
        document, languages, variants = "", [], []
        for child in unit:
            if (name := name_of(child)) == "tuv" and len(child):
                languages.append(child.get(_XML_LANG) or child.get("lang", ""))
                variants.append(child)
            elif name == "prop" and not document and _DOCUMENT.search(child.get("type", "")):
                document = child.text or ""
        if (key := tuple(languages)) not in choices:
            choices[key] = _closest(languages, request)
        sides: list[Segment | None] = [None, None]
        for side, number in enumerate(choices[key]):
            if number is not None and (seg := children_of(variants[number]).get("seg")) is not None:
                text, name = text_of(seg, path, _INLINE), unit.get("tuid", "")
                if text and not text.isspace():
                    sides[side] = Segment(text, line_of(seg), document, languages[number], name)
        yield Unit(*sides)
    for side in [SOURCE, TARGET] if request.side is None else [request.side]:
        if choices and all(chosen[side] is None for chosen in choices.values()):
            raise other_languages(path, set().union(*choices), request)


def _closest(languages: list[str], request: Request) -> list[int | None]:
    """For each side, its place among a unit's languages."""
    chosen: list[int | None] = []
    for wanted in request.languages:
        degrees = [0 if n in chosen else closeness(x, wanted) for n, x in enumerate(languages)]
        chosen.append(degrees.index(max(degrees)) if any(degrees) else None)
    return chosen


FORMAT = Format("TMX", (".tmx",), with_root("tmx"), units=_units)
