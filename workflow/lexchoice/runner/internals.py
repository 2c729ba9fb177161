"""All that uses more of Snakemake than the language of rules.

tests/pipeline/test_internals.py tests most uses by name, and whole runs cover the rest.
"""

import os
import shlex
from argparse import Namespace
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import snakemake.cli
from snakemake import __version__ as VERSION
from snakemake.api import SnakemakeApi
from snakemake.deployment.conda import Env
from snakemake.exceptions import IncompleteCheckpointException
from snakemake.io import directory
from snakemake.ioflags import before_update
from snakemake.jobs import GroupJob
from snakemake.settings.enums import RerunTrigger
from snakemake.settings.types import ConfigSettings, ResourceSettings
from snakemake.utils import available_cpu_count, update_config
from snakemake_interface_executor_plugins.settings import DeploymentMethod
from snakemake_interface_logger_plugins.registry import LoggerPluginRegistry

from lexchoice.bundle import SNAKEFILE
from lexchoice.errors import LexchoiceError
from lexchoice.plan.graph import Job, Named, Paths, Rule, wildcards_in
from lexchoice.runner import display

__all__ = [
    "VERSION",
    "Command",
    "IncompleteCheckpointException",
    "Snakemake",
    "directory",
    "load",
    "merge",
    "without_job",
]

_STARTED_IN = "LEXCHOICE_STARTED_IN"
# With one of these options, Snakemake lists, draws or removes something, or runs only some jobs.
_OTHER_MODES = (
    "dryrun touch report lint unlock dag rulegraph filegraph d3dag summary detailed_summary "
    "list_rules list_target_rules list_changes list_untracked list_conda_envs archive "
    "delete_all_output delete_temp_output cleanup_metadata conda_create_envs_only until omit_from"
)


def without_job(path: str) -> str:
    """As an input with this flag, a file has no job behind it, and so no metadata or date."""
    flagged: str = before_update(str(path))
    return flagged


def merge(config: dict[str, object], overrides: Mapping[str, object]) -> None:
    update_config(config, overrides)


class _QuotedInCommands(str):
    def __format__(self, _: str) -> str:
        return shlex.quote(str(self))


def _quote_deployment_scripts() -> None:
    """Snakemake puts the path of a conda environment's script into a command as it is."""
    execute = Env.execute_deployment_script
    Env.execute_deployment_script = lambda env, file, script: execute(
        env, file, _QuotedInCommands(script)
    )


class Snakemake:
    """The workflow that is being read. How it is to run is known only once its DAG is built."""

    def __init__(self, workflow: Any, rules: Any) -> None:
        self._workflow, self.rules = workflow, rules
        self.is_module: bool = not workflow.modifier.is_main_snakefile()
        moved = workflow.modifier.path_modifier.replace_prefix
        self.has_prefix = any(moved(folder) != folder for folder in ("work/", "results/"))
        self.is_cluster_job: bool = not workflow.is_main_process
        self.uses_conda = DeploymentMethod.CONDA in workflow.deployment_settings.deployment_method
        if self.uses_conda:
            _quote_deployment_scripts()
        self.is_dry_run: bool = workflow.output_settings.dryrun
        self.config_files: list[Path] = list(workflow.config_settings.configfiles)
        self.config_options: dict[str, object] = dict(workflow.config_settings.config)
        if not self.is_cluster_job:
            os.environ[_STARTED_IN] = workflow.rundir
        self.started_in = Path(os.environ.get(_STARTED_IN, workflow.rundir))

    @property
    def builds_main_dag(self) -> bool:
        return self._workflow.dag_settings is not None and not self.is_cluster_job

    @property
    def schedules_jobs(self) -> bool:
        """Also in a dry run, and not for a graph, a summary or a report."""
        return self._workflow.execution_settings is not None

    @property
    def runs_jobs(self) -> bool:
        return self.schedules_jobs and not self._workflow.dryrun

    def rule(self, name: str) -> Rule:
        proxy = getattr(self.rules, name)
        named = dict(proxy.input.items())
        unpacked = [function for function in proxy.input if function not in named.values()]

        def inputs(job: Named) -> dict[str, Paths]:
            found = {name: function(job) for name, function in named.items()}
            for function in unpacked:
                found |= function(job)
            return found

        outputs = {name: str(pattern) for name, pattern in proxy.output.items()}
        wildcards = wildcards_in(next(iter(outputs.values())))
        return Rule(proxy.rule.name, wildcards, inputs, outputs, proxy.params.stage)

    def complete_rules(self) -> None:
        """Add what no rule could inherit: a log with its wildcards, and a single resource."""
        set_by_user = self._workflow.resource_settings._parsed_overwrite_resources
        for rule in self._workflow.rules:
            if "{params.stage:q}" not in (rule.shellcmd or ""):
                continue
            if "mem_mb_per_cpu" not in set_by_user.get(rule.name, {}):
                rule.resources["mem_mb_per_cpu"] = 0  # A site's default would override `mem_mb`.
            if rule.log:
                continue
            # A base rule has no outputs, and a log only so that it passes `--lint`.
            name = Path(rule.output[0]).parent.relative_to("work") if rule.output else rule.name
            rule.log_modifier = rule.benchmark_modifier = self._workflow.modifier.path_modifier
            rule.set_log(f"logs/{name}.log")
            rule.benchmark = f"benchmarks/{name}.tsv"

    def forces(self, job: Job) -> bool:
        settings = self._workflow.dag_settings
        return settings.forceall or not {job.rule, *job.outputs.values()}.isdisjoint(
            settings.forcerun
        )

    def is_target(self, job: Job) -> bool:
        """Whether the cluster job that this process is was started for it."""
        targets = self._workflow.dag_settings.target_jobs
        return any(target.wildcards_dict == job.wildcards for target in targets)

    def force(self, output: str) -> None:
        self._workflow.dag.forcefiles.add(output)

    def trust_artifacts(self) -> None:
        """What a killed run has marked as incomplete is whole, or else is not there."""
        self._workflow.dag_settings.force_incomplete = True
        self._workflow.dag_settings.rerun_triggers = {RerunTrigger.MTIME}

    def share_one_gpu(self) -> None:
        """Unless the user says otherwise, local jobs take the GPU in turns."""
        if self._workflow.local_exec and "gpu" not in self._workflow.global_resources:
            self._workflow.register_resource("gpu", 1)


def load(config: Path, folder: Path, use: Callable[[Any], None]) -> None:
    """Read the workflow without running it, and call `use` in its folder with its `run`."""
    with SnakemakeApi() as api:
        settings = ConfigSettings(configfiles=[config])
        workflow = api.workflow(ResourceSettings(), settings, snakefile=SNAKEFILE, workdir=folder)
        use(workflow._workflow.globals["this_run"])


def _pass_on_causes_of_groups() -> None:
    """Snakemake drops what the executor says of a failed group, such as why `sbatch` refused it."""
    log_error = GroupJob.log_error
    GroupJob.log_error = lambda job, msg=None, **more: log_error(job, msg, cause=msg, **more)


class Command:
    """Snakemake's command line, with our defaults."""

    def __init__(self, words: Sequence[str]) -> None:
        try:
            self._parser, options = snakemake.cli.parse_args(list(words))
        except Exception as error:  # Such as a profile that does not parse.
            raise LexchoiceError(f"Snakemake refuses its arguments: {error}") from None
        self.options: Namespace = options
        if not (options.cores or options.jobs):
            options.cores = available_cpu_count()
        limited = options.profile or any(word.startswith("--max-jobs-per") for word in words)
        if options.executor in (None, "local") and not limited:
            # Snakemake's rate limit starts an endless chain of timers for each job that ends while
            # others wait. After some hundred jobs, they take a third of a core.
            options.max_jobs_per_timespan = None
        other_mode = any(getattr(options, name) for name in _OTHER_MODES.split())
        self.runs_all_jobs = not other_mode and options.executor not in ("dryrun", "touch")
        # Only one logger may write to the terminal.
        self.is_verbose = bool(options.verbose or options.printshellcmds or options.logger)
        self.targets: list[str] = list(options.targets)

    def run(self, *, brief: bool) -> bool:
        """If `brief`, Snakemake's blocks for each job stay in its log."""
        if brief:
            _pass_on_causes_of_groups()
            LoggerPluginRegistry().register_plugin("lexchoice", display)
            self.options.logger = ["lexchoice"]
        return bool(snakemake.cli.args_to_api(self.options, self._parser))
