"""All that is known of one system on one evaluation set, in a file that needs no other."""

import itertools
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from lexchoice.corpus.side import Side
from lexchoice.pronouns.corpus import PLACEHOLDER, Corpus, load_corpora
from lexchoice.pronouns.pair import Pair
from lexchoice.pronouns.posteriors import read_posteriors
from lexchoice.pronouns.scoring import METRICS, Score
from lexchoice.pronouns.submission import read_submission
from lexchoice.storage import Array, read_json, write_json

_CONTEXT = 40  # Tokens on each side of an error.


def evaluate_system(
    *,
    corpora: list[Path],
    predictions: Path,
    table: Path,
    weights: Path | None = None,
    pool: Path | None = None,
    tables: list[Path] | None = None,
    details: Path,
    pair: dict[str, Any],
    members: list[str],
    identity: dict[str, Any],
) -> None:
    """Stage: the scores, the errors in context, and each member's own scores and weight."""
    corpus = load_corpora(corpora)
    found = identity | {"format_version": 1, "metric": pair["metric"], "score": None}
    if corpus.labelled:
        lines = read_submission(predictions, Pair.from_json(pair))
        predicted = np.array(list(itertools.chain.from_iterable(lines)))
        shares = read_json(weights) if weights else {}
        if pool:
            found["pool"] = fitted = read_json(pool)
            shares = fitted["weights"]
        found |= {
            "score": asdict(Score.of(corpus.classes, corpus.labels, predicted)),
            "members": [
                {"name": name, "weight": shares.get(name, 0.0)} | _headline(corpus, path)
                for name, path in zip(members, tables or [], strict=True)
            ],
            "gold": corpus.labels.tolist(),
            "predicted": predicted.tolist(),
            "errors": _errors(corpus, predicted, read_posteriors(table)),
        }
    write_json(details, found)


def _headline(corpus: Corpus, table: Path) -> dict[str, float]:
    score = Score.of(corpus.classes, corpus.labels, read_posteriors(table).argmax(axis=1))
    return {metric: getattr(score, metric) for metric in METRICS}


def _errors(corpus: Corpus, predicted: Array, table: Array) -> list[dict[str, Any]]:
    return [
        {
            "line": int(corpus.example_lines[example]) + 1,
            "gold": corpus.classes[corpus.labels[example]],
            "predicted": corpus.classes[predicted[example]],
            "probability": round(float(table[example, predicted[example]]), 3),
            "source": _context(corpus, corpus.source, example, corpus.triggers[example]),
            "target": _context(corpus, corpus.target, example, corpus.placeholders[example]),
        }
        for example in np.flatnonzero(predicted != corpus.labels).tolist()
    ]


def _context(corpus: Corpus, side: Side, example: int, anchor: int) -> list[str]:
    """The text before the anchor, from the line before on; the anchor; and the text after it."""
    line = corpus.example_lines[example]
    start = side.line_starts[line if corpus.document_starts[line] else line - 1]
    end = min(side.line_starts[line + 1], anchor + 1 + _CONTEXT)
    bounds = itertools.pairwise([max(start, anchor - _CONTEXT), anchor, anchor + 1, end])
    stretches = (side.text(*stretch) for stretch in bounds)
    return [" ".join("___" if w == PLACEHOLDER else w for w in words) for words in stretches]
