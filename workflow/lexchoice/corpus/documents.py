"""Document boundaries, from a file with one id for each line of a corpus."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from lexchoice.corpus.lines import beside
from lexchoice.errors import InputError


def with_document_starts[Line](
    lines: Iterable[tuple[Line, bool]], doc_ids: Path | None, corpus: Path
) -> Iterator[tuple[Line, bool]]:
    """From each line with whether it is blank, to each with whether it begins a document.

    Without ids, a document begins at the first line and after a blank one.
    """
    previous, after_blank = None, True
    if doc_ids is None:
        for line, blank in lines:
            yield line, after_blank
            after_blank = blank
        return
    for number, ((line, blank), ids) in enumerate(beside(lines, doc_ids, corpus), start=1):
        document = ids.partition("\t")[0].strip()
        if not document and not blank:
            raise InputError(doc_ids, number, "the document id is empty")
        yield line, document != previous
        previous = document
