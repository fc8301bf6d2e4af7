"""Merging the entries of one work: the first gets the fullest record and the counts, and the others repeat it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from citeparse.bibliography.annotations import with_annotations
from citeparse.bibliography.fuller import OF_A_CITATION, completed, fuller_values
from citeparse.bibliography.grouping import content_of, fullness, group
from citeparse.bibliography.identity import Profile, differences
from citeparse.bibliography.ids import with_ids
from citeparse.reference import Cited, Doubt, Reference

# An entry that differs in one of these may be of another printing, so it adds none of its values.
_OF_A_PLACE = frozenset(["container-title", "issued", "volume"])
_MOST_CONTRIBUTORS = 19  # beside the best entry; more would add nothing to a record


class Merged(NamedTuple):
    references: list[Reference]  # every entry, in the order in which they came
    doubtful: list[tuple[Reference, Reference, float]]  # pairs that stay apart, and the likelihood that they are one


def merge(references: Iterable[Reference]) -> Merged:
    """Find the references that are of one work. The result holds copies, with ids that are made unique."""
    entries = list(with_ids(references, None))
    works, doubtful = group(entries)
    merged, heads = list(entries), {}
    for first, *later in works:
        merged[first] = _head([entries[place] for place in (first, *later)])
        heads[first] = first
        for place in later:
            merged[place] = replace(entries[place], repeats=merged[first].record["id"], cited=None)
            heads[place] = first
    for one, other, _ in doubtful:
        earlier, latest = sorted((heads[one], heads[other]))
        doubt = Doubt("may-be-duplicate", other=merged[earlier].record["id"])
        merged[latest].doubts = (*merged[latest].doubts, doubt)
    return Merged(merged, [(merged[one], merged[other], likelihood) for one, other, likelihood in doubtful])


def _head(entries: Sequence[Reference]) -> Reference:
    """The first entry, as it stands for them all."""
    first = entries[0]
    cited = Cited(len(entries), tuple(dict.fromkeys(each.file for each in entries if each.file is not None)))
    full = [each for each in entries if each.repeats is None]
    if len(full) < 2:
        return replace(first, cited=cited, repeats=None)
    (best, own), *others = _best_first(full)
    for _, other in others[:_MOST_CONTRIBUTORS]:
        differs = differences(own, other)
        if _OF_A_PLACE.isdisjoint(differs) and (values := fuller_values(own, other, differs)):
            own = Profile(completed(own.record, values, other.record), own.text)
    # A page cited, or a number in a list, is true only of the entry that gives it.
    record = {
        name: value
        for name, value in own.record.items()
        if best is first or name not in OF_A_CITATION or name == "note"
    }
    record = with_annotations(record, (entry for entry, _ in others))
    match = next((each.match for each in (best, *full) if each.match), None)
    return replace(
        first,
        record=record | {"id": first.record["id"]},
        confidence=best.confidence,
        doubts=best.doubts,
        percents=best.percents,
        match=match,
        looked_up=bool(match) or first.looked_up,
        cited=cited,
        repeats=None,
    )


def _best_first(entries: Sequence[Reference]) -> list[tuple[Reference, Profile]]:
    """The best entry is full, and agrees with most of the others, so that a miscopied year is outvoted."""
    profiles = list(map(Profile.of, entries))
    values = [
        list(enumerate((each.title, "".join(each.families[:1]), each.year, each.volume, each.first_page)))
        for each in profiles
    ]
    votes = Counter(value for own in values for value in own if value[1])
    ranks = [
        (
            -fullness(profile) - sum(map(votes.__getitem__, own)) / len(entries),
            -len(profile.record),
            content_of(profile),
        )
        for profile, own in zip(profiles, values, strict=True)
    ]
    return [(entries[index], profiles[index]) for index in sorted(range(len(entries)), key=ranks.__getitem__)]
