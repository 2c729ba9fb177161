"""What the rules know of the present run: its plan, its artifacts and its results."""

import atexit
import contextlib
import functools
import os
import sys
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import ClassVar

from lexchoice.bundle import DEFAULT_CONFIG, PACKAGE
from lexchoice.config.corpora import downloads_in
from lexchoice.config.root import Config
from lexchoice.config.variants import BASE, folder_of
from lexchoice.errors import LexchoiceError
from lexchoice.plan.graph import VARIANT, Graph, Job, Named
from lexchoice.plan.loading import find_config, read_config, resolve
from lexchoice.plan.plan import Plan
from lexchoice.plan.view import Results
from lexchoice.progress import progress_log, show_progress
from lexchoice.runner import guard, internals
from lexchoice.runner.contents import RESULTS, RUN_RECORD, Contents
from lexchoice.runner.downloads import provide_files, settle_trials
from lexchoice.urls import without_secrets

REPEATS_FOUND = ".lexchoice/repeats-found"  # The output of a checkpoint.


@contextlib.contextmanager
def _faults_end_the_run() -> Iterator[None]:
    try:
        yield
    except LexchoiceError as error:
        # Snakemake would add a traceback to an exception, and after a checkpoint drop the text.
        print(f"error: {without_secrets(str(error))}", file=sys.stderr)
        sys.exit(1)


def artifact(name: str, **outputs: str) -> dict[str, str]:
    """A rule's outputs, in the folder `work/NAME.DIGEST/`. A name that ends in / is a folder."""
    paths = {key: f"work/{name}.{{digest}}/{file}" for key, file in outputs.items()}
    return {key: internals.directory(x[:-1]) if x.endswith("/") else x for key, x in paths.items()}


class Made:
    """`made.RULE(job, **wildcards)` gives that rule's outputs, in the variant of `job`."""

    def __init__(self, run: Run) -> None:
        self._run = run

    def __getattr__(self, name: str) -> Callable[..., Named]:
        rule = self._run.snakemake.rule(name)

        def outputs(job: Mapping[str, str], /, **wildcards: object) -> Named:
            known = self._run.within(job, **wildcards)
            return self._run.outputs_of(self._run.graph.job(rule, known))

        setattr(self, name, outputs)
        return outputs


class Run:
    _RUNS: ClassVar[dict[object, Run]] = {}
    _URLS: ClassVar[dict[tuple[str, str | None], str]] = {}  # By public URL and checksum.

    def __init__(
        self,
        snakemake: internals.Snakemake,
        config: dict[str, object],
        results: Callable[[str], Results],
    ) -> None:
        """`results` gives those that a path is among. It is called once all rules are known."""
        self.snakemake, self._results_of = snakemake, results
        self.graph, self.made = Graph(), Made(self)
        self._forced: dict[Job, bool] = {}
        self._staying: dict[Job, bool] = {}
        self._has_folder, self._contents = False, Contents(results={})
        show_progress()
        with _faults_end_the_run():
            if snakemake.is_cluster_job:
                guard.require_same_run()
            resolved = self._resolved(config)
            for file in downloads_in(resolved):
                file.url = self._URLS.get((file.url, file.sha256), file.url)
            self.plans = {name: Plan(own) for name, own in resolved.with_variants().items()}
            self._missing = dict.fromkeys(filter(None, map(Plan.missing, self.plans.values())))
            if self._missing and not snakemake.is_dry_run:
                raise LexchoiceError("\n".join(self._missing))
        self.variants = [Named({VARIANT: name}) for name in self.plans]  # As `job`, for `made`.

    @classmethod
    def of(
        cls,
        snakemake: internals.Snakemake,
        config: dict[str, object],
        results: Callable[[str], Results],
    ) -> Run:
        """A workflow that overrides one of our rules reads the Snakefile a second time."""
        if snakemake.rules not in cls._RUNS:
            cls._RUNS[snakemake.rules] = cls(snakemake, config, results)
        return cls._RUNS[snakemake.rules]

    @classmethod
    def keep_urls(cls, config: Config) -> None:
        """The config that `lexchoice run` hands to Snakemake is stored, so it has no secrets."""
        cls._URLS = {(file.public_url, file.sha256): file.url for file in downloads_in(config)}

    def _resolved(self, config: dict[str, object]) -> Config:
        if self.snakemake.has_prefix:
            raise LexchoiceError("the lexchoice module takes no `prefix`; use `workdir` instead")
        if self.snakemake.is_module:
            return resolve(config, "the config of the lexchoice module", Path.cwd())
        files = self.snakemake.config_files or [find_config(DEFAULT_CONFIG)]
        written: dict[str, object] = {}
        for file in files:  # Snakemake has read them as YAML 1.1.
            internals.merge(written, read_config(file))
        options = self.snakemake.config_options
        internals.merge(written, options)
        if "data" in options:
            data = Path(str(options["data"])).expanduser()
            written["data"] = str(self.snakemake.started_in / data)
        return resolve(written, files[-1], files[-1].parent)

    def _variant_of(self, job: Mapping[str, str]) -> str:
        if len(self.plans) == 1 or job.get(VARIANT):
            return job.get(VARIANT) or BASE
        if not self.graph.variant_of(job):
            _ = self.results  # A cluster's job, or one that is a target, comes before its graph.
        return self.graph.variant_of(job) or BASE

    def plan_of(self, job: Mapping[str, str]) -> Plan:
        return self.plans[self._variant_of(job)]

    def within(self, job: Mapping[str, str], /, **wildcards: object) -> Named:
        """Another job of the same variant."""
        given = {name: str(value) for name, value in wildcards.items()}
        return Named(dict(job.items()) | given | {VARIANT: self._variant_of(job)})

    def outputs_of(self, job: Job) -> Named:
        if job not in self._forced:
            is_forced = self.snakemake.schedules_jobs and self.snakemake.forces(job)
            self._forced[job] = is_forced or any(map(self._forced.get, job.needs))
        return Named({name: self.as_input(path) for name, path in job.outputs.items()})

    def as_input(self, output: str) -> str:
        """Snakemake is not shown the job behind an artifact that is to stay as it is.

        Only the artifacts that Snakemake asks for are checked, since that may read them.
        """
        if self.graph.is_growing or not self.snakemake.schedules_jobs:
            return output
        job = self.graph.maker_of(output)
        if job not in self._staying:
            self._staying[job] = self._stays(job)
        return internals.without_job(output) if self._staying[job] else output

    def _stays(self, job: Job) -> bool:
        if self.snakemake.is_cluster_job:
            return not self.snakemake.is_target(job)
        if self._forced[job]:
            return False
        if not job.is_made and (present := list(filter(os.path.exists, job.outputs.values()))):
            progress_log.warning("%s is damaged, and is made again where it is needed", job.folder)
            self.snakemake.force(present[0])
        return job.is_made

    @functools.cached_property
    def results(self) -> Results:
        with _faults_end_the_run():
            return self._results_of(RUN_RECORD)

    def needed(self) -> set[str]:
        """The artifacts and downloads of the whole config."""
        _ = self.results
        provided = (path for plan in self.plans.values() for path in plan.provided)
        return {*provided, *(job.folder for job in self.graph.jobs.values())}

    def command(self, wildcards: Named, output: list[str]) -> list[str]:
        """What starts a job, if it is one of this config's. Its Python may be that of conda."""
        with _faults_end_the_run():
            if not self.snakemake.is_cluster_job:
                self._take_folder()  # The job may be a target by itself.
            if wildcards.get("digest"):
                folder = Path(output[0]).parent
                if output[0] not in getattr(self.made, folder.parent.name)(wildcards).values():
                    raise LexchoiceError(
                        f"this config does not make {folder}. If the config, the data or "
                        "lexchoice changed during the run, start it again"
                    )
        python = "python" if self.snakemake.uses_conda else sys.executable
        return [python, "-P", str(PACKAGE / "runner/launch.py"), "--snakemake", internals.VERSION]

    def to_publish(self, output: str) -> list[str]:
        """The artifacts that a job shows as `results/OUTPUT`; for the record, all of them."""
        with _faults_end_the_run():
            self._take_folder()
            try:
                results = self._results_of(output)
            except internals.IncompleteCheckpointException as waiting:
                if waiting.targetfile == REPEATS_FOUND:
                    self._before_checkpoint(output)
                raise
            if output not in results:
                return [f"(the config has no result {output})"]
            if output != RUN_RECORD:
                results = {output: results[output]}
            if self.snakemake.schedules_jobs:
                self._contents.require_ours(results)
            current = all(self._contents.shows(name, path) for name, path in results.items())
            if not current or (output == RUN_RECORD and self._contents.outdated(results)):
                self.snakemake.force(f"{RESULTS}/{output}")
            return list(map(self.as_input, results.values()))

    def _before_checkpoint(self, output: str) -> None:
        main_results = [RUN_RECORD, "report.html"]
        for variant, plan in self.plans.items():
            main_results += [folder_of(variant) + name for name in plan.model_folders()]
        self._contents.require_ours(main_results if output == RUN_RECORD else [output])
        self.snakemake.force(f"{RESULTS}/{output}")  # Or the old one would seem current.

    def _take_folder(self) -> None:
        """Before the first job. An importing workflow keeps its own lock and settings."""
        if self._has_folder:
            return
        self._has_folder, snakemake = True, self.snakemake
        faults = list(self._missing)
        if snakemake.schedules_jobs and not snakemake.uses_conda:
            faults += filter(None, map(Plan.missing_spacy_models, self.plans.values()))
        if faults and not snakemake.is_dry_run:
            raise LexchoiceError(faults[0])
        for fault in dict.fromkeys(faults):
            progress_log.warning("A real run would stop here: %s", fault)
        self._contents = Contents.read()
        if not snakemake.is_module:
            snakemake.trust_artifacts()
            snakemake.share_one_gpu()
            if snakemake.runs_jobs:
                guard.claim(Path.cwd())
        if snakemake.runs_jobs:
            for plan in self.plans.values():
                provide_files(plan.files, Path(plan.config.data))
            Path(REPEATS_FOUND).unlink(missing_ok=True)
            # A module's own `onerror` and `onsuccess` would not be called.
            atexit.register(settle_trials, Path.cwd(), self.graph.jobs.values())
