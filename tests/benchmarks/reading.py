"""Time the reading of each format beside a peer, and at ten times the size.

    python -m tests.benchmarks.reading DIR SCRATCH

DIR holds parallel/. The peer for TMX, XLIFF and PO is translate-toolkit, if it is installed.
"""

import collections
import functools
import itertools
import sys
import time
from pathlib import Path

import pandas as pd
import pysubs2
from sacrebleu.dataset.wmt_xml import WMTXMLDataset

from lexchoice.corpus.lines import read_lines
from tests.formats import SUFFIXES, text_of, write

USUAL = 10_000


def toolkit(path):
    from translate.storage import factory, xliff2

    parse = xliff2.Xliff2File.parsefile if path.suffix == ".xlf" else factory.getobject
    return [(str(unit.source), str(unit.target)) for unit in parse(str(path)).units]


def subtitles(path):
    return [cue.plaintext for cue in pysubs2.load(path)]


PEERS = {
    **dict.fromkeys(["tmx", "xliff", "xlf", "po"], ("translate-toolkit", toolkit)),
    **dict.fromkeys(["srt", "vtt"], ("pysubs2", subtitles)),
    "xml": ("sacreBLEU", WMTXMLDataset._unwrap_wmt21_or_later),
    "xlsx": ("pandas with openpyxl", functools.partial(pd.read_excel, engine="openpyxl")),
    "csv": ("pandas", pd.read_csv),
}


def seconds(work, *arguments):
    times = []
    for _ in range(3):
        start = time.perf_counter()
        work(*arguments)
        times.append(time.perf_counter() - start)
    return min(times)


def ours(files):
    collections.deque(text_of(files).units(), maxlen=0)


def main():
    data, scratch = map(Path, sys.argv[1:])
    scratch.mkdir(parents=True, exist_ok=True)
    sides = (read_lines(data / f"parallel/en-fr/europarl.{x}.xz") for x in ("en", "fr"))
    pairs = [(a, b) for (_, a), (_, b) in zip(*sides, strict=True) if a.strip() and b.strip()]
    print(f"| format | {USUAL:,} pairs, s | ten times as many, s | peer | the peer on those, s |")
    print("|---|---|---|---|---|")
    for suffix in SUFFIXES:
        times = []
        for size in (USUAL, 10 * USUAL):
            files = write(scratch, suffix, list(itertools.islice(itertools.cycle(pairs), size)))
            times.append(f"{seconds(ours, files):.2f}")
        name, peer = PEERS.get(suffix, ("", None))
        try:
            theirs = f"{sum(seconds(peer, path) for path in files.values()):.2f}" if peer else ""
        except ImportError:
            theirs = "not installed"
        print(f"| {suffix} | {' | '.join(times)} | {name} | {theirs} |", flush=True)


if __name__ == "__main__":
    main()
