"""`lexchoice predict`."""

import sys
from argparse import Namespace

from lexchoice.pronouns.model import PronounModel
from lexchoice.pronouns.submission import format_submission


def main(arguments: Namespace) -> None:
    model = PronounModel(arguments.model)
    corpus = model.read(arguments.file, arguments.doc_ids)
    _, chosen = model.decide(corpus)
    sys.stdout.buffer.write(format_submission(corpus, chosen).encode())
