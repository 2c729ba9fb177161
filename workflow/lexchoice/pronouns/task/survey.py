"""A pair's data in figures: sizes, classes, and the overlap of evaluation with training text."""

from pathlib import Path
from typing import Literal

import numpy as np

from lexchoice.corpus.overlap import Repeats, find_overlap
from lexchoice.errors import LexchoiceError
from lexchoice.progress import progress_log
from lexchoice.pronouns.task.corpus import Corpus
from lexchoice.provenance import Stored
from lexchoice.storage import read_json


class Overlap(Stored):
    lines: int
    long_lines: int
    examples: int


class PublishedSizes(Stored):
    release: str
    least_lines: int  # Of the training text.
    examples: dict[str, int]  # By evaluation set.


class Surveyed(Stored):
    role: str
    name: str
    prepared: bool  # From plain text.
    lines: int = 0
    examples: int = 0
    classes: dict[str, int] = {}
    faults: dict[str, int] | Literal[False] = False
    overlap: Overlap | None = None  # Of an evaluation set.
    repeated_lines: int = 0  # Of a training corpus, which repeat evaluation text,
    repeated_examples: int = 0  # and the examples in them.

    @property
    def group(self) -> str:
        return self.name.partition(".")[0]


class Survey(Stored):
    format_version: int = 1
    pair: str
    corpora: list[Surveyed]
    removes_overlap: bool = False
    official: str | None = None  # The release, if the data has its names and sizes,
    unofficial: str = ""  # or else why it has only the names.

    @property
    def training_lines(self) -> int:
        own = [x for x in self.corpora if x.role == "train"]
        return sum(x.lines - self.removes_overlap * x.repeated_lines for x in own)


def survey_data(
    *,
    corpora: list[Path],
    faults: list[Path],
    survey: Path,
    repeats: Path,
    plan: Survey,
    in_domain: list[str],
    published: PublishedSizes | None,
) -> None:
    """Stage: the `plan` names the corpora in turn. Each prepared one has a file in `faults`."""
    counts = map(read_json, faults)
    by_role: dict[str, list[tuple[Surveyed, Corpus]]] = {"train": [], "evaluation": []}
    for part, corpus in zip(plan.corpora, map(Corpus.load, corpora), strict=True):
        part.lines, part.examples = corpus.line_count, len(corpus.labels)
        if corpus.labelled:
            sizes = np.bincount(corpus.labels, minlength=len(corpus.classes))
            part.classes = dict(zip(corpus.classes, sizes.tolist(), strict=True))
        if part.prepared:
            part.faults = next(counts)
        by_role[part.role].append((part, corpus))
    training, evaluation = by_role.values()
    held_out = [(corpus.source, corpus.document_starts) for _, corpus in evaluation]
    found, masks = find_overlap((corpus.source for _, corpus in training), held_out), {}
    for (part, corpus), seen, long in zip(evaluation, found.seen, found.long, strict=True):
        part.overlap = Overlap(
            lines=int(seen.sum()),
            long_lines=int((seen & long).sum()),
            examples=int(seen[corpus.example_lines].sum()),
        )
    for (part, corpus), repeated in zip(training, found.repeats, strict=True):
        part.repeated_lines = int(repeated.sum())
        part.repeated_examples = int(repeated[corpus.example_lines].sum())
        masks[f"train.{part.name}"] = repeated
    if plan.removes_overlap:
        _require_examples(plan.pair, [part for part, _ in training if part.group in in_domain])
    if published:
        plan.unofficial = _unlike(plan, published)
        plan.official = None if plan.unofficial else published.release
    if plan.unofficial:
        progress_log.warning("the run does not count as official: %s", plan.unofficial)
    plan.save(survey)
    Repeats.of(masks).save(repeats, indent=None)


def _require_examples(pair: str, parts: list[Surveyed]) -> None:
    if all(part.repeated_examples == part.examples for part in parts):
        names = ", ".join(part.name for part in parts)
        raise LexchoiceError(
            f"every example of {names} in {pair} is also evaluation text, so none is left to train "
            "on. To take `dev` and `test` from a training corpus, give it a `split`"
        )


def _unlike(survey: Survey, published: PublishedSizes) -> str:
    release = published.release
    for name, expected in published.examples.items():
        found = sum(x.examples for x in survey.corpora if (x.role, x.group) == ("evaluation", name))
        if found != expected:
            return f"'{name}' has {found:,} examples, and that of {release} has {expected:,}"
    if survey.training_lines < published.least_lines:
        return f"the training text has {survey.training_lines:,} lines, far fewer than {release}'s"
    return "" if "test" in published.examples else f"we lack the size of {release}'s test set"
