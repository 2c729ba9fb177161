import json
import re

import jsonschema
import pytest

from lexchoice.bundle import CONFIGS, SCHEMAS
from lexchoice.config.schemas import FILES, schema_text
from lexchoice.config.yaml_files import read_yaml
from lexchoice.errors import InputError
from lexchoice.plan.loading import find_config, load_config, resolve

PAIR = {"train": {"a": {"file": "a"}}, "evaluation": {"dev": {"file": "d"}}}


def resolved(folder, pair=None, **pronouns):
    config = {"pronouns": {"pairs": {"en-fr": PAIR | (pair or {})}} | pronouns}
    return resolve(config, "my.yaml", folder).model_dump()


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
        (
            {},
            {"ngram": {"order": 7}},
            "'pronouns.ngram.order': expected less than or equal to 6, not 7",
        ),
        ({"in_domain": ["b"]}, {}, "'pronouns.pairs.en-fr.in_domain': no 'b'"),
        ({"epochs": {"F": 1}}, {}, "'pronouns.pairs.en-fr.epochs': no 'F'"),
        ({"evaluation": {"test": {"file": "t"}}}, {}, "missing key '.*evaluation.dev'"),
        ({"evaluation": {"$(x)": {"file": "t"}}}, {}, "expected a name of letters"),
        (
            {"epochs": {"A": True}},
            {},
            "'pronouns.pairs.en-fr.epochs.A': expected a number, not true",
        ),
        ({"in_domain": ["a", "a"]}, {}, "'a' is listed twice"),
        (
            {"train": {"a": [{"file": "a"}, {"file": {"url": "u"}}]}},
            {},
            "a.1.file.url': expected an address",
        ),
        ({"members": {"lm": {"dev": "d"}}}, {}, "the name 'lm' is taken"),
        ({"members": {"llm": {"dev": "d", "tset": "t"}}}, {}, "members.llm': no 'tset' here"),
        ({"members": {"llm": {}}}, {}, "missing key 'pronouns.pairs.en-fr.members.llm.dev'"),
        ({}, {"cnn": None}, "'pronouns.cnn': expected keys, not None"),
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


@pytest.mark.parametrize("name", ["demo", "discomt2015", "four-pairs", "review", "btec"])
def test_a_resolved_config_means_the_same_from_any_folder(tmp_path, name):
    config = load_config(find_config(name), {})
    frozen = config.model_dump(exclude_none=True)
    assert json.dumps(resolve(frozen, "frozen", tmp_path).model_dump()) == json.dumps(
        config.model_dump()
    )


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("[on, off, no, yes, y]", ["on", "off", "no", "yes", "y"]),
        ("[1e-3, 2.5, 010, 100_000, true, null, '1']", [0.001, 2.5, 10, 100_000, True, None, "1"]),
        ("[2015-01-01, 1:30]", ["2015-01-01", "1:30"]),
        ("{2015: a, no: b, true: c}", {"2015": "a", "no": "b", "true": "c"}),
        (
            "[&a {x: 1, y: 1}, &b {<<: *a, x: 2}, {<<: *b, y: 3}]",
            [{"x": 1, "y": 1}, {"x": 2, "y": 1}, {"x": 2, "y": 3}],
        ),
    ],
)
def test_yaml_is_read_as_version_1_2(tmp_path, text, value):
    (tmp_path / "my.yaml").write_text(text)
    assert read_yaml(tmp_path / "my.yaml") == value


def test_a_wrong_url_is_refused_without_its_password(tmp_path):
    file = {"url": "https://me:secret@host/a file", "sha256": "0" * 64}
    with pytest.raises(InputError, match="expected an address") as refusal:
        resolved(tmp_path, {"train": {"a": {"file": file}}})
    assert "secret" not in str(refusal.value)


@pytest.mark.parametrize("name", FILES)
def test_the_schemas_are_those_of_the_classes(name):
    assert (SCHEMAS / name).read_text("utf-8") == schema_text(FILES[name]), "run `make schemas`"
    # pydantic writes its own names for limits that it cannot place, and editors ignore them.
    assert not re.search(r" (ge|gt|le|lt): ", schema_text(FILES[name]))


@pytest.mark.parametrize("path", sorted(CONFIGS.glob("*.yaml")), ids=lambda path: path.stem)
def test_the_schema_admits_each_bundled_config_and_keeps_the_limits(path):
    schema, written = read_yaml(SCHEMAS / "config.schema.yaml"), read_yaml(path)
    jsonschema.validate(written, schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(written | {"pronouns": {"ngram": {"order": 7}}}, schema)
