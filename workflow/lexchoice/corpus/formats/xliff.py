"""XLIFF 1.2 and 2, with the segments inside their units. Each `<file>` is a document."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from lexchoice.corpus.formats.base import Format, Request, Segment, Unit, fits, other_languages
from lexchoice.corpus.formats.xml_files import (
    Element,
    Inline,
    children_of,
    elements,
    line_of,
    name_of,
    text_of,
    with_root,
)

_INLINE = Inline(
    wrapping=["g", "mrk", "pc"], paired=["bpt", "ept", "it", "bx", "ex", "sc", "ec", "sm", "em"]
)
_UNTRANSLATED = ("new", "needs-translation", "initial")
type Sides = tuple[str, Element | None, Element | None]  # A segment's id, source and target.


class _Group(NamedTuple):
    """What a unit inherits from the elements around it."""

    file: Element
    languages: tuple[str, str]
    translate: str


def _group(parent: Element) -> _Group:
    above = [parent, *parent.iterancestors()]
    root = above[-1]
    file = next((element for element in above if name_of(element) == "file"), root)
    source = file.get("source-language") or root.get("srcLang", "")
    target = file.get("target-language") or root.get("trgLang", "")
    translate = next(filter(None, (element.get("translate") for element in above)), "yes")
    return _Group(file, (source, target), translate)


def _units(path: Path, request: Request) -> Iterator[Unit]:
    found: dict[str, bool] = {}  # For each pair of languages, whether it is wanted.
    group: _Group | None = None
    parent, files = None, 0
    for unit in elements(path, "trans-unit", "unit"):
        if not group or unit.getparent() is not parent:
            parent, earlier = unit.getparent(), group
            group = _group(unit if parent is None else parent)
            files += not earlier or group.file is not earlier.file
            document = f"{files} {group.file.get('original') or group.file.get('id', '')}"
            wanted = found[" to ".join(group.languages)] = fits(group.languages, request)
        if not wanted or unit.get("translate", group.translate) == "no":
            continue
        for name, left, right in _version_2(unit) if name_of(unit) == "unit" else _version_1(unit):
            source = _segment(left, path, document, group.languages[0], name)
            target = _segment(right, path, document, group.languages[1], name)
            # Tools fill a new target with a copy of the source.
            if source and target and source.text == target.text and _is_new(right):
                target = None
            yield Unit(source, target)
    if found and not any(found.values()):
        raise other_languages(path, found, request)


def _version_1(unit: Element) -> list[Sides]:
    """Only its own children count. Suggestions from a memory lie further down."""
    name, children = unit.get("id", ""), children_of(unit)
    target = children.get("target")
    if "seg-source" in children and (sources := _marked(children["seg-source"])):
        targets = {} if target is None else _marked(target)
        if targets or target is None:
            return [(f"{name}/{n}", source, targets.get(n)) for n, source in sources.items()]
    return [(name, children.get("source"), target)]


def _marked(side: Element) -> dict[str, Element]:
    return {mark.get("mid", ""): mark for mark in side.iter("{*}mrk") if mark.get("mtype") == "seg"}


def _version_2(unit: Element) -> list[Sides]:
    segments, found = [child for child in unit if name_of(child) == "segment"], []
    for number, segment in enumerate(segments, start=1):
        name, children = unit.get("id", ""), children_of(segment)
        if len(segments) > 1:
            name += f"/{segment.get('id', number)}"
        found.append((name, children.get("source"), children.get("target")))
    return found


def _is_new(target: Element | None) -> bool:
    above = [] if target is None else [target, *target.iterancestors()]
    return any(element.get("state") in _UNTRANSLATED for element in above)


def _segment(
    element: Element | None, path: Path, document: str, language: str, name: str
) -> Segment | None:
    if element is None or not (text := text_of(element, path, _INLINE)) or text.isspace():
        return None
    return Segment(text, line_of(element), document, language, name)


FORMAT = Format("XLIFF", (".xlf", ".xliff"), with_root("xliff"), units=_units)
