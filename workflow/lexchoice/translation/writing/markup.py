"""Putting a line's inline tags around the translations of the words that they held."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lexchoice.corpus.sentences import Links


class Tag(NamedTuple):
    text: str
    name: str
    place: int  # The number of source tokens before it.
    follows_closely: bool  # No space is before it.

    @property
    def closes(self) -> bool:
        return self.text.startswith("</")


class _Element(NamedTuple):
    start: int  # Among the translation's words.
    opening: int  # Among the tags. A tag without a partner is both.
    closing: int
    end: int


def _partners(tags: Sequence[Tag]) -> dict[int, int]:
    """For each opening tag that is closed, its closing tag."""
    partners, waiting = {}, list[int]()
    for number, tag in enumerate(tags):
        if not tag.closes and not tag.text.endswith("/>"):
            waiting.append(number)
        elif tag.closes and (alike := [n for n in waiting if tags[n].name == tag.name]):
            partners[alike[-1]] = number
            del waiting[waiting.index(alike[-1]) :]
    return partners


def _elements(tags: Sequence[Tag], links: Links, sources: int, words: int) -> Iterator[_Element]:
    targets: list[list[int]] = [[] for _ in range(sources)]
    for source, target in links:
        targets[source].append(target)
    partners, last_single = _partners(tags), 0
    for opening in sorted(set(range(len(tags))) - set(partners.values())):
        closing = partners.get(opening, opening)
        first, stop = tags[opening].place, tags[closing].place
        inside = [target for own in targets[first:stop] for target in own]
        if (first, stop) == (0, sources):
            yield _Element(0, opening, closing, words)
        elif inside:
            yield _Element(min(inside), opening, closing, max(inside) + 1)
        else:
            following = next(filter(None, targets[first:]), [words]) if first else [0]
            last_single = max(last_single, min(following))  # These keep their order.
            yield _Element(last_single, opening, closing, last_single)


def placed(tags: Sequence[Tag], links: Links, sources: int, words: int) -> list[list[Tag]]:
    """The tags before each of the translation's `words`, and after the last. No pairs cross."""
    places: list[list[Tag]] = [[] for _ in range(words + 1)]
    opened: list[_Element] = []

    def close() -> None:
        element = opened.pop()
        places[element.end].append(tags[element.closing])

    for element in sorted(_elements(tags, links, sources, words)):
        while opened and not _holds(opened[-1], element):
            close()
        places[element.start].append(tags[element.opening])
        if element.closing != element.opening:
            end = min(element.end, opened[-1].end) if opened else element.end
            opened.append(element._replace(end=end))
    while opened:
        close()
    return places


def _holds(outer: _Element, inner: _Element) -> bool:
    was_inside = outer.opening < inner.opening < outer.closing
    return inner.start < outer.end or (inner.start == outer.end and was_inside)
