"""`lexchoice predict`."""

import sys
import textwrap
from argparse import Namespace

import numpy as np

from lexchoice.corpus.formats.table import is_bilingual
from lexchoice.corpus.given import as_files
from lexchoice.errors import LexchoiceError
from lexchoice.pronouns.stored.model import PronounModel
from lexchoice.pronouns.task.corpus import UNLABELLED, Corpus
from lexchoice.pronouns.task.examples import Stretches, contexts, marked
from lexchoice.pronouns.task.submission import format_submission
from lexchoice.storage import Array

_FOR_PLAIN_TEXT = ("alignments", "prepared", "system")
_WORTH_NAMING = 0.1
_WORDS_BEFORE, _LETTERS_AFTER = 14, 30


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
    table, chosen = model.decide(corpus)
    if sys.stdout.isatty():
        _show(corpus, table, chosen)
    else:
        sys.stdout.buffer.write(format_submission(corpus, chosen).encode())


def _show(corpus: Corpus, table: Array, chosen: Array) -> None:
    for example, (row, choice) in enumerate(zip(table, chosen, strict=True)):
        others = [x for x in np.argsort(-row) if x != choice and row[x] >= _WORTH_NAMING]
        named = ", ".join(f"{corpus.classes[x]} {row[x]:.2f}" for x in [choice, *others])
        label = corpus.labels[example]
        differs = label not in (choice, UNLABELLED)
        written = f"; the text has {corpus.classes[label]}" if differs else ""
        print(f"line {corpus.example_lines[example] + 1}: {named}{written}")
        source, (before, _, after) = contexts(corpus, example)
        for context in (source, (before, corpus.classes[choice], after)):
            print("   ", "".join(filter(str.isprintable, marked(_shortened(context)))))
    print(f"{len(chosen)} pronoun(s). Redirect this command's output to get a submission.")


def _shortened(context: Stretches) -> Stretches:
    before, anchor, after = context
    words = before.split()
    start = "… " if len(words) > _WORDS_BEFORE else ""
    end = textwrap.shorten(after, _LETTERS_AFTER, placeholder=" …")
    return start + " ".join(words[-_WORDS_BEFORE:]), anchor, end
