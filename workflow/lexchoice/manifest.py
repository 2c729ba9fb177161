"""What all model folders have: `model.json`, which lists their files with checksums."""

from pathlib import Path, PurePosixPath
from typing import ClassVar, Self

from lexchoice.config.base import validated
from lexchoice.errors import InputError
from lexchoice.provenance import History, Stored, joint_versions
from lexchoice.storage import files_under, read_json, sha256

MANIFEST = "model.json"
_PLACES = {
    "pronouns": "results/pronouns/PAIR/models/SYSTEM",
    "translation": "results/translation/models/EXPERIMENT",
}


class _Header(Stored):
    format_version: int
    task: str = ""


class Manifest(_Header):
    TASK: ClassVar[str]
    FORMAT: ClassVar[int] = 1  # The one that is written. All earlier ones are read.

    checksums: dict[str, str]
    versions: dict[str, str] = {}
    devices: list[str] = []

    def files_in_use(self) -> list[str]:
        """The files and subfolders that the model reads."""
        raise NotImplementedError

    @classmethod
    def read(cls, folder: Path) -> Self:
        """With every file checked."""
        path, place = folder / MANIFEST, _PLACES[cls.TASK]
        if not path.is_file():
            raise InputError(folder, None, f"no {MANIFEST} here; a run puts its models in {place}")
        try:
            written = read_json(path)
        except ValueError as error:
            raise InputError(path, getattr(error, "lineno", None), f"not JSON: {error}") from None
        header = validated(_Header, written, path)
        if header.task != cls.TASK and header.task in _PLACES:
            cause = f"a model for {header.task}; those for {cls.TASK} are in {place}"
            raise InputError(folder, None, cause)
        if (version := header.format_version) > cls.FORMAT:
            cause = f"format {version} is newer than this lexchoice, which reads {cls.FORMAT}"
            raise InputError(path, None, cause)
        if header.task != cls.TASK:
            raise InputError(path, None, f"'task' must be {cls.TASK}")
        manifest = validated(cls, written, path)
        manifest._check_files(folder)
        return manifest

    def _check_files(self, folder: Path) -> None:
        for name in [*self.checksums, *self.files_in_use()]:
            parts = PurePosixPath(name).parts
            if not parts or name.startswith("/") or ".." in parts or "\0" in name:
                raise InputError(folder / MANIFEST, None, f"{name!r} is outside the model's folder")
        for name in self.files_in_use():
            for used in _names_under(folder, name) or [name]:
                if used not in self.checksums:
                    raise InputError(folder / used, None, f"it has no checksum in {MANIFEST}")
        for name, checksum in self.checksums.items():
            if not (folder / name).is_file() or sha256(folder / name) != checksum:
                cause = "missing or damaged; copy the model folder again"
                raise InputError(folder / name, None, cause)

    @classmethod
    def write(cls, folder: Path, history: History, **description: object) -> None:
        """The versions and devices are those of the jobs that trained the model."""
        manifest = {
            "format_version": cls.FORMAT,
            "task": cls.TASK,
            "checksums": {name: sha256(folder / name) for name in _names_under(folder, ".")},
            "versions": joint_versions(history.values()),
            "devices": sorted({job.device for job in history.values()}),
        }
        text = cls.model_validate(manifest | description).model_dump_json(
            indent=1, exclude_none=True
        )
        (folder / MANIFEST).write_bytes(f"{text}\n".encode())


def _names_under(folder: Path, name: str) -> list[str]:
    return [str(path.relative_to(folder)) for path in files_under(folder / name, hidden=False)]
