"""Digests of settings and of library code, which Snakemake cannot see behind a shell command."""

import ast
import functools
import hashlib
import json
from pathlib import Path

from lexchoice.bundle import PACKAGE

# These find files and word messages. No result depends on them.
_WITHOUT_EFFECT = {"bundle", "errors", "progress", "provenance", "schema", "ngram.toolkit"}


def canonical(value: object) -> str:
    return json.dumps(value, sort_keys=True, separators=(",", ":"))


def digest(value: object) -> str:
    return hashlib.sha256(canonical(value).encode()).hexdigest()[:16]


@functools.cache
def code_digest(module: str) -> str:
    """Of a library module and all that it imports. Comments, docstrings and layout do not count."""
    code: dict[str, str] = {}
    waiting = [module]
    while waiting:
        if (name := waiting.pop()) not in code:
            code[name], imports = _parse(name)
            waiting += imports - _WITHOUT_EFFECT
    return digest(code)


def _file(module: str) -> Path:
    return PACKAGE / f"{module.replace('.', '/')}.py"


@functools.cache
def _parse(module: str) -> tuple[str, set[str]]:
    tree = ast.parse(_file(module).read_bytes())
    names = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(
            node
        ):
            del node.body[0]
        elif isinstance(node, ast.ImportFrom):
            names += [str(node.module), *(f"{node.module}.{alias.name}" for alias in node.names)]
        elif isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
    own = (name.removeprefix("lexchoice.") for name in names if name.startswith("lexchoice."))
    return _structure(tree), {name for name in own if _file(name).is_file()}


def _structure(node: object) -> str:
    """Like `ast.dump`, without the empty fields that differ between versions of Python."""
    if isinstance(node, ast.AST):
        fields = (f"{k}={_structure(v)}" for k, v in ast.iter_fields(node) if v not in (None, []))
        return f"{type(node).__name__}({','.join(fields)})"
    return f"[{','.join(map(_structure, node))}]" if isinstance(node, list) else ascii(node)


def file_digest(*folders: Path) -> str:
    """Of the templates or data that a stage reads beside its code."""
    paths = sorted(path for folder in folders for path in folder.iterdir())
    return digest([path.read_text(encoding="utf-8") for path in paths if path.is_file()])
