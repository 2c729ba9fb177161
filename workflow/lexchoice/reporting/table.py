"""A table of text, and its TSV and LaTeX forms, in which corpus text stays text."""

import csv
import re
from dataclasses import dataclass
from pathlib import Path

_FORMULA = re.compile(r"\s*[=+\-@]")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_LATEX = str.maketrans(
    {character: f"\\{character}" for character in "#$%&_{}"}
    | {"\\": r"\textbackslash{}", "^": r"\textasciicircum{}", "~": r"\textasciitilde{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "±": r"$\pm$"}
    | {"[": "{[}", "*": "{*}"}  # After a line break, these would be its options.
)


@dataclass(frozen=True)
class Table:
    name: str  # Of its files.
    title: str
    header: list[str]
    rows: list[list[str]]
    text_columns: int = 1  # The others hold our own numbers.
    note: str = ""

    def save(self, folder: Path) -> None:
        with (folder / f"{self.name}.tsv").open("w", encoding="utf-8", newline="") as stream:
            writer = csv.writer(stream, delimiter="\t", lineterminator="\n")
            writer.writerow(map(_inert, self.header))
            for row in self.rows:
                writer.writerow([*map(_inert, row[: self.text_columns]), *row[self.text_columns :]])
        (folder / f"{self.name}.tex").write_text(self._latex(), encoding="utf-8")

    def _latex(self) -> str:
        def line(cells: list[str]) -> str:
            return " & ".join(_CONTROL.sub(" ", cell).translate(_LATEX) for cell in cells) + r" \\"

        columns = ("l" * self.text_columns).ljust(len(self.header), "r")
        lines = [rf"\begin{{tabular}}{{{columns}}}", r"\hline", line(self.header), r"\hline"]
        return "\n".join([*lines, *map(line, self.rows), r"\hline", r"\end{tabular}", ""])


def _inert(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    cell = _CONTROL.sub(" ", cell)
    return f"'{cell}" if _FORMULA.match(cell) else cell
