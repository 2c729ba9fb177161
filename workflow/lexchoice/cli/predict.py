"""`lexchoice predict`."""

import sys
from argparse import Namespace

from lexchoice.errors import LexchoiceError
from lexchoice.pronouns.model import PronounModel
from lexchoice.pronouns.submission import format_submission


def main(arguments: Namespace) -> None:
    model = PronounModel(arguments.model, arguments.device)
    if arguments.target:
        if arguments.prepared and arguments.prepared.exists():
            raise LexchoiceError(f"{arguments.prepared} exists already, and stays as it is")
        files = {"source": arguments.file}
        files |= {key: getattr(arguments, key) for key in ("target", "doc_ids", "alignments")}
        corpus = model.prepare({k: path for k, path in files.items() if path}, arguments.prepared)
    elif arguments.alignments or arguments.prepared:
        raise LexchoiceError("--alignments and --prepared go with a plain source and TARGET")
    else:
        corpus = model.read(arguments.file, arguments.doc_ids)
    _, chosen = model.decide(corpus)
    sys.stdout.buffer.write(format_submission(corpus, chosen).encode())
