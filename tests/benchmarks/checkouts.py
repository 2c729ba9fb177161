"""Train and apply XLM-R base with several checkouts in turn, and then the last one's default.

    python -m tests.benchmarks.checkouts DATA SCRATCH CHECKOUT...

DATA holds discomt2015/. Time and memory are those of Snakemake's benchmarks, with start-up.
"""

import json
import os
import sys
from pathlib import Path

from lexchoice.pronouns.folder import PronounManifest
from tests.project import lexchoice, read_tsv

PAIR = "en-fr-2015"


def corpus(name, suffix=""):
    stem = f"discomt2015/{name}.en-fr"
    return {"file": f"{stem}.data{suffix}", "doc_ids": f"{stem}.doc-ids{suffix}"}


BASE = {"model": "FacebookAI/xlm-roberta-base", "layers": 6}
CONFIG = {
    "systems": ["best"],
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


def held_out_loss(run):
    manifest = PronounManifest.read(run / f"results/pronouns/{PAIR}/models/best")
    return manifest.pool.cross_validation["log-linear pool"].log_loss


def main():
    data, scratch, *checkouts = (Path(word).absolute() for word in sys.argv[1:])
    scratch.mkdir(parents=True)
    print("| checkout | training | prediction | log loss on dev |\n|---|---|---|---|")
    turns = [*((checkout, BASE) for checkout in checkouts), (checkouts[-1], {})]
    for number, (checkout, encoder) in enumerate(turns):
        run, config = scratch / str(number), scratch / f"{number}.yaml"
        pronouns = CONFIG | {"encoder": encoder | {"words": 40_000}}
        config.write_text(json.dumps({"pronouns": pronouns}))
        environment = os.environ | {"PYTHONPATH": str(checkout / "workflow")}
        lexchoice("run", config, "--data", data, "--out", run, env=environment)
        costs = " | ".join(cost(run, rule) for rule in ("train_encoder", "apply_encoder"))
        title = f"{checkout.name}, {'base' if encoder else 'default'}"
        print(f"| {title} | {costs} | {held_out_loss(run):.3f} |", flush=True)


if __name__ == "__main__":
    main()
