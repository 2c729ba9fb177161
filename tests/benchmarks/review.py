"""How many wrong pronouns `review` catches, at how many false alarms, and how fast.

    python -m tests.benchmarks.review DIR SCRATCH [--part dev] [--encoder NAME] [--only SUITE]...

With `--part dev`, it also gives the highest threshold that keeps each suite's limit. What the
command prints is kept in SCRATCH, and the figures are counted from the probabilities there.
"""

import argparse
import csv
import json
import re
import time
from pathlib import Path

import numpy as np
import pandas as pd
import scipy

from lexchoice.corpus.lines import read_lines
from lexchoice.review.pairs import named_language
from tests.project import lexchoice

# Each with its language, and its limit on false alarms.
CONTRASTIVE = {
    "discevalmt": ("fr", 0.03),
    "lopes": ("fr", 0.03),
    "contrapro": ("de", 0.05),
    "ctxpro-es": ("es", 0.05),
    "ctxpro-it": ("it", 0.05),
}
RATED, RATED_LIMIT = ["mqm-ted", "mqm-paragraphs"], 0.03
NTREX = {"fr": "fra", "de": "deu", "es": "spa", "it": "ita"}
UNCHECKED = 2.0  # In place of a probability, so that it is never flagged.


def lines_of(path):
    return [line for _, line in read_lines(path)]


def table(path):
    return pd.read_csv(path, sep="\t", quoting=csv.QUOTE_NONE, keep_default_na=False)


def share(hits):
    """With Wilson's 95% interval."""
    low, high = scipy.stats.binomtest(int(np.sum(hits)), len(hits)).proportion_ci(method="wilson")
    return f"{np.mean(hits):.1%} ({low:.1%} to {high:.1%}) of {len(hits):,}"


def clustered_share(hits, clusters):
    """Systems repeat each other's errors, so the bootstrap draws whole source lines."""
    groups = pd.Series(hits).groupby(list(clusters)).agg(["sum", "count"]).to_numpy()
    sums = groups[np.random.default_rng(1).integers(len(groups), size=(2000, len(groups)))].sum(1)
    low, high = np.quantile(sums[:, 0] / sums[:, 1], [0.025, 0.975])
    return f"{np.mean(hits):.1%} ({low:.1%} to {high:.1%}) of {len(hits):,}"


class Benchmark:
    def __init__(self, options):
        self.options, self.data = options, options.data

    def reviewed(self, name, language, source, translations, ids):
        """A frame for each translation. `level` is the threshold above which a row is flagged."""
        kept = self.options.scratch / f"{name}.{self.options.part}.jsonl"
        if not kept.exists():
            start = time.perf_counter()
            options = ["--doc-ids", ids, "--json", "--encoder", self.options.encoder]
            done = lexchoice("review", source, *translations, "--pair", f"en-{language}", *options)
            speed = done.stdout.count("\n") / (time.perf_counter() - start)
            print(f"{name}: {speed:.0f} pronouns a second, with the start")
            kept.write_text(done.stdout)
        found = pd.DataFrame(map(json.loads, lines_of(kept)))
        found["level"] = found.found_probability.where(found.found != found.suggested, UNCHECKED)
        return [found[found.file == str(path)] for path in translations]

    def rates(self, language, wrong, right, limit, shown=share):
        thresholds = named_language(f"en-{language}").thresholds
        print(f"  caught {shown(wrong < thresholds.flag)}")
        print(f"  false alarms {share(right < thresholds.flag)}")
        doubted = (np.mean(levels < thresholds.doubt) for levels in (wrong, right))
        print("  with the doubtful ones: {:.1%} caught, {:.1%} false alarms".format(*doubted))
        if self.options.part == "dev":
            highest = min(np.sort(right)[int(limit * len(right))], 0.5)
            print(
                f"  {limit:.0%} allows {highest:.3f}, which catches {np.mean(wrong < highest):.1%}"
            )

    def contrastive(self, name):
        (language, limit), folder = (
            CONTRASTIVE[name],
            self.data / "review" / name / self.options.part,
        )
        folder = folder if folder.is_dir() else folder.with_name("dev")
        files = [folder / f"{side}.{language}" for side in ("right", "wrong")]
        found = self.reviewed(name, language, folder / "source.en", files, folder / "doc-ids")
        labels, texts = table(folder / "labels.tsv"), list(map(lines_of, files))
        right, wrong = (
            self.of_items(own, labels.line, text, other, whole_line=name == "discevalmt")
            for own, text, other in zip(found, texts, texts[::-1], strict=True)
        )
        print(f"{name}/{folder.name}")
        self.rates(language, wrong.level.to_numpy(), right.level.to_numpy(), limit)
        print(f"  contrastive accuracy {share(right.found_probability > wrong.found_probability)}")
        if "antecedent" in labels:
            caught = wrong.level < named_language(f"en-{language}").thresholds.flag
            named = wrong.antecedent.fillna("").str.lower() == labels.antecedent.str.lower()
            print(f"  antecedent right {share(named[caught])}")
        self.calibration(right.dropna(subset="probability"))

    @staticmethod
    def of_items(found, lines, text, other, whole_line):
        """For each item, the row of its word that differs."""
        rows, by_line = [], dict(list(found.groupby("line")))
        for line in lines:
            own = by_line.get(line, found[:0])
            if not whole_line:
                words = (re.finditer(r"\w+", side[line - 1]) for side in (text, other))
                start = next(a.start() for a, b in zip(*words, strict=False) if a[0] != b[0])
                own = own[own.column == start + 1]
            lowest = own.sort_values("found_probability")[:1].to_dict("records")
            rows += lowest or [{"level": UNCHECKED}]
        return pd.DataFrame(rows)

    @staticmethod
    def calibration(right):
        """How often a suggestion is the word of the right text, by its probability."""
        bins = pd.cut(right.probability, [0, 0.6, 0.8, 0.9, 0.97, 1])
        frame = pd.DataFrame({"said": right.probability, "is": right.found == right.suggested})
        means = frame.groupby(bins, observed=True).mean()
        error = (means["said"] - means["is"]).abs() @ bins.value_counts(normalize=True)[means.index]
        pairs = ", ".join(f"{said:.2f}: {was:.2f}" for said, was in means.to_numpy())
        print(f"  calibration error {error:.3f} ({pairs})")

    def rated(self, name):
        folder = self.data / "review" / name / "dev"
        source, translation = folder / "source.en", folder / "mt.de"
        (found,) = self.reviewed(name, "de", source, [translation], folder / "doc-ids")
        errors, sources = table(folder / "errors.tsv"), lines_of(source)
        levels = {(x.line, x.column - 1): x.level for x in found.itertuples()}
        pronouns, marked = errors[errors.pronoun == 1], set(errors.line)
        wrong = [
            min(levels.get((x.line, x.offset + n), UNCHECKED) for n in range(len(x.span)))
            for x in pronouns.itertuples()
        ]
        clean = [x for n, x in enumerate(lines_of(translation), start=1) if n not in marked]
        count = len(re.findall(r"(?i)\b(?:er|sie|es)\b", " ".join(clean)))
        right = found.level[~found.line.isin(marked)].tolist()
        right += [UNCHECKED] * (count - len(right))
        clusters = [sources[line - 1] for line in pronouns.line]
        print(f"{name}/dev")
        self.rates(
            "de",
            np.array(wrong),
            np.array(right),
            RATED_LIMIT,
            lambda x: clustered_share(x, clusters),
        )

    def flagged(self, name, language, source, translations, ids):
        threshold = named_language(f"en-{language}").thresholds.flag
        found = self.reviewed(name, language, source, translations, ids)
        for path, own in zip(translations, found, strict=True):
            print(f"{path.name}: flagged {share(own.level < threshold)}")

    def ntrex(self, name):
        folder = self.data / "downloads"
        source, ids = folder / "newstest2019-src.eng.txt", folder / "DOCUMENT_IDS.tsv"
        for language, code in NTREX.items():
            translation = folder / f"newstest2019-ref.{code}.txt"
            self.flagged(f"{name}-{language}", language, source, [translation], ids)

    def diabla(self, name):
        ends = ("en", "doc-ids", "mt.fr", "reference.fr")
        source, ids, *translations = (self.data / f"mt-output/diabla.{end}" for end in ends)
        self.flagged(name, "fr", source, translations, ids)


def main():
    steps = dict.fromkeys(CONTRASTIVE, Benchmark.contrastive) | dict.fromkeys(
        RATED, Benchmark.rated
    )
    steps |= {"ntrex": Benchmark.ntrex, "diabla": Benchmark.diabla}
    parser = argparse.ArgumentParser()
    parser.add_argument("data", type=Path)
    parser.add_argument("scratch", type=Path)
    parser.add_argument("--part", choices=["dev", "test"], default="test")
    parser.add_argument("--encoder", default="base")
    parser.add_argument("--only", action="append", choices=steps)
    options = parser.parse_args()
    options.scratch.mkdir(parents=True, exist_ok=True)
    for name in options.only or steps:
        steps[name](Benchmark(options), name)


if __name__ == "__main__":
    main()
