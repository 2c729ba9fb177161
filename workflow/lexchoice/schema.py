"""Reading YAML and checking it against the schemas, which also hold the defaults."""

import functools
import math
import operator
from pathlib import Path
from typing import Any

import jsonschema
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from lexchoice.bundle import SCHEMAS
from lexchoice.errors import InputError, choices


def read_yaml(path: Path, *, all_strings: bool = False) -> Any:
    """YAML 1.2, in which `on` is a word, `1e-3` a number and a repeated key an error."""
    try:
        return YAML(typ="base" if all_strings else "safe", pure=True).load(path.read_bytes())
    except OSError as error:
        raise InputError(path, None, error.strerror or str(error)) from None
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or " ".join(str(error).split())
        raise InputError(path, mark and mark.line + 1, f"not valid YAML: {problem}") from None


def validated(value: Any, schema_name: str, origin: Path | str) -> Any:
    """A copy of `value` with its defaults filled in, or an error that names each key at fault."""
    schema = _load_schema(schema_name)
    value = _with_defaults(value, schema, schema)
    errors = jsonschema.Draft202012Validator(schema).iter_errors(value)
    faults = sorted({fault for error in errors for fault in _describe(error)})
    if faults:
        raise InputError(origin, None, "\n  ".join([""] * (len(faults) > 1) + faults))
    return value


@functools.cache
def _load_schema(name: str) -> Any:
    return read_yaml(SCHEMAS / f"{name}.schema.yaml")


def _resolved(schema: Any, root: Any) -> Any:
    if "$ref" not in schema:
        return schema
    return functools.reduce(operator.getitem, schema["$ref"].split("/")[1:], root) | schema


def _with_defaults(value: Any, schema: Any, root: Any) -> Any:
    schema = _resolved(schema, root)
    if isinstance(value, dict):
        known = schema.get("properties", {})
        # A default with fixed keys is overridden key by key; any other as a whole.
        given = (schema.get("default", {}) if known else {}) | value
        given |= {k: s["default"] for k, s in known.items() if k not in given and "default" in s}
        others = schema.get("additionalProperties") or {}
        return {str(k): _with_defaults(v, known.get(k, others), root) for k, v in given.items()}
    if isinstance(value, list):
        return [_with_defaults(item, schema.get("items", {}), root) for item in value]
    if schema.get("type") == "boolean" and isinstance(value, str):
        return {"true": True, "false": False}.get(
            value.lower(), value
        )  # A pair's file is all text.
    return _as_number(value, schema.get("type"))


def _as_number(value: Any, kind: object) -> Any:
    """Snakemake's YAML reader gives `1e-3` as a string, and JSON Schema lets 3.0 be an integer."""
    if kind not in ("number", "integer") or not isinstance(value, str | float):
        return value
    try:
        number = float(value)
    except ValueError:
        return value
    if not math.isfinite(number):
        return str(value)
    return int(number) if kind == "integer" and number.is_integer() else number


def _describe(error: jsonschema.ValidationError) -> list[str]:
    def dotted(*last: object) -> str:
        return ".".join(map(str, [*error.absolute_path, *last]))

    schema: Any = error.schema
    instance: Any = error.instance
    if error.validator == "additionalProperties":
        known = schema["properties"]
        unknown = [key for key in instance if key not in known]
        return [f"unknown key '{dotted(key)}'; {choices(key, known)}" for key in unknown]
    if error.validator == "required":
        return [f"missing key '{dotted(key)}'" for key in schema["required"] if key not in instance]
    if "x-expected" in schema:
        return [f"'{dotted()}': expected {schema['x-expected']}, not {instance!r}"]
    return [f"'{dotted()}': {error.message}" if dotted() else f"expected keys, not {instance!r}"]
