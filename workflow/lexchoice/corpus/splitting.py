"""Validating a corpus of plain text, and cutting it into shards."""

import itertools
from pathlib import Path

from xopen import xopen

from lexchoice.corpus.formats.base import Request
from lexchoice.corpus.parallel import ParallelText
from lexchoice.corpus.portions import Portion
from lexchoice.corpus.sentences import only_lines, open_shard, read_sentences, write_sentences


def split_text(
    *,
    shards: Path,
    count: int,
    languages: list[str],
    segmented: list[str],
    check_languages: bool,
    columns: list[int] | None,
    system: str | None,
    realign: bool,
    portion: Portion | None = None,
    **files: Path,
) -> None:
    """Stage: a folder of `count` shards, which follow each other in the text."""
    text = ParallelText(files, Request(languages, columns=columns, system=system), realign)
    shards.mkdir()
    whole = shards / "whole.gz"
    total = write_sentences(whole, text.checked(segmented, check_languages))
    if portion:
        uncut = whole.rename(shards / "uncut.gz")
        sources = ((x.source, x.starts_document) for x in read_sentences(uncut))
        kept = portion.lines(sources, text.source)
        total = write_sentences(whole, only_lines(read_sentences(uncut), kept))
        uncut.unlink()
    with xopen(whole, "rb", threads=0) as lines:
        for shard in range(count):
            size = total * (shard + 1) // count - total * shard // count
            with open_shard(shards / f"{shard}.gz") as stream:
                stream.writelines(itertools.islice(lines, size))
    whole.unlink()
