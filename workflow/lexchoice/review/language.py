"""What is checked in a language: the content of its data file."""

import functools
from pathlib import Path
from typing import Annotated, Literal, Self, get_args

import regex
from pydantic import AfterValidator, Field, model_validator

from lexchoice.config.base import Number, Section, Text, validated
from lexchoice.config.pairs import Language as Code
from lexchoice.config.pairs import LowerCase
from lexchoice.config.yaml_files import read_yaml
from lexchoice.languages import base_language

Gender = Literal["masculine", "feminine", "neuter"]
GENDERS: tuple[Gender, ...] = get_args(Gender)


def _compiles(pattern: str) -> str:
    try:
        regex.compile(pattern)
    except regex.error as error:
        raise ValueError(f"not a regular expression: {error}") from None
    return pattern


Pattern = Annotated[Text, AfterValidator(_compiles)]
Words = Annotated[list[LowerCase], Field(min_length=1)]
Forms = Annotated[dict[Gender, Words], Field(min_length=2)]


def any_of(words: list[str]) -> str:
    return "|".join(map(regex.escape, sorted(words, key=len, reverse=True)))


class Paradigm(Section):
    """Forms that differ in gender alone, and where they are pronouns."""

    forms: Forms
    sources: Words
    attached: bool = False
    like_articles: bool = False
    before: Pattern | None = None
    not_before: Pattern | None = None
    after: Pattern | None = None
    not_after: Pattern | None = None
    scored_as: Forms | None = None

    @model_validator(mode="after")
    def _stand_ins_match(self) -> Self:
        if self.scored_as and _shape(self.scored_as) != _shape(self.forms):
            raise ValueError("'scored_as' needs one word for each of the 'forms'")
        return self

    @functools.cached_property
    def genders(self) -> dict[str, Gender]:
        return {form: gender for gender, forms in self.forms.items() for form in forms}

    @functools.cached_property
    def gender_numbers(self) -> list[int]:
        return list(map(GENDERS.index, self.genders.values()))

    @property
    def impersonal(self) -> Gender:
        """The gender of a pronoun that refers to no noun."""
        return "neuter" if "neuter" in self.forms else next(iter(self.forms))

    @functools.cached_property
    def scored_words(self) -> list[str]:
        """For each of `genders`, the word that the encoder would put in the pronoun's place."""
        scored = self.scored_as or self.forms
        return [word for gender in self.forms for word in scored[gender]]

    @functools.cached_property
    def pattern(self) -> regex.Pattern[str]:
        parts = [rf"(?P<form>{any_of(list(self.genders))})(?!'?\w)"]
        if not self.attached:
            parts.insert(0, r"\b")
        # The form is looked for first, since looking back at every letter is slow.
        for condition, before in (("=", self.before), ("!", self.not_before)):
            if before:
                parts.append(f"(?<{condition}(?:{before})(?P=form))")
        for condition, after in (("=", self.after), ("!", self.not_after)):
            if after:
                parts.append(f"(?{condition}{after})")
        return regex.compile("".join(parts), regex.IGNORECASE)

    @functools.cached_property
    def source_pattern(self) -> regex.Pattern[str]:
        return regex.compile(rf"\b(?:{any_of(self.sources)})\b", regex.IGNORECASE)


def _shape(forms: dict[Gender, list[str]]) -> dict[Gender, int]:
    return {gender: len(words) for gender, words in forms.items()}


class Thresholds(Section):
    """A pronoun is flagged, or doubted, if its probability is below these."""

    flag: Number = Field(ge=0, le=1)
    doubt: Number = Field(ge=0, le=1)


class Language(Section):
    languages: list[Code] = Field(min_length=2, max_length=2)
    thresholds: Thresholds
    odds: dict[Gender, Annotated[Number, Field(gt=0, le=1000)]] = {}
    source_genders: dict[LowerCase, Gender] = {}
    function_words: list[LowerCase] = []
    skip: list[Pattern] = []
    paradigms: list[Paradigm] = Field(min_length=1)

    @property
    def target(self) -> str:
        return base_language(self.languages[1])

    @functools.cached_property
    def no_nouns(self) -> set[str]:
        """None of these is named as an antecedent."""
        forms = {
            x for paradigm in self.paradigms if not paradigm.attached for x in paradigm.genders
        }
        return {*forms, *self.function_words}

    @functools.cached_property
    def skip_patterns(self) -> list[regex.Pattern[str]]:
        return [regex.compile(rf"\b(?:{pattern})", regex.IGNORECASE) for pattern in self.skip]


def read_language(path: Path) -> Language:
    return validated(Language, read_yaml(path, all_strings=True), path)
