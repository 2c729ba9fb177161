"""A task file read back as text, with its removed words in their places."""

import re
from collections.abc import Iterator
from pathlib import Path

from lexchoice.corpus.lines import read_lines, split_tokens, task_columns, without_blank_tail
from lexchoice.corpus.links import parse_links
from lexchoice.corpus.sentences import Sentence
from lexchoice.errors import InputError

_PLACEHOLDER = re.compile(r"REPLACE_[0-9]+")


def read_as_text(path: Path, *, lemmas_will_do: bool = False) -> Iterator[Sentence]:
    """With the file's own links. A tagged file has only lemmas, which serve to train an aligner."""
    for number, line in without_blank_tail(read_lines(path)):
        try:
            sentence = _restored(number, line)
        except ValueError as error:
            raise InputError(path, number, str(error)) from None
        tags = sum("|" in word[1:] for word in sentence.target)
        if tags == len(sentence.target) and (lemmas_will_do or tags > 3):
            if not lemmas_will_do:
                raise InputError(path, number, "lemma|POS text cannot be read back as sentences")
            sentence.target = [word.rpartition("|")[0] for word in sentence.target]
        yield sentence


def _restored(number: int, line: str) -> Sentence:
    columns = task_columns(line)
    removed, source, target = map(split_tokens, columns[1:4])
    links = parse_links(columns[4], len(source), len(target))
    gaps = [index for index, word in enumerate(target) if _PLACEHOLDER.fullmatch(word)]
    if len(removed) != len(gaps):
        raise ValueError(
            f"{len(removed)} removed word(s) in column 2 for {len(gaps)} placeholder(s)"
        )
    for index, word in zip(gaps, removed, strict=True):
        target[index] = "" if word == "NONE" else word
    places = {old: new for new, old in enumerate(i for i, word in enumerate(target) if word)}
    links = [(i, places[j]) for i, j in links if j in places]
    return Sentence(number, False, source, [target[index] for index in places], links)
