"""`lexchoice translate`."""

import os
import sys
from argparse import Namespace
from pathlib import Path

from lexchoice.corpus.lines import read_lines
from lexchoice.progress import tracked
from lexchoice.translation.model import TranslationModel


def main(arguments: Namespace) -> None:
    cores = arguments.cores or len(os.sched_getaffinity(0))
    os.environ["OMP_NUM_THREADS"] = str(cores)  # PyTorch reads it if a tagger is needed.
    model = TranslationModel(arguments.model, cores)
    piped = arguments.file in (None, Path("-"))
    path = Path("standard input") if piped else arguments.file
    lines = (line for _, line in read_lines(path, sys.stdin.buffer if piped else None))
    typed = piped and sys.stdin.isatty()
    for text in ([line] for line in lines) if typed else [tracked(lines, "lines")]:
        for translation in model.translate(text, str(path)):
            sys.stdout.buffer.write(f"{translation}\n".encode())
            sys.stdout.buffer.flush()
