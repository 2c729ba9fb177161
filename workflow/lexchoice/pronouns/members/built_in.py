"""Opening and applying members of any built-in kind."""

import importlib
from pathlib import Path

from lexchoice.pronouns.members.interface import Member, MemberFiles
from lexchoice.pronouns.members.kinds import KINDS
from lexchoice.pronouns.members.posteriors import merged, read_posteriors, write_posteriors
from lexchoice.pronouns.task.corpus import load_corpora
from lexchoice.pronouns.task.pair import Pair


def open_member(kind: str, files: MemberFiles, pair: Pair, device: str) -> Member:
    """A kind's module is loaded only now, since some take seconds."""
    module = importlib.import_module(f"lexchoice.{KINDS[kind].module}")
    member: Member = module.open_member(files, pair, device)
    return member


def apply_members(
    *,
    files: list[Path],
    vocabulary: Path | None = None,
    pretrained: Path | None = None,
    corpora: list[Path],
    tables: Path,
    kind: str,
    names: list[str],
    pair: Pair,
    device: str,
) -> None:
    """Stage: a folder with each member's posterior table for an evaluation set."""
    corpus = load_corpora(corpora)
    tables.mkdir()
    for name, file in zip(names, files, strict=True):
        member = open_member(kind, MemberFiles(file, vocabulary, pretrained), pair, device)
        write_posteriors(tables / f"{name}.tsv", corpus.classes, member(corpus))


def merge_classes(*, finer_tables: Path, tables: Path, name: str, finer: Pair, pair: Pair) -> None:
    """Stage: a member's table for `pair`, from its table for the `finer` pair."""
    table = merged(read_posteriors(finer_tables / f"{name}.tsv"), finer.classes, pair)
    tables.mkdir()
    write_posteriors(tables / f"{name}.tsv", pair.classes, table)
