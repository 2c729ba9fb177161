"""A comparison's table for reading: a block for each evaluation set."""

from collections.abc import Iterator

import pandas as pd

from lexchoice.reporting.table import Table

FORMATS = {"Difference": "+.2f", "p": ".4f"}
SETTINGS, NOTE = "Settings that differ", "Note"
_OF_THE_SET = ["Pair", "Split", "Metric"]


def blocks_of(frame: pd.DataFrame) -> Iterator[Table]:
    for (pair, split, metric), own in frame.groupby(_OF_THE_SET, sort=False):
        title = f"{pair}, {split}: {metric}, with 95% intervals"
        yield Table(f"variants.{pair}.{split}", title, own.drop(columns=_OF_THE_SET), "", FORMATS)
