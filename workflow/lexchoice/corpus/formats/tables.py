"""From the rows of a table to segments, whichever format held them."""

import itertools
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from lexchoice.corpus.formats.base import SOURCE, TARGET, Format, Request, Segment, Unit
from lexchoice.corpus.formats.headers import Header, header_of
from lexchoice.errors import InputError, choices
from lexchoice.languages import language_name

# Its line, and its cells. A line that separates documents has none.
type Row = tuple[int, list[str]]
_ROWS_LOOKED_AT = 200
_MOST_TITLES = 10
_NUMBER = re.compile(r"[\d\s.,:/#+-]*")


def _filled(cells: Iterable[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


class Layout(NamedTuple):
    """The columns in use, from 0."""

    source: int
    target: int
    width: int | None  # Text beyond it shows that a row has shifted.
    document: int | None = None
    id: int | None = None


class Table:
    """Titles, a header and empty rows are no text."""

    def __init__(self, rows: Iterable[Row], path: Path, request: Request, sheet: str = "") -> None:
        self._rows, self._request, self._sheet = iter(rows), request, sheet
        self._place = f"{path}, sheet {sheet}" if sheet else str(path)
        self._start: list[Row] = []
        self.header: Header | None = None
        with_text = []
        for row in self._rows:
            self._start.append(row)
            if _filled(row[1]):
                with_text.append(row)
            if len(with_text) == _ROWS_LOOKED_AT:
                break
        self.is_one_column = all(_filled(cells[1:]) == 0 for _, cells in with_text)
        first_line = self._first_line(with_text)
        self._start = [row for row in self._start if row[0] >= first_line]
        self._sample = [row for row in with_text if row[0] >= first_line]

    def _first_line(self, rows: list[Row]) -> int:
        """Of the text. A title fills one cell, or else stands above a header."""
        if self.is_one_column:
            return self._after_lone_header(rows)
        for number, (line, cells) in enumerate(rows[:_MOST_TITLES]):
            above = [
                cell for _, earlier in rows[:number] if _filled(earlier) > 1 for cell in earlier
            ]
            if any(re.search(r"\w[.!?。]$", cell.strip()) for cell in above):
                break
            if _filled(cells) > 1 and (header := header_of(cells, self._request.languages)):
                self.header = header
                return line + 1
        for line, cells in rows[:_MOST_TITLES]:
            if _filled(cells) > 1 or not cells[0].strip():
                return line
        return rows[0][0]

    def _after_lone_header(self, rows: list[Row]) -> int:
        side = self._request.side
        if rows and side is not None:
            header = header_of([rows[0][1][0], ["target", "source"][side]], self._request.languages)
            if header and header.labels[0].is_known and header.labels[0].side == side:
                return rows[0][0] + 1
        return 1

    def _fault(self, line: int | None, cause: str) -> InputError:
        return InputError(self._place, line, cause)

    def systems(self) -> list[str]:
        """The names of the columns of translations, if there are several."""
        if not self.header or self._request.columns:
            return []
        columns = self.header.candidates(TARGET)
        outputs = [n for n in columns if not self.header.labels[n].is_reference] or columns
        return [self.header.cells[n] for n in outputs] if len(columns) > 1 else []

    def _layout(self) -> Layout:
        header, columns = self.header, self._request.columns
        if columns:
            layout = Layout(columns[0] - 1, columns[1] - 1, None)
        elif header and any(label.side is not None or label.language for label in header.labels):
            source = self._named(header, SOURCE)
            target = source if self._request.side == SOURCE else self._named(header, TARGET)
            layout = Layout(source, target, len(header.cells))
        else:
            layout = self._by_content()
        if header:
            return layout._replace(document=header.column_of_documents(), id=header.column_of_ids())
        return layout

    def _named(self, header: Header, side: int) -> int:
        columns, system = header.candidates(side), self._request.system
        if side == TARGET and system:
            if system not in header.cells:
                known = choices(system, filter(None, header.cells))
                raise self._fault(None, f"the table has no column '{system}'; {known}")
            return header.cells.index(system)
        ranks = {n: (header.labels[n].is_reference, header.labels[n].strength) for n in columns}
        best = [n for n in columns if ranks[n] == max(ranks.values())]
        if len(best) != 1:
            language = language_name(self._request.languages[side])
            found = f"{'several columns' if best else 'no column'} for the {language} text"
            listing = ", ".join(filter(None, header.cells))
            raise self._fault(None, f"the header ({listing}) has {found}; `columns` chooses two")
        return best[0]

    def _by_content(self) -> Layout:
        """Empty columns and those of numbers are passed over."""
        columns = list(itertools.zip_longest(*(cells for _, cells in self._sample), fillvalue=""))
        texts = [n for n, cells in enumerate(columns) if not all(map(_NUMBER.fullmatch, cells))]
        if len(texts) > 2:
            line, cells = next(row for row in self._sample if _filled(row[1][texts[2] :]))
            cause = f"expected 2 columns of text, found {len(cells)}"
            raise self._fault(line, f"{cause}; `columns` chooses two of more, and so does a header")
        if len(texts) == 1 and len(columns) > 1:
            other = columns[1] if texts == [0] else columns[0]
            if _filled(other):
                cause = "expected 2 columns of text, and one has numbers"
                raise self._fault(self._sample[0][0], cause)
        source, target = texts if len(texts) == 2 else (0, 1)
        return Layout(source, target, max(len(columns), 2))

    def units(self) -> Iterator[Unit]:
        rows = itertools.chain(self._start, self._rows)
        if self.is_one_column and self._request.side is not None and not self._request.columns:
            for line, cells in rows:  # Its empty rows keep it in step with the other file.
                segment = Segment(" ".join(cells), line, self._sheet)
                yield Unit(segment, None) if self._request.side == SOURCE else Unit(None, segment)
            return
        layout, header = self._layout(), self.header and self.header.cells
        needed, document, blank_lines, started = max(layout[:2]) + 1, self._sheet, [], False
        for line, cells in rows:
            if not cells and started:
                blank_lines.append(line)
            if not "".join(cells).strip() or cells == header:
                continue
            self._check(line, cells, needed, layout.width)
            for blank in blank_lines:
                yield Unit(Segment("", blank, document), Segment("", blank, document))
            blank_lines, started = [], True
            if name := _cell(cells, layout.document):
                document = f"{self._sheet}/{name}"
            name = "!".join(filter(None, [self._sheet, _cell(cells, layout.id)]))
            yield Unit(
                Segment(cells[layout.source], line, document, "", name),
                Segment(cells[layout.target], line, document, "", name),
            )

    def _check(self, line: int, cells: Sequence[str], needed: int, width: int | None) -> None:
        if len(cells) < needed:
            raise self._fault(line, f"expected {needed} columns, found {len(cells)}")
        if width and len(cells) > width and _filled(cells[width:]):
            cause = f"expected {width} columns, found {len(cells)}; `columns` chooses two of more"
            raise self._fault(line, cause)


def _cell(cells: Sequence[str], column: int | None) -> str:
    return cells[column].strip() if column is not None and column < len(cells) else ""


def format_of_tables(
    name: str, suffixes: tuple[str, ...], tables: Callable[[Path, Request], list[Table]]
) -> Format:
    """The format whose files hold those `tables`."""

    def units(path: Path, request: Request) -> Iterator[Unit]:
        for table in tables(path, request):
            yield from table.units()

    def systems(path: Path, request: Request) -> list[str]:
        return list(dict.fromkeys(x for table in tables(path, request) for x in table.systems()))

    return Format(name, suffixes, units=units, systems=systems, has_columns=True)
