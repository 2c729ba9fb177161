"""Faults that the user can mend. They are shown as one message, without a traceback."""

import difflib
from collections.abc import Iterable
from os import PathLike

from lexchoice.urls import without_secrets


class LexchoiceError(Exception):
    """Something about the input, the config or the machine stops the work."""


class InputError(LexchoiceError):
    """A file is unreadable or malformed. Lines count from 1."""

    def __init__(self, path: str | PathLike[str], line: int | None, cause: str) -> None:
        super().__init__(path, line, cause)
        self.path, self.line, self.cause = path, line, cause

    def __str__(self) -> str:
        place = f"{self.path}, line {self.line}" if self.line else self.path
        return without_secrets(f"{place}: {self.cause}")


def choices(wrong: object, known: Iterable[str]) -> str:
    """The end of a message about an unknown name: the likely one, or else all of them."""
    names = list(known)
    close = difflib.get_close_matches(str(wrong), names, n=1, cutoff=0.75)
    return f"did you mean '{close[0]}'?" if close else f"choose from {', '.join(names)}"
