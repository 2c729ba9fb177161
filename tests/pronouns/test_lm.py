import itertools
import random
import subprocess

import kenlm
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexchoice.ngram.model import open_model
from lexchoice.ngram.toolkit import program
from lexchoice.pronouns.lm.disambig import Lattice
from lexchoice.pronouns.lm.prediction import disambiguate
from lexchoice.pronouns.lm.text import training_text
from lexchoice.pronouns.lm.training import train_lm
from tests.text import corpus_of, line

CANDIDATES = ["A", "B", "C"]
ORDER = 4


class Arpa:
    """Back-off scoring straight from the ARPA text, as the reference."""

    def __init__(self, text):
        rows = (line.split("\t") for line in text.splitlines() if "\t" in line)
        self.entries = {tuple(r[1].split()): (float(r[0]), float([*r, 0][2])) for r in rows}
        self.contexts = {ngram[:-1] for ngram in self.entries}

    def score(self, history, word):
        word = word if (word,) in self.entries else "<unk>"
        if (*history, word) in self.entries:
            return self.entries[*history, word][0]
        return self.entries.get(history, (0, 0))[1] + self.score(history[1:], word)

    def state(self, words):
        """The longest end of the words that any n-gram continues, as in SRILM's `contextID`."""
        ends = (tuple(words[-length:]) for length in range(ORDER - 1, 0, -1))
        return next((end for end in ends if end in self.contexts), ())

    def paths(self, stretches):
        """Each filling of the gaps, with its probability and its state after each gap."""
        for filling in itertools.product(range(len(CANDIDATES)), repeat=len(stretches) - 1):
            words, states = ["<s>", *stretches[0]], []
            for number, stretch in zip(filling, stretches[1:], strict=True):
                words.append(CANDIDATES[number])
                states.append(self.state(words))
                words += stretch
            words.append("</s>")
            steps = ((tuple(words[:i][1 - ORDER :]), words[i]) for i in range(1, len(words)))
            yield filling, 10 ** sum(itertools.starmap(self.score, steps)), states


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    rng, path = random.Random(1), tmp_path_factory.mktemp("lm") / "model.arpa"
    lines = (rng.choices([*CANDIDATES, *"wxyz"], range(1, 8), k=8) for _ in range(60))
    text = "".join(" ".join(words) + "\n" for words in lines)
    command = [program("lmplz"), "-o", str(ORDER), "-S", "100M", "--discount_fallback"]
    arpa = subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout
    path.write_text(arpa)
    return kenlm.Model(str(path)), Arpa(arpa)


sentences = st.lists(st.lists(st.sampled_from("wxyz?"), max_size=4), min_size=2, max_size=5)


@given(sentences)
def test_the_viterbi_path_is_the_best_of_all(models, stretches):
    model, arpa = models
    probabilities = {filling: probability for filling, probability, _ in arpa.paths(stretches)}
    found = tuple(Lattice(model, stretches, CANDIDATES).best_path())
    assert probabilities[found] / max(probabilities.values()) == pytest.approx(1, rel=1e-4)


@given(sentences)
def test_exact_marginals_sum_over_all_paths(models, stretches):
    model, arpa = models
    mass = np.zeros((len(stretches) - 1, len(CANDIDATES)))
    for filling, probability, _ in arpa.paths(stretches):
        mass[range(len(filling)), filling] += probability
    found = Lattice(model, stretches, CANDIDATES).posteriors(exact=True)
    assert found == pytest.approx(mass / mass.sum(axis=1, keepdims=True), rel=1e-4)


@given(sentences)
def test_the_papers_posteriors_sum_the_best_path_through_each_state(models, stretches):
    model, arpa = models
    best = {}
    for filling, probability, states in arpa.paths(stretches):
        for node in zip(itertools.count(), filling, states):
            best[node] = max(best.get(node, 0), probability)
    mass = np.zeros((len(stretches) - 1, len(CANDIDATES)))
    for (gap, candidate, _), probability in best.items():
        mass[gap, candidate] += probability
    found = Lattice(model, stretches, CANDIDATES).posteriors(exact=False)
    assert found == pytest.approx(mass / mass.sum(axis=1, keepdims=True), rel=1e-4)


def test_work_grows_in_line_with_the_number_of_gaps(models):
    class Counting:
        calls = 0
        BeginSentenceWrite = models[0].BeginSentenceWrite

        def BaseScore(self, *arguments):
            self.calls += 1
            return models[0].BaseScore(*arguments)

    short, long = Counting(), Counting()
    Lattice(short, [["z"]] * 100, CANDIDATES)
    table = Lattice(long, [["z"]] * 1000, CANDIDATES).posteriors(exact=True)
    assert long.calls < 10.5 * short.calls
    assert table.sum(axis=1) == pytest.approx(1)


def test_training_text_puts_the_source_pronoun_before_its_class(tmp_path):
    lines = [line("ils ce", "They it", "REPLACE_0 être|V <s>|X REPLACE_1"), line(target="a|N")]
    text = "".join(training_text(corpus_of(tmp_path, lines)))
    assert text == "They <REPLACE:ils> être %3Cs> it <REPLACE:ce>\na\n"


def test_awkward_words_are_context_like_any_other(tmp_path):
    cues = ["<s>", "</s>", "<unk>", "<UNK>", "a\x0cb", "a\0b", "a\rb"]
    labels = ["ce", "elle", "elles", "il", "ils", "cela", "on"]
    lines = [line(x, "it", f"{cue} REPLACE_0 .") for cue, x in zip(cues, labels, strict=True)]
    corpus_of(tmp_path, lines * 3).save(tmp_path / "train")
    trie = tmp_path / "trie"
    train_lm(corpora=[tmp_path / "train"], file=trie, order=6, memory_mb=500, scratch=tmp_path)
    table, best = disambiguate(open_model(trie), corpus_of(tmp_path, lines), "paper")
    assert best.tolist() == table.argmax(axis=1).tolist() == list(range(7))
    assert not table[:, 7].any()  # Training never saw OTHER.
