"""`lexchoice clean`."""

import os
from argparse import Namespace
from pathlib import Path

from rich.filesize import decimal

from lexchoice.bundle import DEFAULT_CONFIG
from lexchoice.cli.folders import (
    data_override,
    hand_over,
    last_config,
    provide_run_cache,
    run_folder,
)
from lexchoice.config.corpora import downloads_in
from lexchoice.errors import LexchoiceError
from lexchoice.plan.loading import find_config, read_config, resolve
from lexchoice.runner import guard, internals
from lexchoice.runner.cleaning import WORK, Leftover, last_of_each, leftovers, room_of
from lexchoice.runner.contents import RESULTS, RUN_RECORD
from lexchoice.runner.run import Run
from lexchoice.storage import remove_files


def main(arguments: Namespace) -> None:
    path = find_config(arguments.config or DEFAULT_CONFIG)
    shown = arguments.out or run_folder(path)
    if not (shown / WORK).is_dir():
        raise LexchoiceError(f"{shown} holds no run; name the run's folder with --out")
    folder, last = shown.resolve(), last_config(shown)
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
    internals.load(hand_over(config, folder), folder, lambda run: _clean(run, shown, arguments))


def _clean(run: Run, shown: Path, arguments: Namespace) -> None:
    found = list(leftovers(run.needed()))
    going = [each for each in found if arguments.models or not each.is_model]
    models = [each for each in found if each.is_model]
    named = [_as_users_open_it(model.path) for model in last_of_each(models)]
    size, size_of_all = room_of(_files(going)), room_of(_files(found))
    if not arguments.dry_run:
        remove_files(WORK, [file.relative_to(WORK) for file in _files(going)])
    verb = "Would remove" if arguments.dry_run else "Removed"
    print(f"{verb} {len(going)} artifact(s) from {shown / WORK}: {decimal(size)}")
    if named and arguments.models:
        print("These trained models are among them:")
    elif named:
        rest = decimal(size_of_all - size)
        print(
            f"The config does not need these trained models either. --models removes them ({rest}):"
        )
    for path in named:
        print(f"  {shown / path}")


def _files(things: list[Leftover]) -> list[Path]:
    return [file for each in things for file in each.files]


def _as_users_open_it(artifact: Path) -> Path:
    return artifact / "model" if (artifact / "model").is_dir() else artifact
