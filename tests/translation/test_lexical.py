"""The scores with which the neural model's encoder guides the search."""

import random
from collections import Counter

import numpy as np
import pytest
import torch

from lexchoice.corpus.sentences import Sentence
from lexchoice.corpus.side import Side
from lexchoice.translation.decoder.features import REORDERING, weight_vector
from lexchoice.translation.decoder.matches import Matches
from lexchoice.translation.decoder.table import Table
from lexchoice.translation.neural.labels import Labels
from lexchoice.translation.neural.lexical import DROPPED
from lexchoice.translation.neural.network import EncoderDecoder
from lexchoice.translation.system import System
from lexchoice.translation.text.bitext import Bitext
from tests.bitexts import decoding, random_pairs, write_system
from tests.translation.test_neural import trained


def far_pairs(count, seed):
    """The tag of the last word, which is never translated, decides on the first two words."""
    rng, pairs = random.Random(seed), []
    for line in range(count):
        middle, tag = rng.choices("cd", k=5), rng.choice("pq")
        start, links = (["A1", "B"], [0, 1]) if tag == "p" else (["B", "A2"], [1, 0])
        source, target = ["a", "b", *middle, "z"], [*start, *map(str.upper, middle)]
        links, tags = list(enumerate([*links, *range(2, 7)])), {"ccg": ["n"] * 7 + [tag]}
        pairs.append(Sentence(line + 1, False, source, target, links, factors=tags))
    return pairs


def system_of(folder, **parts):
    return System(decoding(), 1, table=folder / "table", lm=folder / "lm", **parts)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return trained(write_system(tmp_path_factory.mktemp("lexical"), random_pairs(150, 1))).parent


def test_it_learns_a_choice_and_an_order_from_a_far_tag(tmp_path):
    write_system(tmp_path, far_pairs(400, 1))
    network, text = trained(tmp_path, epochs=8, size=32), Bitext.of(far_pairs(30, 2))

    def right(system):
        weights = weight_vector(system.default_weights)
        found = system.decoder.decode(system.matches(text.layers), weights).text
        return sum(ours[:2] == theirs[:2] for ours, theirs in zip(found, text.target, strict=True))

    system = system_of(tmp_path, neural=network)
    assert right(system_of(tmp_path)) < 22
    assert right(system) == 30
    matches = system.matches(text.layers)
    firsts = (matches.starts % 8 == 0) & (matches.ends % 8 == 1)
    in_order = [line[0] == "A1" for line in text.target]
    assert (matches.orientations[firsts, 0] > np.log(0.5)).tolist() == in_order


def test_each_target_word_is_an_answer_of_its_own_or_its_neighbours_links():
    pairs = [*random_pairs(60, 3), Sentence(61, False, ["a"], ["X", "A1", "X"], [(0, 1)])]
    pairs += [Sentence(62, False, ["b"], ["B1"], [])]
    text, expected, offset = Bitext.of(pairs), Counter(), 0
    for pair in pairs:
        for j, word in enumerate(pair.target):
            hosts = sorted(pair.links, key=lambda link: (link[1] < j, abs(link[1] - j), link[0]))
            own = [i for i, k in pair.links if k == j] or [i for i, _ in hosts[:1]]
            expected.update((offset + i, text.target.numbers[word]) for i in own)
        dropped = set(range(len(pair.source))) - {i for i, _ in pair.links}
        expected.update((offset + i, DROPPED) for i in dropped)
        offset += len(pair.source)
    found = Labels.of_words(text, text.target.tokens).at(np.arange(offset))
    assert Counter(zip(*(column.tolist() for column in found), strict=True)) == expected


def test_a_candidates_score_is_the_formulas(folder):
    network, table = EncoderDecoder.load(folder / "neural"), Table.load(folder / "table")
    words = [[], ["a", "b", "zork", "c", "a"], ["zork"], [], ["f", "e", "d"], []]
    layers = {"word": Side.of(words), "ccg": Side.of(["p"] * len(line) for line in words)}
    found = network.in_context(Matches.of(layers["word"], table), layers, table)
    inputs, expected = network.inputs(layers).values(), []
    with torch.no_grad():
        rows = [network([x[None, a:b] for x in inputs])[0] for a, b in ((0, 5), (5, 6), (6, 9))]
        shares = network.words(torch.cat(rows)).softmax(-1).numpy()
    for number, (start, end) in enumerate(zip(found.starts, found.ends, strict=True)):
        for entry in found.entries[found.bounds[number] : found.bounds[number + 1]]:
            target = network.outputs(Side.of([table.targets.line(table.entry_targets[entry])]))
            expected.append(np.log(shares[start:end, target].sum(axis=0) + 1e-5).sum())
    assert len(expected) > 50
    np.testing.assert_allclose(found.context, expected, atol=1e-4)


def test_the_reported_features_give_the_searchs_scores(folder):
    system, text = system_of(folder, neural=folder / "neural"), Bitext.of(random_pairs(20, 5))
    weights = weight_vector(system.default_weights)
    weights[REORDERING] = np.arange(1, 7) / 10
    found = system.decoder.decode(system.matches(text.layers), weights, 10)
    np.testing.assert_allclose(found.features @ weights, found.scores, atol=1e-4)
