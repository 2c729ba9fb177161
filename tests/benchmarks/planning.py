"""Time dry runs of growing size, and a rerun with nothing to do.

python -m tests.benchmarks.planning SCRATCH
"""

import json
import re
import statistics
import sys
import time
from pathlib import Path

from lexchoice.bundle import CONFIGS
from lexchoice.config.yaml_files import read_yaml
from tests.project import lexchoice

ROUNDS = 5
TEXT = {"synthetic": {"documents": 10, "seed": 1}}
DATA = {
    "train": {"a": TEXT, "b": TEXT},
    "in_domain": ["b"],
    "evaluation": {"dev": TEXT, "test": TEXT},
}


def timed(title, scratch, config, *words):
    path = scratch / "config.yaml"
    path.write_text(json.dumps(config))
    seconds = []
    for _ in range(ROUNDS + 1):  # The first round does any work, and is not counted.
        start = time.perf_counter()
        shown = lexchoice("run", path, "--out", scratch / "out", *words).stdout
        seconds.append(time.perf_counter() - start)
    jobs = re.search(r"total +(\d+)", shown)
    print(f"| {title} | {jobs[1] if jobs else 0} | {statistics.median(seconds[1:]):.1f} |")


def main():
    scratch = Path(sys.argv[1])
    scratch.mkdir(parents=True)
    print("| run | jobs | seconds |\n|---|---|---|")
    for epochs in (20, 200):
        pronouns = {
            "systems": ["lm", "paper"],
            "pairs": {"en-fr": DATA | {"epochs": {"B": epochs}}},
        }
        timed(f"dry, {epochs} epochs", scratch, {"pronouns": pronouns}, "--", "--dry-run")
    paper = read_yaml(CONFIGS / "discomt2017.yaml") | {"seeds": [1, 2, 3]}
    pairs = paper["pronouns"]["pairs"]
    pairs |= {name: DATA | {"epochs": pair["epochs"]} for name, pair in pairs.items()}
    timed("dry, the paper's size with three seeds", scratch, paper, "--", "--dry-run")
    timed("the same, with nothing to do", scratch, paper)


if __name__ == "__main__":
    main()
