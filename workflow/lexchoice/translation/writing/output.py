"""A translation's words as a line, with the source's copied text, capitals and tags."""

import bisect
import itertools
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from lexchoice.corpus.sentences import Links
from lexchoice.languages import CHINESE
from lexchoice.translation.decoder.derivations import Derivation
from lexchoice.translation.text.escapes import unescape
from lexchoice.translation.text.preparation import Preparation
from lexchoice.translation.writing.literals import BY_POSITION, PLACEHOLDER, WIDE
from lexchoice.translation.writing.markup import Tag, placed
from lexchoice.translation.writing.source import Source
from lexchoice.translation.writing.spacing import spaced

_SENTENCE_ENDS = set(".?!。？！")
_TOKEN, _WORD = re.compile("[^ ]+"), re.compile(r"\S+")  # A token may hold a no-break space.
_CHINESE_WORD = re.compile(rf"[{WIDE}]|[^\s{WIDE}]+")
type Span = tuple[int, int]


class Line(NamedTuple):
    text: str
    spans: list[Span]  # Of the derivation's words.
    links: Links  # Of the source's tokens and those words.


def written_line(source: Source, found: Derivation, rules: Preparation) -> Line:
    if not source.tokens:
        return Line(source.line if source.tags else "", [], [])
    found, language = _in_source_order(source, found), rules.languages[1]
    if rules.tokenised:
        words, gaps = list(map(unescape, found.words)), [" "] * len(found.words)
    else:
        words, gaps = spaced(found.words, language)
    for number, token in found.copies.items():
        words[number] = _copied(source, token, rules)
    if not rules.tokenised and language != CHINESE:
        _capitalise(words, source, found)
    parts, spans, end = [], [], 0
    for gap, word in zip(_filled(gaps, source, found), [*words, ""], strict=True):
        parts += [gap, word]
        start = end + len(gap)
        end = start + len(word)
        spans.append((start, end))
    return Line("".join(parts), spans[:-1], found.links)


def _filled(gaps: list[str], source: Source, found: Derivation) -> Iterator[str]:
    """What stands before each word and after the last: the source's own text where that fits."""
    written_at = defaultdict[int, list[Tag]](list)
    for tag in source.tags:
        written_at[tag.place].append(tag)
    copies, last = found.copies, len(gaps)
    for number, tags in enumerate(placed(source.tags, found.links, len(source.tokens), last)):
        if number in (0, last):
            gap, place = "", len(source.tokens) if number else 0
            fits = bool(tags)
        else:
            gap, place = gaps[number], copies.get(number, 0)
            fits = copies.get(number - 1) == place - 1
        yield (
            _between(source, place) if fits and tags == written_at[place] else _with_tags(gap, tags)
        )


def _copied(source: Source, token: int, rules: Preparation) -> str:
    """In tokenised text, an entity is an escape of Moses'."""
    if rules.factors:
        return source.tokens[token].form
    is_escaped = rules.tokenised and source.tokens[token].form != PLACEHOLDER
    return unescape(source.written(token)) if is_escaped else source.written(token)


def _in_source_order(source: Source, found: Derivation) -> Derivation:
    """No model can tell copied words in a row apart, and `%s` and `%d` must not change places."""
    copies, places = dict(found.copies), sorted(found.copies)
    rows = itertools.groupby(enumerate(places), lambda pair: pair[1] - pair[0])
    for _, row in rows:
        words = [word for _, word in row]
        copies |= zip(words, sorted(copies[word] for word in words), strict=True)
    words = [word for word in places if BY_POSITION.search(source.written(copies[word]))]
    copies |= zip(words, sorted(copies[word] for word in words), strict=True)
    moved = {word: token for word, token in copies.items() if token != found.copies[word]}
    links = [(i, j) for i, j in found.links if j not in moved] + [(i, j) for j, i in moved.items()]
    forms = [source.tokens[moved[n]].form if n in moved else x for n, x in enumerate(found.words)]
    return found._replace(words=forms, links=links, copies=copies)


def _between(source: Source, place: int) -> str:
    start = source.tokens[place - 1].end if place else 0
    end = source.tokens[place].start if place < len(source.tokens) else len(source.line)
    return source.line[start:end]


def _with_tags(gap: str, tags: list[Tag]) -> str:
    texts = [tag.text for tag in tags]
    clinging = len(list(itertools.takewhile(_clings, tags)))
    return "".join([*texts[:clinging], gap, *texts[clinging:]])


def _clings(tag: Tag) -> bool:
    return tag.closes or (tag.follows_closely and tag.text.endswith("/>"))


def _capitalise(words: list[str], source: Source, found: Derivation) -> None:
    """A sentence starts as its source does, and a line in capitals stays in capitals."""
    links, copies = found.links, found.copies
    written = [source.written(number) for number in range(len(source.tokens))]
    translated = [written[token] for token, word in links if word not in copies]
    if sum(map(str.isupper, set(translated))) > 1 and "".join(translated).isupper():
        words[:] = [word if n in copies else word.upper() for n, word in enumerate(words)]
    ends = [(i, j) for i, j in links if {written[i], words[j]} <= _SENTENCE_ENDS]
    for source_end, end in [(-1, -1), *ends]:
        model, first = _next_word(written, source_end), _next_word(words, end)
        if model is None or first is None or written[model][0].islower():
            continue
        word, token = words[first], copies.get(first)
        if token is None or (word.isalpha() and word.islower() and token != model):
            words[first] = word[0].title() + word[1:]


def _next_word(words: list[str], after: int) -> int | None:
    following = range(after + 1, len(words))
    return next((number for number in following if any(map(str.isalnum, words[number]))), None)


def word_links(source: Source, line: Line, rules: Preparation) -> Links:
    """Between the words that spaces separate. In raw Chinese, each character is a word."""
    spans = [(token.start, token.end) for token in source.tokens]
    sources = _words_at(source.line, spans, rules.languages[0], rules)
    targets = _words_at(line.text, line.spans, rules.languages[1], rules)
    return sorted({(a, b) for i, j in line.links for a in sources[i] for b in targets[j]})


def _words_at(text: str, spans: list[Span], language: str, rules: Preparation) -> list[range]:
    pattern = _TOKEN if rules.tokenised else _CHINESE_WORD if language == CHINESE else _WORD
    starts = [word.start() for word in pattern.finditer(text)]
    return [range(bisect.bisect(starts, a) - 1, bisect.bisect_left(starts, b)) for a, b in spans]
