"""Which pronouns of a translation are checked, and the source word that each stands for."""

from lexchoice.config.pairs import Extraction
from lexchoice.corpus.sentences import Sentence
from lexchoice.pronouns.extraction.placeholders import Example, Extractor
from lexchoice.pronouns.pair import Pair


class Selector:
    def __init__(
        self, pair: Pair, rules: Extraction, agreement: list[str], *, only_triggers: bool
    ) -> None:
        self._extractor, self._only_triggers = Extractor(pair, rules), only_triggers
        self._labels = {s: name for s, name in self._extractor.labels.items() if name in agreement}

    def examples(self, sentence: Sentence) -> list[Example]:
        """In target order."""
        found = {
            example.position: example
            for example in self._extractor.examples(sentence)
            if example.label in self._labels.values()
        }
        if sentence.source and not self._only_triggers:
            for position, word in enumerate(sentence.target):
                if position not in found and (label := self._labels.get(word.lower())):
                    found[position] = Example(position, True, _source_of(position, sentence), label)
        return sorted(found.values())


def _source_of(position: int, sentence: Sentence) -> int:
    """An unlinked word takes its nearest neighbour's link; of two, the later, often its verb."""
    links = sentence.links or [(0, 0)]
    return min(links, key=lambda link: (abs(link[1] - position), -link[1], link[0]))[0]
