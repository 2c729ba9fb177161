"""Sentence pairs packed into batches of one shape, since each new shape costs new kernels."""

import dataclasses
from typing import NamedTuple

import numpy as np

from lexchoice.corpus.side import ranges
from lexchoice.storage import Array
from lexchoice.translation.text.bitext import Bitext

PADDING = -1
type Rows = list[list[int]]  # The lines in each row of a batch.
_LEAST_WIDTH, _WIDTH_STEP = 48, 16
_SHARE_KEPT = 0.99  # The rows are wide enough for this share of the pairs.
_BATCH_TOKENS, _LEAST_BATCHES = 2304, 40
_ROWS_OPEN = 12


class Grid(NamedTuple):
    """One side of a batch, by rows and positions."""

    lines: Array  # Or PADDING.
    places: Array  # In the line.


@dataclasses.dataclass
class _Row:
    sources: int
    targets: int
    lines: list[int]


class Packer:
    def __init__(self, text: Bitext) -> None:
        self._sources = np.diff(text.source.line_starts)
        self._targets = np.diff(text.target.line_starts) + 1  # The end is predicted too.
        longer = np.maximum(self._sources, self._targets)
        usual = int(np.quantile(longer, _SHARE_KEPT, method="higher"))
        self.width = max(_LEAST_WIDTH, usual + -usual % _WIDTH_STEP)
        self._lines = np.flatnonzero(longer <= self.width)
        tokens = min(_BATCH_TOKENS, int(longer.sum()) // _LEAST_BATCHES)
        self.height = max(tokens // self.width, 1)

    def epoch(self, rng: np.random.Generator) -> list[Rows]:
        """Each pair goes into the first of the latest rows that has room for both its sides."""
        rows: list[_Row] = []
        sources, targets = self._sources.tolist(), self._targets.tolist()
        for line in rng.permutation(self._lines).tolist():
            for row in rows[-_ROWS_OPEN:]:
                if max(row.sources + sources[line], row.targets + targets[line]) <= self.width:
                    break
            else:
                rows.append(row := _Row(0, 0, []))
            row.sources += sources[line]
            row.targets += targets[line]
            row.lines.append(line)
        starts = range(0, max(len(rows) - self.height, 0) + 1, self.height)
        return [[row.lines for row in rows[start : start + self.height]] for start in starts]

    def grids(self, rows: Rows) -> tuple[Grid, Grid]:
        return self._grid(rows, self._sources), self._grid(rows, self._targets)

    def _grid(self, rows: Rows, lengths: Array) -> Grid:
        lines = np.concatenate(rows)
        sizes = np.array([lengths[row].sum() for row in rows])
        filled = np.arange(self.width) < sizes[:, None]
        grid = Grid(np.full(filled.shape, PADDING), np.zeros(filled.shape, np.int64))
        grid.lines[filled] = np.repeat(lines, lengths[lines])
        grid.places[filled] = ranges(np.zeros_like(lines), lengths[lines])[0]
        return grid
