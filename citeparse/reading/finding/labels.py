"""Labels that count on: 1., 2., 3. or [1], [2], [3], among the volumes and pages that also begin lines."""

import re
from collections.abc import Sequence

_NUMBER = re.compile(r"([\[(［【〔]?) ?(\d{1,4}) ?(\.(?!\d)|[\])］】〕．、]|(?= ?[^\W\d_]|\s[“\"‘„«(\[—–])|$)")
_REACH = 60  # lines from one label to the next
_SHORTEST_RUN = 3


def number_of(text: str) -> tuple[str, int] | None:
    """The style and the number of what may be a label."""
    found = _NUMBER.match(text)
    return (found[1] + found[3], int(found[2])) if found and not 1500 <= int(found[2]) <= 2100 else None


def counted(texts: Sequence[str], odds: Sequence[float]) -> list[list[int]]:
    """The runs of texts whose labels count on, as indices. Of rivals for a number, the better odds win."""
    best: dict[tuple[str, int], list[tuple[float, int]]] = {}
    before: dict[int, int | None] = {}
    ends = []
    for index, text in enumerate(texts):
        if (label := number_of(text)) is None:
            continue
        style, number = label
        links = [
            (score - 0.7 * (step - 1), earlier)
            for step in (1, 2, 3)
            for score, earlier in best.get((style, number - step), [])[-4:]
            if index - earlier <= _REACH
        ]
        score, before[index] = max(links, default=(0.0, None))
        score += 1 + max(-5.0, min(5.0, odds[index])) / 20
        best.setdefault(label, []).append((score, index))
        ends.append((score, index))
    runs = []
    taken: set[int] = set()
    for _, end in sorted(ends, reverse=True):
        run: list[int] = []
        link: int | None = end
        while link is not None and link not in taken:
            run.append(link)
            link = before[link]
        first = number_of(texts[run[-1]]) if run else None
        if first and len(run) >= _SHORTEST_RUN - (first[1] == 1) and taken.isdisjoint(range(run[-1], run[0])):
            runs.append(run[::-1])
            taken.update(range(run[-1], run[0] + 1))
    return sorted(runs)
