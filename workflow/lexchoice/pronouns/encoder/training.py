"""Tuning the encoder one snapshot at a time, from the snapshot before."""

import logging
from collections import Counter
from pathlib import Path

import numpy as np
import torch

from lexchoice.config.pronouns import EncoderTraining
from lexchoice.corpus.side import Side
from lexchoice.devices import CPU
from lexchoice.encoder.training import Trainer
from lexchoice.errors import LexchoiceError
from lexchoice.progress import tracked
from lexchoice.pronouns.corpus import PLACEHOLDER, load_corpora
from lexchoice.pronouns.encoder.batches import batched, encode
from lexchoice.pronouns.encoder.network import Network, Shape
from lexchoice.pronouns.encoder.sampling import draw, window_rates
from lexchoice.pronouns.encoder.windows import Windows
from lexchoice.storage import read_facts

log = logging.getLogger(__name__)
_OTHER_WORDS = 500
_LAYERS = 12
_LAYERS_FOR_LEMMAS = 24  # Lemmas are unlike the pretraining text, so the low layers must learn too.


def _frequent_words(side: Side) -> list[str]:
    """These stand for OTHER, which has no spelling of its own."""
    counts = Counter[str]()
    for word, count in zip(side.words, np.bincount(side.tokens).tolist(), strict=False):
        counts[word] += count
    del counts[PLACEHOLDER]
    return [word for word, _ in counts.most_common(_OTHER_WORDS)] or ["."]


def train_encoder(
    *,
    pretrained: Path,
    corpora: list[Path],
    last_snapshot: Path | None = None,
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
    torch.set_num_threads(threads)
    if device != CPU:
        torch.use_deterministic_algorithms(True)  # For the backward pass of attention.
    torch.manual_seed(seed)
    corpus = load_corpora(corpora).with_labels()
    layers = settings.layers or (_LAYERS_FOR_LEMMAS if corpus.tagged else _LAYERS)
    shape = Shape([*spellings, _frequent_words(corpus.target)], layers, settings.rank)
    windows, network = Windows(corpus, settings.context), Network(pretrained, shape, device)
    corpus_weights = [settings.in_domain_weight if own else 1 for own in in_domain]
    sizes = (read_facts(path)["examples"] for path in corpora)
    parts = list(zip(sizes, corpus_weights, strict=True))
    rates = window_rates(windows, corpus.labels, parts, settings.balance, settings.words)
    random = np.random.default_rng([seed, number])
    chosen = random.permutation(draw(rates, seed, number)).tolist() or [int(rates.argmax())]
    encoded = (encode(windows, window, network.tokeniser) for window in chosen)
    batches = batched(encoded, settings.batch_tokens)
    trainer = Trainer(network, settings.learning_rate)
    if last_snapshot and last_state:
        trainer.restore(last_snapshot, last_state)
    examples, total = sum(len(batch.examples) for batch in batches), 0.0
    for batch in tracked([batches[n] for n in random.permutation(len(batches))], "batches"):
        found = network(batch)
        gold = torch.as_tensor(corpus.labels[batch.examples], device=found.device)
        loss = torch.nn.functional.nll_loss(found, gold, reduction="sum")
        trainer.step(loss * len(batches) / examples)
        total += loss.item()
    tokens = sum(len(batch.texts.ids) for batch in batches)
    log.info("%d examples, %d tokens, mean loss %.4f", examples, tokens, total / examples)
    if not all(weight.isfinite().all() for weight in trainer.average.values()):
        raise LexchoiceError(f"the encoder diverged in snapshot {number}; lower its learning_rate")
    facts = {"classes": corpus.classes, "shape": shape._asdict(), "context": dict(settings.context)}
    trainer.save(snapshot, state, facts)
