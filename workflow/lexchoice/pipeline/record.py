"""The record of a run: what it takes to repeat it."""

import platform
from typing import Any

from lexchoice.pipeline.downloads import without_secrets
from lexchoice.pipeline.plan import Plan
from lexchoice.provenance import versions


def describe_run(plan: Plan) -> dict[str, Any]:
    return {
        "format_version": 1,
        "config": _public(plan.config),
        "seeds": plan.config["seeds"],
        "inputs": plan.catalogue.locator.checksums,
        "versions": versions(),
        "platform": f"{platform.system()} {platform.machine()}",
    }


def _public(value: Any) -> Any:
    if isinstance(value, dict):
        secret = {
            k: without_secrets(v) for k, v in value.items() if k == "url" and "sha256" in value
        }
        return {key: _public(item) for key, item in value.items()} | secret
    return list(map(_public, value)) if isinstance(value, list) else value
