"""`lexchoice init`."""

import shlex
from argparse import Namespace

from lexchoice.bundle import STARTER
from lexchoice.errors import LexchoiceError


def main(arguments: Namespace) -> None:
    config = arguments.folder / "config.yaml"
    if config.exists():
        raise LexchoiceError(f"{config} exists already, and stays as it is")
    arguments.folder.mkdir(parents=True, exist_ok=True)
    config.write_bytes(STARTER.read_bytes())
    print(f"Wrote {config}. Put your corpora in it, and then:")
    print(f"  lexchoice run {shlex.quote(str(config))}")
