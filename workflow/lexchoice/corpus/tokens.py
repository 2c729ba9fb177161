"""Moses' tokenisation, made to give the same tokens for raw, tokenised and half-tokenised text."""

import dataclasses
import functools
import html
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from lexchoice.corpus.sentences import Sentence, convert_shard

if TYPE_CHECKING:
    from sacremoses import MosesTokenizer

_ENTITIES = re.compile(r"&(?:amp|lt|gt|apos|quot|#124|#91|#93|#39);")
_PLAIN_FORMS = str.maketrans(
    dict.fromkeys("’‘ʼ´`", "'")
    | dict.fromkeys("“”„«»", '"')
    | {"…": "...", "\u2011": "-"}
    | dict.fromkeys([*range(9), *range(14, 28), 0x7F, 0xAD, 0x200B, 0x200E, 0x200F, 0xFEFF], "")
)
# Every apostrophe is first cut loose, and these put back the ones that belong to a word.
_ELIDED = {
    "fr": "[cçdjlmnst]|(?:jus|lors|puis|quoi|quel|pres)?qu|aujourd|entr|prud",
    "it": "[cdlmnstv]|un|(?:a|da|de|ne|su|que)ll|quest|tutt|com|dov|cos|anch|senz",
    "ca": "[dlmnst]",
}
_REJOIN = {name: [(rf"(?<!\S)({words}) '", r"\1'")] for name, words in _ELIDED.items()} | {
    "en": [(r"(?<=\w) n ' (t)(?!\w)", r"n '\1"), (r"(?<=\S) ' (s|t|d|m|re|ve|ll)(?!\w)", r" '\1")]
}


def normalise(text: str) -> str:
    """Undo Moses' escapes, and settle on one form of accents, quotes and apostrophes."""
    text = _ENTITIES.sub(lambda match: html.unescape(match[0]), text)
    return unicodedata.normalize("NFC", text).translate(_PLAIN_FORMS)


@functools.cache
def _moses(language: str) -> MosesTokenizer:
    from sacremoses import MosesTokenizer  # It takes half a second to load.

    return MosesTokenizer(language)


def tokenise(text: str, language: str) -> list[str]:
    text = normalise(text).replace(" @-@ ", "-").replace("'", " ' ")
    text = " ".join(_moses(language).tokenize(text, escape=False))
    for pattern, replacement in _REJOIN.get(language, []):
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    return text.split()


def token_owners(words: list[str], tokens: list[str]) -> list[set[int]]:
    """For each of a line's tokens, which of its `words`, as the user split them, it came from."""
    letters = [
        (number, letter.isalnum())
        for number, word in enumerate(words)
        for letter in "".join(normalise("-" if word == "@-@" else word).split())
    ]
    owners, start = [], 0
    for token in tokens:
        own, start = letters[start : start + len(token)], start + len(token)
        # In `it' s`, the apostrophe must not tie `'s` to the first word.
        owners.append({n for n, in_word in own if in_word} or {n for n, _ in own})
    return owners


def tokenised(sentence: Sentence, languages: Sequence[str]) -> Sentence:
    """The sentence in our tokens. Links between its words carry over to all their parts."""
    words = sentence.source, sentence.target
    source, target = map(tokenise, map(" ".join, words), languages, strict=True)
    links = sentence.links
    if links and (source, target) != words:
        sources, targets = map(_parts, words, (source, target), strict=True)
        links = sorted({(a, b) for i, j in links for a in sources[i] for b in targets[j]})
    return dataclasses.replace(sentence, source=source, target=target, links=links)


def _parts(words: list[str], tokens: list[str]) -> list[list[int]]:
    parts: list[list[int]] = [[] for _ in words]
    for token, owners in enumerate(token_owners(words, tokens)):
        for word in owners:
            parts[word].append(token)
    return parts


def tokenise_shard(
    *, shards: Path, sentences: Path, shard: int, preparation: list[str], place: str
) -> None:
    """Stage: as `tokenise_bitext`, for pronouns, whose `preparation` is just the two languages."""
    convert_shard(shards, shard, sentences, lambda raw: tokenised(raw, preparation), place)
