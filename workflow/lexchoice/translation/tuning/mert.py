"""Minimum error rate training (Och 2003): exact line searches in one direction after another."""

import itertools
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from lexchoice.jit import compiled
from lexchoice.storage import Array
from lexchoice.translation.tuning.bleu import bleu
from lexchoice.translation.tuning.candidates import Candidates

_LEAST_GAIN = 0.005
_NEARBY = 0.3
_BEYOND = 0.1  # How far a step goes past the last crossing.
_NARROWEST = 1e-9  # An interval that rounding could have made is no place to go.


@compiled
def line_search(
    scores: Array, slopes: Array, order: Array, bounds: Array, statistics: Array
) -> tuple[float, float]:
    """The best step and its BLEU. `order` lists each line's candidates by rising slope."""
    crossings, changes = np.empty(len(scores)), np.empty((len(scores), 2), np.int64)
    hull, lefts = np.empty(len(scores), np.int64), np.empty(len(scores))
    totals, count = np.zeros(statistics.shape[1], np.int64), 0
    for line in range(len(bounds) - 1):
        size = 0
        for new in order[bounds[line] : bounds[line + 1]]:
            left = -np.inf
            while size:
                top = hull[size - 1]
                if slopes[new] != slopes[top]:
                    left = (scores[top] - scores[new]) / (slopes[new] - slopes[top])
                else:
                    left = -np.inf if scores[new] > scores[top] else np.inf
                if left > lefts[size - 1]:
                    break
                size, left = size - 1, -np.inf
            if left < np.inf:
                hull[size], lefts[size], size = new, left, size + 1
        for column in range(len(totals)):
            totals[column] += statistics[hull[0], column]
        for place in range(1, size):
            crossings[count] = lefts[place]
            changes[count, 0], changes[count, 1], count = hull[place - 1], hull[place], count + 1
    ranks, left, best, best_step = np.argsort(crossings[:count]), -np.inf, -1.0, 0.0
    for rank in range(count + 1):
        right = crossings[ranks[rank]] if rank < count else np.inf
        if right - left > _NARROWEST:
            step = (left + right) / 2
            if not np.isfinite(step):
                step = min(max(0.0, left + _BEYOND), right - _BEYOND)
            score = bleu(totals)
            if score > best or (score == best and abs(step) < abs(best_step)):
                best, best_step = score, step
        if rank < count:
            old, new = changes[ranks[rank], 0], changes[ranks[rank], 1]
            for column in range(len(totals)):
                totals[column] += statistics[new, column] - statistics[old, column]
        left = right
    return best_step, best


def minimise_errors(
    lists: Candidates, weights: Array, rng: np.random.Generator, restarts: int, threads: int
) -> Array:
    """The best of the climbs from `weights` and from random points, with the same sum of sizes."""
    features, bounds = lists.features.astype(float), lists.bounds
    used = np.count_nonzero(features, axis=0) > 0
    # Steps in several weights at once get past ridges on which single steps stall.
    oblique = rng.normal(size=(used.sum(), len(used))) * used / used.sum() ** 0.5
    directions = np.vstack([np.eye(len(used))[used], oblique])
    slopes = np.ascontiguousarray(np.einsum("di,ci->dc", directions, features))
    orders = [np.lexsort((own, lists.lines)) for own in slopes]

    def climb(point: Array) -> tuple[float, Array]:
        scores, best, failures = np.einsum("ci,i", features, point), -1.0, 0
        for direction, own, order in itertools.cycle(zip(directions, slopes, orders, strict=True)):
            step, score = line_search(scores, own, order, bounds, lists.statistics)
            if score > best + _LEAST_GAIN:
                best, point, scores, failures = (
                    score,
                    point + step * direction,
                    scores + step * own,
                    0,
                )
            if (failures := failures + 1) == len(directions):
                break
        return best, point

    starts, moves = (
        np.tile(weights, (restarts + 1, 1)),
        rng.uniform(-1, 1, (restarts, used.sum())),
    )
    # Every second start lies near the last result, where the lists know the search best.
    starts[1::2, used] += _NEARBY * moves[::2]
    starts[2::2, used] = moves[1::2]
    with ThreadPoolExecutor(threads) as workers:
        _, found = max(workers.map(climb, starts), key=lambda result: result[0])
    return np.asarray(found * abs(weights).sum() / abs(found).sum())
