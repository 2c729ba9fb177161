"""Keeping `results/` as a view of artifacts, without touching any file that is not ours."""

import filecmp
import os
import shutil
from collections.abc import Iterable
from pathlib import Path
from typing import Self

from filelock import FileLock

from lexchoice.errors import LexchoiceError
from lexchoice.provenance import Stored
from lexchoice.storage import files_under, remove_files, replacing, share_file

RESULTS = Path("results")
CONTENTS = RESULTS / "contents.json"
_KEPT = "runs/"  # The records of earlier runs stay.


class Shown(Stored):
    artifact: str  # Empty if it shows no artifact for sure.
    files: dict[str, int]  # The size of each, by its path under `results/`.


class Contents(Stored):
    """The files under `results/` that are ours."""

    format_version: int = 1
    results: dict[str, Shown]

    @classmethod
    def read(cls) -> Self:
        try:
            return cls.load(CONTENTS) if CONTENTS.exists() else cls(results={})
        except ValueError:
            raise foreign_files([CONTENTS]) from None

    def write(self) -> None:
        with replacing(CONTENTS) as draft:
            self.save(draft)

    def shows(self, name: str, artifact: str) -> bool:
        shown = self.results.get(name)
        if not shown or shown.artifact != artifact:
            return False
        files = {RESULTS / file: size for file, size in shown.files.items()}
        return all(file.is_file() and file.stat().st_size == size for file, size in files.items())

    def outdated(self, results: dict[str, str]) -> list[str]:
        """What is shown, and is none of these results."""
        return [name for name in self.results if name not in results and not name.startswith(_KEPT)]

    def require_ours(self, names: Iterable[str]) -> None:
        others = (RESULTS / name for name in names if name not in self.results)
        if foreign := [path for path in others if os.path.lexists(path) and not _is_empty(path)]:
            raise foreign_files(foreign)


def _is_empty(path: Path) -> bool:
    return path.is_dir() and not any(path.glob("[!.]*"))


def foreign_files(paths: list[Path]) -> LexchoiceError:
    listing = "".join(f"\n  {path}" for path in paths)
    return LexchoiceError(
        f"{Path.cwd()} has files that lexchoice did not write, and that the run would replace. "
        f"Move them, or choose another folder with --out:{listing}"
    )


def files_of(name: str, source: Path) -> dict[str, Path]:
    """A file, or those in a folder, by their paths under `results/`."""
    if not source.is_dir():
        return {name: source}
    files = files_under(source, hidden=False)
    return {f"{name}/{file.relative_to(source)}": file for file in files}


def place(source: Path, target: Path) -> None:
    """A model's large files are hard links: its checksums would show an edit to one."""
    if target.is_file() and (target.samefile(source) or filecmp.cmp(source, target, shallow=False)):
        return
    with replacing(target) as draft:
        copy = share_file if "models" in target.parts else shutil.copyfile
        copy(source, draft)


def publish(*, artifacts: list[Path], names: list[str], whole: bool, result: Path) -> None:
    """Stage: show each artifact under its name, and if they are the `whole` view, nothing else."""
    results = dict(zip(names, map(str, artifacts), strict=True))
    files = {name: files_of(name, Path(artifact)) for name, artifact in results.items()}
    with FileLock(".lexchoice/results.lock"):
        contents = Contents.read()
        contents.require_ours(names)
        # Should the job be killed, each file that it may have written is known as ours.
        for name, sources in files.items():
            earlier = contents.results[name].files if name in contents.results else {}
            contents.results[name] = Shown(artifact="", files=earlier | dict.fromkeys(sources, 0))
        contents.write()
        for name in contents.outdated(results) if whole else []:
            remove_files(RESULTS, contents.results.pop(name).files)
        for name, sources in files.items():
            remove_files(RESULTS, contents.results[name].files.keys() - sources.keys())
            for file, source in sources.items():
                place(source, RESULTS / file)
            sizes = {file: source.stat().st_size for file, source in sources.items()}
            contents.results[name] = Shown(artifact=results[name], files=sizes)
        contents.write()
