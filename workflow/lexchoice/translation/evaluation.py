"""Translating an evaluation set, and keeping all that its scores and comparisons need."""

from pathlib import Path

import numpy as np

from lexchoice.storage import read_json, sha256
from lexchoice.translation.bitext import Bitext
from lexchoice.translation.decoder.features import weight_vector
from lexchoice.translation.description import (
    CrossValidation,
    Decoding,
    Description,
    Details,
    EvaluationSet,
)
from lexchoice.translation.metrics import Scorer, score
from lexchoice.translation.system import System
from lexchoice.translation.text import Preparation

_LINES_AT_ONCE = 1000


def _translated(system: System, text: Bitext, weights: Path) -> list[list[str]]:
    vector, lines = weight_vector(read_json(weights)["weights"]), len(text.source)
    outputs: list[list[str]] = []
    for start in range(0, lines, _LINES_AT_ONCE):
        part = text.selection(np.arange(start, min(start + _LINES_AT_ONCE, lines)))
        outputs += system.translate(part.layers, vector)
    return outputs


def _statistics(text: Bitext, outputs: list[list[str]]) -> dict[str, list[list[float]]]:
    return Scorer(list(zip(*text.targets, strict=True))).statistics(outputs)


def translate_set(
    *,
    weights: Path,
    bitext: Path,
    tags: Path | None = None,
    translation: Path,
    details: Path,
    split: str,
    preparation: Preparation,
    description: Description,
    threads: int,
    **parts: Path,
) -> None:
    """Stage: the translation by the system of these `parts`, and each sentence's statistics."""
    text = Bitext.load(bitext, tags)
    outputs = _translated(System(description.system, threads, **parts), text, weights)
    translation.write_bytes("".join(f"{preparation.joined(line)}\n" for line in outputs).encode())
    Details(
        **dict(description),
        split=split,
        set=sha256(bitext),
        outputs=list(map(" ".join, outputs)),
        statistics=_statistics(text, outputs),
    ).save(details, indent=None)  # Indents would double its size.


def describe_set(*, bitext: Path, training: Path, description: Path, split: str) -> None:
    """Stage: an evaluation set's text, and which of its source lines are also training lines."""
    text = Bitext.load(bitext)
    sources = list(map(" ".join, text.source))
    seen = set(sources).intersection(map(" ".join, Bitext.load(training).source))
    EvaluationSet(
        split=split,
        set=sha256(bitext),
        sources=sources,
        references=[list(map(" ".join, side)) for side in text.targets],
        seen=[source in seen for source in sources],
    ).save(description)


def cross_validate(
    *,
    table: Path,
    lm: Path,
    bitext: Path,
    weights: list[Path],
    result: Path,
    system: Decoding,
    tuner: str,
    threads: int,
) -> None:
    """Stage: translate each fold of the development set with weights that were tuned without it."""
    text, parts = Bitext.load(bitext), System(system, threads, table=table, lm=lm)
    outputs, fitted = dict[int, list[str]](), []
    for fold, path in enumerate(weights, start=1):
        lines = np.flatnonzero(text.in_fold(fold, len(weights)))
        outputs |= zip(lines.tolist(), _translated(parts, text.selection(lines), path), strict=True)
        rest = text.selection(~text.in_fold(fold, len(weights)))
        rows = _statistics(rest, _translated(parts, rest, path))["bleu"]
        fitted.append(score("bleu", np.sum(rows, axis=0)))
    held_out = _statistics(text, [outputs[line] for line in sorted(outputs)])["bleu"]
    CrossValidation(tuner=tuner, fitted=fitted, held_out=held_out).save(result)
