"""What `lexchoice run` prints at its end."""

import sys
from pathlib import Path

from lexchoice.cli.tables import print_table
from lexchoice.pipeline import layout, translation_layout
from lexchoice.pipeline.config import Config
from lexchoice.pipeline.plan import details_on_disk
from lexchoice.pipeline.translation_plan import results_on_disk
from lexchoice.pronouns.scoring import METRICS
from lexchoice.reporting.scores import read_results
from lexchoice.reporting.translation_results import Results
from lexchoice.reporting.translation_tables import scores_table


def print_summary(config: Config, folder: Path, shown: Path) -> None:
    """`shown` is the run's folder as the user named it."""
    pronouns = read_results(details_on_disk(config, folder))
    translations = Results(results_on_disk(config, folder))
    places = [("Report", layout.REPORT)]
    print(file=sys.stderr)
    if (folder / layout.SCORES).is_file():
        rows = [[x.pair, x.split, x.system, x.examples, *map(x.shown, METRICS)] for x in pronouns]
        print_table(["Pair", "Split", "System", "Examples", *METRICS.values()], rows, names=3)
        print()
        places.append(("Scores", layout.SCORES))
        places.append(("Models", layout.MODEL.format(pair="PAIR", run="SYSTEM")))
    if translations.all:
        table = scores_table(translations)
        print_table(table.header, table.rows, table.text_columns)
        print()
        places.append(("Scores", translation_layout.SCORES))
        places.append(("Models", translation_layout.MODEL.format(experiment="EXPERIMENT")))
    firsts = [x.runs[0] for x in pronouns] + [x.runs[0] for x in translations.all]
    if any(first["synthetic"] for first in firsts):
        print("These scores are on synthetic text. They say nothing about real language.\n")
    for name, path in places:
        print(f"{name}: {shown / path}")
