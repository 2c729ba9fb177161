"""Tab-separated text. Its quotes are text, unless the whole file is quoted as by a spreadsheet."""

import re
from collections.abc import Iterator
from pathlib import Path

from lexchoice.corpus.formats.base import Request
from lexchoice.corpus.formats.tables import Row, Table, format_of_tables
from lexchoice.corpus.lines import read_lines

_QUOTED = re.compile(r'"(?:[^"]|"")*+"')
# In Chinese, two quotes in a row also stand between two utterances.
_DOUBLED = re.compile(r'(?<![.!?…。！？])""|""(?!\w)')
_MOST_LINES = 50  # Of one cell.
_ENOUGH_COMMAS = 3


def _joined_lines(path: Path) -> Iterator[tuple[int, str]]:
    """A spreadsheet's rows: a line break inside quotes ends none."""
    first, lines, quotes = 0, list[str](), 0
    for number, line in read_lines(path):
        first, quotes = first or number, quotes + line.count('"')
        lines.append(line)
        if quotes % 2 == 0 or len(lines) == _MOST_LINES:
            yield first, "\n".join(lines)
            first, lines, quotes = 0, [], 0
    if lines:
        yield first, "\n".join(lines)


def _is_quoted(path: Path) -> bool:
    all_quoted, escapes, quoted_commas, bare_commas = True, False, 0, False
    for _, row in _joined_lines(path):
        if '"' not in row:
            all_quoted, bare_commas = all_quoted and not row.strip(), bare_commas or "," in row
            continue
        for cell in row.split("\t"):
            if '"' not in cell:
                all_quoted = all_quoted and not cell.strip()
                bare_commas = bare_commas or "," in cell
            elif not _QUOTED.fullmatch(cell):
                return False
            else:
                escapes = escapes or "\n" in cell or bool(_DOUBLED.search(cell[1:-1]))
                quoted_commas += "," in cell
    # Excel quotes each cell that has a comma.
    return all_quoted or escapes or (quoted_commas >= _ENOUGH_COMMAS and not bare_commas)


def _rows(path: Path) -> Iterator[Row]:
    quoted = _is_quoted(path)
    for number, line in _joined_lines(path) if quoted else read_lines(path):
        cells = line.split("\t") if line else []
        if quoted:
            cells = [x[1:-1].replace('""', '"') if x.startswith('"') else x for x in cells]
        yield number, cells


def _tables(path: Path, request: Request) -> list[Table]:
    return [Table(_rows(path), path, request)]


FORMAT = format_of_tables("TSV", (".tsv", ".tab"), _tables)
