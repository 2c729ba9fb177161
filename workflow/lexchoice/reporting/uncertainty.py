"""Confidence intervals and paired tests, for the report and for `lexchoice score`."""

import itertools
from collections.abc import Sequence

import numpy as np
import pandas as pd

from lexchoice.pronouns.scoring.metrics import METRICS
from lexchoice.pronouns.scoring.significance import (
    RESAMPLES,
    Scored,
    confidence_intervals,
    gains,
    p_values,
)
from lexchoice.reporting.table import HIGH, LOW, Table


def intervals_table(systems: Sequence[Scored]) -> Table:
    rows = []
    for scored in systems:
        row: dict[str, object] = {**scored.names, "System": scored.system}
        for metric, (low, high) in confidence_intervals(np.array(scored.score.confusion)).items():
            title = METRICS[metric]
            row |= {title: getattr(scored.score, metric), title + LOW: low, title + HIGH: high}
        rows.append(row)
    note = f"From {RESAMPLES:,} bootstrap samples within each gold class."
    return Table("confidence-intervals", "95% confidence intervals", pd.DataFrame(rows), note)


def significance_table(systems: Sequence[Scored]) -> Table:
    """Each system is compared with those before it on the same set."""
    rows = []
    for base, other in itertools.combinations(systems, 2):
        if base.names == other.names:
            row: dict[str, object] = {**base.names, "System": other.system, "Against": base.system}
            gain, p_value = gains(base, other), p_values(base, other)
            for metric, title in METRICS.items():
                row |= {f"{title} gain": gain[metric], f"{title} p": p_value[metric]}
            rows.append(row)
    note = (
        f"Two-sided approximate randomisation with {RESAMPLES:,} trials. Examples count as "
        "independent, and no correction is made for testing several times."
    )
    formats = {f"{title} p": ".4f" for title in METRICS.values()}
    return Table("significance", "Paired significance tests", pd.DataFrame(rows), note, formats)
