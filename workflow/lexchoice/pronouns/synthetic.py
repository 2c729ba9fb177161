"""Seeded synthetic text in the 2017 format, in which a pronoun's gender follows its antecedent."""

import random
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

_EPISODES = 8  # In a document.
_FIXED_SHARE = 0.3
_JOINED_SHARE = 0.3  # Of the episodes with a referent, those told in one sentence.


class _Clause(NamedTuple):
    source: str
    target: str
    label: str = ""


def _episode(grammar: dict[str, Any], dice: random.Random) -> list[_Clause]:
    def pick(kind: str) -> Any:
        # Only `random()` is promised to give the same numbers in every Python.
        return grammar[kind][int(dice.random() * len(grammar[kind]))]

    if dice.random() < _FIXED_SHARE:
        return [_Clause(*pick("fixed"))]
    source_noun, target_noun, number, pronoun, label = pick("referents")

    def clause(source: str, target: str) -> _Clause:
        source = re.sub(r"(?P<one>\w+)/(?P<many>\w+)", lambda forms: forms[number], source)
        source = source.replace("@", source_noun).replace("$", pronoun)
        return _Clause(source, target.replace("@", target_noun), label if "$" in target else "")

    clauses = [clause(*pick("introductions")), clause(*pick("remarks"))]
    if dice.random() >= _JOINED_SHARE:
        return clauses
    sources, targets, _ = zip(*clauses, strict=True)
    source_link, target_link = grammar["conjunction"]
    return [_Clause(f" {source_link} ".join(sources), f" {target_link} ".join(targets), label)]


def _task_line(clause: _Clause) -> str:
    source, target = [*clause.source.split(), "."], [*clause.target.split(), ".|."]
    removed = link = ""
    if clause.label:
        trigger = next(index for index, word in enumerate(source) if word.startswith("*"))
        link = f"{trigger}-{target.index('$')}"
        source[trigger], target[target.index("$")] = source[trigger][1:], f"REPLACE_{trigger}"
        removed = "NONE" if clause.label == "OTHER" else f"{clause.label}|PRON"
    return "\t".join([clause.label, removed, " ".join(source), " ".join(target), link])


def synthetic_lines(
    grammar: dict[str, Any], documents: int, seed: int
) -> Iterator[tuple[int, str]]:
    """Task lines, each with the number of its document."""
    dice = random.Random(seed)
    for document in range(1, documents + 1):
        for _ in range(_EPISODES):
            yield from ((document, _task_line(clause)) for clause in _episode(grammar, dice))


def generate_corpus(
    *, file: Path, doc_ids: Path, grammar: dict[str, Any], documents: int, seed: int
) -> None:
    """Stage: write a synthetic task file and its document ids."""
    with file.open("w", encoding="utf-8") as lines, doc_ids.open("w", encoding="utf-8") as ids:
        for document, line in synthetic_lines(grammar, documents, seed):
            print(line, file=lines)
            print(document, file=ids)
