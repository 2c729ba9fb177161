"""The compiled engine against the plain PyTorch model."""

import copy

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from lexchoice.pronouns.cnn.backward import backward
from lexchoice.pronouns.cnn.forward import distinct, forward
from lexchoice.pronouns.cnn.network import AREAS, Architecture, PronounCnn
from lexchoice.pronouns.cnn.optimiser import Optimiser
from lexchoice.pronouns.cnn.plain import TorchCnn
from lexchoice.pronouns.cnn.prediction import posteriors
from lexchoice.pronouns.cnn.training import Batches, balancing_weights, train_compiled, train_plain
from lexchoice.pronouns.cnn.updates import LazyUpdates

ROWS, CLASSES = 300, 5
shapes = st.builds(
    Architecture,
    embedding_size=st.integers(2, 40),
    kernel_size=st.integers(1, 10),
    filters=st.integers(1, 40),
    context=st.integers(1, 30),
    anchor_padding=st.integers(0, 12),
    activation=st.sampled_from(["linear", "relu", "tanh"]),
)


def setting(shape, examples, seed=0):
    rng = np.random.default_rng(seed)
    network = PronounCnn.initial(shape, ROWS, CLASSES, rng)
    for weights in network.weights.values():
        weights += rng.normal(0, 0.1, weights.shape)
    areas = np.zeros((examples, AREAS, shape.area_length), np.int32)
    end = shape.area_length - shape.anchor_padding
    for area in areas.reshape(-1, shape.area_length):
        length = rng.integers(shape.context + 2)
        area[end - length : end] = rng.integers(1, ROWS, length)
    return network, areas, rng.integers(CLASSES, size=examples)


@settings(max_examples=30)
@given(shapes)
def test_outputs_equal_the_plain_models(shape):
    network, areas, _ = setting(shape, 13)
    expected = TorchCnn(network)(torch.from_numpy(areas)).softmax(1).numpy(force=True)
    assert posteriors(network, areas) == pytest.approx(expected, abs=1e-5)


@settings(max_examples=30)
@given(shapes)
def test_gradients_equal_the_plain_models(shape):
    network, areas, labels = setting(shape, 7)
    weights = balancing_weights(labels)
    plain = TorchCnn(network)
    expected = plain.loss(*map(torch.from_numpy, (areas, labels, weights)))
    expected.backward()
    rows, tokens = distinct(areas, ROWS)
    loss, gradients = backward(network, tokens, forward(network, rows, tokens), labels, weights)
    gradients["embedding"] = np.eye(ROWS)[:, rows] @ gradients["embedding"]
    assert loss == pytest.approx(expected.item(), rel=1e-5)
    for key, weight in plain.weights.items():
        np.testing.assert_allclose(gradients[key], weight.grad.numpy(), atol=1e-5, err_msg=key)


@pytest.mark.parametrize("name", ["adam", "rmsprop"])
def test_two_epochs_end_at_the_plain_models_weights(name):
    network, areas, labels = setting(Architecture(6, 3, 5, 6, 2, "tanh"), 60)
    batches = Batches(areas, labels, True, 4, np.random.default_rng(0))
    ends = []
    for train in (train_plain, train_compiled):
        own = copy.deepcopy(network)
        optimiser = Optimiser.initial(name, 0.001, own.weights)
        train(own, optimiser, batches)
        train(own, optimiser, batches)
        ends.append(own.weights)
    for key, start in network.weights.items():
        assert abs(ends[0][key] - start).max() > 0.002
        np.testing.assert_allclose(ends[1][key], ends[0][key], atol=2e-5, err_msg=key)


@pytest.mark.parametrize("scale", [1, 1e-6])
def test_lazy_updates_equal_keras_dense_adam_across_long_pauses(scale):
    rng, steps = np.random.default_rng(0), 700
    chances = np.array([1, 0.3, 0.03, 0.005, 0.003])
    weights = {"embedding": np.zeros((5, 3), np.float32)}
    updates = LazyUpdates(weights, Optimiser.initial("adam", 0.001, weights), steps)
    dense, mean, square = np.zeros((3, 5, 3))
    for step in range(1, steps + 1):
        used = rng.random(5) < chances
        gradient = (scale * rng.normal(size=(5, 3)) * used[:, None]).astype(np.float32)
        rows = np.flatnonzero(used).astype(np.int32)
        updates.catch_up(rows)
        updates.step(rows, {"embedding": gradient[rows]})
        mean, square = 0.9 * mean + 0.1 * gradient, 0.999 * square + 0.001 * gradient**2
        size = 0.001 * np.sqrt(1 - 0.999**step) / (1 - 0.9**step)
        dense = dense - size * mean / (np.sqrt(square) + 1e-8)
    updates.catch_up(np.arange(5, dtype=np.int32))
    np.testing.assert_allclose(weights["embedding"], dense, atol=2e-6)


def test_a_stored_optimiser_goes_on_as_if_never_stopped(tmp_path):
    network, areas, labels = setting(Architecture(6, 3, 5, 6, 2, "relu"), 12)
    batches = Batches(areas, labels, False, 4, np.random.default_rng(0))
    optimiser = Optimiser.initial("adam", 0.001, network.weights)
    train_compiled(network, optimiser, batches)
    network.save(tmp_path / "snapshot")
    optimiser.save(tmp_path / "state")
    resumed = PronounCnn.load(tmp_path / "snapshot")
    restored = Optimiser.initial("adam", 0.001, resumed.weights)
    restored.restore(tmp_path / "state")
    train_compiled(network, optimiser, batches)
    train_compiled(resumed, restored, batches)
    for key, weights in network.weights.items():
        assert np.array_equal(resumed.weights[key], weights)


def test_class_weighting_gives_each_class_the_same_total():
    assert balancing_weights(np.array([0, 0, 0, 2])) == pytest.approx([2 / 3, 2 / 3, 2 / 3, 2])
