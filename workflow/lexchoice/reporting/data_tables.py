"""Tables of the data itself: its classes, what was left out, and overlap with training."""

import pandas as pd

from lexchoice.pronouns.task.survey import LONG_LINE, Survey
from lexchoice.reporting.table import Table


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
        "Lines whose source tokens, whatever their case, are a line of the training text. "
        f"A long line has {LONG_LINE} tokens or more, and seldom recurs by chance."
    )
    frame = pd.DataFrame(rows, columns=header)
    return Table("overlap", "Overlap with the training text", frame, note)
