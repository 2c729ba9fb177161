"""Training the source-aware language model."""

from pathlib import Path

from lexchoice.ngram.estimation import estimate
from lexchoice.pronouns.lm.text import training_text
from lexchoice.pronouns.task.corpus import Corpus


def train_lm(*, corpora: list[Path], file: Path, order: int, memory_mb: int, scratch: Path) -> None:
    """Stage: estimate the n-gram model on the source-aware text of all corpora."""
    text = (lines for path in corpora for lines in training_text(Corpus.load(path).with_labels()))
    estimate(text, file, order=order, memory_mb=memory_mb, scratch=scratch)
