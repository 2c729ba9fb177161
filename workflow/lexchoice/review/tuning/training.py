"""Tuning the reviewer's network: on a pronoun's gender, its antecedent, and the gender of nouns."""

import itertools
import random
from collections.abc import Iterator, Sequence
from pathlib import Path

import torch
from torch import Tensor

from lexchoice.bundle import REVIEW_PASSAGES
from lexchoice.config.review import ReviewAmounts, ReviewEncoder
from lexchoice.corpus.sentences import read_shards
from lexchoice.encoder.lora import lora_trainer
from lexchoice.errors import LexchoiceError
from lexchoice.review.language import GENDERS
from lexchoice.review.network import Distributions, ReviewNetwork
from lexchoice.review.pairs import named_language
from lexchoice.review.pretrained import Shape
from lexchoice.review.tuning.examples import Example, LookAlike, Noun, drawn, examples_in
from lexchoice.review.tuning.free_passages import free_passages
from lexchoice.review.tuning.grammar import Grammar
from lexchoice.review.windows import Window, Windows
from lexchoice.storage import write_arrays
from lexchoice.trainer import make_repeatable

_POINTER_WEIGHT, _NOUN_WEIGHT, _ARTICLE_WEIGHT = 0.5, 0.25, 0.5
_OUT_OF_SIGHT = -3.0  # The log probability of a gender whose noun is not in the window.


def _examples(pair: str, amounts: ReviewAmounts, shards: list[Path], seed: int) -> list[Example]:
    language, rng = named_language(pair), random.Random(f"{seed} {pair}")
    examples = list(free_passages(REVIEW_PASSAGES, language)) * amounts.repeats
    if amounts.synthetic:
        grammar = Grammar(REVIEW_PASSAGES, language, rng)
        examples += itertools.islice(grammar.examples(), amounts.synthetic)
    real = examples_in(read_shards(*shards), language, amounts.careless, rng)
    return examples + drawn(real, amounts.real, rng)


def _look_alikes(amounts: dict[str, ReviewAmounts], seed: int) -> Iterator[LookAlike]:
    """Without end, of each pair in turn that has some."""
    streams = []
    for pair, own in sorted(amounts.items()):
        language = named_language(pair)
        if own.synthetic and any(paradigm.like_articles for paradigm in language.paradigms):
            streams.append(Grammar(REVIEW_PASSAGES, language, random.Random(seed)).look_alikes())
    return map(next, itertools.cycle(streams))


def _tokens_of(noun: Noun, window: Window) -> list[int]:
    return [
        number
        for number, (back, letter) in enumerate(window.places)
        if back == noun.back and letter in range(*noun.span)
    ]


def _pointer_loss(logs: Distributions, example: Example, window: Window) -> Tensor:
    if example.is_marked:
        if not example.antecedent:
            return -logs.none
        tokens = _tokens_of(example.antecedent, window)
        return -logs.antecedents[tokens].logsumexp(0) if tokens else logs.none * 0
    # In real text the antecedent is latent: any noun of the pronoun's gender will do.
    through_nouns = logs.antecedents + logs.genders[:, GENDERS.index(example.gender)].detach()
    is_impersonal = example.gender == example.candidate.paradigm.impersonal
    without = logs.none + (0 if is_impersonal else _OUT_OF_SIGHT)
    return -torch.cat([through_nouns, without[None]]).logsumexp(0)


def _loss(logs: Distributions, example: Example, window: Window) -> Tensor:
    genders = example.candidate.paradigm.genders.values()
    right = [number for number, gender in enumerate(genders) if gender == example.gender]
    loss = _POINTER_WEIGHT * _pointer_loss(logs, example, window)
    for noun in example.nouns:
        if tokens := _tokens_of(noun, window):
            loss = loss - _NOUN_WEIGHT * logs.genders[tokens, GENDERS.index(noun.gender)].mean()
    return loss - logs.forms[right].logsumexp(0)


def _batch_loss(
    network: ReviewNetwork, cutter: Windows, examples: Sequence[Example], words: list[LookAlike]
) -> Tensor:
    windows = [cutter.around(example.candidate, example.earlier) for example in examples]
    states = network.states([*windows, *(cutter.nearby(word.candidate) for word in words)])
    losses = [
        _loss(network.distributions(own, example.candidate.paradigm), example, window)
        for example, window, own in zip(examples, windows, states, strict=False)
    ]
    for word, own in zip(words, states[len(windows) :], strict=True):
        odds = network.pronoun_odds(own) * (1 if word.is_pronoun else -1)
        losses.append(-_ARTICLE_WEIGHT * torch.nn.functional.logsigmoid(odds))
    return torch.stack(losses).sum()


def tune_reviewer(
    *,
    pretrained: Path,
    shards: list[Path],
    weights: Path,
    pairs_of_shards: list[str],
    amounts: dict[str, ReviewAmounts],
    settings: ReviewEncoder,
    seed: int,
    threads: int,
    device: str,
) -> None:
    """Stage: one pass over the examples of all pairs. The weights are kept in half precision."""
    make_repeatable(threads, seed, device)
    examples: list[Example] = []
    for pair, own in sorted(amounts.items()):
        folders = [x for x, name in zip(shards, pairs_of_shards, strict=True) if name == pair]
        examples += _examples(pair, own, folders, seed)
    if not examples:
        raise LexchoiceError("'review.pairs' gives no pronoun to tune on")
    random.Random(seed).shuffle(examples)
    shape = Shape(**settings.model_dump(include=set(Shape.model_fields)))
    network = ReviewNetwork(pretrained, shape, device)
    cutter, look_alikes = Windows(network.tokeniser), _look_alikes(amounts, seed)

    def loss_of(batch: Sequence[Example]) -> Tensor:
        words = list(itertools.islice(look_alikes, settings.batch_size // 2))
        return _batch_loss(network, cutter, batch, words) / settings.batch_size

    trainer = lora_trainer(network, settings.learning_rate)
    trainer.train(list(itertools.batched(examples, settings.batch_size, strict=False)), loss_of)
    halved = {name: weight.half() for name, weight in trainer.average.items()}
    if not all(weight.isfinite().all() for weight in halved.values()):
        raise LexchoiceError("the reviewer's encoder diverged; lower its learning_rate")
    write_arrays(weights, {name: x.cpu().numpy() for name, x in halved.items()}, shape.model_dump())
