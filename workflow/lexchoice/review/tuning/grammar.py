"""Synthetic passages from nouns, openings and sequels, whose agreeing words may mislead."""

import random
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, TypeAdapter

from lexchoice.config.yaml_files import read_yaml
from lexchoice.review.candidates import Candidate, candidates_in
from lexchoice.review.language import GENDERS, Language
from lexchoice.review.sentences import Sentence, sentences_of
from lexchoice.review.tuning.examples import Example, LookAlike, Noun

LANGUAGES = ["en", "fr", "de", "es", "it"]  # The columns of the files.
_NOTHING, _PERSON, _ASIDE, _JOINT = "nothing", "person", "aside", "joint"
_LETTERS = "mfnMF"
_SLOT = re.compile(r"<([a-z ]*?) ?(\d)>")
_PRONOUN = re.compile(r"\[([^]]*)\]")
_INFLECTING = re.compile(r"[\[{]([^]}]*)[]}]")
_SHARES = {
    "nothing": 0.18,
    "stranger": 0.08,
    "second": 0.25,
    "aside": 0.3,
    "chain": 0.25,
    "joined": 0.2,
    "article": 0.35,
}
_WRONG_IN_CHAIN = 0.3
type Lines = dict[str, list[list[str]]]


class _Inflection(BaseModel):
    determiners: dict[str, list[str]]
    contractions: dict[str, str]


class _Noun(NamedTuple):
    english: str
    word: str
    letter: int  # In `_LETTERS`.
    kind: str

    @property
    def gender(self) -> int:
        return self.letter % len(GENDERS)


class _Text(NamedTuple):
    source: str
    target: str


def read_lines(path: Path) -> Lines:
    written = TypeAdapter(dict[str, list[str]]).validate_python(read_yaml(path, all_strings=True))
    return {
        key: [[cell.strip() for cell in line.split("|")] for line in lines]
        for key, lines in written.items()
    }


def _choice(alternatives: str, number: int) -> str:
    forms = alternatives.split("/")
    return forms[min(number, len(forms) - 1)]


def _inflected(template: str, gender: int) -> str:
    return _INFLECTING.sub(lambda match: _choice(match[1], gender), template)


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]


def _small(text: str) -> str:
    return text if re.match(r"I\b", text) else text[0].lower() + text[1:]


class Grammar:
    def __init__(self, folder: Path, language: Language, rng: random.Random) -> None:
        self._code, self._language, self._dice = language.target, language, rng
        self._column = LANGUAGES.index(language.target)
        self._nouns, self._openings, self._sequels = (
            read_lines(folder / f"{name}.yaml") for name in ("nouns", "openings", "sequels")
        )
        self._inflections = TypeAdapter(dict[str, _Inflection]).validate_python(
            read_yaml(folder / "inflection.yaml", all_strings=True)
        )
        self._genders = 1 + max(GENDERS.index(x) for each in language.paradigms for x in each.forms)

    def _happens(self, event: str) -> bool:
        return self._dice.random() < _SHARES[event]

    def _noun(self, kinds: str) -> _Noun:
        nouns = [(kind, line) for kind in kinds.split() for line in self._nouns[kind]]
        kind, line = self._dice.choice(nouns)
        word, letter = line[self._column].rsplit(" ", 1)
        return _Noun(line[0], word, _LETTERS.index(letter), kind)

    def _filled(self, template: str, code: str, nouns: list[_Noun], determiners: list[int]) -> str:
        inflection = self._inflections[code]

        def phrase(slot: re.Match[str]) -> str:
            noun, known = nouns[int(slot[2]) - 1], inflection.determiners[slot[1]]
            determiner = _choice(known[determiners[int(slot[2]) - 1] % len(known)], noun.letter)
            return f"{determiner} {noun.english if code == 'en' else noun.word}"

        text = _SLOT.sub(phrase, _small(template))
        for pattern, replacement in inflection.contractions.items():
            text = re.sub(pattern, replacement, text)
        return _capital(text)

    def _opening(self) -> tuple[_Text, list[_Noun]]:
        key, line = self._dice.choice([(k, x) for k, xs in self._openings.items() for x in xs])
        nouns = [self._noun(kinds) for kinds in key.split(",")]
        determiners = [self._dice.randrange(5) for _ in nouns]
        source = self._filled(line[0], "en", nouns, determiners)
        return _Text(
            source, self._filled(line[self._column], self._code, nouns, determiners)
        ), nouns

    def _templates(self, kind: str, unfit: str = "") -> list[_Text]:
        """Those that suit a kind of noun, and not the other."""
        return [
            _Text(line[0], line[self._column])
            for kinds, lines in self._sequels.items()
            if kind in kinds.split() and unfit not in kinds.split()
            for line in lines
            if line[self._column]
        ]

    def _sequel(self, template: _Text, gender: int, written: int) -> _Text:
        return _Text(_inflected(template.source, gender), _inflected(template.target, written))

    def _in_chain(self, noun: _Noun) -> _Text:
        """An earlier sentence about the noun, whose pronoun may be wrong."""
        written = noun.gender
        if self._dice.random() < _WRONG_IN_CHAIN:
            written = self._dice.randrange(self._genders)
        template = self._dice.choice(self._templates(noun.kind))
        return self._sequel(template, noun.gender, written)

    def _unrelated(self) -> list[_Text]:
        texts = []
        for _ in range(self._dice.choice([0, 0, 1, 1, 2])):
            opening, nouns = self._opening()
            texts += [opening, self._in_chain(nouns[0])]
        return texts

    def _joined(self, first: _Text, second: _Text) -> _Text:
        joint = self._dice.choice(self._templates(_JOINT))
        return _Text(
            f"{first.source[:-1]}{joint.source} {_small(second.source)}",
            f"{first.target[:-1]}{joint.target} {_small(second.target)}",
        )

    def _passage(self) -> Example | None:
        unrelated, (opening, nouns) = self._unrelated(), self._opening()
        texts, noun, templates = [opening], nouns[0], self._templates(nouns[0].kind)
        if len(nouns) > 1 and self._happens("second"):
            noun, templates = nouns[1], self._templates(nouns[1].kind, unfit=nouns[0].kind)
        elif self._happens("chain"):
            texts.append(self._in_chain(noun))
        if refers_to_nothing := self._happens("nothing"):
            templates = self._templates(_NOTHING)
        elif self._happens("stranger"):  # Only the source's "he" or "she" tells the gender.
            noun, templates = self._noun(_PERSON), self._templates(_PERSON)
        if not templates:
            return None
        if self._happens("aside"):
            texts.append(self._dice.choice(self._templates(_ASIDE)))
        template, written = self._dice.choice(templates), self._dice.randrange(self._genders)
        texts.append(self._sequel(template, noun.gender, written))
        if texts[-2].target.endswith(".") and self._happens("joined"):
            texts[-2:] = [self._joined(*texts[-2:])]
        *earlier, last = map(_sentence, [*unrelated, *texts])
        candidates = [
            candidate
            for candidate in candidates_in(last, self._language)
            if _is_marked(candidate, texts[-1].target, template.target, written)
        ]
        if not candidates:
            return None
        candidate, before = self._dice.choice(candidates), [x.target.text for x in earlier]
        marked = [_marked(each, _sentence(texts[0]), len(texts) - 1) for each in nouns]
        if refers_to_nothing:
            return Example(candidate, before, candidate.gender, True, marked)
        if GENDERS[noun.gender] not in candidate.paradigm.forms:
            return None
        antecedent = marked[nouns.index(noun)] if noun in nouns else None
        return Example(candidate, before, GENDERS[noun.gender], True, marked, antecedent)

    def examples(self) -> Iterator[Example]:
        """Without end. The sequel has any gender, so that only the antecedent can decide."""
        while True:
            if example := self._passage():
                yield example

    def look_alikes(self) -> Iterator[LookAlike]:
        """Without end: articles, and pronouns that have their form."""
        kinds = [kind for key in self._sequels for kind in key.split() if key != _JOINT]
        while True:
            template, written = self._opening()[0].target, self._dice.randrange(self._genders)
            if not self._happens("article") and (own := self._templates(self._dice.choice(kinds))):
                template = self._dice.choice(own).target
            text = _inflected(template, written)
            for candidate in candidates_in(_sentence(_Text("it them", text)), self._language):
                if candidate.paradigm.like_articles:
                    yield LookAlike(candidate, _is_marked(candidate, text, template, written))


def _is_marked(candidate: Candidate, text: str, template: str, written: int) -> bool:
    """Whether the template, in which the text ends, has brackets around it."""
    rest = text[candidate.sentence.target.origins[candidate.pronoun[0]] :]
    marked = (_inflected(template[x.start() :], written) for x in _PRONOUN.finditer(template))
    return rest.lower() in map(str.lower, marked)


def _sentence(text: _Text) -> Sentence:
    (sentence,) = sentences_of(*text)
    return sentence


def _marked(noun: _Noun, opening: Sentence, back: int) -> Noun:
    found = re.search(rf"\b{noun.word}", opening.target.text)
    assert found
    return Noun(back, found.span(), GENDERS[noun.gender])
