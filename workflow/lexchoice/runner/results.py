"""Keeping `results/` as a view of artifacts, without losing any file's only copy."""

import itertools
import stat
import time
from pathlib import Path

from filelock import FileLock

from lexchoice.errors import InputError
from lexchoice.manifest import MANIFEST
from lexchoice.plan.artifacts import is_intact
from lexchoice.plan.fingerprint import checksum
from lexchoice.progress import progress_log
from lexchoice.runner.contents import (
    RESULTS,
    Contents,
    Shown,
    Source,
    Sources,
    is_shown,
    sources_of,
)
from lexchoice.storage import files_under, remove_files, replacing, share_file

_EARLIER = RESULTS / "earlier"
_WRITABLE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
_MOST_NAMED = 10


class _Copier:
    """Copies files. Models share a large file with each other, and never with `work/`."""

    def __init__(self) -> None:
        self._copies: dict[str, Path] = {}  # By checksum.

    def note(self, source: Source, copy: Path) -> None:
        if "models" in copy.parts:
            self._copies.setdefault(source.checksum, copy)

    def copy(self, source: Source, target: Path) -> None:
        with replacing(target) as draft:
            if "models" in target.parts and source.checksum in self._copies:
                share_file(self._copies[source.checksum], draft)
            else:
                source.path.copy(draft)
            if (state := draft.stat()).st_nlink > 1:
                # Writing into it would change the other models too.
                draft.chmod(state.st_mode & ~_WRITABLE)
        self.note(source, target)


def publish(*, artifacts: list[Path], names: list[str], whole: bool, result: Path) -> None:
    """Stage: show each artifact under its name, and if they are the `whole` view, nothing else."""
    results = dict(zip(names, map(str, artifacts), strict=True))
    for folder in dict.fromkeys(artifact.parent for artifact in artifacts):
        if not is_intact(folder):
            raise InputError(folder, None, "it was damaged during the run; start the run again")
    with FileLock(".lexchoice/results.lock"):
        contents = Contents.read()
        contents.require_ours(names)
        outdated = contents.outdated(results) if whole else []
        wanted: dict[str, Sources] = {name: {} for name in outdated}
        wanted |= {name: sources_of(name, artifact) for name, artifact in results.items()}
        before = {name: contents.results.get(name, Shown()) for name in wanted}
        missing = {
            file: source
            for sources in wanted.values()
            for file, source in sources.items()
            if not is_shown(file, sources)
        }
        leaving = {}
        for name, sources in wanted.items():
            dropped = [file for file in before[name].files if file not in sources]
            leaving[name] = [*dropped, *(file for file in sources if file in missing)]
        _keep({name: _only_copies(name, before[name], leaving[name]) for name in wanted})

        # Should the job be killed, each file that it may have written is known as ours.
        for name, files in leaving.items():
            if files:
                contents.results[name] = Shown(files=before[name].files | dict.fromkeys(files, 0))
        contents.write()
        remove_files(RESULTS, (x for files in leaving.values() for x in files if x not in missing))
        _show(wanted, missing)
        for name in outdated:
            del contents.results[name]
        for name, artifact in results.items():
            sizes = {file: source.path.stat().st_size for file, source in wanted[name].items()}
            contents.results[name] = Shown(artifact=artifact, files=sizes)
        contents.write()


def _show(wanted: dict[str, Sources], missing: Sources) -> None:
    copier = _Copier()
    for sources in wanted.values():
        for file, source in sources.items():
            if file not in missing:
                copier.note(source, RESULTS / file)
    for file, source in missing.items():
        copier.copy(source, RESULTS / file)


def _only_copies(name: str, shown: Shown, leaving: list[str]) -> list[Path]:
    """Those of a result's `leaving` files that could not be put back from `work/`."""
    if not (present := [file for file in leaving if (RESULTS / file).is_file()]):
        return []
    can_return = shown.artifact and is_intact(Path(shown.artifact).parent)
    stored = sources_of(name, shown.artifact) if can_return else {}
    lost = [RESULTS / file for file in present if not is_shown(file, stored)]
    if lost and (RESULTS / name / MANIFEST).is_file():
        return files_under(RESULTS / name, hidden=False)  # A model opens only if it is whole.
    return lost


def _keep(by_result: dict[str, list[Path]]) -> None:
    if not (kept := {name: files for name, files in by_result.items() if files}):
        return
    stamp = time.strftime("%Y-%m-%d-%H%M%S")
    names = itertools.chain([stamp], (f"{stamp}-{number}" for number in itertools.count(2)))
    folder = next(_EARLIER / name for name in names if not (_EARLIER / name).exists())
    copier = _Copier()
    with replacing(folder) as draft:
        for file in itertools.chain(*kept.values()):
            copier.copy(Source(file, checksum(file)), draft / file.relative_to(RESULTS))
    listed = sorted(kept, key=lambda name: "/models/" not in name)
    if len(listed) > _MOST_NAMED:
        listed[_MOST_NAMED - 1 :] = [f"and {len(listed) - _MOST_NAMED + 1} more"]
    progress_log.warning(
        "These results were edited, or cannot be put back from work/, so they are kept in %s:%s",
        folder.absolute(),
        "".join(f"\n      {name}" for name in listed),
    )
