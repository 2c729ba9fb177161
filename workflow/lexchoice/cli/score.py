"""`lexchoice score`."""

import json
from argparse import Namespace
from dataclasses import asdict, astuple

from lexchoice.cli.tables import print_table
from lexchoice.pronouns.pair import load_pair
from lexchoice.pronouns.scoring import METRICS, score_files


def main(arguments: Namespace) -> None:
    pair = load_pair(arguments.pair)
    score = score_files(arguments.gold, arguments.predictions, pair)
    if arguments.json:
        print(json.dumps(asdict(score)))
        return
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
