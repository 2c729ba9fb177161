"""gettext's PO files. A file is one document."""

import bisect
import re
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import PoFileError, PoFileParser

from lexchoice.corpus.formats.base import (
    Format,
    Request,
    Segment,
    Unit,
    fits,
    other_languages,
)
from lexchoice.corpus.formats.inline import without_tags
from lexchoice.corpus.formats.whole import whole_text
from lexchoice.errors import InputError

_CHARSET = re.compile(r'(?:"|\\n)Content-Type:[^"\n]*charset=(?!CHARSET)([\w.:-]+)')
_LANGUAGE = re.compile(r"^Language: *(\S*)", re.MULTILINE)
# Babel would cut the first and last character off a string without looking at them.
_STATEMENT = re.compile(r'\s*(?:#.*|(?:(msg\w+(?:\[\d+\])?)\s*)?("(?:[^"\\]|\\.)*+")\s*|)')


class _Entries(Catalog):
    """Keeps all entries in their order, where a catalogue would merge those with one source."""

    def __init__(self) -> None:
        super().__init__()
        self.entries: list[Message] = []

    def __setitem__(self, id: object, message: Message) -> None:
        self.entries.append(message)

    @property
    def num_plurals(self) -> int:
        return 6  # The most that a language has.


def _statements(path: Path) -> list[str]:
    """A line for each line, in the one spelling that Babel reads."""
    lines = []
    for number, line in enumerate(whole_text(path, _CHARSET).split("\n"), start=1):
        if not (statement := _STATEMENT.fullmatch(line)):
            raise InputError(path, number, 'expected a PO statement, such as msgstr "text"')
        keyword, string = statement.groups()
        if keyword:
            lines.append(f"{keyword} {string}")
        else:  # Babel refuses the earlier source of an obsolete entry.
            lines.append("" if line.startswith("#~|") else line)
    return lines


def _entries(lines: list[str], path: Path) -> list[Message]:
    catalog = _Entries()
    try:
        PoFileParser(catalog, ignore_obsolete=True, abort_invalid=True).parse(lines)
    except PoFileError as error:
        cause = str(error).rpartition(" on ")[0]
        raise InputError(path, error.lineno + 1, f"not valid PO: {cause}") from None
    return catalog.entries


def _units(path: Path, request: Request) -> Iterator[Unit]:
    lines, language = _statements(path), ""
    target_lines = [n for n, line in enumerate(lines, start=1) if line.startswith("msgstr")]
    for entry in _entries(lines, path):
        if not entry.id:
            language = "".join(_LANGUAGE.findall(str(entry.string))[:1])
            if not fits(["", language], request):
                raise other_languages(path, [f"a translation into {language}"], request)
            continue
        line, name = entry.lineno or 1, entry.context or ""
        first = bisect.bisect(target_lines, line)
        forms = zip(_forms(entry.id), _forms(entry.string), strict=False)
        for number, (source, target) in enumerate(forms):
            translation = None
            if target.strip() and (request.drafts or not entry.fuzzy):
                place = target_lines[min(first + number, len(target_lines) - 1)]
                translation = Segment(without_tags(target), place, "", language, name)
            yield Unit(Segment(without_tags(source), line, id=name), translation)


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """The singular, and any plurals."""
    return [text or ""] if text is None or isinstance(text, str) else list(text)


FORMAT = Format(
    "PO",
    (".pot",),  # Some use `.po` for Polish or Portuguese text, so only the content counts.
    re.compile(r'^msgid\s*".*"\s*^(?:"|msgid_plural|msgstr)', re.MULTILINE).search,
    units=_units,
)
