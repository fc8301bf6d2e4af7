"""A reference under review, with what only a project knows of it."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from citeparse.bibliography.edits import edited
from citeparse.formats.variables import variables_of
from citeparse.reference import DOUBTFUL, Parse, Record, Reference, Review


class Earlier(NamedTuple):
    """An entry as the server's own model gave it, before any lesson."""

    parse: Parse
    record: Record
    repeats: str | None


@dataclass(frozen=True)
class Item:
    """`position` orders a source's entries. It counts characters, so there is always room to split one.

    Inside a project, the id of the reference's record is the item's.
    """

    id: int
    source: int
    position: int
    reference: Reference
    relabelled: bool = False
    earlier: Earlier | None = None
    declined: bool = False  # a person took back what a lesson did to it
    merged_into: int | None = None  # the entry that stands for it, since they are of one work
    distinct_from: tuple[int, ...] = ()  # entries that look like it, but that a person has kept apart

    @property
    def parse(self) -> Parse:
        """For an entry that came as a record, that record."""
        reference = self.reference
        own = {name: value for name, value in reference.record.items() if name != "id"}
        return reference.parse or Parse(reference.spans, own, reference.confidence, doubts=reference.doubts)

    @property
    def review(self) -> Review:
        return self.reference.review or Review()

    @property
    def own(self) -> Record:
        """The record of its spans and its edits, without what it takes from other entries."""
        return edited(self.parse.record, self.review.edits)

    @property
    def settled(self) -> bool:
        """Whether a person has had a say, so that learning leaves it alone."""
        return self.relabelled or self.declined or self.review._replace(removed=False) != Review()

    @property
    def work(self) -> int | None:
        """The entry whose record it repeats."""
        return int(self.reference.repeats) if self.reference.repeats else None

    @property
    def doubtful(self) -> bool:
        """A repeat or a duplicate never is: its work is looked at once."""
        return not (self.work or self.merged_into) and bool(
            self.reference.doubts or self.reference.confidence < DOUBTFUL
        )

    def unresolved(self) -> Reference:
        """A copy for `resolve` to finish."""
        return replace(self.reference, record=self.reference.record | {"id": str(self.id)})

    def with_parse(self, parse: Parse) -> "Item":
        return replace(self, reference=replace(self.reference, parse=parse))

    def with_review(self, **decisions: Any) -> "Item":
        review = self.review._replace(**decisions)
        reference = replace(self.reference, parse=self.parse, review=None if review == Review() else review)
        return replace(self, reference=reference)


def changed_variables(before: Record, after: Record) -> list[str]:
    old, new = variables_of(before), variables_of(after)
    return [name for name in new | old if old.get(name) != new.get(name) and name != "id"]
