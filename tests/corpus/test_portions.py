import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexchoice.config.corpora import Split
from lexchoice.corpus.portions import Portion
from lexchoice.corpus.sentences import read_shards
from lexchoice.corpus.splitting import split_text
from lexchoice.errors import InputError
from lexchoice.pronouns.task.taskfile import read_task_file
from tests.text import EN_FR, corpus_of, write_lines, write_synthetic

DOCUMENTS = [[f"line {n} of {name}" for n in range(3)] for name in "abcdefghij"]


def cut(documents, name, **sizes):
    lines = [(x.split(), n == 0) for document in documents for n, x in enumerate(document)]
    kept = Portion(name, Split(**sizes)).lines(lines, "corpus")
    return [" ".join(words) for (words, _), is_kept in zip(lines, kept, strict=True) if is_kept]


@given(st.integers(0, 4), st.integers(0, 4), st.integers(0, 99))
def test_each_document_is_in_one_part_whatever_the_order_and_the_other_size(dev, test, seed):
    parts = [cut(DOCUMENTS, name, dev=dev, test=test) for name in ("train", "dev", "test")]
    assert [len(part) for part in parts] == [3 * (10 - dev - test), 3 * dev, 3 * test]
    assert len({line[-1] for part in parts for line in part}) == 10
    assert [len({line[-1] for line in part}) for part in parts] == [10 - dev - test, dev, test]
    shuffled = random.Random(seed).sample(DOCUMENTS, 10)
    assert sorted(cut(shuffled, "test", test=test)) == sorted(parts[2])
    assert sorted(cut(shuffled, "dev", dev=dev)) == sorted(parts[1])


@pytest.mark.parametrize("unit", ["documents", "sentences"])
def test_copies_stay_together(unit):
    twice = DOCUMENTS + [[line.upper() for line in document] for document in DOCUMENTS]
    train, test = (cut(twice, name, test=4, unit=unit) for name in ("train", "test"))
    assert len(test) == (24 if unit == "documents" else 8)
    assert set(map(str.lower, train)).isdisjoint(map(str.lower, test))


def test_a_corpus_without_documents_is_refused_with_the_remedy():
    with pytest.raises(InputError, match=r"has only 1, .*'doc_ids'.*unit: sentences"):
        cut(DOCUMENTS[:1], "test", dev=1, test=1)


def test_plain_text_keeps_its_documents(tmp_path):
    lines = [line for document in DOCUMENTS for line in [*document, ""]]
    files = {key: write_lines(tmp_path / key, lines) for key in ("source", "target")}
    options = {"segmented": [], "check_languages": False, "columns": None, "system": None}
    options |= {"count": 2, "languages": ["en", "fr"], "realign": False}
    split_text(shards=tmp_path / "out", portion=Portion("dev", Split(dev=3)), **options, **files)
    found = [x for x in read_shards(tmp_path / "out") if x.source]
    assert [" ".join(x.source) for x in found] == cut(DOCUMENTS, "dev", dev=3)
    assert [x.starts_document for x in found] == [True, False, False] * 3


@pytest.mark.parametrize("seed", range(3))
def test_some_lines_of_a_corpus_are_as_if_they_were_read_alone(tmp_path, seed):
    text, ids = write_synthetic(tmp_path, "whole", 4, seed)
    whole, lines = read_task_file(text, EN_FR, ids), text.read_text("utf-8").splitlines()
    kept = np.random.default_rng(seed).random(len(lines)) < 0.7
    documents = (whole.document_starts | ~kept).cumsum()
    expected = corpus_of(tmp_path, np.array(lines)[kept], documents[kept].tolist())
    found = whole.only_lines(kept)
    assert found.fingerprint() == expected.fingerprint() != whole.fingerprint()
    for column in ("document_starts", "example_lines", "placeholders"):
        assert getattr(found, column).tolist() == getattr(expected, column).tolist()
