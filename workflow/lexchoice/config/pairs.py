"""The keys of a language pair's file."""

import unicodedata
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from lexchoice.config.base import Distinct, Number, Section, Text, Whole, matching

Metric = Literal["macro_recall", "macro_f1", "accuracy"]
Word = Annotated[Text, AfterValidator(lambda word: unicodedata.normalize("NFC", word))]
LowerCase = Annotated[Word, AfterValidator(str.lower)]
ClassName = Annotated[
    Word, matching(r"(?!NONE$)[^\W\d_]\S*", "one word that starts with a letter (NONE is reserved)")
]
Language = Annotated[
    str, matching("[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*", "a code such as en, eng or en-GB")
]


class Preparation(Section):
    """The keys that a config may override."""

    target: Literal["lemma", "inflected"] = Field(
        default="lemma", description="The target side's form."
    )
    subject_filter: bool = Field(default=True, description="Only subjects are triggers.")
    max_tokens: Whole = Field(
        default=100, ge=1, le=1000, description="Of a side of a training pair."
    )
    max_ratio: Number = Field(
        default=2, ge=1, description="Of the lengths of a training pair's sides."
    )
    aligner_lines: Whole = Field(
        default=300_000, ge=1, description="The most that train the aligner."
    )


class Extraction(Preparation):
    """How plain text becomes task data."""

    languages: list[Language] = Field(
        default=[],
        min_length=2,
        max_length=2,
        validate_default=False,
        description="The source's and the target's code.",
    )
    triggers: list[LowerCase] = Field(default=[], description="The source pronouns, in any case.")
    null_subjects: bool = Field(default=False, description="Verbs without a subject are triggers.")
    skip_endings: list[LowerCase] = Field(
        default=[],
        description="A trigger linked to such a word, and to no class, gives no example.",
    )


class PairFile(Extraction):
    """A language pair of the pronoun task."""

    classes: Distinct[ClassName] = Field(
        min_length=1, max_length=100, description="The pronouns to choose among. OTHER is added."
    )
    merges: dict[Word, Word] = Field(
        default={}, description="Other spellings, each with its class."
    )
    metric: Metric = Field(default="macro_recall", description="The official score.")
    interchangeable: Distinct[ClassName] = Field(
        default=[], description="Classes that differ only by a translator's habit."
    )

    @model_validator(mode="after")
    def _interchanges_classes(self) -> Self:
        if others := [word for word in self.interchangeable if word not in self.classes]:
            raise ValueError(f"'interchangeable': {others[0]} is not among the classes")
        return self
