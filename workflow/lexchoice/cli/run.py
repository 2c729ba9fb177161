"""`lexchoice run`."""

import os
from argparse import Namespace
from pathlib import Path

import snakemake.cli
from snakemake.logging import logger
from snakemake.utils import available_cpu_count

from lexchoice.bundle import CONFIGS, PROFILES, SNAKEFILE
from lexchoice.cli.display import Display
from lexchoice.cli.summary import print_summary
from lexchoice.errors import LexchoiceError
from lexchoice.pipeline import layout
from lexchoice.pipeline.config import Config, find_config, load_config
from lexchoice.pipeline.fingerprint import digest
from lexchoice.pipeline.job import REPORTS_ERRORS
from lexchoice.storage import write_json

_DEFAULTS = ("--rerun-incomplete", "--scheduler", "greedy")


def main(arguments: Namespace) -> None:
    path = find_config(arguments.config)
    config = load_config(path, _overrides(arguments, path))
    shown = arguments.out or Path("runs") / _run_name(path)
    folder = shown.resolve()
    frozen = _freeze(config, folder)
    command = ["--configfile", frozen, "--snakefile", SNAKEFILE, "--directory", folder, *_DEFAULTS]
    if arguments.cores:
        command += ["--cores", arguments.cores]
    if profile := arguments.profile:
        bundled = not Path(profile).exists() and (PROFILES / profile).is_dir()
        command += ["--profile", PROFILES / profile if bundled else profile]
    try:
        parser, options = snakemake.cli.parse_args([*map(str, command), *arguments.snakemake])
    except Exception as error:  # Such as a profile that does not parse.
        raise LexchoiceError(f"Snakemake refuses its arguments: {error}") from None
    if not (options.cores or options.jobs):
        options.cores = available_cpu_count()
    limited = any(word.startswith("--max-jobs-per") for word in arguments.snakemake)
    if options.executor in (None, "local") and not (limited or options.profile):
        # Snakemake's rate limit starts an endless chain of timers for each job that ends while
        # others wait. After some hundred jobs, they take a third of a core.
        options.max_jobs_per_timespan = None
    display = Display(folder)
    ordinary = _only_executes(options)
    if ordinary and not (options.verbose or options.printshellcmds):
        logger.addFilter(display)
        os.environ[REPORTS_ERRORS] = "1"
    if not snakemake.cli.args_to_api(options, parser):
        causes = "\nerror: ".join(display.failures.values()) or "the run did not finish"
        raise LexchoiceError(f"{causes}\nFinished work is kept; the same command goes on from it.")
    if ordinary and "prepare" in options.targets:
        print(f"Task files: {shown / Path(layout.PREPARED.format(pair='PAIR', corpus='')).parent}")
    if ordinary and not options.targets:
        print_summary(config, folder, shown)


def _run_name(config: Path) -> str:
    """Many projects call theirs config.yaml, and must not share a folder for that."""
    project = config.resolve().parent
    return project.name if config.stem == "config" and project != Path.cwd() else config.stem


def _overrides(arguments: Namespace, config: Path) -> Config:
    overrides: Config = {}
    if arguments.data:
        overrides["data"] = str(arguments.data.expanduser().absolute())
    elif config.parent == CONFIGS:
        overrides["data"] = os.getcwd()  # Nobody keeps corpora inside an installed package.
    for key, names in (("only_pairs", arguments.pair), ("only_systems", arguments.system)):
        if names:
            overrides[key] = list(dict.fromkeys(names))
    return overrides


def _freeze(config: Config, folder: Path) -> Path:
    """Cluster jobs read the config again, and must not see later edits to the user's file."""
    frozen = folder / ".lexchoice" / f"config-{digest(config)}.json"
    frozen.parent.mkdir(parents=True, exist_ok=True)
    draft = frozen.with_suffix(f".{os.getpid()}")
    write_json(draft, config)
    return draft.replace(frozen)


def _only_executes(options: Namespace) -> bool:
    """Whether Snakemake was asked to run jobs, and not to list, draw or clean up something."""
    others = (
        "dryrun touch report lint unlock dag rulegraph filegraph d3dag summary detailed_summary "
        "list_rules list_target_rules list_changes list_untracked list_conda_envs archive "
        "delete_all_output delete_temp_output cleanup_metadata conda_create_envs_only "
        "until omit_from"
    )
    asked = any(getattr(options, name, None) for name in others.split())
    return not asked and options.executor not in ("dryrun", "touch")
