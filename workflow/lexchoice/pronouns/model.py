"""A trained system as one self-contained folder, and predicting with it."""

import functools
import shutil
import tempfile
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from lexchoice.errors import InputError
from lexchoice.manifest import read_manifest
from lexchoice.ngram.model import open_model
from lexchoice.progress import tracked
from lexchoice.pronouns.best import pool_and_decide
from lexchoice.pronouns.corpus import Corpus, describe_target
from lexchoice.pronouns.extraction.preparer import prepared
from lexchoice.pronouns.extraction.splitting import read_text
from lexchoice.pronouns.extraction.writing import write_task_file
from lexchoice.pronouns.folder import PREPARATION
from lexchoice.pronouns.lm.prediction import disambiguate
from lexchoice.pronouns.members import Member, open_member
from lexchoice.pronouns.pair import Pair
from lexchoice.pronouns.posteriors import mixture
from lexchoice.pronouns.taskfile import read_task_file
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
        self.folder = Path(folder)
        self.manifest = read_manifest(self.folder, "pronouns")
        self.pair = Pair.from_json(self.manifest["pair"])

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

    def preparation_rules(self) -> Any:
        if not (rules := self.manifest.get("preparation")):
            cause = (
                "this model was trained on task files alone, and cannot prepare plain text; "
                "add `preparation: {}` to its pair in the config, and run that again"
            )
            raise InputError(self.folder, None, cause)
        return rules

    def prepare(self, files: dict[str, Path], keep: Path | None = None) -> Corpus:
        """Plain text as the training text was prepared. `keep` is a place for the task file."""
        rules = self.preparation_rules()
        sentences = tracked(read_text(files, rules["languages"]), "lines")
        sentences = prepared(sentences, self.folder / PREPARATION, rules)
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
        if corpus.tagged != self.manifest["tagged"] and corpus.has_target_words:
            found, expected = map(describe_target, (corpus.tagged, self.manifest["tagged"]))
            cause = f"the target is {found}, but the model was trained on {expected}"
            raise InputError(file, None, cause)
        return corpus

    def decide(self, corpus: Corpus) -> tuple[Array, Array]:
        """The posterior table, and the chosen classes."""
        members = self.manifest["members"]
        if self.manifest["decision"] == "viterbi":
            ngram = open_model(self.folder / members[0]["file"])
            return disambiguate(ngram, corpus, members[0]["posteriors"])
        tables = [posteriors_of(corpus) for posteriors_of in self._members]
        if self.manifest["decision"] == "pool":
            return pool_and_decide(tables, self.manifest["pool"])
        table = mixture(tables, [member["weight"] for member in members])
        return table, table.argmax(axis=1)

    @functools.cached_property
    def _members(self) -> list[Member]:
        return [open_member(self.folder, own, self.pair) for own in self.manifest["members"]]
