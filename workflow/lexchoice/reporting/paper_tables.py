"""Tables 1 to 3 of the paper for a run, with the published figures where the data is the same."""

import statistics
from collections import Counter
from typing import Any

from lexchoice.bundle import RESOURCES
from lexchoice.pronouns.scoring import METRICS
from lexchoice.reporting.scores import Result
from lexchoice.reporting.table import Table
from lexchoice.schema import read_yaml

NOTHING = "–"


def _published(result: Result, table: str) -> Any:
    path = RESOURCES / "published" / f"{result.runs[0]['official']}.yaml"
    return read_yaml(path)[table].get(result.pair, {}) if path.is_file() else {}


def ensembles(results: list[Result]) -> list[Result]:
    """Each pair's `paper` on the set that its weights were fitted on."""
    return [result for result in results if (result.system, result.split) == ("paper", "dev")]


def system_of(member: dict[str, Any]) -> str:
    return str(member["name"].partition(".")[0])


def _by_pair(columns: dict[str, dict[str, str]], key: str) -> list[str]:
    return [column.get(key, NOTHING) for column in columns.values()]


def networks_table(results: list[Result], networks: dict[str, Any]) -> Table:
    columns = {}
    for result in ensembles(results):
        epochs = Counter(map(system_of, result.runs[0]["members"]))
        for title, found in (
            (result.pair, epochs),
            (f"{result.pair}, published", _published(result, "epochs")),
        ):
            if found:
                columns[title] = {name: str(count) for name, count in found.items()}
    rows = [
        [
            name,
            own["corpus"].replace("_", "-"),
            "yes" if own["class_weighting"] else "no",
            own["optimiser"],
            *(f"{own[key]:g}" for key in ("learning_rate", "batch_size", "filters")),
            *_by_pair(columns, name),
        ]
        for name, own in sorted(networks.items())
        if any(name in column for column in columns.values())
    ]
    header = ["Network", "Training", "Weighting", "Optimiser", "Rate", "Minibatch", "Filters"]
    note = "Under each pair is the number of epochs. Each epoch's snapshot is a member."
    return Table("table-1-networks", "Table 1: The networks", [*header, *columns], rows, 4, note)


def scores_table(results: list[Result]) -> Table:
    published: list[dict[str, float]] = [
        _published(r, "scores").get(r.system, {}) if r.split == "test" else {} for r in results
    ]
    compared = [metric for metric in METRICS if any(metric in known for known in published)]
    rows = [
        [result.pair, result.split, result.system, str(result.examples)]
        + [result.shown(metric) for metric in METRICS]
        + [f"{known[metric]:.2f}" if known else NOTHING for metric in compared]
        for result, known in zip(results, published, strict=True)
    ]
    header = ["Pair", "Split", "System", "Examples", *METRICS.values()]
    header += [f"{METRICS[metric]}, published" for metric in compared]
    note = (
        "Percentages. The paper's primary system is paper, and its contrastive system is lm. "
        "Weights are fitted on dev, so scores there flatter an ensemble."
    )
    if any(len(result.runs) > 1 for result in results):
        note += " Over several seeds, a score is the mean ± the sample standard deviation."
    return Table("table-2-scores", "Table 2: Scores", header, rows, 3, note)


def weights_table(results: list[Result]) -> Table:
    columns = {}
    for result in ensembles(results):
        systems = dict.fromkeys(map(system_of, result.runs[0]["members"]))
        columns[result.pair] = {system: _total_weight(result, system) for system in systems}
        if known := _published(result, "weights"):
            columns[f"{result.pair}, published"] = {k: f"{w:.4f}" for k, w in known.items()}
    names = sorted(set().union(*columns.values()), key=lambda name: (name != "lm", name))
    rows = [[name, *_by_pair(columns, name)] for name in names]
    title = "Table 3: Weights, summed over each network's epochs"
    return Table("table-3-weights", title, ["System", *columns], rows)


def _total_weight(result: Result, system: str) -> str:
    totals = [
        sum(member["weight"] for member in run["members"] if system_of(member) == system)
        for run in result.runs
    ]
    spread = f" ± {statistics.stdev(totals):.4f}" if len(totals) > 1 else ""
    return f"{statistics.fmean(totals):.4f}{spread}"
