"""Refusing text that is not in the languages asked for, or whose words cannot be found."""

import functools
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from lexchoice.errors import InputError
from lexchoice.languages import base_language, closeness, language_name

if TYPE_CHECKING:
    from py3langid.langid import LanguageIdentifier

_WAY_OUT = "To take it as it is, give --no-language-check, or in a config `check_languages: false`"
_SAMPLE = 100  # Between so many segments and twice as many are looked at.
_MOST_CHARACTERS = 500  # Of each.
_FEWEST_BYTES = 30
_LIKELY, _RULED_OUT = 0.75, 0.001
_ENOUGH_OF_ITS_OWN = 0.1  # The share of a mixed text that must be in the right language.
_NO_LANGUAGE = "zxx"
_NO_WORDS = re.compile(r"\S+://\S+|\S+@\S+|<[^<>]*>|\{[^{}]*\}|%\w|&#?\w+;|\|\S*|\S*[\d_]\S*")
# Scripts without spaces, each with the most characters that a word has on average.
_UNSPACED = {
    re.compile("[\u3040-\u30ff\u3400-\u9fff]"): 4,  # Japanese and Chinese.
    re.compile("[\u0e00-\u0fff\u1000-\u109f\u1780-\u17ff]"): 10,  # From Thai to Khmer.
}


@functools.cache
def _identifier() -> LanguageIdentifier:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier  # It takes a while to load.

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)


def _prose(text: str) -> str:
    """Without addresses, placeholders, factors and numbers."""
    return " ".join(_NO_WORDS.sub(" ", text[:_MOST_CHARACTERS]).split())


def foreign_language(texts: Sequence[str], expected: str) -> str | None:
    """The texts' language, if there is no doubt that it is another."""
    texts = [prose for text in texts if (prose := _prose(text))]
    whole = " ".join(texts)
    if len(whole.encode()) < _FEWEST_BYTES:
        return None
    identifier, expected = _identifier(), base_language(expected)
    ranking = identifier.rank(whole)
    found, probability = ranking[0]
    # A language that the identifier lacks cannot be ruled out.
    if (
        dict(ranking).get(expected, 1) > _RULED_OUT
        or probability < _LIKELY
        or found == _NO_LANGUAGE
    ):
        return None
    shares = Counter[str]()
    for text in texts:
        shares[identifier.classify(text)[0]] += len(text)
    if shares[expected] >= _ENOUGH_OF_ITS_OWN * len(whole) or shares[found] < len(whole) / 3:
        return None
    return str(found)


def likeliest_language(texts: Sequence[str], among: Iterable[str]) -> str:
    codes = list(among)
    if len(codes) == 1:
        return codes[0]
    ranking = [code for code, _ in _identifier().rank(" ".join(map(_prose, texts)))]
    return next((code for code in ranking if code in codes), codes[0])


def require_language(texts: Sequence[str], language: str, path: Path | str) -> None:
    if found := foreign_language(texts, language):
        cause = (
            f"the text seems to be {language_name(found)}, but {language_name(language)} is needed"
        )
        raise InputError(path, None, f"{cause}. {_WAY_OUT}")


def require_spaces(texts: Sequence[str], language: str, path: Path | str) -> None:
    words = " ".join(texts).split()
    for script, longest in _UNSPACED.items():
        lengths = [length for word in words if (length := len(script.findall(word)))]
        if sum(lengths) > max(longest * len(lengths), sum(map(len, words)) / 2):
            cause = (
                f"the {language_name(language)} text has no spaces between its words, so each "
                "sentence would be one word. Segment it first, as with MeCab for Japanese or "
                "PyThaiNLP for Thai; for translation, then set `tokenised: true`"
            )
            raise InputError(path, None, cause)


class Sample:
    """Sentence pairs from all over a text of any length."""

    def __init__(self, languages: Sequence[str], paths: Sequence[Path]) -> None:
        self._languages, self._paths = languages, paths
        self._pairs: list[list[str]] = []
        self._seen, self._step = 0, 1

    def add(self, source: list[str], target: list[str]) -> None:
        if not (source and target):
            return
        if self._seen % self._step == 0:
            self._pairs.append([" ".join(words)[:_MOST_CHARACTERS] for words in (source, target)])
            if len(self._pairs) == 2 * _SAMPLE:
                self._pairs, self._step = self._pairs[::2], 2 * self._step
        self._seen += 1

    def _side(self, side: int) -> list[str]:
        return [pair[side] for pair in self._pairs]

    def require_languages(self) -> None:
        source, target = self._languages
        found = [foreign_language(self._side(n), own) for n, own in enumerate(self._languages)]
        needed = f"{language_name(source)} to {language_name(target)} is needed. {_WAY_OUT}"
        is_copied = self._is_copied()
        if found[0] and closeness(found[0], target) and not is_copied:
            cause = f"the sides seem swapped: the source is {language_name(target)}, but {needed}"
            raise InputError(self._paths[0], None, cause)
        if is_copied and not closeness(source, target) and not found[0]:
            cause = f"the text seems untranslated: it is the same as its source, but {needed}"
            raise InputError(self._paths[1], None, cause)
        for side, name in enumerate(["source", "translation"]):
            if language := found[side]:
                cause = f"the {name} seems to be {language_name(language)}, but {needed}"
                raise InputError(self._paths[side], None, cause)

    def _is_copied(self) -> bool:
        """Names and numbers are rightly the same on both sides, so only sentences count."""
        sentences = [
            (source, target)
            for source, target in self._pairs
            if sum(word.islower() for word in _prose(source).split()) >= 2
        ]
        copied = sum(len(source) for source, target in sentences if source == target)
        translated = sum(len(source) for source, target in sentences if source != target)
        whole = sum(len(source) for source, _ in self._pairs)
        return copied >= max(_FEWEST_BYTES, whole / 2) and translated < _ENOUGH_OF_ITS_OWN * whole

    def require_spaces(self, segmented: Iterable[str]) -> None:
        for side, language in enumerate(self._languages):
            if base_language(language) not in segmented:
                require_spaces(self._side(side), language, self._paths[side])
