"""Examples with their context, and predictions for them, as objects and as data frames."""

import itertools
from dataclasses import dataclass
from typing import TYPE_CHECKING

from lexchoice.corpus.given import Given, as_files
from lexchoice.corpus.side import Side
from lexchoice.pronouns.task.corpus import PLACEHOLDER, UNLABELLED, Corpus
from lexchoice.pronouns.task.pair import Pair, load_pair
from lexchoice.pronouns.task.taskfile import read_task_file
from lexchoice.storage import Array

if TYPE_CHECKING:
    from pathlib import Path

    import pandas as pd

_CONTEXT = 40  # Tokens on each side of an example.
EXAMPLE_COLUMNS = ["line", "source_index", "source", "target", "gold"]
type Stretches = tuple[str, str, str]  # What comes before an anchor, the anchor, and the rest.


def contexts(corpus: Corpus, example: int) -> tuple[Stretches, Stretches]:
    """Around the trigger and around the placeholder, from the line before on."""

    def around(side: Side, anchor: int) -> Stretches:
        line = corpus.example_lines[example]
        first = side.line_starts[line if corpus.document_starts[line] else line - 1]
        end = min(side.line_starts[line + 1], anchor + 1 + _CONTEXT)
        bounds = itertools.pairwise([max(first, anchor - _CONTEXT), anchor, anchor + 1, end])
        before, own, after = (
            " ".join("___" if word == PLACEHOLDER else word for word in side.text(*stretch))
            for stretch in bounds
        )
        return before, own, after

    source = around(corpus.source, corpus.triggers[example])
    return source, around(corpus.target, corpus.placeholders[example])


def marked(context: Stretches) -> str:
    return "{} [[{}]] {}".format(*context).strip()


@dataclass(frozen=True)
class Prediction:
    line: int  # Counted from 1.
    source_index: int  # The n of REPLACE_n.
    label: str
    probabilities: dict[str, float]
    gold: str | None = None  # The class that the text has, unless it is blind.
    source: str = ""  # The context, with the trigger between [[ and ]].
    target: str = ""


class Predictions(list[Prediction]):
    classes: tuple[str, ...] = ()

    def to_frame(self) -> pd.DataFrame:
        """A row for each prediction, with a column for each class's probability at its end."""
        import pandas as pd  # Most commands do without it.

        columns = [*EXAMPLE_COLUMNS, "label"]
        rows = [[getattr(x, name) for name in columns] + [*x.probabilities.values()] for x in self]
        return pd.DataFrame(rows, columns=[*columns, *self.classes])


def _described(corpus: Corpus, example: int) -> tuple[int, int, str, str, str | None]:
    line, label = int(corpus.example_lines[example]), corpus.labels[example]
    index = int(corpus.triggers[example] - corpus.source.line_starts[line])
    source, target = map(marked, contexts(corpus, example))
    return line + 1, index, source, target, None if label == UNLABELLED else corpus.classes[label]


def predictions_of(corpus: Corpus, table: Array, chosen: Array) -> Predictions:
    predictions = Predictions()
    predictions.classes = corpus.classes
    for example, row in enumerate(table.tolist()):
        line, index, source, target, gold = _described(corpus, example)
        label, probabilities = (
            corpus.classes[chosen[example]],
            zip(corpus.classes, row, strict=True),
        )
        predictions.append(
            Prediction(line, index, label, dict(probabilities), gold, source, target)
        )
    return predictions


def read_examples(
    data: Given, pair: str | Path | Pair, doc_ids: Given | None = None
) -> pd.DataFrame:
    """A row for each placeholder of a task file, in the order that a posterior table needs."""
    import pandas as pd

    with as_files(data=data, doc_ids=doc_ids) as files:
        corpus = read_task_file(files["data"], load_pair(pair), files.get("doc_ids"))
    return pd.DataFrame(
        [_described(corpus, n) for n in range(len(corpus.labels))], columns=EXAMPLE_COLUMNS
    )
