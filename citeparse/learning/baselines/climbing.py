"""Climbing V one word at a time, compiled by numba. rules/program.py explains the terms of V.

Retagging word i changes the edge terms of its two gaps, the joint rules of at most three fields, the order terms of
the fields after it, and the presence rules. Only those are scored, for all the word's tags at once.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from citeparse.rules.kernels import Active, Integers, Reals, compiled
from citeparse.rules.program import CONTAINS, ENDS, LACKS, STARTS, Tables

# Scores are whole numbers of millionths, so that a tie is exactly a tie and rounding cannot send a search in circles.
_UNITS = 1e6


class Landscape(NamedTuple):
    """V(., x) for one reference of n words, unpacked for fast look-up."""

    gaps: Reals  # [n+1, T+1, T+1] the sum of the edge terms for each pair of tags across each gap
    passed: NDArray[np.int32]  # [n+1, J, 4] how many of the words before each gap pass each joint rule's tests
    joint: Integers
    joint_of_tag: Integers
    orders: Integers
    order_starts: Integers
    presence: Integers
    weights: Reals


def survey(tables: Tables, active: Active) -> Landscape:
    """The landscape of the reference whose tests are `active`."""
    weights, edges, joints = np.round(tables.weights * _UNITS), len(tables.edges), len(tables.joint)
    tests = np.unpackbits(active, axis=1, count=edges + 4 * joints, bitorder="little")
    gaps = np.tensordot(tests[:, :edges] * weights[tables.edge_rules], tables.edges != 0, 1)
    passed = np.zeros((len(tests), joints, 4), dtype=np.int32)
    passed[1:] = tests[:-1, edges:].cumsum(axis=0).reshape(len(tests) - 1, joints, 4)
    return Landscape(
        gaps, passed, tables.joint, tables.joint_of_tag, tables.orders, tables.order_starts, tables.presence, weights
    )


@compiled
def _score_alternatives(landscape: Landscape, tags: Integers, word: int, out: Reals) -> None:
    """Fill `out` [T] with V when `word` takes each tag, less a constant."""
    gaps, passed, joint, joint_of_tag, orders, order_starts, presence, weights = landscape
    length, count = len(tags), len(out)
    left = tags[word - 1] if word else count
    right = tags[word + 1] if word + 1 < length else count
    start, end, earlier = word, word + 1, 0  # the neighbours' fields are tags[start:word] and tags[word + 1 : end]
    while start and tags[start - 1] == left:
        start -= 1
    while end < length and tags[end] == right:
        end += 1
    for other in range(word):
        earlier |= 1 << tags[other]

    for tag in range(count):
        value = gaps[word, left, tag] + gaps[word + 1, tag, right]
        # The word makes a field with the neighbours' fields that have its tag, and those no longer count alone.
        first, last = start if tag == left else word, end if tag == right else word + 1
        for sign, a, b in ((1, first, last), (-1, first, word), (-1, word + 1, last)):
            for place in range(joint_of_tag.shape[1] if a < b else 0):
                j = joint_of_tag[tag, place]
                if j < 0:
                    break
                if (
                    joint[j, 1] <= b - a <= joint[j, 2]
                    and passed[b, j, LACKS] == passed[a, j, LACKS]
                    and passed[b, j, CONTAINS] > passed[a, j, CONTAINS]
                    and passed[a + 1, j, STARTS] > passed[a, j, STARTS]
                    and passed[b, j, ENDS] > passed[b - 1, j, ENDS]
                ):
                    value += sign * weights[joint[j, 0]]
        for order in range(order_starts[tag], order_starts[tag + 1]):
            if earlier & orders[order, 1]:  # one field more, one fewer, or as many as without the word
                value += (1 - int(tag == left) - int(tag == right)) * weights[orders[order, 0]]
        out[tag] = value

    used = earlier
    for other in range(word + 1, length):
        later = tags[other]
        if other == word + 1 or later != tags[other - 1]:
            for order in range(order_starts[later], order_starts[later + 1]):
                if not used & orders[order, 1]:  # then only the word's tag can make it fire
                    for tag in range(count):
                        if orders[order, 1] >> tag & 1 and not (other == word + 1 and tag == later):
                            out[tag] += weights[orders[order, 0]]
            used |= 1 << later
    for row in range(len(presence)):
        for tag in range(count):
            present = used | 1 << tag
            if present & presence[row, 1] and present & presence[row, 2] and not present & presence[row, 3]:
                out[tag] += weights[presence[row, 0]]


@compiled
def _differ_only_at(beam: Integers, first: int, second: int, word: int) -> bool:
    other = 0
    while other < beam.shape[1] and (other == word or beam[first, other] == beam[second, other]):
        other += 1
    return bool(other == beam.shape[1])


@compiled
def climb(landscape: Landscape, taggings: Integers, width: int, sweeps: int) -> None:
    """Replace each row of [K, n] `taggings` by the best that a beam reaches from it in so many sweeps over the words.

    At each word, every tagging of the beam is given every tag there, and the best `width` distinct ones are kept. Ties
    go to those already in the beam, so a sweep that admits no new one ends the climb: all later sweeps would be alike.
    """
    length, count = taggings.shape[1], len(landscape.joint_of_tag)
    beam, next_beam = np.empty((width, length), dtype=np.int64), np.empty((width, length), dtype=np.int64)
    values, changes = np.empty(width), np.empty(count)
    candidates = np.empty(width + width * count)  # the beam's own values, then those of each member with each tag
    for row in range(len(taggings)):
        for word in range(length):
            beam[0, word] = taggings[row, word]
        values[0], size = 0.0, 1
        for _ in range(sweeps):
            moved = False
            for word in range(length):
                for place in range(size):
                    twin = 0
                    while twin < place and not _differ_only_at(beam, twin, place, word):
                        twin += 1
                    own = beam[place, word]
                    if twin == place:
                        _score_alternatives(landscape, beam[place], word, changes)
                    for tag in range(count):
                        value = values[place] + changes[tag] - changes[own] if twin == place else -np.inf
                        candidates[size + place * count + tag] = value
                    candidates[place], candidates[size + twin * count + own] = values[place], -np.inf
                kept = 0
                while kept < width:
                    best = 0
                    for candidate in range(size + size * count):
                        if candidates[candidate] > candidates[best]:
                            best = candidate
                    if candidates[best] == -np.inf:
                        break
                    parent = best if best < size else (best - size) // count
                    for other in range(length):
                        next_beam[kept, other] = beam[parent, other]
                    if best >= size:
                        next_beam[kept, word], moved = (best - size) % count, True
                    values[kept], candidates[best] = candidates[best], -np.inf
                    kept += 1
                beam, next_beam, size = next_beam, beam, kept
            if not moved:
                break
        for word in range(length):
            taggings[row, word] = beam[0, word]
