"""The baseline and the neural model of `btec`, on a split of Tatoeba's raw English and Chinese.

    python -m tests.benchmarks.tatoeba DIR SCRATCH

All pairs of one English sentence go to the same side, so no test sentence is in the training text.
"""

import json
import random
import subprocess
import sys
from pathlib import Path

from xopen import xopen

from lexchoice.config.yaml_files import read_yaml
from lexchoice.plan.loading import find_config
from tests.project import LEXCHOICE

SENTENCES = {"dev": 500, "test": 1500}


def write_split(corpus, folder):
    with xopen(corpus, "rt", encoding="utf-8") as stream:
        pairs = [line.split("\t")[:2] for line in stream]
    sources = sorted({english for english, _ in pairs})
    random.Random(1).shuffle(sources)
    names = (name for name, count in SENTENCES.items() for _ in range(count))
    sides = dict(zip(sources, names, strict=False))
    for name in ("train", *SENTENCES):
        own = (f"{en}\t{zh}\n" for en, zh in pairs if sides.get(en, "train") == name)
        (folder / f"{name}.tsv").write_text("".join(own), "utf-8")


def main():
    data, scratch = (Path(argument).absolute() for argument in sys.argv[1:3])
    scratch.mkdir(parents=True, exist_ok=True)
    write_split(data / "tatoeba/cmn.txt.xz", scratch)
    btec = read_yaml(find_config("btec"))
    experiments = btec["translation"]["experiments"]
    translation = {
        "languages": ["en", "zh"],
        "chinese_script": "simplified",
        "train": {"tatoeba": {"tsv": str(scratch / "train.tsv")}},
        "evaluation": {name: {"tsv": str(scratch / f"{name}.tsv")} for name in SENTENCES},
        "tagger": btec["translation"]["tagger"],
        "experiments": {name: own for name, own in experiments.items() if "neural" in own},
    }
    config = scratch / "tatoeba.yaml"
    config.write_text(json.dumps({"seeds": btec["seeds"], "translation": translation}), "utf-8")
    places = ["--data", data, "--out", scratch / "run"]
    subprocess.run([*LEXCHOICE, "run", config, *places, *sys.argv[3:]], check=True)
    print((scratch / "run/results/report-tables/translation-gains.tsv").read_text("utf-8"))


if __name__ == "__main__":
    main()
