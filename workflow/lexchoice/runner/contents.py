"""The list of the files under `results/` that are ours, and of the artifacts that they show."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, Self

from lexchoice.errors import LexchoiceError
from lexchoice.manifest import MANIFEST
from lexchoice.plan.artifacts import checksums_of
from lexchoice.plan.fingerprint import has_checksum
from lexchoice.provenance import Stored
from lexchoice.storage import files_under, replacing

RESULTS = Path("results")
RUN_RECORD = "run.json"
_CONTENTS = RESULTS / "contents.json"
_RECORDS = "runs/"  # Those of earlier runs stay.
_USUAL_RESULTS = (
    "report.html report-tables report-figures */scores.tsv pronouns/*/data.json pronouns/*/data/* "
    "pronouns/*/models/* pronouns/*/predictions/* pronouns/*/posteriors/* pronouns/*/details/* "
    "translation/*/* review/* runs/* run.json"
)


class Source(NamedTuple):
    """An artifact's file."""

    path: Path
    checksum: str


type Sources = dict[str, Source]  # By the path under `results/` that shows each.


def sources_of(name: str, artifact: str) -> Sources:
    files = checksums_of(Path(artifact)).items()
    return {str(Path(name, x.relative_to(artifact))): Source(x, own) for x, own in files}


def is_shown(file: str, sources: Sources) -> bool:
    return file in sources and has_checksum(RESULTS / file, sources[file].checksum)


class Shown(Stored):
    artifact: str = ""  # Empty if it shows no artifact for sure.
    files: dict[str, int] = {}  # The size of each, by its path under `results/`.


class Contents(Stored):
    format_version: int = 1
    results: dict[str, Shown]

    @classmethod
    def read(cls) -> Self:
        try:
            return cls.load(_CONTENTS)
        except FileNotFoundError, ValueError:
            if _has_our_record():
                return cls(results=_usual_results())
            if _CONTENTS.exists():
                raise _foreign_files([_CONTENTS]) from None
            return cls(results={})

    def write(self) -> None:
        with replacing(_CONTENTS) as draft:
            self.save(draft)

    def shows(self, name: str, artifact: str) -> bool:
        shown = self.results.get(name)
        if not shown or shown.artifact != artifact:
            return False
        sources = sources_of(name, artifact)
        return all(is_shown(file, sources) for file in [*shown.files, *sources])

    def outdated(self, results: dict[str, str]) -> list[str]:
        """What is shown, and is none of these results."""
        return [x for x in self.results if x not in results and not x.startswith(_RECORDS)]

    def require_ours(self, names: Iterable[str]) -> None:
        others = (RESULTS / name for name in names if name not in self.results)
        if foreign := list(filter(_is_in_the_way, others)):
            raise _foreign_files(foreign)


def _has_our_record() -> bool:
    record = RESULTS / RUN_RECORD
    return record.is_file() and b'"lexchoice": "' in record.read_bytes()


def _usual_results() -> dict[str, Shown]:
    """Those of a run's folder without a list. None is known to be current."""
    results = {}
    for pattern in _USUAL_RESULTS.split():
        for path in RESULTS.glob(pattern):
            files = [str(file.relative_to(RESULTS)) for file in files_under(path, hidden=False)]
            results[str(path.relative_to(RESULTS))] = Shown(files=dict.fromkeys(files, 0))
    return results


def _is_in_the_way(path: Path) -> bool:
    """A folder that only has the user's notes can take a result beside them."""
    return (path / MANIFEST).exists() if path.is_dir() else os.path.lexists(path)


def _foreign_files(paths: list[Path]) -> LexchoiceError:
    listing = "".join(f"\n  {path}" for path in paths)
    return LexchoiceError(
        f"{Path.cwd()} has files that lexchoice did not write, and that the run would replace. "
        f"Move them, or choose another folder with --out:{listing}"
    )
