"""`lexchoice review`."""

import json
import sys
from argparse import Namespace
from collections import deque
from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from lexchoice.bundle import REVIEW_EXAMPLE
from lexchoice.corpus.given import as_files, name_of
from lexchoice.corpus.parallel import ParallelText
from lexchoice.errors import InputError, LexchoiceError
from lexchoice.languages import language_name
from lexchoice.manifest import MANIFEST
from lexchoice.progress import tracked
from lexchoice.reporting.review_page import require_replaceable, write_review
from lexchoice.review.accepted import add_accepted
from lexchoice.review.findings import Finding, Line, side_by_side
from lexchoice.review.opening import Options, open_review
from lexchoice.review.records import CheckedPronoun, record_of
from lexchoice.review.summary import Summary

if TYPE_CHECKING:
    from lexchoice.review.reviewer import Reviewer

TOO_MANY_FLAGS, NOTHING_CHECKED = 3, 4  # Exit statuses; 1 and 2 are for bad input and arguments.
_ACCEPTED, _ALL = Path("accepted-pronouns.txt"), "all"


class _Translation(NamedTuple):
    file: str
    text: ParallelText

    @property
    def name(self) -> str:
        system = self.text.request.system
        return f"{self.file} [{_printable(system)}]" if system else self.file


def _options(arguments: Namespace) -> Options:
    accepted = arguments.accepted or _ACCEPTED
    must_exist = arguments.accepted and not arguments.accept
    return Options(
        pair=arguments.pair,
        encoder=arguments.encoder,
        threshold=arguments.threshold,
        accepted=accepted if must_exist or accepted.exists() else None,
        device=arguments.device,
        columns=arguments.columns,
        system=arguments.system,
        check_languages=arguments.check_languages,
    )


def main(arguments: Namespace) -> int:
    paths: list[Path] = list(arguments.files)
    for path in filter(Path.is_dir, paths):
        if (path / MANIFEST).exists():
            cause = "this is a model folder, and review needs none; leave it out"
            raise InputError(path, None, cause)
        raise InputError(path, None, "this is a folder; give a source and its translation")
    if bool(paths) == arguments.example:
        raise LexchoiceError("give a source and its translation, one bilingual file, or --example")
    paths = paths or [REVIEW_EXAMPLE / "talk.en", REVIEW_EXAMPLE / "talk.fr"]
    shown = [path.name if arguments.example else _printable(name_of(path)) for path in paths]
    if arguments.html:
        require_replaceable(arguments.html)
    source, *targets = paths
    named = {f"target {number}": path for number, path in enumerate(targets)}
    with as_files(source=source, doc_ids=arguments.doc_ids, **named) as files:
        shared = {key: file for key, file in files.items() if key not in named}
        given = [shared | {"target": files[key]} for key in named] or [shared]
        reviewer, texts = open_review(given, _options(arguments))
        translations = [
            _Translation(name, text)
            for name, systems in zip(shown[1:] or shown, texts, strict=True)
            for text in systems
        ]
        return _Report(reviewer, translations, arguments).run(shown[0])


class _Report:
    def __init__(
        self, reviewer: Reviewer, translations: list[_Translation], arguments: Namespace
    ) -> None:
        self._reviewer, self._translations, self._arguments = reviewer, translations, arguments
        self._summary = Summary([translation.name for translation in translations])
        self._to_accept, self._met = set(arguments.accept or []), {_ALL}
        self._notes: dict[str, str] = {}  # By the keys that are accepted now.

    def run(self, source: str) -> int:
        arguments, summary = self._arguments, self._summary
        if arguments.html:
            write_review(arguments.html, [source, *summary.names], self._printed(), summary)
        else:
            deque(self._printed(), maxlen=0)
        print(*summary.sentences(), sep="\n", file=sys.stderr if arguments.json else sys.stdout)
        sys.stdout.flush()
        self._store_accepted()
        unchecked = [
            name for name, own in zip(summary.names, summary.counts, strict=True) if not own
        ]
        for name in unchecked:
            pair = " to ".join(map(language_name, self._reviewer.language.languages))
            notice = f"nothing was checked: no pronoun was found for {pair}"
            print(f"warning: {name}: {notice}", file=sys.stderr)
        if arguments.max_flags is None:
            return 0
        if any(own["flagged"] > arguments.max_flags for own in summary.counts):
            return TOO_MANY_FLAGS
        return NOTHING_CHECKED if unchecked and not arguments.allow_unchecked else 0

    def _printed(self) -> Iterator[list[Line]]:
        reviews = [self._reviewer.review(each.text.placed()) for each in self._translations]
        for lines in tracked(side_by_side(reviews), "lines"):
            for translation, line in zip(self._translations, lines, strict=True):
                line.findings[:] = [self._shown(x, line, translation) for x in line.findings]
            self._summary.add(lines)
            yield lines

    def _shown(self, finding: Finding, line: Line, translation: _Translation) -> Finding:
        self._met |= self._to_accept & {finding.key}
        accepts = finding.is_reported and not self._to_accept.isdisjoint([finding.key, _ALL])
        if accepts:
            finding = replace(finding, verdict="accepted")
        record = record_of(finding, line, translation.file, translation.text.request.system)
        if accepts:
            self._notes[finding.key] = _printable(record.target)
        if self._arguments.json:
            print(json.dumps(asdict(record)))
        elif finding.is_reported:
            print(_as_text(record, finding))
        return finding

    def _store_accepted(self) -> None:
        if self._notes:
            path = self._arguments.accepted or _ACCEPTED
            add_accepted(path, self._notes)
            print(f"Accepted {len(self._notes):,} more, in {path}", file=sys.stderr)
        if unknown := sorted(self._to_accept - self._met):
            raise LexchoiceError(f"no pronoun has the key {_printable(', '.join(unknown))}")


def _as_text(record: CheckedPronoun, finding: Finding) -> str:
    verdict = f"{finding.found} should probably be {finding.suggested}"
    if record.doubtful:
        verdict = f"doubtful: {finding.found} may have to be {finding.suggested}"
    if record.antecedent:
        verdict += f', for "{record.antecedent}" on line {record.antecedent_line}'
    else:
        verdict += ", with no antecedent found"
    name = record.id and f"{'cue' if record.time else 'id'} {record.id}"
    verdict += f" ({min(record.probability, 0.99):.2f})"
    if place := ", ".join(filter(None, [record.system, name, record.time])):
        verdict += f" [{place}]"
    lines = [f"{record.file}:{record.line}:{record.column}: {verdict}"]
    lines += [
        f"    {record.source}",
        f"    {record.target}",
        f"    If it is right: --accept {record.key}",
    ]
    return "".join(f"{_printable(line)}\n" for line in lines)


def _printable(text: str) -> str:
    """Control characters in a user's text must not drive the terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)
