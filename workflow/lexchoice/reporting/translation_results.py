"""A run's translation results, and the table of their scores."""

import csv
import statistics
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from lexchoice.storage import Array, read_json
from lexchoice.translation.context.windows import TITLES
from lexchoice.translation.metrics import METRICS, score
from lexchoice.translation.text import WORD

_ALGORITHMS = {"igtree": "IGTree", "ib1": "IB1", "tribl": "TRIBL"}


def has_context(run: dict[str, Any]) -> bool:
    return bool(run["context"] or run.get("lexicon"))


def context_title(context: dict[str, int], algorithm: str | None) -> str:
    layers = " + ".join(f"{TITLES[x]} ±{context[x]}" for x in TITLES if x in context)
    return f"{layers}, {_ALGORITHMS[algorithm]}" if algorithm else "none"


@dataclass(frozen=True)
class Result:
    """An experiment on an evaluation set. `runs` are the details for each seed."""

    experiment: str
    split: str
    runs: list[dict[str, Any]]
    text: dict[str, Any] | None  # The set, unless it has changed since these runs.

    @property
    def context(self) -> str:
        if lexicon := self.runs[0].get("lexicon"):
            layers = " + ".join(TITLES[x] for x in TITLES if x in [WORD, *lexicon["tags"]])
            return f"{layers}, lexicon"
        algorithm = self.runs[0]["system"].get("classifier", {}).get("algorithm")
        return context_title(self.runs[0]["context"], algorithm)

    @property
    def tuning(self) -> str:
        tuning = self.runs[0]["tuning"]
        pairs = f" + {tuning['held_out']:,} pairs" if tuning.get("held_out") else ""
        return "none" if tuning["tuner"] == "none" else f"{tuning['tuner']} on dev{pairs}"

    def statistics(self, metric: str) -> Array:
        return np.array([run["statistics"][metric] for run in self.runs])

    def scores(self, metric: str) -> list[float]:
        return [score(metric, np.sum(run["statistics"][metric], axis=0)) for run in self.runs]

    def mean(self, metric: str) -> float:
        return statistics.fmean(self.scores(metric))

    def shown(self, metric: str) -> str:
        scores = self.scores(metric)
        spread = f" ± {statistics.stdev(scores):.2f}" if len(scores) > 1 else ""
        return f"{statistics.fmean(scores):.2f}{spread}"

    def unseen(self) -> Array:
        """The lines whose source is not in the training text."""
        return np.flatnonzero(np.logical_not(self.text["seen"] if self.text else []))


class Results:
    def __init__(self, files: Iterable[Path]) -> None:
        """A file's folder says what it holds."""
        kinds = defaultdict(list)
        for path in sorted(files):
            kinds[path.parent.name].append(read_json(path))
        self.tuners: list[Any] = kinds["cross-validation"]
        self.tagger: list[Any] = [row for rows in kinds["tagger"] for row in rows]
        runs, sets = defaultdict(list), {(x["split"], x["set"]): x for x in kinds["sets"]}
        for run in sorted(kinds["details"], key=lambda run: run["seed"]):
            runs[run["experiment"], run["split"], run["set"]].append(run)
        keys = sorted(runs, key=lambda k: (k[0] != "baseline", has_context(runs[k][0]), k))
        self.all = [Result(*key[:2], runs[key], sets.get(key[1:])) for key in keys]

    def with_baselines(self) -> list[tuple[Result, Result]]:
        """Each other result that has a baseline on the same text."""
        current = [result for result in self.all if result.text]
        baselines = {x.split: x for x in current if x.experiment == "baseline"}
        return [(x, y) for x in current if (y := baselines.get(x.split)) and x is not y]

    def best_on_dev(self) -> str | None:
        """Among the experiments with context."""
        found = [x for x in self.all if x.split == "dev" and has_context(x.runs[0])]
        return max(found, key=lambda result: result.mean("bleu")).experiment if found else None


def tabulate_translations(*, results: list[Path], scores: Path, earlier: dict[str, str]) -> None:
    """Stage: write scores.tsv. `earlier` names the results that this run leaves as they are."""
    with scores.open("w", encoding="utf-8", newline="") as stream:
        table = csv.writer(stream, delimiter="\t", lineterminator="\n")
        table.writerow(["experiment", "run", "split", *METRICS, "length_ratio", "bleu_unseen"])
        for result in Results([*results, *map(Path, earlier)]).all:
            columns, unseen = map(result.scores, METRICS), result.unseen()
            for run, rows, *own in zip(
                result.runs, result.statistics("bleu"), *columns, strict=True
            ):
                length, reference = rows.sum(axis=0)[-2:]
                shown = [
                    f"{value:.{4 if m == 'nist' else 2}f}"
                    for m, value in zip(METRICS, own, strict=True)
                ]
                new = f"{score('bleu', rows[unseen].sum(axis=0)):.2f}" if len(unseen) else ""
                names = result.experiment, run["seed"], result.split
                table.writerow([*names, *shown, f"{length / max(reference, 1):.3f}", new])
