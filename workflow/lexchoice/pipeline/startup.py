"""What the Snakefile does before it defines any rule."""

import os
import sys
from pathlib import Path
from typing import Any

from snakemake_interface_executor_plugins.settings import DeploymentMethod

from lexchoice.bundle import PACKAGE, SNAKEFILE
from lexchoice.errors import LexchoiceError
from lexchoice.pipeline.config import DEFAULT, Config, find_config, load_config, resolve
from lexchoice.pipeline.guard import claim, superseded
from lexchoice.pipeline.plan import Plan
from lexchoice.pipeline.preparation_jobs import PreparationJobs


def start(workflow: Any, config: Config) -> tuple[Plan, PreparationJobs]:
    """Check the config and its files, and take over the run's folder."""
    imported = Path(workflow.main_snakefile).resolve() != SNAKEFILE
    try:
        if not workflow.is_main_process and superseded():
            raise LexchoiceError("a later run has taken over this folder")
        plan = Plan(_resolved(workflow, dict(config), imported))
        corpora = PreparationJobs(plan, _in_conda(workflow))
        if workflow.is_main_process and not imported and not workflow.dryrun:
            claim(Path.cwd())
            if workflow.dag_settings:
                workflow.dag_settings.force_incomplete = True
    except LexchoiceError as error:
        sys.exit(f"error: {error}")  # Snakemake would add a traceback to an exception.
    return plan, corpora


def _resolved(workflow: Any, config: Config, imported: bool) -> Config:
    if imported:
        return resolve(config, "the config of the lexchoice module", Path.cwd())
    started_in, typed = Path(workflow.workdir_init), workflow.config_settings.config
    if "data" in typed:
        config["data"] = str(started_in / os.path.expanduser(str(typed["data"])))
    if not (files := workflow.overwrite_configfiles):
        return load_config(find_config(DEFAULT), config)
    return resolve(config, files[-1], (started_in / files[-1]).parent)


def _in_conda(workflow: Any) -> bool:
    return DeploymentMethod.CONDA in workflow.deployment_settings.deployment_method


def job_python(workflow: Any) -> list[str]:
    """The command for a job's Python: that of its conda environment, or else this one."""
    python = "python" if _in_conda(workflow) else sys.executable
    return [python, "-P", str(PACKAGE / "pipeline" / "launch.py")]
