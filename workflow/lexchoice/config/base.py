"""What all settings share: their kinds of value, and messages that name the key at fault."""

import re
from collections.abc import Hashable, Iterable
from pathlib import Path
from typing import Annotated, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic_core import ErrorDetails

from lexchoice.errors import InputError, choices

Item = TypeVar("Item")  # A `type` alias would show in the schema as a definition of its own.


def matching(pattern: str, expected: str, *, secret: bool = False) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(f"expected {expected}" + ("" if secret else f", not {text!r}"))
        return text

    return AfterValidator(check)


def _no_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError(f"expected a number, not {str(value).lower()}")
    return value


def _no_repeats(items: list[Hashable]) -> list[Hashable]:
    for number, item in enumerate(items):
        if item in items[:number]:
            raise ValueError(f"{item!r} is listed twice")
    return items


NO_BOOLEAN = BeforeValidator(_no_boolean)
Whole = Annotated[int, NO_BOOLEAN]
Number = Annotated[float, NO_BOOLEAN]
Text = Annotated[str, Field(min_length=1)]
Name = Annotated[
    str, matching("[A-Za-z0-9][A-Za-z0-9_-]{0,63}", "a name of letters, digits, - and _")
]
Distinct = Annotated[list[Item], AfterValidator(_no_repeats)]
Names = Annotated[Distinct[str], Field(min_length=1)]


class Section(BaseModel):
    """A group of keys. Any other key is refused."""

    model_config = ConfigDict(
        extra="forbid",
        validate_default=True,
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
        defer_build=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _note_alternatives(cls, written: object, info: ValidationInfo) -> object:
        """pydantic's error for an unknown key does not say which keys were possible."""
        if isinstance(written, dict) and info.context is not None:
            info.context.update(dict.fromkeys(written.keys() - cls.model_fields.keys(), cls))
        return written

    def only(self, *keys: str) -> Self:
        """With all other keys at their defaults, so that a change to those reruns nothing."""
        return self.model_construct(**{key: getattr(self, key) for key in keys})


def validated[Model: BaseModel](kind: type[Model], written: object, origin: Path | str) -> Model:
    sections: dict[object, type[Section]] = {}
    try:
        return kind.model_validate(written, context=sections)
    except ValidationError as error:
        faults = {_described(fault, written, sections) for fault in error.errors()}
        raise refusal(origin, sorted(faults)) from None


def refusal(origin: Path | str, faults: Iterable[str]) -> InputError:
    listed = list(faults)
    cause = listed[0] if len(listed) == 1 else "".join(f"\n  {fault}" for fault in listed)
    return InputError(origin, None, cause)


def _described(fault: ErrorDetails, written: object, sections: dict[object, type[Section]]) -> str:
    key, last = _dotted(fault["loc"], written), fault["loc"][-1:]
    if fault["type"] == "missing":
        return f"missing key '{key}'"
    if fault["type"] == "extra_forbidden":
        return f"unknown key '{key}'; {choices(last[0], sections[last[0]].model_fields)}"
    if fault["type"] == "literal_error" and last == ("[key]",):
        return f"unknown key '{key}'; choose from {fault['ctx']['expected']}"
    if fault["type"] == "value_error":
        problem = str(fault["ctx"]["error"])
    elif fault["type"] in ("model_type", "dict_type"):
        problem = f"expected keys, not {fault['input']!r}"
    elif fault["type"] == "string_type" and isinstance(fault["input"], bool):
        problem = "expected text; put a word such as no, on or true in quotes"
    else:
        problem = fault["msg"].replace("Input should be", "expected")
        if not isinstance(fault["input"], dict | list):
            problem += f", not {fault['input']!r}"
    return f"'{key}': {problem}" if key else problem


def _dotted(steps: tuple[int | str, ...], written: object) -> str:
    """The key as the user wrote it, without the steps that pydantic adds."""
    kept = []
    for step in steps:
        if isinstance(step, int) and isinstance(written, list):
            written = written[step] if step < len(written) else None
            kept.append(str(step))
        elif isinstance(step, str) and not step.startswith("["):
            written = written.get(step) if isinstance(written, dict) else None
            kept.append(step)
    return ".".join(kept)
