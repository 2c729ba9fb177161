"""The submission format: each segment's classes on a line, which is column 1 of a task file."""

from pathlib import Path

from lexchoice.corpus.lines import read_lines, split_tokens
from lexchoice.errors import InputError
from lexchoice.pronouns.task.corpus import Corpus
from lexchoice.pronouns.task.pair import Pair
from lexchoice.storage import Array


def format_submission(corpus: Corpus, predicted: Array) -> str:
    lines: list[list[str]] = [[] for _ in range(corpus.line_count)]
    for line, number in zip(corpus.example_lines.tolist(), predicted.tolist(), strict=True):
        lines[line].append(corpus.classes[number])
    return "".join(" ".join(labels) + "\n" for labels in lines)


def write_submission(path: Path, corpus: Corpus, predicted: Array) -> None:
    path.write_bytes(format_submission(corpus, predicted).encode())


def read_submission(path: Path, pair: Pair) -> list[list[int]]:
    """Each line's class numbers. Later columns are ignored, as by the official scorer."""
    lines = []
    for number, line in read_lines(path):
        try:
            lines.append([pair.class_number(x) for x in split_tokens(line.partition("\t")[0])])
        except ValueError as error:
            raise InputError(path, number, str(error)) from None
    return lines
