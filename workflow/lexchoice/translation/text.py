"""From a user's line to tokens, and back."""

import functools
import re
from collections.abc import Container, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from lexchoice.corpus.tokens import normalise, tokenise
from lexchoice.languages import CHINESE
from lexchoice.translation.escapes import unescape

if TYPE_CHECKING:
    import opencc
    from sacremoses import MosesDetokenizer

WORD = "word"  # The layer of a source text that holds its words.
WRITTEN = "written"  # Of a raw text: the words before they were lower-cased.
_CONVERSIONS = {"simplified": "t2s", "traditional": "s2t"}
_WIDE = "[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]"
_SPACE_IN_CHINESE = re.compile(f"(?<={_WIDE}) | (?={_WIDE}|[,.!?;:%])")
_LAST_MARK = re.compile(r"[.,?!]$")
_PENN_CLITIC = re.compile(r"n 't\b")


@dataclass(frozen=True)
class Preparation:
    languages: Sequence[str]
    tokenised: bool = False
    factors: Sequence[str] = ()
    chinese_script: str | None = None

    def source(self, words: list[str]) -> dict[str, list[str]]:
        """The tokens and any factors, by layer. Raises ValueError for a token that lacks some."""
        if not self.tokenised:
            tokens = self._tokens(words, self.languages[0])
            return {WORD: [token.lower() for token in tokens], WRITTEN: tokens}
        layers = [WORD, *self.factors]
        rows = [word.rsplit("|", len(self.factors)) for word in words]
        for word, row in zip(words, rows, strict=True):
            if len(row) < len(layers) or not all(row):
                raise ValueError(f"{word[:40]!r} does not have the form {'|'.join(layers)}")
        return {layer: [unescape(row[n]) for row in rows] for n, layer in enumerate(layers)}

    def target(self, words: list[str]) -> list[str]:
        if self.tokenised:
            return list(map(unescape, words))
        return self._tokens(words, self.languages[1])

    def _tokens(self, words: list[str], language: str) -> list[str]:
        if language != CHINESE:
            return list(map(unescape, tokenise(" ".join(words), language)))
        import rjieba  # It takes a third of a second to load.

        text = normalise(" ".join(words))
        if self.chinese_script:
            text = _converter(self.chinese_script).convert(text)
        return " ".join(rjieba.cut(text)).split()

    def refitted(self, tokens: list[str], known: Container[str]) -> list[str]:
        """A raw line for a model of tokenised text: unknown tokens take a form that it knows."""

        def fitted(token: str) -> list[str]:
            moses = " ".join(tokenise(token, self.languages[0]))
            penn = _PENN_CLITIC.sub(" n't", moses).replace(" ' ", " '")
            forms = [token, _LAST_MARK.sub(r" \g<0>", normalise(token)), moses, penn]
            return min(
                (text.split() for form in forms for text in (form, form.lower())),
                key=lambda parts: (sum(len(x) for x in parts if x not in known), len(parts)),
            )

        better = {token: fitted(token) for token in tokens if token not in known}
        telling = (x for x in better if x != x.lower() or _LAST_MARK.search(x))
        if not any(all(part in known for part in better[x]) for x in telling):
            return tokens
        *rest, last = (part for token in tokens for part in better.get(token, [token]))
        # A slip in the training text may have made `hotel.` known.
        ending = _LAST_MARK.sub(r" \g<0>", last).split()
        return rest + (ending if all(part in known for part in ending) else [last])

    def joined(self, tokens: list[str]) -> str:
        """A translation, in the form of the training text."""
        if self.tokenised:
            return " ".join(tokens)
        if self.languages[1] == CHINESE:
            return _SPACE_IN_CHINESE.sub("", " ".join(tokens))
        return str(_detokeniser(self.languages[1]).detokenize(tokens, unescape=False))


@functools.cache
def _converter(script: str) -> "opencc.OpenCC":
    import opencc

    return opencc.OpenCC(_CONVERSIONS[script])


@functools.cache
def _detokeniser(language: str) -> "MosesDetokenizer":
    from sacremoses import MosesDetokenizer

    return MosesDetokenizer(language)
