"""A tuned system as one self-contained folder, and translating with it."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, Self, get_args

from pydantic import model_validator

from lexchoice.config.translation import Tags, layers_to_tag
from lexchoice.corpus.identification import require_language, require_spaces
from lexchoice.errors import InputError, LexchoiceError
from lexchoice.manifest import Manifest
from lexchoice.provenance import History
from lexchoice.storage import share_file
from lexchoice.translation.decoder.features import DEFAULT_WEIGHTS, RESCORING_WEIGHTS
from lexchoice.translation.stored.description import Description, Tuned, Weights
from lexchoice.translation.text.preparation import Preparation
from lexchoice.translation.translator import Translation, Translator, pieces_of
from lexchoice.translation.writing.literals import PLACEHOLDER
from lexchoice.translation.writing.source import Source

_FILE = "{}.safetensors"
_MOSTLY_KNOWN = 0.75
_LONGEST_LIST = 1000


class TaggedWord(NamedTuple):
    """A layer that the tagger has not learnt is None."""

    word: str
    pos: str | None
    ccg: str | None
    ltag: str | None


class TranslationManifest(Description, Weights, Manifest):
    TASK, FORMAT = "translation", 2

    preparation: Preparation
    corpora: list[dict[str, str]] = []  # The checksums of the training text.

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if missing := DEFAULT_WEIGHTS.keys() - self.weights.keys():
            raise ValueError(f"missing key 'weights.{min(missing)}'")
        self.weights = {name: self.weights[name] for name in DEFAULT_WEIGHTS}
        needed = DEFAULT_WEIGHTS | RESCORING_WEIGHTS if self.neural else {}
        if different := needed.keys() ^ (self.rescoring or {}).keys():
            raise ValueError(f"missing or unknown key 'rescoring.{min(different)}'")
        if self.context and not self.system.classifier:
            raise ValueError("missing key 'system.classifier'")
        if len(self.preparation.languages) != 2:
            raise ValueError("'preparation.languages' must have two codes")
        return self

    def parts(self) -> list[str]:
        parts = ["table", "lm"]
        if self.context:
            parts += ["memory", "instances"] if self.format_version > 1 else ["memory"]
        if self.neural:
            parts.append("neural")
        if self.lexicon:
            parts.append("lexicon")
        tags = self.network.tags if self.network else []
        if layers_to_tag(self.context, tags, self.preparation.factors):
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
    """Stage: `parts` are linked and not copied, so a run's models share them on disk."""
    folder.mkdir()
    for name, path in parts.items():
        share_file(path, folder / _FILE.format(name))
    tuned = Tuned.load(weights)
    TranslationManifest.write(
        folder,
        history,
        **dict(description.tuned_on(tuned.held_out)),
        preparation=preparation,
        corpora=corpora,
        weights=tuned.weights,
        rescoring=tuned.rescoring,
    )


class TranslationModel:
    def __init__(self, folder: str | os.PathLike[str], threads: int = 1) -> None:
        """Open a folder such as `results/translation/models/baseline`, and check its files."""
        self.folder = Path(folder)
        self.manifest = manifest = TranslationManifest.read(self.folder)
        parts = {part: self.folder / _FILE.format(part) for part in manifest.parts()}
        rules, settings = manifest.preparation, manifest.system
        self._translator = Translator(rules, settings, manifest, threads, **parts)

    def translate(
        self, lines: str | Iterable[str], name: str = "the text", check_language: bool = False
    ) -> Iterator[str]:
        """A translation for each line, a batch at a time. `name` is for messages."""
        for batch in self._batches(lines, name, check_language):
            yield from self._translator.texts(batch)

    def nbest(
        self,
        lines: str | Iterable[str],
        n: int = 1,
        name: str = "the text",
        check_language: bool = False,
    ) -> Iterator[list[Translation]]:
        """For each line, up to n distinct translations, of which the first is `translate`'s."""
        if not 1 <= n <= _LONGEST_LIST:
            raise LexchoiceError(f"an n-best list has 1 to {_LONGEST_LIST} translations, not {n}")
        for batch in self._batches(lines, name, check_language):
            size = max(len(batch) // (1 + n // 100), 1)  # Long lists take much memory.
            for start in range(0, len(batch), size):
                yield from self._translator.lists(batch[start : start + size], n)

    def tag(
        self, lines: str | Iterable[str], name: str = "the text", check_language: bool = False
    ) -> Iterator[list[TaggedWord]]:
        """Each line's tokens, with the tags that translating it would use."""
        if not self._translator.tagger:
            cause = (
                "this model has no tagger; take one whose `context` or `tags` name pos, ccg or ltag"
            )
            raise InputError(self.folder, None, cause)
        for batch in filter(None, self._batches(lines, name, check_language)):
            layers = self._translator.layers([x for source in batch for x in pieces_of(source)])
            tags = {key: iter(side.text(0, len(side.tokens))) for key, side in layers.items()}
            for source in batch:
                yield [
                    TaggedWord(
                        word, *(next(tags[x]) if x in tags else None for x in get_args(Tags))
                    )
                    for word in source.shown_words()
                ]

    def _batches(
        self, lines: str | Iterable[str], name: str, check_language: bool
    ) -> Iterator[list[Source]]:
        if isinstance(lines, str):
            lines = lines.removesuffix("\n").split("\n")
        for number, batch in enumerate(self._translator.batches(lines, name)):
            if check_language and number == 0:
                self._check_language(batch, name)
            yield batch

    def _check_language(self, batch: list[Source], name: str) -> None:
        """A text of known words is in the right language, and needs no identifier to be loaded."""
        lines = [[x.form for x in source.tokens if x.form != PLACEHOLDER] for source in batch]
        words = [word for line in lines for word in line if word[0].isalpha()]
        if sum(map(self._translator.reader.knows, words)) < _MOSTLY_KNOWN * len(words):
            texts, language = list(map(" ".join, lines)), self.manifest.preparation.languages[0]
            require_language(texts, language, name)
            require_spaces(texts, language, name)
