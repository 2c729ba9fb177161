"""Artifacts and their digests.

A job makes one artifact: the folder `work/RULE/NAME.DIGEST/`. The digest is of the stage's code,
its settings and its inputs' digests, so an artifact that exists is current.
"""

import functools
import os
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pydantic import JsonValue
from pydantic_core import to_jsonable_python

from lexchoice.plan.files import Place, UserFile
from lexchoice.plan.fingerprint import canonical, code_digest, content_digest, digest
from lexchoice.provenance import RECORD

type Paths = str | list[str]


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
    further arguments. `reads` is data, and `loads` a module, that counts as the function's code.
    """

    def __init__(
        self,
        function: str | Callable[[Named], str],
        /,
        files: Callable[[Named], Mapping[str, UserFile]] = lambda job: {},
        reads: Sequence[Path] = (),
        loads: Callable[[Named], str] | None = None,
        **settings: object,
    ) -> None:
        self._function, self._files, self._settings = function, files, settings
        self._reads, self._loads = reads, loads

    def _arguments(self, job: Named, shown: Callable[[Place], str]) -> JsonValue:
        settings = {name: _value(setting, job) for name, setting in self._settings.items()}
        arguments: JsonValue = to_jsonable_python(settings | dict(self._files(job)), fallback=shown)
        return arguments

    def identity(self, job: Named) -> object:
        function = str(_value(self._function, job))
        code = [code_digest(function.partition(":")[0]), *map(content_digest, self._reads)]
        if self._loads:
            code.append(code_digest(self._loads(job)))
        return [function, code, self._arguments(job, lambda place: place.identity)]

    def __call__(self, wildcards: Named, input: Mapping[str, Paths], output: Named) -> str:
        """As a param of a rule: the `Call` that `runner.job` reads."""
        job = Named(wildcards.items())
        call = {
            "function": _value(self._function, job),
            "settings": self._arguments(job, lambda place: place.path),
            "inputs": {name: paths for name, paths in input.items() if not _orders_only(name)},
            "outputs": dict(output.items()),
            "checksums": {x.path: x.identity for x in self._files(job).values() if not x.member},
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

    @functools.cached_property
    def folder(self) -> str:
        return os.path.dirname(next(iter(self.outputs.values())))

    @functools.cached_property
    def is_made(self) -> bool:
        return all(map(os.path.exists, [f"{self.folder}/{RECORD}", *self.outputs.values()]))


def wildcards_in(pattern: str) -> list[str]:
    return [name for name in dict.fromkeys(re.findall(r"{(\w+)}", pattern)) if name != "digest"]


class Graph:
    """The jobs that have been asked for, with all that they need."""

    def __init__(self) -> None:
        self.jobs: dict[tuple[str, ...], Job] = {}
        self._outputs: dict[str, tuple[Job, str]] = {}

    def job(self, rule: Rule, known: Mapping[str, object]) -> Job:
        """`known` has at least the rule's wildcards."""
        wildcards = Named({name: str(known[name]) for name in rule.wildcards})
        key = rule.name, *wildcards.values()
        if key not in self.jobs:
            job = self.jobs[key] = self._new_job(rule, wildcards)
            self._outputs |= {path: (job, name) for name, path in job.outputs.items()}
        return self.jobs[key]

    def _new_job(self, rule: Rule, wildcards: Named) -> Job:
        needs, inputs = [], {}
        for name, paths in rule.inputs(wildcards).items():
            if not _orders_only(name):
                made = [self._outputs[x] for x in ([paths] if isinstance(paths, str) else paths)]
                inputs[name] = [[job.wildcards.digest, output] for job, output in made]
                needs += [job for job, _ in made]
        wildcards = Named(wildcards, digest=digest([rule.stage.identity(wildcards), inputs]))
        outputs = Named({name: path.format(**wildcards) for name, path in rule.outputs.items()})
        return Job(rule.name, wildcards, outputs, needs)

    def maker_of(self, path: str) -> Job:
        return self._outputs[path][0]
