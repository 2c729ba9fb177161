import dataclasses

import numpy as np
import pytest
import torch
import transformers
from hypothesis import given
from hypothesis import strategies as st

from lexchoice.config.pronouns import Context, EncoderTraining
from lexchoice.encoder.lora import assign_weights
from lexchoice.encoder.opening import open_stack
from lexchoice.pronouns.encoder.batches import batched, encode
from lexchoice.pronouns.encoder.network import PronounEncoder, Shape
from lexchoice.pronouns.encoder.prediction import Encoder
from lexchoice.pronouns.encoder.sampling import draw, window_rates
from lexchoice.pronouns.encoder.training import train_encoder
from lexchoice.pronouns.encoder.windows import Windows
from lexchoice.pronouns.task.corpus import Corpus
from lexchoice.pronouns.task.pair import Pair
from lexchoice.pronouns.task.taskfile import read_task_file
from lexchoice.storage import read_arrays, read_metadata
from tests.text import EN_FR, corpus_of, line, write_synthetic
from tests.tiny_encoder import CONTEXT, words_of, write_tiny_encoder


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("encoder")
    for name, documents, seed in (("train", 150, 1), ("dev", 20, 2)):
        text, ids = write_synthetic(folder, name, documents, seed)
        read_task_file(text, EN_FR, ids).save(folder / name)
    write_tiny_encoder(folder / "tiny", words_of(folder / "train.data"))
    return folder


@pytest.fixture(scope="module")
def dev(folder):
    return Corpus.load(folder / "dev")


def train(folder, name, snapshots, seed=1, words=20_000, device="cpu"):
    training = EncoderTraining(
        layers=2,
        rank=8,
        context=CONTEXT,
        words=words,
        balance=0.5,
        learning_rate=0.01,
        batch_tokens=500,
    )
    settings = {"seed": seed, "in_domain": [False], "spellings": EN_FR.spellings(), "threads": 1}
    settings |= {"pretrained": folder / "tiny", "corpora": [folder / "train"]}
    settings |= {"settings": training, "device": device}
    for number in range(1, snapshots + 1):
        files = {key: folder / f"{name}.{number}.{key}" for key in ("snapshot", "state")}
        train_encoder(number=number, **files, **settings)
        settings["last_state"] = files["state"]
    return files["snapshot"]


@pytest.fixture(scope="module")
def snapshot(folder):
    return train(folder, "main", 3)


@pytest.fixture(scope="module")
def encoder(folder, snapshot):
    return Encoder(folder / "tiny", snapshot, EN_FR)


def test_each_snapshot_goes_on_learning(folder, encoder, dev):
    def loss(member):
        return -np.log(member.posteriors(dev)[np.arange(len(dev.labels)), dev.labels]).mean()

    first = Encoder(folder / "tiny", folder / "main.1.snapshot", EN_FR)
    shares = np.bincount(dev.labels) / len(dev.labels)
    assert loss(encoder) < min(loss(first), -shares @ np.log(shares)) - 0.1


@pytest.mark.parametrize(("tagged", "layers"), [(False, 12), (True, 24)])
def test_by_default_more_layers_are_tuned_on_lemmas(folder, dev, tmp_path, tagged, layers):
    dataclasses.replace(dev, tagged=tagged).save(tmp_path / "text")
    train_encoder(
        pretrained=folder / "tiny",
        corpora=[tmp_path / "text"],
        snapshot=tmp_path / "snapshot",
        state=tmp_path / "state",
        seed=1,
        number=1,
        in_domain=[True],
        spellings=EN_FR.spellings(),
        settings=EncoderTraining(words=100),
        threads=1,
        device="cpu",
    )
    assert read_metadata(tmp_path / "snapshot")["shape"]["layers"] == layers


def test_the_seed_decides_the_snapshots(folder):
    a, b, c = (train(folder, name, 2, words=800, seed=seed) for name, seed in enumerate([1, 1, 2]))
    assert a.read_bytes() == b.read_bytes() != c.read_bytes()


@pytest.mark.parametrize("kind", ["xlm-roberta", "bert", "distilbert"])
def test_before_training_it_is_the_masked_language_model(folder, tmp_path, dev, kind):
    write_tiny_encoder(tmp_path, words_of(folder / "train.data"), kind)
    spellings = [["il"], ["elle"], ["ce", "cela"]]
    network = PronounEncoder(tmp_path, Shape(spellings, layers=1, rank=2), "cpu")
    tokeniser = network.tokeniser
    (batch,) = batched([encode(Windows(dev, Context(**CONTEXT)), 0, tokeniser)], 500)
    plain = transformers.AutoModelForMaskedLM.from_pretrained(tmp_path).eval()
    words = plain(batch.texts.ids[None]).logits[0, batch.anchors[:, 1]].softmax(-1)
    tokens = [set(tokeniser.first_tokens(own)) for own in spellings]
    tokens[-1] -= tokens[0] | tokens[1]
    expected = torch.stack([words[:, list(own)].sum(-1) for own in tokens], -1)
    torch.testing.assert_close(network(batch).exp().cpu(), expected / expected.sum(-1, True))


def test_folded_weights_and_shared_batches_change_nothing(folder, snapshot, encoder, dev):
    network = PronounEncoder(folder / "tiny", Shape(**read_metadata(snapshot)["shape"]), "cpu")
    assign_weights(network, read_arrays(snapshot))
    windows, tokeniser = Windows(dev, Context(**CONTEXT)), network.tokeniser
    singly = (batched([encode(windows, w, tokeniser)], 1) for w in range(len(windows)))
    expected = torch.cat([network(batch) for (batch,) in singly]).exp().detach().cpu()
    np.testing.assert_allclose(encoder.posteriors(dev), expected, atol=1e-4)


def test_labels_are_never_read(encoder, dev):
    blind = dataclasses.replace(dev, labels=np.full_like(dev.labels, -1))
    np.testing.assert_array_equal(encoder.posteriors(dev), encoder.posteriors(blind))


def test_finer_classes_are_summed(folder, snapshot, encoder, dev):
    merges = {"elle": "il", "elles": "ils", "cela": "ce", "on": "OTHER"}
    coarse = Pair("coarse", ("il", "ils", "ce", "OTHER"), merges, "accuracy")
    fine = dict(zip(EN_FR.classes, encoder.posteriors(dev).T, strict=True))
    merged = Encoder(folder / "tiny", snapshot, coarse).posteriors(dev)
    np.testing.assert_allclose(merged[:, 0], fine["il"] + fine["elle"])
    np.testing.assert_allclose(merged[:, 3], fine["on"] + fine["OTHER"])


@pytest.mark.parametrize(
    ("documents", "target"), [("aa", "l'eau, froide. x bout"), ("ab", "x bout")]
)
def test_a_window_reads_earlier_sentences_of_its_document(tmp_path, documents, target):
    lines = [line(target="l' eau , froide ."), line("elle", "it boils", "REPLACE_0 bout")]
    _, text = Windows(corpus_of(tmp_path, lines, documents), Context(**CONTEXT)).texts(0)
    assert (text.string, text.anchors) == (target, [target.index("x")])


@pytest.mark.parametrize(
    "word", ["<mask>", "</s>", "\u200b", "\u00a0", "\U0001f600", "q" * 5000, "q'" * 20]
)
def test_odd_words_leave_one_mask_for_each_placeholder(folder, tmp_path, encoder, word):
    gap = f" {word} {word} REPLACE_1"
    corpus = corpus_of(tmp_path, [line("il il il", f"it {word}", f"REPLACE_0{gap}{gap}")])
    tokeniser = open_stack(folder / "tiny", "cpu").tokeniser
    encoded = encode(Windows(corpus, Context(**CONTEXT)), 0, tokeniser)
    ids = np.array(encoded.ids)
    masks = np.flatnonzero(ids == tokeniser.mask).tolist()
    assert masks == [mask for _, mask in encoded.anchors]
    assert len(ids) <= 128
    np.testing.assert_allclose(encoder.posteriors(corpus).sum(axis=1), [1, 1, 1])


@given(st.integers(1, 4000), st.floats(0, 1))
def test_sampling_spends_its_budget(dev, words, balance):
    windows = Windows(dev, Context(**CONTEXT))
    rates = window_rates(windows, dev.labels, [(50, 1), (len(dev.labels) - 50, 3)], balance, words)
    costs = windows.word_counts()
    assert 0 < rates.min() <= rates.max() <= 1
    assert rates @ costs == pytest.approx(min(words, costs.sum()))


def test_full_balance_draws_the_classes_equally_often(tmp_path):
    labels = ["il"] * 9 + ["elle"]
    corpus = corpus_of(tmp_path, [line(x, "it", "REPLACE_0") for x in labels], range(10))
    rates = window_rates(Windows(corpus, Context(**CONTEXT)), corpus.labels, [(10, 1)], 1, 2)
    assert rates[:9].sum() == pytest.approx(rates[9])


@given(st.lists(st.floats(0, 1), min_size=1), st.integers(0, 99))
def test_a_window_is_drawn_as_often_as_its_rate_says(rates, seed):
    drawn = np.concatenate([draw(np.array(rates), seed, number) for number in range(1, 21)])
    assert abs(np.bincount(drawn, minlength=len(rates)) - 20 * np.array(rates)).max() <= 1
