"""Tables that go beyond the paper's: uncertainty, classes and errors. All are of the first seed."""

import itertools

import numpy as np

from lexchoice.pronouns.scoring import METRICS
from lexchoice.pronouns.significance import RESAMPLES, confidence_intervals, paired_test
from lexchoice.reporting.scores import Result
from lexchoice.reporting.table import Table


def by_set(results: list[Result]) -> dict[tuple[str, str], list[Result]]:
    groups = itertools.groupby(results, key=lambda result: (result.pair, result.split))
    return {key: list(group) for key, group in groups}


def intervals_table(results: list[Result]) -> Table:
    rows = []
    for result in results:
        score = result.runs[0]["score"]
        intervals = confidence_intervals(np.array(score["confusion"])).items()
        cells = [
            f"{score[metric]:.2f} ({low:.2f} to {high:.2f})" for metric, (low, high) in intervals
        ]
        rows.append([result.pair, result.split, result.system, *cells])
    header = ["Pair", "Split", "System", *METRICS.values()]
    note = f"From {RESAMPLES:,} bootstrap samples within each gold class; first seed."
    return Table("confidence-intervals", "95% confidence intervals", header, rows, 3, note)


def significance_table(results: list[Result]) -> Table:
    rows = []
    for names, systems in by_set(results).items():
        for base, other in itertools.combinations((result.runs[0] for result in systems), 2):
            if base["gold"] != other["gold"]:
                continue  # One system has not been run since the set changed.
            outputs = map(np.array, (base["gold"], base["predicted"], other["predicted"]))
            row = [*names, other["system"], base["system"]]
            for metric, p_value in paired_test(len(base["score"]["classes"]), *outputs).items():
                row += [f"{other['score'][metric] - base['score'][metric]:.2f}", f"{p_value:.4f}"]
            rows.append(row)
    header = ["Pair", "Split", "System", "Against"]
    header += [name for title in METRICS.values() for name in (f"{title} gain", f"{title} p")]
    note = (
        f"Two-sided approximate randomisation with {RESAMPLES:,} trials; first seed. Examples "
        "count as independent, and no correction is made for testing several times."
    )
    return Table("significance", "Paired significance tests", header, rows, 4, note)


def classes_table(pair: str, split: str, systems: list[Result]) -> Table:
    scores = [result.runs[0]["score"]["classes"] for result in systems]
    rows = [
        [name, str(first["examples"])]
        + [f"{own[name]['f1']:.2f}" if name in own else "" for own in scores]
        for name, first in scores[0].items()
    ]
    header = ["Class", "Examples", *(result.system for result in systems)]
    return Table(f"f-scores.{pair}.{split}", "F1 by class", header, rows)


def confusion_table(result: Result) -> Table:
    score = result.runs[0]["score"]
    counts = zip(score["classes"], score["confusion"], strict=True)
    rows = [[name, *map(str, row)] for name, row in counts]
    name = f"confusion.{result.pair}.{result.split}.{result.system}"
    return Table(name, f"{result.system}: gold by predicted", ["Gold", *score["classes"]], rows)


def errors(results: list[Result]) -> list[dict[str, object]]:
    return [
        {"pair": result.pair, "split": result.split, "system": result.system} | error
        for result in results
        for error in result.runs[0]["errors"]
    ]


def errors_table(results: list[Result]) -> Table:
    rows = [
        [result.pair, result.split, result.system, error["gold"], error["predicted"]]
        + ["{} [[{}]] {}".format(*error[side]).strip() for side in ("source", "target")]
        + [str(error["line"]), f"{error['probability']:.3f}"]
        for result in results
        for error in result.runs[0]["errors"]
    ]
    header = [
        "Pair",
        "Split",
        "System",
        "Gold",
        "Predicted",
        "Source",
        "Target",
        "Line",
        "Probability",
    ]
    return Table("errors", "Errors", header, rows, 7)
