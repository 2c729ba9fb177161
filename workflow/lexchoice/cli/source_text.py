"""What `translate` and `tag` share: a model, and an answer to each line of a source text."""

import itertools
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator

from lexchoice.corpus.formats.base import Segment
from lexchoice.corpus.given import is_standard_input, name_of
from lexchoice.corpus.streams import read_source
from lexchoice.progress import tracked
from lexchoice.translation.stored.model import TranslationModel


def open_model(arguments: Namespace) -> TranslationModel:
    cores = arguments.cores or len(os.sched_getaffinity(0))
    os.environ["OMP_NUM_THREADS"] = str(cores)  # PyTorch reads it if a tagger is needed.
    return TranslationModel(arguments.model, cores)


def answered[Answer](
    arguments: Namespace, model: TranslationModel, answers: Callable[..., Iterator[Answer]]
) -> Iterator[tuple[Segment, Answer]]:
    """`answers` is a method of the model. It gets a blank line in place of markup."""
    path = arguments.file
    segments = read_source(path, model.manifest.preparation.languages, arguments.columns)
    typed = is_standard_input(path) and sys.stdin.isatty()
    check = arguments.check_languages and not typed
    for text in ([segment] for segment in segments) if typed else [tracked(segments, "lines")]:
        ahead, behind = itertools.tee(text)
        lines = ("" if segment.is_markup else segment.text for segment in ahead)
        found = answers(lines, name=name_of(path), check_language=check)
        for answer, segment in zip(found, behind, strict=True):
            yield segment, answer


def print_line(line: str) -> None:
    sys.stdout.buffer.write(f"{line}\n".encode())
    sys.stdout.buffer.flush()
