"""Tables 1 to 3 of the paper for a run, with the published figures where the data is the same."""

from collections import Counter

import pandas as pd

from lexchoice.bundle import PUBLISHED
from lexchoice.config.base import Section
from lexchoice.config.pronouns import DEV, LM, PAPER, NetworkSettings
from lexchoice.config.yaml_files import read_yaml
from lexchoice.pronouns.scoring.evaluation import Details, MemberScore
from lexchoice.pronouns.scoring.metrics import METRICS
from lexchoice.reporting.results import ON_FINGERPRINTS, PRONOUNS, Result, Results, titled
from lexchoice.reporting.table import SD, Table


class _Published(Section):
    """Each by pair."""

    scores: dict[str, dict[str, dict[str, float]]] = {}
    weights: dict[str, dict[str, float]] = {}
    epochs: dict[str, dict[str, int]] = {}


def _published(release: object) -> _Published:
    path = PUBLISHED / f"{release}.yaml"
    return _Published.model_validate(read_yaml(path) if path.is_file() else {})


def ensembles(results: Results) -> list[Result[Details]]:
    """Each pair's `paper` on the set that its weights were fitted on."""
    return [x for x in results.pronouns if (x.first.system, x.first.split) == (PAPER, DEV)]


def model_of(member: MemberScore) -> str:
    return member.name.partition(".")[0]


def networks_table(results: Results, networks: dict[str, NetworkSettings]) -> Table:
    epochs: dict[str, dict[str, int]] = {}
    for details in (result.first for result in ensembles(results)):
        epochs[details.pair] = Counter(map(model_of, details.members))
        if published := _published(details.official).epochs.get(details.pair):
            epochs[f"{details.pair}, published"] = published
    used = sorted(name for name in networks if any(name in own for own in epochs.values()))
    rows = [
        {
            "Network": name,
            "Training": networks[name].corpus.replace("_", "-"),
            "Weighting": "yes" if networks[name].class_weighting else "no",
            "Optimiser": networks[name].optimiser,
            "Rate": networks[name].learning_rate,
            "Minibatch": networks[name].batch_size,
            "Filters": networks[name].filters,
        }
        for name in used
    ]
    frame = pd.DataFrame(rows)
    for title, own in epochs.items():
        frame[title] = pd.array([own.get(name) for name in used], dtype="Int64")
    note = "Under each pair is the number of epochs. Each epoch's snapshot is a member."
    return Table("table-1-networks", "Table 1: The networks", frame, note, default="g")


def scores_table(results: Results) -> Table:
    scores = results.over_seeds(PRONOUNS)
    names = {"pair": "Pair", "split": "Split", "fingerprint": "Set", "system": "System"}
    names["examples"] = "Examples"
    frame = titled(scores, names | METRICS)
    for index, row in scores[scores.split == "test"].iterrows():
        published = _published(row.official).scores.get(row.pair, {}).get(row.system, {})
        for metric, value in published.items():
            frame.at[index, f"{METRICS[metric]}, published"] = value
    note = (
        "Percentages. The paper's primary system is paper, and its contrastive system is lm. "
        "Weights are fitted on dev, so scores there flatter an ensemble. " + ON_FINGERPRINTS
    )
    if scores.limit.any():
        frame["Limit"] = scores.limit
        note += " As in the official scorer, a class without an example counts as 0."
    if (scores.seeds > 1).any():
        note += " Over several seeds, a score is the mean ± the sample standard deviation."
    return Table("table-2-scores", "Table 2: Scores", frame, note)


def weights_table(results: Results) -> Table:
    columns = {}
    for result in ensembles(results):
        pair = result.first.pair
        rows = [(x.seed, model_of(m), m.weight) for x in result.seeds for m in x.members]
        weights = pd.DataFrame(rows, columns=["seed", "model", "weight"])
        totals = weights.groupby(["model", "seed"]).weight.sum().groupby("model")
        columns[pair], columns[pair + SD] = totals.mean(), totals.std()
        if published := _published(result.first.official).weights.get(pair):
            columns[f"{pair}, published"] = pd.Series(published)
    frame = pd.DataFrame(columns)
    frame = frame.loc[sorted(frame.index, key=lambda name: (name != LM, name))]
    title = "Table 3: Weights, summed over each network's epochs"
    return Table("table-3-weights", title, frame.reset_index(names="System"), default=".4f")
