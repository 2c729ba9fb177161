"""A whole config."""

from typing import Annotated, Literal, Self

from pydantic import (
    Field,
    SerializerFunctionWrapHandler,
    WithJsonSchema,
    model_serializer,
    model_validator,
)

from lexchoice.config.base import NO_BOOLEAN, Distinct, Name, Names, Section, Text
from lexchoice.config.pronouns import SYSTEMS, Pronouns, with_default_epochs
from lexchoice.config.review import REVIEW, Review
from lexchoice.config.translation import Translation
from lexchoice.config.variants import BASE, SHARED_KEYS, changes_between, variant_of

_SOME_KEYS = WithJsonSchema({"type": "object", "additionalProperties": {"type": "object"}})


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
    overlap: Literal["remove", "keep"] = Field(
        default="remove", description="What becomes of training text that repeats evaluation text."
    )
    get_data: str = Field(default="", description="Where the corpora come from, if one is missing.")
    only_pairs: Names | None = Field(default=None, description="Run just these. Set by `--pair`.")
    only_systems: Names | None = Field(
        default=None, description="Run just these. Set by `--system`."
    )
    pronouns: Pronouns = Field(default_factory=Pronouns)
    translation: Translation | None = None
    review: Review | None = None
    variants: Annotated[dict[Name, Config], _SOME_KEYS] = Field(
        default={}, description="Each names settings that differ from the rest."
    )

    @model_validator(mode="before")
    @classmethod
    def _complete_variants(cls, written: object) -> object:
        if not isinstance(written, dict) or not isinstance(written.get("variants"), dict):
            return written
        variants = {}
        for name, changes in written["variants"].items():
            if name == BASE:
                raise ValueError(f"'variants': the name '{BASE}' is taken; choose another")
            if not isinstance(changes, dict):
                raise ValueError(f"'variants.{name}': expected the keys that differ")
            if shared := [key for key in SHARED_KEYS if key in changes]:
                raise ValueError(f"'variants.{name}': a variant cannot have its own '{shared[0]}'")
            variants[name] = variant_of(with_default_epochs(written), changes)
        return written | {"variants": variants}

    @model_serializer(mode="wrap")
    def _with_changes_only(self, dump: SerializerFunctionWrapHandler) -> object:
        whole = dump(self)
        for name, own in whole.get("variants", {}).items():
            changes = changes_between(whole, own).items()
            whole["variants"][name] = {key: x for key, x in changes if key not in SHARED_KEYS}
        return whole

    @model_validator(mode="after")
    def _use_gpu_defaults(self) -> Self:
        if self.gpu:
            self.pronouns.encoder.use_gpu_defaults()
        return self

    def with_variants(self) -> dict[str, Config]:
        return {BASE: self, **self.variants}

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
