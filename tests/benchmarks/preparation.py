"""Time the preparation of 25,000 and of 100,000 es-en pairs, the pair that needs most parsing.

python -m tests.benchmarks.preparation DATA SCRATCH
"""

import argparse
import itertools
import json
import subprocess
import sys
import time
from pathlib import Path

from xopen import xopen

from tests.benchmarks.runs import read_costs


def prepare(data, folder, size):
    folder.mkdir(parents=True)
    for name, count in (("commentary", size), ("commentary-dev", 100)):
        for language in ("es", "en"):
            with xopen(data / f"parallel/es-en/{name}.{language}.xz", "rb") as lines:
                (folder / f"{name}.{language}").write_bytes(
                    b"".join(itertools.islice(lines, count))
                )
    train, dev = (
        {"source": f"{n}.es", "target": f"{n}.en"} for n in ("commentary", "commentary-dev")
    )
    config = folder / "prepare.yaml"
    pairs = {"es-en": {"train": {"commentary": train}, "evaluation": {"dev": dev}}}
    config.write_text(json.dumps({"pronouns": {"pairs": pairs}}))
    command = [sys.executable, "-m", "lexchoice", "run", config, "--out", folder, "--", "prepare"]
    start = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    peak = max(cost.peak_mb for costs in read_costs(folder).values() for cost in costs)
    print(f"| {size:,} | {time.perf_counter() - start:.0f} | {peak} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("scratch", type=Path, help="a new folder")
    arguments = parser.parse_args()
    print("| pairs | seconds | peak MB of a job |\n|---|---|---|")
    for size in (25_000, 100_000):
        prepare(arguments.data, arguments.scratch / str(size), size)


if __name__ == "__main__":
    main()
