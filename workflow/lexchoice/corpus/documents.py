"""Document boundaries, from a file with one id for each line of a corpus."""

from pathlib import Path

import numpy as np

from lexchoice.corpus.lines import read_lines, without_blank_tail
from lexchoice.errors import InputError
from lexchoice.storage import Array


def read_document_starts(doc_ids: Path | None, corpus: Path, line_count: int) -> Array:
    """Whether each line begins a document. A corpus without ids is one document."""
    if doc_ids is None:
        return np.equal(np.arange(line_count), 0)
    starts = bytearray()
    previous = None
    for number, line in without_blank_tail(read_lines(doc_ids)):
        document = line.partition("\t")[0].strip()
        if not document:
            raise InputError(doc_ids, number, "the document id is empty")
        starts.append(document != previous)
        previous = document
    if len(starts) != line_count:
        cause = f"{len(starts)} document ids for the {line_count} lines of {corpus}"
        raise InputError(doc_ids, min(len(starts), line_count) + 1, cause)
    return np.frombuffer(starts, dtype=bool)
