"""Running one rule's library function, so that its outputs appear whole or not at all."""

import argparse
import glob
import importlib
import inspect
import itertools
import json
import logging
import os
import re
import resource
import shutil
import threading
import time
import traceback
import uuid
from pathlib import Path
from typing import Any

import psutil

from lexchoice.errors import LexchoiceError
from lexchoice.pipeline.guard import superseded
from lexchoice.pipeline.unfinished import note_outputs
from lexchoice.progress import progress_log

ERROR_MARK = "error: "
REPORTS_ERRORS = "LEXCHOICE_REPORTS_ERRORS"  # Set by a caller that shows them from the logs.


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=json.loads)
    parser.add_argument("stage", type=json.loads)
    parser.add_argument("--log", type=Path)
    parser.add_argument("--threads", type=int)
    parser.add_argument("--memory-mb", type=int)
    parser.add_argument("--scratch", type=Path)
    given = parser.parse_args()
    threading.Thread(target=_end_with, args=[os.getppid()], daemon=True).start()
    console = os.fdopen(os.dup(2), "w", buffering=1, errors="backslashreplace")
    try:
        _start_log(given.log, console, " ".join([given.log.parent.name, *given.files["job"]]))
        offers = {"threads": given.threads, "memory_mb": given.memory_mb, "scratch": given.scratch}
        _run(given.stage, given.files, offers)
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        expected = isinstance(error, LexchoiceError | OSError | MemoryError)
        message = ERROR_MARK + (
            str(error) or "out of memory" if expected else traceback.format_exc()
        )
        # On a full disk, the log cannot take the message.
        if not _logged(message) or REPORTS_ERRORS not in os.environ:
            print(message, file=console)
        return 1
    return 0


def _start_log(path: Path, console: Any, label: str) -> None:
    """All output goes to the log, also that of child programs. Progress goes to both."""
    with path.open("wb") as log:
        os.dup2(log.fileno(), 1)
        os.dup2(log.fileno(), 2)
    logging.raiseExceptions = False
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("lexchoice").setLevel(logging.INFO)
    mirror = logging.StreamHandler(console)
    mirror.setFormatter(logging.Formatter(f"    {label}: %(message)s"))
    progress_log.addHandler(mirror)


def _logged(message: str) -> bool:
    text = f"\n{message}\n".encode(errors="backslashreplace")
    try:
        return os.write(2, text) == len(text) and os.fstat(2).st_size > 0
    except OSError:
        return False


def _run(stage: dict[str, Any], files: dict[str, Any], offers: dict[str, Any]) -> None:
    module, _, name = stage["function"].partition(":")
    function = getattr(importlib.import_module(f"lexchoice.{module}"), name)
    inputs = {
        key: list(map(Path, paths)) if isinstance(paths, list) else Path(paths)
        for key, paths in files["input"].items()
    }
    outputs = {key: Path(path) for key, path in files["output"].items()}
    drafts = {key: _draft_of(path) for key, path in outputs.items()}
    wanted = {k: v for k, v in offers.items() if k in inspect.signature(function).parameters}
    try:
        function(**inputs, **drafts, **stage["settings"], **wanted)
        for draft in drafts.values():
            _flush(draft)
        note_outputs(outputs.values())
        if superseded():
            raise LexchoiceError("a later run has taken over this folder")
        for key, draft in drafts.items():
            _remove(outputs[key])
            draft.replace(outputs[key])
    finally:
        for draft in drafts.values():
            _remove(draft)
    logging.getLogger("lexchoice").info("done; peak memory %d MB", _peak_mb())


def _peak_mb() -> int:
    """Snakemake's samples miss a short job's peak, and our own rusage starts at Snakemake's."""
    own = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text(errors="replace"))
    return max([resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, *map(int, own)]) >> 10


def _draft_of(output: Path) -> Path:
    """A name to write to, beside the output. Drafts that a killed job left are removed."""
    for stale in output.parent.glob(f".draft-*-{glob.escape(output.name)}"):
        if stale.name.split("-", 2)[2] == output.name:
            _remove(stale)
    output.parent.mkdir(parents=True, exist_ok=True)
    return output.with_name(f".draft-{uuid.uuid4().hex[:8]}-{output.name}")


def _flush(draft: Path) -> None:
    """A full disk or quota may show only here, and a crash must not leave a renamed, empty file."""
    for path in filter(Path.is_file, [draft, *draft.rglob("*")]):
        with path.open("rb") as stream:
            os.fsync(stream.fileno())


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path, ignore_errors=True)
    else:
        path.unlink(missing_ok=True)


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
