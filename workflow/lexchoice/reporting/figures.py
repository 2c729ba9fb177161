"""Figure 2 of the paper, and scores as a number varies."""

import itertools
from pathlib import Path

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from lexchoice.pronouns.scoring.evaluation import Details
from lexchoice.pronouns.scoring.metrics import METRICS
from lexchoice.reporting.comparison import Curve
from lexchoice.reporting.paper_tables import model_of

_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00")  # Okabe and Ito's.
_AREA_OF_FULL_WEIGHT = 900
_WIDE_RANGE = 8  # From this ratio of the values on, their scale is logarithmic.


def draw_snapshots(ensemble: Details, folder: Path) -> Path:
    """Each snapshot's development scores, with its weight as a dot."""
    lm, *snapshots = ensemble.members
    figure = Figure(figsize=(9, 3.2), layout="constrained")
    metrics = "accuracy", "macro_f1" if ensemble.metric == "macro_f1" else "macro_recall"
    for axes, metric in zip(figure.subplots(1, 2), metrics, strict=True):
        networks = itertools.groupby(snapshots, key=model_of)
        for (name, group), colour in zip(networks, itertools.cycle(_COLOURS)):
            members = list(group)
            epochs, scores = (
                range(1, len(members) + 1),
                [getattr(member, metric) for member in members],
            )
            areas = [_AREA_OF_FULL_WEIGHT * member.weight for member in members]
            axes.plot(epochs, scores, "+-", color=colour, label=f"network {name}", markersize=4)
            axes.scatter(epochs, scores, areas, color=colour, alpha=0.45, linewidths=0)
        axes.axhline(
            getattr(lm, metric), color="grey", linestyle=":", label=f"lm, weight {lm.weight:.2f}"
        )
        axes.axhline(
            getattr(ensemble.score, metric),
            color="black",
            linestyle="--",
            linewidth=1,
            label="ensemble",
        )
        axes.set(xlabel="Epoch", ylabel=f"{METRICS[metric]} (%)")
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
        axes.margins(0.08, 0.15)
        axes.spines[["top", "right"]].set_visible(False)
    handles, labels = figure.axes[0].get_legend_handles_labels()
    figure.legend(handles, labels, loc="outside right center", frameon=False, title=ensemble.pair)
    return _saved(figure, folder / f"figure-2.{ensemble.pair}")


def draw_curve(curve: Curve, folder: Path) -> Path:
    """A panel for each evaluation set, and a line for each system, with 95% intervals."""
    points = curve.points
    panels = points.groupby(["pair", "split", "metric"], sort=False)
    columns = min(panels.ngroups, 2)
    rows = -(-panels.ngroups // columns)
    figure = Figure(figsize=(9, 3.2 * rows), layout="constrained")
    colours, lines = dict(zip(points.system.unique(), itertools.cycle(_COLOURS))), {}
    for number, ((pair, split, metric), panel) in enumerate(panels, start=1):
        axes = figure.add_subplot(rows, columns, number)
        for system, own in panel.sort_values("x").groupby("system", sort=False):
            colour = colours[system]
            (lines[system],) = axes.plot(own.x, own.score, "o-", color=colour, markersize=4)
            axes.vlines(own.x, own.low, own.high, color=colour, alpha=0.45)
        if panel.x.max() >= _WIDE_RANGE * panel.x.min() > 0:
            axes.set_xscale("log")
            axes.minorticks_off()
        ticks = sorted(set(panel.x))
        axes.set_xticks(ticks, [f"{tick:,.10g}" for tick in ticks])
        axes.set(title=f"{pair}, {split}", xlabel=curve.name, ylabel=metric)
        axes.spines[["top", "right"]].set_visible(False)
    figure.legend(lines.values(), map(str, lines), loc="outside right center", frameon=False)
    return _saved(figure, folder / f"variants.{curve.name.replace(' ', '-')}")


def _saved(figure: Figure, stem: Path) -> Path:
    """As PDF and SVG. Gives the latter."""
    # Without dates and random ids, the same scores give the same files.
    with matplotlib.rc_context({"svg.hashsalt": "lexchoice", "pdf.fonttype": 42}):
        figure.savefig(f"{stem}.pdf", metadata={"CreationDate": None})
        figure.savefig(f"{stem}.svg", metadata={"Date": None})
    return Path(f"{stem}.svg")
