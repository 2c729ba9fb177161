"""The words of a sentence that may be pronouns, and the source word that each stands for."""

import bisect
import re
from typing import NamedTuple

import regex

from lexchoice.review.cleaning import Span
from lexchoice.review.language import Gender, Language, Paradigm
from lexchoice.review.sentences import Sentence

_OTHER_GENDER = 0.3
_NEAREST = 8  # Source words on each side, so that a text without full stops takes no longer.
_WORD_START = regex.compile(r"(?r)\w*")


class Candidate(NamedTuple):
    sentence: Sentence
    paradigm: Paradigm
    form: Span  # What shows the gender, such as the `lo` of `hacerlo`.
    pronoun: Span  # The same, but for a participle its `l'`. The encoder does not see it.
    source: Span

    @property
    def found(self) -> str:
        return self.sentence.target.text[slice(*self.form)].lower()

    @property
    def gender(self) -> Gender:
        return self.paradigm.genders[self.found]

    @property
    def source_word(self) -> str:
        return self.sentence.source.text[slice(*self.source)].lower()

    @property
    def word(self) -> Span:
        """The whole of the word that ends in the form."""
        return word_around(self.sentence.target.text, self.form[0])[0], self.form[1]

    def spelt_with(self, form: str) -> str:
        """The word with another form, and the same capitals."""
        text = self.sentence.target.text
        stem, written = text[self.word[0] : self.form[0]], text[slice(*self.form)]
        if written.isupper():
            return stem + form.upper()
        return stem + (form.capitalize() if written[0].isupper() else form)


def word_around(text: str, place: int) -> Span:
    before, after = _WORD_START.match(text, endpos=place), re.compile(r"\w*").match(text, place)
    assert before
    assert after
    return before.start(), after.end()


def _cost(candidate: Candidate, language: Language) -> float:
    """Of its link: how far apart the two words are, as a share of the sentence."""
    source, target, (first, last) = candidate.sentence
    expected = first + (last - first) * candidate.form[0] / len(target.text)
    gender = language.source_genders.get(candidate.source_word, candidate.gender)
    distance = abs(candidate.source[0] / len(source.text) - expected)
    return distance + _OTHER_GENDER * (gender != candidate.gender)


def _linked(choices: list[Candidate], language: Language) -> list[Candidate]:
    """One of the choices for each word. A source word serves twice only if no other is left."""
    choices.sort(key=lambda choice: _cost(choice, language))
    chosen, taken = dict[Span, Candidate](), set[Span]()
    for choice in choices:
        if choice.form not in chosen and choice.source not in taken:
            chosen[choice.form] = choice
            if not choice.paradigm.like_articles:  # It may turn out to be no pronoun.
                taken.add(choice.source)
    for choice in choices:
        chosen.setdefault(choice.form, choice)
    return [chosen[form] for form in sorted(chosen)]


def candidates_in(sentence: Sentence, language: Language) -> list[Candidate]:
    """In the order of the text. Of two paradigms that fit a word, the first counts."""
    text, choices = sentence.target.text, list[Candidate]()
    skipped = (match for pattern in language.skip_patterns for match in pattern.finditer(text))
    taken = {place for match in skipped for place in range(*match.span())}
    for paradigm in language.paradigms:
        sources = [match.span() for match in paradigm.source_pattern.finditer(sentence.source.text)]
        for match in paradigm.pattern.finditer(text) if sources else ():
            form = match.span("form")
            if taken.isdisjoint(range(*form)) and match["form"].lower() in paradigm.genders:
                taken.update(range(*form))
                pronoun = match.span("pronoun") if match.groupdict().get("pronoun") else form
                share = form[0] / len(text)
                near = bisect.bisect(sources, (int(share * len(sentence.source.text)), 0))
                for source in sources[max(near - _NEAREST, 0) : near + _NEAREST]:
                    choices.append(Candidate(sentence, paradigm, form, pronoun, source))
    return _linked(choices, language)
