import itertools
from collections import Counter

import pytest

from lexchoice.pronouns.task.pair import load_pair
from lexchoice.pronouns.task.taskfile import read_task_file
from tests.text import write_synthetic


@pytest.mark.parametrize("pair", ["en-fr", "en-de", "de-en", "es-en"])
def test_text_is_in_the_2017_format_and_has_every_class(tmp_path, pair):
    text, doc_ids = write_synthetic(tmp_path, "text", 50, 1, pair)
    corpus = read_task_file(text, load_pair(pair), doc_ids)
    assert corpus.tagged
    assert corpus.document_starts.sum() == 50
    assert set(corpus.labels) == set(range(len(corpus.classes)))


def test_gender_follows_the_antecedent_mostly_but_not_always(tmp_path):
    lines = write_synthetic(tmp_path, "text", 1000, 1)[0].read_text("utf-8").splitlines()
    rows = [line.split("\t") for line in lines]
    labels_after = {"table": Counter(), "book": Counter()}
    for before, row in itertools.pairwise(rows):
        for noun, labels in labels_after.items():
            if row[2] == "it has vanished ." and noun in before[2].split():
                labels[row[0]] += 1
    for noun, label in (("table", "elle"), ("book", "il")):
        assert 0.75 < labels_after[noun][label] / labels_after[noun].total() < 0.97


def test_the_seed_decides_the_text(tmp_path):
    first, again, other = (write_synthetic(tmp_path, "t", 5, s)[0].read_bytes() for s in (1, 1, 2))
    assert first == again != other
