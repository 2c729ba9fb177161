"""A trained system as one self-contained folder, and predicting with it."""

import shutil
import tempfile
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from lexchoice.errors import InputError
from lexchoice.ngram.model import open_model
from lexchoice.progress import tracked
from lexchoice.pronouns.cnn.areas import context_areas
from lexchoice.pronouns.cnn.network import Network
from lexchoice.pronouns.cnn.prediction import posteriors
from lexchoice.pronouns.corpus import Corpus, describe_target
from lexchoice.pronouns.extraction.preparer import prepared
from lexchoice.pronouns.extraction.splitting import read_text
from lexchoice.pronouns.extraction.writing import write_task_file
from lexchoice.pronouns.folder import PREPARATION, read_manifest
from lexchoice.pronouns.lm.prediction import disambiguate
from lexchoice.pronouns.pair import Pair
from lexchoice.pronouns.posteriors import mixture
from lexchoice.pronouns.taskfile import read_task_file
from lexchoice.pronouns.vocabulary import Vocabulary
from lexchoice.storage import Array


@dataclass(frozen=True)
class Prediction:
    line: int  # Counted from 1.
    source_index: int  # The n of REPLACE_n.
    label: str
    probabilities: dict[str, float]


class PronounModel:
    def __init__(self, folder: str | PathLike[str]) -> None:
        """Open a folder such as `results/pronouns/en-fr/models/paper`, and check its files."""
        self._folder = Path(folder)
        self._manifest = read_manifest(self._folder)
        self.pair = Pair.from_json(self._manifest["pair"])

    def predict(
        self, file: str | PathLike[str], doc_ids: str | PathLike[str] | None = None
    ) -> list[Prediction]:
        """A prediction for each placeholder of a task file, blind or labelled, in text order."""
        return self._predictions(self.read(Path(file), Path(doc_ids) if doc_ids else None))

    def predict_text(
        self,
        source: str | PathLike[str],
        target: str | PathLike[str],
        doc_ids: str | PathLike[str] | None = None,
    ) -> list[Prediction]:
        """The same for the files of a plain text and its translation."""
        files = {"source": source, "target": target, "doc_ids": doc_ids}
        return self._predictions(self.prepare({k: Path(v) for k, v in files.items() if v}))

    def prepare(self, files: dict[str, Path], keep: Path | None = None) -> Corpus:
        """Plain text as the training text was prepared. `keep` is a place for the task file."""
        if not (rules := self._manifest.get("preparation")):
            cause = (
                "this model was trained on task files alone, and cannot prepare plain text; "
                "add `preparation: {}` to its pair in the config, and run that again"
            )
            raise InputError(self._folder, None, cause)
        sentences = tracked(read_text(files, rules["languages"]), "lines")
        sentences = prepared(sentences, self._folder / PREPARATION, rules)
        with tempfile.TemporaryDirectory(prefix="lexchoice-") as scratch:
            text, ids = Path(scratch, "prepared.data"), Path(scratch, "prepared.doc-ids")
            write_task_file(sentences, text, ids, self.pair, rules, training=False)
            if keep:
                shutil.copyfile(text, keep)
            try:
                return read_task_file(text, self.pair, ids)
            except InputError as error:
                raise InputError(files["target"], error.line, error.cause) from None

    def _predictions(self, corpus: Corpus) -> list[Prediction]:
        table, chosen = self.decide(corpus)
        lines, classes = corpus.example_lines, self.pair.classes
        indices = corpus.triggers - corpus.source.line_starts[lines]
        rows = zip(lines.tolist(), indices.tolist(), chosen.tolist(), table.tolist(), strict=True)
        return [
            Prediction(line + 1, index, classes[number], dict(zip(classes, row, strict=True)))
            for line, index, number, row in rows
        ]

    def read(self, file: Path, doc_ids: Path | None) -> Corpus:
        """A task file whose target has the form that the model was trained on."""
        corpus = read_task_file(file, self.pair, doc_ids)
        if corpus.tagged != self._manifest["tagged"] and corpus.has_target_words:
            found, expected = map(describe_target, (corpus.tagged, self._manifest["tagged"]))
            cause = f"the target is {found}, but the model was trained on {expected}"
            raise InputError(file, None, cause)
        return corpus

    def decide(self, corpus: Corpus) -> tuple[Array, Array]:
        """The posterior table, and each example's chosen class."""
        members = self._manifest["members"]
        if self._manifest["decision"] == "viterbi":
            return self._disambiguate(members[0], corpus)
        tables = [self._posteriors(member, corpus) for member in members]
        table = mixture(tables, [member["weight"] for member in members])
        return table, table.argmax(axis=1)

    def _disambiguate(self, member: dict[str, Any], corpus: Corpus) -> tuple[Array, Array]:
        return disambiguate(open_model(self._folder / member["file"]), corpus, member["posteriors"])

    def _posteriors(self, member: dict[str, Any], corpus: Corpus) -> Array:
        if member["kind"] == "ngram":
            return self._disambiguate(member, corpus)[0]
        network = Network.load(self._folder / member["file"])
        vocabulary = Vocabulary.load(self._folder / member["vocabulary"])
        return posteriors(network, context_areas(corpus, vocabulary, network.architecture))
