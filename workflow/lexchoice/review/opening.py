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
from lexchoice.errors import InputError
from lexchoice.languages import closeness
from lexchoice.progress import progress_log
from lexchoice.review.accepted import read_accepted
from lexchoice.review.pairs import bundled_language, detected_language, named_language
from lexchoice.review.pretrained import DEFAULT_ENCODER, find_weights
from lexchoice.review.records import CheckedPronoun, record_of

if TYPE_CHECKING:
    from lexchoice.review.judge import Judge
    from lexchoice.review.model_scores import ModelScores
    from lexchoice.review.reviewer import Reviewer

type Text = str | os.PathLike[str] | Iterable[str]


@dataclass(frozen=True)
class Options:
    pair: str | None = None
    model: Path | None = None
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


def _model_scores(folder: Path, device: str) -> ModelScores:
    from lexchoice.pronouns.model import PronounModel
    from lexchoice.review.model_scores import ModelScores

    return ModelScores(PronounModel(folder, device))


def open_review(
    translations: Sequence[dict[str, Path]], options: Options
) -> tuple[Reviewer, list[list[ParallelText]]]:
    """For each translation's files, a text for each system. All are checked before any work."""
    if options.device != CPU and not options.model:
        progress_log.info("device: %s", open_device(options.device))
    weights = find_weights(options.encoder)
    accepted = read_accepted(options.accepted) if options.accepted else set()
    model = _model_scores(options.model, options.device) if options.model else None
    request = Request(
        [], None, options.columns, options.system, drafts=True, is_plain=options.is_plain
    )
    language = named_language(options.pair) if options.pair else None
    if (
        model
        and language
        and not all(map(closeness, model.languages, language.languages, strict=True))
    ):
        cause = f"this model is for {'-'.join(model.languages)}, not for {options.pair}"
        raise InputError(str(options.model), None, cause)
    if model:
        language = language or bundled_language(model.languages)
    has_data_file = bool(language or not model)
    if not language:
        language = model.language() if model else detected_language(translations[0], request)
    request = request._replace(languages=language.languages)
    texts = [ParallelText(files, request).by_system() for files in translations]
    for systems in texts:
        for text in systems:
            text.check(options.check_languages)
    from lexchoice.review.reviewer import Reviewer  # Faults show without waiting for PyTorch.

    judge = _judge(weights, weights.stat().st_mtime_ns, options.device) if has_data_file else None
    return Reviewer(language, judge, model, options.threshold, accepted), texts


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
