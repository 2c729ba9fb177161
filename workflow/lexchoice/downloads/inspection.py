"""Telling a download that cannot be a corpus, before anything trusts it."""

from collections import deque
from pathlib import Path

from lexchoice.corpus.archives import Allowance, members_of
from lexchoice.corpus.formats.unknown import seems_to_be
from lexchoice.corpus.formats.whole import legible, start_of
from lexchoice.corpus.lines import open_bytes
from lexchoice.errors import InputError

_NOTICES = ("HTML", "JSON", "a pointer")  # What servers send in place of a file.
_ZIP = b"PK\x03\x04"


def require_usable(file: Path) -> None:
    if not (start := start_of(file)).strip():
        raise InputError(file, None, "the server's answer is empty")
    kind = seems_to_be(start, legible(start), file, "")
    if kind and kind.startswith(_NOTICES):
        cause = f"the server's answer is {kind}; does the address need a login, or lead to a page?"
        raise InputError(file, None, cause)
    if start.startswith(_ZIP):
        members_of(file)
    with open_bytes(file) as stream:  # A packed file that is cut short fails at its end.
        deque(Allowance(file).blocks_of(stream), maxlen=0)
