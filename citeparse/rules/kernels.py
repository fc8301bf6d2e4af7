"""V and the beam search on it, compiled by numba. program.py explains the tables.

The two share a file because numba's cache notices a change only in the file of the function that is called. They use
plain loops where NumPy has a function, since each function adds to the wait for the first compilation.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

from citeparse.rules.program import CONTAINS, ENDS, LACKS, STARTS, Tables

Function = TypeVar("Function", bound=Callable[..., Any])
Active = NDArray[np.uint8]
Integers = NDArray[np.int64]
Reals = NDArray[np.float64]

# A state of the beam. Two taggings that agree on these have the same future, so only the better is kept.
_TAG, _USED, _ALIVE, _SEEN, _LENGTH = range(5)


def compiled(function: Function) -> Function:
    try:
        return cast(Function, numba.njit(cache=True)(function))
    except RuntimeError:  # neither the package's folder nor the user's cache can be written
        return cast(Function, numba.njit(function))


@register_jitable
def _is_set(active: Active, gap: int, column: int) -> int:
    return np.int64(active[gap, column >> 3]) >> (column & 7) & 1  # type: ignore[return-value]


@register_jitable
def _present(has: int, also_has: int, lacks: int, used: int) -> bool:
    return used & has != 0 and used & also_has != 0 and used & lacks == 0


@register_jitable
def _words_pass(active: Active, column: int, start: int, end: int) -> bool:
    """Whether a field passes the four tests of the joint rule whose columns begin here."""
    contains = lacks = 0
    for word in range(start, end):
        contains |= _is_set(active, word, column + CONTAINS)
        lacks |= _is_set(active, word, column + LACKS)
    return _is_set(active, start, column + STARTS) & _is_set(active, end - 1, column + ENDS) & contains > lacks


@register_jitable
def _record(fired: Integers, count: int, rule: int, start: int, end: int) -> int:
    if count < len(fired):
        fired[count, 0], fired[count, 1], fired[count, 2] = rule, start, end
    return count + 1


@compiled
def tally(tables: Tables, active: Active, taggings: Integers, values: Reals, fired: Integers) -> int:
    """Add V of each row of [K, n] taggings to `values`, and count the firings.

    As many as fit go into `fired`, as rows of (rule, first word, word after the last).
    """
    edges, edge_rules, reach = tables.edges, tables.edge_rules, tables.edge_reach
    joint, joint_of_tag = tables.joint, tables.joint_of_tag
    orders, order_starts, presence, weights = tables.orders, tables.order_starts, tables.presence, tables.weights
    length, outside, count = taggings.shape[1], len(joint_of_tag), 0
    for row in range(len(taggings)):
        used = start = end = 0  # the field on the gap's left starts at `start`, and that on its right ends at `end`
        for gap in range(length + 1):
            left = taggings[row, gap - 1] if gap else outside
            right = taggings[row, gap] if gap < length else outside
            if gap < length and not 0 <= right < outside:
                raise ValueError("a tag's number is out of range")
            while left != right and end < length and taggings[row, end] == right:
                end += 1
            for edge in range(len(edges)):
                if _is_set(active, gap, edge) and edges[edge, left, right] != 0:
                    values[row] += weights[edge_rules[edge]]
                    first, last = max(gap - reach[edge, 0], start), min(gap + reach[edge, 1], end)
                    count = _record(fired, count, edge_rules[edge], first, last)
            if gap and left != right:
                for bit in range(joint_of_tag.shape[1]):
                    j = joint_of_tag[left, bit]
                    fits = j >= 0 and joint[j, 1] <= gap - start <= joint[j, 2]
                    if fits and _words_pass(active, len(edges) + 4 * j, start, gap):
                        values[row] += weights[joint[j, 0]]
                        count = _record(fired, count, joint[j, 0], start, gap)
                for order in range(order_starts[left], order_starts[left + 1]):
                    if used & orders[order, 1]:
                        values[row] += weights[orders[order, 0]]
                        count = _record(fired, count, orders[order, 0], start, gap)
                used, start = used | 1 << left, gap
        for p in range(len(presence)):
            if _present(presence[p, 1], presence[p, 2], presence[p, 3], used):
                values[row] += weights[presence[p, 0]]
                count = _record(fired, count, presence[p, 0], 0, length)
    return count


@register_jitable
def _gap_table(edges: NDArray[np.float32], active: Active, gap: int, pairs: Reals, out: NDArray[np.float32]) -> None:
    """Fill `out` [T+1, T+1] with the score of each pair of tags across one gap."""
    base, terms, flat = pairs.flat, edges.flat, out.flat
    for cell in range(out.size):
        flat[cell] = base[cell]
    for edge in range(len(edges)):
        if _is_set(active, gap, edge):
            for cell in range(out.size):
                flat[cell] += terms[edge * out.size + cell]


@register_jitable
def _joint_tests(joint_of_tag: Integers, first_column: int, active: Active, word: int, out: Integers) -> None:
    """Fill `out` [T, 4] with each test's answers on one word: a bit for each of the tag's joint rules."""
    for tag in range(len(out)):
        for test in range(4):
            answers = bit = 0
            while joint_of_tag[tag, bit] >= 0:
                answers |= _is_set(active, word, first_column + 4 * joint_of_tag[tag, bit] + test) << bit
                bit += 1
            out[tag, test] = answers


@register_jitable
def _outlook(
    edges: NDArray[np.float32], active: Active, words: Reals, pairs: Reals, table: NDArray[np.float32]
) -> Reals:
    """[n, T] the best that edge terms alone can bring after each word, given its tag. `table` is room to work in."""
    length, count = words.shape
    outlook = np.empty((length, count))
    for gap in range(length, 0, -1):
        _gap_table(edges, active, gap, pairs, table)
        for left in range(count):
            best = table[left, count] if gap == length else -np.inf
            for right in range(count if gap < length else 0):
                best = max(best, table[left, right] + words[gap, right] + outlook[gap, right])
            outlook[gap - 1, left] = best
    return outlook


@register_jitable
def _longest_told_apart(tables: Tables, length: int, count: int) -> Integers:
    """[T] past this length, a tag's rules tell no lengths of a field apart."""
    joint, joint_of_tag = tables.joint, tables.joint_of_tag
    longest = np.empty(count, np.int64)
    for tag in range(count):
        longest[tag] = 1
        for bit in range(joint_of_tag.shape[1]):
            j = joint_of_tag[tag, bit]
            if j >= 0:
                longest[tag] = max(longest[tag], joint[j, 2] + 1 if joint[j, 2] < length else joint[j, 1])
    return longest


@register_jitable
def _close_fields(tables: Tables, states: Integers, size: int, tests: Integers, values: Reals) -> None:
    """Add to each state's value the joint rules that fire if its field ends at the word that `tests` is of."""
    joint, joint_of_tag, joint_weights = tables.joint, tables.joint_of_tag, tables.joint_weights
    for place in range(size):
        tag, bit = states[place, _TAG], 0
        holding = states[place, _ALIVE] & states[place, _SEEN] & tests[tag, ENDS]
        while holding >> bit:
            j = joint_of_tag[tag, bit]
            if holding >> bit & 1 and joint[j, 1] <= states[place, _LENGTH] <= joint[j, 2]:
                values[place] += joint_weights[j, 0]
            bit += 1


@register_jitable
def _winner(tables: Tables, states: Integers, size: int, table: NDArray[np.float32], values: Reals) -> int:
    """The place of the best state, once the last gap and the rules on what a reference lacks are counted."""
    presence, weights, winner = tables.presence, tables.weights, 0
    for place in range(size):
        values[place] += table[states[place, _TAG], len(table) - 1]
        for p in range(len(presence)):
            if presence[p, 3] and _present(presence[p, 1], presence[p, 2], presence[p, 3], states[place, _USED]):
                values[place] += weights[presence[p, 0]]
        winner = place if values[place] > values[winner] else winner
    return winner


@compiled
def search(tables: Tables, active: Active, words: Reals, pairs: Reals, width: int) -> Integers:
    """The best tagging that a beam finds under V plus extra scores for `words` [n, T] and `pairs` [T+1, T+1].

    The beam moves a word at a time, so time is linear in length and a field may be of any length. States are ranked
    by their score plus an outlook on the rest; with a beam wide enough to hold them all, the search is exact.

    The step from one word to the next is written out here, since numba counts references to each array that a call
    passes, and this is the innermost loop of training's search.
    """
    length, count = words.shape
    edges, joint_of_tag, joint_weights = tables.edges, tables.joint_of_tag, tables.joint_weights
    orders, order_starts, presence, weights = tables.orders, tables.order_starts, tables.presence, tables.weights
    table = np.empty((count + 1, count + 1), np.float32)
    outlook, longest = _outlook(edges, active, words, pairs, table), _longest_told_apart(tables, length, count)

    states, new_states = np.empty((width, 5), np.int64), np.empty((width, 5), np.int64)
    values, new_values, ranks, closed = np.empty(width), np.empty(width), np.empty(width), np.empty(width)
    keys, tests = np.empty(width, np.int64), np.empty((count, 4), np.int64)
    trail = np.empty((length, width), np.int64)  # each state's parent's place, times T, plus its tag
    states[0, _TAG], states[0, _USED], values[0], size = count, 0, 0.0, 1
    for gap in range(length + 1):
        _gap_table(edges, active, gap, pairs, table)
        for place in range(size):  # the value of each state if its field ends here
            closed[place] = values[place]
        _close_fields(tables, states, size if gap else 0, tests, closed)
        if gap == length:
            break
        _joint_tests(joint_of_tag, len(edges), active, gap, tests)
        kept, weakest, bar = 0, 0, -np.inf
        for turn in range(0 if gap else size, 2 * size):
            staying = turn < size  # fields that go on come first: they set a high bar early
            place = turn if staying else turn - size
            left, so_far = states[place, _TAG], values[place] if staying else closed[place]
            if gap and so_far + outlook[gap - 1, left] < bar:
                continue
            for tag in range(left if staying else 0, left + 1 if staying else count):
                value = so_far + table[left, tag] + words[gap, tag]
                if (tag == left) != staying or (kept == width and value + outlook[gap, tag] <= bar):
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
                    for p in range(0 if used >> tag & 1 else len(presence)):
                        # A rule with no `lacks` stays true once it is true, so it can be counted at once.
                        has, also_has = presence[p, 1], presence[p, 2]
                        if presence[p, 3] == 0 and _present(has, also_has, 0, used | 1 << tag):
                            value += 0 if _present(has, also_has, 0, used) else weights[presence[p, 0]]
                    used |= 1 << tag
                alive &= ~tests[tag, LACKS]
                seen = (seen | tests[tag, CONTAINS]) & alive
                rank, bit = value + outlook[gap, tag], 0
                while seen >> bit:
                    rank += joint_weights[joint_of_tag[tag, bit], 1] * (seen >> bit & 1)
                    bit += 1
                if kept == width and rank <= bar:
                    continue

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
                keys[slot], new_values[slot], ranks[slot], trail[gap, slot] = key, value, rank, place * count + tag
                if kept == width:
                    bar = ranks[weakest]
                    for other in range(width):
                        if ranks[other] < bar:
                            weakest, bar = other, ranks[other]
        states, new_states, values, new_values, size = new_states, states, new_values, values, kept

    winner = _winner(tables, states, size, table, closed)
    tags = np.empty(length, np.int64)
    for word in range(length - 1, -1, -1):
        tags[word], winner = trail[word, winner] % count, trail[word, winner] // count
    return tags


@register_jitable
def _is_state(states: Integers, slot: int, state: tuple[int, int, int, int, int]) -> bool:
    differences = 0
    for part in range(5):
        differences |= states[slot, part] ^ state[part]
    return differences == 0
