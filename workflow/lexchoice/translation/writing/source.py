"""A line to translate, in the tokens that suit a model's vocabulary."""

import functools
import itertools
import re
from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from lexchoice.corpus.lines import split_tokens
from lexchoice.corpus.tokens import normalise, tokenise
from lexchoice.translation.text.escapes import unescape
from lexchoice.translation.text.preparation import WORD, Preparation
from lexchoice.translation.writing.cutting import Token, cut, fused, touch
from lexchoice.translation.writing.literals import PLACEHOLDER, TAG
from lexchoice.translation.writing.markup import Tag

_OF_THE_SENTENCE = re.compile(r"[,;!?\"()\[\]¿¡–—]|\.+|-+|\w+'|'\w+")
_WORDS_REMEMBERED = 100_000
_AT_EDGES = {":", "'"}  # They are part of a word only in its middle.
_LAST_MARK = re.compile(r"[.,?!]$")
_PENN_CLITIC = re.compile(r"n 't\b")
_NUMBER_OR_LITERAL = re.compile(r"\d[:/]\d|\{\}")


class Source(NamedTuple):
    line: str
    tokens: list[Token]
    layers: dict[str, list[str]]
    tags: list[Tag]

    def written(self, token: int) -> str:
        return self.line[self.tokens[token].start : self.tokens[token].end]

    def shown_words(self) -> list[str]:
        """The tokens as they were written, where that differs from their forms only by case."""
        words = []
        for number, token in enumerate(self.tokens):
            written = self.written(number)
            is_alike = token.form == PLACEHOLDER or written.lower() == token.form
            words.append(written if is_alike and len(self.layers) == 1 else token.form)
        return words


class Reader:
    def __init__(self, rules: Preparation, vocabulary: Collection[str]) -> None:
        self._rules, self._language = rules, rules.languages[0]
        # A model of format 1 has kept `&apos;` and the like in its words.
        self._spellings = {unescape(word) if "&" in word else word: word for word in vocabulary}
        self._known_parts = functools.lru_cache(_WORDS_REMEMBERED)(self._find_known_parts)

    def knows(self, word: str) -> bool:
        return word in self._spellings

    def read(self, line: str) -> Source:
        """Raises ValueError for a token that lacks a factor."""
        line = self._rules.tidied(line, self._language)
        if not self._rules.tokenised:
            tokens = cut(line, self._language)
            lowered = [token._replace(form=token.form.lower()) for token in tokens]
            return self._source(line, _kept_whole(lowered, self.knows))
        if not self._rules.factors and self._looks_raw(line):
            return self._source(line, list(self._refitted(line)))
        layers = self._rules.source(split_tokens(line))
        words = zip(layers[WORD], re.finditer("[^ ]+", line), strict=True)
        tokens = [Token(form, *word.span()) for form, word in words]
        return Source(line, tokens, layers | self._words(tokens), [])

    def _words(self, tokens: list[Token]) -> dict[str, list[str]]:
        return {WORD: [self._spellings.get(token.form, token.form) for token in tokens]}

    def _source(self, line: str, tokens: list[Token]) -> Source:
        words, tags = list[Token](), []
        for token in tokens:
            if token.is_tag and (tag := TAG.match(line, token.start)):
                closely = line[token.start - 1 : token.start] not in ("", " ")
                tags.append(Tag(tag[0], tag["name"], len(words), closely))
            else:
                words.append(token)
        return Source(line, words, self._words(words), tags)

    def _looks_raw(self, line: str) -> bool:
        """To a model of tokenised text."""
        if any(not self.knows(tag[0]) for tag in TAG.finditer(line)):
            return True
        unknown = (word for word in split_tokens(line) if not self.knows(unescape(word)))
        telling = (word for word in unknown if word != word.lower() or _LAST_MARK.search(word))
        return any(map(self._known_parts, telling))

    def _find_known_parts(self, word: str) -> list[str]:
        """The fewest known tokens that the word is made of, if there are any."""
        moses = " ".join(tokenise(word, self._language))
        penn = _PENN_CLITIC.sub(" n't", moses).replace(" ' ", " '")
        forms = [unescape(word), _LAST_MARK.sub(r" \g<0>", normalise(word)), moses, penn]
        ways = (text.split() for form in forms for text in (form, form.lower()))
        return min((way for way in ways if all(map(self.knows, way))), key=len, default=[])

    def _refitted(self, line: str) -> Iterator[Token]:
        """Raw text, in the tokens of a model of tokenised text."""
        for word in _groups(cut(line, self._language), touch):
            start, end = word[0].start, word[-1].end
            text = line[start:end]
            # A slip in the training text may have made `hotel.` known.
            parts = self._known_parts(_LAST_MARK.sub(r" \g<0>", text)) if end == len(line) else []
            parts = parts or self._known_parts(text)
            is_whole = any(x.is_tag or _NUMBER_OR_LITERAL.search(x.form) for x in word)
            if parts and (len(parts) == 1 or not is_whole):
                yield from (Token(part, start, end) for part in parts)
            else:
                cased = [x if self.knows(x.form) else x._replace(form=x.form.lower()) for x in word]
                yield from _kept_whole(cased, self.knows)


def _groups(tokens: list[Token], belong: Callable[[Token, Token], bool]) -> list[list[Token]]:
    groups = [[token] for token in tokens[:1]]
    for left, right in itertools.pairwise(tokens):
        if belong(left, right):
            groups[-1].append(right)
        else:
            groups.append([right])
    return groups


def _kept_whole(tokens: list[Token], knows: Callable[[str], bool]) -> list[Token]:
    """What was written as one word is copied as one, if a part of it must be copied."""

    def is_copied(token: Token) -> bool:
        return token.form == PLACEHOLDER or not (knows(token.form) or _is_loose(token))

    def in_one_word(left: Token, right: Token) -> bool:
        return touch(left, right) and not (_is_loose(left) or _is_loose(right))

    kept: list[Token] = []
    for word in _groups(tokens, in_one_word):
        inner = [number for number, token in enumerate(word) if token.form not in _AT_EDGES]
        start, stop = (inner[0], inner[-1] + 1) if inner else (0, 0)
        if not any(map(is_copied, word[start:stop])):
            kept += word
            continue
        kept += [*word[:start], fused(word[start:stop])]
        # Punctuation between two such words belongs to them, as in `%d-%d`.
        if len(kept) > 2 and touch(*kept[-3:]) and is_copied(kept[-3]):
            kept[-3:] = [fused(kept[-3:])]
        kept += word[stop:]
    return kept


def _is_loose(token: Token) -> bool:
    """Punctuation and clitics belong to the sentence, whatever word they stand at."""
    return bool(_OF_THE_SENTENCE.fullmatch(token.form))
