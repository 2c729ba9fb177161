"""The log-linear model's features, with Moses' signs and default weights."""

import numpy as np

from lexchoice.storage import Array

DEFAULT_WEIGHTS = {
    "inverse_phrase": 0.2,
    "inverse_lexical": 0.2,
    "direct_phrase": 0.2,
    "direct_lexical": 0.2,
    "context": 0.1,
    "phrases": 0.2,
    "words": -1.0,
    "monotone_to_previous": 0.3,
    "swap_to_previous": 0.3,
    "discontinuous_to_previous": 0.3,
    "monotone_to_next": 0.3,
    "swap_to_next": 0.3,
    "discontinuous_to_next": 0.3,
    "distortion": 0.3,
    "language_model": 0.5,
    "unknown_words": 1.0,  # It is never tuned.
}
# Rescoring adds these: an encoder-decoder's log probabilities.
RESCORING_WEIGHTS = {"forward": 0.3, "backward": 0.3}
TRANSLATION, CONTEXT, PHRASES, WORDS = slice(0, 4), 4, 5, 6
REORDERING, DISTORTION, LANGUAGE_MODEL, UNKNOWN_WORDS = slice(7, 13), 13, 14, 15
UNKNOWN_WORD_COST = -100
_NAMES = [*DEFAULT_WEIGHTS, *RESCORING_WEIGHTS]


def weight_vector(weights: dict[str, float]) -> Array:
    return np.array([weights[name] for name in _NAMES if name in weights])


def named_weights(vector: Array) -> dict[str, float]:
    return dict(zip(_NAMES, vector.tolist(), strict=False))
