"""`lexchoice clean`."""

import contextlib
from argparse import Namespace
from pathlib import Path

from rich.filesize import decimal

from lexchoice.cli.folders import data_override, hand_over, run_folder
from lexchoice.errors import LexchoiceError
from lexchoice.plan.loading import find_config, load_config
from lexchoice.runner import guard, insides
from lexchoice.runner.cleaning import WORK, unneeded
from lexchoice.runner.run import Run
from lexchoice.storage import read_json, remove_files


def main(arguments: Namespace) -> None:
    path = find_config(arguments.config)
    shown = run_folder(arguments, path)
    if not (shown / WORK).is_dir():
        raise LexchoiceError(f"{shown} holds no run; name the run's folder with --out")
    folder = shown.resolve()
    overrides = data_override(arguments.data or _last_data(folder), path)
    config = load_config(path, overrides | {"only_pairs": None, "only_systems": None})
    guard.claim(folder)

    def clean(run: Run) -> None:
        things = [files for files in unneeded(run.needed()) if files]
        files = [file for own in things for file in own if file.is_file()]
        # A file that results/ shares takes its room until the next run.
        size = decimal(sum(state.st_size for state in map(Path.stat, files) if state.st_nlink == 1))
        if not arguments.dry_run:
            remove_files(WORK, [file.relative_to(WORK) for file in files])
        verb = "Would remove" if arguments.dry_run else "Removed"
        print(f"{verb} {len(things)} artifact(s) from {shown / WORK}: {size}")

    insides.load(hand_over(config, folder), folder, clean)


def _last_data(folder: Path) -> Path | None:
    """With other data than the run's, all of its work would seem unneeded."""
    with contextlib.suppress(OSError, ValueError, KeyError, TypeError):
        data = Path(read_json(folder / "results/run.json")["config"]["data"])
        return data if data.is_dir() else None
    return None
