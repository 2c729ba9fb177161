"""A corpus of the config, or one of its parts, with its files found."""

import math
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from lexchoice.config.corpora import ParallelFiles, SyntheticDocuments, SyntheticSentences
from lexchoice.corpus.overlap import Repeats
from lexchoice.corpus.portions import TRAIN, Portion
from lexchoice.plan.artifacts import is_intact
from lexchoice.plan.files import Files, Place, user_files
from lexchoice.plan.fingerprint import digest

Groups = Mapping[str, Sequence[ParallelFiles]]  # The parts of each name in the config.
_FILE_KEYS = ("file", "source", "bilingual", "tsv", "text_of", "target", "doc_ids", "alignments")
_SHARD_BYTES = 6_000_000  # About 20,000 sentence pairs.
_COMPRESSION = 3.5
_SHARDS_OF_UNKNOWN_SIZE = 8


@dataclass(frozen=True)
class Corpus:
    role: str  # `train` or `evaluation`.
    group: str  # Its name in the config.
    part: int | None  # Its number, if that name has several.
    files: Files  # By their keys in the config, the main one first.
    synthetic: SyntheticDocuments | SyntheticSentences | None
    columns: list[int] | None
    system: str | None
    check_languages: bool
    asked_shards: int | None
    realign: bool = False
    portion: Portion | None = None  # If it is a part of its files.

    @property
    def title(self) -> str:
        return f"{self.group}.{self.part}" if self.part else self.group

    @property
    def name(self) -> str:
        """In wildcards and file names, such as `train.talks`."""
        return f"{self.role}.{self.title}"

    @property
    def place(self) -> Place:
        """What stands for the corpus in messages."""
        return Place(next((file.path for file in self.files.values()), f"synthetic {self.name}"))

    @property
    def is_plain(self) -> bool:
        return not self.files.keys().isdisjoint({"source", "bilingual", "tsv", "text_of"})

    @property
    def is_rewritten(self) -> bool:
        """Whether the run makes its task file."""
        return self.is_plain or bool(self.portion)

    @property
    def has_links(self) -> bool:
        return not self.realign and not self.files.keys().isdisjoint({"alignments", "text_of"})

    @property
    def checksums(self) -> dict[str, str]:
        return {key: file.identity for key, file in self.files.items()}

    @property
    def provenance(self) -> dict[str, object]:
        """Without the folder, which means nothing on another machine."""
        name = Path(self.place.path).name
        found = {"file": name, "sha256": self.checksums, "synthetic": bool(self.synthetic)}
        return {**found, "portion": self.portion} if self.portion else dict(found)

    @property
    def shards(self) -> int:
        """From the size alone, so that the work can be planned before any file is read."""
        if self.portion and self.role != TRAIN:
            return 1
        if self.asked_shards:
            return self.asked_shards
        if any(x.download or not os.path.exists(x.archive or x.path) for x in self.files.values()):
            return _SHARDS_OF_UNKNOWN_SIZE if self.role == TRAIN else 1
        size = 0.0
        for file in self.files.values():
            packed = file.archive or file.path.endswith((".gz", ".xz", ".bz2", ".zst", ".xlsx"))
            size += os.path.getsize(file.archive or file.path) * (_COMPRESSION if packed else 1)
        shards = max(math.ceil(size / _SHARD_BYTES), 1)
        # An archive may hold much else.
        in_archive = any(file.archive for file in self.files.values())
        return min(shards, _SHARDS_OF_UNKNOWN_SIZE) if in_archive else shards


class CorpusPlan:
    """What the plans of both systems share."""

    corpora: dict[str, Corpus]
    selected: list[str]
    removes_overlap: bool
    repeats_file: Callable[[], str]  # The rules give it: the artifact that lists the repeats.
    _repeats: dict[str, Place] | None = None

    def repeats(self) -> dict[str, Place]:
        """For each training corpus that loses lines. The others keep their artifacts.

        Until the lines are found, the plan assumes that there are none.
        """
        if self._repeats is None and self.lacks_repeats():
            return {}
        if self._repeats is None:
            found = Repeats.load(Path(self.repeats_file())).lines if self.removes_overlap else {}
            self._repeats = {x: Place(self.repeats_file(), digest(own)) for x, own in found.items()}
        return self._repeats

    def lacks_repeats(self) -> bool:
        return self.removes_overlap and not is_intact(Path(self.repeats_file()).parent)

    def training(self) -> list[Corpus]:
        return [corpus for corpus in self.corpora.values() if corpus.role == "train"]

    def evaluation(self, split: str) -> list[Corpus]:
        return [x for x in self.corpora.values() if (x.role, x.group) == ("evaluation", split)]

    def rests_on_synthetic_text(self, split: str) -> bool:
        return any(corpus.synthetic for corpus in [*self.training(), *self.evaluation(split)])


def corpora_of(train: Groups, evaluation: Groups, data: str) -> dict[str, Corpus]:
    """By name, and sorted, so that their order in the config makes no difference."""
    corpora = {}
    for role, groups in (("train", train), ("evaluation", evaluation)):
        for group, parts in sorted(groups.items()):
            for number, entry in enumerate(parts, start=1):
                keys, portion = dict(entry), None
                if split := keys.get("split"):
                    portion = Portion(TRAIN if role == TRAIN else group, split)
                corpus = Corpus(
                    role=role,
                    group=group,
                    part=number if len(parts) > 1 else None,
                    files=user_files(
                        {x: keys.get(x) for x in _FILE_KEYS}, data, bool(entry.from_rule)
                    ),
                    synthetic=keys.get("synthetic"),
                    columns=entry.columns,
                    system=entry.system,
                    check_languages=entry.check_languages is not False
                    and not keys.get("synthetic"),
                    asked_shards=entry.shards,
                    realign=bool(keys.get("realign")),
                    portion=portion,
                )
                corpora[corpus.name] = corpus
    return corpora
