"""Synthetic passages that are written out in full, with their pronouns and antecedents marked."""

import re
from collections.abc import Iterator
from pathlib import Path

from lexchoice.review.candidates import candidates_in
from lexchoice.review.language import Language
from lexchoice.review.sentences import sentences_of
from lexchoice.review.tuning.examples import Example, Noun
from lexchoice.review.tuning.grammar import read_lines

_MARKS = re.compile(r"[][()]")


def _place(passage: str, mark: str) -> int:
    """Of the word after the mark, in the text without marks."""
    return len(_MARKS.sub("", passage[: passage.index(mark)]))


def free_passages(folder: Path, language: Language) -> Iterator[Example]:
    for source, passage in read_lines(folder / "free.yaml").get(language.target, []):
        text = _MARKS.sub("", passage)
        *earlier, last = (sentence.target for sentence in sentences_of("", text))
        (sentence,) = sentences_of(source, last.text)
        start = _place(passage, "[") - last.origins[0]
        (candidate,) = (x for x in candidates_in(sentence, language) if x.form[0] == start)
        nouns = []
        if "(" in passage:
            start, end = _place(passage, "("), _place(passage, ")")
            for back, own in enumerate([last, *reversed(earlier)]):
                if start in own.origins:
                    span = start - own.origins[0], end - own.origins[0]
                    nouns.append(Noun(back, span, candidate.gender))
        texts = [own.text for own in earlier]
        yield Example(candidate, texts, candidate.gender, True, nouns, next(iter(nouns), None))
