"""A pronoun system's model folder: what describes it, and gathering it."""

import shutil
from pathlib import Path
from typing import Literal, Self

from pydantic import Field, JsonValue, field_validator, model_validator

from lexchoice.config.pairs import Extraction
from lexchoice.config.pronouns import LM
from lexchoice.errors import choices
from lexchoice.manifest import Manifest
from lexchoice.pronouns.ensemble.best import FittedPool
from lexchoice.pronouns.extraction.links import ENOUGH_LINES
from lexchoice.pronouns.members.interface import MemberFiles
from lexchoice.pronouns.members.kinds import CNN, ENCODER, KINDS, NGRAM
from lexchoice.pronouns.task.pair import Pair
from lexchoice.provenance import History, Stored
from lexchoice.storage import copy_folder, read_json, read_metadata

PREPARATION = "preparation"  # The folder of what prepares plain text.
_PRETRAINED, _VOCABULARY = "pretrained", "vocabulary.json"
_COMPANIONS = {NGRAM: "posteriors", CNN: "vocabulary", ENCODER: "pretrained"}


class StoredMember(Stored):
    name: str
    weight: float = Field(allow_inf_nan=False)
    kind: str
    file: str
    posteriors: Literal["paper", "exact"] | None = None
    vocabulary: str | None = None
    pretrained: str | None = None

    @field_validator("kind")
    @classmethod
    def _is_known(cls, kind: str) -> str:
        if kind not in KINDS:
            raise ValueError(f"unknown kind '{kind}'; {choices(kind, KINDS)}")
        return kind

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if (key := _COMPANIONS.get(self.kind)) and not getattr(self, key):
            raise ValueError(f"missing key '{key}'")
        return self

    def files(self, folder: Path) -> MemberFiles:
        return MemberFiles(
            file=folder / self.file,
            vocabulary=folder / self.vocabulary if self.vocabulary else None,
            pretrained=folder / self.pretrained if self.pretrained else None,
            posteriors=self.posteriors or "paper",
        )


class Description(Stored):
    """What the config says of a model."""

    system: str
    pair: Pair
    preparation: Extraction | None = None
    settings: JsonValue = None
    corpora: JsonValue = None


class PronounManifest(Description, Manifest):
    TASK = "pronouns"

    tagged: bool
    decision: Literal["viterbi", "mixture", "pool"]
    members: list[StoredMember] = Field(min_length=1)
    pool: FittedPool | None = None
    self_aligned_from: int | None = None  # Shorter plain text takes the folder's aligner.

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if self.decision == "viterbi" and self.members[0].kind != NGRAM:
            raise ValueError("the decision viterbi needs an n-gram model as its member")
        if self.decision == "mixture" and sum(member.weight for member in self.members) <= 0:
            raise ValueError("the members have no weight")
        if self.decision == "pool":
            if not self.pool:
                raise ValueError("missing key 'pool'")
            by_class = self.pool.biases, self.pool.rule.scales, self.pool.rule.thresholds
            if any(len(values) != len(self.pair.classes) for values in by_class):
                raise ValueError("'pool' does not have a value for each class")
            if not set(self.pool.interchangeable) <= set(self.pair.classes):
                raise ValueError("'pool.interchangeable' names a word that is no class")
            if list(self.pool.weights) != [member.name for member in self.members]:
                raise ValueError("'pool.weights' does not list the members")
        if self.preparation and not self.preparation.languages:
            raise ValueError("missing key 'preparation.languages'")
        return self

    def files_in_use(self) -> list[str]:
        names = [PREPARATION] if self.preparation else []
        for member in self.members:
            names += [member.file, *filter(None, [member.vocabulary, member.pretrained])]
        return names


def export_model(
    *,
    corpus: Path,
    files: list[Path],
    vocabulary: Path | None = None,
    pretrained: Path | None = None,
    weights: Path | None = None,
    pool: Path | None = None,
    preparation: Path | None = None,
    folder: Path,
    members: list[tuple[str, str]],
    posteriors: str,
    description: Description,
    history: History,
) -> None:
    """Stage: gather those that have weight of the `members`, each a name and a kind."""
    folder.mkdir()
    fitted = FittedPool.load(pool) if pool else None
    if fitted:
        decision, shares = "pool", fitted.weights
    elif weights:
        decision, shares = "mixture", read_json(weights)
    else:
        decision, shares = "viterbi", {LM: 1.0}
    kinds = dict(members)
    sources, stored = dict(zip(kinds, files, strict=True)), []
    for name, weight in shares.items():
        kind = kinds[name]
        member = {"name": name, "weight": weight, "kind": kind}
        member["file"] = shutil.copyfile(sources[name], folder / KINDS[kind].file.format(name)).name
        if kind == NGRAM:
            member["posteriors"] = posteriors
        if kind == CNN and vocabulary:
            member["vocabulary"] = shutil.copyfile(vocabulary, folder / _VOCABULARY).name
        if kind == ENCODER and pretrained:
            member["pretrained"] = copy_folder(pretrained, folder / _PRETRAINED, shared=True).name
        stored.append(member)
    if preparation:
        copy_folder(preparation, folder / PREPARATION, shared=True)
    PronounManifest.write(
        folder,
        history,
        tagged=read_metadata(corpus)["tagged"],
        decision=decision,
        members=stored,
        pool=fitted,
        self_aligned_from=ENOUGH_LINES if preparation else None,
        **dict(description),
    )
