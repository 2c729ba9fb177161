"""Running one rule's library function, so that its artifact appears whole or not at all."""

import argparse
import importlib
import inspect
import itertools
import logging
import os
import platform
import re
import resource
import sys
import threading
import time
import traceback
from pathlib import Path
from typing import TextIO

import psutil
from pydantic import BaseModel, JsonValue, validate_call

from lexchoice.devices import CPU, open_device
from lexchoice.errors import InputError, LexchoiceError
from lexchoice.memory import shortage, spare_address_space
from lexchoice.progress import progress_log
from lexchoice.provenance import RECORD, ArtifactRecord, History, JobRecord, loaded_versions
from lexchoice.runner.guard import require_same_run, superseded
from lexchoice.runner.logs import ERROR_MARK, job_title
from lexchoice.storage import files_under, holds_arrays, replacing, sha256

REPORTS_ERRORS = "LEXCHOICE_REPORTS_ERRORS"  # Set by a caller that shows them from the logs.
CHECKPOINT = ".checkpoint"  # After an artifact's name: what a stage keeps across a kill.


class Call(BaseModel):
    function: str
    stage: str
    settings: dict[str, JsonValue]
    inputs: dict[str, Path | list[Path]]
    outputs: dict[str, Path]
    checksums: dict[Path, str]  # Of the user's files among the settings.
    is_artifact: bool


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--log", type=Path)
    parser.add_argument("--threads", type=int)
    parser.add_argument("--memory-mb", type=int)
    parser.add_argument("--scratch", type=Path)
    parser.add_argument("--snakemake", help="the version that planned the job")
    given = parser.parse_args()
    spare_address_space()
    threading.Thread(target=_end_with, args=[os.getppid()], daemon=True).start()
    console = os.fdopen(os.dup(2), "w", buffering=1, errors="backslashreplace")
    try:
        _start_log(given.log, console)
        _Job(Call.model_validate_json(sys.stdin.buffer.read()), given).run()
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        expected = isinstance(error, LexchoiceError | OSError)
        cause = shortage(error) or (str(error) if expected else traceback.format_exc())
        # On a full disk, the log cannot take the message.
        if not _logged(ERROR_MARK + cause) or REPORTS_ERRORS not in os.environ:
            print(ERROR_MARK + cause, file=console)
        return 1
    return 0


class _Job:
    def __init__(self, call: Call, given: argparse.Namespace) -> None:
        self._call, self._given, self._start = call, given, time.monotonic()

    def run(self) -> None:
        device = str(self._call.settings.get("device", CPU))
        if device == CPU:
            os.environ["CUDA_VISIBLE_DEVICES"] = ""  # So that no library takes one unasked.
        device = open_device(device)
        logging.getLogger("lexchoice").info("device: %s", device)
        if self._call.is_artifact:
            self._make_artifact(device)
        else:
            self._call_stage(self._call.outputs, {})
        logging.getLogger("lexchoice").info("done; peak memory %d MB", _peak_mb())

    def _call_stage(self, outputs: dict[str, Path], offers: dict[str, object]) -> object:
        """pydantic turns the settings back into the types that the function declares."""
        module, _, name = self._call.function.partition(":")
        function = getattr(importlib.import_module(f"lexchoice.{module}"), name)
        offers |= {key: getattr(self._given, key) for key in ("threads", "memory_mb", "scratch")}
        taken = {k: v for k, v in offers.items() if k in inspect.signature(function).parameters}
        return validate_call(function)(
            **self._call.inputs, **outputs, **self._call.settings, **taken
        )

    def _make_artifact(self, device: str) -> None:
        call, history = self._call, self._history_of_inputs()
        folder = next(iter(call.outputs.values())).parent
        name = f"{folder.parent.name}/{folder.stem}"
        checkpoint = Path(f"{folder}{CHECKPOINT}")
        if checkpoint.exists() and not holds_arrays(checkpoint):
            progress_log.warning("its checkpoint is damaged, so it starts anew")
            checkpoint.unlink()
        with replacing(folder) as draft:
            draft.mkdir()
            outputs = {key: draft / path.name for key, path in call.outputs.items()}
            # A stage may give the versions of what it has fetched.
            fetched = self._call_stage(outputs, {"history": history, "checkpoint": checkpoint})
            for path, checksum in call.checksums.items():
                if sha256(path) != checksum:
                    cause = "the file changed during the run; start the run again"
                    raise InputError(path, None, cause)
            versions = loaded_versions() | {"snakemake": self._given.snakemake}
            history[name] = JobRecord(
                digest=folder.suffix[1:],
                versions=versions | (fetched if isinstance(fetched, dict) else {}),
                device=device,
                platform=f"{platform.system()} {platform.machine()}",
                seconds=round(time.monotonic() - self._start, 3),
                peak_mb=_peak_mb(),
            )
            written = {str(x.relative_to(draft)): sha256(x) for x in files_under(draft)}
            ArtifactRecord(
                job=name,
                **call.model_dump(mode="json", include={"function", "stage", "settings", "inputs"}),
                files=list(written),
                checksums=written,
                history=history,
            ).save(draft / RECORD)
            require_same_run()
        checkpoint.unlink(missing_ok=True)

    def _history_of_inputs(self) -> History:
        folders: set[Path] = set()
        for paths in self._call.inputs.values():
            folders.update(path.parent for path in (paths if isinstance(paths, list) else [paths]))
        history: History = {}
        for folder in sorted(folders):
            history |= ArtifactRecord.load(folder / RECORD).history
        return history


def _start_log(path: Path, console: TextIO) -> None:
    """All output goes to the log, also that of child programs. Progress goes to both."""
    with path.open("wb") as log:
        os.dup2(log.fileno(), 1)
        os.dup2(log.fileno(), 2)
    logging.raiseExceptions = False
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("lexchoice").setLevel(logging.INFO)
    mirror = logging.StreamHandler(console)
    mirror.setFormatter(logging.Formatter(f"    {job_title(path)}: %(message)s"))
    progress_log.addHandler(mirror)


def _logged(message: str) -> bool:
    text = f"\n{message}\n".encode(errors="backslashreplace")
    try:
        return os.write(2, text) == len(text) and os.fstat(2).st_size > 0
    except OSError:
        return False


def _peak_mb() -> int:
    """Of the job or its largest child. Our own rusage would start at Snakemake's."""
    own = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text(errors="replace"))
    return max([resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, *map(int, own)]) >> 10


def _end_with(parent: int) -> None:
    """If Snakemake is killed, its jobs must not run on beside those of the next run."""
    for tick in itertools.count():
        if os.getppid() != parent or (tick % 20 == 0 and superseded()):
            break
        time.sleep(0.1)
    try:
        for child in psutil.Process().children(recursive=True):
            child.kill()
    finally:
        os._exit(1)
