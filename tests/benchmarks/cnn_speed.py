"""Time the compiled engine beside the plain padded PyTorch model, on one thread.

    python tests/benchmarks/cnn_speed.py DATA

DATA holds discomt2015/. Both engines get the same vocabularies, weights and batches, in turns.
"""

import argparse
import copy
import statistics
import time
from functools import partial, reduce
from pathlib import Path
from unittest import mock

import numpy as np
import torch
from threadpoolctl import threadpool_limits

from lexchoice.config.pronouns import Pronouns
from lexchoice.pronouns.cnn.areas import context_areas
from lexchoice.pronouns.cnn.network import Architecture, PronounCnn
from lexchoice.pronouns.cnn.optimiser import Optimiser
from lexchoice.pronouns.cnn.plain import TorchCnn
from lexchoice.pronouns.cnn.prediction import posteriors
from lexchoice.pronouns.cnn.training import Batches, train_compiled, train_plain
from lexchoice.pronouns.cnn.vocabulary import Vocabulary
from lexchoice.pronouns.task.corpus import Corpus
from lexchoice.pronouns.task.pair import load_pair
from lexchoice.pronouns.task.taskfile import read_task_file

PAIR = load_pair("en-fr")
DEFAULTS = Pronouns().model_dump()


def read(folder, name, suffix=""):
    stem = folder / "discomt2015" / f"{name}.en-fr"
    return read_task_file(Path(f"{stem}.data{suffix}"), PAIR, Path(f"{stem}.doc-ids{suffix}"))


def compare(task, examples, plain, compiled, rounds):
    """The first round, which compiles and warms up, is not counted."""
    seconds = {plain: [], compiled: []}
    for _ in range(rounds + 1):
        for work, times in seconds.items():
            start = time.perf_counter()
            work()
            times.append(time.perf_counter() - start)
    slow, fast = (statistics.median(times[1:]) for times in seconds.values())
    print(f"| {task} | {examples / slow:,.0f} | {examples / fast:,.0f} | {slow / fast:.1f} |")


def plain_posteriors(model, areas):
    with torch.inference_mode():
        return torch.cat([model(batch).softmax(1) for batch in torch.from_numpy(areas).split(100)])


def by_blas(work):
    """The compiled engine, with NumPy in the place of its own matrix product."""

    def project(vectors, kernels):
        columns = kernels[:, ::-1].transpose(1, 0, 2).reshape(-1, kernels.shape[-1])
        return vectors @ columns.T

    with mock.patch("lexchoice.pronouns.cnn.forward.project", project):
        work()


def benchmark(name, corpus, test, vocabulary, examples, rounds):
    system, random = DEFAULTS["networks"][name], np.random.default_rng(1)
    shared = {key: value for key, value in DEFAULTS["cnn"].items() if key != "engine"}
    shape = Architecture(filters=system["filters"], **shared)
    network = PronounCnn.initial(shape, len(vocabulary), len(PAIR.classes), random)
    sample = random.permutation(len(corpus.labels))[:examples]
    areas, labels = context_areas(corpus, vocabulary, shape)[sample], corpus.labels[sample]
    batches = Batches(areas, labels, system["class_weighting"], system["batch_size"], random)

    def epoch(train):
        own = copy.deepcopy(network)
        optimiser = Optimiser.initial(system["optimiser"], system["learning_rate"], own.weights)
        return partial(train, own, optimiser, batches)

    compare(f"train {name}", len(sample), epoch(train_plain), epoch(train_compiled), rounds)
    with_blas = partial(by_blas, epoch(train_compiled))
    compare(f"train {name}, NumPy's product", len(sample), with_blas, epoch(train_compiled), rounds)
    areas = context_areas(test, vocabulary, shape)
    plain = partial(plain_posteriors, TorchCnn(network), areas)
    compare(f"predict {name}", len(areas), plain, partial(posteriors, network, areas), 3 * rounds)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--examples", type=int, default=4000, help="examples in a timed epoch")
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    corpora = [read(arguments.data, name, ".xz") for name in ("talks", "news", "europarl")]
    vocabulary, test = Vocabulary.of(corpora, 2), read(arguments.data, "DiscoMT2015")
    print(f"{len(vocabulary.source):,} source and {len(vocabulary.target):,} target words\n")
    print("| task | plain, examples/s | compiled, examples/s | ratio |\n|---|---|---|---|")
    torch.set_num_threads(1)
    with threadpool_limits(1):
        for name, corpus in (("A", reduce(Corpus.followed_by, corpora)), ("E", corpora[0])):
            benchmark(name, corpus, test, vocabulary, arguments.examples, arguments.rounds)


if __name__ == "__main__":
    main()
