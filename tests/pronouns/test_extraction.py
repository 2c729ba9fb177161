import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexchoice.corpus.links import parse_links
from lexchoice.corpus.restoration import read_as_text
from lexchoice.corpus.sentences import Sentence
from lexchoice.pronouns.extraction.placeholders import Extractor, task_line
from lexchoice.pronouns.extraction.triggers import with_triggers
from lexchoice.pronouns.extraction.writing import write_task_file
from lexchoice.pronouns.task.pair import extraction_rules, load_pair
from lexchoice.pronouns.task.taskfile import read_task_file
from tests.benchmarks.extraction import agreement
from tests.text import EN_FR, write_lines

RULES = extraction_rules("en-fr")


def sentence(source, target, links=""):
    source, target = source.split(), target.split()
    unmarked = Sentence(1, False, source, target, parse_links(links, len(source), len(target)))
    return next(with_triggers([unmarked], RULES, None))


def extracted(found, pair="en-fr"):
    examples = Extractor(load_pair(pair), extraction_rules(pair)).examples(found)
    return task_line(found, examples)


@pytest.mark.parametrize(
    ("source", "target", "links", "expected"),
    [
        ("It is", "C' est", "0-0 0-1", ["ce", "C'", "REPLACE_0 est"]),
        ("it goes", "ça va", "0-0", ["cela", "ça", "REPLACE_0 va"]),
        ("what it has", "ce qu' il a", "1-0 1-1 1-2", ["il", "il", "ce qu' REPLACE_1 a"]),
        ("is it", "est-ce que", "1-0 1-1", ["OTHER", "que", "est-ce REPLACE_1"]),
        ("take it now", "prends vite", "0-0 2-1", ["OTHER", "NONE", "prends REPLACE_1 vite"]),
        ("it it", "il pleut", "0-0 1-0 1-1", ["il OTHER", "il pleut", "REPLACE_0 REPLACE_1"]),
        ("they it", "il elles", "0-1 1-0", ["il elles", "il elles", "REPLACE_1 REPLACE_0"]),
        ("must it", "faut-il", "1-0", ["", "", "faut-il"]),
        ("it", "", "", ["OTHER", "NONE", "REPLACE_0"]),
    ],
)
def test_the_shared_tasks_rules(source, target, links, expected):
    columns = extracted(sentence(source, target, links)).split("\t")
    assert [columns[0], columns[1], columns[3]] == expected


@pytest.mark.parametrize(
    ("target", "links", "expected"),
    [
        ("she sings", "0-0 0-1", "she|she|REPLACE_0 sings"),
        ("they often sing", "0-2", "they|they|REPLACE_0 often sing"),
        ("Ana sings", "0-1", "OTHER|NONE|Ana REPLACE_0 sings"),
    ],
)
def test_a_null_subject_takes_its_verbs_pronoun_and_leaves_the_verb(target, links, expected):
    found = sentence("canta", target, links)
    found.triggers = [0]
    labels, removed, _, gapped, _ = extracted(found, "es-en").split("\t")
    assert f"{labels}|{removed}|{gapped}" == expected


@given(
    st.lists(st.sampled_from(["it", "They", "a"]), min_size=1, max_size=6),
    st.lists(st.sampled_from(["il", "Elles", "ça", "b", "cc"]), min_size=1, max_size=6),
    st.sets(st.tuples(st.integers(0, 5), st.integers(0, 5))),
)
def test_extraction_gives_a_valid_line_that_restores_to_its_text(
    tmp_path_factory, source, target, links
):
    links = sorted((i, j) for i, j in links if i < len(source) and j < len(target))
    found = sentence(" ".join(source), " ".join(target), " ".join(f"{i}-{j}" for i, j in links))
    file = write_lines(tmp_path_factory.mktemp("line") / "task", [extracted(found)])
    assert sorted(read_task_file(file, EN_FR).triggers) == found.triggers
    (restored,) = read_as_text(file)
    assert (restored.source, restored.target, restored.links) == (source, target, links)


@pytest.mark.parametrize(("training", "ids"), [(True, "1 1 2"), (False, "1 1 1 1 1 1 1")])
def test_faulty_pairs_are_counted_and_left_out_of_training_only(tmp_path, training, ids):
    good = ("it", "il", "0-0")
    faulty = [("it", ""), ("", ""), ("a " * 101, "b " * 99), ("a", "b " * 8)]
    sentences = [sentence(*each) for each in (good, good, *faulty, good)]
    sentences[0].starts_document = True
    text, doc_ids = tmp_path / "data", tmp_path / "ids"
    counts = write_task_file(sentences, text, doc_ids, EN_FR, RULES, training=training)
    assert counts == {"empty": 1, "overlong": 1, "mismatched": 1}
    assert doc_ids.read_text().split() == ids.split()
    assert len(read_task_file(text, EN_FR, doc_ids).labels) == (3 if training else 4)


@pytest.mark.parametrize("name", ["TEDdev", "DiscoMT2015"])
def test_the_official_links_give_the_official_classes(shared_data, name):
    assert agreement(shared_data / "discomt2015" / f"{name}.en-fr.data") >= 98
