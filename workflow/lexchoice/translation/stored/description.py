"""What models and results say of the experiment that they come from."""

from typing import Self

from pydantic import JsonValue, field_validator

from lexchoice.config.translation import Classifier, NeuralSettings, Search, Tags, Tuning
from lexchoice.provenance import Stored


class Decoding(Stored):
    search: Search
    classifier: Classifier | None = None  # With a memory.


class Weights(Stored):
    """By the names of their features."""

    weights: dict[str, float]  # Of the search.
    rescoring: dict[str, float] | None = None  # Of the choice among its n-best list.


class Tuned(Weights):
    held_out: int
    rounds: list[JsonValue]


class StoredLexicon(Stored):
    """Of the LSTM that some stored models have in place of the encoder-decoder."""

    tags: list[Tags] = []


class Description(Stored):
    experiment: str
    seed: int
    context: dict[str, int]
    lexicon: StoredLexicon | None = None
    neural: NeuralSettings | None = None
    system: Decoding
    tuning: Tuning
    synthetic: bool

    @property
    def network(self) -> NeuralSettings | StoredLexicon | None:
        return self.neural or self.lexicon

    def tuned_on(self, pairs: int) -> Self:
        """With the number of held-out pairs, which a config may leave open."""
        return self.model_copy(
            update={"tuning": self.tuning.model_copy(update={"held_out": pairs})}
        )

    @field_validator("lexicon", mode="before")
    @classmethod
    def _read_none_as_empty(cls, stored: object) -> object:
        return stored or None

    @field_validator("tuning", mode="before")
    @classmethod
    def _without_zero_rounds(cls, stored: object) -> object:
        """Format 1 may give the tuner `none` 0 rounds, which a config cannot."""
        untuned = isinstance(stored, dict) and stored.get("tuner") == "none"
        return {"tuner": "none"} if untuned else stored


class Details(Description):
    """One tuning of an experiment, on one evaluation set."""

    split: str
    set: str  # The checksum of the set's arrays.
    outputs: list[str]
    statistics: dict[str, list[list[int | float]]]  # By metric and sentence.
    chrf: float | None = None  # Format 1 lacks these two.
    signature: str = ""  # sacreBLEU's, of BLEU.


class Lines(Stored):
    """An evaluation set as it was written."""

    sources: list[str]
    references: list[list[str]]


class EvaluationSet(Stored):
    split: str
    set: str
    sources: list[str]
    references: list[list[str]]
    seen: list[bool]  # Whether each source line is also a training line.


class CrossValidation(Stored):
    tuner: str
    fitted: list[float]  # BLEU on the folds that each tuning saw.
    held_out: list[list[int | float]]  # Each sentence's statistics.
