"""`lexchoice compare`."""

import dataclasses
import json
from argparse import Namespace
from pathlib import Path

from lexchoice.cli.summary import print_comparison
from lexchoice.config.variants import BASE, folder_of
from lexchoice.errors import InputError, LexchoiceError
from lexchoice.plan.view import REPORTED
from lexchoice.reporting.arms import Arm, arms_of
from lexchoice.reporting.comparison import Comparison
from lexchoice.reporting.record import RunRecord
from lexchoice.runner.contents import RESULTS, RUN_RECORD


def _arms_in(folder: Path) -> list[Arm]:
    results = folder if (folder / RUN_RECORD).is_file() else folder / RESULTS
    if not (results / RUN_RECORD).is_file():
        cause = f"this is no finished run's folder: it has no {RESULTS / RUN_RECORD}"
        raise InputError(folder, None, cause)
    patterns = [start + end for start in ("", folder_of("*")) for end in REPORTED]
    paths = (path for pattern in patterns for path in results.glob(pattern))
    # A user may keep notes among the results.
    files = {str(x.relative_to(results)): x for x in paths if x.match("[!.]*.json")}
    try:
        arms = arms_of(RunRecord.load(results / RUN_RECORD), files)
    except ValueError, KeyError:
        raise InputError(results, None, "a result is damaged; run its config again") from None
    if not any(arm.results.pronouns or arm.results.translations for arm in arms):
        raise InputError(folder, None, "this run has no scores")
    return [
        dataclasses.replace(arm, name=str(folder) if arm.name == BASE else f"{folder}:{arm.name}")
        for arm in arms
    ]


def main(arguments: Namespace) -> None:
    arms = [arm for folder in arguments.folders for arm in _arms_in(folder)]
    if len(arms) < 2:
        raise LexchoiceError("give two runs' folders, or one whose config has variants")
    comparison = Comparison(arms)
    if arguments.json:
        print(json.dumps({"rows": list(map(dataclasses.asdict, comparison.rows))}))
    else:
        table = comparison.table("Run")
        print_comparison(table.frame)
        print(table.note)
