"""Tables of the data itself: its classes, what was left out, and overlap with training."""

from typing import Any

from lexchoice.pronouns.survey import LONG_LINE
from lexchoice.reporting.table import Table

Survey = dict[str, Any]


def classes_table(survey: Survey) -> Table:
    classes = list({name: None for corpus in survey["corpora"] for name in corpus["classes"]})
    rows = [
        [corpus["role"], corpus["name"], str(corpus["lines"]), str(corpus["examples"])]
        + [str(corpus["classes"].get(name, "")) for name in classes]
        for corpus in survey["corpora"]
    ]
    header, pair = ["Role", "Corpus", "Lines", "Examples", *classes], survey["pair"]
    return Table(f"class-counts.{pair}", f"{pair}: examples by class", header, rows, 2)


def faults_table(surveys: list[Survey]) -> Table:
    rows = [
        [survey["pair"], corpus["name"], "left out" if corpus["role"] == "train" else "kept"]
        + [str(corpus["faults"][fault]) for fault in ("empty", "overlong", "mismatched")]
        for survey in surveys
        for corpus in survey["corpora"]
        if corpus["prepared"]
    ]
    header = ["Pair", "Corpus", "Treatment", "One side empty", "Overlong", "Mismatched"]
    note = "Training leaves these out. An evaluation set keeps every line."
    return Table("faulty-pairs", "Faulty sentence pairs in plain text", header, rows, 3, note)


def overlap_table(surveys: list[Survey]) -> Table:
    rows = [
        [survey["pair"], corpus["name"], str(corpus["lines"])]
        + [str(corpus["overlap"][count]) for count in ("lines", "long_lines", "examples")]
        for survey in surveys
        for corpus in survey["corpora"]
        if "overlap" in corpus
    ]
    header = ["Pair", "Split", "Lines", "Also in training", "Of them long", "Examples in them"]
    note = (
        "Lines whose source tokens, whatever their case, are a line of the training text. "
        f"A long line has {LONG_LINE} tokens or more, and seldom recurs by chance."
    )
    return Table("overlap", "Overlap with the training text", header, rows, 2, note)
