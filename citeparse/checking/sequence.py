"""A numbered list against its own order: that of its numbers, and that of first citation."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from citeparse.bibliography.mentions.callouts import Callout
from citeparse.bibliography.mentions.targets import label_of
from citeparse.checking.report import Finding, finding, is_misread
from citeparse.reference import Reference

FEWEST = 5
"""So many entries show an order, and one of them may break it."""
_WIDEST_GAP = 20  # a number further off is a year or a page that was taken for a label


def numbering(entries: Sequence[Reference]) -> Iterator[Finding]:
    """Numbers that are repeated, skipped or out of turn. The count may begin again at 1, as under a subheading."""
    runs: list[list[tuple[int, int]]] = []
    numbers = [(int(label), at) for at, entry in enumerate(entries) if (label := label_of(entry) or "").isdecimal()]
    if not are_exceptions(len(entries) - len(numbers), len(entries)) or len({number for number, _ in numbers}) < 2:
        return
    for index, (number, at) in enumerate(numbers):
        following = numbers[index + 1][0] if index + 1 < len(numbers) else None
        if not runs or (number == 1 and following == 2 and runs[-1][-1][0] > 1):
            runs.append([])
        runs[-1].append((number, at))
    for run in runs:
        yield from _numbering_of(run, entries)


def _numbering_of(run: list[tuple[int, int]], entries: Sequence[Reference]) -> Iterator[Finding]:
    places: dict[int, list[int]] = defaultdict(list)
    for number, at in run:
        places[number].append(at)
    for number, shared in places.items():
        if len(shared) > 1:
            about = [entries[at] for at in shared]
            yield finding(
                "numbering", "check-repeated-number", *about, number=number, sure=not any(map(is_misread, about))
            )
    # A list that begins far from 1 is an excerpt.
    for low, high in pairwise([0, *sorted(places)] if min(places) <= 3 else sorted(places)):
        if 1 < high - low <= _WIDEST_GAP:
            at = places[high][0]
            before = entries[at - 1] if at else None
            joined = before and (not label_of(before) or re.search(rf"\W{low + 1}[\].)]? ?[A-Z]", before.text[3:]))
            skipped = list(range(low + 1, high))
            yield finding("numbering", "check-skipped-numbers", entries[at], numbers=skipped, sure=not joined)
    single = [(number, at) for number, at in run if len(places[number]) == 1]
    for index in out_of_turn([number for number, _ in single]):
        yield finding("numbering", "check-number-out-of-turn", entries[single[index][1]])


def citation_order(entries: Sequence[Reference], callouts: Sequence[Callout]) -> Iterator[Finding]:
    """In a list that is numbered by first citation, the entries that are first cited out of turn.

    A table, a caption or a note may be printed far from where it counts, so what they cite is left out.
    """
    place = {id(entry): at for at, entry in enumerate(entries)}
    first: dict[int, Callout] = {}
    floating: set[int] = set()
    for callout in callouts:
        cited = sorted(place[id(item.entry)] for item in callout.items if id(item.entry) in place)
        if callout.style in ("number", "superscript") and not callout.aside:
            first |= {at: callout for at in cited if at not in first}
        else:
            floating.update(cited)
    order = [at for at in first if at not in floating]
    odd = [order[index] for index in out_of_turn(order)]
    if odd and are_exceptions(len(odd), len(order)):
        found = finding(
            "numbering",
            "check-cited-out-of-turn",
            *(entries[at] for at in odd),
            labels=[label_of(entries[at]) for at in odd],
        )
        yield Finding(found.code, found.notice, found.entries, tuple(first[at] for at in odd))


def are_exceptions(count: int, total: int) -> bool:
    """Whether so few break an order that the rest show it to be meant."""
    return FEWEST * count <= total


def out_of_turn(numbers: Sequence[Any]) -> list[int]:
    """The places of those that are not in a longest increasing subsequence.

    >>> out_of_turn([1, 2, 9, 3, 4, 5])
    [2]
    """
    ends: list[int] = []  # for each length, the place of the lowest number that ends a subsequence so long
    previous: list[int | None] = []
    for at, number in enumerate(numbers):
        length = bisect_left(ends, number, key=numbers.__getitem__)
        previous.append(ends[length - 1] if length else None)
        ends[length : length + 1] = [at]
    kept, place = set(), ends[-1] if ends else None
    while place is not None:
        kept.add(place)
        place = previous[place]
    return [at for at in range(len(numbers)) if at not in kept]
