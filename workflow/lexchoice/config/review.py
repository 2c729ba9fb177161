"""The config's `review`: how the reviewer's weights are tuned."""

from typing import Self

from pydantic import Field, model_validator

from lexchoice.config.base import Name, Number, Section, Whole
from lexchoice.config.corpora import File, ParallelFiles
from lexchoice.config.pronouns import Pretrained

REVIEW = "review"  # For `--pair`, it takes a pair's place.


class ReviewEncoder(Pretrained):
    layers: Whole = Field(default=6, ge=1, description="How many top layers are tuned.")
    rank: Whole = Field(default=8, ge=1, le=1024)
    learning_rate: Number = Field(default=0.0004, gt=0)
    batch_size: Whole = Field(default=8, ge=1)


class ReviewCorpus(ParallelFiles):
    target: File | None = Field(default=None, description="The translation of `source`.")
    doc_ids: File | None = Field(default=None, description="A document id for each line.")


class ReviewAmounts(Section):
    synthetic: Whole = Field(default=0, ge=0, description="Pronouns of passages with slots.")
    repeats: Whole = Field(default=0, ge=0, description="Of each passage that is written out.")
    real: Whole = Field(default=0, ge=0, description="Pronouns drawn from `train`.")
    careless: Number = Field(
        default=0.3, ge=0, le=1, description="The share of those with wrong pronouns around them."
    )


class ReviewPair(ReviewAmounts):
    train: dict[Name, ReviewCorpus] = Field(default={}, description="Human translations.")

    @model_validator(mode="after")
    def _draws_from_its_text(self) -> Self:
        if bool(self.real) != bool(self.train):
            raise ValueError("give both 'real' and 'train', or neither")
        return self


class Review(Section):
    encoders: dict[Name, ReviewEncoder] = Field(
        min_length=1, description="Each gives one file of weights, for all pairs."
    )
    pairs: dict[Name, ReviewPair] = Field(min_length=1, description="What they are tuned on.")
