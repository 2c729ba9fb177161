"""A trained system as one self-contained folder, and predicting with it."""

from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from lexchoice.errors import InputError
from lexchoice.ngram.model import open_model
from lexchoice.pronouns.cnn.areas import context_areas
from lexchoice.pronouns.cnn.network import Network
from lexchoice.pronouns.cnn.prediction import posteriors
from lexchoice.pronouns.corpus import Corpus, describe_target
from lexchoice.pronouns.folder import read_manifest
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
        corpus = self.read(Path(file), Path(doc_ids) if doc_ids else None)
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
