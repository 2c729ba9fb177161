"""Time the encoder beside other engines, on the same windows of a development set.

    python -m tests.benchmarks.encoder RUN SCRATCH

RUN is the folder of `lexchoice run quickstart`. ONNX Runtime (with onnx) and CTranslate2 take part
if they are installed. All run RUN's model untuned, and its choice among the classes is compared.
"""

import sys
import time
from pathlib import Path

import numpy as np
import torch
from torch.nn.utils.rnn import pad_sequence

from lexchoice.config.pronouns import Context
from lexchoice.encoder.lora import LoraAdapter
from lexchoice.encoder.opening import open_stack
from lexchoice.encoder.transformers_stack import open_pretrained
from lexchoice.pronouns.encoder.batches import batched, encode
from lexchoice.pronouns.encoder.windows import Windows
from lexchoice.pronouns.task.corpus import Corpus
from tests.benchmarks.runs import artifact

PRONOUNS = ["ce", "elle", "elles", "il", "ils", "cela", "on"]


def padded(batch):
    ids = pad_sequence(batch.texts.ids.split(batch.texts.lengths), True, padding_value=1)
    return ids, ids != 1


def ours(folder, scratch):
    stack = open_stack(folder, "cpu")
    stack.load([LoraAdapter(*shape, rank=1) for shape in stack.shapes(1)], merged=True)
    return lambda batch: stack.states(batch.texts, batch.anchors[:, 1], lambda states: states)


def with_head(model, last_layer):
    """The peers give the last layer's states for a padded batch."""

    def states(batch):
        ids, filled = padded(batch)
        masks = torch.as_tensor(last_layer(ids, filled)).float()[filled][batch.anchors[:, 1]]
        return model.lm_head.layer_norm(torch.nn.functional.gelu(model.lm_head.dense(masks)))

    return states


def plain(dtype):
    def load(folder, scratch):
        _, model = open_pretrained(folder)
        body = model.roberta.to(dtype)
        return with_head(model, lambda ids, filled: body(ids, filled.long())[0])

    return load


def onnx_runtime(folder, scratch):
    import onnxruntime
    from onnxruntime.quantization import quantize_dynamic

    class Body(torch.nn.Module):
        def forward(self, ids, filled):
            return self.body(input_ids=ids, attention_mask=filled)[0]

    _, model = open_pretrained(folder, attn_implementation="eager")
    body, example, names = Body(), torch.tensor([[0, 5, 2], [0, 2, 1]]), ["ids", "filled"]
    body.body = model.roberta
    exported, quantised = scratch / "float.onnx", scratch / "int8.onnx"
    axes = {name: {0: "texts", 1: "tokens"} for name in names}
    inputs = example, (example != 1).long()
    torch.onnx.export(
        body.eval(), inputs, exported, input_names=names, dynamic_axes=axes, dynamo=False
    )
    quantize_dynamic(exported, quantised, op_types_to_quantize=["MatMul"], per_channel=True)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = torch.get_num_threads()
    session = onnxruntime.InferenceSession(quantised, options)

    def last_layer(ids, filled):
        return session.run(None, {"ids": ids.numpy(), "filled": filled.long().numpy()})[0]

    return with_head(model, last_layer)


def c_translate(folder, scratch):
    import ctranslate2

    converter = ctranslate2.converters.TransformersConverter(str(folder))
    converted = converter.convert(str(scratch / "ct2"), quantization="int8", force=True)
    encoder = ctranslate2.Encoder(converted, intra_threads=torch.get_num_threads())

    def last_layer(ids, filled):
        texts = [row[own].tolist() for row, own in zip(ids, filled, strict=True)]
        return np.array(encoder.forward_batch(texts).last_hidden_state)

    return with_head(open_pretrained(folder)[1], last_layer)


ENGINES = {
    "transformers, float32": plain(torch.float32),
    "transformers, bfloat16": plain(torch.bfloat16),
    "ONNX Runtime, int8": onnx_runtime,
    "CTranslate2, int8": c_translate,
    "lexchoice": ours,
}


def main():
    run, scratch = map(Path, sys.argv[1:])
    scratch.mkdir(parents=True, exist_ok=True)
    folder = artifact(run, "fetch_encoder/all") / "pretrained"
    dev = Corpus.load(artifact(run, "read_corpus/en-fr.evaluation.dev") / "corpus.safetensors")
    stack, windows = open_stack(folder, "cpu"), Windows(dev, Context())
    batches = batched((encode(windows, n, stack.tokeniser) for n in range(len(windows))), 1024)
    rows, offsets = stack.vocabulary([stack.tokeniser.pieces.encode(x).ids[1] for x in PRONOUNS])
    tokens, exact = sum(len(batch.texts.ids) for batch in batches), None
    print("| engine | tokens a second | choices unlike float32's |\n|---|---|---|")
    for name, load in ENGINES.items():
        try:
            states = load(folder, scratch)
        except ImportError as error:
            print(f"| {name} | {error} | |")
            continue
        with torch.no_grad():
            states(batches[0])
            start = time.perf_counter()
            chosen = (torch.cat(list(map(states, batches))) @ rows.T + offsets).argmax(1)
        speed, exact = tokens / (time.perf_counter() - start), chosen if exact is None else exact
        print(f"| {name} | {speed:,.0f} | {(chosen != exact).float().mean():.1%} |", flush=True)


if __name__ == "__main__":
    main()
