import random

import numpy as np
import pytest
import torch

from lexchoice.config.translation import NeuralSettings
from lexchoice.corpus.sentences import Sentence
from lexchoice.trainer import Trainer
from lexchoice.translation.decoder.features import RESCORING_WEIGHTS, weight_vector
from lexchoice.translation.neural import rescoring
from lexchoice.translation.neural.layers import attention_bias
from lexchoice.translation.neural.muon import Muon
from lexchoice.translation.neural.network import EncoderDecoder, Prefixes
from lexchoice.translation.neural.packing import PADDING, Packer
from lexchoice.translation.neural.training import train_neural
from lexchoice.translation.stored.description import Weights
from lexchoice.translation.system import System
from lexchoice.translation.text.bitext import Bitext
from tests.bitexts import decoding, random_pairs, write_system


def trained(folder, name="neural", seed=1, held_out=0, **changes):
    train_neural(
        bitext=folder / "bitext",
        neural=folder / name,
        checkpoint=folder / f"{name}.checkpoint",
        settings=NeuralSettings(**{"tags": ["ccg"], "epochs": 3, "size": 8} | changes),
        held_out=held_out,
        phrase_length=3,
        seed=seed,
        threads=1,
    )
    (folder / f"{name}.checkpoint").unlink(missing_ok=True)
    return folder / name


def system_of(folder, threads=1):
    parts = {name: folder / name for name in ("table", "lm", "neural")}
    system = System(decoding(), threads, **parts)
    search = system.default_weights
    return system, Weights(weights=search, rescoring=search | RESCORING_WEIGHTS)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return trained(write_system(tmp_path_factory.mktemp("neural"), random_pairs(150, 1))).parent


def agreeing_pairs(count, seed):
    """The last word repeats the first one's ending, of which the source says nothing."""
    rng, pairs = random.Random(seed), []
    for line in range(count):
        middle, ending = rng.choices("cd", k=5), rng.choice("12")
        target = [f"A{ending}", *map(str.upper, middle), f"B{ending}"]
        links = [(n, n) for n in range(7)]
        pairs.append(Sentence(line + 1, False, ["a", *middle, "b"], target, links))
    return pairs


def test_rescoring_learns_an_agreement_that_is_too_far_for_the_search(tmp_path):
    trained(write_system(tmp_path, agreeing_pairs(400, 1)), tags=[], epochs=6, size=32)
    (system, weights), text = system_of(tmp_path), Bitext.of(agreeing_pairs(30, 2))

    def agreeing(weights):
        found = system.translate(text.layers, weights).text
        return sum(line[0][1] == line[-1][1] for line in found)

    assert agreeing(Weights(weights=weights.weights)) < 25
    assert agreeing(weights) == 30


@torch.no_grad()
def log_probability(network, source, words, backward):
    """Of one translation, without any sharing."""
    words = [network.edge, *(words[::-1] if backward else words), network.edge]
    last, lengths = network.words.weight[words[:-1]][None], torch.arange(len(words) - 1)
    prefixes = Prefixes(
        last=last,
        before=torch.cat([0 * last[:, :1], last[:, :-1]], 1),
        lengths=lengths[None],
        backward=torch.tensor(backward),
        bias=attention_bias((lengths[:, None] >= lengths)[None], torch.float32, lengths),
        source_bias=torch.zeros(1),
    )
    states = network.decoded(network(source)[1][None], prefixes)[0][0]
    scores = (states @ network.words.weight.T + network.next_bias).log_softmax(-1)
    return float(scores[lengths, words[1:]].sum())


@pytest.mark.parametrize("nodes_at_once", [2048, 10])
def test_shared_prefixes_give_each_translations_own_score(folder, nodes_at_once, monkeypatch):
    monkeypatch.setattr(rescoring, "_NODES_AT_ONCE", nodes_at_once)
    (system, weights), text = system_of(folder), Bitext.of(random_pairs(6, 5, "abcdz"))
    found, network = (
        system.translate(text.layers, weights, 60),
        EncoderDecoder.load(folder / "neural"),
    )
    inputs, words = network.eval().inputs(text.layers).values(), network.outputs(found.text)
    expected, sources, targets = [], text.source.line_starts, found.text.line_starts
    for row, line in enumerate(found.lines):
        source = [x[None, sources[line] : sources[line + 1]] for x in inputs]
        own = words[targets[row] : targets[row + 1]].tolist()
        expected.append([log_probability(network, source, own, way) for way in (0, 1)])
    assert len(expected) > 30
    np.testing.assert_allclose(found.features[:, -2:], expected, atol=1e-3)
    np.testing.assert_allclose(found.features @ weight_vector(weights.rescoring), found.scores)
    assert (np.diff(found.scores)[np.diff(found.lines) == 0] <= 0).all()


def test_neither_threads_nor_other_lines_change_a_score(folder):
    pairs = [Sentence(1, False, [], [], factors={"ccg": []}), *random_pairs(8, 3)]
    (system, weights), (threaded, _) = system_of(folder), system_of(folder, 3)
    together = threaded.translate(Bitext.of(pairs).layers, weights).scores
    alone = [system.translate(Bitext.of([pair]).layers, weights).scores[0] for pair in pairs]
    assert together.tolist() == alone


def test_a_killed_training_goes_on_from_its_last_epoch(folder, monkeypatch):
    save, saved = Trainer.save, []

    def killed_after_saving(trainer, path):
        save(trainer, path)
        saved.append(trainer.steps)
        if len(saved) == 2:
            raise KeyboardInterrupt

    monkeypatch.setattr(Trainer, "save", killed_after_saving)
    with pytest.raises(KeyboardInterrupt):
        trained(folder, "resumed")
    assert trained(folder, "resumed").read_bytes() == (folder / "neural").read_bytes()
    assert len(saved) == 3


def test_each_seed_has_its_own_network_which_is_blind_to_held_out_pairs(folder, tmp_path):
    assert trained(folder, "other", seed=2).read_bytes() != (folder / "neural").read_bytes()
    pairs = random_pairs(150, 1)
    pairs[75] = random_pairs(1, 9, "xy")[0]
    Bitext.of(pairs).save(tmp_path / "bitext")
    one, other = (trained(x, "part", held_out=1, epochs=1) for x in (folder, tmp_path))
    assert one.read_bytes() == other.read_bytes()


def test_it_trains_on_a_pair_without_links_and_on_words_seen_once(tmp_path):
    pairs = [Sentence(1, False, ["a"], ["A"], [(0, 0)]), Sentence(2, False, ["b", "c"], ["B"], [])]
    trained(write_system(tmp_path, pairs), tags=[])
    system, weights = system_of(tmp_path)
    assert list(system.translate(Bitext.of(pairs[:1]).layers, weights).text) == [["A"]]


def test_packing_keeps_each_pair_whole_and_in_one_row():
    pairs = random_pairs(2000, 1)
    packer, seen = Packer(Bitext.of(pairs)), []
    for rows in packer.epoch(np.random.default_rng(1)):
        source, target = packer.grids(rows)
        assert source.lines.shape == target.lines.shape == (packer.height, packer.width)
        for number, row in enumerate(rows):
            expected = [(n, place) for n in row for place in range(len(pairs[n].target) + 1)]
            cells = zip(target.lines[number], target.places[number], strict=True)
            assert [cell for cell in cells if cell[0] != PADDING] == expected
            seen += row
    assert len(seen) == len(set(seen)) > 1950


def test_muon_steps_as_pytorchs_does():
    torch.manual_seed(1)
    ours = [torch.nn.Parameter(torch.randn(shape)) for shape in ((8, 16), (16, 8), (8, 8))]
    theirs = [torch.nn.Parameter(x.detach().clone()) for x in ours]
    reference = torch.optim.Muon(theirs, lr=0.1, weight_decay=0.2, adjust_lr_fn="match_rms_adamw")
    optimiser = Muon(ours, 0.1, 0.2, torch.float32)
    for _ in range(3):
        for one, other in zip(ours, theirs, strict=True):
            one.grad = torch.randn(one.shape)
            other.grad = one.grad.clone()
        optimiser.step()
        reference.step()
    for one, other in zip(ours, theirs, strict=True):
        torch.testing.assert_close(one, other, atol=0.01, rtol=0)
