"""What the encoder reads for one pronoun: its source, and the translation up to and around it."""

import functools
from collections.abc import Sequence
from typing import NamedTuple

from lexchoice.encoder.stack import Tokeniser
from lexchoice.review.candidates import Candidate

# In tokens. A longer source gained nothing on development data.
_TARGET_BEFORE, _TARGET_AFTER = 64, 16
_SOURCE_BEFORE, _SOURCE_AFTER = 6, 12
_BRIEF, _NEARBY = 24, 5
_LETTERS = 20  # No token is longer, so no more text than this for each is tokenised.
_SEPARATED = "x"  # Before text that goes on after a word, so that it gets no space of its own.


class Token(NamedTuple):
    id: int
    end: int  # The place of its last letter, from 0.


class Place(NamedTuple):
    back: int  # 0 in the pronoun's sentence, 1 in the one before, and so on.
    letter: int


class Window(NamedTuple):
    ids: list[int]
    mask: int
    places: list[Place]  # Of the target's tokens before the mask, which end just before it.


class Windows:
    def __init__(self, tokeniser: Tokeniser) -> None:
        self._tokeniser = tokeniser
        self._tokens = functools.lru_cache(maxsize=256)(self._tokenised)
        self._start, *self._between, self._end = tokeniser.pieces.encode("", "").ids

    def _tokenised(self, text: str) -> list[Token]:
        encoding = self._tokeniser.pieces.encode(text, add_special_tokens=False)
        special, unknown = self._tokeniser.special, self._tokeniser.unknown
        return [
            Token(unknown if number in special else number, end - 1)
            for number, (_, end) in zip(encoding.ids, encoding.offsets, strict=True)
        ]

    def _before(self, text: str, end: int, count: int) -> list[Token]:
        start = max(end - count * _LETTERS, 0)
        tokens = self._tokens(text[start:end].rstrip())[-count:]
        return [Token(token.id, start + token.end) for token in tokens]

    def _after(self, text: str, start: int, count: int) -> list[int]:
        rest = text[start : start + count * _LETTERS]
        tokens = self._tokens(rest if rest[:1].isalnum() else _SEPARATED + rest)
        return [token.id for token in tokens if token.end or rest[:1].isalnum()][:count]

    def nearby(self, candidate: Candidate) -> Window:
        """Just enough to tell a pronoun from an article. The word itself is not masked."""
        text, start = candidate.sentence.target.text, candidate.pronoun[0]
        before = [self._start, *(token.id for token in self._before(text, start, _NEARBY))]
        return Window([*before, *self._after(text, start, _NEARBY), self._end], len(before), [])

    def around(
        self, candidate: Candidate, earlier: Sequence[str], *, brief: bool = False
    ) -> Window:
        """`earlier` are the sentences of the translation before the candidate's."""
        source, target = candidate.sentence.source.text, candidate.sentence.target.text
        start, end = candidate.pronoun
        reach = _BRIEF if brief else _TARGET_BEFORE
        ids, places = list[int](), list[Place]()
        for back, text in enumerate([target[:start], *reversed(earlier)]):
            if len(ids) == reach:
                break
            tokens = self._before(text, len(text), reach)[len(ids) - reach :]
            ids[:0] = [token.id for token in tokens]
            places[:0] = [Place(back, token.end) for token in tokens]
        before = [
            self._start,
            *(token.id for token in self._before(source, candidate.source[0], _SOURCE_BEFORE)),
            *self._after(source, candidate.source[0], _SOURCE_AFTER),
            *self._between,
            *ids,
        ]
        after = self._after(target, end, _TARGET_AFTER)
        return Window([*before, self._tokeniser.mask, *after, self._end], len(before), places)
