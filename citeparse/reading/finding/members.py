"""Which paragraphs of a list are its references, in the light of what they have in common."""

import unicodedata
from collections.abc import Sequence
from itertools import pairwise
from statistics import mean, median

from citeparse.reading.document import Block
from citeparse.reading.finding.lists import CLEAR, UNDER_HEADING, Candidate, Run
from citeparse.reading.finding.words import Words

_WITHIN = 2.0  # for standing between sure references
_IN_ORDER = 1.5  # for keeping the alphabetical order, and against breaking it
_SET_ALIKE = 1.5  # for being printed in the list's size and with its spacing
_OTHER_SIZE = 3.0
_MOST_HELP = 5.0  # from all of these; less for a long paragraph, whose own words say enough
_UNLIKE = -2.0  # odds that hardly any reference has
_LONG = 120
_BIOGRAPHIES = 8  # the last paragraphs, which may be notes on the authors that cite their works
_REACH = 3  # paragraphs past the run's ends that are judged too


def members_of(candidates: Sequence[Candidate], run: Run, words: Words) -> tuple[list[int], list[int]]:
    """The references of a list, and what is passed over though it stands among them or might be one."""
    indices = list(run.indices)
    for step, edge in ((1, run.indices[-1]), (-1, run.indices[0]))[: 2 - run.headed]:
        for index in range(edge + step, edge + step * (_REACH + 1), step):
            if not 0 <= index < len(candidates) or candidates[index].odds is None:
                break
            indices.append(index)
    odds = {index: value for index in sorted(indices) if (value := candidates[index].odds) is not None}
    last = [index for index in odds if not candidates[index].counted][-3 * _BIOGRAPHIES :]
    lives = {index for index in last if words.is_biography(candidates[index].block.text)}
    for index in lives.intersection(list(odds)[-_BIOGRAPHIES:]):
        odds[index] = min(odds[index], -CLEAR)
    sure = [index for index in odds if odds[index] > 0 and index in run.indices] or [
        i for i in odds if i in run.indices
    ]
    if not sure:
        return [], []
    groups = _groups(candidates, list(odds), sure)
    # What is set off from the list must be convincing as a whole: it may be a biography or an address.
    main = max(groups, key=lambda group: len({*group} & {*sure}))
    size = median(candidates[index].block.size for index in main)
    # Once the notes on the authors have begun, the list is over.
    end = next((group[0] for group in groups if group[0] > main[-1] and lives.intersection(group[:2])), len(candidates))
    odds |= {index: min(value, -CLEAR) for index, value in odds.items() if index >= end}

    def convinces(group: Sequence[int]) -> bool:
        resized = abs(candidates[group[0]].block.size - size) > 0.05 * size
        return mean(max(-CLEAR, odds[index]) for index in group) > (2.5 if resized else 0.8)

    lists = [group for group in groups if group is main or convinces(group)]
    listed = {index for group in lists for index in group}
    doubtful = [index for index in sure if index >= end]
    sure = [index for index in sure if index in listed]
    keys = {index: _sort_key(candidates[index].block.text) for index in odds}
    is_sorted = len(sure) > 3 and mean(keys[a] <= keys[b] for a, b in pairwise(sure)) > 0.8
    among = [odds[index] for index in odds if sure and sure[0] < index < sure[-1]]
    unlike = sum(value < _UNLIKE for value in among)
    most_help = -_UNLIKE if unlike > max(3, len(among) / 4) else _MOST_HELP  # an annotated list has many remarks
    members: list[int] = []
    for group in groups:
        is_list = group[0] in listed
        for index in group:
            block, within = candidates[index].block, sure[0] < index < sure[-1] and (is_list or len(group) < 3)
            value = odds[index] + _WITHIN * within + _SET_ALIKE * (is_list and bool(block.place.boxes))
            value += UNDER_HEADING * (run.headed and (index < sure[-1] or len(sure) < 3)) + run.headed * (
                index > sure[-1]
            )
            value = min(value, odds[index] + most_help - 1.5 * (len(block.text) >= _LONG))
            if not (is_list or within or candidates[index].counted):
                value -= CLEAR - (run.headed and index < sure[0])
            if abs(block.size - size) > 0.05 * size and not (is_list and len(group) > 2):
                value -= _OTHER_SIZE
            if is_sorted and not block.text[0].isdigit():
                ahead = index > sure[-1] and keys[index] < keys[sure[-1]]
                behind = index < sure[0] and keys[index] > keys[sure[0]]
                value += -_IN_ORDER if ahead or behind else _IN_ORDER * (not within)
            adjoins = index in run.indices or index - 1 in members[-1:] or index + 1 == run.indices[0]
            if value > 0 and adjoins:
                members.append(index)
            elif value > -2:
                doubtful.append(index)
    between = range(members[0], members[-1]) if members else ()
    return members, sorted({*doubtful, *between} - {*members})


def _groups(candidates: Sequence[Candidate], indices: Sequence[int], sure: Sequence[int]) -> list[list[int]]:
    """The paragraphs, cut where a wider gap than the list's, a heading or another size sets some off."""
    gaps = [_gap(candidates[a].block, candidates[b].block) for a, b in pairwise(sure) if b == a + 1]
    usual = median([gap for gap in gaps if gap is not None] or [99.0])
    groups = [[indices[0]]]
    for before, index in pairwise(indices):
        above, below = candidates[before].block, candidates[index].block
        apart = (_gap(above, below) or 0) > usual + 0.6 or abs(above.size - below.size) > 0.05 * above.size
        if apart or any(candidates[between].block.kind == "heading" for between in range(before, index)):
            groups.append([])
        groups[-1].append(index)
    return groups


def _gap(above: Block, below: Block) -> float | None:
    """In font sizes, if the two are printed in one column."""
    if not (above.place.boxes and below.place.boxes and below.size):
        return None
    last, first = above.place.boxes[-1], below.place.boxes[0]
    return (first.top - last.bottom) / below.size if last.page == first.page and first.top > last.top else None


def _sort_key(text: str) -> str:
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKD", text[:12]).casefold()))[:2]
