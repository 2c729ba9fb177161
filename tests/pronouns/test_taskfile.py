import numpy as np
import pytest

from lexchoice.errors import InputError
from lexchoice.pronouns.task.corpus import PLACEHOLDER, Corpus, load_corpora
from lexchoice.pronouns.task.taskfile import MAX_PLACEHOLDERS, read_task_file
from tests.text import EN_FR, corpus_of, line

GOOD = line("il", "it rains", "REPLACE_0 pleut", "0-0 1-1")


def labels(corpus):
    return [corpus.classes[number] for number in corpus.labels]


def triggers(corpus):
    return [corpus.source.words[word] for word in corpus.source.tokens[corpus.triggers]]


def test_examples_come_in_target_order_with_merged_labels(tmp_path):
    lines = [line(), line("c' ça NONE", "they it It", "REPLACE_2 REPLACE_0 x REPLACE_1", "0-0")]
    corpus = corpus_of(tmp_path, lines)
    assert labels(corpus) == ["ce", "cela", "OTHER"]
    assert triggers(corpus) == ["It", "they", "it"]
    assert corpus.example_lines.tolist() == [1, 1, 1]
    assert corpus.placeholders.tolist() == [2, 3, 5]


@pytest.mark.parametrize(
    "word", ['"', "null", "NA", "10\xa0000", "a\u2028b", "a\x85b", "a\x0cb", "a\rb", "<s>", "\0"]
)
def test_awkward_words_stay_one_token(tmp_path, word):
    corpus = corpus_of(tmp_path, [line("il", f"{word} it", f"{word} REPLACE_1", "1-1"), GOOD])
    assert corpus.source.line(0) == [word, "it"]
    assert corpus.target.line(0) == [word, PLACEHOLDER]
    assert triggers(corpus) == ["it", "it"]


def test_the_tag_is_what_follows_the_last_bar(tmp_path):
    corpus = corpus_of(tmp_path, [line("il", "it", "REPLACE_0 a|b|NOM ||PUN être|VER")])
    assert corpus.tagged
    assert corpus.target.line(0) == [PLACEHOLDER, "a|b", "|", "être"]


def test_inflected_text_keeps_its_bars(tmp_path):
    corpus = corpus_of(tmp_path, [line(target="oui|non est écrit")])
    assert not corpus.tagged
    assert corpus.target.line(0) == ["oui|non", "est", "écrit"]


def test_decomposed_accents_equal_composed_ones(tmp_path):
    corpus = corpus_of(tmp_path, [line("c\u0327a", "it", "REPLACE_0 e\u0301te\u0301")])
    assert (labels(corpus), corpus.target.line(0)[1]) == (["cela"], "été")


def test_a_blind_file_has_examples_without_labels(tmp_path):
    corpus = corpus_of(tmp_path, [line("", "it", "REPLACE_0 pleut")])
    assert (triggers(corpus), corpus.labelled) == (["it"], False)


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ("il\til\tit\tREPLACE_0", "expected 5 tab-separated columns, found 4"),
        (line() + "\textra", "expected 5 tab-separated columns, found 6"),
        ("", "expected 5 tab-separated columns, found 1"),
        (line("lui", "it", "REPLACE_0"), "unknown label 'lui'"),
        (line("il il", "it", "REPLACE_0"), r"2 label\(s\) for 1 placeholder"),
        (line("il", "it", "x"), r"1 label\(s\) for 0 placeholder"),
        (line("", "it", "REPLACE_0"), "placeholders without labels"),
        (line("il", "it", "REPLACE_1"), "REPLACE_1 points past the source"),
        (line("il", "it", "REPLACE_-1"), "REPLACE_-1 points past the source"),
        (line(links="0-0 2-1"), "link 2-1 points past the source"),
        (line(links="1-2"), "link 1-2 points past the target"),
        (line(links="0-0 1:1"), "'1:1' is not a link"),
        (line(target="REPLACE_0 " * (MAX_PLACEHOLDERS + 1)), "1001 placeholders; the limit is"),
    ],
    ids=range(13),
)
def test_a_wrong_line_is_refused_with_file_line_and_cause(tmp_path, wrong, cause):
    with pytest.raises(InputError, match=f"corpus.data, line 2: {cause}"):
        corpus_of(tmp_path, [GOOD, wrong, GOOD])


@pytest.mark.parametrize("lines", [[], [""], ["\t\t\t\t"]])
def test_an_empty_corpus_is_refused(tmp_path, lines):
    with pytest.raises(InputError, match="line 1: the corpus is empty"):
        corpus_of(tmp_path, lines)


def test_stored_corpora_join_like_their_text(tmp_path):
    first, second = [line(), GOOD], [line("elle on", "so it they", "REPLACE_1 y REPLACE_2"), line()]
    for name, lines in (("first", first), ("second", second)):
        corpus_of(tmp_path, lines).save(tmp_path / name)
    joined = load_corpora([tmp_path / "first", tmp_path / "second"])
    whole = corpus_of(tmp_path, first + second, doc_ids="1122")
    for column in ("document_starts", "example_lines", "triggers", "placeholders", "labels"):
        assert np.array_equal(getattr(joined, column), getattr(whole, column))
    for number in range(4):
        assert joined.source.line(number) == whole.source.line(number)
        assert joined.target.line(number) == whole.target.line(number)
    assert Corpus.load(tmp_path / "first").labelled


@pytest.mark.parametrize(
    ("name", "lines", "examples"),
    [("TEDdev.en-fr.data", 1664, 747), ("DiscoMT2015.en-fr.blind.data.gz", 2093, 1105)],
)
def test_the_official_files_are_read_whole(shared_data, name, lines, examples):
    corpus = read_task_file(shared_data / "discomt2015" / name, EN_FR)
    assert (corpus.line_count, len(corpus.labels)) == (lines, examples)
    assert {word.lower() for word in triggers(corpus)} == {"it", "they"}
