"""The test sets of WMT and IWSLT: WMT's XML, and NIST's mteval in XML and SGML.

Many published files are not well-formed, so this finds their tags and takes the rest as written.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from lexchoice.corpus.formats.base import (
    SOURCE,
    TARGET,
    Format,
    Request,
    Segment,
    Unit,
    other_languages,
)
from lexchoice.corpus.formats.inline import unescaped, without_tags
from lexchoice.corpus.formats.lengths import lacks_a_line
from lexchoice.corpus.formats.whole import whole_text
from lexchoice.corpus.formats.xml_files import root_name
from lexchoice.errors import InputError, choices
from lexchoice.languages import closeness, language_names

_ENCODING = re.compile(r"""\A\s*<\?xml[^>]*encoding\s*=\s*["']([\w.:-]+)""")
_COMMENT, _CDATA = r"<!--.*?(?:-->|\Z)", r"<!\[CDATA\[.*?(?:\]\]>|\Z)"
_INSIDE_TAG = r"""(?:[^<>"'/]++|"[^"<]*+"|'[^'<]*+'|/(?!>)|["'])*+"""
_TAG = re.compile(
    rf"{_COMMENT}|{_CDATA}"
    rf'|<seg\b(?P<seg> id="(?P<number>\d+)"(?=>)|{_INSIDE_TAG})'
    rf"(?:/>|>(?P<text>(?:[^<]++|{_CDATA}|{_COMMENT}|<(?!/?seg\b))*+)(?P<end></seg\s*>)?)"
    r"|<(?P<name>collection|/collection|doc|src|ref|hyp|supplemental|srcset|refset|tstset)"
    rf"(?=[\s/>])(?P<attributes>{_INSIDE_TAG})/?>",
    re.IGNORECASE | re.DOTALL,
)
_ATTRIBUTE = re.compile(r"""\b(\w++)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']+))""")
_PIECES = re.compile(f"({_CDATA}|{_COMMENT})", re.DOTALL)
_SRC, _REF, _HYP = "src", "ref", "hyp"
_SETS = {"srcset": _SRC, "refset": _REF, "tstset": _HYP}
_PREFERRED = {SOURCE: [_SRC, _REF, _HYP], TARGET: [_REF, _HYP, _SRC]}


class _Version(NamedTuple):
    """The source, one reference, or one system's output."""

    role: str
    language: str
    name: str


class _TestSet(NamedTuple):
    versions: dict[_Version, list[Segment]]
    test_suites: set[str]  # Documents.


def _attributes(text: str) -> dict[str, str]:
    return {name.lower(): unescaped("".join(value)) for name, *value in _ATTRIBUTE.findall(text)}


def _text(content: str) -> str:
    if "<" not in content:
        return unescaped(content)
    pieces = []
    for piece in _PIECES.split(content):
        if piece.startswith("<![CDATA["):
            pieces.append(piece.removeprefix("<![CDATA[").removesuffix("]]>"))
        elif not piece.startswith("<!--"):
            pieces.append(unescaped(without_tags(piece)))
    return "".join(pieces)


def _code(language: str) -> str:
    """mteval has `fr`, `French` or `any`."""
    if len(language) <= 3 or not language.isalpha():
        return "" if language.lower() == "any" else language
    codes = (code for code, name in language_names().items() if name.lower() == language.lower())
    return next(codes, "")


def _parse(path: Path) -> _TestSet:
    text, found = whole_text(path, _ENCODING), _TestSet(defaultdict(list), set())
    version = whole_set = _Version(_SRC, "", "")
    collection, document, documents, seen = "", "", 0, set[str]()
    line, counted, kinds_of_set = 1, 0, set[str]()
    for tag in _TAG.finditer(text):
        line, counted = line + text.count("\n", counted, tag.start()), tag.start()
        if tag["seg"] is not None:
            if tag["text"] is not None and not tag["end"]:
                raise InputError(path, line, "this <seg> is not closed")
            number = tag["number"] or _attributes(tag["seg"]).get("id", str(len(seen) + 1))
            if number in seen:
                raise InputError(path, line, f"document {document} has segment {number} twice")
            seen.add(number)
            segment = Segment(_text(tag["text"] or ""), line, document, version.language, number)
            found.versions[version].append(segment)
        elif name := (tag["name"] or "").lower():
            own, seen = _attributes(tag["attributes"]), set()
            if name.endswith("collection"):
                collection = f"{own['id']}/" if "id" in own else ""
            elif name in _SETS:
                language = _code(own.get("srclang" if name == "srcset" else "trglang", ""))
                system = own.get("sysid") or own.get("refid", "")
                version = whole_set = _Version(_SETS[name], language, system)
                kinds_of_set.add(name)
            elif name == "doc":
                documents += 1
                document = collection + (own.get("docid") or own.get("id") or str(documents))
                version = whole_set._replace(name=own.get("sysid", whole_set.name))
                if "testsuite" in own:
                    found.test_suites.add(document)
            else:
                system = own.get("system") or own.get("translator", "")
                version = _Version(name, own.get("lang", ""), system)
    root, rest = root_name(text), text[counted:].lower()
    if root in ("dataset", "mteval") and f"</{root}" not in rest:
        raise InputError(path, line, f"the file ends before </{root}>, so it seems truncated")
    if not found.versions:
        raise InputError(path, None, "the file has no <seg> element")
    if len(kinds_of_set) == 1:  # Such a file is one side, and its labels are often wrong.
        unlabelled: dict[_Version, list[Segment]] = defaultdict(list)
        for version, segments in found.versions.items():
            unlabelled[version._replace(language="")] += segments
        return found._replace(versions=unlabelled)
    return found


def _candidates(test_set: _TestSet, request: Request, side: int) -> list[_Version]:
    """The versions that may be that side, the likeliest first."""
    versions = [x for x in test_set.versions if x.role in _PREFERRED[side]]
    fitting = [x for x in versions if closeness(x.language, request.languages[side])]
    return sorted(
        fitting or [x for x in versions if not x.language],
        key=lambda x: (
            _PREFERRED[side].index(x.role),
            -closeness(x.language, request.languages[side]),
        ),
    )


def _chosen(test_set: _TestSet, path: Path, request: Request, side: int) -> list[_Version]:
    if not (versions := _candidates(test_set, request, side)):
        raise other_languages(path, {x.language for x in test_set.versions if x.language}, request)
    if side == TARGET and request.system:
        if not (named := [x for x in versions if x.name == request.system]):
            known = choices(request.system, [x.name for x in versions if x.name])
            raise InputError(path, None, f"the file has no system '{request.system}'; {known}")
        return named
    versions = [x for x in versions if x.role == versions[0].role]
    if versions[0].role == _HYP and len(systems := dict.fromkeys(x.name for x in versions)) > 1:
        cause = f"the file has no reference, and several systems: {', '.join(systems)}"
        raise InputError(path, None, f"{cause}; name one as `system`")
    return versions


def _merged(test_set: _TestSet, versions: list[_Version]) -> list[Segment]:
    """Of several references, the first that has a segment gives it."""
    documents: dict[str, dict[str, Segment]] = defaultdict(dict)
    for version in versions:
        for segment in test_set.versions[version]:
            own = documents[segment.document]
            if segment.id not in own or not own[segment.id].text.strip():
                own[segment.id] = segment
    # Each version may lack documents, so their order is that of the file.
    merged: list[Segment] = []
    for own in sorted(documents.values(), key=lambda own: min(x.line for x in own.values())):
        numbered = all(number.isdecimal() and len(number) < 10 for number in own)
        merged += sorted(own.values(), key=lambda x: int(x.id)) if numbered else own.values()
    return merged


def _side(
    test_set: _TestSet, versions: list[_Version], request: Request, side: int
) -> list[Segment]:
    """Unless drafts are wanted, a test suite counts as untranslated."""
    unwanted = test_set.test_suites if side == TARGET and not request.drafts else set()
    segments = _merged(test_set, versions)
    return [x._replace(text="") if x.document in unwanted else x for x in segments]


def _segments(path: Path, request: Request) -> Iterator[Segment]:
    test_set, side = _parse(path), request.side or SOURCE
    return iter(_side(test_set, _chosen(test_set, path, request, side), request, side))


def _units(path: Path, request: Request) -> Iterator[Unit]:
    test_set = _parse(path)
    sources, targets = (_chosen(test_set, path, request, side) for side in (SOURCE, TARGET))
    if sources[0] in targets:
        raise InputError(path, None, "the file has only one side; give the other's file too")
    return _paired(
        _merged(test_set, sources), _side(test_set, targets, request, TARGET), path, path
    )


def _paired(
    sources: Iterable[Segment], targets: Iterable[Segment], source: Path, target: Path
) -> Iterator[Unit]:
    """By document and id."""
    waiting = {(segment.document, segment.id): segment for segment in targets}
    run: list[tuple[Segment, Segment]] = []
    for segment in sources:
        other = waiting.pop((segment.document, segment.id), None)
        if run and run[-1][0].document != segment.document:
            run = []
        if other:
            run.append((segment, other))
        elif run:
            _refuse_renumbered(run, segment, source, target)
            run = []
        yield Unit(segment, other if other and other.text.strip() else None)
    for extra in waiting.values():
        cause = f"{source} lacks segment {extra.id} of document {extra.document}"
        raise InputError(target, extra.line, cause)


def _refuse_renumbered(
    run: list[tuple[Segment, Segment]], unmatched: Segment, source: Path, target: Path
) -> None:
    """If a segment was dropped before the rest were numbered, the ids no longer match."""
    if lacks_a_line([x.text for _, x in run], [*(x.text for x, _ in run), unmatched.text]):
        cause = f"a segment is missing before this one, and the rest do not match those of {source}"
        raise InputError(target, run[-1][1].line, cause)


def _systems(path: Path, request: Request) -> list[str]:
    versions = _candidates(_parse(path), request, TARGET)
    return list(dict.fromkeys(x.name for x in versions if x.role == _HYP and x.name))


def _recognises(start: str) -> bool:
    root = root_name(start)
    # IWSLT's training files also begin with <doc>, but their text is plain lines.
    return root in ("dataset", "mteval", *_SETS) or (
        root in ("doc", "seg") and "<seg" in start.lower()
    )


FORMAT = Format(
    "a test set in XML or SGML",
    (".sgm", ".sgml"),
    _recognises,
    units=_units,
    segments=_segments,
    paired=_paired,
    systems=_systems,
)
