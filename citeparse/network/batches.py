"""Grouping references of about the same length, so that little padding is computed."""

from collections.abc import Iterator, Sequence


def by_length(lengths: Sequence[int], words: int, slack: float = 0.75) -> Iterator[list[int]]:
    """Groups of indexes, longest first, that pad to at most `words` words unless one reference alone is longer.

    No reference in a group is shorter than `slack` times its longest. References with no words are left out.

    >>> list(by_length([4, 0, 9, 5, 4], words=10))
    [[2], [3, 0], [4]]
    """
    group: list[int] = []
    for index in sorted(range(len(lengths)), key=lengths.__getitem__, reverse=True):
        if not lengths[index]:
            break
        if group and ((len(group) + 1) * lengths[group[0]] > words or lengths[index] < slack * lengths[group[0]]):
            yield group
            group = []
        group.append(index)
    if group:
        yield group
