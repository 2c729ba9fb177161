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

ROUNDS = 3
CONFIG = """[input-factors]
0
[mapping]
0 T 0
[distortion-limit]
6
[feature]
UnknownWordPenalty
WordPenalty
PhrasePenalty
Distortion
PhraseDictionaryMemory name=T0 num-features=4 path={} input-factor=0 output-factor=0 table-limit=20
LexicalReordering name=R0 num-features=6 type=wbe-msd-bidirectional-fe-allff input-factor=0 \
output-factor=0 path={}
KENLM name=LM0 factor=0 order=5 path={}
[weight]
UnknownWordPenalty0= 1
WordPenalty0= -1
PhrasePenalty0= 0.2
Distortion0= 0.3
T0= 0.2 0.2 0.2 0.2
R0= 0.3 0.3 0.3 0.3 0.3 0.3
LM0= 0.5
"""
# Like Moses, it reads standard input and ends each line of its list with the model score.
OURS = """
import sys
from lexchoice.corpus.side import Side
from lexchoice.translation.decoder.features import DEFAULT_WEIGHTS, weight_vector
from lexchoice.translation.description import Decoding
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
    results, names = (
        run / "results/translation",
        ("phrase-table.gz", "reordering-table.gz", "lm.arpa"),
    )
    tables = (results / "tables" / name for name in names)
    ours = (results / f"models/baseline/{part}.safetensors" for part in ("table", "lm"))
    (scratch / "moses.ini").write_text(CONFIG.format(*tables))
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
