"""Time each stage at the official size, 2.4 million lines, and at a tenth of it.

    python -m tests.benchmarks.scale DATA SCRATCH

The training text is synthetic: DATA/discomt2015's Europarl again and again, with a fifth of its
words exchanged each time for others of about the same frequency, so that n-grams do not repeat.
"""

import argparse
import itertools
import json
import subprocess
import sys
from pathlib import Path

import numpy as np
from xopen import xopen

from lexchoice.corpus.lines import read_lines
from tests.benchmarks.runs import read_costs

EXCHANGED = 0.2
IN_DOMAIN_SHARE = 12  # IWSLT is a twelfth of the official data.


class Column:
    def __init__(self, lines):
        numbers = {}
        tokens = [[numbers.setdefault(w, len(numbers)) for w in line.split(" ")] for line in lines]
        self.bounds = np.cumsum([0, *map(len, tokens)]).tolist()
        self.tokens = np.concatenate(tokens)
        self.words = np.array(list(numbers), dtype=object)
        self.fixed = np.array([not word or word.startswith("REPLACE_") for word in numbers])
        by_frequency = np.argsort(-np.bincount(self.tokens))
        self.ranks = by_frequency.argsort()
        self.by_rank = by_frequency

    def varied(self, random):
        factors = random.uniform(0.5, 2, len(self.tokens))
        ranks = ((self.ranks[self.tokens] + 5) * factors).astype(int) % len(self.by_rank)
        others = self.by_rank[ranks]
        kept = (
            (random.random(len(others)) > EXCHANGED) | self.fixed[self.tokens] | self.fixed[others]
        )
        words = self.words[np.where(kept, self.tokens, others)].tolist()
        return (" ".join(words[a:b]) for a, b in itertools.pairwise(self.bounds))


def endless_lines(corpus):
    labels, removed, *sides, links = zip(
        *(x.split("\t") for _, x in read_lines(corpus)), strict=True
    )
    columns, random = list(map(Column, sides)), np.random.default_rng(1)
    while True:
        varied = (column.varied(random) for column in columns)
        yield from map("\t".join, zip(labels, removed, *varied, links, strict=True))


def run(lines, size, dev, folder):
    folder.mkdir(parents=True)
    sizes = {"talks": size // IN_DOMAIN_SHARE, "general": size - size // IN_DOMAIN_SHARE}
    for name, count in sizes.items():
        with xopen(folder / f"{name}.gz", "wt", encoding="utf-8", compresslevel=1) as stream:
            stream.writelines(f"{line}\n" for line in itertools.islice(lines, count))
    pair = {
        "train": {name: {"file": f"{name}.gz"} for name in sizes},
        "in_domain": ["talks"],
        "evaluation": {"dev": {"file": f"{dev}.data", "doc_ids": f"{dev}.doc-ids"}},
        "epochs": {"A": 1, "B": 1},
    }
    config = folder / "scale.yaml"
    config.write_text(
        json.dumps({"pronouns": {"systems": ["lm", "paper"], "pairs": {"en-fr": pair}}})
    )
    subprocess.run([sys.executable, "-m", "lexchoice", "run", config, "--out", folder], check=True)
    return read_costs(folder)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("scratch", type=Path, help="a new folder; it takes about 6 GB")
    parser.add_argument("--lines", type=int, default=2_400_000)
    arguments = parser.parse_args()
    data = arguments.data.resolve() / "discomt2015"
    lines = endless_lines(data / "europarl.en-fr.data.xz")
    small, large = (
        run(lines, size, data / "TEDdev.en-fr", arguments.scratch / str(size))
        for size in (arguments.lines // 10, arguments.lines)
    )
    print("| stage | a tenth, s | all, s | ratio | peak MB |\n|---|---|---|---|---|")
    for stage, costs in large.items():
        tenth, whole = (sum(cost.seconds for cost in own) for own in (small[stage], costs))
        peak = max(cost.peak_mb for cost in costs)
        print(f"| `{stage}` | {tenth:.1f} | {whole:.1f} | {whole / tenth:.1f} | {peak} |")


if __name__ == "__main__":
    main()
