"""Our decoder beside Moses', on one thread, with the same tables and the default weights.

    python -m tests.benchmarks.decoder DIR RUN MOSES SCRATCH

RUN is the folder of `lexchoice run btec`, and MOSES the path of the `moses` program.
"""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

from lexchoice.config.translation import Search
from lexchoice.translation.decoder.features import DEFAULT_WEIGHTS
from lexchoice.translation.moses import write_configuration
from lexchoice.translation.stored.description import Weights

ROUNDS = 3
# Like Moses, it reads standard input and ends each line of its list with the model score.
OURS = """
import sys
from lexchoice.corpus.side import Side
from lexchoice.translation.decoder.features import DEFAULT_WEIGHTS, weight_vector
from lexchoice.translation.stored.description import Decoding
from lexchoice.translation.system import System

system = System(Decoding(search={}), 1, table=sys.argv[1], lm=sys.argv[2])
for text in (["hello"], sys.stdin):
    matches = system.matches({"word": Side.of(map(str.split, text))})
    found = system.decoder.decode(matches, weight_vector(DEFAULT_WEIGHTS))
    for line, score in zip(found.text, found.scores):
        print(*line, "|||", score, flush=True)
"""


def measured(command, warm_up, text):
    """Loading lasts until a first word is translated, and the search until the last line is."""
    start, pipes = time.perf_counter(), dict.fromkeys(["stdin", "stdout"], subprocess.PIPE)
    env = os.environ | {"OMP_NUM_THREADS": "1"}
    with subprocess.Popen(command, **pipes, env=env) as decoder:
        decoder.stdin.write(warm_up)
        decoder.stdin.flush()
        if not decoder.stdout.readline():
            sys.exit(f"{command[0]} ended without a translation")
        loaded = time.perf_counter()
        decoder.stdin.write(text)  # It fits into a pipe's buffer.
        decoder.stdin.close()
        scores = [float(decoder.stdout.readline().split(b"|||")[-1]) for _ in text.splitlines()]
        done = time.perf_counter()
        peak = os.wait4(decoder.pid, 0)[2].ru_maxrss >> 10
    return loaded - start, done - loaded, peak, statistics.fmean(scores)


def main():
    data, run, moses, scratch = (Path(argument).absolute() for argument in sys.argv[1:])
    scratch.mkdir(parents=True, exist_ok=True)
    results = run / "results/translation"
    ours = (results / f"models/baseline/{part}.safetensors" for part in ("table", "lm"))
    Weights(weights=DEFAULT_WEIGHTS).save(scratch / "weights.json")
    files = {"weights": scratch / "weights.json", "ini": scratch / "moses.ini"}
    write_configuration(**files, search=Search(), lm_order=5)
    os.chdir(results / "tables")
    cube = "-threads 1 -v 0 -search-algorithm 1 -cube-pruning-pop-limit 200 -n-best-list - 1"
    decoders = {
        "Moses": ([moses, "-f", scratch / "moses.ini", *cube.split()], b"hello\n"),
        "lexchoice": ([sys.executable, "-c", OURS, *ours], b""),
    }
    text = (data / "btec/test.en").read_bytes()
    rounds = [{k: measured(*v, text) for k, v in decoders.items()} for _ in range(ROUNDS)]
    for name in decoders:
        medians = map(statistics.median, zip(*(own[name] for own in rounds), strict=True))
        shown = "loading {:.2f} s, search {:.2f} s, {} MB, mean model score {:.3f}"
        print(f"{name}: {shown.format(*medians)}")


if __name__ == "__main__":
    main()
