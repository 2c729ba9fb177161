"""`lexchoice translate`."""

import os
import sys
from argparse import Namespace
from pathlib import Path

from lexchoice.corpus.lines import read_lines
from lexchoice.progress import tracked
from lexchoice.translation.model import TranslationModel

_STANDARD_INPUT = Path("-")


def main(arguments: Namespace) -> None:
    model = TranslationModel(arguments.model, arguments.cores or len(os.sched_getaffinity(0)))
    path = arguments.file or _STANDARD_INPUT
    name = "standard input" if path == _STANDARD_INPUT else str(path)
    lines = (line for _, line in read_lines(path))
    typed = path == _STANDARD_INPUT and sys.stdin.isatty()
    for text in ([line] for line in lines) if typed else [tracked(lines, "lines")]:
        for translation in model.translate(text, name):
            sys.stdout.buffer.write(f"{translation}\n".encode())
            sys.stdout.buffer.flush()
