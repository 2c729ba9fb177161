"""Cutting a line into tokens, each of which knows where it was written."""

import functools
import itertools
import re
from collections.abc import Iterator
from typing import NamedTuple

from lexchoice.corpus.tokens import normalise, tokenise
from lexchoice.languages import CHINESE
from lexchoice.translation.writing.literals import LITERAL, PLACEHOLDER, STAND_IN, TAG, WIDE

TAG_FORM = "<>"
_UNIT = re.compile(
    rf"&(?:apos|quot|#39|#124|#91|#93);| @-@ |(?P<whole>{TAG.pattern}|{LITERAL})|.", re.DOTALL
)
_WIDE_LETTER = re.compile(f"[{WIDE}]")
_WITHIN_NUMBERS = {":", "/", ".", ","}


class Token(NamedTuple):
    form: str  # With plain quotes and apostrophes.
    start: int
    end: int

    @property
    def is_tag(self) -> bool:
        return self.form == TAG_FORM

    @property
    def is_wide(self) -> bool:
        return bool(_WIDE_LETTER.search(self.form))


@functools.cache
def _plain(unit: str) -> str:
    return "-" if unit == " @-@ " else normalise(unit)


def _words(text: str, language: str) -> list[str]:
    text = text.replace(STAND_IN, f" {STAND_IN} ")
    if language == CHINESE:
        import rjieba  # It takes a third of a second to load.

        words = " ".join(rjieba.cut(text)).split()
    else:
        words = tokenise(text, language)
    # Moses' tokeniser rewrites a few strings that it uses itself.
    return words if "".join(words) == "".join(text.split()) else text.split()


def _located(line: str, language: str) -> Iterator[Token]:
    units = [(x, STAND_IN if x["whole"] else _plain(x[0])) for x in _UNIT.finditer(line)]
    origins = [unit for unit, form in units for letter in form if not letter.isspace()]
    done = 0
    for word in _words("".join(form for _, form in units), language):
        first, last = origins[done], origins[done + len(word) - 1]
        literal = TAG_FORM if first["name"] else PLACEHOLDER
        yield Token(literal if first["whole"] else word, first.start(), last.end())
        done += len(word)


def fused(tokens: list[Token]) -> Token:
    forms = [token.form for token in tokens]
    form = PLACEHOLDER if PLACEHOLDER in forms else "".join(forms)
    return Token(form, tokens[0].start, tokens[-1].end)


def touch(*tokens: Token) -> bool:
    """Whether they were written as one word, in a script that has spaces."""
    if any(left.end < right.start for left, right in itertools.pairwise(tokens)):
        return False
    return not any(token.is_wide or token.is_tag for token in tokens)


def _parts_of_one(kept: list[Token], token: Token, apostrophes: bool) -> int:
    """How many of the tokens before this one belong to it."""
    if not kept or kept[-1].end < token.start:
        return 0
    left, first = kept[-1], token.form[0]
    if token.start < left.end:  # The dots of one ellipsis.
        return 1
    if left.form[-1].isalnum() and first.isalnum():  # jieba cuts `café` in two.
        return int(touch(left, token))
    if len(kept) < 2 or not touch(*kept[-2:], token):
        return 0
    last = kept[-2].form[-1]
    in_number = left.form in _WITHIN_NUMBERS and last.isdecimal() and first.isdecimal()
    in_word = apostrophes and left.form == "'" and last.isalpha() and first.isalpha()
    return 2 if in_number or in_word else 0


def cut(line: str, language: str, *, whole_words: bool = False) -> list[Token]:
    """Moses' or jieba's tokens, but `10:30` stays whole, and with `whole_words` also `o'clock`."""
    kept: list[Token] = []
    for token in _located(line, language):
        parts = _parts_of_one(kept, token, whole_words)
        kept[len(kept) - parts :] = [fused([*kept[-parts:], token]) if parts else token]
    return kept


def typeset(line: str, token: Token) -> str:
    """Its form, with the quotes, apostrophes and ellipses that the line has."""
    written = line[token.start : token.end]
    if token.form in (written, PLACEHOLDER):
        return token.form
    units = (unit[0] for unit in _UNIT.finditer(written))
    shown = (unit if len(unit) == 1 and _plain(unit) else _plain(unit) for unit in units)
    return "".join("".join(shown).split())
