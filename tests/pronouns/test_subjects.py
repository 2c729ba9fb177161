"""With spaCy's real models, where they are installed."""

import pytest

from lexchoice.corpus.sentences import Sentence
from lexchoice.corpus.spacy_models import model_folder
from lexchoice.corpus.tagging import Tagger
from lexchoice.corpus.tokens import tokenise
from lexchoice.pronouns.extraction.triggers import with_triggers
from lexchoice.pronouns.task.pair import extraction_rules
from tests.text import spacy_model

CASES = {
    "en-fr": {
        "It doesn't work, so they sold it.": "It they",
        "We can make it bigger.": "",
        "I think it is broken.": "it",
    },
    "de-en": {"Er hat sie gestern gesehen.": "Er", "Es gibt Tee, weil sie kommt.": "Es sie"},
    "fr-en": {"Elle parle avec elles, mais il dort.": "Elle il"},
    "es-en": {
        "Quieren una casa nueva.": "Quieren",
        "El gobierno aprobó la ley y subió los impuestos.": "",
        "No hay dinero.": "hay",
        "María dijo que tenía hambre.": "tenía",
        "Compramos el libro que ganó el premio.": "",
    },
}


@pytest.mark.parametrize("pair", CASES)
def test_triggers_are_subjects_or_verbs_without_one(pair):
    rules, language = extraction_rules(pair), pair[:2]
    sentences = [Sentence(1, False, tokenise(text, language), []) for text in CASES[pair]]
    marked = with_triggers(sentences, rules, spacy_model(language))
    assert [" ".join(s.source[i] for i in s.triggers) for s in marked] == list(CASES[pair].values())


def test_every_token_gets_one_lemma_in_long_and_empty_lines_too():
    lines = [["Die", "Häuser", "waren", "alt", "."], [], ["Häuser", "."] * 500]
    tagger = Tagger(spacy_model("de"), "de", parse=False)
    short, empty, long = tagger.lemmatised(Sentence(1, False, [], words) for words in lines)
    assert short.lemmas == ["der|DET", "Haus|NOUN", "sein|AUX", "alt|ADV", ".|PUNCT"]
    assert (empty.lemmas, len(long.lemmas)) == ([], 1000)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "The mice were running faster than the oldest geese ."),
        ("fr", "Les chevaux blancs mangeaient des pommes vertes ."),
        ("es", "Las mujeres jóvenes querían comprarlo en los mercados ."),
    ],
)
def test_lemmas_are_those_of_spacy_as_it_comes(language, text):
    model, words = spacy_model(language), text.split()
    import spacy

    plain = spacy.load(model_folder(model, language), exclude=["ner", "parser"])
    expected = [token.lemma_ for token in plain(spacy.tokens.Doc(plain.vocab, words=words))]
    ((_, tokens),) = Tagger(model, language, parse=False).analyse([(None, words)])
    assert [token.lemma_ for token in tokens] == expected != words
