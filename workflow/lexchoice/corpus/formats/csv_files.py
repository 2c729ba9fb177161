"""CSV with commas, semicolons, tabs or bars."""

import csv
import functools
import io
import itertools
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from lexchoice.corpus.formats.base import Request
from lexchoice.corpus.formats.inline import without_tags
from lexchoice.corpus.formats.tables import Row, Table, format_of_tables
from lexchoice.corpus.formats.whole import legible, start_of
from lexchoice.corpus.lines import read_lines
from lexchoice.errors import InputError

_SEPARATORS = "\t,;|"
_ROWS_LOOKED_AT = 200
_CLEARLY_A_TABLE = 0.75


def _fitness(start: str, separator: str) -> float:
    """The share of rows that get the same width. `csv.Sniffer` is misled by sentences."""
    text = io.StringIO(start[: csv.field_size_limit()], newline="")
    first_rows = itertools.islice(csv.reader(text, delimiter=separator), _ROWS_LOOKED_AT)
    rows = [row for row in first_rows if any(row)]
    if not (widths := Counter(len(row) for row in rows if len(row) > 1)):
        return 0
    # Within a sentence, a comma or a semicolon has a space after it.
    spaced = sum(cell.startswith(" ") for row in rows for cell in row[1:])
    cuts = sum(len(row) - 1 for row in rows)
    return max(widths.values()) / len(rows) - 0.5 * spaced / cuts


def is_table(start: str) -> bool:
    return any(_fitness(start, separator) >= _CLEARLY_A_TABLE for separator in _SEPARATORS)


def _rows(path: Path) -> Iterator[Row]:
    separator = max(_SEPARATORS, key=functools.partial(_fitness, legible(start_of(path))))
    lines = (f"{line}\n" for _, line in read_lines(path))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            yield line, [without_tags(cell) for cell in cells] or [""]
            line = reader.line_num + 1
    except csv.Error as error:
        advice = 'a cell in quotes must end in one, and write those inside it as ""'
        raise InputError(path, line, f"not valid CSV ({error}): {advice}") from None


def _tables(path: Path, request: Request) -> list[Table]:
    return [Table(_rows(path), path, request)]


FORMAT = format_of_tables("CSV", (".csv",), _tables)
