"""How a config names its corpora and other files."""

from typing import Annotated, ClassVar, Literal, Self
from urllib.parse import urlsplit

from pydantic import (
    BeforeValidator,
    Discriminator,
    Field,
    SerializationInfo,
    Tag,
    field_serializer,
    model_validator,
)

from lexchoice.config.base import NO_BOOLEAN, Distinct, Section, Text, Whole, matching

PUBLIC = "public"  # As the context of `model_dump`, it leaves secrets out.
_URL = r"[a-z][a-z0-9+]*://[^\s{}\[\]]+"


class Download(Section):
    url: Annotated[str, matching(_URL, "an address such as https://host/file", secret=True)]
    sha256: Annotated[str, matching("[0-9a-fA-F]{64}", "64 hexadecimal digits")]

    @property
    def public_url(self) -> str:
        """For messages and records: no user, password or query."""
        parts = urlsplit(self.url)
        host = parts.netloc.rpartition("@")[2]
        return parts._replace(netloc=host, query="", fragment="").geturl()

    @field_serializer("url")
    def _shown(self, url: str, info: SerializationInfo) -> str:
        return self.public_url if info.context == PUBLIC else url


def _kind_of_file(written: object) -> str:
    return "[url]" if isinstance(written, dict | Download) else "[path]"


def _as_list(written: object) -> object:
    return written if isinstance(written, list) else [written]


File = Annotated[
    Annotated[Text, Tag("[path]")] | Annotated[Download, Tag("[url]")], Discriminator(_kind_of_file)
]


class SyntheticDocuments(Section):
    documents: Whole = Field(ge=1)
    seed: Whole = Field(ge=0)


class SyntheticSentences(Section):
    sentences: Whole = Field(ge=1)
    seed: Whole = Field(ge=0)


class ParallelFiles(Section):
    """What the corpora of both systems share."""

    _ANY: ClassVar[set[str]] = {"doc_ids", "from_rule", "shards"}
    _FORMS: ClassVar[list[tuple[tuple[str, ...], set[str]]]] = [  # Needed keys, and further ones.
        (("file",), _ANY),
        (("source", "target"), _ANY | {"alignments"}),
        (("tsv",), _ANY | {"alignments", "columns"}),
        (("text_of",), _ANY | {"realign"}),
        (("synthetic",), set()),
    ]

    source: File | None = Field(
        default=None, description="Plain text, or a test set's XML or SGML."
    )
    tsv: File | None = Field(default=None, description="Source and target in one file.")
    columns: Distinct[Annotated[int, Field(ge=1, le=1000), NO_BOOLEAN]] | None = Field(
        default=None, min_length=2, max_length=2, description="The two columns of `tsv`, from 1."
    )
    alignments: File | None = Field(default=None, description="Your own links between the words.")
    shards: Whole | None = Field(
        default=None, ge=1, le=1000, description="How many jobs prepare the text."
    )
    from_rule: bool | None = Field(
        default=None, description="An importing workflow makes these files."
    )

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        given = {key for key, value in self if value is not None}
        forms = [form for form in self._FORMS if form[0][0] in type(self).model_fields]
        for needed, further in forms:
            if given.issuperset(needed):
                if extra := given.difference(needed, further):
                    raise ValueError(f"'{min(extra)}' does not go with '{needed[0]}'")
                return self
        *others, last = (" and ".join(map(repr, needed)) for needed, _ in forms)
        raise ValueError(f"give {', '.join(others)} or {last}")


class PronounCorpus(ParallelFiles):
    file: File | None = Field(default=None, description="A task file.")
    target: File | None = Field(default=None, description="The translation of `source`.")
    text_of: File | None = Field(
        default=None, description="A labelled 2015 task file, read as text."
    )
    realign: bool | None = Field(default=None, description="Align `text_of` anew.")
    doc_ids: File | None = Field(default=None, description="A document id for each line.")
    synthetic: SyntheticDocuments | None = None


Parts = Annotated[
    list[PronounCorpus],
    Field(min_length=1),
    BeforeValidator(_as_list, json_schema_input_type=PronounCorpus | list[PronounCorpus]),
]
Targets = Annotated[
    list[File],
    Field(min_length=1),
    BeforeValidator(_as_list, json_schema_input_type=File | list[File]),
]


class TranslationCorpus(ParallelFiles):
    target: Targets | None = Field(default=None, description="An evaluation set may list several.")
    synthetic: SyntheticSentences | None = None


class Treebank(Section):
    format: Literal["trees", "pmb", "stagged"]
    train: File | None = None
    dev: File | None = None
    test: File | None = None
    synthetic: SyntheticSentences | None = None
    repeats: Whole = Field(default=1, ge=1, le=100, description="How often an epoch reads it.")

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        if not self.synthetic and not self.train:
            raise ValueError("give 'train' or 'synthetic'")
        if self.synthetic and (self.train or self.dev or self.test):
            raise ValueError("give files or 'synthetic', and not both")
        if self.synthetic and self.format == "pmb":
            raise ValueError("'synthetic' needs the format trees or stagged")
        return self
