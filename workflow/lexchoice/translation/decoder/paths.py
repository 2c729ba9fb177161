"""The best derivations of distinct translations in a search graph.

A path is an earlier path with one more detour from a node's best arc (Eppstein 1998).
"""

import heapq

import numpy as np

from lexchoice.jit import compiled
from lexchoice.storage import Array
from lexchoice.translation.decoder.options import Options
from lexchoice.translation.decoder.search import NONE

_PATHS_PER_TRANSLATION = 20  # Many paths differ only in where they cut the phrases.


@compiled
def best_paths(nodes: Array, arcs: Array, o: Options, wanted: int) -> tuple[Array, Array, Array]:
    """The derivations' options in a row, how many each has, and their scores."""
    goal, tries = len(nodes) - 1, wanted * _PATHS_PER_TRANSLATION
    steps, sizes, scores = (
        np.empty(wanted * goal, np.int64),
        np.zeros(wanted, np.int64),
        np.zeros(wanted),
    )
    codes, found, used = np.empty(wanted, np.int64), 0, 0
    paths = np.empty((tries, 3), np.int64)  # The earlier path, and the detour's node and arc.
    detours = np.full(len(nodes), NONE)
    waiting = [(-nodes[goal].score, NONE, goal, np.int64(nodes[goal].arc))]
    for path in range(tries):
        if not waiting or found == wanted:
            break
        cost, parent, turn, detour = heapq.heappop(waiting)
        paths[path, 0], paths[path, 1], paths[path, 2] = parent, turn, detour
        if turn and arcs[detour].sibling != NONE:
            other = np.int64(arcs[detour].sibling)
            loss = arcs[detour].score - arcs[other].score
            heapq.heappush(waiting, (cost + loss, parent, turn, other))
        earlier = path
        while earlier != NONE:
            detours[paths[earlier, 1]], earlier = paths[earlier, 2], paths[earlier, 0]
        node, size, code = goal, 0, 0
        while node:
            arc = arcs[nodes[node].arc if detours[node] == NONE else detours[node]]
            detours[node] = NONE
            if node < turn and arc.sibling != NONE:
                loss = arc.score - arcs[arc.sibling].score
                heapq.heappush(waiting, (cost + loss, path, node, np.int64(arc.sibling)))
            for place in range(o.word_starts[arc.option + 1], o.word_starts[arc.option], -1):
                code = code * 1_000_000_007 + o.words[place - 1] + 1
            steps[used + size] = arc.option
            node, size = arc.previous, size + 1
        codes[found], seen = code, 0
        while codes[seen] != code:
            seen += 1
        if seen == found:
            for place in range(size // 2):
                first, last = used + place, used + size - 1 - place
                steps[first], steps[last] = steps[last], steps[first]
            sizes[found], scores[found] = size, -cost
            found, used = found + 1, used + size
    return steps[:used].copy(), sizes[:found], scores[:found]
