import json

import numpy as np
import pytest
import sacrebleu
from hypothesis import given
from hypothesis import strategies as st

from lexchoice.config.translation import Tuning
from lexchoice.errors import LexchoiceError
from lexchoice.translation.context.memory import build_memory, locate_instances
from lexchoice.translation.decoder.features import weight_vector
from lexchoice.translation.system import System
from lexchoice.translation.text.bitext import Bitext
from lexchoice.translation.tuning.held_out import hold_out_pairs
from lexchoice.translation.tuning.rounds import tune_weights
from tests.bitexts import decoding, random_pairs, write_system

PAIRS = random_pairs(100, 1)
HELD = range(2, 100, 5)
SETTINGS = decoding({"smoothing": 0.5})


def parts_of(folder, pairs):
    files = {name: folder / name for name in ("bitext", "table", "instances")}
    write_system(folder, pairs)
    locate_instances(**files, occurrences=folder / "occurrences")
    text = {name: files[name] for name in ("bitext", "instances")}
    build_memory(**text, memory=folder / "memory", context={"word": 1}, weighting="gain_ratio")
    return {name: folder / name for name in ("table", "lm", "memory", "instances")}


@pytest.fixture(scope="module")
def systems(tmp_path_factory):
    """The whole one, its held-out parts, and one that never had those pairs."""
    whole = parts_of(folder := tmp_path_factory.mktemp("whole"), PAIRS)
    held = {name: folder / f"held.{name}" for name in ("table", "lm", "instances")}
    sizes = {"pairs": 20, "phrase_length": 3, "lm_order": 3, "memory_mb": 1000}
    hold_out_pairs(bitext=folder / "bitext", **held, **sizes)
    rest = [pair for number, pair in enumerate(PAIRS) if number not in HELD]
    return whole, held, parts_of(tmp_path_factory.mktemp("rest"), rest)


def translated(parts, pairs, weights=None):
    system = System(SETTINGS, 1, **parts)
    vector = weight_vector(weights or system.default_weights)
    return system.decoder.decode(system.matches(Bitext.of(pairs).layers), vector)


@given(st.sets(st.integers(0, 99)))
def test_a_selection_has_the_links_of_its_pairs(lines):
    found = Bitext.of(PAIRS).selection(np.array(sorted(lines), int))
    expected = Bitext.of(PAIRS[number] for number in sorted(lines))
    assert found.links.tolist() == expected.links.tolist()
    assert list(found.target) == list(expected.target)


def test_the_pairs_are_spread_evenly_and_at_most_half():
    text = Bitext.of(PAIRS)
    assert np.flatnonzero(text.held_out(20)).tolist() == list(HELD)
    assert [text.held_out(pairs).sum() for pairs in range(51)] == list(range(51))
    with pytest.raises(LexchoiceError, match="51, which is more than half of the 100 training"):
        text.held_out(51)


@pytest.mark.parametrize(("lines", "pairs"), [(19, 0), (100, 5), (12_000, 500)])
def test_by_default_a_twentieth_is_held_out_and_at_most_500(lines, pairs):
    assert Bitext.of(PAIRS[:1] * lines).held_out(Tuning().pairs).sum() == pairs


def test_held_out_pairs_are_translated_as_if_they_were_never_there(systems):
    whole, held, rest = systems
    pairs = [PAIRS[number] for number in HELD]
    found, expected = (translated(parts, pairs) for parts in (whole | held, rest))
    np.testing.assert_allclose(found.features, expected.features, atol=1e-4)
    assert list(found.text) == list(expected.text) != list(translated(whole, pairs).text)


def test_tuning_scores_dev_and_the_held_out_pairs_as_one_text(systems, tmp_path):
    (whole, held, rest), dev = systems, random_pairs(15, 2)
    Bitext.of(dev).save(tmp_path / "dev")
    tune_weights(
        **whole,
        **{f"held_{name}": path for name, path in held.items()},
        held_bitext=whole["table"].with_name("bitext"),
        bitext=tmp_path / "dev",
        weights=tmp_path / "weights",
        system=SETTINGS,
        tuning=Tuning(held_out=20, rounds=2, nbest=30, penalty=1),
        seed=1,
        checkpoint=tmp_path / "checkpoint",
        threads=1,
    )
    last = json.loads((tmp_path / "weights").read_text())["rounds"][-1]
    texts = [(whole, dev), (rest, [PAIRS[number] for number in HELD])]
    outputs = [" ".join(x) for text in texts for x in translated(*text, last["weights"]).text]
    references = [" ".join(pair.target) for _, pairs in texts for pair in pairs]
    expected = sacrebleu.corpus_bleu(outputs, [references], tokenize="none")
    assert last["bleu"] == pytest.approx(expected.score)
