"""Translating an evaluation set, and keeping all that its scores and comparisons need."""

from pathlib import Path

import numpy as np

from lexchoice.corpus.sentences import read_shards
from lexchoice.storage import sha256
from lexchoice.translation.scoring.metrics import TextScorer, score
from lexchoice.translation.stored.description import (
    CrossValidation,
    Decoding,
    Description,
    Details,
    EvaluationSet,
    Lines,
    Tuned,
)
from lexchoice.translation.text.bitext import Bitext
from lexchoice.translation.text.preparation import Preparation
from lexchoice.translation.translator import Translator


def store_lines(*, texts: list[Path], lines: Path, preparation: Preparation) -> None:
    """Stage: each of the `texts` is a folder of shards, with the source and one reference."""
    Lines(
        sources=[" ".join(pair.source) for pair in read_shards(texts[0])],
        references=[[preparation.reference(x.target) for x in read_shards(text)] for text in texts],
    ).save(lines)


def _translated(translator: Translator, sources: list[str]) -> list[str]:
    return [text for batch in translator.batches(sources, "") for text in translator.texts(batch)]


def translate_set(
    *,
    weights: Path,
    lines: Path,
    translation: Path,
    details: Path,
    split: str,
    preparation: Preparation,
    description: Description,
    threads: int,
    **parts: Path,
) -> None:
    """Stage: the translation by the system of these `parts`, and each sentence's statistics."""
    text, tuned = Lines.load(lines), Tuned.load(weights)
    translator = Translator(preparation, description.system, tuned, threads, **parts)
    outputs, scorer = (
        _translated(translator, text.sources),
        TextScorer(text.references, preparation),
    )
    translation.write_bytes("".join(f"{line}\n" for line in outputs).encode())
    Details(
        **dict(description.tuned_on(tuned.held_out)),
        split=split,
        set=sha256(lines),
        outputs=outputs,
        statistics=scorer.statistics(outputs),
        chrf=scorer.chrf(outputs),
        signature=scorer.signature,
    ).save(details, indent=None)  # Indents would double its size.


def describe_set(
    *, bitext: Path, lines: Path, training: Path, description: Path, split: str
) -> None:
    """Stage: an evaluation set's text, and which of its source lines are also training lines."""
    sources = list(map(" ".join, Bitext.load(bitext).source))
    seen = set(sources).intersection(map(" ".join, Bitext.load(training).source))
    EvaluationSet(
        **dict(Lines.load(lines)),
        split=split,
        set=sha256(lines),
        seen=[source in seen for source in sources],
    ).save(description)


def cross_validate(
    *,
    table: Path,
    lm: Path,
    bitext: Path,
    lines: Path,
    weights: list[Path],
    result: Path,
    preparation: Preparation,
    system: Decoding,
    tuner: str,
    threads: int,
) -> None:
    """Stage: translate each fold of the development set with weights that were tuned without it."""
    text, tokens, fitted = Lines.load(lines), Bitext.load(bitext), []
    scorer, held_out = TextScorer(text.references, preparation), dict[int, list[float]]()
    for fold, path in enumerate(weights, start=1):
        translator = Translator(preparation, system, Tuned.load(path), threads, table=table, lm=lm)
        rows = scorer.statistics(_translated(translator, text.sources))["bleu"]
        unseen = tokens.in_fold(fold, len(weights))
        held_out |= {line: rows[line] for line in np.flatnonzero(unseen).tolist()}
        fitted.append(score("bleu", np.array(rows)[~unseen].sum(axis=0)))
    rows = [held_out[line] for line in sorted(held_out)]
    CrossValidation(tuner=tuner, fitted=fitted, held_out=rows).save(result)
