"""`lexchoice review`."""

import json
import sys
from argparse import Namespace
from collections import deque
from collections.abc import Iterator
from dataclasses import asdict

from lexchoice.progress import tracked
from lexchoice.pronouns.model import PronounModel
from lexchoice.pronouns.review.reviewer import Finding, Line, Reviewer
from lexchoice.pronouns.review.summary import Summary
from lexchoice.reporting.review_page import require_replaceable, write_review

TOO_MANY_FLAGS = 3  # The exit status; 1 and 2 stand for bad input and bad arguments.
_SHOWN = 60  # Characters on each side of a pronoun.


def main(arguments: Namespace) -> int:
    if arguments.html:
        require_replaceable(arguments.html)
    reviewer = Reviewer(PronounModel(arguments.model, arguments.device), arguments.threshold)
    texts = [(arguments.source, path, arguments.doc_ids) for path in arguments.translations]
    for files in texts:
        deque(reviewer.read(*files), maxlen=0)  # A fault on the last line must not cost the work.
    source, *names = (_printable(str(p)) for p in (arguments.source, *arguments.translations))
    summary = Summary(names)

    def printed() -> Iterator[tuple[Line, ...]]:
        for lines in tracked(zip(*(reviewer.review(*f) for f in texts), strict=True), "lines"):
            summary.add(lines)
            for name, line in zip(names, lines, strict=True):
                for finding in line.findings:
                    if arguments.json:
                        print(_as_json(name, line, finding))
                    elif finding.flagged:
                        print(_as_text(name, line, finding))
            yield lines

    if arguments.html:
        write_review(arguments.html, [source, *names], printed(), summary)
    else:
        deque(printed(), maxlen=0)
    print(*summary.sentences(), sep="\n", file=sys.stderr if arguments.json else sys.stdout)
    failed = arguments.max_flags is not None and max(summary.flagged) > arguments.max_flags
    return TOO_MANY_FLAGS if failed else 0


def _as_json(name: str, line: Line, finding: Finding) -> str:
    known = {key: value for key, value in asdict(finding).items() if not key.endswith("_span")}
    source, target = _contexts(line, finding)
    return json.dumps(
        {"file": name, "line": line.number, **known, "source": source, "target": target}
    )


def _as_text(name: str, line: Line, finding: Finding) -> str:
    source, target = map(_printable, _contexts(line, finding))
    verdict = f"{finding.found} should probably be {finding.suggested} ({finding.probability:.2f})"
    return f"{name}:{line.number}: {verdict}\n    {source}\n    {target}\n"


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
