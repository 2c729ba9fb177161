"""Choosing the right word in a translation from its source context."""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lexchoice.errors import InputError, LexchoiceError
    from lexchoice.pronouns.examples import Prediction, Predictions, read_examples
    from lexchoice.pronouns.model import PronounModel
    from lexchoice.pronouns.scoring import Score, score_files
    from lexchoice.review.opening import review_text
    from lexchoice.review.records import CheckedPronoun
    from lexchoice.translation.model import TaggedWord, TranslationModel
    from lexchoice.translation.translator import Translation

__version__ = "0.1.0"
__all__ = [
    "CheckedPronoun",
    "InputError",
    "LexchoiceError",
    "Prediction",
    "Predictions",
    "PronounModel",
    "Score",
    "TaggedWord",
    "Translation",
    "TranslationModel",
    "read_examples",
    "review_text",
    "score_files",
]

# Every job of a workflow imports this package, so the public names load only when used.
_HOMES = {
    "CheckedPronoun": "review.records",
    "InputError": "errors",
    "LexchoiceError": "errors",
    "Prediction": "pronouns.examples",
    "Predictions": "pronouns.examples",
    "PronounModel": "pronouns.model",
    "Score": "pronouns.scoring",
    "TaggedWord": "translation.model",
    "Translation": "translation.translator",
    "TranslationModel": "translation.model",
    "read_examples": "pronouns.examples",
    "review_text": "review.opening",
    "score_files": "pronouns.scoring",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'lexchoice' has no attribute '{name}'")
    return getattr(importlib.import_module(f"lexchoice.{_HOMES[name]}"), name)
