"""From what a user gives to a reviewer and its texts, for the command and for Python alike."""

import functools
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from lexchoice.corpus.formats.base import Request
from lexchoice.corpus.given import as_files
from lexchoice.corpus.parallel import ParallelText
from lexchoice.devices import CPU, open_device
from lexchoice.progress import progress_log
from lexchoice.review.accepted import read_accepted
from lexchoice.review.pairs import detected_language, named_language
from lexchoice.review.pretrained import DEFAULT_ENCODER, find_weights
from lexchoice.review.records import CheckedPronoun, record_of

if TYPE_CHECKING:
    from lexchoice.review.judge import Judge
    from lexchoice.review.reviewer import Reviewer

type Text = str | os.PathLike[str] | Iterable[str]


@dataclass(frozen=True)
class Options:
    pair: str | None = None
    encoder: str = DEFAULT_ENCODER
    threshold: float | None = None
    accepted: Path | None = None
    device: str = CPU
    columns: list[int] | None = None
    system: str | None = None
    check_languages: bool = True
    is_plain: bool = False


@functools.lru_cache(maxsize=1)
def _judge(weights: Path, changed: int, device: str) -> Judge:
    """Kept between calls, unless the time at which its file was `changed` differs."""
    from lexchoice.review.judge import Judge

    return Judge(weights, device)


def open_review(
    translations: Sequence[dict[str, Path]], options: Options
) -> tuple[Reviewer, list[list[ParallelText]]]:
    """For each translation's files, a text for each system. All are checked before any work."""
    if options.device != CPU:
        progress_log.info("device: %s", open_device(options.device))
    weights = find_weights(options.encoder)
    accepted = read_accepted(options.accepted) if options.accepted else set()
    request = Request(
        [], None, options.columns, options.system, drafts=True, is_plain=options.is_plain
    )
    if options.pair:
        language = named_language(options.pair)
    else:
        language = detected_language(translations[0], request)
    request = request._replace(languages=language.languages)
    texts = [ParallelText(files, request).by_system() for files in translations]
    for systems in texts:
        for text in systems:
            text.check(options.check_languages)
    from lexchoice.review.reviewer import Reviewer  # Faults show without waiting for PyTorch.

    judge = _judge(weights, weights.stat().st_mtime_ns, options.device)
    return Reviewer(language, judge, options.threshold, accepted), texts


def _lines(text: Text | None) -> os.PathLike[str] | Iterable[str] | None:
    return text.removesuffix("\n").split("\n") if isinstance(text, str) else text


def review_text(
    source: Text,
    translation: Text | None = None,
    pair: str | None = None,
    *,
    threshold: float | None = None,
    accepted: str | os.PathLike[str] | None = None,
    encoder: str = DEFAULT_ENCODER,
    device: str = CPU,
    check_languages: bool = True,
) -> list[CheckedPronoun]:
    """Every pronoun that is checked in a translation; those with `flagged` are probably wrong.

    A string is the text itself, a list has its lines, and a `Path` is a file of any format.
    """
    options = Options(
        pair=pair,
        encoder=encoder,
        threshold=threshold,
        accepted=Path(accepted) if accepted else None,
        device=device,
        check_languages=check_languages,
        is_plain=not any(isinstance(text, os.PathLike) for text in (source, translation)),
    )
    given = source if translation is None else translation
    name = os.fspath(given) if isinstance(given, os.PathLike) else "<target>"
    with as_files(source=_lines(source), target=_lines(translation)) as files:
        reviewer, (texts,) = open_review([files], options)
        return [
            record_of(finding, line, name, text.request.system)
            for text in texts
            for line in reviewer.review(text.placed())
            for finding in line.findings
        ]
