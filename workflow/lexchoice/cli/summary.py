"""What `lexchoice run` prints at its end: the report's main tables."""

import dataclasses
import sys
from pathlib import Path

import pandas as pd

from lexchoice.cli.tables import print_table
from lexchoice.reporting.blocks import NOTE, SETTINGS, blocks_of
from lexchoice.reporting.table import Table
from lexchoice.storage import read_json

_TEXT_COLUMNS: tuple[str, ...] = (
    "Pair",
    "Split",
    "System",
    "Experiment",
    "Context",
    "Tuner",
    "Reason",
)
_TEXT_COLUMNS += ("Set", "Variant", "Against", SETTINGS, NOTE, "Limit")
_TABLES = {
    "table-2-scores": ("pronouns", "PAIR/models/SYSTEM"),
    "translation-scores": ("translation", "models/EXPERIMENT"),
}
_MOST_NAMED = 6


def _read(folder: Path, name: str) -> pd.DataFrame:
    if not (path := folder / "results/report-tables" / f"{name}.tsv").is_file():
        return pd.DataFrame()
    kinds = dict.fromkeys(_TEXT_COLUMNS, str)
    return pd.read_csv(path, sep="\t", dtype=kinds, keep_default_na=False, na_values=[""])


def print_comparison(frame: pd.DataFrame) -> None:
    """The notes and settings stand beneath the tables, so that those fit a terminal."""
    arms = "Variant" if "Variant" in frame else "Run"
    frame = frame.fillna(dict.fromkeys(["Set", "Against", SETTINGS, NOTE], ""))
    for block in blocks_of(frame):
        own = block.frame
        print(block.title)
        print_table(*dataclasses.replace(block, frame=own.drop(columns=[SETTINGS, NOTE])).cells())
        for note, names in own[own[NOTE] != ""].groupby(NOTE, sort=False)[arms]:
            print(f"{', '.join(names.unique())}: {note}")
        print()
    for (arm, settings), own in frame[frame[SETTINGS] != ""].groupby([arms, SETTINGS], sort=False):
        pairs = own.Pair.unique()
        scope = "" if len(pairs) == frame.Pair.nunique() else f" in {', '.join(pairs)}"
        print(f"{arm}{scope}:", *str(settings).split("; "), sep="\n  ")
    print()


def print_summary(folder: Path, shown: Path) -> None:
    """`shown` is the run's folder as the user named it."""
    print(file=sys.stderr)
    places = [("Report", "report.html")]
    for name, (task, models) in _TABLES.items():
        if not (frame := _read(folder, name)).empty:
            print_table(*Table(name, "", frame).cells())
            print()
            places += [("Scores", f"{task}/scores.tsv"), ("Models", f"{task}/{models}")]
    if not (frame := _read(folder, "variants")).empty:
        print_comparison(frame)
        places.append(("Variants", "variants/NAME"))
    for notice in _read(folder, "notices").itertuples():
        print(f"{notice.Pair}: {notice.Notice}\n")
    if not (left_out := _read(folder, "left-out").fillna("")).empty:
        for (pair, reason), rows in left_out.groupby(["Pair", "Reason"], sort=False):
            print(f"Left out: {pair}{_listing(rows)}: {reason}")
        print()
    if read_json(folder / "results/run.json")["synthetic"]:
        print("These scores are on synthetic text. They say nothing about real language.\n")
    for weights in sorted((folder / "results/review").glob("*.safetensors")):
        places.append(("For `lexchoice review --encoder`", f"review/{weights.name}"))
    for name, path in places:
        print(f"{name}: {shown / 'results' / path}")


def _listing(rows: pd.DataFrame) -> str:
    systems = rows[rows.System != ""].groupby("System", sort=False).Split
    names = [f"{system} on {' and '.join(splits)}" for system, splits in systems]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more"]
    return f" ({', '.join(names)})" if names else ""
