"""What each choice in `best` is worth on the development set of DiscoMT 2015.

    python -m tests.benchmarks.ablation RUN SCRATCH [VARIANT]...

RUN is the folder of `lexchoice run discomt2015`. Each variant trains its encoder anew.
"""

import sys
from pathlib import Path

import numpy as np

from lexchoice.config.pronouns import Context, EncoderTraining
from lexchoice.pronouns.corpus import Corpus
from lexchoice.pronouns.decision import Decision
from lexchoice.pronouns.encoder.prediction import Encoder
from lexchoice.pronouns.encoder.training import train_encoder
from lexchoice.pronouns.pair import load_pair
from lexchoice.pronouns.pooling import cross_validated, features_of, folds_of, log_loss
from lexchoice.pronouns.posteriors import read_posteriors
from lexchoice.pronouns.scoring import Score
from lexchoice.storage import read_arrays, read_facts, write_arrays
from tests.benchmarks.runs import artifact

PAIR = load_pair("en-fr-2015")
BASE = {"words": 40_000, "balance": 0.75, "learning_rate": 0.001, "batch_tokens": 640}
VARIANTS = {
    "base": {},
    "slower": {"learning_rate": 0.0004},
    "12-layers": {"learning_rate": 0.0004, "layers": 12},
    "3-layers": {"layers": 3},
    "less-balance": {"balance": 0.4},
    "small-batches": {"batch_tokens": 320, "learning_rate": 0.0007},
    "long-target": {"context": dict(zip(Context.model_fields, (70, 14, 8, 8), strict=True))},
    "long-source": {"context": {"source_before": 20, "source_after": 8}},
}


def judge(name, dev, tables):
    _, table = cross_validated(features_of(tables), dev.labels, folds_of(dev))
    score = Score.of(PAIR.classes, dev.labels, Decision.fit(table, "macro_f1").choose(table))
    print(f"{name}: log loss {log_loss(table, dev.labels):.3f}, macro F1 {score.macro_f1:.1f}")


def neighbours(dev, table):
    """What nearby placeholders of the same source word predict, over what that word does at all."""
    words = np.array([dev.source.words[n].lower() for n in dev.source.tokens[dev.triggers]])
    documents = np.cumsum(dev.document_starts)[dev.example_lines]
    same = (words[:, None] == words) & ~np.eye(len(words), dtype=bool)
    near = np.exp(-abs(dev.placeholders[:, None] - dev.placeholders) / 15)
    usual = same @ table / same.sum(axis=1, keepdims=True) + 0.01
    ratios = (near * same * (documents[:, None] == documents)) @ table / usual + 0.5
    return ratios / ratios.sum(axis=1, keepdims=True)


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
        settings = EncoderTraining(**BASE | VARIANTS[name])
        train_encoder(pretrained=pretrained, **files, **fixed, settings=settings)
        table = Encoder(pretrained, files["snapshot"], PAIR).posteriors(dev)
        judge(name, dev, [table])
        if name == "base":
            lm = read_posteriors(run / f"results/pronouns/{PAIR.name}/posteriors/lm.dev.tsv")
            last = (
                artifact(run, f"apply_members/{PAIR.name}.{x}.seed-1.dev") / f"tables/{x}.{n}.tsv"
                for x, n in (("A", 3), ("B", 20))
            )
            judge("with lm", dev, [lm, table])
            judge("with lm and the networks", dev, [lm, *map(read_posteriors, last), table])
            judge("with the neighbours' predictions", dev, [neighbours(dev, table), table])
            raw = scratch / "unaveraged.snapshot"
            write_arrays(raw, read_arrays(files["state"]), read_facts(files["snapshot"]))
            judge("without averaging", dev, [Encoder(pretrained, raw, PAIR).posteriors(dev)])


if __name__ == "__main__":
    main()
