"""Parallel text as arrays: for training with its links, and for evaluation with its references."""

import dataclasses
import itertools
import logging
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Self

import numpy as np

from lexchoice.config.translation import AUTO, HeldOut
from lexchoice.corpus.overlap import Repeats
from lexchoice.corpus.sentences import Sentence, convert_shard, read_sentences
from lexchoice.corpus.side import Side, SideBuilder
from lexchoice.errors import InputError, LexchoiceError
from lexchoice.progress import tracked
from lexchoice.storage import Array, read_arrays, read_metadata, write_arrays
from lexchoice.translation.text.preparation import WORD, Preparation
from lexchoice.translation.text.repeats import TRAINING

type Layers = dict[str, Side]  # A source's words and tags, token by token.
_ONE_HELD_OUT_IN, _MOST_HELD_OUT = 20, 500


def layer_arrays(layers: Layers) -> dict[str, Array]:
    stored = (side.to_arrays(f"source.{name}") for name, side in layers.items())
    return {key: values for arrays in stored for key, values in arrays.items()}


def layers_in(arrays: dict[str, Array]) -> Layers:
    names = sorted({key.split(".")[1] for key in arrays if key.startswith("source.")})
    return {name: Side.from_arrays(arrays, f"source.{name}") for name in names}


@dataclasses.dataclass(frozen=True)
class Bitext:
    layers: Layers
    targets: list[Side]  # An evaluation set may have several.
    links: Array  # Sorted rows of indices into the source's and the target's tokens.

    @property
    def source(self) -> Side:
        return self.layers[WORD]

    @property
    def target(self) -> Side:
        return self.targets[0]

    @classmethod
    def of(cls, sentences: Iterable[Sentence]) -> Self:
        layers, target, links = (
            defaultdict[str, SideBuilder](SideBuilder),
            SideBuilder(),
            array("q"),
        )
        source = layers[WORD]
        for sentence in sentences:
            for i, j in sorted(set(map(tuple, sentence.links or []))):
                links.extend((len(source.tokens) + i, len(target.tokens) + j))
            for name, tokens in {WORD: sentence.source, **(sentence.factors or {})}.items():
                layers[name].add(tokens)
            target.add(sentence.target)
        built = {name: builder.build() for name, builder in layers.items()}
        return cls(built, [target.build()], np.asarray(links).reshape(-1, 2))

    def in_fold(self, fold: int, folds: int) -> Array:
        """For each line. Folds count from 1, and take the lines in turn."""
        return np.equal(np.arange(len(self.source)) % folds, fold - 1)

    def selection(self, lines: Array) -> Bitext:
        """Some lines, by a mask or by rising numbers."""
        sources, targets = self.source.places(lines)[0], self.target.places(lines)[0]
        links = self.links[np.isin(self.links[:, 0], sources)].T
        kept = np.column_stack([sources.searchsorted(links[0]), targets.searchsorted(links[1])])
        layers = {name: side.selection(lines) for name, side in self.layers.items()}
        return Bitext(layers, [side.selection(lines) for side in self.targets], kept)

    def held_out(self, pairs: HeldOut) -> Array:
        """For each line of the training text. So many are spread evenly over it."""
        lines = len(self.source)
        if pairs == AUTO:
            pairs = min(lines // _ONE_HELD_OUT_IN, _MOST_HELD_OUT)
        if 2 * pairs > lines:
            raise LexchoiceError(
                f"'held_out' is {pairs}, which is more than half of the {lines} training pairs"
            )
        return np.isin(np.arange(lines), (2 * np.arange(pairs) + 1) * lines // max(2 * pairs, 1))

    def save(self, path: Path) -> None:
        arrays = layer_arrays(self.layers) | {"links": self.links}
        for number, target in enumerate(self.targets):
            arrays |= target.to_arrays(f"target.{number}")
        write_arrays(path, arrays, {"targets": len(self.targets)})

    @classmethod
    def load(cls, path: Path, tags: Path | None = None) -> Self:
        """Factors that came with the text outrank `tags`."""
        arrays, count = read_arrays(path), read_metadata(path)["targets"]
        layers = (layers_in(read_arrays(tags)) if tags else {}) | layers_in(arrays)
        targets = [Side.from_arrays(arrays, f"target.{number}") for number in range(count)]
        return cls(layers, targets, arrays["links"])


def tokenise_bitext(
    *, shards: Path, sentences: Path, shard: int, preparation: Preparation, place: str
) -> None:
    """Stage: tokenise one of the shards in a folder. `place` names the source in messages."""

    def prepared(raw: Sentence) -> Sentence:
        layers = preparation.source(raw.source)
        source, target = layers.pop(WORD), preparation.target(raw.target)
        return dataclasses.replace(raw, source=source, target=target, factors=layers)

    convert_shard(shards, shard, sentences, prepared, place)


def store_training_text(
    *,
    shards: list[Path],
    bitext: Path,
    max_tokens: int,
    max_ratio: float,
    repeats: Path | None = None,
) -> None:
    """Stage: the aligned pairs that are fit for training."""
    verdicts, ranges = Counter[str](), Repeats.load(repeats).lines[TRAINING] if repeats else []
    repeated = {number for start, end in ranges for number in range(start, end)}

    def fit() -> Iterator[Sentence]:
        for number, sentence in enumerate(tracked(read_sentences(*shards), "lines")):
            fault = (
                "evaluation text" if number in repeated else sentence.fault(max_tokens, max_ratio)
            )
            verdicts[fault or "kept"] += 1
            if not fault:
                yield sentence

    text = Bitext.of(fit())
    logging.getLogger(__name__).info("sentence pairs: %s", dict(verdicts))
    if not len(text.links):
        raise LexchoiceError(f"no training pair with links is left: {dict(verdicts)}")
    text.save(bitext)


def store_evaluation_text(
    *, shards: list[Path], bitext: Path, counts: list[int], place: str
) -> None:
    """Stage: the shards hold the source once with each reference; `counts` says how many each."""
    remaining = iter(shards)
    first, *others = (Bitext.of(read_sentences(*itertools.islice(remaining, n))) for n in counts)
    if any(list(other.source) != list(first.source) for other in others):
        raise InputError(place, None, "its references do not all translate the same segments")
    targets = [text.target for text in (first, *others)]
    if not any(len(target.tokens) for target in targets):
        raise InputError(place, None, "its reference translation is empty")
    dataclasses.replace(first, targets=targets).save(bitext)
