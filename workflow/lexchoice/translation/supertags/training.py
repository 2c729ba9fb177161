"""Training the tagger on several treebanks, each of which has some of the layers."""

from collections import Counter
from pathlib import Path

import numpy as np
import torch

from lexchoice.storage import Array, read_json, write_json
from lexchoice.trainer import Trainer, make_repeatable
from lexchoice.translation.networks import adam, batches_of, trapezoid
from lexchoice.translation.supertags.spelling import frequent_clues
from lexchoice.translation.supertags.tagger import Tagger
from lexchoice.translation.supertags.treebanks import Tagged
from lexchoice.translation.text.preparation import WORD

_BATCH_TOKENS, _RATE, _WEIGHT_DECAY = 400, 0.004, 0.01
_WORD_DROPOUT, _SEED = 0.1, 1
_LEAST_COUNT = 3  # A rarer tag is never predicted.
_ABSENT = -100  # PyTorch's loss ignores it.


def _tag_sets(sentences: list[Tagged]) -> dict[str, list[str]]:
    layers = sorted({layer for sentence in sentences for layer in sentence} - {WORD})
    counts = {x: Counter(tag for s in sentences for tag in s.get(x, [])) for x in layers}
    return {
        layer: [tag for tag, n in own.items() if n >= min(_LEAST_COUNT, max(own.values()))]
        for layer, own in counts.items()
    }


def _gold(sentences: list[Tagged], layer: str, tags: list[str]) -> list[Array]:
    numbers = {tag: number for number, tag in enumerate(tags)}
    rows = (sentence.get(layer) or [""] * len(sentence[WORD]) for sentence in sentences)
    return [np.array([numbers.get(tag, _ABSENT) for tag in row]) for row in rows]


def train_tagger(
    *,
    treebanks: list[Path],
    tagger: Path,
    repeats: list[int],
    epochs: int,
    size: int,
    checkpoint: Path,
    threads: int,
) -> None:
    """Stage: `repeats` says how often each treebank is read in an epoch."""
    make_repeatable(threads, _SEED)
    rng, parts = np.random.default_rng(_SEED), [read_json(path)["train"] for path in treebanks]
    sentences = [sentence for part in parts for sentence in part]
    network = Tagger(frequent_clues(s[WORD] for s in sentences), _tag_sets(sentences), size)
    clues = [network.speller(sentence[WORD]) for sentence in sentences]
    gold = {layer: _gold(sentences, layer, tags) for layer, tags in network.tags.items()}
    uses = np.repeat(np.arange(len(sentences)), np.repeat(repeats, list(map(len, parts))))

    def loss_of(batch: list[int]) -> torch.Tensor:
        seen = np.stack([clues[number] for number in batch])
        seen[..., 0] *= rng.random(seen.shape[:2]) > _WORD_DROPOUT
        states, loss = network(torch.as_tensor(seen)), torch.zeros(())
        for layer, head in network.heads.items():
            tags = torch.as_tensor(np.stack([gold[layer][number] for number in batch]))
            known = tags != _ABSENT
            loss = loss + torch.nn.functional.cross_entropy(
                head(states[known]), tags[known], reduction="sum", label_smoothing=0.05
            )
        return loss / _BATCH_TOKENS

    def epoch() -> list[list[int]]:
        lengths = ((number, len(clues[number])) for number in rng.permutation(uses).tolist())
        batches = list(batches_of(lengths, _BATCH_TOKENS))
        return [batches[number] for number in rng.permutation(len(batches))]

    optimiser = adam([*network.parameters()], _RATE, _WEIGHT_DECAY)
    planned = [epoch() for _ in range(epochs)]
    trainer = Trainer(network, [optimiser], trapezoid(planned), rng)
    trainer.train_epochs(planned, loss_of, checkpoint)
    network.save(tagger)


def evaluate_tagger(
    *, tagger: Path, treebanks: list[Path], accuracy: Path, names: list[str], threads: int
) -> None:
    """Stage: the tokens and the right tags in each treebank's held-out text, and in parts of it."""
    torch.set_num_threads(threads)
    network, rows = Tagger.load(tagger), []
    for name, splits in zip(names, map(read_json, treebanks), strict=True):
        for split in filter(splits.get, ("dev", "test")):
            texts = [sentence[WORD] for sentence in splits[split]]
            subsets = {
                "all": np.full(sum(map(len, texts)), True),
                "words": np.array(
                    [any(map(str.isalnum, w)) and w[0] != "-" for t in texts for w in t]
                ),
                "questions": np.array(["?" in text[-2:] for text in texts for _ in text]),
            }
            for layer, found in network.tag(texts).items():
                if gold := [tag for sentence in splits[split] for tag in sentence.get(layer, [])]:
                    right = np.array(found.words)[found.tokens] == gold
                    counts = {k: [int(right[v].sum()), int(v.sum())] for k, v in subsets.items()}
                    rows.append({"treebank": name, "split": split, "layer": layer} | counts)
    write_json(accuracy, rows)
