"""The shared task's rules for turning a trigger and its links into a placeholder and a class."""

from collections import defaultdict
from typing import NamedTuple

from lexchoice.config.pairs import Extraction
from lexchoice.corpus.links import format_links
from lexchoice.corpus.sentences import Sentence
from lexchoice.pronouns.task.pair import OTHER, Pair

_LOOK_BACK = 3  # Words before a null subject's verb in which its pronoun may stand.


class Example(NamedTuple):
    position: int  # Of the target word that is replaced, or before which a placeholder goes.
    replaces: bool
    trigger: int
    label: str


class Extractor:
    def __init__(self, pair: Pair, rules: Extraction) -> None:
        spellings = {name: name for name in pair.classes[:-1]} | pair.merges
        self._labels = {spelling.lower(): name for spelling, name in spellings.items()}
        self._pronouns, self._skipped = set(rules.triggers), tuple(rules.skip_endings)

    def examples(self, sentence: Sentence) -> list[Example]:
        """In target order. No word is replaced twice."""
        linked = defaultdict(list)
        for source, target in sorted(sentence.links or []):
            linked[source].append(target)
        words = [word.lower() for word in sentence.target]
        found, taken = [], set[int]()
        for trigger in sentence.triggers:
            free = [index for index in linked[trigger] if index not in taken]
            is_verb = sentence.source[trigger].lower() not in self._pronouns
            named = [index for index in free if words[index] in self._labels]
            if is_verb and not named and free:
                named = self._pronoun_before(free[0], words, sentence, taken)
            if named:
                # Of `ce qu' il`, the subject is the last.
                example = Example(named[-1], True, trigger, self._labels[words[named[-1]]])
            elif any(words[index].endswith(self._skipped) for index in free):
                continue
            elif free and not is_verb:
                example = Example(
                    min(free, key=lambda index: len(words[index])), True, trigger, OTHER
                )
            else:
                # Replacing a verb's translation would give the class away.
                position = free[0] if free else _near_neighbours(trigger, linked, sentence)
                example = Example(position, False, trigger, OTHER)
            found.append(example)
            taken |= {example.position} if example.replaces else set()
        return sorted(found)

    def _pronoun_before(
        self, verb: int, words: list[str], sentence: Sentence, taken: set[int]
    ) -> list[int]:
        """A pronoun that translates no source word is not always linked to its verb."""
        linked = {target for _, target in sentence.links or []}
        for index in range(verb - 1, max(verb - _LOOK_BACK, 0) - 1, -1):
            if words[index] in self._labels and index not in taken:
                return [] if index in linked and index != verb - 1 else [index]
        return []


def _near_neighbours(trigger: int, linked: dict[int, list[int]], sentence: Sentence) -> int:
    """Before the translation of the nearest linked word after it, or after that of one before."""
    for distance in range(1, len(sentence.source)):
        if before := linked.get(trigger - distance):
            return before[-1] + 1
        if after := linked.get(trigger + distance):
            return after[0]
    return 0


def task_line(sentence: Sentence, examples: list[Example]) -> str:
    """The five columns of the official format."""
    words, waiting = sentence.lemmas or sentence.target, list(reversed(examples))
    target: list[str] = []
    places, removed, links = [], [], set()
    for index in range(len(words) + 1):
        replaced = False
        places.append(-1)
        while waiting and waiting[-1].position == index:
            example = waiting.pop()
            replaced = example.replaces
            removed.append(words[index] if replaced else "NONE")
            links.add((example.trigger, len(target)))
            target.append(f"REPLACE_{example.trigger}")
        if index < len(words) and not replaced:
            target.append(words[index])
        places[index] = len(target) - 1
    links |= {(i, places[j]) for i, j in sentence.links or []}
    columns = [[example.label for example in examples], removed, sentence.source, target]
    return "\t".join([*map(" ".join, columns), format_links(sorted(links))])
