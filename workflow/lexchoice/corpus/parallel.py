"""Parallel text from the user's files, in any format. The words are split only at spaces."""

import dataclasses
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from lexchoice.corpus.documents import with_document_starts
from lexchoice.corpus.formats import csv_files, plain, tsv
from lexchoice.corpus.formats.base import SOURCE, TARGET, Format, Request, Segment, Unit
from lexchoice.corpus.formats.table import bilingual_format_of, format_of
from lexchoice.corpus.identification import Sample
from lexchoice.corpus.line_by_line import line_by_line
from lexchoice.corpus.lines import beside, split_tokens
from lexchoice.corpus.links import parse_links
from lexchoice.corpus.restoration import read_as_text
from lexchoice.corpus.sentences import Sentence
from lexchoice.errors import InputError
from lexchoice.progress import progress_log, tracked

_SPACING = re.compile("\t|\r?\n")


class Placed(NamedTuple):
    """A sentence pair, with its places in the user's files."""

    sentence: Sentence
    order: int  # Rises along the source, and is the same for each translation of it.
    source: Segment
    target: Segment


def words_of(segment: Segment) -> list[str]:
    if segment.is_markup or segment.text.isspace():
        return []
    text = segment.text
    return split_tokens(_SPACING.sub(" ", text) if "\t" in text or "\n" in text else text)


def read_side(path: Path, request: Request, known: Format | None = None) -> Iterator[Segment]:
    """One side of a file of any format."""
    known = known or format_of(path)
    if known.segments:
        yield from known.segments(path, request)
        return
    assert known.units
    for source, target in known.units(path, request):
        if request.side == TARGET and (own := target or (source and source._replace(text=""))):
            yield own
        elif request.side == SOURCE and source:
            yield source


class ParallelText:
    def __init__(self, files: Mapping[str, Path], request: Request, realign: bool = False) -> None:
        """`files` has the keys of a corpus in the config."""
        self._files, self.request, self._realign = files, request, realign
        keys = ("source", "bilingual", "tsv", "text_of", "file")
        self._key = next(key for key in keys if key in files)
        self.source = files[self._key]
        self.target = files.get("target", self.source)
        self._is_one_file = self.source.resolve() == self.target.resolve()
        self._skipped = 0

    def _format(self, path: Path) -> Format:
        return plain.FORMAT if self.request.is_plain else format_of(path)

    def _systems(self) -> list[str]:
        known = self._bilingual_format() if self._is_one_file else self._format(self.target)
        return known.systems(self.target, self.request) if known.systems else []

    def by_system(self) -> list[ParallelText]:
        """One for each machine translation that the file names, or else just this."""
        if self.request.system:
            return [self]
        requests = [self.request._replace(system=name) for name in self._systems()]
        return [ParallelText(self._files, request) for request in requests] or [self]

    def placed(self) -> Iterator[Placed]:
        rows = self._restored() if self._key in ("text_of", "file") else self._translated()
        if "alignments" in self._files:
            rows = _with_links(rows, self._files["alignments"], self.source)
        empty = True
        blanks = ((row, _is_blank(row)) for row in rows)
        for row, starts in with_document_starts(blanks, self._files.get("doc_ids"), self.source):
            row.sentence.starts_document |= starts
            empty = empty and not row.sentence.source
            yield row
        if empty and self._skipped:
            raise InputError(self.target, None, "no segment has a translation")
        if empty:
            raise InputError(self.source, 1, "the corpus is empty")

    def sentences(self) -> Iterator[Sentence]:
        return (row.sentence for row in self.placed())

    def checked(self, segmented: Iterable[str] = (), identify: bool = True) -> Iterator[Sentence]:
        """As `sentences`. After the last, text that is not in the languages asked for is refused.

        `segmented` are the languages without spaces whose words a later step finds.
        """
        sample = Sample(self.request.languages, [self.source, self.target])
        for sentence in tracked(self.sentences(), "lines checked"):
            sample.add(sentence.source, sentence.target)
            yield sentence
        if identify and self._key != "file":
            sample.require_languages()
        sample.require_spaces(segmented)
        if self._skipped:
            system = f" by {self.request.system}" if self.request.system else ""
            notice = "%s: skipped %s segment(s) without a usable translation%s"
            progress_log.warning(notice, self.target.name, f"{self._skipped:,}", system)

    def check(self, identify: bool = True) -> int:
        """So that a fault on the last line costs no work. Gives the number of lines."""
        return sum(1 for _ in self.checked(identify=identify))

    def _restored(self) -> Iterator[Placed]:
        for sentence in read_as_text(self.source, lemmas_will_do=self._key == "file"):
            if self._realign:
                sentence = dataclasses.replace(sentence, links=None)
            place = Segment("", sentence.line)
            yield Placed(sentence, sentence.line, place, place)

    def _translated(self) -> Iterator[Placed]:
        self._skipped, sources, last_documents = 0, 0, None
        for source, target in self.units():
            sources += bool(source)
            if not (source and target):
                self._skipped += bool(source or target)
                continue
            documents = source.document, target.document
            starts, last_documents = documents != last_documents, documents
            sentence = Sentence(source.line, starts, words_of(source), words_of(target))
            yield Placed(sentence, source.time[0] if source.time else sources, source, target)

    def _bilingual_format(self) -> Format:
        known = bilingual_format_of(self.source)
        return (
            tsv.FORMAT
            if self._key == "tsv" and known in (plain.FORMAT, csv_files.FORMAT)
            else known
        )

    def units(self) -> Iterator[Unit]:
        source, target, request = self.source, self.target, self.request
        if self._is_one_file:
            known = self._bilingual_format()
            if known.units:
                self._require_use_of_options([known])
                return known.units(source, request)
            if "target" not in self._files:
                cause = f"this is {known.name} with one side; give a source and its translation"
                raise InputError(source, None, cause)
        left, right = self._format(source), self._format(target)
        self._require_use_of_options([left, right])
        sources = read_side(source, request._replace(side=SOURCE), left)
        targets = read_side(target, request._replace(side=TARGET), right)
        if left is right and left.paired:
            return left.paired(sources, targets, source, target)
        if right.units and not right.segments:
            self._require_same_source(left, right)
        return line_by_line(sources, targets, source, target)

    def _require_use_of_options(self, formats: list[Format]) -> None:
        if self.request.columns and not any(known.has_columns for known in formats):
            raise InputError(self.source, None, f"this is {formats[0].name}, which has no columns")
        if self.request.system and not formats[-1].systems:
            raise InputError(
                self.target, None, f"this is {formats[-1].name}, which names no systems"
            )

    def _require_same_source(self, left: Format, right: Format) -> None:
        """A translation that brings its own source may have its segments in another order."""
        assert right.units
        given = read_side(self.source, self.request._replace(side=SOURCE), left)
        units = right.units(self.target, self.request._replace(side=TARGET))
        for segment, (own, _) in zip(given, units, strict=False):
            if own and own.text.split() != segment.text.split():
                cause = f"its source differs from line {segment.line} of {self.source}"
                raise InputError(self.target, own.line, f"{cause}; give this file alone")


def _is_blank(row: Placed) -> bool:
    """Such a line separates documents, and one of markup does not."""
    has_text = row.sentence.source or row.sentence.target
    return not (has_text or row.source.is_markup or row.target.is_markup)


def _with_links(rows: Iterable[Placed], links: Path, corpus: Path) -> Iterator[Placed]:
    for number, (row, line) in enumerate(beside(rows, links, corpus), start=1):
        sentence = row.sentence
        try:
            sentence.links = parse_links(line, len(sentence.source), len(sentence.target))
        except ValueError as error:
            raise InputError(links, number, str(error)) from None
        yield row
