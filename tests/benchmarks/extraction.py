"""Restore the French of the official 2015 files, extract again, and compare the classes.

    python -m tests.benchmarks.extraction DATA

The links are the files' own, and then those that an evaluation set gets.
"""

import argparse
from pathlib import Path

from lexchoice.corpus.formats.base import Request
from lexchoice.corpus.parallel import ParallelText
from lexchoice.corpus.tokens import token_owners, tokenised
from lexchoice.pronouns.extraction.links import self_aligned
from lexchoice.pronouns.extraction.placeholders import Extractor
from lexchoice.pronouns.extraction.triggers import with_triggers
from lexchoice.pronouns.task.pair import extraction_rules, load_pair
from lexchoice.pronouns.task.taskfile import read_segments

PAIR, RULES = load_pair("en-fr-2015"), extraction_rules("en-fr-2015")


def agreement(file, realign=False):
    """The share of official placeholders that come out again with their class, in percent."""
    sentences = ParallelText({"text_of": file}, Request(RULES.languages), realign).sentences()
    sentences = with_triggers((tokenised(s, RULES.languages) for s in sentences), RULES, None)
    sentences = self_aligned(sentences, PAIR, RULES)
    extractor, same = Extractor(PAIR, RULES), []
    for official, sentence in zip(read_segments(file, PAIR), sentences, strict=True):
        owners = token_owners(official.source, sentence.source)
        ours = {min(owners[found.trigger]): found.label for found in extractor.examples(sentence)}
        for (trigger, _), label in zip(official.placeholders, official.labels, strict=True):
            same.append(ours.get(trigger) == PAIR.classes[label])
    return 100 * sum(same) / len(same)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    arguments = parser.parse_args()
    for name in ("TEDdev", "DiscoMT2015"):
        file = arguments.data / "discomt2015" / f"{name}.en-fr.data"
        print(f"{name}, own links: {agreement(file):.1f}%")
        print(f"{name}, our links: {agreement(file, realign=True):.1f}%")


if __name__ == "__main__":
    main()
