"""Tables of the data itself: its classes, what was left out, and overlap with training."""

from collections.abc import Iterator

import pandas as pd

from lexchoice.pronouns.task.survey import Survey
from lexchoice.reporting.results import TRANSLATION, Results
from lexchoice.reporting.table import Table
from lexchoice.translation.text.repeats import Repeated


def data_tables(surveys: list[Survey]) -> list[Table]:
    return [*map(_classes, surveys), _faults(surveys), _overlap(surveys)]


def _classes(survey: Survey) -> Table:
    rows = [[x.role, x.name, x.lines, x.examples] for x in survey.corpora]
    sizes = pd.DataFrame(rows, columns=["Role", "Corpus", "Lines", "Examples"])
    classes = pd.DataFrame([corpus.classes for corpus in survey.corpora]).astype("Int64")
    frame = pd.concat([sizes, classes], axis=1)
    return Table(f"class-counts.{survey.pair}", f"{survey.pair}: examples by class", frame)


def _faults(surveys: list[Survey]) -> Table:
    rows = [
        [survey.pair, corpus.name, "left out" if corpus.role == "train" else "kept"]
        + [corpus.faults[fault] for fault in ("empty", "overlong", "mismatched")]
        for survey in surveys
        for corpus in survey.corpora
        if corpus.faults
    ]
    header = ["Pair", "Corpus", "Treatment", "One side empty", "Overlong", "Mismatched"]
    title = "Faulty sentence pairs in plain text"
    note = "Training leaves these out. An evaluation set keeps every line."
    return Table("faulty-pairs", title, pd.DataFrame(rows, columns=header), note)


def _overlap(surveys: list[Survey]) -> Table:
    rows = [
        [survey.pair, corpus.name, corpus.lines, seen.lines, seen.long_lines, seen.examples]
        for survey in surveys
        for corpus in survey.corpora
        if (seen := corpus.overlap)
    ]
    header = ["Pair", "Split", "Lines", "Also in training", "Of them long", "Examples in them"]
    note = (
        "Lines whose source has the letters and digits of a training line, whatever their case. "
        "A long line has about 8 words or more, and seldom recurs by chance."
    )
    frame = pd.DataFrame(rows, columns=header)
    return Table("overlap", "Overlap with the training text", frame, note)


def notices_table(variants: dict[str, Results]) -> Table:
    """What a reader of the scores must know about the data."""
    found: dict[tuple[str, str], list[str]] = {}
    for variant, results in variants.items():
        for notice in _notices(results):
            found.setdefault(notice, []).append(variant)
    rows = [
        [pair if len(own) == len(variants) else f"{pair} ({', '.join(own)})", text]
        for (pair, text), own in found.items()
    ]
    return Table("notices", "About the data", pd.DataFrame(rows, columns=["Pair", "Notice"]))


def _notices(results: Results) -> Iterator[tuple[str, str]]:
    for survey in results.surveys:
        if survey.official:
            yield (
                survey.pair,
                f"The files have the names and sizes of {survey.official}'s official release.",
            )
        if survey.unofficial:
            yield survey.pair, f"The files have a release's names, but {survey.unofficial}."
        for x in survey.corpora:
            if x.repeated_lines:
                lines = f"{x.repeated_lines:,} of the {x.lines:,} lines of {x.name}"
                amount = f"{lines}, with {x.repeated_examples:,} examples,"
                yield survey.pair, _repeating(amount, survey.removes_overlap)
    for found in map(Repeated.load, results.under("translation/overlap.json")):
        if found.repeated_lines:
            amount = f"{found.repeated_lines:,} of the {found.lines:,} training pairs"
            yield TRANSLATION, _repeating(amount, found.removes_overlap)


def _repeating(amount: str, is_removed: bool) -> str:
    outcome = "were taken out of training" if is_removed else "are kept, and flatter the scores"
    return f"{amount} repeat evaluation text. They {outcome}."
