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
from lexchoice.corpus.formats.xml_files import Element, elements, line_of, text_of, with_root
from lexchoice.languages import closeness

_XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
# TMX has no documents, so tools name them in a property, such as `x-document` or `Txt::Doc. No.`.
_DOCUMENT = re.compile(r"\bdoc(ument)?(\b|_?(id|name))|\bfile(\b|_?name)", re.IGNORECASE)


def _units(path: Path, request: Request) -> Iterator[Unit]:
    seen: set[str] = set()
    for unit in elements(path, "tu"):
        document, variants = "", dict[str, Element]()
        for child in unit:
            if language := child.get(_XML_LANG) or child.get("lang"):
                if str(child.tag).endswith("tuv"):
                    variants.setdefault(language, child)
            elif not document and _DOCUMENT.search(child.get("type", "")):
                document = child.text or ""
        seen.update(variants)
        sides: list[Segment | None] = []
        for wanted in request.languages:
            language = _closest(variants, wanted)
            seg = next(variants.pop(language).iterchildren("{*}seg"), None) if language else None
            text = "" if seg is None else text_of(seg, path, ["hi"], ["bpt", "ept", "it"])
            if seg is None or not text.strip():
                sides.append(None)
            else:
                sides.append(Segment(text, line_of(seg), document, language, unit.get("tuid", "")))
        yield Unit(*sides)
    for side in [SOURCE, TARGET] if request.side is None else [request.side]:
        if seen and not any(closeness(code, request.languages[side]) for code in seen):
            raise other_languages(path, seen, request)


def _closest(variants: dict[str, Element], wanted: str) -> str:
    best, degree = "", 0
    for language in variants:
        if (own := closeness(language, wanted)) > degree:
            best, degree = language, own
    return best


FORMAT = Format("TMX", (".tmx",), with_root("tmx"), units=_units)
