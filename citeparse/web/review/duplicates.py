"""The entries of a project that are likely to be of one work."""

from collections.abc import Sequence
from typing import Any

from citeparse.bibliography.fuller import fuller_values
from citeparse.bibliography.grouping import group
from citeparse.bibliography.identity import Profile, differences
from citeparse.formats.variables import is_ibid
from citeparse.web.review.items import Item
from citeparse.web.review.store import Store


def likely_pairs(items: Sequence[Item]) -> list[tuple[int, int]]:
    """The ids of each pair on which nobody has decided. Those that `merge` would join come first."""
    present = (item for item in items if not (item.review.removed or item.merged_into))
    works = [item for item in present if not (item.work or is_ibid(item.parse.record))]
    same, doubtful = group([item.reference for item in works])
    places = [(first, other) for first, *others in same for other in others]
    places += [(one, other) for one, other, _ in doubtful]
    pairs = [(works[one], works[other]) for one, other in places]
    return [(a.id, b.id) for a, b in pairs if b.id not in a.distinct_from and a.id not in b.distinct_from]


def stands_for(item: Item, store: Store) -> Item | None:
    """The entry into which this one was merged, as long as that is in the project."""
    row = store.row(item.merged_into) if item.merged_into else None
    if not (row and row.item and store.source(row.source).state == "read"):
        return None
    return None if (other := row.parsed()).review.removed else other


def added_by(other: Item, kept: Item) -> dict[str, Any]:
    """The other's values that the kept entry lacks or has in a shorter form, unless a person typed its own."""
    own, theirs = Profile.of(kept.reference), Profile.of(other.reference)
    values = fuller_values(own, theirs, differences(own, theirs))
    return {name: value for name, value in values.items() if name not in kept.review.edits}
