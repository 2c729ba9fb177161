import random
import re
import shutil
import subprocess
from collections import Counter

import numpy as np
import pytest

from lexchoice.config.translation import Classifier
from lexchoice.translation.context.memory import Memory, build_memory, locate_instances
from lexchoice.translation.context.neighbours import feature_weight, vote
from lexchoice.translation.context.windows import features_of
from lexchoice.translation.decoder.matches import Matches
from lexchoice.translation.decoder.table import Table
from lexchoice.translation.phrases.extraction import Occurrences
from lexchoice.translation.text.bitext import Bitext
from tests.bitexts import random_pairs
from tests.text import write_lines

needs_timbl = pytest.mark.skipif(not shutil.which("timbl"), reason="needs Debian's timbl")
RULE = Classifier(algorithm="igtree", smoothing=0.5)


def symbols(count, seed, unseen=0):
    """Four features that say more or less about a class, which comes last."""
    rng, rows = random.Random(seed), []
    for _ in range(count):
        row = [rng.randrange(size + unseen) for size in (3, 9, 4, 6)]
        rows.append([*row, rng.choice([row[0], row[0], row[1], row[2], row[3], 8]) % 9])
    return np.array(rows)


def timbl(folder, train, test, *options):
    for name, rows in (("train", train), ("test", test)):
        write_lines(folder / name, (" ".join(f"v{x}" for x in row) for row in rows))
    files = ["-f", "train", "-t", "test", "-o", "out", "-W", "weights", "-F", "Columns"]
    subprocess.run(
        ["timbl", *files, "+v", "db", *options], cwd=folder, check=True, capture_output=True
    )
    votes = np.zeros((len(test), 9))
    for row, line in zip(votes, (folder / "out").read_text().splitlines(), strict=True):
        for label, count in re.findall(r"v(\d) ([\d.e-]+)", line.partition("{")[2]):
            row[int(label)] = float(count)
    return votes


def ours(train, test, exact, k=1, decay=0.0, weighting="gain_ratio"):
    weights = np.array([feature_weight(column, train[:, -1], weighting) for column in train.T[:-1]])
    order, votes = np.argsort(-weights), np.zeros((len(test), 9))
    instances, classes = np.ascontiguousarray(train[:, order]), train[:, -1].astype(np.int32)
    for query, row in zip(test, votes, strict=True):
        vote(instances, classes, query[order], weights[order], exact, k, decay, row)
    return votes


@needs_timbl
def test_the_weights_are_timbls(tmp_path):
    train = symbols(300, 1)
    timbl(tmp_path, train, train[:1])
    for mark, weighting in (("gr", "gain_ratio"), ("ig", "information_gain")):
        block = (tmp_path / "weights").read_text().split(f"# {mark}\n")[1]
        expected = list(map(float, re.findall(r"^\d\s+(\S+)$", block, re.MULTILINE)[:4]))
        found = [feature_weight(column, train[:, -1], weighting) for column in train.T[:-1]]
        assert found == pytest.approx(expected, abs=1e-9)


@needs_timbl
@pytest.mark.parametrize(
    ("options", "settings"),
    [
        ("-a0", {"exact": 0}),
        ("-a0 -k3 -w2", {"exact": 0, "k": 3, "weighting": "information_gain"}),
        ("-a0 -k4 -dED:5", {"exact": 0, "k": 4, "decay": 5.0}),
        ("-a2 -q1 +D", {"exact": 1}),
        ("-a2 -q2 -k2 +D", {"exact": 2, "k": 2}),
    ],
)
def test_the_votes_are_timbls_but_for_its_retry_on_a_tie(tmp_path, options, settings):
    train, test = symbols(300, 1), symbols(200, 2, unseen=1)
    found, expected = ours(train, test, **settings), timbl(tmp_path, train, test, *options.split())
    tied = np.isclose(*np.sort(found)[:, -2:].T)
    assert tied.mean() < 0.5
    np.testing.assert_allclose(found[~tied], expected[~tied], 1e-4)


@needs_timbl
def test_igtree_is_timbls_but_for_its_pruning(tmp_path):
    train, test = symbols(300, 1), symbols(200, 2, unseen=1)
    expected = timbl(tmp_path, train, test, "-a1", "+D")
    levels = np.array([ours(train, test, exact, k=99) for exact in range(5)])
    whole = (levels[-1] == expected).all(axis=1)
    assert whole.mean() > 0.6
    # Where it has pruned a node, TiMBL gives an ancestor's votes, with the same best class.
    assert (levels == expected).all(axis=2).any(axis=0).all()
    assert (
        (
            (levels[-1] == levels[-1].max(1, keepdims=True))
            & (expected == expected.max(1, keepdims=True))
        )
        .any(1)
        .all()
    )


def test_the_slides_windows_have_their_sizes():
    assert features_of({"word": 1}) == [("word", -1), ("word", 1)]
    assert len(features_of({"word": 2, "ccg": 1})) == 4 + 3


def window(text, start, end, features):
    def value(layer, offset):
        names = ("ccg", "ltag") if layer == "pair" else [layer]
        first, last = (edge[start] for edge in text.source.line_bounds())
        place = start + offset if offset < 0 else end - 1 + offset
        span = (
            (start, end) if not offset else (place, place + 1) if first <= place < last else (0, 0)
        )
        return [text.layers[name].text(*span) for name in names]

    return [value(feature.layer, feature.offset) for feature in features]


@pytest.mark.parametrize("context", [{"word": 2}, {"word": 1, "ccg": 1}, {"pair": 1}])
def test_each_occurrence_gets_the_probabilities_of_its_own_context(toy_system, tmp_path, context):
    files = {name: toy_system / name for name in ("bitext", "occurrences", "table")}
    instances, path = tmp_path / "instances", tmp_path / "memory"
    locate_instances(**files, instances=instances)
    build_memory(
        bitext=files["bitext"],
        instances=instances,
        memory=path,
        context=context,
        weighting="gain_ratio",
    )
    memory, table, train = (
        Memory.load(path, RULE, instances),
        Table.load(files["table"]),
        Bitext.load(files["bitext"]),
    )
    known = [
        (
            train.source.text(a, b),
            window(train, a, b, memory.features),
            tuple(train.target.text(c, d)),
        )
        for a, b, c, d in zip(*Occurrences.load(files["occurrences"]), strict=True)
    ]
    text = Bitext.of(random_pairs(8, 5, "fedcba?") * 2)
    matches = memory.in_context(Matches.of(text.source, table), text.layers, table)
    assert len(matches.starts) > 50
    for number, (start, end) in enumerate(zip(matches.starts, matches.ends, strict=True)):
        near = [row for row in known if row[0] == text.source.text(start, end)]
        plain, query = Counter(row[2] for row in near), window(text, start, end, memory.features)
        depth = max(n for n in range(len(query) + 1) for row in near if row[1][:n] == query[:n])
        votes = Counter(row[2] for row in near if row[1][:depth] == query[:depth])
        own = slice(*matches.bounds[number : number + 2])
        targets = [tuple(table.targets.line(n)) for n in table.entry_targets[matches.entries[own]]]
        expected = [
            (votes[t] + 0.5 * plain[t] / plain.total()) / (votes.total() + 0.5) for t in targets
        ]
        np.testing.assert_allclose(np.exp(matches.context[own]), expected, 1e-4)
