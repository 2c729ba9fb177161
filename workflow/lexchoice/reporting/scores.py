"""The table of scores: a row for each pair, split and system, over its seeds."""

import csv
import statistics
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lexchoice.storage import read_json

MEASURES = ("macro_recall", "macro_f1", "accuracy", "macro_precision")
_SYSTEMS = ("lm", "paper", "best")  # Each is compared with those before it.


@dataclass(frozen=True)
class Result:
    """A system on a labelled evaluation set. `runs` are the details for each seed."""

    pair: str
    split: str
    system: str
    runs: list[dict[str, Any]]

    @property
    def examples(self) -> int:
        return len(self.runs[0]["gold"])

    def mean(self, measure: str) -> float:
        return statistics.fmean(run["score"][measure] for run in self.runs)

    def spread(self, measure: str) -> float | None:
        """The sample standard deviation over seeds."""
        values: list[float] = [run["score"][measure] for run in self.runs]
        return statistics.stdev(values) if len(values) > 1 else None

    def shown(self, measure: str) -> str:
        spread = self.spread(measure)
        return f"{self.mean(measure):.2f}" + ("" if spread is None else f" ± {spread:.2f}")


def read_results(details: Iterable[Path]) -> list[Result]:
    """In order of pair, split and system. Blind sets have no result."""
    runs = defaultdict(list)
    for run in map(read_json, details):
        if run["score"]:
            runs[run["pair"], run["split"], run["system"]].append(run)
    keys = sorted(runs, key=lambda key: (key[:2], _SYSTEMS.index(key[2])))
    return [Result(*key, sorted(runs[key], key=lambda run: run["run"])) for key in keys]


def tabulate_scores(
    *, details: list[Path], scores: Path, earlier: dict[str, str] | None = None
) -> None:
    """Stage: write scores.tsv. `earlier` names the details that this run leaves as they are."""
    spreads = [f"{measure}_sd" for measure in MEASURES]
    with scores.open("w", encoding="utf-8", newline="") as stream:
        table = csv.writer(stream, delimiter="\t", lineterminator="\n")
        table.writerow(["pair", "split", "system", "examples", *MEASURES, "seeds", *spreads])
        for result in read_results([*details, *map(Path, earlier or {})]):
            means = [f"{result.mean(measure):.2f}" for measure in MEASURES]
            spread = ["" if s is None else f"{s:.2f}" for s in map(result.spread, MEASURES)]
            names = [result.pair, result.split, result.system]
            table.writerow([*names, result.examples, *means, len(result.runs), *spread])
