"""Validating a corpus of plain text, and cutting it into shards."""

import dataclasses
import itertools
from collections.abc import Iterator, Sequence
from pathlib import Path

from lexchoice.corpus.parallel import read_tsv, read_two_files, with_documents, with_links
from lexchoice.corpus.restoration import read_as_text
from lexchoice.corpus.sentences import Sentence, write_sentences
from lexchoice.errors import InputError
from lexchoice.progress import tracked


def read_text(
    files: dict[str, Path],
    languages: Sequence[str],
    columns: Sequence[int] | None = None,
    realign: bool = False,
) -> Iterator[Sentence]:
    """`files` has the keys of a corpus in the config."""
    if main := files.get("source"):
        sentences = read_two_files(main, files["target"], languages)
    elif main := files.get("tsv"):
        sentences = read_tsv(main, columns)
    else:
        main = files.get("text_of") or files["file"]
        sentences = read_as_text(main, lemmas_will_do="file" in files)
    if "alignments" in files:
        sentences = with_links(sentences, files["alignments"], main)
    empty = True
    for sentence in with_documents(sentences, files.get("doc_ids"), main):
        empty = empty and not sentence.source
        yield dataclasses.replace(sentence, links=None) if realign else sentence
    if empty:
        raise InputError(main, 1, "the corpus is empty")


def split_text(
    *,
    shards: Path,
    count: int,
    languages: list[str],
    columns: list[int] | None,
    realign: bool,
    **files: Path,
) -> None:
    """Stage: a folder of `count` shards, which follow each other in the text."""
    lines = sum(1 for _ in tracked(read_text(files, languages, columns, realign), "lines checked"))
    sentences = tracked(read_text(files, languages, columns, realign), "lines")
    shards.mkdir()
    for shard in range(count):
        size = lines * (shard + 1) // count - lines * shard // count
        write_sentences(shards / f"{shard}.gz", itertools.islice(sentences, size))
