"""Time each command from its start, on a few lines and on a large text.

    python -m tests.benchmarks.commands DATA RUNS SCRATCH [WORD]

RUNS holds the runs of `quickstart`, `four-pairs` and `btec`. WORD chooses the rows that have it.
"""

import itertools
import os
import subprocess
import sys
import time
from pathlib import Path

from xopen import xopen

from tests.project import LEXCHOICE

FEW = 10


def head(file, lines, scratch):
    """The English of Tatoeba is the first column."""
    copy = scratch / f"{lines}.{file.name.removesuffix('.xz')}"
    with xopen(file, "rb") as stream:
        rows = list(itertools.islice(stream, lines))
    if file.parent.name == "tatoeba":
        rows = [row.split(b"\t")[0] + b"\n" for row in rows]
    copy.write_bytes(b"".join(rows))
    return copy


def measure(words):
    """Seconds, and peak MB."""
    start = time.perf_counter()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    child = subprocess.Popen([*LEXCHOICE, *map(str, words)], **quiet)
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0, words
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def cases(data, runs):
    """A title, the words before the files, the files, and how many lines are many."""
    inflected = runs / "quickstart/results/pronouns/en-fr/models"
    lemmas = runs / "four-pairs/results/pronouns/en-fr/models"
    translators = runs / "btec/results/translation/models"
    task_file = [data / "discomt2015/europarl.en-fr.data.xz"]
    text = [data / f"parallel/en-fr/europarl.{language}.xz" for language in ("en", "fr")]
    english = [data / "tatoeba/cmn.txt.xz"]
    return [
        ("`score`", ["score", "--pair", "en-fr"], task_file, 100_000),
        ("`predict`, `lm`", ["predict", inflected / "lm"], task_file, 100_000),
        ("`predict`, `paper`", ["predict", inflected / "paper"], task_file, 100_000),
        ("`predict`, `best`", ["predict", inflected / "best"], task_file, 1000),
        ("`predict`, `paper`, plain text", ["predict", inflected / "paper"], text, 10_000),
        ("the same, to be lemmatised", ["predict", lemmas / "paper"], text, 10_000),
        ("`review`, a page", ["review"], text, 30),
        ("`review`, a book", ["review"], text, 100_000),
        ("`review --encoder large`", ["review", "--encoder", "large"], text, 500),
        ("`review`, with `best`", ["review", inflected / "best"], text, 500),
        ("`translate`, `baseline`", ["translate", translators / "baseline"], english, 20_000),
        ("`translate`, with supertags", ["translate", translators / "ccg1-tribl"], english, 20_000),
        ("`translate`, neural", ["translate", translators / "neural-words"], english, 2000),
        (
            "`translate --nbest 100`",
            ["translate", "--nbest", 100, translators / "baseline"],
            english,
            2000,
        ),
        ("`tag`", ["tag", translators / "ccg1-tribl"], english, 20_000),
    ]


def arguments(words, files, lines, scratch):
    copies = [head(file, lines, scratch) for file in files]
    if words[0] == "score":
        labels = [row.split(b"\t")[0] + b"\n" for row in copies[0].read_bytes().split(b"\n")[:-1]]
        copies.append(scratch / "predictions.txt")
        copies[1].write_bytes(b"".join(labels))
    return [*words, *copies]


def main():
    data, runs, scratch = map(Path, sys.argv[1:4])
    scratch.mkdir(parents=True)
    print("| command | a few lines, s | many lines | s | peak MB |\n|---|---|---|---|---|")
    for title, words in {
        "`--help`": ["--help"],
        "`init`": ["init", scratch / "project"],
        "`clean --dry-run`": ["clean", "--dry-run", "--out", runs / "four-pairs"],
    }.items():
        if "".join(sys.argv[4:]) in title:
            print(f"| {title} | {measure(words)[0]:.1f} | | | |", flush=True)
    for title, words, files, many in cases(data, runs):
        if "".join(sys.argv[4:]) in title:
            # The first start may compile code.
            few = min(measure(arguments(words, files, FEW, scratch))[0] for _ in range(2))
            seconds, memory = measure(arguments(words, files, many, scratch))
            print(f"| {title} | {few:.1f} | {many:,} | {seconds:.1f} | {memory:,.0f} |", flush=True)


if __name__ == "__main__":
    main()
