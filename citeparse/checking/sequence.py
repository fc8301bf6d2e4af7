"""A list against its own order: its numbers, the order of first citation, or the alphabet."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from citeparse.bibliography.identity.folding import squash
from citeparse.bibliography.mentions.callouts import Callout
from citeparse.bibliography.mentions.targets import label_of
from citeparse.checking.report import Finding, finding, first_name, is_misread, year_of
from citeparse.reference import DOUBTFUL, Reference

_MOSTLY = 0.8  # of a list that must keep to an order, for the rest to be out of it
_FEWEST = 5  # entries that show an order
_WIDEST_GAP = 20  # a number further off is a year or a page that was taken for a label
_LONGEST_STRAY = 2  # entries in a row
_OPENING = 50  # characters, within which the first name stands
_SORTED_PARTS = (("family", "literal"), ("non-dropping-particle", "family", "literal"))
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "å": "aa"})
_NORDIC = str.maketrans({"å": "zza", "ä": "zzb", "æ": "zzb", "ö": "zzc", "ø": "zzc"})


def numbering(entries: Sequence[Reference]) -> Iterator[Finding]:
    """Numbers that are repeated, skipped or out of turn. The count may begin again at 1, as under a subheading."""
    runs: list[list[tuple[int, int]]] = []
    numbers = [(int(label), at) for at, entry in enumerate(entries) if (label := label_of(entry) or "").isdecimal()]
    if len(numbers) < _MOSTLY * len(entries) or len({number for number, _ in numbers}) < 2:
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
    for index in _out_of_turn([number for number, _ in single]):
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
    odd = [order[index] for index in _out_of_turn(order)]
    if len(order) >= _FEWEST and 0 < len(odd) <= (1 - _MOSTLY) * len(order) and not _is_alphabetical(entries):
        found = finding(
            "numbering",
            "check-cited-out-of-turn",
            *(entries[at] for at in odd),
            labels=[label_of(entries[at]) for at in odd],
        )
        yield Finding(found.code, found.notice, found.entries, tuple(first[at] for at in odd))


def alphabetical_order(entries: Sequence[Reference]) -> Iterator[Finding]:
    """In an alphabetical list, each entry that stands where no way of sorting would put it.

    Several in a row are no fault: the alphabet begins again, under a subheading or in another script.
    """
    if not _is_alphabetical(entries):
        return
    named = [entry for entry in entries if _sort_keys(entry)]
    latin = [entry for entry in named if min(_sort_keys(entry)).isascii()]
    named = (
        latin if 2 * len(latin) >= len(named) else [entry for entry in named if not min(_sort_keys(entry)).isascii()]
    )
    plain = min((_plain_keys(named, parts) for parts in _SORTED_PARTS), key=lambda keys: len(_out_of_turn(keys)))
    odd = set(_out_of_turn(plain))
    kept = [at for at in range(len(named)) if at not in odd]
    for at in sorted(odd):
        place, keys = bisect_left(kept, at), _sort_keys(named[at])
        before, after = kept[place - 1] if place else -1, kept[place] if place < len(kept) else len(named)
        low = min(_sort_keys(named[before])) if before >= 0 else ""
        high = max(_sort_keys(named[after])) if after < len(named) else max(keys)
        if after - before - 1 <= _LONGEST_STRAY and not any(low <= key <= high for key in keys):
            right = bisect_left(kept, plain[at], key=plain.__getitem__)
            following = [named[each] for each in kept[right : right + 1]]
            wording = "check-belongs-before" if following else "check-belongs-last"
            yield finding("order", wording, named[at], *following, sure=not _is_name_in_doubt(named[at]))
    yield from _chronological_order(entries)


def _plain_keys(entries: Sequence[Reference], parts: Sequence[str]) -> list[tuple[str, int]]:
    """These parts of each first name. The place breaks ties."""
    names = map(first_name, entries)
    return [(squash(" ".join(name.get(part, "") for part in parts)), at) for at, name in enumerate(names)]


def _is_name_in_doubt(entry: Reference) -> bool:
    return min(entry.field_confidence.get(role, 1.0) for role in ("author", "editor")) < DOUBTFUL


def _chronological_order(entries: Sequence[Reference]) -> Iterator[Finding]:
    """Works of the same authors that go against the list's habit, which may be the oldest first or the newest."""
    steps = [
        (earlier, later, second > first)
        for earlier, later in pairwise(entries)
        if (authors := earlier.record.get("author")) and authors == later.record.get("author")
        if "et-al" not in earlier.record.get("custom", ())
        if (first := year_of(earlier)) and (second := year_of(later)) and first != second
    ]
    rising = sum(rises for _, _, rises in steps)
    for earlier, later, rises in steps:
        alike = rising if rises else len(steps) - rising
        if len(steps) >= _FEWEST and alike <= (1 - _MOSTLY) * len(steps) + 1e-9:
            yield finding("order", "check-belongs-before", later, earlier)


def _is_alphabetical(entries: Sequence[Reference]) -> bool:
    keys = [keys for entry in entries if (keys := _sort_keys(entry))]
    descents = sum(not _may_precede(one, other) for one, other in pairwise(keys))
    numbered = sum((label_of(entry) or "").isdecimal() for entry in entries) > len(entries) / 2
    # A short numbered list is often nearly alphabetical by chance.
    return len(keys) >= _FEWEST * (1 + 2 * numbered * bool(descents)) and descents <= (1 - _MOSTLY) * len(keys) + 1e-9


def _may_precede(one: set[str], other: set[str]) -> bool:
    return min(one) <= max(other)


def _sort_keys(entry: Reference) -> set[str]:
    """Its first name in each way in which lists are sorted: with its particle or without, ä as a, ae or last..."""
    label, first = label_of(entry) or "", first_name(entry)
    if not first or is_misread(entry) or entry.depends_on or entry.text.startswith(("—", "–", "-", "_")):
        return set()
    family = first.get("family") or first.get("literal", "")
    if squash(family)[:3] not in squash(entry.text[:_OPENING]):
        return set()  # it is listed under its title
    if not squash(family).isascii() and not re.search("[а-я]", family.lower()):
        return set()  # the order is that of a pronunciation, or of an alphabet that we do not know
    particle = first.get("non-dropping-particle") or first.get("dropping-particle") or ""
    names = {family, f"{particle} {family}", *family.split()[:2], *family.split()[-1:], re.sub("^Mc", "Mac", family)}
    names |= {family.partition("-")[0], family.partition("'")[0], family.partition("’")[0]}
    if not label.isdecimal():
        names |= {label[:1], label[:1] + "zz"} if label else set()
    if "given" in first and not re.search(rf"{re.escape(family)},? {re.escape(first['given'][0])}", entry.text):
        names |= {word + family for word in first["given"].split()[1:][-1:] if "." not in word}
    opening = re.search(r"[^\W\d_]{2,}", entry.text)
    if opening and not label and opening[0] not in first.get("given", "") and opening.start() == 0:
        names.add(entry.text[: len(family) + len(opening[0])])
    lowered = {name.lower().strip() for name in names} - {""}
    return {squash(name.translate(table)) for name in lowered for table in ({}, _UMLAUTS, _NORDIC)}


def _out_of_turn(numbers: Sequence[Any]) -> list[int]:
    """The places of those that are not in a longest increasing subsequence.

    >>> _out_of_turn([1, 2, 9, 3, 4, 5])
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
