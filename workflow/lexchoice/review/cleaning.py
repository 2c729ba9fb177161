"""Text without what says nothing about a pronoun, which still knows its place in the original."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import NamedTuple

from lexchoice.corpus.formats.inline import INLINE_TAG, unescaped

type Span = tuple[int, int]
type Replacement = str | Callable[[re.Match[str]], str]

_STEPS: list[tuple[re.Pattern[str], Replacement]] = [
    (re.compile(r"&#?\w{1,32};"), lambda match: unescaped(match[0])),
    (INLINE_TAG, lambda match: " " if match[1] or match[2] else ""),
    (re.compile(r"</?\w[\w:-]*(?:\s[^<>=]*=[^<>]*)?/?>|\{\\[^{}]*\}|\[/?[biu]\]"), ""),
    (re.compile("[\0-\x08\x0e-\x1b\xad\u200b-\u200f\u2060\ufeff*]"), ""),
    (re.compile(".[\u0300-\u036f]+"), lambda match: unicodedata.normalize("NFC", match[0])),
    (re.compile("[’‘ʼ´`]"), "'"),
    (re.compile("[\u2010\u2011]| @-@ "), "-"),
    (re.compile("…"), "..."),
    (re.compile(r"[\"“”„«»‹›♪]|\s"), " "),
    # Dashes that open a speech, and single quotes that do.
    (re.compile(r"(?:^|(?<=[.!?:]))(?: *(?:[-–—•]|>>))+|(?:^|(?<= ))'(?=[A-ZÀ-Þ¿¡])"), " "),
    (re.compile(r"(?<=[.!?])'"), ""),
    (re.compile("  +"), " "),
    # Spaces that a tokeniser or French typography has put in.
    (re.compile(r"^ | $| (?=[,.;:!?]|'(?:s|t|re|ll|ve|d|m)\b)"), ""),
    (re.compile(r"(?:(?<=\b[cdjlmnst]')|(?<=qu')) ", re.IGNORECASE), ""),
]


class Cleaned(NamedTuple):
    text: str
    origins: Sequence[int]  # Where each letter starts in the original,
    ends: Sequence[int]  # and where it ends.

    def part(self, start: int, end: int) -> Cleaned:
        return Cleaned(self.text[start:end], self.origins[start:end], self.ends[start:end])

    def original(self, span: Span) -> Span:
        return self.origins[span[0]], self.ends[span[1] - 1]


def _replaced(given: Cleaned, pattern: re.Pattern[str], replacement: Replacement) -> Cleaned:
    pieces, origins, ends, done = [], list[int](), list[int](), 0
    for match in pattern.finditer(given.text):
        new = replacement if isinstance(replacement, str) else replacement(match)
        if new != match[0]:
            start, end = given.original(match.span())
            kept = given.part(done, match.start())
            pieces += [kept.text, new]
            origins += [*kept.origins, *[start] * len(new)]
            ends += [*kept.ends, *[end] * len(new)]
            done = match.end()
    if not pieces:
        return given
    rest = given.part(done, len(given.text))
    return Cleaned("".join(pieces) + rest.text, [*origins, *rest.origins], [*ends, *rest.ends])


def cleaned(text: str) -> Cleaned:
    """Without tags, quotes and dialogue dashes, and with one form of spaces and apostrophes."""
    result = Cleaned(text, range(len(text)), range(1, len(text) + 1))
    for pattern, replacement in _STEPS:
        result = _replaced(result, pattern, replacement)
    return result
