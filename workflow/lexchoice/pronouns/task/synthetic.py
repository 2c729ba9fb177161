"""Seeded synthetic text in the 2017 format, in which a pronoun's gender follows its antecedent.

It has the troubles of real text in small: rare nouns, a second noun that may be meant, phrases
with several right translations, and free translations.
"""

import random
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from lexchoice.bundle import PRONOUN_GRAMMAR
from lexchoice.config.base import Section
from lexchoice.config.yaml_files import read_yaml
from lexchoice.errors import LexchoiceError, choices

_EPISODES = 8  # In a document.
_FIXED_SHARE = 0.3
# Of the episodes with a referent:
_JOINED_SHARE = 0.4  # those that end in one sentence,
_RIVAL_SHARE = 0.35  # those that also bring in another noun,
_DISTANT_SHARE = 0.3  # and of these, the ones in which that noun is nearer;
_RARE_SHARE = 0.1  # those with a made-up noun, which has no clue to its gender;
_FREE_SHARE = 0.04  # those that are translated without a pronoun.


class _Referent(NamedTuple):
    source: str
    target: str
    number: str
    pronoun: str
    label: str


class _Clause(NamedTuple):
    source: str
    target: str
    label: str = ""


class _Grammar(Section):
    conjunction: tuple[str, str]
    referents: list[_Referent]
    introductions: list[_Clause]
    remarks: list[_Clause]
    fixed: list[_Clause]


def _pick[Item](items: Sequence[Item], rng: random.Random) -> Item:
    # Only `random()` is promised to give the same numbers in every Python.
    return items[int(rng.random() * len(items))]


def _referent(grammar: _Grammar, rng: random.Random) -> _Referent:
    referent = _pick(grammar.referents, rng)
    if rng.random() >= _RARE_SHARE:
        return referent
    noun = "".join(_pick("bdklmnprstv", rng) + _pick("aeiou", rng) for _ in range(2))
    source = re.sub(r"\w+$", noun, referent.source)
    return referent._replace(source=source, target=re.sub(r"\w+(?=\|\w+$)", noun, referent.target))


def _about(referent: _Referent, clause: _Clause) -> _Clause:
    forms = r"(?P<one>\w+)/(?P<many>\w+)"
    source = re.sub(forms, lambda match: match[referent.number], clause.source)
    source = source.replace("@", referent.source).replace("$", referent.pronoun)
    label = referent.label if "$" in clause.target else ""
    return _Clause(source, clause.target.replace("@", referent.target), label)


def _episode(grammar: _Grammar, rng: random.Random) -> list[_Clause]:
    if rng.random() < _FIXED_SHARE:
        phrase = _pick(grammar.fixed, rng)
        return [phrase._replace(label=_pick(phrase.label.split(), rng))]
    referent = _referent(grammar, rng)
    clauses = [_about(referent, _pick(grammar.introductions, rng))]
    if rng.random() < _RIVAL_SHARE:
        rival = _about(_referent(grammar, rng), _pick(grammar.introductions, rng))
        clauses.insert(1 if rng.random() < _DISTANT_SHARE else 0, rival)
    remark = _about(referent, _pick(grammar.remarks, rng))
    if rng.random() < _FREE_SHARE:
        remark = remark._replace(label="OTHER")
    if rng.random() < _JOINED_SHARE:
        last, (source_link, target_link) = clauses.pop(), grammar.conjunction
        source = f"{last.source} {source_link} {remark.source}"
        remark = _Clause(source, f"{last.target} {target_link} {remark.target}", remark.label)
    return [*clauses, remark]


def _task_line(clause: _Clause) -> str:
    source, target = [*clause.source.split(), "."], [*clause.target.split(), ".|."]
    removed = link = ""
    if clause.label:
        trigger = next(index for index, word in enumerate(source) if word.startswith("*"))
        link = f"{trigger}-{target.index('$')}"
        source[trigger], target[target.index("$")] = source[trigger][1:], f"REPLACE_{trigger}"
        removed = "NONE" if clause.label == "OTHER" else f"{clause.label}|PRON"
    return "\t".join([clause.label, removed, " ".join(source), " ".join(target), link])


def synthetic_lines(pair: str, documents: int, seed: int) -> Iterator[tuple[int, str]]:
    """Task lines, each with the number of its document."""
    grammars = read_yaml(PRONOUN_GRAMMAR, all_strings=True)
    assert isinstance(grammars, dict)
    if pair not in grammars:
        raise LexchoiceError(f"no synthetic text for {pair}; {choices('', grammars)}")
    grammar, rng = _Grammar.model_validate(grammars[pair]), random.Random(seed)
    for document in range(1, documents + 1):
        for _ in range(_EPISODES):
            yield from ((document, _task_line(clause)) for clause in _episode(grammar, rng))


def generate_corpus(*, file: Path, doc_ids: Path, pair: str, documents: int, seed: int) -> None:
    """Stage: write a synthetic task file and its document ids."""
    with file.open("w", encoding="utf-8") as lines, doc_ids.open("w", encoding="utf-8") as ids:
        for document, line in synthetic_lines(pair, documents, seed):
            print(line, file=lines)
            print(document, file=ids)
