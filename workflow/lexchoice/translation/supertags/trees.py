"""Reading phrase-structure trees in the Penn Treebank's bracket notation."""

import logging
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from lexchoice.errors import InputError

_TOKEN = re.compile(r"[()]|[^()\s]+(?:\u00a0[^()\s]+)*")  # As in `10 000`, with a no-break space.
_UNSPOKEN = {"-NONE-", "CODE"}  # Traces, and the mark-up of dialogues.
_WRAPPERS = {"", "ROOT", "TOP"}
_DEEPEST = 150  # The functions over trees recurse.


@dataclass
class Tree:
    label: str = ""
    functions: frozenset[str] = frozenset()  # Such as SBJ.
    children: list[Tree] = field(default_factory=list)
    word: str | None = None

    def leaves(self) -> Iterator[Tree]:
        if self.word:
            yield self
        for child in self.children:
            yield from child.leaves()


def _labelled(label: str) -> Tree:
    category, *functions = [label] if label.startswith("-") else re.split("[-=]", label)
    return Tree(category, frozenset(functions))


def read_trees(lines: Iterable[tuple[int, str]], name: str) -> Iterator[Tree]:
    """Without traces, and without the constituents that hold nothing else."""
    open_trees, previous, first_line = [Tree()], "", 0
    for number, line in lines:
        for token in _TOKEN.findall(line):
            tree, inside = open_trees[-1], len(open_trees) > 1
            if token == "(" and not tree.word and len(open_trees) < _DEEPEST:
                first_line = first_line if inside else number
                open_trees.append(Tree())
            elif token == ")" and inside:
                open_trees.pop()
                if (tree.word or tree.children) and tree.label not in _UNSPOKEN:
                    open_trees[-1].children += tree.children if tree.label in _WRAPPERS else [tree]
                if len(open_trees) == 1 and (tops := open_trees[0].children):
                    yield tops[0] if len(tops) == 1 else Tree("X", children=tops)
                    open_trees = [Tree()]
            elif token == ")":  # Such slips occur in published treebanks, and harm no tree.
                logging.getLogger(__name__).warning("%s, line %d: a surplus bracket", name, number)
            elif token != "(" and previous == "(":
                open_trees[-1] = _labelled(token)
            elif token != "(" and inside and not tree.word and not tree.children:
                tree.word = token
            else:
                raise InputError(name, number, f"{token[:40]!r} does not fit here in a tree")
            previous = token
    if len(open_trees) > 1:
        raise InputError(name, first_line, "the tree that starts here lacks a closing bracket")
