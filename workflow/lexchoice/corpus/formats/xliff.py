"""XLIFF 1.2 and 2, with the segments inside their units. Each `<file>` is a document."""

from collections.abc import Iterator
from pathlib import Path

from lexchoice.corpus.formats.base import Format, Request, Segment, Unit, fits, other_languages
from lexchoice.corpus.formats.xml_files import (
    Element,
    elements,
    line_of,
    name_of,
    text_of,
    with_root,
)

_WRAPPING = ("g", "mrk", "pc")
_PAIRED = ("bpt", "ept", "it", "bx", "ex", "sc", "ec", "sm", "em")
_UNTRANSLATED = ("new", "needs-translation", "initial")
Sides = tuple[str, Element | None, Element | None]  # A segment's id, source and target.


def _units(path: Path, request: Request) -> Iterator[Unit]:
    passed_over: set[str] = set()
    file, files, wanted, any_wanted = None, 0, False, False
    for unit in elements(path, "trans-unit", "unit"):
        above = [unit, *unit.iterancestors()]
        own_file = next((x for x in above if name_of(x) == "file"), above[-1])
        if own_file is not file:
            file, files, root = own_file, files + 1, above[-1]
            document = f"{files} {file.get('original') or file.get('id', '')}"
            languages = [
                file.get("source-language") or root.get("srcLang", ""),
                file.get("target-language") or root.get("trgLang", ""),
            ]
            wanted = fits(languages, request)
            any_wanted = any_wanted or wanted
            passed_over.add(" to ".join(filter(None, languages)))
        if not wanted or next(filter(None, (x.get("translate") for x in above)), "") == "no":
            continue
        for name, *sides in _version_2(unit) if name_of(unit) == "unit" else _version_1(unit):
            source, target = (
                _segment(element, path, Segment("", 0, document, language, name))
                for element, language in zip(sides, languages, strict=True)
            )
            # Tools fill a new target with a copy of the source.
            if source and target and source.text == target.text and _is_new(sides[1]):
                target = None
            yield Unit(source, target)
    if passed_over and not any_wanted:
        raise other_languages(path, passed_over, request)


def _child(parent: Element, name: str) -> Element | None:
    """Not one further down, where suggestions from a memory lie."""
    return next(parent.iterchildren(f"{{*}}{name}"), None)


def _version_1(unit: Element) -> Iterator[Sides]:
    name, target = unit.get("id", ""), _child(unit, "target")
    sources, targets = _marked(_child(unit, "seg-source")), _marked(target)
    if sources and (targets or target is None):
        for number, source in sources.items():
            yield f"{name}/{number}", source, targets.get(number)
    else:
        yield name, _child(unit, "source"), target


def _marked(side: Element | None) -> dict[str, Element]:
    marks = [] if side is None else side.iter("{*}mrk")
    return {mark.get("mid", ""): mark for mark in marks if mark.get("mtype") == "seg"}


def _version_2(unit: Element) -> Iterator[Sides]:
    segments = list(unit.iterchildren("{*}segment"))
    for number, segment in enumerate(segments, start=1):
        name = unit.get("id", "")
        if len(segments) > 1:
            name += f"/{segment.get('id', number)}"
        yield name, _child(segment, "source"), _child(segment, "target")


def _is_new(target: Element | None) -> bool:
    above = [] if target is None else [target, *target.iterancestors()]
    return any(element.get("state") in _UNTRANSLATED for element in above)


def _segment(element: Element | None, path: Path, known: Segment) -> Segment | None:
    if element is None or not (text := text_of(element, path, _WRAPPING, _PAIRED)).strip():
        return None
    return Segment(text, line_of(element), known.document, known.language, known.id)


FORMAT = Format("XLIFF", (".xlf", ".xliff"), with_root("xliff"), units=_units)
