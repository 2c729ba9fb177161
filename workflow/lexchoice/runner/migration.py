"""Taking over a run's folder from before results/contents.json, whose work has no digests."""

import os
from pathlib import Path

from lexchoice.progress import progress_log
from lexchoice.runner.results import CONTENTS, RESULTS, Contents, Shown, files_of, place

OLD_NOTES = Path(".lexchoice/outputs")  # Each lists the outputs of a job.
_OLD_RESULTS = (
    "report.html report-tables report-figures */scores.tsv pronouns/*/data.json pronouns/*/data/* "
    "pronouns/*/models/* pronouns/*/predictions/* pronouns/*/posteriors/* pronouns/*/details/* "
    "translation/*/* run.json"
)


def old_outputs() -> list[str]:
    notes = OLD_NOTES.glob("*")
    return [os.fsdecode(line) for note in notes for line in note.read_bytes().splitlines()]


def old_contents() -> Contents | None:
    """The results of such a folder, none of which is known to be current."""
    if CONTENTS.exists():
        return None
    paths = [Path(name) for name in old_outputs() if name.startswith(f"{RESULTS}/")]
    record = RESULTS / "run.json"
    if not paths and record.is_file() and b'"lexchoice": "0.1.0"' in record.read_bytes():
        # The folder was copied without its hidden files.
        paths = [path for pattern in _OLD_RESULTS.split() for path in RESULTS.glob(pattern)]
    results = {}
    for path in filter(Path.exists, paths):
        name = str(path.relative_to(RESULTS))
        results[name] = Shown(artifact="", files=dict.fromkeys(files_of(name, path), 0))
    return Contents(results=results) if results else None


def take_over(contents: Contents) -> None:
    """The results cannot be made again from `work/`, so a copy of them stays for good."""
    earlier = RESULTS / "earlier"
    while earlier.exists():
        earlier = earlier.with_name(f"{earlier.name}-again")
    for shown in contents.results.values():
        for file in shown.files:
            place(RESULTS / file, earlier / file)
    contents.write()
    progress_log.warning(
        "An earlier lexchoice made this folder. Its work is done again, and a copy of its results "
        "stays in %s",
        earlier.absolute(),
    )
