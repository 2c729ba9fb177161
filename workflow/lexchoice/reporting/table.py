"""A data frame with a title, and its forms: TSV with numbers, and text cells for reading."""

import csv
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import pandas as pd

# For reading, a column `X sd`, or `X low` with `X high`, joins the cell of `X` before it.
SD, LOW, HIGH = " sd", " low", " high"
_JOINED = {SD: " ± {}", LOW: " ({}", HIGH: " to {})"}
_NOTHING = "–"
_FORMULA = re.compile(r"\s*[=+\-@]")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_LATEX = str.maketrans(
    {character: f"\\{character}" for character in "#$%&_{}"}
    | {"\\": r"\textbackslash{}", "^": r"\textasciicircum{}", "~": r"\textasciitilde{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "±": r"$\pm$"}
    | {"[": "{[}", "*": "{*}"}  # After a line break, these would be its options.
)


class Cells(NamedTuple):
    header: list[str]
    rows: list[list[str]]
    text_columns: int  # Those before the first with numbers.


@dataclass(frozen=True)
class Table:
    name: str  # Of its files.
    title: str
    frame: pd.DataFrame
    note: str = ""
    formats: dict[str, str] = field(default_factory=dict)  # By column, in place of `default`.
    default: str = ".2f"

    def _texts(self, *, signs: bool) -> list[tuple[str, bool, list[str]]]:
        """Each column's name, whether it has numbers, and its cells. A missing one is empty."""
        columns = []
        for label, values in self.frame.items():
            name = str(label)
            form = self.formats.get(re.sub(f"({SD}|{LOW}|{HIGH})$", "", name), self.default)
            if not pd.api.types.is_float_dtype(values):
                form = ""
            elif not signs:
                form = form.removeprefix("+")
            cells = ["" if pd.isna(value) else format(value, form) for value in values]
            columns.append((name, pd.api.types.is_numeric_dtype(values), cells))
        return columns

    def cells(self) -> Cells:
        header, columns, text_columns = [], list[list[str]](), 0
        for name, numeric, cells in self._texts(signs=True):
            if joiner := next((form for end, form in _JOINED.items() if name.endswith(end)), None):
                added = (joiner.format(cell) if cell else "" for cell in cells)
                columns[-1] = [x + more for x, more in zip(columns[-1], added, strict=True)]
            else:
                header.append(name)
                columns.append([cell or _NOTHING for cell in cells] if numeric else cells)
                text_columns += not numeric and text_columns == len(header) - 1
        return Cells(header, [list(row) for row in zip(*columns, strict=True)], text_columns)

    def write_tsv(self, path: Path) -> None:
        columns = [
            [_inert(name), *(cells if numeric else map(_inert, cells))]
            for name, numeric, cells in self._texts(signs=False)
        ]
        with path.open("w", encoding="utf-8", newline="") as stream:
            writer = csv.writer(stream, delimiter="\t", lineterminator="\n")
            writer.writerows(zip(*columns, strict=True))

    def save(self, folder: Path) -> None:
        self.write_tsv(folder / f"{self.name}.tsv")
        (folder / f"{self.name}.tex").write_text(self._latex(), encoding="utf-8")

    def _latex(self) -> str:
        def line(cells: list[str]) -> str:
            return " & ".join(_CONTROL.sub(" ", cell).translate(_LATEX) for cell in cells) + r" \\"

        header, rows, text_columns = self.cells()
        columns = ("l" * text_columns).ljust(len(header), "r")
        lines = [rf"\begin{{tabular}}{{{columns}}}", r"\hline", line(header), r"\hline"]
        return "\n".join([*lines, *map(line, rows), r"\hline", r"\end{tabular}", ""])


def _inert(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    cell = _CONTROL.sub(" ", cell)
    return f"'{cell}" if _FORMULA.match(cell) else cell
