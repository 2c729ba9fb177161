"""`lexchoice predict`."""

import sys
from argparse import Namespace

from lexchoice.corpus.formats.table import is_bilingual
from lexchoice.corpus.given import as_files
from lexchoice.errors import LexchoiceError
from lexchoice.pronouns.stored.model import PronounModel
from lexchoice.pronouns.task.submission import format_submission

_FOR_PLAIN_TEXT = ("alignments", "prepared", "system")


def main(arguments: Namespace) -> None:
    model = PronounModel(arguments.model, arguments.device)
    if arguments.prepared and arguments.prepared.exists():
        raise LexchoiceError(f"{arguments.prepared} exists already, and stays as it is")
    others = {key: getattr(arguments, key) for key in ("target", "doc_ids", "alignments")}
    with as_files(source=arguments.file, **others) as files:
        if arguments.target or arguments.columns or is_bilingual(files["source"]):
            text = model.parallel_text(files, arguments.columns, arguments.system)
            corpus = model.prepare(text, arguments.prepared, arguments.check_languages)
        elif any(getattr(arguments, key) for key in _FOR_PLAIN_TEXT):
            raise LexchoiceError("--alignments, --prepared and --system go with plain text")
        else:
            corpus = model.read(files["source"], files.get("doc_ids"))
    _, chosen = model.decide(corpus)
    sys.stdout.buffer.write(format_submission(corpus, chosen).encode())
