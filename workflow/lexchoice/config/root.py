"""A whole config."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from lexchoice.config.base import NO_BOOLEAN, Distinct, Names, Section, Text
from lexchoice.config.pronouns import SYSTEMS, Pronouns
from lexchoice.config.review import REVIEW, Review
from lexchoice.config.translation import Translation


class Config(Section):
    """A lexchoice config."""

    description: str = Field(default="", description="The report's title.")
    data: str = Field(default=".", description="Where relative corpus paths start.")
    seeds: Distinct[Annotated[int, Field(ge=0), NO_BOOLEAN]] = Field(
        default=[1], min_length=1, description="Training and tuning are done once for each."
    )
    spacy: dict[str, Text] = Field(
        default={}, description="For a language, a spaCy model or its folder."
    )
    gpu: bool = Field(default=False, description="The encoder and the large networks use a GPU.")
    only_pairs: Names | None = Field(default=None, description="Run just these. Set by `--pair`.")
    only_systems: Names | None = Field(
        default=None, description="Run just these. Set by `--system`."
    )
    pronouns: Pronouns = Field(default_factory=Pronouns)
    translation: Translation | None = None
    review: Review | None = None

    @model_validator(mode="after")
    def _use_gpu_defaults(self) -> Self:
        if self.gpu:
            self.pronouns.encoder.use_gpu_defaults()
        return self

    def selects(self, pair: str, system: str) -> bool:
        """Whether `--pair` and `--system` let this run make the system."""
        return pair in (self.only_pairs or [pair]) and system in (self.only_systems or [system])

    def systems(self, pair: str) -> list[str]:
        """Of a pronoun pair: the config's, and any other of ours that `--system` names."""
        named = [name for name in SYSTEMS if name in (self.only_systems or [])]
        return list(dict.fromkeys([*self.pronouns.systems_of(pair), *named]))

    def selected_systems(self, pair: str) -> list[str]:
        return [system for system in self.systems(pair) if self.selects(pair, system)]

    def selected_reviewers(self) -> list[str]:
        encoders = self.review.encoders if self.review else {}
        return [name for name in encoders if self.selects(REVIEW, name)]

    def selected_experiments(self) -> list[str]:
        if not (translation := self.translation):
            return []
        return [name for name in translation.experiments if self.selects(translation.pair, name)]
