import pytest

from lexchoice.pronouns.cnn.areas import context_areas
from lexchoice.pronouns.cnn.network import Architecture
from lexchoice.pronouns.cnn.vocabulary import Vocabulary
from tests.text import corpus_of, line

LINES = [
    line("", "a b", "A B"),
    line("", "c d", "C D"),
    line("il elle", "e it f they g", "E REPLACE_1 F REPLACE_3 G"),
    line("", "h", "H"),
]


def first_example(corpus, context):
    vocabulary = Vocabulary.of([corpus], 1)
    shape = Architecture(4, 2, 3, context=context, anchor_padding=1, activation="relu")
    words = [".", "_", "?", "?", *vocabulary.source, *vocabulary.target]
    return [
        " ".join(words[r] for r in area) for area in context_areas(corpus, vocabulary, shape)[0]
    ]


def test_areas_run_towards_their_anchor_and_hide_other_placeholders(tmp_path):
    assert first_example(corpus_of(tmp_path, LINES), 5) == [
        ". . c d e it .",
        ". . g they f it .",
        ". . . C D E .",
        ". . . G _ F .",
    ]


@pytest.mark.parametrize(
    ("ids", "context", "left"), [("1122", 3, ". . e it ."), ("1111", 2, "d e it .")]
)
def test_context_stops_at_its_limit_and_at_the_start_of_a_document(tmp_path, ids, context, left):
    assert first_example(corpus_of(tmp_path, LINES, ids), context)[0] == left


def test_the_vocabulary_ignores_tags_and_leaves_out_singletons(tmp_path):
    corpus = corpus_of(tmp_path, [line("il", "it b b", "REPLACE_0 x|NOM x|VER y|NOM")])
    assert Vocabulary.of([corpus], 2) == Vocabulary(["b"], ["x"])
