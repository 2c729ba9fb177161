"""Tables of classes and of errors. All are of the first seed."""

import pandas as pd

from lexchoice.pronouns.scoring.significance import Scored
from lexchoice.pronouns.task.examples import marked
from lexchoice.reporting.results import Results
from lexchoice.reporting.table import Table


def first_seeds(results: Results) -> list[Scored]:
    firsts = (result.first for result in results.pronouns)
    return [
        Scored({"Pair": x.pair, "Split": x.split}, x.system, x.score, x.gold, x.predicted)
        for x in firsts
        if x.score
    ]


def class_tables(systems: list[Scored]) -> dict[tuple[str, ...], list[Table]]:
    """For each pair and split: F1 by class, and each system's confusion matrix."""
    sets: dict[tuple[str, ...], list[Scored]] = {}
    for scored in systems:
        sets.setdefault(tuple(scored.names.values()), []).append(scored)
    return {names: [_f_scores(own), *map(_confusion, own)] for names, own in sets.items()}


def _f_scores(systems: list[Scored]) -> Table:
    rows = [
        [name, own.examples, *(scored.score.classes[name].f1 for scored in systems)]
        for name, own in systems[0].score.classes.items()
    ]
    frame = pd.DataFrame(rows, columns=["Class", "Examples", *(x.system for x in systems)])
    return Table(".".join(["f-scores", *systems[0].names.values()]), "F1 by class", frame)


def _confusion(scored: Scored) -> Table:
    classes = list(scored.score.classes)
    rows = [[name, *row] for name, row in zip(classes, scored.score.confusion, strict=True)]
    name = ".".join(["confusion", *scored.names.values(), scored.system])
    frame = pd.DataFrame(rows, columns=["Gold", *classes])
    return Table(name, f"{scored.system}: gold by predicted", frame)


def errors(results: Results) -> list[dict[str, object]]:
    return [
        details.model_dump(include={"pair", "split", "system"}) | error.model_dump()
        for details in (result.first for result in results.pronouns)
        for error in details.errors
    ]


def errors_table(results: Results) -> Table:
    columns = ["pair", "split", "system", "gold", "predicted", "source", "target"]
    frame = pd.DataFrame(errors(results), columns=[*columns, "line", "probability"])
    frame = frame.assign(source=frame.source.map(marked), target=frame.target.map(marked))
    return Table("errors", "Errors", frame.rename(columns=str.capitalize), default=".3f")
