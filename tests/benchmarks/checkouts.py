"""Train and apply the same XLM-R base with several checkouts, in turn.

    python -m tests.benchmarks.checkouts DATA SCRATCH CHECKOUT...

DATA holds discomt2015/. Time and memory are those of Snakemake's benchmarks, with start-up.
"""

import json
import os
import sys
from pathlib import Path

from lexchoice.pronouns.pair import load_pair
from lexchoice.pronouns.pooling import log_loss
from lexchoice.pronouns.posteriors import read_posteriors
from lexchoice.pronouns.taskfile import read_task_file
from tests.project import lexchoice, read_tsv

PAIR = "en-fr-2015"


def corpus(name, suffix=""):
    stem = f"discomt2015/{name}.en-fr"
    return {"file": f"{stem}.data{suffix}", "doc_ids": f"{stem}.doc-ids{suffix}"}


CONFIG = {
    "systems": ["best"],
    "encoder": {"model": "FacebookAI/xlm-roberta-base", "layers": 6, "words": 40_000},
    "pairs": {
        PAIR: {
            "train": {"talks": corpus("talks", ".xz")},
            "evaluation": {"dev": corpus("TEDdev")},
            "epochs": {"B": 1},
            "encoder_snapshots": 1,
        }
    },
}


def cost(run, rule):
    (file,) = (run / "benchmarks" / rule).iterdir()
    (row,) = read_tsv(file)
    return f"{float(row['s']):.0f} s, {float(row['max_rss']):,.0f} MB"


def main():
    data, scratch, *checkouts = (Path(word).absolute() for word in sys.argv[1:])
    scratch.mkdir(parents=True)
    config = scratch / "config.yaml"
    config.write_text(json.dumps({"pronouns": CONFIG}))
    gold = read_task_file(data / corpus("TEDdev")["file"], load_pair(PAIR)).labels
    print("| checkout | training | prediction | log loss on dev |\n|---|---|---|---|")
    for number, checkout in enumerate(checkouts):
        run = scratch / str(number)
        environment = os.environ | {"PYTHONPATH": str(checkout / "workflow")}
        lexchoice("run", config, "--data", data, "--out", run, env=environment)
        table = read_posteriors(run / f"results/pronouns/{PAIR}/posteriors/best.dev.tsv")
        costs = " | ".join(cost(run, rule) for rule in ("train_encoder", "apply_encoder"))
        print(f"| {checkout.name} | {costs} | {log_loss(table, gold):.3f} |", flush=True)


if __name__ == "__main__":
    main()
