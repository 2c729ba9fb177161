"""The examples that the reviewer learns from, and remaking its weights with a tiny encoder."""

import itertools
import random
from collections import Counter
from pathlib import Path

import pytest

from lexchoice import review_text
from lexchoice.bundle import REVIEW_PASSAGES, review_pairs
from lexchoice.cli.summary import print_summary
from lexchoice.config.review import ReviewAmounts, ReviewEncoder
from lexchoice.corpus.sentences import Sentence, write_sentences
from lexchoice.review.pairs import named_language
from lexchoice.review.tuning.examples import drawn, examples_in
from lexchoice.review.tuning.free_passages import free_passages
from lexchoice.review.tuning.grammar import Grammar, read_lines
from lexchoice.review.tuning.training import tune_reviewer
from tests.tiny_encoder import write_tiny_encoder

SOURCE = ["The lamp fell.", "It broke, and it burnt.", "She cried."]
TARGET = ["Die Lampe fiel.", "Sie zerbrach, und sie brannte.", "Sie weinte."]


def antecedent_of(example):
    sentences = [example.candidate.sentence.target.text, *reversed(example.earlier)]
    return sentences[example.antecedent.back][slice(*example.antecedent.span)]


@pytest.mark.parametrize("pair", review_pairs())
def test_a_synthetic_pronoun_is_labelled_by_its_antecedent_and_not_as_written(pair):
    language = named_language(pair)
    column = ["en", "fr", "de", "es", "it"].index(language.target)
    nouns = [x[column] for own in read_lines(REVIEW_PASSAGES / "nouns.yaml").values() for x in own]
    grammar = Grammar(REVIEW_PASSAGES, language, random.Random(1))
    examples = [x for x in itertools.islice(grammar.examples(), 600) if x.antecedent]
    for example in examples:
        entry = f"{antecedent_of(example)} {example.gender[0]}"
        assert entry.lower() in map(str.lower, nouns)
    assert 0.3 < sum(x.gender != x.candidate.gender for x in examples) / len(examples) < 0.75


def test_articles_and_pronouns_of_one_form_are_told_apart():
    grammar = Grammar(REVIEW_PASSAGES, named_language("en-fr"), random.Random(1))
    labels = {
        x.candidate.sentence.target.text[x.candidate.form[1] :].split()[0]: x.is_pronoun
        for x in itertools.islice(grammar.look_alikes(), 1500)
    }
    assert (labels["vendre."], labels["lumière"], labels["guerre."]) == (True, False, False)


@pytest.mark.parametrize("pair", review_pairs())
def test_each_written_passage_gives_an_example_with_its_marked_noun(pair):
    language = named_language(pair)
    lines = read_lines(REVIEW_PASSAGES / "free.yaml")[language.target]
    for (_, passage), example in zip(lines, free_passages(REVIEW_PASSAGES, language), strict=True):
        assert f"[{example.candidate.found}]" in passage.lower()
        if "(" in passage:
            assert f"({antecedent_of(example)})" in passage
        else:
            assert example.gender == example.candidate.paradigm.impersonal


def test_careless_text_keeps_its_labels_and_rare_genders_are_drawn_more():
    text = [Sentence(1, False, a.split(), b.split()) for a, b in zip(SOURCE, TARGET, strict=True)]
    examples = list(examples_in(text, named_language("en-de"), 1, random.Random(1)))
    assert [x.gender for x in examples] == ["feminine"] * 3
    assert examples[2].earlier == [TARGET[0], "Es zerbrach, und es brannte."]
    assert examples[2].candidate.found == "sie"
    mixed = [examples[0], *[examples[0]._replace(gender="neuter")] * 32]
    counts = Counter(x.gender for x in drawn(mixed, 100, random.Random(1)))
    assert counts == {"feminine": 17, "neuter": 68}


def test_a_config_makes_weights_that_review_takes(all_stages, capsys):
    print_summary(all_stages.out, all_stages.out)
    weights = str(all_stages.out / "results/review/tiny.safetensors")
    assert f"--encoder`: {weights}" in capsys.readouterr().out
    assert len(review_text(SOURCE, TARGET, encoder=weights)) == 3


def test_tuned_weights_have_learnt_their_text(tmp_path):
    tiny, shards, weights = tmp_path / "tiny", tmp_path / "shards", str(tmp_path / "weights")
    write_tiny_encoder(tiny, [*SOURCE, *TARGET, "er Er ihn es Es sie"] * 5)
    shards.mkdir()
    text = (Sentence(1, False, a.split(), b.split()) for a, b in zip(SOURCE, TARGET, strict=True))
    write_sentences(shards / "0.gz", text)
    tune_reviewer(
        pretrained=tiny,
        shards=[shards],
        weights=Path(weights),
        pairs_of_shards=["en-de"],
        amounts={"en-fr": ReviewAmounts(synthetic=16), "en-de": ReviewAmounts(real=400)},
        settings=ReviewEncoder(model=str(tiny), layers=1, learning_rate=0.01),
        seed=1,
        threads=1,
        device="cpu",
    )
    wrong = [TARGET[0], "Es zerbrach, und es brannte.", TARGET[2]]
    found = review_text(SOURCE, wrong, encoder=weights, threshold=0.5)
    assert [(x.suggested, x.flagged) for x in found] == [("sie", True)] * 2 + [("sie", False)]
