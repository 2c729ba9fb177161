"""The `lexchoice` command: its arguments, and how it ends."""

import argparse
import contextlib
import importlib
import io
import os
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

import lexchoice
from lexchoice.bundle import DEFAULT_CONFIG, SNAKEFILE, bundled_configs, bundled_pairs, review_pairs
from lexchoice.errors import LexchoiceError
from lexchoice.memory import shortage, spare_address_space
from lexchoice.progress import show_progress
from lexchoice.urls import without_secrets


def _at_least(least: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not text.isdecimal() or int(text) < least:
            raise argparse.ArgumentTypeError(f"expected a whole number from {least}, not '{text}'")
        return int(text)

    return number


def _probability(text: str) -> float:
    with contextlib.suppress(ValueError):
        if 0 <= float(text) <= 1:
            return float(text)
    raise argparse.ArgumentTypeError(f"expected a number from 0 to 1, not '{text}'")


def _columns(text: str) -> list[int]:
    columns = list(map(_at_least(1), text.split(",")))
    if len(columns) != 2 or columns[0] == columns[1]:
        raise argparse.ArgumentTypeError(f"expected two columns such as 1,2, not '{text}'")
    return columns


def _add_reading_options(add: Callable[..., object], *, has_translation: bool = True) -> None:
    add(
        "--columns", type=_columns, metavar="S,T", help="a table's source and target column, from 1"
    )
    if has_translation:
        add("--system", metavar="NAME", help="read this system's translation, or this column")
    unchecked = "also take text that seems to be in another language"
    add("--no-language-check", dest="check_languages", action="store_false", help=unchecked)


def _add_source_text(add: Callable[..., object]) -> None:
    add("model", type=Path, metavar="MODEL", help="a model folder")
    text = "plain text, or the source side of another format (default: standard input)"
    add("file", nargs="?", type=Path, default=Path("-"), metavar="FILE", help=text)
    _add_reading_options(add, has_translation=False)
    add("--cores", type=_at_least(1), metavar="N", help="how many to use (default: all)")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(without_secrets(message))


class _PrintSnakefile(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        print(SNAKEFILE)
        parser.exit()


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="lexchoice", description=lexchoice.__doc__)
    parser.add_argument("--version", action="version", version=f"%(prog)s {lexchoice.__version__}")
    parser.add_argument(
        "--snakefile",
        action=_PrintSnakefile,
        nargs=0,
        help="print the path of the Snakefile, for plain snakemake",
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, summary: str, epilog: str) -> Callable[..., object]:
        sentence = f"{summary[0].upper()}{summary[1:]}."
        return commands.add_parser(
            name, help=summary, description=sentence, epilog=epilog
        ).add_argument

    add = command(
        "run",
        "train and score the systems of a config, redoing only what has changed",
        "Arguments after -- go to Snakemake: `lexchoice run demo -- --dry-run` lists the work, "
        "and `lexchoice run CONFIG -- prepare` only makes task files of plain text.",
    )
    configs = f"a YAML file, or one of: {', '.join(bundled_configs())} (default: {DEFAULT_CONFIG})"
    add("config", nargs="?", default=DEFAULT_CONFIG, metavar="CONFIG", help=configs)
    data = "where relative corpus paths start (default: the config's folder; . for a bundled one)"
    add("--data", type=Path, metavar="DIR", help=data)
    out = "the run's folder (default: runs/NAME beside the config, or here for a bundled one)"
    add("--out", type=Path, metavar="DIR", help=out)
    add("--pair", action="append", help="run only this pair; may be repeated")
    add(
        "--system",
        action="append",
        metavar="NAME",
        help="such as lm, paper, best or a translation experiment; may be repeated",
    )
    add("--profile", metavar="NAME", help="`slurm`, or a Snakemake profile of your own")
    add("--cores", type=_at_least(1), metavar="N", help="how many to use (default: all)")

    add = command(
        "clean",
        "remove the work that a config no longer needs from its run's folder",
        "The results, trained models, and any file that you have made or edited stay as they are.",
    )
    last = "as for `run`; with --out, the default is the config of that folder's last run"
    add("config", nargs="?", metavar="CONFIG", help=last)
    add("--data", type=Path, metavar="DIR", help="as for `run` (default: that of the last run)")
    add("--out", type=Path, metavar="DIR", help=out)
    add("--models", action="store_true", help="also remove the trained models that are not needed")
    add("--dry-run", action="store_true", help="only say how much would go")

    add = command(
        "score",
        "score predictions as the shared task's scorer does, with intervals and paired tests",
        "Example: lexchoice score test.data predictions.txt --pair en-fr",
    )
    add("gold", type=Path, metavar="GOLD", help="a labelled task file")
    several = "each segment's classes on a line; several files are compared"
    add("predictions", nargs="+", type=Path, metavar="PREDICTIONS", help=several)
    add(
        "--pair", required=True, help=f"a pair's YAML file, or one of: {', '.join(bundled_pairs())}"
    )
    add("--json", action="store_true", help="print one JSON object")

    add = command(
        "compare",
        "compare finished runs: the settings that differ, scores, intervals and paired tests",
        "Example: lexchoice compare runs/small runs/large",
    )
    add(
        "folders",
        nargs="+",
        type=Path,
        metavar="RUN_FOLDER",
        help="the others are tested against the first",
    )
    add("--json", action="store_true", help="print one JSON object")

    add = command(
        "predict",
        "show a model's predictions in context, or when piped, write them as a submission",
        "Example: lexchoice predict runs/demo/results/pronouns/en-fr/models/paper test.data",
    )
    add("model", type=Path, metavar="MODEL", help="a model folder")
    add("file", type=Path, metavar="FILE", help="a task file, a bilingual file, or a source text")
    add("target", nargs="?", type=Path, metavar="TARGET", help="the source text's translation")
    add("--alignments", type=Path, metavar="FILE", help="your own word links for the plain text")
    add(
        "--prepared", type=Path, metavar="FILE", help="also write the plain text as a new task file"
    )
    ids = "a document id for each line (default: the file is one document)"
    add("--doc-ids", type=Path, metavar="FILE", help=ids)
    device = "where an encoder runs: cpu, cuda or cuda:N (default: cpu)"
    add("--device", default="cpu", help=device)
    _add_reading_options(add)

    add = command(
        "review",
        "report the pronouns of a translation that are probably wrong",
        "Example: lexchoice review talk.en talk.fr",
    )
    files = (
        "a source and its translations, as raw text or subtitles; or one TMX, XLIFF, PO, CSV, XLSX "
        "or WMT file"
    )
    add("files", nargs="*", type=Path, metavar="FILE", help=files)
    example = "review the short example that comes with lexchoice"
    add("--example", action="store_true", help=example)
    pairs = f"{', '.join(review_pairs())}, or a language's YAML file (default: as the text is)"
    add("--pair", help=pairs)
    ids = "a document id for each line (default: blank lines separate documents)"
    add("--doc-ids", type=Path, metavar="FILE", help=ids)
    add("--json", action="store_true", help="print one JSON object for each pronoun checked")
    add("--html", type=Path, metavar="FILE", help="also write the documents with their marks")
    limit = "flag pronouns less probable than P (default: the language's own; 0.5 finds more)"
    add("--threshold", type=_probability, metavar="P", help=limit)
    most = "end with status 3 if a translation has more than N flags, and 4 if nothing was checked"
    add("--max-flags", type=_at_least(0), metavar="N", help=most)
    unchecked = "with --max-flags, also pass a translation in which nothing was checked"
    add("--allow-unchecked", action="store_true", help=unchecked)
    accept = "keep this flag, or `all`, quiet from now on; may be repeated"
    add("--accept", action="append", metavar="KEY", help=accept)
    accepted = "the list of accepted flags (default: accepted-pronouns.txt)"
    add("--accepted", type=Path, metavar="FILE", help=accepted)
    encoder = "base, large, or weights that you have tuned (default: base)"
    add("--encoder", default="base", metavar="NAME", help=encoder)
    add("--device", default="cpu", help=device)
    _add_reading_options(add)

    add = command(
        "translate",
        "translate text with a phrase-based model, a line for each line",
        "Example: lexchoice translate runs/demo/results/translation/models/baseline text.en",
    )
    _add_source_text(add)
    lists = "print up to N translations of each line with their features, in Moses' format"
    add("--nbest", type=_at_least(1), metavar="N", help=lists)
    add("--alignments", action="store_true", help="add the word links, after |||")

    add = command(
        "tag",
        "print each word with its tags, as in word|POS|CCG|LTAG",
        "Example: lexchoice tag runs/demo/results/translation/models/ccg1-tribl text.en",
    )
    _add_source_text(add)

    add = command(
        "init",
        "write a commented config to start from",
        "Example: lexchoice init my-project && lexchoice run my-project/config.yaml",
    )
    add("folder", type=Path, metavar="DIR", help="the project's folder, made if need be")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    own, passed_on = list(sys.argv[1:] if argv is None else argv), []
    if own[:1] == ["run"] and "--" in own:
        own, passed_on = own[: own.index("--")], own[own.index("--") + 1 :]
    parser = _parser()
    arguments, rest = parser.parse_known_args(own, argparse.Namespace(snakemake=passed_on))
    if rest and (arguments.command != "review" or any(re.match("-.", word) for word in rest)):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    if rest:  # argparse stops a list of files at the first option.
        arguments.files += map(Path, rest)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # For a terminal that lacks a letter.
    show_progress()
    spare_address_space()
    try:
        # Each command loads only its own libraries, some of which take seconds.
        status = importlib.import_module(f"lexchoice.cli.{arguments.command}").main(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except Exception as error:
        cause = shortage(error)
        if not cause and not isinstance(error, LexchoiceError | OSError):
            raise
        print(f"error: {cause or without_secrets(str(error))}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status or 0
