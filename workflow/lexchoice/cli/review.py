"""`lexchoice review`."""

import json
import sys
from argparse import Namespace
from collections import deque
from collections.abc import Iterator
from dataclasses import asdict
from typing import NamedTuple

from pysubs2.formats.subrip import SubripFormat

from lexchoice.corpus.given import as_files, name_of
from lexchoice.corpus.parallel import ParallelText
from lexchoice.progress import tracked
from lexchoice.pronouns.model import PronounModel
from lexchoice.pronouns.review.reviewer import Finding, Line, Reviewer, side_by_side
from lexchoice.pronouns.review.summary import Summary
from lexchoice.reporting.review_page import require_replaceable, write_review

TOO_MANY_FLAGS = 3  # The exit status; 1 and 2 stand for bad input and bad arguments.
_SHOWN = 60  # Characters on each side of a pronoun.


class _Translation(NamedTuple):
    file: str
    text: ParallelText

    @property
    def name(self) -> str:
        system = self.text.request.system
        return f"{self.file} [{_printable(system)}]" if system else self.file


def main(arguments: Namespace) -> int:
    if arguments.html:
        require_replaceable(arguments.html)
    model = PronounModel(arguments.model, arguments.device)
    reviewer = Reviewer(model, arguments.threshold)
    targets = {f"target {number}": path for number, path in enumerate(arguments.translations)}
    with as_files(source=arguments.source, doc_ids=arguments.doc_ids, **targets) as files:
        shared = {key: file for key, file in files.items() if key not in targets}
        given = [(path, shared | {"target": files[key]}) for key, path in targets.items()]
        translations = [
            _Translation(_printable(name_of(path)), text)
            for path, own in given or [(arguments.source, shared)]
            for text in model.parallel_text(own, arguments.columns, arguments.system).by_system()
        ]
        for translation in translations:
            translation.text.check(arguments.check_languages)
        return _report(reviewer, translations, arguments)


def _report(reviewer: Reviewer, translations: list[_Translation], arguments: Namespace) -> int:
    names = [translation.name for translation in translations]
    summary = Summary(names)

    def printed() -> Iterator[list[Line]]:
        reviews = [reviewer.review(translation.text) for translation in translations]
        for lines in tracked(side_by_side(reviews), "lines"):
            summary.add(lines)
            for translation, line in zip(translations, lines, strict=True):
                for finding in line.findings:
                    if arguments.json:
                        print(_as_json(translation, line, finding))
                    elif finding.flagged:
                        print(_as_text(translation, line, finding))
            yield lines

    if arguments.html:
        source = _printable(name_of(arguments.source))
        write_review(arguments.html, [source, *names], printed(), summary)
    else:
        deque(printed(), maxlen=0)
    print(*summary.sentences(), sep="\n", file=sys.stderr if arguments.json else sys.stdout)
    failed = arguments.max_flags is not None and max(summary.flagged) > arguments.max_flags
    return TOO_MANY_FLAGS if failed else 0


def _time(line: Line) -> str | None:
    return " --> ".join(map(SubripFormat.ms_to_timestamp, line.time)) if line.time else None


def _as_json(translation: _Translation, line: Line, finding: Finding) -> str:
    place = {"file": translation.file, "line": line.number, "id": line.id or None}
    place |= {"time": _time(line), "system": translation.text.request.system}
    known = {key: value for key, value in asdict(finding).items() if not key.endswith("_span")}
    source, target = _contexts(line, finding)
    return json.dumps({**place, **known, "source": source, "target": target})


def _as_text(translation: _Translation, line: Line, finding: Finding) -> str:
    source, target = map(_printable, _contexts(line, finding))
    verdict = f"{finding.found} should probably be {finding.suggested} ({finding.probability:.2f})"
    name = line.id and f"{'cue' if line.time else 'id'} {line.id}"
    if place := ", ".join(filter(None, [translation.text.request.system, name, _time(line)])):
        verdict += f" [{_printable(place)}]"
    return f"{translation.file}:{line.number}: {verdict}\n    {source}\n    {target}\n"


def _contexts(line: Line, finding: Finding) -> Iterator[str]:
    for text, (start, end) in (
        (line.source, finding.source_span),
        (line.target, finding.target_span),
    ):
        before, after = text[max(start - _SHOWN, 0) : start], text[end : end + _SHOWN]
        if start > _SHOWN:
            before = "... " + before.partition(" ")[2]
        if end + _SHOWN < len(text):
            after = after.rpartition(" ")[0] + " ..."
        yield f"{before}[[{text[start:end]}]]{after}"


def _printable(text: str) -> str:
    """Control characters in a user's text must not drive the terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)
