"""The training text's phrase occurrences with their contexts, and the feature that they give."""

import dataclasses
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from lexchoice.config.translation import Classifier
from lexchoice.corpus.side import Side, ranges
from lexchoice.storage import Array, read_arrays, read_metadata, write_arrays
from lexchoice.translation.context.neighbours import feature_weight, vote
from lexchoice.translation.context.windows import UNSEEN, feature_values, features_of, layer_of
from lexchoice.translation.decoder.matches import Matches
from lexchoice.translation.decoder.table import Table
from lexchoice.translation.phrases.extraction import Occurrences
from lexchoice.translation.phrases.trie import MISSING, Trie, index_in, key_of
from lexchoice.translation.text.bitext import Bitext, Layers, layer_arrays, layers_in

_DIRECT_PHRASE = 2  # The table's column of log p(e | f).


class Feature(NamedTuple):
    layer: str
    offset: int
    weight: float


def locate_instances(*, bitext: Path, occurrences: Path, table: Path, instances: Path) -> None:
    """Stage: the occurrences of the table's entries, in the table's order."""
    text, found, known = Bitext.load(bitext), Occurrences.load(occurrences), Table.load(table)
    words = text.source.numbered_by(known.vocabulary.numbers, MISSING)
    sources = known.sources.find(words, found.source_start, found.source_end - found.source_start)
    starts = known.targets.line_starts
    trie, nodes = Trie.of(known.targets.tokens, starts[:-1], np.diff(starts))
    words = text.target.numbered_by(known.targets.numbers, MISSING)
    targets = trie.find(words, found.target_start, found.target_end - found.target_start)
    entry_sources = np.repeat(np.arange(len(known.sources)), np.diff(known.entry_starts))
    keys = key_of(entry_sources, nodes[known.entry_targets])
    ranked = np.argsort(keys, kind="stable")
    places = index_in(keys[ranked], key_of(sources, targets))
    listed = np.flatnonzero(places != MISSING)
    listed = listed[np.argsort(ranked[places[listed]], kind="stable")]
    entries = ranked[places[listed]].astype(np.int32)
    write_arrays(
        instances,
        {
            "entries": entries,
            "classes": known.entry_targets[entries],
            "starts": found.source_start[listed],
            "ends": found.source_end[listed],
        },
    )


def build_memory(
    *,
    bitext: Path,
    tags: Path | None = None,
    instances: Path,
    memory: Path,
    context: dict[str, int],
    weighting: str,
) -> None:
    """Stage: weigh the features, and keep the layers of the text that they need."""
    given, arrays = Bitext.load(bitext, tags).layers, read_arrays(instances)
    layers, classes = {name: layer_of(given, name) for name in context}, arrays["classes"]
    features = []
    for layer, offset in features_of(context):
        values = feature_values(layers[layer], offset, arrays["starts"], arrays["ends"])
        weight = feature_weight(values, classes, weighting)
        features.append(Feature(layer, offset, weight))
    features.sort(key=lambda feature: -feature.weight)
    write_arrays(memory, layer_arrays(layers), [x._asdict() for x in features])


@dataclasses.dataclass(frozen=True)
class Memory:
    layers: Layers
    features: list[Feature]
    entries: Array  # For each instance: its entry of the table,
    starts: Array  # and its place in the layers.
    ends: Array
    classifier: Classifier

    @classmethod
    def load(cls, path: Path, classifier: Classifier, instances: Path | None = None) -> Self:
        """All memories of a table share its `instances`. In format 1, each has a copy."""
        arrays = read_arrays(path) | (read_arrays(instances) if instances else {})
        columns = arrays["entries"], arrays["starts"], arrays["ends"]
        features = [Feature(**stored) for stored in read_metadata(path)]
        return cls(layers_in(arrays), features, *columns, classifier)

    def _rows(self, layers: Layers, starts: Array, ends: Array) -> Array:
        return np.column_stack(
            [feature_values(layers[f.layer], f.offset, starts, ends) for f in self.features]
        )

    def votes(self, matches: Matches, given: Layers, table: Table) -> Array:
        """For each candidate. `given` has the layers of the matches' text."""
        layers = {}
        for name, known in self.layers.items():
            own = layer_of(given, name)
            layers[name] = Side(
                known.words, own.numbered_by(known.numbers, UNSEEN), own.line_starts
            )
        queries = self._rows(layers, matches.starts, matches.ends)
        phrases, kinds = np.unique(matches.phrases, return_inverse=True)
        firsts = table.entry_starts[phrases]
        needed, bounds = ranges(
            *np.searchsorted(self.entries, [firsts, table.entry_starts[phrases + 1]])
        )
        instances = self._rows(self.layers, self.starts[needed], self.ends[needed])
        classes = self.entries[needed] - np.repeat(firsts, np.diff(bounds))
        weights, rule = np.array([f.weight for f in self.features]), self.classifier
        exact = {"ib1": 0, "tribl": rule.switch, "igtree": len(weights)}[rule.algorithm]
        settings = weights, min(exact, len(weights)), rule.k, float(rule.decay)
        votes, done = np.zeros(len(matches.entries)), dict[tuple[int, bytes], Array]()
        for number, (kind, query) in enumerate(zip(kinds.tolist(), queries, strict=True)):
            own_votes = votes[matches.bounds[number] : matches.bounds[number + 1]]
            if (earlier := done.setdefault((kind, query.tobytes()), own_votes)) is own_votes:
                rows = slice(bounds[kind], bounds[kind + 1])
                vote(instances[rows], classes[rows], query, *settings, own_votes)
            else:
                own_votes[:] = earlier
        return votes

    def in_context(self, matches: Matches, given: Layers, table: Table) -> Matches:
        """With log P(e | f, context). Some further votes are shared out as p(e | f) is."""
        votes, further = self.votes(matches, given, table), self.classifier.smoothing
        owners = np.repeat(np.arange(len(matches.starts)), np.diff(matches.bounds))
        plain = np.exp(table.scores[matches.entries, _DIRECT_PHRASE].astype(float))
        shares = (votes + further * plain) / (np.bincount(owners, votes)[owners] + further)
        return dataclasses.replace(matches, context=np.log(shares).astype(np.float32))
