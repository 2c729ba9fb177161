"""From the lines of a corpus to the tokens that a model learns."""

import functools
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from lexchoice.corpus.lines import split_tokens
from lexchoice.languages import CHINESE
from lexchoice.translation.text.escapes import unescape
from lexchoice.translation.writing.cutting import Token, cut
from lexchoice.translation.writing.spacing import marked

if TYPE_CHECKING:
    import opencc

WORD = "word"  # The layer of a source text that holds its words.
_CONVERSIONS = {"simplified": "t2s", "traditional": "s2t"}


@dataclass(frozen=True)
class Preparation:
    languages: Sequence[str]
    tokenised: bool = False
    factors: Sequence[str] = ()
    chinese_script: str | None = None

    def tidied(self, line: str, language: str) -> str:
        """With single spaces, composed accents, and the script that was asked for."""
        spaced = " ".join(line.splitlines()).replace("\t", " ").strip()
        line = unicodedata.normalize("NFC", " ".join(split_tokens(spaced)))
        if language == CHINESE and self.chinese_script:
            return str(_converter(self.chinese_script).convert(line))
        return line

    def source(self, words: list[str]) -> dict[str, list[str]]:
        """The tokens and any factors, by layer. Raises ValueError for a token that lacks some."""
        if not self.tokenised:
            line = self.tidied(" ".join(words), self.languages[0])
            return {WORD: [x.form.lower() for x in _without_tags(cut(line, self.languages[0]))]}
        layers = [WORD, *self.factors]
        rows = [word.rsplit("|", len(self.factors)) for word in words]
        for word, row in zip(words, rows, strict=True):
            if len(row) < len(layers) or not all(row):
                raise ValueError(f"{word[:40]!r} does not have the form {'|'.join(layers)}")
        return {layer: [unescape(row[n]) for row in rows] for n, layer in enumerate(layers)}

    def target(self, words: list[str]) -> list[str]:
        if self.tokenised:
            return list(map(unescape, words))
        language = self.languages[1]
        line = self.tidied(" ".join(words), language)
        return marked(line, _without_tags(cut(line, language, whole_words=True)), language)

    def reference(self, words: list[str]) -> str:
        """A target line, as a translation is compared with it."""
        if self.tokenised:
            return " ".join(self.target(words))
        return self.tidied(" ".join(words), self.languages[1])


def _without_tags(tokens: list[Token]) -> list[Token]:
    return [token for token in tokens if not token.is_tag]


@functools.cache
def _converter(script: str) -> opencc.OpenCC:
    import opencc

    return opencc.OpenCC(_CONVERSIONS[script])
