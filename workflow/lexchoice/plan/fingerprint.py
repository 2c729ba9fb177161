"""Digests of settings, of library code and of files."""

import ast
import contextlib
import functools
import hashlib
import json
import time
from collections.abc import Callable
from pathlib import Path

from lexchoice.bundle import PACKAGE
from lexchoice.errors import InputError
from lexchoice.storage import files_under, sha256

# These find files, word messages and check settings. No result depends on their code.
_WITHOUT_EFFECT = ("bundle", "config.", "devices", "errors", "ngram.toolkit", "progress", "urls")
_NOTES = Path(".lexchoice/notes")
_SETTLED_SECONDS = 2  # On a file system with coarse times, a newer file could change unseen.


def canonical(value: object) -> str:
    return json.dumps(value, sort_keys=True, separators=(",", ":"))


def digest(value: object) -> str:
    return hashlib.sha256(canonical(value).encode()).hexdigest()[:16]


def _remembered(path: Path, compute: Callable[[Path], str]) -> str:
    """`compute(path)`, from a note if the file is as it was. So planning need not read it."""
    state = path.stat()
    facts = [compute.__name__, str(path), state.st_size, state.st_mtime_ns, state.st_ctime_ns]
    note = _NOTES / digest(facts)
    with contextlib.suppress(OSError, ValueError):
        return str(json.loads(note.read_bytes()))
    found = compute(path)
    if time.time() - state.st_ctime > _SETTLED_SECONDS:
        with contextlib.suppress(OSError):
            _NOTES.mkdir(parents=True, exist_ok=True)
            note.write_text(json.dumps(found), encoding="ascii")
    return found


def checksum(path: Path) -> str:
    try:
        return _remembered(path, sha256)
    except OSError as error:
        raise InputError(path, None, error.strerror or str(error)) from None


@functools.cache
def content_digest(path: Path) -> str:
    """Of a file, or of all files under a folder, wherever it lies."""
    files = files_under(path, hidden=False)
    return digest({str(file.relative_to(path)): checksum(file) for file in files})


@functools.cache
def code_digest(module: str) -> str:
    """Of a library module and all that it imports. Comments, docstrings and layout do not count."""
    code: dict[str, str] = {}
    waiting = [module]
    while waiting:
        name = waiting.pop()
        if name not in code and not name.startswith(_WITHOUT_EFFECT) and (found := _summary(name)):
            code[name], *imports = found
            waiting += imports
    return digest(code)


@functools.cache
def _summary(module: str) -> list[str]:
    file = PACKAGE / f"{module.replace('.', '/')}.py"
    return _remembered(file, _digest_and_imports).split() if file.is_file() else []


def _digest_and_imports(file: Path) -> str:
    tree = ast.parse(file.read_bytes())
    names = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
            if ast.get_docstring(node):
                del node.body[0]
        elif isinstance(node, ast.ImportFrom):
            names += [str(node.module), *(f"{node.module}.{alias.name}" for alias in node.names)]
        elif isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
    own = (name.removeprefix("lexchoice.") for name in names if name.startswith("lexchoice."))
    return " ".join([digest(_structure(tree)), *own])


def _structure(node: object) -> str:
    """Like `ast.dump`, without the empty fields that differ between versions of Python."""
    if isinstance(node, ast.AST):
        fields = (f"{k}={_structure(v)}" for k, v in ast.iter_fields(node) if v not in (None, []))
        return f"{type(node).__name__}({','.join(fields)})"
    return f"[{','.join(map(_structure, node))}]" if isinstance(node, list) else ascii(node)
