"""The CUDA paths against the CPU's. These skip on a machine without a GPU."""

import copy
import shutil

import numpy as np
import pytest
import torch

from lexchoice import PronounModel
from lexchoice.pronouns.cnn.network import Architecture
from lexchoice.pronouns.cnn.optimiser import Optimiser
from lexchoice.pronouns.cnn.training import Batches, train_plain
from lexchoice.pronouns.members.posteriors import read_posteriors
from lexchoice.pronouns.task.taskfile import read_task_file
from lexchoice.storage import read_arrays
from tests.project import Project, lexchoice
from tests.pronouns.test_cnn import setting
from tests.pronouns.test_encoder import train
from tests.text import EN_FR, write_synthetic
from tests.tiny_encoder import CONTEXT, words_of, write_tiny_encoder

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")


@pytest.fixture(scope="module")
def on_gpu(tmp_path_factory):
    project = Project.create(tmp_path_factory.mktemp("gpu") / "project")
    write_tiny_encoder(project.folder / "tiny", words_of(project.folder / "talks.data"))
    with project.editing() as config:
        config["gpu"], pronouns = True, config["pronouns"]
        pronouns |= {"systems": ["best"], "encoder": {"model": "tiny", "context": CONTEXT}}
        pronouns["pairs"]["en-fr"]["encoder_snapshots"] = 1
    project.run()
    return project


def test_only_the_large_jobs_take_the_gpu(on_gpu):
    jobs = on_gpu.record()["jobs"]
    users = [name for name, job in jobs.items() if job["device"].startswith("cuda (")]
    assert {name.partition("/")[0] for name in users} == {
        "train_epoch",
        "train_encoder",
        "apply_encoder",
    }
    assert not any(".B." in name for name in users)


def test_a_network_trains_as_on_the_cpu():
    network, areas, labels = setting(Architecture(6, 3, 5, 6, 2, "tanh"), 60)
    batches, ends = Batches(areas, labels, True, 4, np.random.default_rng(0)), []
    for device in ("cpu", "cuda", "cuda"):
        own = copy.deepcopy(network)
        train_plain(own, Optimiser.initial("adam", 0.001, own.weights), batches, device)
        ends.append(own.weights)
    for key, start in network.weights.items():
        assert abs(ends[0][key] - start).max() > 0.002
        np.testing.assert_allclose(ends[1][key], ends[0][key], atol=2e-5, err_msg=key)
        np.testing.assert_array_equal(ends[2][key], ends[1][key])


@pytest.mark.parametrize("kind", ["xlm-roberta", "bert"])
def test_an_encoder_trains_as_on_the_cpu_and_repeats_exactly(tmp_path, kind):
    text, ids = write_synthetic(tmp_path, "train", 60, 1)
    read_task_file(text, EN_FR, ids).save(tmp_path / "train")
    write_tiny_encoder(tmp_path / "tiny", words_of(text), kind)
    cpu, gpu, again = (
        read_arrays(train(tmp_path, number, 2, words=2000, device=device))
        for number, device in enumerate(["cpu", "cuda", "cuda"])
    )
    for key, weights in cpu.items():
        assert abs(gpu[key] - weights).mean() <= 0.02 * abs(weights).mean(), key
        np.testing.assert_array_equal(again[key], gpu[key])


def test_a_model_predicts_the_same_on_both(on_gpu, tmp_path):
    folder = shutil.copytree(on_gpu.results / "en-fr/models/best", tmp_path / "moved")
    text, ids = on_gpu.folder / "test.data", on_gpu.folder / "test.doc-ids"
    expected = read_posteriors(on_gpu.results / "en-fr/posteriors/best.test.tsv")
    for device in ("cpu", "cuda:0"):
        found = PronounModel(folder, device).predict(text, ids)
        np.testing.assert_allclose(
            [list(p.probabilities.values()) for p in found], expected, 0, 1e-4
        )
    done = lexchoice("predict", folder, text, "--doc-ids", ids, "--device", "cuda")
    assert done.stdout == (on_gpu.results / "en-fr/predictions/best.test.txt").read_text()
    assert "device: cuda (" in done.stderr
