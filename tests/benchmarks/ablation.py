"""What each choice in `best` is worth on the development set of DiscoMT 2015.

    python -m tests.benchmarks.ablation RUN SCRATCH [VARIANT]...

RUN is the folder of `lexchoice run discomt2015`. Each variant trains its encoder anew.
"""

import sys
from pathlib import Path

from lexchoice.config.pronouns import Context, EncoderTraining
from lexchoice.pronouns.encoder.prediction import Encoder
from lexchoice.pronouns.encoder.training import train_encoder
from lexchoice.pronouns.ensemble.decision import Decision
from lexchoice.pronouns.ensemble.pooling import cross_validated, features_of, folds_of, log_loss
from lexchoice.pronouns.members.posteriors import read_posteriors
from lexchoice.pronouns.scoring.metrics import Score
from lexchoice.pronouns.task.corpus import Corpus
from lexchoice.pronouns.task.pair import load_pair
from lexchoice.storage import read_arrays, read_metadata, write_arrays
from tests.benchmarks.runs import artifact

PAIR = load_pair("en-fr-2015")
WORDS = 40_000
LONG = {"target_before": 72, "source_before": 12}
VARIANTS = {
    "defaults": {},
    "6-layers": {"layers": 6},
    "24-layers": {"layers": 24},
    "long": {"context": LONG},
}


def judge(name, dev, tables):
    _, table = cross_validated(features_of(tables), dev.labels, folds_of(dev))
    score = Score.of(PAIR.classes, dev.labels, Decision.fit(table, "macro_f1").choose(table))
    print(
        f"{name}: log loss {log_loss(table, dev.labels):.3f}, macro F1 {score.macro_f1:.1f}",
        flush=True,
    )


def in_other_ways(run, pretrained, files, dev, table):
    """What needs no new training."""
    lm = read_posteriors(run / f"results/pronouns/{PAIR.name}/posteriors/lm.dev.tsv")
    last = (
        artifact(run, f"apply_members/{PAIR.name}.{x}.seed-1.dev") / f"tables/{x}.{n}.tsv"
        for x, n in (("A", 3), ("B", 20))
    )
    judge("with lm", dev, [lm, table])
    judge("with lm and the networks", dev, [lm, *map(read_posteriors, last), table])
    metadata, changed = read_metadata(files["snapshot"]), files["snapshot"].with_suffix(".changed")
    for name, weights, context in (
        ("without averaging", files["state"], Context()),
        ("long, in prediction alone", files["snapshot"], Context(**LONG)),
    ):
        write_arrays(changed, read_arrays(weights), metadata | {"context": dict(context)})
        judge(name, dev, [Encoder(pretrained, changed, PAIR).posteriors(dev)])


def main():
    run, scratch = map(Path, sys.argv[1:3])
    scratch.mkdir(parents=True, exist_ok=True)
    *corpora, dev = (
        artifact(run, f"read_corpus/{PAIR.name}.{name}") / "corpus.safetensors"
        for name in ("train.europarl", "train.news", "train.talks", "evaluation.dev")
    )
    dev, pretrained = Corpus.load(dev), artifact(run, "fetch_encoder/all") / "pretrained"
    fixed = {"seed": 1, "number": 1, "in_domain": [False, False, True], "corpora": corpora}
    fixed |= {"spellings": PAIR.spellings(), "threads": 1, "device": "cpu"}
    for name in sys.argv[3:] or VARIANTS:
        files = {key: scratch / f"{name}.{key}" for key in ("snapshot", "state")}
        settings = EncoderTraining(words=WORDS, **VARIANTS[name])
        train_encoder(pretrained=pretrained, **files, **fixed, settings=settings)
        table = Encoder(pretrained, files["snapshot"], PAIR).posteriors(dev)
        judge(name, dev, [table])
        if name == "defaults":
            in_other_ways(run, pretrained, files, dev, table)


if __name__ == "__main__":
    main()
