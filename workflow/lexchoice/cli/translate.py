"""`lexchoice translate`."""

import itertools
import os
import sys
from argparse import Namespace

from lexchoice.corpus.given import is_standard_input, name_of
from lexchoice.corpus.streams import read_source
from lexchoice.progress import tracked
from lexchoice.translation.model import TranslationModel


def main(arguments: Namespace) -> None:
    cores = arguments.cores or len(os.sched_getaffinity(0))
    os.environ["OMP_NUM_THREADS"] = str(cores)  # PyTorch reads it if a tagger is needed.
    model, path = TranslationModel(arguments.model, cores), arguments.file
    segments = read_source(path, model.manifest.preparation.languages, arguments.columns)
    typed = is_standard_input(path) and sys.stdin.isatty()
    check = arguments.check_languages and not typed
    for text in ([segment] for segment in segments) if typed else [tracked(segments, "lines")]:
        ahead, behind = itertools.tee(text)
        lines = ("" if segment.is_markup else segment.text for segment in ahead)
        translations = model.translate(lines, name_of(path), check_language=check)
        for translation, segment in zip(translations, behind, strict=True):
            output = segment.text if segment.is_markup else translation
            sys.stdout.buffer.write(f"{output}\n".encode())
            sys.stdout.buffer.flush()
