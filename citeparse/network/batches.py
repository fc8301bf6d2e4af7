"""Grouping references of about the same length, so that little padding is computed."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence


def by_length(lengths: Sequence[int], words: int, slack: float = 0.75) -> Iterator[list[int]]:
    """Groups of indexes, longest first, that pad to at most `words` words unless one reference alone is longer.

    No reference in a group is shorter than `slack` times its longest. References with no words are left out.

    >>> list(by_length([4, 0, 9, 5, 4], words=10))
    [[2], [3, 0], [4]]
    """
    order = sorted(range(len(lengths)), key=lengths.__getitem__, reverse=True)
    start = 0
    while start < len(order) and (longest := lengths[order[start]]):
        limit, shortest = min(len(order), start + max(1, words // longest)), max(1, slack * longest)
        end = bisect_right(order, -shortest, start, limit, key=lambda index: -lengths[index])
        yield order[start:end]
        start = end
