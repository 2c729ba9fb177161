"""`lexchoice run`."""

import gc
import os
from argparse import Namespace
from pathlib import Path

from lexchoice.bundle import PROFILES, SNAKEFILE
from lexchoice.cli.folders import (
    data_override,
    hand_over,
    provide_run_cache,
    run_folder,
    take_folder,
)
from lexchoice.cli.summary import print_summary
from lexchoice.errors import LexchoiceError
from lexchoice.plan.loading import find_config, load_config
from lexchoice.runner.display import LogHandler
from lexchoice.runner.internals import Command
from lexchoice.runner.job import REPORTS_ERRORS
from lexchoice.runner.run import Run


def main(arguments: Namespace) -> None:
    gc.freeze()  # Collecting the libraries' objects at the end would be a fifth of a short run.
    path = find_config(arguments.config)
    overrides = data_override(arguments.data, path)
    for key, names in (("only_pairs", arguments.pair), ("only_systems", arguments.system)):
        if names:
            overrides[key] = list(dict.fromkeys(names))
    shown = arguments.out or run_folder(path)
    folder = shown.resolve()
    provide_run_cache(folder)
    config = load_config(path, overrides)
    take_folder(folder, path)
    Run.keep_urls(config)
    words = ["--configfile", hand_over(config, folder), "--snakefile", SNAKEFILE]
    words += ["--directory", folder, "--scheduler", "greedy"]
    if arguments.cores:
        words += ["--cores", arguments.cores]
    if profile := arguments.profile:
        bundled = not Path(profile).exists() and (PROFILES / profile).is_dir()
        words += [f"--profile={PROFILES / profile if bundled else profile}"]
    command = Command([*map(str, words), *arguments.snakemake])
    brief = command.runs_all_jobs and not command.is_verbose
    if brief:
        os.environ[REPORTS_ERRORS] = "1"
    if not command.run(brief=brief):
        causes = "\nerror: ".join(LogHandler.causes(folder)) or "the run did not finish"
        raise LexchoiceError(f"{causes}\nFinished work is kept; the same command goes on from it.")
    if command.runs_all_jobs and "prepare" in command.targets:
        print(f"Task files: {shown / 'results/pronouns/PAIR/data'}")
    if command.runs_all_jobs and not command.targets:
        print_summary(folder, shown)
