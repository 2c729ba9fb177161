"""Tables on the terminal."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]], names: int = 1) -> None:
    """The first `names` columns are text, and the others numbers."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for number, title in enumerate(header):
        table.add_column(title, justify="left" if number < names else "right")
    for row in rows:
        table.add_row(*(f"{cell:.2f}" if isinstance(cell, float) else str(cell) for cell in row))
    # A narrow terminal would otherwise cut digits off.
    Console(markup=False, emoji=False, highlight=False, width=1000).print(table)
