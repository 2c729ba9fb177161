"""A trained system as one self-contained folder, and predicting with it."""

import functools
import itertools
import shutil
import tempfile
from os import PathLike
from pathlib import Path

from xopen import xopen

from lexchoice.config.pairs import Extraction
from lexchoice.corpus.formats.base import Request
from lexchoice.corpus.given import Given, as_files
from lexchoice.corpus.lines import read_lines
from lexchoice.corpus.parallel import ParallelText
from lexchoice.devices import CPU, open_device
from lexchoice.errors import InputError
from lexchoice.ngram.model import open_model
from lexchoice.progress import progress_log, tracked
from lexchoice.pronouns.extraction.links import self_aligned
from lexchoice.pronouns.extraction.preparer import aligned_by_bundle, with_words
from lexchoice.pronouns.extraction.writing import write_task_file
from lexchoice.pronouns.lm.prediction import disambiguate
from lexchoice.pronouns.members.built_in import open_member
from lexchoice.pronouns.members.interface import Member
from lexchoice.pronouns.members.posteriors import mixture
from lexchoice.pronouns.stored.folder import PREPARATION, PronounManifest
from lexchoice.pronouns.task.corpus import Corpus, describe_target
from lexchoice.pronouns.task.examples import Predictions, predictions_of
from lexchoice.pronouns.task.taskfile import read_task_file
from lexchoice.storage import Array

_LINES_LOOKED_AT = 100


def _require_two_sides(path: Path) -> None:
    lines = [line.strip() for _, line in itertools.islice(read_lines(path), _LINES_LOOKED_AT)]
    if any(lines) and not any("\t" in line or "REPLACE_" in line for line in lines):
        cause = (
            "this is text in one language, and its translation is missing. Give that too, "
            "or give a task file or a bilingual file"
        )
        raise InputError(path, None, cause)


class PronounModel:
    def __init__(self, folder: str | PathLike[str], device: str = CPU) -> None:
        """Open a folder such as `results/pronouns/en-fr/models/paper`, and check its files.

        An encoder runs on `device`: `cpu`, `cuda` or `cuda:N`.
        """
        self._device = device
        if device != CPU:
            progress_log.info("device: %s", open_device(device))
        self.folder = Path(folder)
        self.manifest = PronounManifest.read(self.folder)
        self.pair = self.manifest.pair

    def predict(self, file: Given, doc_ids: Given | None = None) -> Predictions:
        """A prediction for each placeholder of a task file, blind or labelled, in text order."""
        with as_files(file=file, doc_ids=doc_ids) as files:
            corpus = self.read(files["file"], files.get("doc_ids"))
        return predictions_of(corpus, *self.decide(corpus))

    def predict_text(
        self,
        source: Given,
        target: Given | None = None,
        doc_ids: Given | None = None,
        *,
        check_languages: bool = True,
    ) -> Predictions:
        """The same for a plain text and its translation, or for one file that has both."""
        with as_files(source=source, target=target, doc_ids=doc_ids) as files:
            corpus = self.prepare(self.parallel_text(files), check_languages=check_languages)
        return predictions_of(corpus, *self.decide(corpus))

    def _preparation_rules(self) -> Extraction:
        if not self.manifest.preparation:
            cause = (
                "this model was trained on task files alone, and cannot prepare plain text; "
                "add `preparation: {}` to its pair in the config, and run that again"
            )
            raise InputError(self.folder, None, cause)
        return self.manifest.preparation

    def parallel_text(
        self, files: dict[str, Path], columns: list[int] | None = None, system: str | None = None
    ) -> ParallelText:
        languages = self._preparation_rules().languages
        return ParallelText(files, Request(languages, None, columns, system, drafts=True))

    def prepare(
        self, given: ParallelText, keep: Path | None = None, check_languages: bool = True
    ) -> Corpus:
        """Plain text as the run prepared its own. `keep` is a place for the task file."""
        rules, bundle = self._preparation_rules(), self.folder / PREPARATION
        count, enough = given.check(check_languages), self.manifest.self_aligned_from
        sentences = with_words(tracked(given.sentences(), "lines"), bundle, rules)
        if enough and count >= enough:
            sentences = self_aligned(sentences, self.pair, rules, all_links=bool(keep))
        else:
            sentences = aligned_by_bundle(sentences, bundle, all_links=bool(keep))
        with tempfile.TemporaryDirectory(prefix="lexchoice-") as scratch:
            text, ids = Path(scratch, "prepared.data"), Path(scratch, "prepared.doc-ids")
            write_task_file(sentences, text, ids, self.pair, rules, training=False)
            if keep:
                with text.open("rb") as written, xopen(keep, "wb", threads=0) as copy:
                    shutil.copyfileobj(written, copy)
            try:
                return read_task_file(text, self.pair, ids)
            except InputError as error:
                raise InputError(given.target, error.line, error.cause) from None

    def read(self, file: Path, doc_ids: Path | None) -> Corpus:
        """A task file whose target has the form that the model was trained on."""
        _require_two_sides(file)
        corpus = read_task_file(file, self.pair, doc_ids)
        if corpus.tagged != self.manifest.tagged and corpus.has_target_words:
            found, expected = map(describe_target, (corpus.tagged, self.manifest.tagged))
            cause = f"the target is {found}, but the model was trained on {expected}"
            raise InputError(file, None, cause)
        return corpus

    def decide(self, corpus: Corpus) -> tuple[Array, Array]:
        """The posterior table, and the chosen classes."""
        manifest = self.manifest
        if manifest.decision == "viterbi":
            files = manifest.members[0].files(self.folder)
            return disambiguate(open_model(files.file), corpus, files.posteriors)
        tables = [posteriors_of(corpus) for posteriors_of in self._members]
        if manifest.decision == "pool" and manifest.pool:
            return manifest.pool.decide(tables, corpus)
        table = mixture(tables, [member.weight for member in manifest.members])
        return table, table.argmax(axis=1)

    @functools.cached_property
    def _members(self) -> list[Member]:
        return [
            open_member(member.kind, member.files(self.folder), self.pair, self._device)
            for member in self.manifest.members
        ]
