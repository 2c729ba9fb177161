"""`lexchoice score`."""

import itertools
import json
from argparse import Namespace
from dataclasses import asdict, astuple

import numpy as np

from lexchoice.cli.tables import print_table
from lexchoice.corpus.given import as_files
from lexchoice.pronouns.scoring.metrics import METRICS, Score, read_labels
from lexchoice.pronouns.scoring.significance import Scored, confidence_intervals, gains, p_values
from lexchoice.pronouns.task.pair import Pair, load_pair


def main(arguments: Namespace) -> None:
    pair, submissions = load_pair(arguments.pair), []
    numbered = {str(number): path for number, path in enumerate(arguments.predictions)}
    with as_files(gold=arguments.gold, **numbered) as files:
        labels = read_labels(files["gold"], [files[number] for number in numbered], pair)
    for path, predicted in zip(arguments.predictions, labels.predicted, strict=True):
        score = Score.of(pair.classes, labels.gold, predicted)
        submissions.append(Scored({}, str(path), score, labels.gold, predicted))
    if arguments.json:
        print(json.dumps(_as_json(submissions)))
    elif len(submissions) == 1:
        _print_one(submissions[0].score, pair)
    else:
        _print_several(submissions, pair)


def _intervals(score: Score) -> dict[str, tuple[float, float]]:
    return confidence_intervals(np.array(score.confusion))


def _as_json(submissions: list[Scored]) -> object:
    scores = [
        asdict(x.score)
        | {"intervals": _intervals(x.score), "missing_classes": x.score.missing_classes}
        for x in submissions
    ]
    if len(submissions) == 1:
        return scores[0]
    return {
        "submissions": [
            {"file": x.system} | own for x, own in zip(submissions, scores, strict=True)
        ],
        "comparisons": [
            {
                "file": other.system,
                "against": base.system,
                "gain": gains(base, other),
                "p": p_values(base, other),
            }
            for base, other in itertools.combinations(submissions, 2)
        ],
    }


def _print_one(score: Score, pair: Pair) -> None:
    counts = zip(score.classes, score.confusion, strict=True)
    print_table(["gold \\ predicted", *score.classes], ([name, *row] for name, row in counts))
    print()
    rows = [[name, *astuple(own)] for name, own in score.classes.items()]
    rows.append(
        ["macro", score.examples, score.macro_precision, score.macro_recall, score.macro_f1]
    )
    print_table(["class", "examples", "precision", "recall", "F1"], rows)
    print()
    for metric, title in METRICS.items():
        official = f"  (the official score of {pair.name})" if metric == pair.metric else ""
        print(f"{title + ':':14}{getattr(score, metric):6.2f}{official}")
    _print_limit(score)
    print("\n95% confidence intervals")
    for metric, (low, high) in _intervals(score).items():
        print(f"  {METRICS[metric]:13}{low:6.2f} to {high:.2f}")


def _print_several(submissions: list[Scored], pair: Pair) -> None:
    from lexchoice.reporting import uncertainty  # pandas takes longer to load than the scoring.

    numbered = [x._replace(system=str(number)) for number, x in enumerate(submissions, start=1)]
    for scored, submission in zip(numbered, submissions, strict=True):
        print(f"System {scored.system}: {submission.system}")
    print()
    for table in (uncertainty.intervals_table(numbered), uncertainty.significance_table(numbered)):
        print(table.title)
        print_table(*table.cells())
        print(f"{table.note}\n")
    print(f"The official score of {pair.name} is {METRICS[pair.metric]}.")
    _print_limit(submissions[0].score)


def _print_limit(score: Score) -> None:
    if score.limit:
        print(f"The gold file has {score.limit}, as with the official scorer.")
