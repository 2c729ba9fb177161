"""What a member is to the rest of the system: files from which it gives posterior tables."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from lexchoice.pronouns.task.corpus import Corpus
from lexchoice.storage import Array

type Member = Callable[[Corpus], Array]


class MemberFiles(NamedTuple):
    file: Path
    vocabulary: Path | None = None  # Of a network.
    pretrained: Path | None = None  # Of an encoder.
    posteriors: str = "paper"  # Of the n-gram model.
