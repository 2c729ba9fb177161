"""The spaces between target tokens. Where a text breaks the usual rule, a token carries a mark."""

import functools
import itertools
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from lexchoice.corpus.tokens import normalise
from lexchoice.languages import CHINESE
from lexchoice.translation.writing.cutting import Token, typeset
from lexchoice.translation.writing.literals import PLACEHOLDER, SPACING_MARKS, TAG, WIDE

if TYPE_CHECKING:
    from sacremoses import MosesDetokenizer

_GAPS = {mark: gap for gap, mark in SPACING_MARKS.items()}
_MARKED = re.compile("([{0}]?)(.+?)([{0}]?)".format("".join(_GAPS)), re.DOTALL)
_SPACE_IN_CHINESE = re.compile(f"(?<=[{WIDE}]) | (?=[{WIDE},.!?;:%])")
_ELIDED, _CLITIC = re.compile(r"\w+'"), re.compile(r"'\w+")


@functools.cache
def _detokeniser(language: str) -> MosesDetokenizer:
    from sacremoses import MosesDetokenizer

    return MosesDetokenizer(language)


def _usual_gaps(words: Sequence[str], language: str) -> list[str]:
    """Before each word."""
    plain = ["".join(normalise(word).split()) or word for word in words]
    if language == CHINESE:
        text = _SPACE_IN_CHINESE.sub("", " ".join(plain))
    else:
        text = _detokeniser(language).detokenize(plain, unescape=False)
    gaps, done = [], 0
    for word in plain:
        gaps.append(" " if text.startswith(" ", done) else "")
        done += len(gaps[-1]) + len(word)
    return gaps


def _written_gap(line: str, left: Token, right: Token) -> str:
    spaces = "".join(filter(str.isspace, TAG.sub("", line[left.end : right.start])))
    return spaces if spaces in SPACING_MARKS else " "


def _left_by_a_tokeniser(left: Token, right: Token) -> bool:
    """Whether a space here shows that the text was tokenised, and not how people write."""
    clitic = _ELIDED.fullmatch(left.form) or _CLITIC.fullmatch(right.form)
    return bool(clitic) or right.form in (".", ",") or (left.is_wide and right.is_wide)


def marked(line: str, tokens: list[Token], language: str) -> list[str]:
    """The target words. Punctuation carries a mark if it can, so that words keep one form."""
    words = [typeset(line, token) for token in tokens]
    usual = _usual_gaps(words, language)
    for number, (left, right) in enumerate(itertools.pairwise(tokens), start=1):
        gap = _written_gap(line, left, right)
        if gap == usual[number] or (gap == " " and _left_by_a_tokeniser(left, right)):
            continue
        if _reluctance(left) < _reluctance(right):
            words[number - 1] += SPACING_MARKS[gap]
        elif right.form != PLACEHOLDER:
            words[number] = SPACING_MARKS[gap] + words[number]
    return words


def _reluctance(token: Token) -> tuple[bool, bool]:
    return token.form == PLACEHOLDER, any(map(str.isalnum, token.form))


def spaced(words: Sequence[str], language: str) -> tuple[list[str], list[str]]:
    """The words without their marks, and the gap before each."""
    parts = [found.groups() for word in words if (found := _MARKED.fullmatch(word))]
    bare = [word for _, word, _ in parts]
    gaps = _usual_gaps(bare, language)
    for number, (left, right) in enumerate(itertools.pairwise(parts), start=1):
        gaps[number] = _GAPS.get(right[0] or left[2], gaps[number])
    return bare, gaps
