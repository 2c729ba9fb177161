import random

import pytest

from lexchoice.corpus.alignment import Aligner, train_aligner
from lexchoice.corpus.sentences import Sentence, write_sentences


def sentence(rng, length):
    """Word n translates as word n, and the first two change places."""
    numbers = rng.sample(range(30), length) if length < 30 else [n % 30 for n in range(length)]
    swapped = [*numbers[1::-1], *numbers[2:]]
    return Sentence(1, False, [f"s{n}" for n in numbers], [f"t{n}" for n in swapped])


def train(folder):
    rng = random.Random(0)
    write_sentences(folder / "shard", (sentence(rng, rng.randint(3, 9)) for _ in range(400)))
    limits = {"max_tokens": 100, "max_ratio": 2, "aligner_lines": 300}
    for way in ("forward", "backward"):
        train_aligner(shards=[folder / "shard"], aligner=folder / way, direction=way, **limits)
    return {path.relative_to(folder): path.read_bytes() for path in folder.glob("*/*")}


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("aligner")
    return train(folder), Aligner.load(folder / "forward", folder / "backward")


def test_training_again_gives_the_same_files_without_the_text(trained, tmp_path):
    assert train(tmp_path) == trained[0]
    assert not any(b"t1 t" in content or b"s1 s" in content for content in trained[0].values())


def test_new_text_gets_the_right_links_whatever_came_before(trained):
    rng = random.Random(1)
    for length in (3, 8, 5, 20, 3):
        expected = [(0, 1), (1, 0), *((n, n) for n in range(2, length))]
        assert trained[1].aligned(sentence(rng, length)).links == expected


def test_very_long_and_empty_sentences_are_aligned(trained):
    links = trained[1].aligned(sentence(random.Random(1), 1500)).links
    assert sum(i == j for i, j in links) > 1400
    assert trained[1].aligned(Sentence(1, False, ["s1"], [])).links == []


def test_given_links_stay(trained):
    assert trained[1].aligned(Sentence(1, False, ["s1"], ["t1"], [])).links == []
