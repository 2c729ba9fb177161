"""From lines to their translations. `translate` and the evaluation both take this one way."""

import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from lexchoice.corpus.sentences import Links
from lexchoice.corpus.side import Side
from lexchoice.errors import InputError
from lexchoice.translation.decoder.derivations import Derivation
from lexchoice.translation.decoder.features import named_weights
from lexchoice.translation.stored.description import Decoding, Weights
from lexchoice.translation.system import System
from lexchoice.translation.text.bitext import Layers
from lexchoice.translation.text.preparation import WORD, Preparation
from lexchoice.translation.writing.output import word_links, written_line
from lexchoice.translation.writing.source import Reader, Source

type Tokens = dict[str, list[str]]  # By layer.
_LONGEST_PIECE = 200
_TOKENS_AT_ONCE = 10_000
_LINES_AT_ONCE = 1000
_BREAKS = ({".", "?", "!", "。", "？", "！"}, {",", ";", ":", "，", "；"})


@dataclass(frozen=True)
class Translation:
    text: str
    score: float
    features: dict[str, float]
    alignments: Links  # Of the line's words and those of `text`, from 0.


class Translator:
    def __init__(
        self,
        rules: Preparation,
        settings: Decoding,
        weights: Weights,
        threads: int,
        tagger: Path | None = None,
        **parts: Path,
    ) -> None:
        self._rules, self._weights = rules, weights
        self._system = System(settings, threads, **parts)
        self.reader = Reader(rules, self._system.decoder.table.vocabulary.words)
        self.tagger = None
        if tagger:
            from lexchoice.translation.supertags.tagger import Tagger  # PyTorch takes seconds.

            self.tagger = Tagger.load(tagger)

    def batches(self, lines: Iterable[str], name: str) -> Iterator[list[Source]]:
        """`name` is for messages."""
        batch, size = list[Source](), 0
        try:
            for number, line in enumerate(lines, start=1):
                batch.append(self._read(line, name, number))
                size += len(batch[-1].tokens)
                if size >= _TOKENS_AT_ONCE or len(batch) == _LINES_AT_ONCE:
                    yield batch
                    batch, size = [], 0
        except InputError:
            yield batch  # So the output ends just before the bad line.
            raise
        yield batch

    def _read(self, line: str, name: str, number: int) -> Source:
        try:
            return self.reader.read(line)
        except ValueError as error:
            raise InputError(name, number, str(error)) from None

    def texts(self, batch: list[Source]) -> Iterator[str]:
        for source, (best,) in zip(batch, self._derivations(batch, 1), strict=True):
            yield written_line(source, best, self._rules).text

    def lists(self, batch: list[Source], best: int) -> Iterator[list[Translation]]:
        """Each line's best distinct translations."""
        for source, derivations in zip(batch, self._derivations(batch, best), strict=True):
            distinct: dict[str, Translation] = {}
            for found in derivations:
                line = written_line(source, found, self._rules)
                links = word_links(source, line, self._rules)
                own = Translation(line.text, found.score, named_weights(found.features), links)
                distinct.setdefault(line.text, own)
            yield list(distinct.values())

    def layers(self, pieces: list[Tokens]) -> Layers:
        """Factors that came with the text outrank the tagger's."""
        given = {name: Side.of(piece[name] for piece in pieces) for name in pieces[0]}
        return self.tagger.tag([piece[WORD] for piece in pieces]) | given if self.tagger else given

    def _derivations(self, batch: list[Source], best: int) -> Iterator[list[Derivation]]:
        cut = [pieces_of(source) for source in batch]
        decoded = self._decoded(list(itertools.chain.from_iterable(cut)), best)
        for pieces in cut:
            whole, tokens = next(decoded), len(pieces[0][WORD])
            for piece in pieces[1:]:
                pairs = itertools.product(whole, next(decoded))
                ranked = sorted(pairs, key=lambda pair: -pair[0].score - pair[1].score)
                whole = [start.followed_by(end, tokens) for start, end in ranked[:best]]
                tokens += len(piece[WORD])
            yield whole

    def _decoded(self, pieces: list[Tokens], best: int) -> Iterator[list[Derivation]]:
        before = itertools.accumulate((len(piece[WORD]) for piece in pieces), initial=0)
        for _, rows in itertools.groupby(
            zip(before, pieces, strict=False), lambda row: row[0] // _TOKENS_AT_ONCE
        ):
            batch, table = [piece for _, piece in rows], self._system.decoder.table
            found = self._system.translate(self.layers(batch), self._weights, best)
            firsts = found.lines.searchsorted(range(len(batch) + 1))
            for piece, bounds in zip(batch, itertools.pairwise(firsts), strict=True):
                yield [found.derivation(row, piece[WORD], table) for row in range(*bounds)]


def pieces_of(source: Source) -> list[Tokens]:
    """A very long line is cut, after the end of a sentence or else a comma if there is one."""
    words, cuts = source.layers[WORD], [0]
    while (end := cuts[-1] + _LONGEST_PIECE) < len(words):
        places = range(end, cuts[-1], -1)
        cuts.append(next((n for marks in _BREAKS for n in places if words[n - 1] in marks), end))
    return [
        {name: tokens[start:end] for name, tokens in source.layers.items()}
        for start, end in itertools.pairwise([*cuts, len(words)])
    ]
