"""The report's tables of translation: the slides' own, and the gains with their uncertainty."""

from typing import Any

import numpy as np

from lexchoice.bundle import RESOURCES
from lexchoice.reporting.table import Table
from lexchoice.reporting.translation_results import Result, Results, context_title
from lexchoice.schema import read_yaml
from lexchoice.translation.comparison import RESAMPLES, paired_bootstrap, sentence_gains
from lexchoice.translation.context.windows import TITLES
from lexchoice.translation.metrics import METRICS, score

_EXAMPLES = 8  # Of gains, and of losses.


def translation_tables(results: Results, publication: str | None) -> list[Table]:
    if not results.all:
        return []
    published = read_yaml(RESOURCES / "published" / f"{publication}.yaml") if publication else {}
    best = results.best_on_dev()
    compared = [pair for pair in results.with_baselines() if pair[0].experiment == best]
    compared = [pair for pair in compared if pair[0].split != "dev"] or compared
    return [
        *_slides(results, published),
        scores_table(results),
        _gains(results),
        _sentences(compared, published),
        _examples(compared),
        _tuners(results),
        _tagger(results),
    ]


def scores_table(results: Results) -> Table:
    header = ["Split", "Experiment", "Context", "Tuner", "Runs", *METRICS.values()]
    rows = [
        [
            x.split,
            x.experiment,
            x.context,
            x.tuning,
            str(len(x.runs)),
            *map(x.shown, METRICS),
        ]
        for x in sorted(results.all, key=lambda result: result.split)
    ]
    note = "Means over tuning runs, with their standard deviation. All metrics compare tokens."
    return Table("translation-scores", "Translation scores", header, rows, 4, note)


def _slides(results: Results, published: Any) -> list[Table]:
    tested = [result for result in results.all if result.split == "test"]
    ours = {x.context: x for x in reversed(tested)}  # The first of each, and so the baseline.
    base = ours["none"].mean("bleu") if "none" in ours else None

    def row(title: str, bleu: float) -> list[str]:
        found = ours.get(title)
        gain = f"{found.mean('bleu') - base:+.2f}" if found and base is not None else ""
        theirs = [f"{bleu:.2f}", f"{bleu - published['baseline']:+.2f}"]
        return [title, found.shown("bleu") if found else "", gain, *theirs]

    header = ["Context", "Test BLEU", "Gain", "Published BLEU", "Published gain"]
    return [
        Table(
            f"slides-{number}",
            title,
            header,
            [row("none", published["baseline"])]
            + [row(context_title(x["context"], x["algorithm"]), x["bleu"]) for x in listed],
            note=published["note"],
        )
        for number, (title, listed) in enumerate(published.get("tables", {}).items(), start=1)
    ]


def _gains(results: Results) -> Table:
    rows = []
    for result, baseline in sorted(results.with_baselines(), key=lambda pair: pair[0].split):
        both, unseen = (result.statistics("bleu"), baseline.statistics("bleu")), result.unseen()
        cells = []
        for lines in (np.arange(both[0].shape[1]), unseen):
            if len(lines):
                gain, low, high, p = paired_bootstrap("bleu", *(x[:, lines] for x in both))
                cells += [f"{gain:+.2f}", f"{low:+.2f} to {high:+.2f}", f"{p:.3f}"]
        rows.append([result.split, result.experiment, *[*cells, "", "", ""][:6], str(len(unseen))])
    header = ["Split", "Experiment", "Gain", "95% interval", "p"]
    header += ["Gain on unseen", "Its interval", "Its p", "Unseen sentences"]
    note = (
        f"Paired bootstrap of the means over runs: {RESAMPLES:,} resamples of the sentences, "
        "two-sided, without correction for many comparisons. A sentence is unseen if its source "
        "is not in the training text."
    )
    return Table("translation-gains", "BLEU gains over the baseline", header, rows, 2, note)


def _first_runs(metric: str, result: Result, baseline: Result) -> Any:
    return sentence_gains(metric, result.statistics(metric)[0], baseline.statistics(metric)[0])


def _sentences(compared: list[tuple[Result, Result]], published: Any) -> Table:
    rows = []
    for result, baseline in compared:
        for metric, title in METRICS.items():
            gains = _first_runs(metric, result, baseline)
            counts = [str(found.sum()) for found in (gains > 0, gains < 0, gains == 0)]
            theirs = " / ".join(map(str, published.get("sentences", {}).get(metric, [])))
            rows.append(
                [result.split, result.experiment, title, *counts, *[theirs] * bool(published)]
            )
    header = ["Split", "Experiment", "Metric", "Better", "Worse", "Equal"]
    header += ["Published"] * bool(published)
    title = "Sentence by sentence: the best experiment on dev against the baseline"
    return Table("translation-sentences", title, header, rows, 3, "The first run of each.")


def _examples(compared: list[tuple[Result, Result]]) -> Table:
    rows = []
    for result, baseline in compared:
        assert result.text
        gains = _first_runs("bleu", result, baseline)
        ranked = np.argsort(-gains, kind="stable")
        extremes = [*ranked[gains[ranked] > 0][:_EXAMPLES], *ranked[gains[ranked] < 0][-_EXAMPLES:]]
        texts = [result.text["sources"], result.text["references"][0]]
        texts += [baseline.runs[0]["outputs"], result.runs[0]["outputs"]]
        rows += [
            [result.split, *(t[n] for t in texts), str(n + 1), f"{gains[n]:+.1f}"] for n in extremes
        ]
    header = ["Split", "Source", "Reference", "Baseline", "With context", "Line", "BLEU gain"]
    title = "Its greatest gains and losses"
    return Table("translation-examples", title, header, rows, 5)


def _tuners(results: Results) -> Table:
    held_out = {found["tuner"]: np.array([found["held_out"]]) for found in results.tuners}
    rows = [
        [
            x["tuner"],
            f"{np.mean(x['fitted']):.2f}",
            f"{score('bleu', np.sum(x['held_out'], 0)):.2f}",
        ]
        for x in results.tuners
    ]
    note = ""
    if len(held_out) == 2 and held_out["risk"].shape == held_out["mert"].shape:
        gain, low, high, p = paired_bootstrap("bleu", held_out["risk"], held_out["mert"])
        note = f"Held out, risk gains {gain:+.2f} on MERT ({low:+.2f} to {high:+.2f}; p = {p:.3f})."
    header = ["Tuner", "BLEU on the folds it was tuned on", "On the held-out folds"]
    return Table("translation-tuners", "The tuners, cross-validated on dev", header, rows, 1, note)


def _tagger(results: Results) -> Table:
    def shown(right: int, tokens: int) -> str:
        return f"{100 * right / tokens:.2f}" if tokens else ""

    rows = [
        [TITLES[x["layer"]], x["treebank"], x["split"], str(x["all"][1])]
        + [shown(*x[subset]) for subset in ("all", "words", "questions")]
        for x in sorted(results.tagger, key=lambda x: list(TITLES).index(x["layer"]))
    ]
    header = [
        "Tags",
        "Treebank",
        "Split",
        "Tokens",
        "Accuracy",
        "Without punctuation",
        "In questions",
    ]
    return Table("tagger", "The tagger on held-out text, lower-cased", header, rows, 3)
