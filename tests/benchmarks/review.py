"""How well and how fast `review` works, on flipped pronouns and on real machine translations.

    python -m tests.benchmarks.review DIR RUN SCRATCH

RUN is the folder of `lexchoice run review`.
"""

import json
import random
import re
import resource
import sys
import time
from pathlib import Path

from lexchoice.corpus.lines import read_lines
from lexchoice.corpus.restoration import read_as_text
from tests.project import lexchoice
from tests.text import write_lines

FLIPS = {
    "en-fr": {"il": ["elle"], "elle": ["il"], "ils": ["elles"], "elles": ["ils"]},
    "en-de": {"er": ["sie", "es"], "sie": ["er", "es"], "es": ["er", "sie"]},
}


def evaluation_text(data, pair):
    if pair == "en-de":
        *sides, ids = (data / f"parallel/en-de/ted-test.{x}.xz" for x in ("en", "de", "doc-ids"))
        return *([line for _, line in read_lines(side)] for side in sides), ids
    sentences = list(read_as_text(data / "discomt2015/DiscoMT2015.en-fr.data"))
    sides = ([" ".join(getattr(s, side)) for s in sentences] for side in ("source", "target"))
    return *sides, data / "discomt2015/DiscoMT2015.en-fr.doc-ids"


def reviewed(model, source, translation, ids):
    start = time.perf_counter()
    done = lexchoice("review", model, source, translation, "--doc-ids", ids, "--json")
    seconds, found = time.perf_counter() - start, list(map(json.loads, done.stdout.splitlines()))
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss >> 10
    print(done.stderr.splitlines()[-1], f"{len(found) / seconds:.1f} a second; {peak} MB", sep="; ")
    return found


def flip(data, model, pair, scratch):
    """The lines are chosen without our aligner. Those that it links to it or they are harder."""
    sources, targets, ids = evaluation_text(data, pair)
    pronoun = re.compile(rf"(?<![\w-])({'|'.join(FLIPS[pair])})\b", re.IGNORECASE)
    dice, flipped, chosen = random.Random(1), list(targets), set()
    for number, (source, target) in enumerate(zip(sources, targets, strict=True)):
        triggers = re.findall(r"\b(?:it|they)\b", source, re.IGNORECASE)
        if len(triggers) == len(found := pronoun.findall(target)) == 1 and dice.random() < 0.5:
            other = dice.choice(FLIPS[pair][found[0].lower()])
            flipped[number] = pronoun.sub(other if found[0].islower() else other.title(), target)
            chosen.add(number + 1)
    source = write_lines(scratch / f"{pair}.source", sources)
    for name, lines in {"flipped": flipped, "untouched": targets}.items():
        found = reviewed(model, source, write_lines(scratch / f"{pair}.{name}", lines), ids)
        own = [x for x in found if x["line"] in chosen]
        linked = [x for x in own if re.search(r"\[\[(it|they)\]\]", x["source"], re.IGNORECASE)]
        for kind, count, checked in (("in all", len(chosen), own), ("linked", len(linked), linked)):
            flags = sum(x["flagged"] for x in checked)
            print(f"  {name}, {kind}: {flags} of {count} flagged ({flags / count:.1%})")


def main():
    data, run, scratch = map(Path, sys.argv[1:])
    scratch.mkdir(parents=True, exist_ok=True)
    models = {pair: run / f"results/pronouns/{pair}/models/best" for pair in FLIPS}
    for name in ("mt", "reference"):
        files = (data / f"mt-output/diabla.{end}" for end in ("en", f"{name}.fr", "doc-ids"))
        found = reviewed(models["en-fr"], *files)
        write_lines(scratch / f"diabla.{name}.jsonl", map(json.dumps, found))
    for pair, model in models.items():
        flip(data, model, pair, scratch)


if __name__ == "__main__":
    main()
