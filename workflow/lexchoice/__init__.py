"""Choosing the right word in a translation from its source context."""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lexchoice.errors import InputError as InputError
    from lexchoice.errors import LexchoiceError as LexchoiceError
    from lexchoice.pronouns.scoring.metrics import Score as Score
    from lexchoice.pronouns.scoring.metrics import score_files as score_files
    from lexchoice.pronouns.stored.model import PronounModel as PronounModel
    from lexchoice.pronouns.task.examples import Prediction as Prediction
    from lexchoice.pronouns.task.examples import Predictions as Predictions
    from lexchoice.pronouns.task.examples import read_examples as read_examples
    from lexchoice.review.opening import review_text as review_text
    from lexchoice.review.records import CheckedPronoun as CheckedPronoun
    from lexchoice.translation.stored.model import TaggedWord as TaggedWord
    from lexchoice.translation.stored.model import TranslationModel as TranslationModel
    from lexchoice.translation.translator import Translation as Translation

__version__ = "0.1.0"

# Every job of a workflow imports this package, so the public names load only when used.
_HOMES = {
    "CheckedPronoun": "review.records",
    "InputError": "errors",
    "LexchoiceError": "errors",
    "Prediction": "pronouns.task.examples",
    "Predictions": "pronouns.task.examples",
    "PronounModel": "pronouns.stored.model",
    "Score": "pronouns.scoring.metrics",
    "TaggedWord": "translation.stored.model",
    "Translation": "translation.translator",
    "TranslationModel": "translation.stored.model",
    "read_examples": "pronouns.task.examples",
    "review_text": "review.opening",
    "score_files": "pronouns.scoring.metrics",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'lexchoice' has no attribute '{name}'")
    return getattr(importlib.import_module(f"lexchoice.{_HOMES[name]}"), name)
