"""The config's `translation`, which needs no run."""

import pytest

from lexchoice import InputError
from lexchoice.bundle import RESOURCES
from lexchoice.config.yaml_files import read_yaml
from lexchoice.plan.loading import find_config, load_config, resolve


def test_btec_has_each_experiment_of_the_slides():
    translation = load_config(find_config("btec"), {}).model_dump()["translation"]
    ours = [
        (own["context"], own["classifier"]["algorithm"])
        for own in translation["experiments"].values()
        if own["context"]
    ]
    tables = read_yaml(RESOURCES / "published/haque2009.yaml")["tables"].values()
    assert ours[:27] == [(row["context"], row["algorithm"]) for table in tables for row in table]


TEXT = {"source": "a", "target": "b"}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"evaluation": {"test": TEXT}}, "missing key 'translation.evaluation.dev'"),
        ({"factors": ["pos"]}, "needs 'tokenised: true'"),
        ({"train": {"a": TEXT | {"alignments": "c"}}}, "'alignments' needs 'tokenised: true'"),
        ({"train": {"a": TEXT | {"target": ["b", "c"]}}}, "only an evaluation set has several"),
        ({"train": {"a": {"source": "a"}}}, "'translation.train.a': give 'source' and 'target'"),
        ({"experiments": {"x": {"context": {"pair": 1}}}}, "needs ccg tags(?s:.*)needs ltag tags"),
        ({"experiments": {"x": {"context": {"cgg": 1}}}}, "unknown key '.*context.cgg'"),
        ({"experiments": {"baseline": {"context": {"word": 1}}}}, "has no context"),
        ({"experiments": {"x": {"neural": {}, "context": {"word": 1}}}}, "only one of"),
        ({"experiments": {"x": {"lexicon": {}}}}, "unknown key '.*x.lexicon'; .*neural"),
        ({"experiments": {"baseline": {"neural": {}}}}, "has no context"),
        ({"experiments": {"x": {"neural": {"tags": ["ltag"]}}}}, "needs ltag tags"),
        ({"experiments": {"x": {"neural": {"size": 30}}}}, "multiple of 4"),
        (
            {"tables": {"phrases": "a", "reordering": "b"}, "tuning": {"held_out": 1}},
            "out of your own 'tables'",
        ),
        ({"tagger": {"treebanks": {"a": {"format": "pmb"}}}}, "treebanks.a': give 'train'"),
        ({"tuning": {"tuner": "mira"}}, "'translation.tuning.tuner'"),
    ],
)
def test_a_fault_in_the_config_is_named(tmp_path, changes, message):
    translation = {"languages": ["en", "zh"], "train": {"a": TEXT}, "evaluation": {"dev": TEXT}}
    with pytest.raises(InputError, match=message):
        resolve({"translation": translation | changes}, "my.yaml", tmp_path)
