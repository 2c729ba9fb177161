"""Sentence pairs on their way through preparation, and the shard files that hold them."""

import dataclasses
import json
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import BinaryIO

from xopen import xopen

from lexchoice.errors import InputError
from lexchoice.progress import tracked

type Links = list[tuple[int, int]]


@dataclasses.dataclass
class Sentence:
    """Each step of preparation refines or fills in a field."""

    line: int  # In the user's file, from 1.
    starts_document: bool
    source: list[str]
    target: list[str]
    links: Links | None = None
    lemmas: list[str] | None = None  # Of the target, as `lemma|POS`.
    factors: dict[str, list[str]] | None = None  # Tags that came with the source, by layer.
    triggers: list[int] = dataclasses.field(default_factory=list)

    def fault(self, max_tokens: int, max_ratio: float) -> str | None:
        """Why the pair is unfit for training, if it is."""
        shorter, longer = sorted([len(self.source), len(self.target)])
        if not shorter:
            return "empty" if longer else "blank"
        if longer > max_tokens:
            return "overlong"
        # The allowance spares short pairs such as "Thanks ." and "Je vous remercie beaucoup ."
        return "mismatched" if longer > max_ratio * shorter + 5 else None


def only_lines(sentences: Iterable[Sentence], kept: Iterable[bool]) -> Iterator[Sentence]:
    """A document begins after each gap, since the line before it is no context."""
    after_gap = False
    for sentence, is_kept in zip(sentences, kept, strict=True):
        if is_kept:
            sentence.starts_document |= after_gap
            yield sentence
        after_gap = not is_kept


def open_shard(path: Path) -> BinaryIO:
    return xopen(path, "wb", format="gz", compresslevel=1, threads=0)


def write_sentences(path: Path, sentences: Iterable[Sentence]) -> int:
    """Gives their number."""
    count, encode = 0, json.JSONEncoder(ensure_ascii=False).encode
    with open_shard(path) as stream:
        for sentence in sentences:
            stream.write(f"{encode(vars(sentence))}\n".encode())
            count += 1
    return count


def read_sentences(*paths: Path) -> Iterator[Sentence]:
    for path in paths:
        with xopen(path, "rb", threads=0) as stream:
            yield from (Sentence(**json.loads(line)) for line in stream)


def read_shards(*folders: Path) -> Iterator[Sentence]:
    for folder in folders:
        yield from read_sentences(*sorted(folder.glob("*.gz"), key=lambda shard: int(shard.stem)))


def convert_shard(
    shards: Path, shard: int, target: Path, convert: Callable[[Sentence], Sentence], place: str
) -> None:
    """A ValueError of `convert` is a fault in that line of the file `place`."""

    def converted(sentence: Sentence) -> Sentence:
        try:
            return convert(sentence)
        except ValueError as error:
            raise InputError(place, sentence.line, str(error)) from None

    write_sentences(
        target, map(converted, tracked(read_sentences(shards / f"{shard}.gz"), "lines"))
    )
