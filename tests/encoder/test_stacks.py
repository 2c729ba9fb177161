"""Our own RoBERTa against transformers', and models that cannot serve."""

import os
import shutil
import subprocess
import sys

import pytest
import safetensors.torch
import torch
import transformers
from hypothesis import given, settings
from hypothesis import strategies as st

from lexchoice import LexchoiceError
from lexchoice.encoder import precision, roberta
from lexchoice.encoder.lora import LoraAdapter
from lexchoice.encoder.opening import open_stack
from lexchoice.encoder.precision import precision_for
from lexchoice.encoder.pretrained import fetch_encoder
from lexchoice.encoder.stack import Texts
from lexchoice.encoder.transformers_stack import TransformersStack
from lexchoice.encoder.weights import WeightsFile
from lexchoice.errors import InputError
from lexchoice.storage import copy_folder
from tests.tiny_encoder import write_tiny_encoder

WORDS = ["one two three four five six seven eight nine ten"]


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    folder = write_tiny_encoder(tmp_path_factory.mktemp("tiny"), WORDS)
    model = transformers.AutoModelForMaskedLM.from_pretrained(folder)
    for weight in model.parameters():  # A new model's offsets are all 0, and its norms all 1.
        weight.data += 0.1 * torch.randn_like(weight)
    model.save_pretrained(folder / "changed")
    transformers.AutoTokenizer.from_pretrained(folder).save_pretrained(folder / "changed")
    return folder / "changed"


def outcome(stack, lengths, layers, merged):
    """The logits of some tokens, and the gradients of the adapters."""
    torch.manual_seed(0)
    adapters = [LoraAdapter(*shape, rank=2) for shape in stack.shapes(layers)]
    for adapter in adapters:
        adapter.up.data.normal_(std=0.1)
    stack.load(adapters, merged=merged)
    ids = torch.randint(5, 30, [sum(lengths)])
    texts, wanted = Texts(ids, torch.zeros_like(ids), lengths), torch.arange(0, len(ids), 3)
    rows, offsets = stack.vocabulary([7, 9])
    logits = stack.states(texts, wanted, lambda states: states + states[0]) @ rows.T + offsets
    if merged:
        return [logits]
    return [logits, *torch.autograd.grad(logits.sum(), [adapter.up for adapter in adapters])]


@settings(max_examples=15)
@given(st.lists(st.integers(1, 6), min_size=1, max_size=6), st.integers(1, 3), st.booleans())
def test_outputs_and_gradients_equal_those_through_transformers(tiny, lengths, layers, merged):
    ours, theirs = open_stack(tiny, "cpu"), TransformersStack(tiny, "cpu")
    assert isinstance(ours, roberta.Roberta)
    found, expected = (outcome(stack, lengths, layers, merged) for stack in (ours, theirs))
    torch.testing.assert_close(found, expected, atol=1e-4, rtol=1e-4)


def test_bfloat16_only_rounds(tiny, monkeypatch):
    expected = outcome(open_stack(tiny, "cpu"), [9, 9, 4], 2, merged=False)
    monkeypatch.setattr(roberta, "precision_for", lambda *_: torch.bfloat16)
    found = outcome(open_stack(tiny, "cpu"), [9, 9, 4], 2, merged=False)
    for ours, exact in zip(found, expected, strict=True):
        assert 0 < (ours - exact).norm() < 0.05 * exact.norm()


@pytest.mark.parametrize(
    ("processor", "width", "expected"),
    [
        ({"avx512_bf16": True}, 768, torch.bfloat16),
        ({"neon": True, "bf16": True}, 768, torch.bfloat16),
        ({"avx512_f": True, "avx512_bf16": False}, 768, torch.float32),
        ({"neon": True, "bf16": False}, 768, torch.float32),
        ({"avx512_bf16": True}, 32, torch.float32),
    ],
)
def test_bfloat16_is_used_only_where_it_is_faster(monkeypatch, processor, width, expected):
    monkeypatch.setattr(precision, "onednn_takes_bfloat16", lambda: True)
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: processor)
    assert precision_for("cpu", width) == expected


@pytest.mark.parametrize("dtype", [torch.float32, torch.float16, torch.bfloat16])
def test_single_tensors_read_as_the_library_wrote_them(tmp_path, dtype):
    tensors = {"a": torch.randn(3, 5).to(dtype), "b": torch.randn(7).to(dtype)}
    safetensors.torch.save_file(tensors, path := tmp_path / "weights")
    assert all(torch.equal(WeightsFile(path).mapped(name), tensors[name]) for name in tensors)
    os.truncate(path, path.stat().st_size - 1)
    with pytest.raises(InputError, match="cut short"):
        WeightsFile(path).mapped("b")


def test_float32_is_used_if_onednn_is_held_back():
    code = "from lexchoice.encoder.precision import *; print(precision_for('cpu', 768))"
    environment = os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}
    printed = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    assert printed == "torch.float32\n"


@pytest.mark.parametrize("setting", [{"hidden_act": "relu"}, {"tie_word_embeddings": False}])
def test_an_unusual_roberta_goes_through_transformers(tmp_path, setting):
    assert isinstance(
        open_stack(write_tiny_encoder(tmp_path, WORDS, **setting), "cpu"), TransformersStack
    )


def test_the_tokeniser_is_that_of_transformers(tiny):
    ours, theirs = (
        open_stack(tiny, "cpu").tokeniser,
        transformers.AutoTokenizer.from_pretrained(tiny),
    )
    assert ours.pieces.encode("one, two", "ten").ids == theirs("one, two", "ten")["input_ids"]
    assert (ours.mask, ours.special) == (theirs.mask_token_id, set(theirs.all_special_ids))


def test_a_model_without_its_head_is_refused(tiny, tmp_path):
    transformers.AutoModel.from_pretrained(tiny).save_pretrained(tmp_path)
    with pytest.raises(LexchoiceError, match="lacks weights of a masked language model"):
        fetch_encoder(folder=tmp_path / "copy", model=str(tmp_path), revision=None)


@pytest.mark.parametrize("legacy", [True, False])
def test_deberta_serves_or_is_refused_when_it_is_fetched(tmp_path, legacy):
    model = str(write_tiny_encoder(tmp_path / "given", WORDS, "deberta-v2", legacy=legacy))
    if legacy:
        assert fetch_encoder(folder=tmp_path / "copy", model=model, revision=None) == {}
        return
    with pytest.raises(LexchoiceError, match="cannot use the encoder"):
        fetch_encoder(folder=tmp_path / "copy", model=model, revision=None)


def test_shared_weights_take_room_once_and_outlive_their_origin(tmp_path):
    (origin := tmp_path / "origin").mkdir()
    (origin / "weights").write_bytes(bytes(2**21))
    copy = copy_folder(origin, tmp_path / "copy", shared=True)
    assert (copy / "weights").samefile(origin / "weights")
    shutil.rmtree(origin)
    assert (copy / "weights").read_bytes() == bytes(2**21)
