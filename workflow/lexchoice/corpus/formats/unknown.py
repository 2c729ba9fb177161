"""Saying what a file seems to be, if it is none of our formats and no plain text either."""

import re
from pathlib import Path

import puremagic

from lexchoice.corpus.formats.inline import begins_with_inline_tag
from lexchoice.corpus.formats.plain import MARKUP_LINE
from lexchoice.corpus.formats.xml_files import root_name

_TASK_LINE = re.compile(
    r"^[^\t\n]*\t[^\t\n]*\t[^\t\n]*\t[^\t\n]*\bREPLACE_\d|\A\t\t[^\t\n]*\t[^\t\n]*\t\d+-\d+\b",
    re.MULTILINE,
)
_BY_START = {
    "JSON": r'\s*(?:(?:\[\s*)?\{\s*"[^"\n]*"\s*:|\[\s*(?:\[\s*)?"[^"\n]*"\s*,\s*")',
    "a PDF document": r"%PDF-",
    "an RTF document": r"\{\\rtf",
    "a LaTeX document": r"(?:%.*\n|\s)*+\\documentclass",
    "subtitles in SubStation Alpha": r"\s*\[Script Info\]",
    "subtitles in MicroDVD or SubViewer": r"\{\d+\}\{\d+\}|(\d+:\d\d:\d\d\.\d+,?){2}\r?$",
    "a treebank in CoNLL-U": r"(?:#.*\n)*+1(?:-\d)?(?:\t[^\t\n]+){9}$",
    "a pointer of Git LFS, in place of the file": r"version https://git-lfs",
}
_BY_SUFFIX = {
    ".json": "JSON",
    ".jsonl": "JSON",
    ".yaml": "YAML",
    ".yml": "YAML",
    ".html": "HTML",
    ".htm": "HTML",
    ".xml": "XML",
    ".properties": "a Java resource file",
    ".strings": "an Apple resource file",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a]")
_LINES_LOOKED_AT = 50


def is_task_file(text: str) -> bool:
    return bool(_TASK_LINE.search(text))


def seems_to_be(start: bytes, text: str, path: Path, suffix: str) -> str | None:
    if is_task_file(text):
        return "a task file, which a config names as `file` or `text_of`"
    for name, pattern in _BY_START.items():
        if re.match(pattern, text, re.MULTILINE):
            return name
    if len(_CONTROL.findall(text)) > 2 + len(text) / 200:  # Text may have a stray one.
        return _binary(start, path)
    if _is_markup(text):
        root = root_name(text)
        if root in ("html", "head", "body", "p", "div", "table", "h1", "ul"):
            return "HTML"
        return f"XML with the root <{root}>" if root else "XML"
    return _BY_SUFFIX.get(suffix)


def _binary(start: bytes, path: Path) -> str:
    try:
        matches = puremagic.magic_string(start, path.name)
    except puremagic.PureError:
        matches = []
    if matches and matches[0].confidence >= 0.4:
        return f"a binary file ({matches[0].name})"
    return "a binary file, or UTF-16 without a byte order mark"


def _is_markup(text: str) -> bool:
    """A sentence too may begin with `<unk>` or `<b>`."""
    text = text.lstrip()
    if re.match(r"<\?xml|<!DOCTYPE|<html\b", text, re.IGNORECASE):
        return True
    lines = [line.strip() for line in text.split("\n", _LINES_LOOKED_AT)[:_LINES_LOOKED_AT]]
    lines = [line for line in lines if line and not MARKUP_LINE.match(line)]
    if not (root := root_name(text)) or root == "s" or begins_with_inline_tag(text):
        return False
    tagged = sum(line.startswith("<") and line.endswith(">") for line in lines)
    alone = bool(lines) and re.fullmatch(rf"<{root}\b[^<>]*>", lines[0], re.IGNORECASE)
    return "</" in text and bool(alone or tagged > 0.8 * len(lines))
