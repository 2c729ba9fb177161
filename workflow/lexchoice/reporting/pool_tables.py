"""How `best` combines its members. All figures are of the first seed, on the development set."""

from lexchoice.pronouns.scoring import METRICS
from lexchoice.reporting.scores import Result
from lexchoice.reporting.table import Table


def pool_tables(results: list[Result]) -> list[Table]:
    runs = [r.runs[0] for r in results if (r.system, r.split) == ("best", "dev")]
    members = [
        [run["pair"], member["name"], f"{member['weight']:.3f}"]
        + [f"{member[metric]:.2f}" for metric in METRICS]
        for run in runs
        for member in run["members"]
    ]
    compared = [
        [run["pair"], name, f"{own['log_loss']:.4f}", f"{100 * own['calibration_error']:.2f}"]
        for run in runs
        for name, own in run["pool"]["cross_validation"].items()
    ]
    rules = (f"{run['pair']}, {METRICS[run['pool']['rule']['metric']]}" for run in runs)
    return [
        Table(
            "best-members",
            "The members of best",
            ["Pair", "Member", "Exponent", *METRICS.values()],
            members,
            2,
            f"Each member's own scores on dev. best decides for: {'; '.join(rules)}.",
        ),
        Table(
            "best-cross-validation",
            "Combinations, cross-validated over dev's documents",
            ["Pair", "Combination", "Log loss", "Calibration error"],
            compared,
            2,
            "Lower is better. The loss is in nats an example. The error is the mean gap between "
            "confidence and accuracy, in percent. best is the log-linear pool.",
        ),
    ]
