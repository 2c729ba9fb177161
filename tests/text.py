"""Small task files for tests."""

from lexchoice.bundle import RESOURCES
from lexchoice.pronouns.pair import load_pair
from lexchoice.pronouns.synthetic import generate_corpus
from lexchoice.pronouns.taskfile import read_task_file
from lexchoice.schema import read_yaml

EN_FR = load_pair("en-fr")
GRAMMARS = read_yaml(RESOURCES / "demo-grammar.yaml", all_strings=True)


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
    grammar = GRAMMARS[pair]
    generate_corpus(file=text, doc_ids=doc_ids, grammar=grammar, documents=documents, seed=seed)
    return text, doc_ids
