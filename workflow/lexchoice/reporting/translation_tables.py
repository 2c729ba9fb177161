"""The report's tables of translation: those of Haque et al., and the gains with their intervals."""

from pathlib import Path

import numpy as np
import pandas as pd

from lexchoice.bundle import PUBLISHED
from lexchoice.config.base import Section
from lexchoice.config.pronouns import DEV
from lexchoice.config.translation import BASELINE
from lexchoice.config.yaml_files import read_yaml
from lexchoice.reporting.results import (
    NO_CONTEXT,
    ON_FINGERPRINTS,
    TRANSLATION,
    Result,
    Results,
    context_title,
    titled,
)
from lexchoice.reporting.table import HIGH, LOW, SD, Table
from lexchoice.storage import Array, read_json
from lexchoice.translation.context.windows import TITLES
from lexchoice.translation.scoring.metrics import METRICS, score
from lexchoice.translation.scoring.significance import RESAMPLES, paired_bootstrap, sentence_gains
from lexchoice.translation.stored.description import CrossValidation, Details

_EXAMPLES = 8  # Of gains, and of losses.
type Compared = tuple[Result[Details], Result[Details]]  # An experiment, and the baseline.


class _PublishedRow(Section):
    context: dict[str, int]
    algorithm: str
    bleu: float


class _Published(Section):
    note: str = ""
    baseline: float = 0
    tables: dict[str, list[_PublishedRow]] = {}
    sentences: dict[str, tuple[int, int, int]] = {}  # Better, worse and equal, by metric.


def translation_tables(results: Results, publication: str | None) -> list[Table]:
    if not results.translations:
        return []
    written = read_yaml(PUBLISHED / f"{publication}.yaml") if publication else {}
    published, scores = _Published.model_validate(written), results.over_seeds(TRANSLATION)
    baselines = {x.first.split: x for x in results.translations if x.first.experiment == BASELINE}
    compared = [
        (result, baselines[result.first.split])
        for result in sorted(results.translations, key=lambda result: result.first.split)
        if result.first.experiment != BASELINE and result.first.split in baselines
    ]
    on_dev = scores[(scores.split == DEV) & (scores.context != NO_CONTEXT)]
    best = set(on_dev.nlargest(1, "bleu").system)
    of_best = [pair for pair in compared if pair[0].first.experiment in best]
    of_best = [pair for pair in of_best if pair[0].first.split != DEV] or of_best
    return [
        *_published_tables(scores, published),
        _scores(scores),
        _gains(results, compared),
        _sentences(of_best, published),
        _examples(results, of_best),
        _tuners(list(map(CrossValidation.load, results.under("translation/cross-validation/*")))),
        _tagger(results.under("translation/tagger/*")),
    ]


def _scores(scores: pd.DataFrame) -> Table:
    names = {"split": "Split", "fingerprint": "Set", "system": "Experiment", "context": "Context"}
    names |= {"tuner": "Tuner", "seeds": "Seeds"} | METRICS | {"chrf": "chrF"}
    frame = titled(scores.sort_values("split", kind="stable"), names)
    signatures = scores[scores.signature != ""].groupby("signature").split.unique()
    note = f"Means over the seeds, with their standard deviation. {ON_FINGERPRINTS}" + "".join(
        f" sacreBLEU's signature on {' and '.join(splits)} is {signature}."
        for signature, splits in signatures.items()
    )
    return Table("translation-scores", "Translation scores", frame, note)


def _published_tables(scores: pd.DataFrame, published: _Published) -> list[Table]:
    # The first experiment with each context, and so the baseline for none.
    ours = scores[scores.split == "test"].drop_duplicates("context").set_index("context")
    tables = []
    for number, (title, rows) in enumerate(published.tables.items(), start=1):
        contexts = [NO_CONTEXT, *(context_title(row.context, row.algorithm) for row in rows)]
        own, theirs = (
            ours.reindex(contexts),
            np.array([published.baseline, *(x.bleu for x in rows)]),
        )
        columns = {
            "Test BLEU": own.bleu,
            "Test BLEU" + SD: own["bleu" + SD],
            "Gain": own.bleu - own.bleu.iloc[0],
            "Published BLEU": theirs,
            "Published gain": theirs - published.baseline,
        }
        frame = pd.DataFrame(columns).reset_index(names="Context")
        formats = {"Gain": "+.2f", "Published gain": "+.2f"}
        tables.append(Table(f"slides-{number}", title, frame, published.note, formats))
    return tables


def _statistics(result: Result[Details], metric: str) -> Array:
    return np.array([details.statistics[metric] for details in result.seeds])


def _gain_cells(compared: Compared, lines: Array | slice) -> list[float]:
    system, baseline = (_statistics(result, "bleu")[:, lines] for result in compared)
    return list(paired_bootstrap("bleu", system, baseline)) if system.size else [np.nan] * 4


def _gains(results: Results, compared: list[Compared]) -> Table:
    rows = []
    for pair in compared:
        details = pair[0].first
        unseen = results.unseen(details.split)
        gains = [*_gain_cells(pair, slice(None)), *_gain_cells(pair, unseen)]
        rows.append([details.split, details.experiment, *gains, len(unseen)])
    header = ["Split", "Experiment"]
    for gain, p_value in (("Gain", "p"), ("Gain on unseen", "Its p")):
        header += [gain, gain + LOW, gain + HIGH, p_value]
    frame = pd.DataFrame(rows, columns=[*header, "Unseen sentences"])
    note = (
        "With 95% intervals, by a paired bootstrap of the means over seeds: "
        f"{RESAMPLES:,} resamples of the sentences, two-sided, without correction for many "
        "comparisons. A sentence is unseen if its source is not in the training text."
    )
    title, formats = "BLEU gains over the baseline", {"p": ".3f", "Its p": ".3f"}
    return Table("translation-gains", title, frame, note, formats, "+.2f")


def _first_gains(metric: str, compared: Compared) -> Array:
    system, baseline = (_statistics(result, metric)[0] for result in compared)
    return sentence_gains(metric, system, baseline)


def _sentences(compared: list[Compared], published: _Published) -> Table:
    rows = []
    for pair in compared:
        for metric, title in METRICS.items():
            gains = _first_gains(metric, pair)
            counts = (gains > 0).sum(), (gains < 0).sum(), (gains == 0).sum()
            theirs = published.sentences.get(metric, [np.nan] * 3)
            rows.append([pair[0].first.split, pair[0].first.experiment, title, *counts, *theirs])
    outcomes = ["Better", "Worse", "Equal"]
    header = ["Split", "Experiment", "Metric", *outcomes, *(f"{x}, published" for x in outcomes)]
    frame = pd.DataFrame(rows, columns=header).dropna(axis="columns", how="all")
    title = "Sentence by sentence: the best experiment on dev against the baseline"
    return Table("translation-sentences", title, frame, "The first seed of each.", default=".0f")


def _examples(results: Results, compared: list[Compared]) -> Table:
    rows = []
    for pair in compared:
        details, baseline = pair[0].first, pair[1].first
        text, gains = results.sets[details.split], _first_gains("bleu", pair)
        ranked = np.argsort(-gains, kind="stable")
        better, worse = ranked[gains[ranked] > 0], ranked[gains[ranked] < 0]
        sides = text.sources, text.references[0], baseline.outputs, details.outputs
        for line in [*better[:_EXAMPLES], *worse[-_EXAMPLES:]]:
            rows.append([details.split, *(side[line] for side in sides), line + 1, gains[line]])
    header = ["Split", "Source", "Reference", "Baseline", "With context", "Line", "BLEU gain"]
    frame = pd.DataFrame(rows, columns=header)
    return Table("translation-examples", "Its greatest gains and losses", frame, default="+.1f")


def _tuners(tuners: list[CrossValidation]) -> Table:
    rows = [[x.tuner, np.mean(x.fitted), score("bleu", np.sum(x.held_out, 0))] for x in tuners]
    held_out, note = {found.tuner: np.array([found.held_out]) for found in tuners}, ""
    if len(held_out) == 2:
        gain, low, high, p = paired_bootstrap("bleu", held_out["risk"], held_out["mert"])
        note = f"Held out, risk gains {gain:+.2f} on MERT ({low:+.2f} to {high:+.2f}; p = {p:.3f})."
    header = ["Tuner", "BLEU on the folds it was tuned on", "On the held-out folds"]
    frame = pd.DataFrame(rows, columns=header)
    return Table("translation-tuners", "The tuners, cross-validated on dev", frame, note)


def _tagger(files: list[Path]) -> Table:
    subsets = {"all": "Accuracy", "words": "Without punctuation", "questions": "In questions"}
    measured = [row for path in files for row in read_json(path)]
    rows = []
    for row in sorted(measured, key=lambda row: list(TITLES).index(row["layer"])):
        counts = [row[subset] for subset in subsets]
        shares = [100 * right / tokens if tokens else np.nan for right, tokens in counts]
        rows.append([TITLES[row["layer"]], row["treebank"], row["split"], counts[0][1], *shares])
    frame = pd.DataFrame(rows, columns=["Tags", "Treebank", "Split", "Tokens", *subsets.values()])
    return Table("tagger", "The tagger on held-out text, lower-cased", frame)
