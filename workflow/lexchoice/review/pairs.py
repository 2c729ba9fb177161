"""Which pair is reviewed: the one that is named, or that the files or their text show."""

import functools
import itertools
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from lexchoice.bundle import REVIEW_LANGUAGES, review_pairs
from lexchoice.corpus.formats.base import Request
from lexchoice.corpus.identification import foreign_language, likeliest_language
from lexchoice.corpus.parallel import ParallelText
from lexchoice.errors import InputError, LexchoiceError
from lexchoice.languages import base_language, closeness, language_name
from lexchoice.review.language import Language, read_language

_SAMPLE = 100  # Segments.


class _Sample(NamedTuple):
    pair: str
    sources: tuple[str, ...]
    targets: tuple[str, ...]
    declared: str  # The target's language, if the file tells it.

    @property
    def language(self) -> str:
        return self.pair.partition("-")[2]


@functools.cache
def _bundled(pair: str) -> Language:
    return read_language(REVIEW_LANGUAGES / f"{pair}.yaml")


def _bundled_language(codes: Sequence[str]) -> Language | None:
    """With the codes as they are given, since their regions choose among a file's variants."""
    if (pair := "-".join(map(base_language, codes))) not in review_pairs():
        return None
    return _bundled(pair).model_copy(update={"languages": list(codes)})


def _known() -> str:
    return f"The pairs are {', '.join(review_pairs())}; docs/review.md shows how to add one"


def named_language(name: str) -> Language:
    """Of a data file, or of two codes such as `en-fr` or `en_GB-fr-CA`."""
    for dash in re.finditer("[-_:]", name):
        if language := _bundled_language([name[: dash.start()], name[dash.end() :]]):
            return language
    if Path(name).is_file():
        return read_language(Path(name))
    raise LexchoiceError(f"'{name}' is no pair or file. {_known()}")


def _sample(pair: str, files: dict[str, Path], request: Request) -> _Sample:
    text = ParallelText(files, request._replace(languages=pair.split("-"))).by_system()[0]
    translated = (row for row in text.placed() if row.sentence.target)
    rows = list(itertools.islice(translated, _SAMPLE))
    sources, targets = (tuple(row.source.text for row in rows), tuple(x.target.text for x in rows))
    return _Sample(pair, sources, targets, rows[0].target.language if rows else "")


def _likeliest(samples: list[_Sample], texts: Sequence[str], path: Path) -> str:
    """A file's name, as in `talk.fr.srt`, says more than a few words do."""
    pairs = {sample.language: sample.pair for sample in samples}
    named = [x for x in map(base_language, re.split(r"[._-]", path.name)) if x in pairs]
    return pairs[named[-1] if named else likeliest_language(texts, pairs)]


def detected_language(files: dict[str, Path], request: Request) -> Language:
    """Each pair is tried, since some formats can be read only for given languages."""
    source, samples, faults = files["source"], [], []
    target = files.get("target", source)
    for pair in review_pairs():
        try:
            samples.append(_sample(pair, files, request))
        except InputError as error:
            faults.append(error)
    if not samples:
        fault = max(faults, key=lambda fault: fault.line is not None)
        if fault.line is None and len(set(map(str, faults))) > 1:
            raise InputError(fault.path, None, f"{fault.cause}. {_known()}")
        raise fault
    fitting = [x for x in samples if closeness(x.declared, x.language)]
    fitting = fitting or [x for x in samples if not foreign_language(x.targets, x.language)]
    if len({sample.targets for sample in fitting}) > 1:
        names = ", ".join(sample.pair for sample in fitting)
        raise InputError(target, None, f"the file has several pairs; give one of {names} as --pair")
    if fitting:
        return _bundled(_likeliest(fitting, fitting[0].targets, target))
    found = str(foreign_language(samples[0].targets, samples[0].language))
    if any(sample.pair.startswith(f"{found}-") for sample in samples):
        # The check of the whole text then says whether it is swapped or untranslated.
        return _bundled(_likeliest(samples, samples[0].sources, source))
    raise InputError(
        target, None, f"the translation seems to be {language_name(found)}. {_known()}"
    )
