"""Each system's scores.tsv."""

from pathlib import Path

from lexchoice.reporting.results import PRONOUN_MEASURES, PRONOUNS, TRANSLATION_MEASURES, Results
from lexchoice.reporting.table import SD, Table


def tabulate_scores(*, details: list[Path], sets: list[Path], scores: Path, task: str) -> None:
    """Stage: pronouns have a row for all seeds of a system, and translation a row for each."""
    if task == PRONOUNS:
        spreads = {name + SD: f"{name}_sd" for name in PRONOUN_MEASURES}
        columns = ["pair", "split", "system", "examples", *PRONOUN_MEASURES, "seeds", *spreads]
        frame = Results(pronouns=details).over_seeds(task)[columns].rename(columns=spreads)
    else:
        frame = Results(translations=details, sets=sets).scores
        frame = frame[["system", "seed", "split", *TRANSLATION_MEASURES, "signature"]]
        frame = frame.rename(columns={"system": "experiment", "seed": "run"})
    Table("scores", "", frame, formats={"nist": ".4f", "length_ratio": ".3f"}).write_tsv(scores)
