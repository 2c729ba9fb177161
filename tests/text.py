"""Small task files for tests."""

import importlib.util
import random

import pytest

from lexchoice.corpus.spacy_models import default_model
from lexchoice.pronouns.task.pair import load_pair
from lexchoice.pronouns.task.synthetic import generate_corpus
from lexchoice.pronouns.task.taskfile import read_task_file

EN_FR = load_pair("en-fr")


def line(labels="", source="a b", target="x y", links=""):
    return "\t".join([labels, labels, source, target, links])


def write_lines(path, lines):
    path.write_bytes("".join(f"{text}\n" for text in lines).encode())
    return path


def corpus_of(folder, lines, doc_ids=None):
    ids = doc_ids and write_lines(folder / "corpus.doc-ids", doc_ids)
    return read_task_file(write_lines(folder / "corpus.data", lines), EN_FR, ids)


def write_synthetic(folder, name, documents, seed, pair="en-fr"):
    text, doc_ids = folder / f"{name}.data", folder / f"{name}.doc-ids"
    generate_corpus(file=text, doc_ids=doc_ids, pair=pair, documents=documents, seed=seed)
    return text, doc_ids


def spacy_model(language):
    if not importlib.util.find_spec(default_model(language)):
        pytest.skip("needs spaCy's models: make spacy-models")
    return default_model(language)


def write_plain(folder, name, documents, seed):
    """Synthetic raw English and Spanish, with a blank line after each document."""
    nouns = [
        ("table", "la mesa", "ella"),
        ("book", "el libro", "él"),
        ("tables", "las mesas", "ellas"),
        ("books", "los libros", "ellos"),
    ]
    verbs = [("saw", "Vimos"), ("sold", "Vendimos"), ("found", "Encontramos")]
    remarks = [("fell", "cayó", "cayeron"), ("vanished", "desapareció", "desaparecieron")]
    rng, pairs = random.Random(seed), []
    for _ in range(documents):
        for _ in range(3):
            (noun, nombre, pronoun), (verb, verbo), remark = map(
                rng.choice, (nouns, verbs, remarks)
            )
            many = noun.endswith("s")
            pairs.append((f"We {verb} the {noun}.", f"{verbo} {nombre}."))
            pairs.append(
                (
                    f"Then {'they' if many else 'it'} {remark[0]}!",
                    f"Luego {pronoun} {remark[1 + many]}!",
                )
            )
            pairs.append((f"The {noun} {remark[0]}.", f"{nombre} {remark[1 + many]}."))
        pairs.append(("", ""))
    source, target = zip(*pairs, strict=True)
    return write_lines(folder / f"{name}.en", source), write_lines(folder / f"{name}.es", target)
