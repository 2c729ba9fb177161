"""Word links for evaluation text, which must not depend on any training text."""

import itertools
from collections.abc import Iterable, Iterator

from lexchoice.config.pairs import Extraction
from lexchoice.corpus.alignment import Aligner
from lexchoice.corpus.sentences import Sentence
from lexchoice.pronouns.task.pair import Pair

ENOUGH_LINES = 200  # From so many, a text's own aligner is as good as one from a large corpus.
_BLOCK_LINES = 10_000


def _blocks(sentences: Iterable[Sentence]) -> Iterator[list[Sentence]]:
    """The last is the longest, so that none is short."""
    block = []
    for sentence in sentences:
        block.append(sentence)
        if len(block) == 2 * _BLOCK_LINES:
            yield block[:_BLOCK_LINES]
            del block[:_BLOCK_LINES]
    yield block


def self_aligned(
    sentences: Iterable[Sentence], pair: Pair, rules: Extraction, *, all_links: bool = True
) -> Iterator[Sentence]:
    """Without `all_links`, only lines with a trigger get links, which gives the same examples."""
    spellings = itertools.chain.from_iterable(pair.spellings())
    hints = list(itertools.product(rules.triggers, spellings))
    for block in _blocks(sentences):
        if unlinked := [x for x in block if x.links is None and (all_links or x.triggers)]:
            aligner = Aligner.of_text(block, hints)
            for sentence in unlinked:
                aligner.aligned(sentence)
        yield from block
