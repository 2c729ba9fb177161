"""What the reviewer learns from, and drawing it from human translations."""

import itertools
import random
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from lexchoice.corpus.sentences import Sentence as SentencePair
from lexchoice.review.candidates import Candidate, candidates_in
from lexchoice.review.cleaning import Span, cleaned
from lexchoice.review.language import Gender, Language
from lexchoice.review.sentences import Sentence, sentences_of

_EARLIER = 5
_IT = "it"
_SHARE_OF_IT = 0.85  # The other source pronouns mostly settle the gender by themselves.
_BALANCE = 0.4  # A gender is drawn in proportion to its count to this power.


class Noun(NamedTuple):
    back: int  # Sentences before the pronoun's.
    span: Span
    gender: Gender


class Example(NamedTuple):
    candidate: Candidate
    earlier: Sequence[str]
    gender: Gender
    # The rest is known only of synthetic text.
    is_marked: bool = False
    nouns: Sequence[Noun] = ()
    antecedent: Noun | None = None


class LookAlike(NamedTuple):
    candidate: Candidate
    is_pronoun: bool  # Or else an article.


def _careless(sentence: Sentence, candidates: list[Candidate]) -> Sentence:
    """As a system writes that sees no antecedent: each `it` has the gender of impersonal uses."""
    text = sentence.target.text
    of_it = [candidate for candidate in candidates if candidate.source_word == _IT]
    if len({candidate.source for candidate in of_it}) < len(of_it):
        return sentence  # One of them stands for something else, such as "you".
    for candidate in reversed(of_it):
        start, end = candidate.word
        form = candidate.paradigm.forms[candidate.paradigm.impersonal][0]
        text = text[:start] + candidate.spelt_with(form) + text[end:]
    return sentence._replace(target=cleaned(text))


def examples_in(
    text: Iterable[SentencePair], language: Language, careless: float, rng: random.Random
) -> Iterator[Example]:
    """Real errors come in chains, so the share `careless` has wrong pronouns around it."""
    earlier, careless_earlier = deque[str](maxlen=_EARLIER), deque[str](maxlen=_EARLIER)
    for row in text:
        if row.starts_document:
            earlier.clear()
            careless_earlier.clear()
        for sentence in sentences_of(" ".join(row.source), " ".join(row.target)):
            own = candidates_in(sentence, language)
            changed = _careless(sentence, [x for x in own if not x.paradigm.like_articles])
            others = candidates_in(changed, language) if own else []
            for number, candidate in enumerate(own):
                if candidate.paradigm.like_articles:
                    continue
                if len(others) == len(own) and rng.random() < careless:
                    yield Example(others[number], list(careless_earlier), candidate.gender)
                else:
                    yield Example(candidate, list(earlier), candidate.gender)
            earlier.append(sentence.target.text)
            careless_earlier.append(changed.target.text)


def drawn(examples: Iterable[Example], count: int, rng: random.Random) -> list[Example]:
    """About `count`, with the rare kinds more often than they occur."""
    kinds: dict[bool, dict[Gender, list[Example]]] = defaultdict(lambda: defaultdict(list))
    for example in examples:
        candidate = example.candidate
        sources = candidate.paradigm.source_pattern.findall(candidate.sentence.source.text)
        kinds[set(map(str.lower, sources)) == {_IT}][example.gender].append(example)
    chosen: list[Example] = []
    for is_it, genders in kinds.items():
        wanted = count * (_SHARE_OF_IT if is_it else 1 - _SHARE_OF_IT)
        total = sum(len(own) ** _BALANCE for own in genders.values())
        for own in genders.values():
            rng.shuffle(own)
            share = len(own) ** _BALANCE / total
            chosen += itertools.islice(itertools.cycle(own), round(wanted * share))
    return chosen
