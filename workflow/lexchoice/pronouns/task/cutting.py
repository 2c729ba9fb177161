"""Taking a part of a task file: for `split`, or without what repeats evaluation text."""

from pathlib import Path

import numpy as np
from xopen import xopen

from lexchoice.corpus.lines import read_lines, without_blank_tail
from lexchoice.corpus.overlap import Repeats
from lexchoice.corpus.portions import Portion
from lexchoice.pronouns.task.corpus import Corpus
from lexchoice.pronouns.task.pair import Pair
from lexchoice.pronouns.task.taskfile import read_task_file


def cut_task_file(
    *, file: Path, doc_ids: Path | None = None, part: Path, ids: Path, pair: Pair, portion: Portion
) -> None:
    """Stage: the portion's lines as they were written, with document ids."""
    whole = read_task_file(file, pair, doc_ids)
    kept = portion.lines(zip(whole.source, whole.document_starts.tolist(), strict=True), file)
    with xopen(part, "wt", encoding="utf-8", threads=0) as stream:
        lines = zip(without_blank_tail(read_lines(file)), kept, strict=True)
        stream.writelines(f"{line}\n" for (_, line), is_kept in lines if is_kept)
    np.savetxt(ids, whole.only_lines(np.array(kept)).document_starts.cumsum(), "%d")


def remove_repeats(*, whole: Path, corpus: Path, repeats: Path, name: str) -> None:
    """Stage: a training corpus without its lines that `repeats` lists under its name."""
    text = Corpus.load(whole)
    text.only_lines(Repeats.load(repeats).kept(name, text.line_count)).save(corpus)
