"""Reading tagged sentences from treebanks, in one notation for each layer."""

import io
import itertools
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from lexchoice.corpus.archives import SUFFIXES, read_members
from lexchoice.corpus.lines import read_lines, split_tokens
from lexchoice.errors import InputError
from lexchoice.storage import write_json
from lexchoice.translation.supertags.ltag import elementary_trees
from lexchoice.translation.supertags.trees import read_trees
from lexchoice.translation.text.preparation import WORD

type Tagged = dict[str, list[str]]  # A sentence's words and tags, by layer.
Lines = Iterable[tuple[int, str]]
_TREE_FILES = (".mrg", ".ptb", ".tree", ".trees")
_SAME_POS = {"SU": ".", "-LSB-": "-LRB-", "-RSB-": "-RRB-", "LRB": "-LRB-", "RRB": "-RRB-"}
_PMB_ATOM = re.compile(r"\b(s|np|n|pp|pr)\b(?::(\w+))?")
_HELD_OUT = 20  # One part in this many goes to `dev`, and one to `test`.
_BLOCK = 25


def _trees(lines: Lines, name: str) -> Iterator[Tagged]:
    for tree in read_trees(lines, name):
        yield {
            WORD: [str(leaf.word) for leaf in tree.leaves()],
            "pos": [_SAME_POS.get(leaf.label, leaf.label) for leaf in tree.leaves()],
            "ltag": elementary_trees(tree),
        }


def ccg_category(written: str) -> str:
    """In CCGbank's notation, without the feature `nb`, which the PMB lacks."""
    text = _PMB_ATOM.sub(lambda m: m[1].upper() + (f"[{m[2]}]" if m[2] else ""), written)
    return "." if text in ("LQU", "RQU") else text.replace("[nb]", "")


def _pmb(lines: Lines, name: str) -> Iterator[Tagged]:
    """The last word of a multiword has its category, and the others modify that."""
    for filled, block in itertools.groupby(lines, lambda line: bool(line[1].strip())):
        words, tags = [], []
        for number, line in block if filled else []:
            if line.startswith("#") and not line.startswith("#\t"):
                continue
            columns = line.split("\t")
            if len(columns) < 5 or not (columns[0].strip() and columns[4].strip()):
                cause = "expected tab-separated columns, with a word in 1 and a category in 5"
                raise InputError(name, number, cause)
            parts = columns[0].replace("~", " ").split() or [columns[0]]
            tag = ccg_category(columns[4].strip())
            atom = f"({tag})" if "/" in tag or "\\" in tag else tag
            words += parts
            tags += [f"{atom}/{atom}"] * (len(parts) - 1) + [tag]
        if words:
            yield {WORD: words, "ccg": tags}


def _stagged(lines: Lines, name: str) -> Iterator[Tagged]:
    for number, line in lines:
        rows = [token.rsplit("|", 2) for token in split_tokens(line.replace("\t", " "))]
        if wrong := [row for row in rows if len(row) < 3 or not all(row)]:
            cause = f"{'|'.join(wrong[0])[:40]!r} does not have the form word|POS|category"
            raise InputError(name, number, cause)
        if rows:
            words, pos, ccg = zip(*rows, strict=True)
            yield {
                WORD: list(words),
                "pos": [_SAME_POS.get(tag, tag) for tag in pos],
                "ccg": list(map(ccg_category, ccg)),
            }


_READERS: dict[str, Callable[[Lines, str], Iterator[Tagged]]] = {
    "trees": _trees,
    "pmb": _pmb,
    "stagged": _stagged,
}


def _archived(path: Path) -> dict[str, Lines]:
    documents: dict[str, Lines] = {}
    for member, content in sorted(read_members(path, _TREE_FILES).items()):
        name = f"{path}: {member}"
        try:
            documents[name] = list(enumerate(io.TextIOWrapper(io.BytesIO(content), "utf-8-sig"), 1))
        except UnicodeDecodeError:
            raise InputError(name, None, "the text is not UTF-8; save the file as UTF-8") from None
    return documents


def read_documents(path: Path, form: str) -> list[list[Tagged]]:
    archived = form == "trees" and path.name.endswith(SUFFIXES)
    files = _archived(path) if archived else {str(path): read_lines(path)}
    documents = [list(_READERS[form](lines, name)) for name, lines in files.items()]
    if not any(documents):
        hint = f" in files that end in {', '.join(_TREE_FILES)}" if archived else ""
        raise InputError(path, None, f"there are no sentences{hint}")
    return documents


def read_treebank(*, treebank: Path, form: str, **files: Path) -> None:
    """Stage: the sentences of `train`, `dev` and `test`. A split without a file is held out."""
    parts = read_documents(files["train"], form)
    if len(parts) < _HELD_OUT:
        every = list(itertools.chain.from_iterable(parts))
        parts = [every[start : start + _BLOCK] for start in range(0, len(every), _BLOCK)]
    held_out = {n: name for n, name in ((5, "dev"), (15, "test")) if name not in files}
    splits: dict[str, list[Tagged]] = {"train": [], "dev": [], "test": []}
    for number, part in enumerate(parts):
        splits[held_out.get(number % _HELD_OUT, "train")] += part
    for name in files.keys() - {"train"}:
        splits[name] = list(itertools.chain.from_iterable(read_documents(files[name], form)))
    write_json(treebank, splits)
