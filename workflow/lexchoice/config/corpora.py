"""How a config names its corpora and other files."""

import re
from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal, Self
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Discriminator,
    Field,
    SerializationInfo,
    Tag,
    field_serializer,
    model_validator,
)

from lexchoice.config.base import NO_BOOLEAN, Distinct, Section, Text, Whole, matching
from lexchoice.urls import public_url

PUBLIC = "public"  # As the context of `model_dump`, it leaves secrets out.
_SCHEME = "[A-Za-z][A-Za-z0-9+]*://"
_URL = rf"{_SCHEME}[^\s{{}}\[\]]+"
Checksum = Annotated[
    str, matching("[0-9a-fA-F]{64}", "64 hexadecimal digits"), AfterValidator(str.lower)
]


def _has_host(url: str) -> str:
    """An unescaped / or # in a password would make the user's name the host."""
    try:
        _ = urlsplit(url).port
    except ValueError:
        raise ValueError(
            "expected a host and port; in a password, write / # ? as %2F %23 %3F"
        ) from None
    return url


class Download(Section):
    url: Annotated[
        str,
        matching(_URL, "an address such as https://host/file", secret=True),
        AfterValidator(_has_host),
    ]
    sha256: Checksum | None = Field(default=None, description="By default, that of its first use.")
    size: Annotated[int, Field(ge=0), NO_BOOLEAN] | None = Field(
        default=None, description="In bytes. With it, a copy under `data` may have any name."
    )
    member: Text | None = Field(default=None, description="The file to take from an archive.")

    @property
    def public_url(self) -> str:
        return public_url(self.url)

    @field_serializer("url")
    def _shown(self, url: str, info: SerializationInfo) -> str:
        return self.public_url if info.context == PUBLIC else url


def _with_keys(written: object) -> object:
    """A URL may stand where a path does."""
    is_url = isinstance(written, str) and re.match(_SCHEME, written)
    return {"url": written} if is_url else written


def _kind_of_file(written: object) -> str:
    return "[url]" if isinstance(written, dict | Download) else "[path]"


def downloads_in(settings: object) -> Iterator[Download]:
    if isinstance(settings, Download):
        yield settings
    elif isinstance(settings, Section | dict | list):
        for inner in settings if isinstance(settings, list) else dict(settings).values():
            yield from downloads_in(inner)


def _as_list(written: object) -> object:
    return written if isinstance(written, list) else [written]


File = Annotated[
    Annotated[Text, Tag("[path]")] | Annotated[Download, Tag("[url]")],
    Discriminator(_kind_of_file),
    BeforeValidator(_with_keys),
]


class SyntheticDocuments(Section):
    documents: Whole = Field(ge=1)
    seed: Whole = Field(ge=0)


class SyntheticSentences(Section):
    sentences: Whole = Field(ge=1)
    seed: Whole = Field(ge=0)


class Split(Section):
    """How much of a training corpus is set aside as the evaluation sets `dev` and `test`."""

    dev: Whole = Field(default=0, ge=0)
    test: Whole = Field(default=0, ge=0)
    unit: Literal["documents", "sentences"] = "documents"

    @property
    def sets(self) -> list[str]:
        return [name for name in ("dev", "test") if getattr(self, name)]


class ParallelFiles(Section):
    """What the corpora of both systems share."""

    _ANY: ClassVar[set[str]] = {"doc_ids", "from_rule", "shards", "split"}
    _TEXT: ClassVar[set[str]] = _ANY | {"alignments", "columns", "system", "check_languages"}
    _FORMS: ClassVar[list[tuple[tuple[str, ...], set[str]]]] = [  # Needed keys, and further ones.
        (("file",), _ANY),
        (("source", "target"), _TEXT),
        (("bilingual",), _TEXT),
        (("tsv",), _TEXT),
        (("text_of",), _ANY | {"realign", "check_languages"}),
        (("synthetic",), {"split"}),
    ]

    source: File | None = Field(
        default=None, description="Plain text, subtitles, or a test set's XML or SGML."
    )
    bilingual: File | None = Field(
        default=None, description="Both sides in one file: TMX, XLIFF, PO, CSV, XLSX or WMT's XML."
    )
    tsv: File | None = Field(default=None, description="Both sides as tab-separated columns.")
    columns: Distinct[Annotated[int, Field(ge=1, le=1000), NO_BOOLEAN]] | None = Field(
        default=None, min_length=2, max_length=2, description="The two columns of a table, from 1."
    )
    system: Text | None = Field(
        default=None, description="Take this system's translation, in place of the reference."
    )
    check_languages: bool | None = Field(
        default=None, description="If false, text that seems to be in another language is taken."
    )
    alignments: File | None = Field(default=None, description="Your own links between the words.")
    shards: Annotated[int, Field(ge=1, le=1000), NO_BOOLEAN] | None = Field(
        default=None, description="How many jobs prepare the text."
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
    split: Split | None = None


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
    split: Split | None = None


def with_split_sets[Corpus: (PronounCorpus, TranslationCorpus)](
    train: dict[str, list[Corpus]], evaluation: dict[str, list[Corpus]]
) -> dict[str, list[Corpus]]:
    """A corpus with `split` also stands under each set that it gives, and there means that part."""
    sets: dict[str, list[Corpus]] = {}
    for corpus in (part for _, parts in sorted(train.items()) for part in parts):
        for name in corpus.split.sets if corpus.split else []:
            sets.setdefault(name, []).append(corpus.model_copy(deep=True))
    for name, parts in evaluation.items():
        if name in sets and parts != sets[name]:
            raise ValueError(f"'evaluation.{name}' is given, and a 'split' makes that set too")
        if name not in sets and any(part.split for part in parts):
            raise ValueError(f"'evaluation.{name}': 'split' goes with a corpus of 'train'")
    return sets | evaluation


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
