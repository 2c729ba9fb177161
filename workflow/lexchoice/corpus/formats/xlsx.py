"""Excel's workbooks. Each visible sheet is a document."""

import io
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import python_calamine

from lexchoice.corpus.archives import Allowance
from lexchoice.corpus.formats.base import Request
from lexchoice.corpus.formats.inline import without_tags
from lexchoice.corpus.formats.tables import Row, Table, format_of_tables
from lexchoice.corpus.formats.whole import whole_bytes
from lexchoice.errors import InputError, LexchoiceError


def _text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return without_tags(str(cell))


def _rows(sheet: python_calamine.CalamineSheet) -> Iterator[Row]:
    top, left = sheet.start or (0, 0)
    for number, cells in enumerate(sheet.to_python(), start=top + 1):
        yield number, [""] * left + list(map(_text, cells))


def _sheets(path: Path) -> list[python_calamine.CalamineSheet]:
    content = io.BytesIO(whole_bytes(path))
    try:
        with zipfile.ZipFile(content) as parts:
            Allowance(path).spend(sum(part.file_size for part in parts.infolist()))
            if damaged := parts.testzip():  # This also holds each part to its stated size.
                raise zipfile.BadZipFile(f"{damaged} is damaged")
        content.seek(0)
        workbook = python_calamine.CalamineWorkbook.from_filelike(content)
        return [
            workbook.get_sheet_by_name(sheet.name, load_merged_cells=False)
            for sheet in workbook.sheets_metadata
            if sheet.visible == python_calamine.SheetVisibleEnum.Visible
        ]
    except LexchoiceError:
        raise
    except Exception as error:  # Each decompressor has exceptions of its own.
        raise InputError(path, None, f"not a readable XLSX workbook ({error})") from None


def _tables(path: Path, request: Request) -> list[Table]:
    """If some sheets have a header, or several columns, the others are taken for notes."""
    sheets = [sheet for sheet in _sheets(path) if sheet.height]
    tables = [Table(_rows(x), path, request, x.name if len(sheets) > 1 else "") for x in sheets]
    with_header = [table for table in tables if table.header]
    return with_header or [table for table in tables if not table.is_one_column] or tables


def _recognises(start: str) -> bool:
    """A zip file names each part before its content."""
    return start.startswith("PK\x03\x04") and any(
        name in start for name in ("xl/workbook", "xl/worksheets/", "xl/_rels/")
    )


FORMAT = replace(format_of_tables("XLSX", (".xlsx", ".xlsm"), _tables), recognises=_recognises)
