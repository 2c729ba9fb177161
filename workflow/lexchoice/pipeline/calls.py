"""How a rule calls a library function: the two params that `pipeline.job` reads."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from lexchoice.pipeline.fingerprint import canonical, code_digest, file_digest

Settings = dict[str, Any]


def stage(
    function: str,
    settings_of: Callable[[Any], Settings] | None = None,
    /,
    *,
    reads: Sequence[Path] = (),
    **settings: Any,
) -> Callable[[Any], str]:
    """One canonical value with all that decides a job's result, apart from its input files.

    `function` is `module:name` within lexchoice. `settings_of` takes the job's wildcards.
    `reads` are folders of templates or data that count as the function's code.
    """

    def value(wildcards: Any) -> str:
        own = settings_of(wildcards) if settings_of else {}
        code = code_digest(function.partition(":")[0]) + (file_digest(*reads) if reads else "")
        return canonical({"function": function, "code": code, "settings": settings | own})

    return value


def launcher(
    python: list[str], others_of: Callable[[Any], Settings] | None = None
) -> Callable[[Any, Any, Any], list[str]]:
    """The runner, and the job's files by the names of its function's arguments.

    Snakemake compares no param that takes `input`, so none of this causes a rerun. `others_of`
    gives files that are no inputs of the rule. An input named `after_*` only orders jobs.
    """

    def value(wildcards: Any, input: Any, output: Any) -> list[str]:
        inputs = {name: paths for name, paths in input.items() if not name.startswith("after_")}
        inputs |= others_of(wildcards) if others_of else {}
        named = {"input": inputs, "output": dict(output.items())}
        return [*python, json.dumps(named | {"job": job_name(dict(wildcards.items()))})]

    return value


def job_name(wildcards: dict[str, str]) -> list[str]:
    """Words that tell a job from the others of its rule."""

    def shown(key: str, value: str) -> str:
        if key in ("seed", "epoch", "snapshot", "shard", "fold"):
            return f"{key} {value}"
        if key == "download":
            return value.partition("-")[2]
        ends_in_digest = key in ("part", "text", "encoder")
        return value.rpartition(".")[0] if ends_in_digest else value

    return [shown(*item) for item in wildcards.items()]
