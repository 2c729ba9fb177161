"""The config's `translation`."""

from collections.abc import Iterable
from typing import Annotated, Final, Literal, Self

from pydantic import Field, model_validator

from lexchoice.config.base import NO_BOOLEAN, Distinct, Name, Number, Section, Whole
from lexchoice.config.corpora import File, TranslationCorpus, Treebank, with_split_sets

BASELINE = "baseline"
Tags = Literal["pos", "ccg", "ltag"]
Layer = Literal["word", "pos", "ccg", "ltag", "pair"]
AUTO: Final = "auto"
HeldOut = int | Literal["auto"]
_ROUNDS = {"risk": 4, "mert": 12, "none": 0}
_TUNER_KEYS = {
    "risk": ("held_out", "nbest", "penalty"),
    "mert": ("held_out", "nbest", "restarts"),
    "none": (),
}


class Tables(Section):
    """Your own tables in Moses' formats, in place of the estimated ones."""

    phrases: File
    reordering: File


class Search(Section):
    beam: Whole = Field(default=100, ge=1, le=10_000)
    distortion_limit: Whole = Field(default=6, ge=0, le=40)
    options: Whole = Field(default=20, ge=1, le=300)


class Tuning(Section):
    tuner: Literal["risk", "mert", "none"] = "risk"
    rounds: Annotated[int, Field(ge=1, le=100), NO_BOOLEAN] | None = Field(
        default=None, description="By default 4, or 12 for MERT."
    )
    held_out: Annotated[int, Field(ge=0, le=100_000), NO_BOOLEAN] | None = Field(
        default=None,
        description="Training pairs to tune on as well. By default a twentieth, and at most 500.",
    )
    nbest: Whole = Field(default=100, ge=2, le=1000)
    restarts: Whole = Field(default=20, ge=0, le=1000)
    penalty: Number = Field(default=100, gt=0)

    @property
    def pairs(self) -> HeldOut:
        """Those that are held out."""
        if self.tuner == "none":
            return 0
        return AUTO if self.held_out is None else self.held_out

    @property
    def most_rounds(self) -> int:
        return self.rounds or _ROUNDS[self.tuner]

    def on_dev_with(self, tuner: str) -> Self:
        return self.model_copy(update={"tuner": tuner, "held_out": 0}).in_use()

    def in_use(self) -> Self:
        """Without the keys that this tuner ignores."""
        tuning = self.only("tuner", *_TUNER_KEYS[self.tuner])
        if self.tuner != "none":
            tuning.rounds = self.most_rounds
        return tuning


class Classifier(Section):
    algorithm: Literal["igtree", "ib1", "tribl"] = "tribl"
    weighting: Literal["gain_ratio", "information_gain"] = "gain_ratio"
    k: Whole = Field(default=1, ge=1, le=1000)
    switch: Whole = Field(default=1, ge=0, le=100)
    decay: Number = Field(default=0, ge=0)
    smoothing: Number = Field(default=0.03, ge=0.000001)


class TaggerSettings(Section):
    epochs: Whole = Field(default=8, ge=1, le=1000)
    size: Whole = Field(default=160, ge=8, le=1024)
    treebanks: dict[Name, Treebank] = {}


class NeuralSettings(Section):
    """In place of `context`, an encoder-decoder that guides the search and rescores its lists."""

    tags: Distinct[Tags] = []
    epochs: Whole = Field(default=12, ge=1, le=1000)
    size: Whole = Field(default=192, ge=8, le=1024, multiple_of=4)


class Experiment(Section):
    context: dict[Layer, Annotated[int, Field(ge=1, le=5), NO_BOOLEAN]] = Field(
        default={},
        description="For each layer, how many words it reaches to either side of the phrase.",
    )
    classifier: Classifier | None = None
    neural: NeuralSettings | None = None
    tuning: Tuning = Field(default_factory=Tuning)


class Translation(Section):
    languages: list[Name] = Field(min_length=2, max_length=2, description="Source and target.")
    tokenised: bool = Field(default=False, description="Take the text as it is.")
    factors: Distinct[Tags] = Field(
        default=[], description="The tags that follow each source word."
    )
    chinese_script: Literal["simplified", "traditional"] | None = None
    train: dict[Name, TranslationCorpus] = Field(min_length=1)
    evaluation: dict[Name, TranslationCorpus] = Field(
        default={}, description="The weights are tuned on `dev`."
    )
    max_tokens: Whole = Field(default=100, ge=1, le=1000)
    max_ratio: Number = Field(default=9, ge=1)
    aligner_lines: Whole = Field(default=300_000, ge=1)
    phrase_length: Whole = Field(default=7, ge=1, le=8)
    lm_order: Whole = Field(default=5, ge=2, le=6)
    tables: Tables | None = None
    search: Search = Field(default_factory=Search)
    tuning: Tuning = Field(default_factory=Tuning)
    compare_tuners: Annotated[int, Field(ge=2, le=10), NO_BOOLEAN] | None = Field(
        default=None,
        description="Cross-validate both tuners on `dev`, in this many folds.",
    )
    classifier: Classifier = Field(default_factory=Classifier)
    tagger: TaggerSettings = Field(default_factory=TaggerSettings)
    experiments: dict[Name, Experiment] = Field(
        default={}, description="`baseline` is always among them."
    )
    published: Literal["haque2009"] | None = Field(
        default=None, description="Figures for the report."
    )

    @model_validator(mode="after")
    def _add_split_sets(self) -> Self:
        train, given = (
            {x: [one] for x, one in own.items()} for own in (self.train, self.evaluation)
        )
        for name, (corpus, *others) in with_split_sets(train, given).items():
            if others:
                raise ValueError(f"only one corpus can have a 'split' with '{name}'")
            self.evaluation[name] = corpus
        return self

    @model_validator(mode="after")
    def _complete_experiments(self) -> Self:
        """An experiment overrides single keys of the shared `tuning` and `classifier`."""
        self.experiments = {BASELINE: Experiment()} | self.experiments
        for own in self.experiments.values():
            own.tuning = self.tuning.model_copy(update=own.tuning.model_dump(exclude_unset=True))
            if self.tables and own.tuning.held_out is None:
                own.tuning.held_out = 0  # No pair can be taken out of them.
            if own.context:
                changes = own.classifier.model_dump(exclude_unset=True) if own.classifier else {}
                own.classifier = self.classifier.model_copy(update=changes)
        return self

    @property
    def pair(self) -> str:
        return "-".join(self.languages)

    def layers_to_tag(self, experiment: str) -> set[str]:
        own = self.experiments[experiment]
        return layers_to_tag(own.context, own.neural.tags if own.neural else [], self.factors)


def layers_to_tag(context: Iterable[str], tags: Iterable[str], factors: Iterable[str]) -> set[str]:
    """Those of an experiment's context, or its network's `tags`, that do not come with the text."""
    layers = {*context, *tags}
    if "pair" in layers:
        layers |= {"ccg", "ltag"}
    return layers - {"word", "pair", *factors}
