"""What the cells of a table's header say about their columns."""

import functools
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from lexchoice.corpus.formats.base import SOURCE, TARGET
from lexchoice.languages import base_language, closeness, language_names

_REFERENCE = {"reference", "ref", "human", "référence", "referenz"}
_ROLES = {
    SOURCE: {"source", "src", "original", "input", "msgid", "quelle", "quelltext", "ausgangstext"}
    | {"origen", "origine", "originale", "sorgente", "原文"},
    TARGET: {
        "target",
        "tgt",
        "trg",
        "translation",
        "translated",
        "msgstr",
        "mt",
        "hypothesis",
        "hyp",
    }
    | {"output", "cible", "traduction", "ziel", "zieltext", "übersetzung", "traducción", "destino"}
    | {"traduzione", "译文", *_REFERENCE},
}
_FILLERS = {"text", "texte", "texto", "testo", "sentence", "sent", "phrase", "segment", "seg"}
_FILLERS |= {"string", "column", "col", "version"}
# With one of these, a column such as `source_file` holds no text of that side.
_OTHER_DATA = {"id", "key", "file", "path", "url", "code", "lang", "language", "locale", "comment"}
_OTHER_DATA |= {"comments", "note", "notes", "status", "state", "score", "length", "words", "type"}
_DOCUMENT = re.compile(r"(doc|document|talk)[ _-]?(id|name)?", re.IGNORECASE)
_ID = re.compile(r"((segment|seg|unit|string)[ _-]?)?(id|key|no\.?|nr\.?|#)", re.IGNORECASE)
_MOST_WORDS = 4


class Label(NamedTuple):
    side: int | None = None
    strength: int = 0  # How well it fits that side.
    is_reference: bool = False
    is_other_data: bool = False
    is_known: bool = False  # Each of its words is one that headers have.
    language: str = ""


class Header(NamedTuple):
    cells: list[str]
    labels: list[Label]

    def candidates(self, side: int) -> list[int]:
        own = [n for n, label in enumerate(self.labels) if label.side == side]
        return [n for n in own if not self.labels[n].is_other_data] or own

    def column_of_documents(self) -> int | None:
        return next((n for n, cell in enumerate(self.cells) if _DOCUMENT.fullmatch(cell)), None)

    def column_of_ids(self) -> int | None:
        return next((n for n, cell in enumerate(self.cells) if _ID.fullmatch(cell)), None)


@functools.cache
def _codes_by_name(*written_in: str) -> dict[str, str]:
    tables = [language_names(language) for language in ("en", *written_in)]
    return {
        name.lower(): code for names in tables for code, name in names.items() if "_" not in code
    }


def _label(cell: str, languages: Sequence[str]) -> Label:
    spaced = re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", unicodedata.normalize("NFC", cell))
    words = re.findall(r"[^\W\d_]+", spaced.lower())
    if not 0 < len(words) <= _MOST_WORDS or cell.endswith((".", "!", "?", "。")):
        return Label()
    names, language, role, known = _codes_by_name(*languages), "", None, True
    for word in words:
        code = names.get(word) or base_language(word)
        if word in _ROLES[SOURCE] or word in _ROLES[TARGET]:
            role = SOURCE if word in _ROLES[SOURCE] else TARGET
        elif any(closeness(code, wanted) for wanted in languages) and word != "id":
            language = language or code
        elif word in _FILLERS or word in _OTHER_DATA or len(word) == 1:
            continue
        elif word in names or (len(code) == 2 and code in language_names()):
            language = language or code
        elif not (language and len(word) <= 4):  # Such as a region or a script.
            known = False
    label = Label(
        is_reference=not _REFERENCE.isdisjoint(words),
        is_other_data=not _OTHER_DATA.isdisjoint(words),
        is_known=known,
        language=language,
    )
    sides = [side for side in (SOURCE, TARGET) if closeness(language, languages[side])]
    if len(sides) == 1:
        exact = closeness(cell, languages[sides[0]])
        return label._replace(side=sides[0], strength=2 + exact)
    return label._replace(side=role, strength=1) if sides or not language else label


def header_of(row: Sequence[str], languages: Sequence[str]) -> Header | None:
    """The row as a header, unless it reads as a text and its translation."""
    cells = [cell.strip() for cell in row]
    labels = [_label(cell, languages) for cell in cells]
    filled = [label for label, cell in zip(labels, cells, strict=True) if cell]
    known = [label for label in filled if label.is_known]
    sides = {label.side for label in filled}
    # `English` beside `Anglais` is a translation, and beside `German` a header.
    meanings = {label.language or label.side for label in known} - {None}
    names_sides = {SOURCE, TARGET} <= sides and any(x.side is not None for x in known)
    names_languages = len(meanings) > 1 and all(len(cell) < 30 for cell in cells)
    names_languages = names_languages and all(
        re.fullmatch(r"[^\W\d_]{4,}.*|[a-z]{2,3}([-_]\w+)?|[A-Z]{2,3}([-_]\w+)?", cell)
        for label, cell in zip(labels, cells, strict=True)
        if label.is_known and label.language
    )
    numbered = len(known) == len(filled) > 1 and not meanings
    numbered = numbered and len({re.sub(r"[\d_ ]*.$", "", cell) for cell in cells if cell}) == 1
    numbered = numbered and len(set(cells)) > 1 and all(len(cell) > 3 for cell in cells if cell)
    return Header(cells, labels) if names_sides or names_languages or numbered else None
