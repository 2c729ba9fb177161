"""Opening the members that a model folder lists."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from lexchoice.ngram.model import open_model
from lexchoice.pronouns.cnn.areas import context_areas
from lexchoice.pronouns.cnn.network import Network
from lexchoice.pronouns.cnn.prediction import posteriors
from lexchoice.pronouns.corpus import Corpus
from lexchoice.pronouns.lm.prediction import disambiguate
from lexchoice.pronouns.pair import Pair
from lexchoice.pronouns.vocabulary import Vocabulary
from lexchoice.storage import Array

Member = Callable[[Corpus], Array]  # Gives a posterior table.


def open_member(folder: Path, entry: dict[str, Any], pair: Pair) -> Member:
    file = folder / entry["file"]
    if entry["kind"] == "ngram":
        ngram = open_model(file)
        return lambda corpus: disambiguate(ngram, corpus, entry["posteriors"])[0]
    if entry["kind"] == "encoder":
        from lexchoice.pronouns.encoder.prediction import Encoder  # It takes seconds to load.

        return Encoder(folder / entry["pretrained"], file, pair).posteriors
    network, vocabulary = Network.load(file), Vocabulary.load(folder / entry["vocabulary"])
    return lambda corpus: posteriors(
        network, context_areas(corpus, vocabulary, network.architecture)
    )
