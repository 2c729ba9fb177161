import pytest

from lexchoice.errors import InputError
from lexchoice.pipeline.config import find_config, load_config, resolve

PAIR = {"train": {"a": {"file": "a"}}, "evaluation": {"dev": {"file": "d"}}}


def resolved(folder, pair=None, **pronouns):
    config = {"pronouns": {"pairs": {"en-fr": PAIR | (pair or {})}} | pronouns}
    return resolve(config, "my.yaml", folder)


def test_the_default_networks_are_table_1(tmp_path):
    keys = "corpus", "class_weighting", "optimiser", "learning_rate", "batch_size", "filters"
    networks = resolved(tmp_path)["pronouns"]["networks"]
    assert {name: tuple(network[key] for key in keys) for name, network in networks.items()} == {
        "A": ("all", False, "adam", 0.001, 100, 100),
        "B": ("in_domain", True, "adam", 0.001, 100, 100),
        "C": ("in_domain", False, "adam", 0.001, 100, 100),
        "D": ("in_domain", True, "rmsprop", 0.01, 20, 50),
        "E": ("in_domain", True, "adam", 0.001, 20, 50),
    }


def test_a_changed_network_keeps_its_other_settings_and_1e_3_is_a_number(tmp_path):
    network = resolved(tmp_path, networks={"D": {"learning_rate": "1e-3"}})["pronouns"]["networks"]
    assert (network["D"]["learning_rate"], network["D"]["optimiser"]) == (0.001, "rmsprop")


@pytest.mark.parametrize(
    ("pair", "pronouns", "message"),
    [
        ({"epoch": {}}, {}, "unknown key 'pronouns.pairs.en-fr.epoch'; did you mean 'epochs'"),
        ({}, {"cnn": {"kernel": 3}}, "unknown key 'pronouns.cnn.kernel'"),
        ({}, {"networks": {"A": {"lr": 1}}}, "unknown key 'pronouns.networks.A.lr'"),
        ({"train": {"a": {"path": "a"}}}, {}, "unknown key 'pronouns.pairs.en-fr.train.a.path'"),
        ({"train": {"a": {}}}, {}, "'pronouns.pairs.en-fr.train.a': give"),
        ({}, {"ngram": {"order": 7}}, "'pronouns.ngram.order': 7 is greater"),
        ({"in_domain": ["b"]}, {}, "'pronouns.pairs.en-fr.in_domain': no 'b'"),
        ({"epochs": {"F": 1}}, {}, "'pronouns.pairs.en-fr.epochs': no 'F'"),
        ({"evaluation": {"test": {"file": "t"}}}, {}, "missing key '.*evaluation.dev'"),
        ({"evaluation": {"$(x)": {"file": "t"}}}, {}, "expected a name of letters"),
        ({"definition": "en-xx"}, {}, "'pronouns.pairs.en-fr.definition'"),
    ],
)
def test_a_fault_is_reported_with_its_key(tmp_path, pair, pronouns, message):
    with pytest.raises(InputError, match=f"my.yaml: (?s:.*){message}"):
        resolved(tmp_path, pair, **pronouns)


def test_a_repeated_key_is_refused_with_its_line(tmp_path):
    (tmp_path / "my.yaml").write_text("seeds: [1]\nseeds: [2]\n")
    with pytest.raises(InputError, match=r"line 2: .*duplicate key"):
        load_config(tmp_path / "my.yaml", {})


@pytest.mark.parametrize("name", ["demo", "discomt2015", "four-pairs", "btec"])
def test_a_resolved_config_means_the_same_from_any_folder(tmp_path, name):
    config = load_config(find_config(name), {})
    assert resolve(config, "frozen", tmp_path) == config
