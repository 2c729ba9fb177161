"""The config's `pronouns`."""

from typing import Annotated, Literal, Self

from pydantic import Field, field_serializer, field_validator, model_validator

from lexchoice.config.base import NO_BOOLEAN, Distinct, Name, Names, Number, Section, Text, Whole
from lexchoice.config.corpora import File, Parts, with_split_sets
from lexchoice.config.pairs import Metric, Preparation
from lexchoice.config.variants import Settings, merged

LM, NETWORKS, PAPER, BEST, COMBINED = "lm", "cnn", "paper", "best", "combined"
SYSTEMS = [LM, NETWORKS, PAPER, BEST]  # Those that lexchoice builds by itself, from the weakest.
DEV = "dev"
Release = Literal["discomt2017", "wmt2016"]
_XLM_R = "FacebookAI/xlm-roberta-large"
_PINNED_REVISIONS = {
    _XLM_R: "c23d21b0620b635a76227c604d44e43a9f0ee389",
    "FacebookAI/xlm-roberta-base": "e73636d4f797dec63c3081bb6ed5c7b0bb3f2089",
}
_EPOCHS = {"A": 3, "B": 20}
_ENCODER_ON_GPU = {"words": 1_000_000, "batch_tokens": 2560}
_TABLE_1: dict[str, dict[str, object]] = {
    "A": {"corpus": "all"},
    "B": {"class_weighting": True},
    "C": {},
    "D": {
        "class_weighting": True,
        "optimiser": "rmsprop",
        "learning_rate": 0.01,
        "batch_size": 20,
        "filters": 50,
    },
    "E": {"class_weighting": True, "batch_size": 20, "filters": 50},
}


class Ngram(Section):
    order: Whole = Field(default=6, ge=2, le=6)
    posteriors: Literal["paper", "exact"] = Field(
        default="paper", description="The paper's best-path approximation, or exact marginals."
    )


class Cnn(Section):
    """What all networks share."""

    embedding_size: Whole = Field(default=100, ge=1, le=2048)
    kernel_size: Whole = Field(default=10, ge=1, le=100)
    context: Whole = Field(default=50, ge=1, le=1000, description="The most tokens in an area.")
    anchor_padding: Whole = Field(
        default=5, ge=0, le=100, description="Between an area and its anchor."
    )
    activation: Literal["linear", "relu", "tanh"] = "tanh"
    engine: Literal["auto", "compiled", "torch"] = Field(
        default="auto", description="`auto` is `torch` in a job with a GPU, and else `compiled`."
    )


class NetworkSettings(Section):
    corpus: Literal["all", "in_domain"] = "in_domain"
    class_weighting: bool = Field(
        default=False, description="Give every class the same total weight."
    )
    optimiser: Literal["adam", "rmsprop"] = "adam"
    learning_rate: Number = Field(default=0.001, gt=0)
    batch_size: Whole = Field(default=100, ge=1)
    filters: Whole = Field(default=100, ge=1, le=2048)


class Context(Section):
    """How many words the encoder reads around a placeholder, and around its trigger."""

    target_before: Whole = Field(default=36, ge=1, le=200)
    target_after: Whole = Field(default=10, ge=0, le=200)
    source_before: Whole = Field(default=6, ge=0, le=200)
    source_after: Whole = Field(default=6, ge=0, le=200)


class EncoderTraining(Section):
    layers: Annotated[int, Field(ge=1), NO_BOOLEAN] | None = Field(
        default=None,
        description="How many top layers are tuned: 12, or 24 on lemmas or with `gpu`.",
    )
    rank: Whole = Field(default=16, ge=1, le=1024)
    words: Whole = Field(
        default=100_000, ge=1, description="For each snapshot; 1,000,000 with `gpu`."
    )
    batch_tokens: Whole = Field(default=640, ge=1, description="2,560 with `gpu`.")
    learning_rate: Number = Field(default=0.0004, gt=0)
    balance: Number = Field(
        default=0.75, ge=0, le=1, description="1 draws all classes equally often."
    )
    in_domain_weight: Number = Field(default=3, gt=0)
    context: Context = Field(default_factory=Context)


class Pretrained(Section):
    model: Text = Field(default=_XLM_R, description="A name on the Hugging Face hub, or a folder.")
    revision: Text | None = Field(default=None, description="A branch, tag or commit on the hub.")

    @model_validator(mode="after")
    def _pin_revision(self) -> Self:
        if not self.revision and self.model in _PINNED_REVISIONS:
            self.revision = _PINNED_REVISIONS[self.model]
        return self


class EncoderSettings(Pretrained, EncoderTraining):
    """The pretrained member of `best`."""

    def use_gpu_defaults(self) -> None:
        for key in _ENCODER_ON_GPU.keys() - self.model_fields_set:
            setattr(self, key, _ENCODER_ON_GPU[key])

    def training(self) -> EncoderTraining:
        return EncoderTraining(**{key: getattr(self, key) for key in EncoderTraining.model_fields})


class PairSettings(Section):
    definition: str = Field(
        default="", description="A bundled pair or a pair's file. By default, the key."
    )
    release: Release | None = Field(default=None, description="Take the corpora from this release.")
    official: Release | None = Field(
        default=None, description="Set by `release` if the data is all its."
    )
    train: dict[Name, Parts] = Field(default={}, description="The training corpora, by name.")
    in_domain: Names | None = Field(
        default=None, description="Those like the test text. By default, all."
    )
    vocabulary: Names | None = Field(
        default=None, description="Those that give the networks' words."
    )
    evaluation: dict[Name, Parts] = Field(
        default={}, description="The weights are fitted on `dev`."
    )
    members: dict[Name, dict[Name, File]] = Field(
        default={}, description="Your own members: for each, a posterior table by evaluation set."
    )
    preparation: Preparation | None = Field(
        default=None, description="Overrides keys of the pair's file."
    )
    epochs: dict[str, Annotated[int, Field(ge=0, le=200), NO_BOOLEAN]] = Field(
        default=_EPOCHS, description="The networks in use, with the snapshots of each."
    )
    encoder_snapshots: Whole = Field(
        default=4, ge=1, le=200, description="How long the encoder trains."
    )
    encoder_classes: str | None = Field(
        default=None, description="A finer pair to train the encoder on."
    )
    metric: Metric | None = Field(
        default=None, description="What `best` and `combined` decide for."
    )

    @model_validator(mode="after")
    def _add_split_sets(self) -> Self:
        self.evaluation = with_split_sets(self.train, self.evaluation)
        return self

    @field_serializer("preparation")
    def _only_overrides(self, preparation: Preparation | None) -> object:
        return preparation and preparation.model_dump(exclude_unset=True)


class Pronouns(Section):
    systems: Distinct[Literal["lm", "cnn", "paper", "best"]] = Field(
        default=["lm", "paper", "best"], min_length=1
    )
    min_count: Whole = Field(
        default=2, ge=1, description="Rarer words are unknown to the networks."
    )
    ngram: Ngram = Field(default_factory=Ngram)
    cnn: Cnn = Field(default_factory=Cnn)
    networks: dict[Name, NetworkSettings] = Field(
        default={}, description="A to E are the paper's. Change keys, or add more."
    )
    encoder: EncoderSettings = Field(default_factory=EncoderSettings)
    pairs: dict[Name, PairSettings] = {}

    @field_validator("networks")
    @classmethod
    def _over_table_1(cls, written: dict[str, NetworkSettings]) -> dict[str, NetworkSettings]:
        networks = {name: NetworkSettings.model_validate(row) for name, row in _TABLE_1.items()}
        for name, own in written.items():
            changes = own.model_dump(exclude_unset=True)
            networks[name] = networks.get(name, own).model_copy(update=changes)
        return networks

    def systems_of(self, pair: str) -> list[str]:
        """Those of `systems`, each of the user's own members alone, and their combination."""
        own = list(self.pairs[pair].members)
        return [*self.systems, *own, COMBINED] if own else list(self.systems)


def with_default_epochs(written: Settings) -> Settings:
    """So that a variant that changes one network's epochs keeps the other network."""
    match written:
        case {"pronouns": {"pairs": dict(pairs)}}:
            lacking = (
                x for x, own in pairs.items() if isinstance(own, dict) and "epochs" not in own
            )
            return merged(
                written, {"pronouns": {"pairs": {x: {"epochs": _EPOCHS} for x in lacking}}}
            )
    return written
