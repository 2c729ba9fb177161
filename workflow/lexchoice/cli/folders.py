"""What `run` and `clean` share: finding the config and the run's folder."""

import contextlib
import os
from pathlib import Path

from lexchoice.bundle import CONFIGS
from lexchoice.caches import can_write, provide_cache
from lexchoice.config.corpora import PUBLIC
from lexchoice.config.root import Config
from lexchoice.errors import LexchoiceError
from lexchoice.plan.fingerprint import digest
from lexchoice.runner.contents import RESULTS, RUN_RECORD
from lexchoice.storage import read_json, replacing, write_json

_OWNER = Path(".lexchoice/owner")  # Names the config that last ran in a folder.
_BUNDLED = "bundled:"


def run_folder(config: Path) -> Path:
    """`runs/NAME` beside the config, wherever the command is typed. Bundled ones have no place."""
    config = _located(config)
    folder = (Path.cwd() if config.parent == CONFIGS else config.parent) / "runs" / config.stem
    is_new = config.parent != CONFIGS and not _holds_work(folder)
    if is_new and (elsewhere := _run_elsewhere(config)):
        _link(folder, elsewhere)
        folder = elsewhere
    if folder.is_relative_to(Path.cwd()):
        folder = folder.relative_to(Path.cwd())
    if (owner := _owner(folder)) and not owner.samefile(config):
        raise LexchoiceError(
            f"{folder} holds the work of another config, {owner}. Choose a folder with --out; "
            "naming that one hands it over to this config"
        )
    return folder


def take_folder(folder: Path, config: Path) -> None:
    """The note stays true when a project is moved or copied with its runs."""
    if not can_write(folder / _OWNER.parent):
        raise LexchoiceError(f"cannot write to {folder}; choose another folder with --out")
    config = _located(config)
    is_bundled = config.parent == CONFIGS
    name = _BUNDLED + config.name if is_bundled else os.path.relpath(config, folder)
    (folder / _OWNER).write_bytes(os.fsencode(name))


def _located(config: Path) -> Path:
    """Projects may link to one config, and each has its own corpora beside its link."""
    return config.parent.resolve() / config.name


def _holds_work(folder: Path) -> bool:
    return (folder / "work").is_dir() or (folder / RESULTS).is_dir()


def _owner(folder: Path) -> Path | None:
    if not (folder / _OWNER).is_file():
        return None
    name = os.fsdecode((folder / _OWNER).read_bytes())
    is_bundled = name.startswith(_BUNDLED)
    config = CONFIGS / name.removeprefix(_BUNDLED) if is_bundled else folder.resolve() / name
    return Path(os.path.normpath(config)) if config.is_file() else None


def _run_elsewhere(config: Path) -> Path | None:
    """A stored run may lie under the place where its command was typed, by its project's name."""
    name = config.parent.name if config.stem == "config" else config.stem
    for place in (Path.cwd(), *config.parents):
        folder = place / "runs" / name
        if not (folder / ".lexchoice").is_dir() or not _holds_work(folder):
            continue
        if owner := _owner(folder):
            rivals = [owner]
        else:
            data = Path(str((last_config(folder) or {}).get("data", place)))
            rivals = [data / config.name, place / f"{name}{config.suffix}"]
        if all(rival.samefile(config) for rival in rivals if rival.is_file()):
            return folder
    return None


def _link(usual: Path, found: Path) -> None:
    """With a link in its usual place, the folder is found from everywhere."""
    with contextlib.suppress(OSError):
        usual.parent.mkdir(exist_ok=True)
        usual.symlink_to(found)


def last_config(folder: Path) -> dict[str, object] | None:
    try:
        return dict(read_json(folder / RESULTS / RUN_RECORD)["config"])
    except OSError, ValueError, KeyError, TypeError:
        return None


def data_override(data: Path | None, config: Path) -> dict[str, object]:
    if data:
        return {"data": str(data.expanduser().absolute())}
    # Nobody keeps corpora inside an installed package.
    return {"data": os.getcwd()} if config.parent == CONFIGS else {}


def provide_run_cache(folder: Path) -> None:
    provide_cache(folder / ".lexchoice" / "cache")


def hand_over(config: Config, folder: Path) -> Path:
    """A copy for Snakemake, whose cluster jobs must not see later edits to the user's file."""
    settings = config.model_dump(exclude_none=True, context=PUBLIC)
    frozen = folder / ".lexchoice" / f"config-{digest(settings)}.json"
    with replacing(frozen) as draft:
        write_json(draft, settings)
    return frozen
