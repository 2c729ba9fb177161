"""Each system's scores.tsv."""

from pathlib import Path

from lexchoice.reporting.results import PRONOUN_MEASURES, PRONOUNS, TRANSLATION_MEASURES, Results
from lexchoice.reporting.table import SD, Table


def tabulate_scores(*, files: list[Path], scores: Path, names: list[str], task: str) -> None:
    """Stage: pronouns have a row for all seeds of a system, and translation a row for each."""
    results = Results(dict(zip(names, files, strict=True)))
    if task == PRONOUNS:
        spreads = {name + SD: f"{name}_sd" for name in PRONOUN_MEASURES}
        columns = ["pair", "split", "system", "examples", *PRONOUN_MEASURES, "seeds", *spreads]
        frame = results.over_seeds(task)[[*columns, "fingerprint", "limit"]].rename(columns=spreads)
    else:
        columns = ["system", "seed", "split", *TRANSLATION_MEASURES, "signature", "fingerprint"]
        frame = results.scores[columns]
        frame = frame.rename(columns={"system": "experiment", "seed": "run"})
    Table("scores", "", frame, formats={"nist": ".4f", "length_ratio": ".3f"}).write_tsv(scores)
