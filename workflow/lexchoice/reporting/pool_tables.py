"""How `best` and `combined` pool their members, for the first seed on the development set."""

import pandas as pd

from lexchoice.config.pronouns import BEST, COMBINED, DEV
from lexchoice.pronouns.scoring.metrics import METRICS
from lexchoice.reporting.results import Results
from lexchoice.reporting.table import Table


def pool_tables(results: Results) -> list[Table]:
    return [*_tables_of(BEST, results), *_tables_of(COMBINED, results)]


def _tables_of(system: str, results: Results) -> list[Table]:
    members, compared, rules = [], [], []
    for details in (result.first for result in results.pronouns):
        if (details.system, details.split) != (system, DEV) or not details.pool:
            continue
        rules.append(f"{details.pair}, {METRICS[details.pool.rule.metric]}")
        for member in details.members:
            scores = (getattr(member, metric) for metric in METRICS)
            members.append([details.pair, member.name, member.weight, *scores])
        for name, own in details.pool.cross_validation.items():
            compared.append([details.pair, name, own.log_loss, 100 * own.calibration_error])
    if not members:
        return []
    return [
        Table(
            f"{system}-members",
            f"The members of {system}",
            pd.DataFrame(members, columns=["Pair", "Member", "Exponent", *METRICS.values()]),
            f"Each member's own scores on dev. {system} decides for: {'; '.join(rules)}.",
            {"Exponent": ".3f"},
        ),
        Table(
            f"{system}-cross-validation",
            "Combinations, cross-validated over dev's documents",
            pd.DataFrame(
                compared, columns=["Pair", "Combination", "Log loss", "Calibration error"]
            ),
            "Lower is better. The loss is in nats an example. The error is the mean gap between "
            f"confidence and accuracy, in percent. {system} is the log-linear pool.",
            {"Log loss": ".4f"},
        ),
    ]
