"""A tuned system as one self-contained folder, and translating with it."""

import itertools
import os
import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Self

from pydantic import model_validator

from lexchoice.config.translation import layers_to_tag
from lexchoice.corpus.identification import require_language, require_spaces
from lexchoice.corpus.lines import split_tokens
from lexchoice.corpus.side import Side
from lexchoice.errors import InputError
from lexchoice.manifest import Manifest
from lexchoice.provenance import History
from lexchoice.storage import read_json
from lexchoice.translation.decoder.features import DEFAULT_WEIGHTS, weight_vector
from lexchoice.translation.description import Description
from lexchoice.translation.system import System
from lexchoice.translation.text import WORD, Preparation

Tokens = dict[str, list[str]]  # By layer.
_FILE = "{}.safetensors"
_LONGEST_PIECE = 200
_TOKENS_AT_ONCE = 10_000
_LINES_AT_ONCE = 1000
_MOSTLY_KNOWN = 0.75
_BREAKS = ({".", "?", "!", "。", "？", "！"}, {",", ";", ":", "，", "；"})


class TranslationManifest(Description, Manifest):
    TASK = "translation"

    preparation: Preparation
    weights: dict[str, float]
    corpora: list[dict[str, str]] = []  # The checksums of the training text.

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if missing := DEFAULT_WEIGHTS.keys() - self.weights.keys():
            raise ValueError(f"missing key 'weights.{min(missing)}'")
        if self.context and not self.system.classifier:
            raise ValueError("missing key 'system.classifier'")
        if len(self.preparation.languages) != 2:
            raise ValueError("'preparation.languages' must have two codes")
        return self

    def parts(self) -> list[str]:
        parts = ["table", "lm"]
        if self.context:
            parts.append("memory")
        if self.lexicon:
            parts.append("lexicon")
        if layers_to_tag(self.context, self.lexicon, self.preparation.factors):
            parts.append("tagger")
        return parts

    def files_in_use(self) -> list[str]:
        return [_FILE.format(part) for part in self.parts()]


def export_translator(
    *,
    weights: Path,
    folder: Path,
    description: Description,
    preparation: Preparation,
    corpora: list[dict[str, str]],
    history: History,
    **parts: Path,
) -> None:
    """Stage: `parts` are the table, the language model, and any memory, lexicon and tagger."""
    folder.mkdir()
    for name, path in parts.items():
        shutil.copyfile(path, folder / _FILE.format(name))
    tuned = read_json(weights)["weights"]
    TranslationManifest.write(
        folder,
        history,
        **dict(description),
        preparation=preparation,
        corpora=corpora,
        weights=tuned,
    )


class TranslationModel:
    def __init__(self, folder: str | os.PathLike[str], threads: int = 1) -> None:
        """Open a folder such as `results/translation/models/baseline`, and check its files."""
        self.folder = Path(folder)
        self.manifest = TranslationManifest.read(self.folder)
        self._rules, self._weights = self.manifest.preparation, weight_vector(self.manifest.weights)
        parts = {part: self.folder / _FILE.format(part) for part in self.manifest.parts()}
        tagger = parts.pop("tagger", None)
        self._system = System(self.manifest.system, threads, **parts)
        self._tagger = None
        if tagger:
            from lexchoice.translation.supertags.tagger import Tagger  # PyTorch takes seconds.

            self._tagger = Tagger.load(tagger)

    def translate(
        self, lines: str | Iterable[str], name: str = "the text", check_language: bool = False
    ) -> Iterator[str]:
        """A translation for each line, a batch at a time. `name` is for messages."""
        if isinstance(lines, str):
            lines = lines.removesuffix("\n").split("\n")
        for number, batch in enumerate(self._batches(lines, name)):
            if check_language and number == 0:
                self._check_language(batch, name)
            yield from self._translated(batch)

    def _check_language(self, batch: list[Tokens], name: str) -> None:
        """A text of known words is in the right language, and needs no identifier to be loaded."""
        known = self._system.decoder.table.vocabulary.numbers
        words = [word for line in batch for word in line[WORD] if word[0].isalpha()]
        if sum(word in known for word in words) < _MOSTLY_KNOWN * len(words):
            texts, language = [" ".join(line[WORD]) for line in batch], self._rules.languages[0]
            require_language(texts, language, name)
            require_spaces(texts, language, name)

    def _batches(self, lines: Iterable[str], name: str) -> Iterator[list[Tokens]]:
        batch, size = [], 0
        try:
            for number, line in enumerate(lines, start=1):
                batch.append(self._tokens(line, name, number))
                size += len(batch[-1][WORD])
                if size >= _TOKENS_AT_ONCE or len(batch) == _LINES_AT_ONCE:
                    yield batch
                    batch, size = [], 0
        except InputError:
            yield batch  # So the output ends just before the bad line.
            raise
        yield batch

    def _tokens(self, line: str, name: str, number: int) -> Tokens:
        spaced = " ".join(line.splitlines()).replace("\t", " ")
        try:
            layers = self._rules.source(split_tokens(spaced) if spaced.strip() else [])
        except ValueError as error:
            raise InputError(name, number, str(error)) from None
        if self._rules.tokenised and not self._rules.factors:
            known = self._system.decoder.table.vocabulary.numbers
            return {WORD: self._rules.refitted(layers[WORD], known)}
        return layers

    def _translated(self, lines: list[Tokens]) -> Iterator[str]:
        cut = [list(_pieces(line)) for line in lines]
        outputs = self._decoded(list(itertools.chain.from_iterable(cut)))
        for pieces in cut:
            yield self._rules.joined([word for _ in pieces for word in next(outputs)])

    def _decoded(self, pieces: list[Tokens]) -> Iterator[list[str]]:
        before = itertools.accumulate((len(piece[WORD]) for piece in pieces), initial=0)
        for _, rows in itertools.groupby(
            zip(before, pieces, strict=False), lambda row: row[0] // _TOKENS_AT_ONCE
        ):
            batch = [piece for _, piece in rows]
            layers = {name: Side.of(piece[name] for piece in batch) for name in batch[0]}
            if self._tagger:
                layers = self._tagger.tag([piece[WORD] for piece in batch]) | layers
            yield from self._system.translate(layers, self._weights)


def _pieces(line: Tokens) -> Iterator[Tokens]:
    """A very long line is cut, after the end of a sentence or else a comma if there is one."""
    words, start = line[WORD], 0
    while start < len(words):
        end = start + _LONGEST_PIECE
        if end < len(words):
            ends = (n for marks in _BREAKS for n in range(end, start, -1) if words[n - 1] in marks)
            end = next(ends, end)
        yield {name: tokens[start:end] for name, tokens in line.items()}
        start = end
