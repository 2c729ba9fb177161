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
# A name or a code, but no short word with a capital, such as `No` or `Si`.
_LANGUAGE = re.compile(r"[^\W\d_]{4,}.*|([a-z]{2,3}|[A-Z]{2,3})([-_]\w+)?")
_NUMBERED = re.compile(r"([^\W\d_]{3,})(?:[ _]?\d|[ _][A-Za-z])")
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


def _names_both_sides(labels: list[Label]) -> bool:
    has_both = {SOURCE, TARGET} <= {label.side for label in labels}
    return has_both and any(label.is_known and label.side is not None for label in labels)


def _names_different_things(cells: list[str], labels: list[Label]) -> bool:
    """`English` beside `Anglais` is a translation, and beside `German` or `id` a header."""
    meanings: set[object] = set()
    for cell, label in zip(cells, labels, strict=True):
        if _ID.fullmatch(cell) and cell.lower() != "no":
            meanings.add("id")
        elif label.is_known and label.language and _LANGUAGE.fullmatch(cell):
            meanings.add(label.language)
        elif label.is_known and not label.language and label.side is not None:
            meanings.add(label.side)
    return len(meanings) > 1


def _are_numbered(cells: list[str], labels: list[Label]) -> bool:
    """As `sentence1` and `sentence2` are."""
    stems = {numbered[1] if (numbered := _NUMBERED.fullmatch(cell)) else None for cell in cells}
    differ = len(set(cells)) == len(cells) > 1
    return differ and len(stems) == 1 and None not in stems and labels[0].is_known


def header_of(row: Sequence[str], languages: Sequence[str]) -> Header | None:
    """The row as a header, unless it reads as a text and its translation."""
    cells = [cell.strip() for cell in row]
    labels = [_label(cell, languages) for cell in cells]
    filled = [cell for cell in cells if cell]
    own = [label for cell, label in zip(cells, labels, strict=True) if cell]
    if _names_both_sides(own) or _names_different_things(filled, own) or _are_numbered(filled, own):
        return Header(cells, labels)
    return None
