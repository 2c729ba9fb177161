"""`lexchoice clean`."""

import os
from argparse import Namespace
from pathlib import Path

from rich.filesize import decimal

from lexchoice.bundle import DEFAULT_CONFIG
from lexchoice.cli.folders import data_override, hand_over, provide_run_cache, run_folder
from lexchoice.config.corpora import downloads_in
from lexchoice.errors import LexchoiceError
from lexchoice.plan.loading import find_config, read_config, resolve
from lexchoice.reporting.record import RunRecord
from lexchoice.runner import guard, insides
from lexchoice.runner.cleaning import WORK, unneeded
from lexchoice.runner.results import RESULTS
from lexchoice.runner.run import RUN_RECORD, Run
from lexchoice.storage import remove_files


def main(arguments: Namespace) -> None:
    path = find_config(arguments.config or DEFAULT_CONFIG)
    shown = run_folder(arguments, path)
    if not (shown / WORK).is_dir():
        raise LexchoiceError(f"{shown} holds no run; name the run's folder with --out")
    folder, last = shown.resolve(), _last_config(shown)
    provide_run_cache(folder)
    # With another config or other data than the run's, all of its work would seem unneeded.
    if arguments.out and not arguments.config:
        if not last:
            raise LexchoiceError(f"{shown} has no finished run, so name its config")
        written, path = last, shown / RESULTS / RUN_RECORD
    else:
        written = read_config(path)
    last_data = Path(str(last["data"])) if last and os.path.isdir(str(last["data"])) else None
    written |= data_override(arguments.data or last_data, path)
    config = resolve(
        written | {"only_pairs": None, "only_systems": None}, path, path.parent, fetch=False
    )
    if not all(file.sha256 for file in downloads_in(config)):
        raise LexchoiceError("a URL of the config has no checksum yet, so run the config first")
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


def _last_config(folder: Path) -> dict[str, object] | None:
    try:
        return dict(RunRecord.load(folder / RESULTS / RUN_RECORD).config)
    except OSError, ValueError:
        return None
