"""V and the beam search on it, compiled by numba. program.py explains the tables.

The two share a file because numba's cache notices a change only in the file of the function that is called.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from citeparse.rules.program import CONTAINS, ENDS, LACKS, STARTS, Tables

Function = TypeVar("Function", bound=Callable[..., Any])
Active = NDArray[np.uint8]
Integers = NDArray[np.int64]
Reals = NDArray[np.float64]

# A state of the beam. Two taggings that agree on these have the same future, so only the better is kept.
_TAG, _USED, _ALIVE, _SEEN, _LENGTH = range(5)


def _compiled(function: Function) -> Function:
    try:
        return cast(Function, numba.njit(cache=True)(function))
    except RuntimeError:  # neither the package's folder nor the user's cache can be written
        return cast(Function, numba.njit(function))


@_compiled
def _is_set(active: Active, gap: int, column: int) -> int:
    return np.int64(active[gap, column >> 3]) >> (column & 7) & 1  # type: ignore[return-value]


@_compiled
def _present(has: int, also_has: int, lacks: int, used: int) -> bool:
    return used & has != 0 and used & also_has != 0 and used & lacks == 0


@_compiled
def _joint_holds(tables: Tables, active: Active, joint: int, start: int, end: int) -> bool:
    column = len(tables.edges) + 4 * joint
    if not tables.joint[joint, 1] <= end - start <= tables.joint[joint, 2]:
        return False
    contains = lacks = 0
    for word in range(start, end):
        contains |= _is_set(active, word, column + CONTAINS)
        lacks |= _is_set(active, word, column + LACKS)
    return _is_set(active, start, column + STARTS) & _is_set(active, end - 1, column + ENDS) & contains > lacks


@_compiled
def firings(tables: Tables, active: Active, tags: Integers) -> Integers:
    """Every firing of a rule on one tagging, as rows of (rule, first word, word after the last)."""
    length, outside = len(tags), len(tables.order_starts) - 1
    fired = [(0, 0, 0)]  # this row only tells numba the type
    used = start = 0
    for gap in range(length + 1):
        left = tags[gap - 1] if gap else outside
        right = tags[gap] if gap < length else outside
        for edge in range(len(tables.edges)):
            if _is_set(active, gap, edge) and tables.edges[edge, left, right] != 0:
                fired.append((tables.edge_rules[edge], max(gap - 1, 0), min(gap + 1, length)))
        if gap and left != right:
            for joint in tables.joint_of_tag[left]:
                if joint >= 0 and _joint_holds(tables, active, joint, start, gap):
                    fired.append((tables.joint[joint, 0], start, gap))
            for order in range(tables.order_starts[left], tables.order_starts[left + 1]):
                if used & tables.orders[order, 1]:
                    fired.append((tables.orders[order, 0], start, gap))
            used, start = used | 1 << left, gap
    for row in tables.presence:
        if _present(row[1], row[2], row[3], used):
            fired.append((row[0], 0, length))
    return np.array(fired)[1:]


@_compiled
def scores(tables: Tables, active: Active, taggings: Integers) -> Reals:
    """V of each row of [K, n] taggings of one reference."""
    values = np.zeros(len(taggings))
    for row in range(len(taggings)):
        if row and (taggings[row] == taggings[row - 1]).all():  # as most steps of a descent are
            values[row] = values[row - 1]
        else:
            for firing in firings(tables, active, taggings[row]):
                values[row] += tables.weights[firing[0]]
    return values


@_compiled
def _gap_table(tables: Tables, active: Active, gap: int, base: Reals, out: NDArray[np.float32]) -> None:
    """Fill `out` [T+1, T+1] with the score of each pair of tags across one gap."""
    flat, edges = out.reshape(-1), tables.edges.reshape(len(tables.edges), out.size)
    for cell, value in enumerate(base.reshape(-1)):
        flat[cell] = value
    for edge in range(len(edges)):
        if _is_set(active, gap, edge):
            for cell in range(len(flat)):
                flat[cell] += edges[edge, cell]


@_compiled
def _outlook(tables: Tables, active: Active, words: Reals, pairs: Reals, table: NDArray[np.float32]) -> Reals:
    """[n, T] the best that edge terms alone can still bring after each word, given its tag."""
    length, count = words.shape
    outlook = np.full((length, count), -np.inf)
    for gap in range(length, 0, -1):
        _gap_table(tables, active, gap, pairs, table)
        for left in range(count):
            best = table[left, count] if gap == length else -np.inf
            for right in range(count if gap < length else 0):
                best = max(best, table[left, right] + words[gap, right] + outlook[gap, right])
            outlook[gap - 1, left] = best
    return outlook


@_compiled
def _joint_tests(tables: Tables, active: Active, word: int, out: Integers) -> None:
    """Fill `out` [T, 4] with each test's answers on one word: a bit for each of the tag's joint rules."""
    joint_of_tag, first_column = tables.joint_of_tag, len(tables.edges)
    out[:] = 0
    for tag in range(len(out)):
        for bit in range(joint_of_tag.shape[1]):
            joint = joint_of_tag[tag, bit]
            for test in range(4 if joint >= 0 else 0):
                out[tag, test] |= _is_set(active, word, first_column + 4 * joint + test) << bit


@_compiled
def search(tables: Tables, active: Active, words: Reals, pairs: Reals, width: int) -> Integers:
    """The best tagging that a beam finds under V plus extra scores for `words` [n, T] and `pairs` [T+1, T+1].

    The beam moves a word at a time, so time is linear in length and a field may be of any length. States are ranked
    by their score plus an outlook on the rest; with a beam wide enough to hold them all, the search is exact.
    """
    length, count = words.shape
    joint, joint_of_tag, joint_weights = tables.joint, tables.joint_of_tag, tables.joint_weights
    orders, order_starts, presence, weights = tables.orders, tables.order_starts, tables.presence, tables.weights
    table = np.empty((count + 1, count + 1), dtype=np.float32)
    outlook = _outlook(tables, active, words, pairs, table)
    longest = np.ones(count, dtype=np.int64)  # past this length, a tag's rules tell no lengths apart
    for tag in range(count):
        for j in joint_of_tag[tag]:
            if j >= 0:
                longest[tag] = max(longest[tag], joint[j, 1], joint[j, 2] + 1 if joint[j, 2] < length else 1)

    states, new_states = np.zeros((width, 5), dtype=np.int64), np.zeros((width, 5), dtype=np.int64)
    values, new_values, ranks, closed = np.zeros(width), np.zeros(width), np.zeros(width), np.zeros(width)
    keys = np.zeros(width, dtype=np.int64)
    trail = np.zeros((length, width, 2), dtype=np.int32)  # each state's tag and its parent's place
    tests = np.zeros((count, 4), dtype=np.int64)
    states[0, _TAG], size = count, 1
    for gap in range(length + 1):
        _gap_table(tables, active, gap, pairs, table)
        for place in range(size):  # the value of each state if its field ends here
            closed[place], tag, bit = values[place], states[place, _TAG], 0
            holding = states[place, _ALIVE] & states[place, _SEEN] & tests[tag, ENDS] if gap else 0
            while holding >> bit:
                j = joint_of_tag[tag, bit]
                if holding >> bit & 1 and joint[j, 1] <= states[place, _LENGTH] <= joint[j, 2]:
                    closed[place] += joint_weights[j, 0]
                bit += 1
        if gap == length:
            break
        _joint_tests(tables, active, gap, tests)
        kept, weakest = 0, 0
        for staying in (True, False):  # fields that go on come first: they set a high bar early
            for place in range(size):
                left = states[place, _TAG]
                for tag in range(count):
                    if (tag == left) != staying:
                        continue
                    value = (values[place] if staying else closed[place]) + table[left, tag] + words[gap, tag]
                    if kept == width and value + outlook[gap, tag] <= ranks[weakest]:
                        continue
                    used = states[place, _USED]
                    if staying:
                        alive, seen = states[place, _ALIVE], states[place, _SEEN]
                        span = min(states[place, _LENGTH] + 1, longest[tag])
                    else:
                        alive, seen, span = tests[tag, STARTS], 0, 1
                        for order in range(order_starts[tag], order_starts[tag + 1]):
                            if used & orders[order, 1]:
                                value += weights[orders[order, 0]]
                        for row in range(0 if used >> tag & 1 else len(presence)):
                            # A rule with no `lacks` stays true once it is true, so it can be counted at once.
                            has, also_has = presence[row, 1], presence[row, 2]
                            if presence[row, 3] == 0 and _present(has, also_has, 0, used | 1 << tag):
                                value += 0 if _present(has, also_has, 0, used) else weights[presence[row, 0]]
                        used |= 1 << tag
                    alive &= ~tests[tag, LACKS]
                    seen = (seen | tests[tag, CONTAINS]) & alive
                    rank, bit = value + outlook[gap, tag], 0
                    while seen >> bit:
                        rank += joint_weights[joint_of_tag[tag, bit], 1] * (seen >> bit & 1)
                        bit += 1

                    state = (tag, used, alive, seen, span)
                    key = (((used * 1_000_003 + alive) * 1_000_033 + seen) * 1_009 + span) * 64 + tag
                    slot = 0
                    while slot < kept and (keys[slot] != key or not _is_state(new_states, slot, state)):
                        slot += 1
                    if slot == width:
                        slot = weakest
                    if slot < kept and rank <= ranks[slot]:
                        continue
                    kept = max(kept, slot + 1)
                    for part in range(5):
                        new_states[slot, part] = state[part]
                    keys[slot], new_values[slot], ranks[slot] = key, value, rank
                    trail[gap, slot, 0], trail[gap, slot, 1] = tag, place
                    if kept == width:
                        for other in range(width):
                            weakest = other if ranks[other] < ranks[weakest] else weakest
        states, new_states, values, new_values, size = new_states, states, new_values, values, kept

    for place in range(size):
        closed[place] += table[states[place, _TAG], count]
        for row in range(len(presence)):
            if presence[row, 3] and _present(presence[row, 1], presence[row, 2], presence[row, 3], states[place, _USED]):
                closed[place] += weights[presence[row, 0]]
    tags, place = np.empty(length, dtype=np.int64), int(np.argmax(closed[:size]))
    for word in range(length - 1, -1, -1):
        tags[word], place = trail[word, place, 0], trail[word, place, 1]
    return tags


@_compiled
def _is_state(states: Integers, slot: int, state: tuple[int, int, int, int, int]) -> bool:
    return (states[slot, 0], states[slot, 1], states[slot, 2], states[slot, 3], states[slot, 4]) == state
