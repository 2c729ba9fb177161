"""Tuning the encoder one snapshot at a time, from the snapshot before."""

import logging
from pathlib import Path

import numpy as np
import torch

from lexchoice.config.pronouns import EncoderTraining
from lexchoice.corpus.side import Side
from lexchoice.devices import CPU
from lexchoice.encoder.lora import lora_trainer
from lexchoice.errors import LexchoiceError
from lexchoice.pronouns.encoder.batches import Batch, batched, encode
from lexchoice.pronouns.encoder.network import PronounEncoder, Shape
from lexchoice.pronouns.encoder.sampling import draw, window_rates
from lexchoice.pronouns.encoder.windows import Windows
from lexchoice.pronouns.task.corpus import PLACEHOLDER, load_corpora
from lexchoice.storage import read_metadata, write_arrays
from lexchoice.trainer import make_repeatable

log = logging.getLogger(__name__)
_OTHER_WORDS = 500
_UPPER_LAYERS, _ALL_LAYERS = 12, 24


def _frequent_words(side: Side) -> list[str]:
    """These stand for OTHER, which has no spelling of its own."""
    counts = side.counts()
    del counts[PLACEHOLDER]
    return [word for word, _ in counts.most_common(_OTHER_WORDS)] or ["."]


def train_encoder(
    *,
    pretrained: Path,
    corpora: list[Path],
    last_state: Path | None = None,
    snapshot: Path,
    state: Path,
    seed: int,
    number: int,
    in_domain: list[bool],
    spellings: list[list[str]],
    settings: EncoderTraining,
    threads: int,
    device: str,
) -> None:
    """Stage: train on some more words. The randomness depends on seed and number alone."""
    make_repeatable(threads, seed, device)
    corpus = load_corpora(corpora).with_labels()
    # Lemmas are unlike the pretraining text, so the low layers must learn too.
    layers = settings.layers or (_ALL_LAYERS if corpus.tagged or device != CPU else _UPPER_LAYERS)
    shape = Shape([*spellings, _frequent_words(corpus.target)], layers, settings.rank)
    windows, network = Windows(corpus, settings.context), PronounEncoder(pretrained, shape, device)
    corpus_weights = [settings.in_domain_weight if own else 1 for own in in_domain]
    sizes = (read_metadata(path)["examples"] for path in corpora)
    parts = list(zip(sizes, corpus_weights, strict=True))
    rates = window_rates(windows, corpus.labels, parts, settings.balance, settings.words)
    rng = np.random.default_rng([seed, number])
    chosen = rng.permutation(draw(rates, seed, number)).tolist() or [int(rates.argmax())]
    encoded = (encode(windows, window, network.tokeniser) for window in chosen)
    batches = batched(encoded, settings.batch_tokens)
    examples = sum(len(batch.examples) for batch in batches)
    log.info("%d examples, %d tokens", examples, sum(len(batch.texts.ids) for batch in batches))

    def loss_of(batch: Batch) -> torch.Tensor:
        found = network(batch)
        gold = torch.as_tensor(corpus.labels[batch.examples], device=found.device)
        return torch.nn.functional.nll_loss(found, gold, reduction="sum") * len(batches) / examples

    trainer = lora_trainer(network, settings.learning_rate)
    if last_state:
        trainer.restore(last_state)
    trainer.train([batches[n] for n in rng.permutation(len(batches))], loss_of)
    if not all(weight.isfinite().all() for weight in trainer.average.values()):
        raise LexchoiceError(f"the encoder diverged in snapshot {number}; lower its learning_rate")
    metadata = {
        "classes": corpus.classes,
        "shape": shape._asdict(),
        "context": dict(settings.context),
    }
    write_arrays(
        snapshot, {name: x.numpy(force=True) for name, x in trainer.average.items()}, metadata
    )
    trainer.save(state)
