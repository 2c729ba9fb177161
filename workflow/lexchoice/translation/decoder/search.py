"""Stack decoding (Koehn 2004), with a stack for each number of translated words.

A stack is filled best first. The ways to extend earlier hypotheses wait in a heap under estimates
that need no language model, and only the most promising are scored in full.
"""

import heapq
from typing import Any, NamedTuple

import numpy as np

from lexchoice.jit import compiled
from lexchoice.storage import Array
from lexchoice.translation.decoder.automaton import BEGIN, END, Automaton, advance
from lexchoice.translation.decoder.coverage import covering, future_cost, future_costs
from lexchoice.translation.decoder.options import Options

NONE = -1
# A node stands for all hypotheses that no continuation can tell apart. Its arcs are their last
# steps, best first. `forward` has the last phrase's scores for the orientation of the next.
NODE = np.dtype(
    [(name, "i4") for name in ("gap", "start", "end", "state", "arc")]
    + [("forward", "f4", 3), ("mask", "i8"), ("score", "f8"), ("future", "f8")]
)
ARC = np.dtype([("previous", "i4"), ("option", "i4"), ("sibling", "i4"), ("score", "f8")], True)
# The negated estimate, the hypothesis, the span's start and length, and the option.
type Extension = tuple[float, int, int, int, int]


class Settings(NamedTuple):
    lm_weight: float
    distortion_weight: float
    distortion_limit: int
    beam: int  # Nodes kept in a stack,
    pops: int  # of this many extensions.
    all_arcs: bool  # Only n-best lists need more than a node's best.


@compiled
def _step(node: Any, start: int, end: int, option: int, o: Options, s: Settings) -> float:
    """The hypothesis's score, with the distortion and reordering of an extension."""
    kind = 0 if start == node.end else 1 if end == node.start else 2
    jump = s.distortion_weight * abs(start - node.end)
    return float(node.score - jump + node.forward[kind] + o.reordering[option, kind])


@compiled
def _extensions(
    nodes: Array, stacks: Array, size: int, spans: Array, costs: Array, o: Options, s: Settings
) -> list[Extension]:
    """Each way to reach `size` translated words, with its span's best option."""
    found, limit = [(0.0, 0, 0, 0, 0)][:0], s.distortion_limit
    for length in range(1, min(size, spans.shape[1]) + 1):
        for number in range(stacks[size - length, 0], stacks[size - length, 1]):
            node = nodes[number]
            # A phrase past the gap must end near enough to jump back.
            last = min(max(node.gap, node.gap + limit - length), len(spans) - length)
            for start in range(max(node.gap, node.end - limit), min(last, node.end + limit) + 1):
                option = spans[start, length - 1, 0]
                taken = (node.mask >> (start - node.gap)) & ((1 << length) - 1)
                if option < spans[start, length - 1, 1] and not taken:
                    gap, mask = covering(node.gap, node.mask, start, length)
                    estimate = _step(node, start, start + length, option, o, s)
                    estimate += o.estimate[option] + future_cost(costs, gap, mask)
                    found.append((-estimate, number, start, length, option))
    return found


@compiled
def _extend(
    new: Any, old: Any, start: int, length: int, option: int, o: Options, lm: Automaton, s: Settings
) -> None:
    new.gap, new.mask = covering(old.gap, old.mask, start, length)
    new.start, new.end, new.arc = start, start + length, NONE
    state, fluency = old.state, 0.0
    for position in range(o.word_starts[option], o.word_starts[option + 1]):
        score, state = advance(lm, state, o.lm_words[position])
        fluency += score
    new.state = state
    for kind in range(3):
        new.forward[kind] = o.reordering[option, 3 + kind]
    step = _step(old, start, start + length, option, o, s)
    new.score = step + o.score[option] + s.lm_weight * fluency


@compiled
def _finish(node: Any, lm: Automaton, s: Settings) -> None:
    """Nothing follows a complete hypothesis, so all of them become one node."""
    node.score += s.lm_weight * advance(lm, node.state, END)[0]
    node.start = node.end = node.state = 0
    node.forward[0] = node.forward[1] = node.forward[2] = 0


@compiled
def _recombined(nodes: Array, number: int, slots: Array) -> int:
    """The earlier node that is like this one, or else this one, from a table of open addresses."""
    a = nodes[number]
    code = ((a.state * 31 + a.start) * 31 + a.end) * 1021 + a.mask
    slot = (code * 2654435761 >> 11) & (len(slots) - 1)
    while slots[slot] != NONE:
        b = nodes[slots[slot]]
        alike = a.state == b.state and a.mask == b.mask and a.gap == b.gap
        alike = alike and a.start == b.start and a.end == b.end
        for kind in range(3):
            alike = alike and a.forward[kind] == b.forward[kind]
        if alike:
            return int(slots[slot])
        slot = (slot + 1) & (len(slots) - 1)
    slots[slot] = number
    return number


@compiled
def _attach(node: Any, arcs: Array, number: int, all_arcs: bool) -> None:
    arc = arcs[number]
    if node.arc == NONE or arc.score > node.score:
        arc.sibling, node.arc, node.score = node.arc, number, arc.score
    elif all_arcs:
        better = arcs[node.arc]
        while better.sibling != NONE and arcs[better.sibling].score >= arc.score:
            better = arcs[better.sibling]
        arc.sibling, better.sibling = better.sibling, number


@compiled
def search(spans: Array, o: Options, lm: Automaton, s: Settings) -> tuple[Array, Array]:
    """The graph of the sentence with these rows of `o.spans`. Its last node is the goal."""
    words, costs = len(spans), future_costs(spans, o.estimate, s.distortion_limit)
    nodes, arcs = np.empty(1 + words * s.beam, NODE), np.empty(words * s.pops, ARC)
    fresh, slots = np.empty(s.pops, NODE), np.empty(4 << int(np.log2(s.pops)), np.int64)
    totals = np.empty(s.pops)
    stacks, arc_count, root = np.zeros((words + 1, 2), np.int64), 0, nodes[0]
    root.gap = root.mask = root.end = root.score = 0
    root.forward[0] = root.forward[1] = root.forward[2] = 0
    root.start, root.arc, root.state, stacks[0, 1] = NONE, NONE, lm.state[BEGIN + 1], 1
    for size in range(1, words + 1):
        waiting, count = _extensions(nodes, stacks, size, spans, costs, o, s), 0
        heapq.heapify(waiting)
        slots.fill(NONE)
        for _ in range(s.pops):
            if not waiting:
                break
            _, previous, start, length, option = waiting[0]
            new, old, arc = fresh[count], nodes[previous], arcs[arc_count]
            _extend(new, old, start, length, option, o, lm, s)
            new.future = future_cost(costs, new.gap, new.mask)
            if size == words:
                _finish(new, lm, s)
            arc.previous, arc.option, arc.score = previous, option, new.score
            number = _recombined(fresh, count, slots)
            _attach(fresh[number], arcs, arc_count, s.all_arcs)
            count, arc_count = count + (number == count), arc_count + 1
            if option + 1 < spans[start, length - 1, 1]:
                estimate = _step(old, start, start + length, option + 1, o, s)
                estimate += o.estimate[option + 1] + new.future
                heapq.heapreplace(waiting, (-estimate, previous, start, length, option + 1))
            else:
                heapq.heappop(waiting)
        first = stacks[size - 1, 1]
        stacks[size, 0], stacks[size, 1] = first, first + min(count, s.beam)
        # No comprehension here: with one, Numba drops writes to the records as dead code.
        for number in range(count):
            totals[number] = -fresh[number].score - fresh[number].future
        ranks = np.argsort(totals[:count])
        for place in range(first, stacks[size, 1]):
            nodes[place] = fresh[ranks[place - first]]
    return nodes[: stacks[words, 1]], arcs
