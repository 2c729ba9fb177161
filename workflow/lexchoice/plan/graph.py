"""Artifacts and their digests.

A job makes one artifact: the folder `work/RULE/NAME.DIGEST/`. The digest is of the stage's version,
its settings and its inputs' digests, so an artifact that is intact is current.
"""

import functools
import os
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pydantic_core import to_jsonable_python

from lexchoice.plan.artifacts import is_intact
from lexchoice.plan.files import UserFile
from lexchoice.plan.fingerprint import canonical, content_digest, digest
from lexchoice.plan.versions import version_of

type Paths = str | list[str]
VARIANT = "variant"  # Beside the wildcards. No path has it, so variants share what is equal.


class Named(dict[str, str]):
    """Wildcards or outputs, which read as attributes as they do in Snakemake."""

    def __getattr__(self, name: str) -> str:
        if name not in self:
            raise AttributeError(name)
        return self[name]


def _orders_only(input_name: str) -> bool:
    """A job waits for an input named `after`, and its result does not depend on it."""
    return input_name == "after"


def _value(setting: object, job: Named) -> object:
    return setting(job) if callable(setting) else setting


class Stage:
    """A rule's library function, as `module:name`, with its settings.

    Each of these may be a function of the job's wildcards. `files` gives the user's files, as
    further arguments, and `reads` our own data. `of_kind` gives each kind of member its version.
    """

    def __init__(
        self,
        function: str | Callable[[Named], str],
        /,
        files: Callable[[Named], Mapping[str, UserFile]] = lambda job: {},
        reads: Sequence[Path] = (),
        of_kind: Callable[[Named], str] | None = None,
        **settings: object,
    ) -> None:
        self._function, self.files, self._settings = function, files, settings
        self._reads, self._of_kind = reads, of_kind

    def _name(self, job: Named) -> str:
        """Without the module, so that code can move."""
        name = str(_value(self._function, job)).partition(":")[2]
        return f"{name}.{self._of_kind(job)}" if self._of_kind else name

    def _arguments(self, job: Named) -> dict[str, object]:
        settings = {name: _value(setting, job) for name, setting in self._settings.items()}
        return settings | dict(self.files(job))

    def identity(self, job: Named) -> object:
        """What is None does not count, so a new setting with that default reruns nothing."""
        given = {name: value for name, value in self._arguments(job).items() if value is not None}
        arguments = to_jsonable_python(given, exclude_none=True, fallback=lambda x: x.identity)
        name = self._name(job)
        return [name, version_of(name), list(map(content_digest, self._reads)), arguments]

    def __call__(self, wildcards: Named, input: Mapping[str, Paths], output: Named) -> str:
        """As a param of a rule: the `Call` that `runner.job` reads."""
        job = Named(wildcards.items())
        call = {
            "function": _value(self._function, job),
            "stage": self._name(job),
            "settings": to_jsonable_python(self._arguments(job), fallback=lambda x: x.path),
            "inputs": {name: paths for name, paths in input.items() if not _orders_only(name)},
            "outputs": dict(output.items()),
            "checksums": {x.path: x.identity for x in self.files(job).values() if not x.member},
            "is_artifact": "digest" in job,
        }
        return canonical(call)


class Rule(NamedTuple):
    name: str
    wildcards: list[str]
    inputs: Callable[[Named], Mapping[str, Paths]]
    outputs: dict[str, str]  # Patterns.
    stage: Stage


@dataclass(frozen=True, eq=False)
class Job:
    rule: str
    wildcards: Named  # With its digest.
    outputs: Named
    needs: list[Job]
    files: list[UserFile]

    @functools.cached_property
    def folder(self) -> str:
        return os.path.dirname(next(iter(self.outputs.values())))

    @functools.cached_property
    def is_made(self) -> bool:
        return all(map(os.path.exists, self.outputs.values())) and is_intact(Path(self.folder))


def wildcards_in(pattern: str) -> list[str]:
    return [name for name in dict.fromkeys(re.findall(r"{(\w+)}", pattern)) if name != "digest"]


class Graph:
    """The jobs that have been asked for, with all that they need."""

    def __init__(self) -> None:
        self.jobs: dict[tuple[str, ...], Job] = {}
        self._outputs: dict[str, tuple[Job, str]] = {}
        self._variants: dict[frozenset[tuple[str, str]], str] = {}
        self._depth = 0

    @property
    def is_growing(self) -> bool:
        """Whether inputs are being asked for to find a job's digest, and not to run it."""
        return self._depth > 0

    def job(self, rule: Rule, known: Mapping[str, object]) -> Job:
        """`known` has the variant, and at least the rule's wildcards."""
        asked = Named({name: str(known[name]) for name in [VARIANT, *rule.wildcards]})
        key = rule.name, *asked.values()
        if key not in self.jobs:
            job = self._new_job(rule, asked)
            self._variants.setdefault(frozenset(job.wildcards.items()), asked[VARIANT])
            for name, path in job.outputs.items():
                self.jobs[key], _ = self._outputs.setdefault(path, (job, name))
        return self.jobs[key]

    def variant_of(self, wildcards: Mapping[str, str]) -> str | None:
        """The first that has asked for the job. Any other would give it the same work."""
        return self._variants.get(frozenset(wildcards.items()))

    def _new_job(self, rule: Rule, asked: Named) -> Job:
        needs, inputs = [], {}
        self._depth += 1
        try:
            named = rule.inputs(asked)
        finally:
            self._depth -= 1
        for name, paths in named.items():
            if not _orders_only(name):
                made = [self._outputs[x] for x in ([paths] if isinstance(paths, str) else paths)]
                inputs[name] = [[job.wildcards.digest, output] for job, output in made]
                needs += [job for job, _ in made]
        wildcards = Named({name: asked[name] for name in rule.wildcards})
        wildcards["digest"] = digest([rule.stage.identity(asked), inputs])
        outputs = Named({name: path.format(**wildcards) for name, path in rule.outputs.items()})
        return Job(rule.name, wildcards, outputs, needs, list(rule.stage.files(asked).values()))

    def maker_of(self, path: str) -> Job:
        return self._outputs[path][0]
