"""A checked pronoun as the JSON output and the Python API give it."""

from dataclasses import dataclass

from pysubs2.formats.subrip import SubripFormat

from lexchoice.review.cleaning import Span
from lexchoice.review.findings import Finding, Line

_SHOWN = 60  # Characters on each side of a pronoun.


@dataclass(frozen=True)
class CheckedPronoun:
    """docs/review.md explains the fields."""

    file: str
    line: int
    column: int
    id: str | None
    time: str | None
    system: str | None
    found: str
    suggested: str
    probability: float
    found_probability: float
    flagged: bool
    doubtful: bool
    accepted: bool
    antecedent: str | None
    antecedent_line: int | None
    key: str
    source: str
    target: str


def record_of(finding: Finding, line: Line, file: str, system: str | None) -> CheckedPronoun:
    antecedent = finding.antecedent
    return CheckedPronoun(
        file=file,
        line=line.number,
        column=finding.target_span[0] + 1,
        id=line.id or None,
        time=" --> ".join(map(SubripFormat.ms_to_timestamp, line.time)) if line.time else None,
        system=system,
        found=finding.found.lower(),
        suggested=finding.suggested.lower(),
        probability=finding.probability,
        found_probability=finding.found_probability,
        flagged=finding.flagged,
        doubtful=finding.verdict == "doubtful",
        accepted=finding.verdict == "accepted",
        antecedent=antecedent.word if antecedent else None,
        antecedent_line=antecedent.line if antecedent else None,
        key=finding.key,
        source=_in_context(line.source, finding.source_span),
        target=_in_context(line.target, finding.target_span),
    )


def _in_context(text: str, span: Span) -> str:
    start, end = span
    before, after = text[max(start - _SHOWN, 0) : start], text[end : end + _SHOWN]
    if start > _SHOWN:
        before = "... " + before.partition(" ")[2]
    if end + _SHOWN < len(text):
        after = after.rpartition(" ")[0] + " ..."
    return " ".join(f"{before}[[{text[start:end]}]]{after}".split())
