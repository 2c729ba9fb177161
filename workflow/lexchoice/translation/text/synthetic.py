"""Synthetic English and Chinese for the demo, with the trees and categories of the English."""

import random
import re
from pathlib import Path
from string import Template

from lexchoice.bundle import TRANSLATION_GRAMMAR
from lexchoice.config.base import Section
from lexchoice.config.yaml_files import read_yaml
from lexchoice.translation.supertags.trees import read_trees

_SLOT = re.compile(r"\$([A-Z]+)")


class _Grammar(Section):
    rules: dict[str, list[list[str]]]
    categories: dict[str, str]


def _expanded(name: str, rules: dict[str, list[list[str]]], rng: random.Random) -> list[str]:
    """A tree and its translation."""
    sides = rng.choice(rules[name])
    slots = {slot: _expanded(slot, rules, rng) for slot in _SLOT.findall(sides[0])}
    return [
        Template(side).safe_substitute({slot: both[number] for slot, both in slots.items()})
        for number, side in enumerate(sides)
    ]


def generate_bitext(*, sentences: int, seed: int, **files: Path) -> None:
    """Stage: `files` are the `source`, the `target`, and the treebanks `trees` and `stagged`."""
    rng = random.Random(seed)
    grammar = _Grammar.model_validate(read_yaml(TRANSLATION_GRAMMAR, all_strings=True))
    trees, targets = zip(
        *(_expanded("SENTENCE", grammar.rules, rng) for _ in range(sentences)), strict=True
    )
    leaves = [list(tree.leaves()) for tree in read_trees(enumerate(trees), "the demo's grammar")]
    categories = grammar.categories
    texts = {
        "trees": trees,
        "target": targets,
        "source": [" ".join(str(leaf.word) for leaf in line) for line in leaves],
        "stagged": [
            " ".join(
                f"{x.word}|{x.label}|{categories['-'.join([x.label, *x.functions])]}" for x in line
            )
            for line in leaves
        ],
    }
    for name, lines in texts.items():
        files[name].write_bytes("".join(f"{line}\n" for line in lines).encode())
