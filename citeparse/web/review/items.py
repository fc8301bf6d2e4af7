"""An entry under review, and the JSON in which a project keeps it."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import orjson

from citeparse.formats.variables import variables_of
from citeparse.parsing.batch import Parse
from citeparse.parsing.confidence import DOUBTFUL
from citeparse.reading.document import Box, Entry, Place
from citeparse.records.variables import VARIABLES
from citeparse.reference import Doubt, Record, Reference, Span

_SURE = 1.0


class Analysis(NamedTuple):
    """The fields of a text. `own` is the record of the spans alone; `record` adds the edits and what "ibid." takes."""

    spans: list[Span]
    own: Record
    record: Record
    confidence: float
    doubts: tuple[Doubt, ...] = ()
    error: str | None = None

    @classmethod
    def of(cls, parse: Parse) -> "Analysis":
        return cls(parse.spans, parse.record, parse.record, parse.confidence, (), parse.error)


@dataclass(frozen=True)
class Item:
    """`position` orders a source's entries. It counts characters, so there is always room to split one."""

    id: int
    source: int
    position: int
    entry: Entry
    analysis: Analysis
    edits: dict[str, Any] = field(default_factory=dict)  # by hand, over the record; None takes a variable away
    relabelled: bool = False
    checked: bool = False
    removed: bool = False
    earlier: Analysis | None = None  # before the latest learning

    @property
    def settled(self) -> bool:
        """Whether a person has had a say, so that learning leaves it alone."""
        return self.checked or self.relabelled or bool(self.edits) or self.removed

    @property
    def doubtful(self) -> bool:
        return not self.checked and bool(self.analysis.doubts or self.analysis.confidence < DOUBTFUL)

    def with_analysis(self, **changes: Any) -> "Item":
        return replace(self, analysis=self.analysis._replace(**changes))

    def edited(self, record: Record) -> Record:
        """The record with the edits over it."""
        changed, custom = dict(record), dict(record.get("custom", {}))
        for variable, value in self.edits.items():
            home = changed if variable in VARIABLES or variable == "type" else custom
            home[variable] = value
            if value is None:
                del home[variable]
        return {name: value for name, value in (changed | {"custom": custom}).items() if value != {}}

    def reference(self, file: str) -> Reference:
        entry, place, found = self.entry, self.entry.place, self.analysis
        record = {"id": entry.key, **found.record} if entry.key else found.record
        reference = Reference(entry.text, found.spans, record, found.confidence, place.line, found.error, file)
        reference = replace(reference, page=place.page, footnote=place.footnote, row=entry.row, key=entry.key)
        return (
            replace(reference, confidence=_SURE, error=None)
            if self.checked
            else replace(reference, doubts=found.doubts)
        )


def changed_variables(before: Record, after: Record) -> list[str]:
    old, new = variables_of(before), variables_of(after)
    return [name for name in new | old if old.get(name) != new.get(name)]


def to_json(item: Item) -> str:
    """All but the id, source and position. What is absent, false or empty is left out."""
    entry, place = item.entry, item.entry.place
    stored = {"text": entry.text, "key": entry.key, "row": entry.row, **place._asdict(), **_stored(item.analysis)}
    stored |= {"edits": item.edits or None, "earlier": item.earlier and _stored(item.earlier)}
    stored |= {"relabelled": item.relabelled, "checked": item.checked, "removed": item.removed}
    kept = {name: value for name, value in stored.items() if value is not None and value is not False}
    return orjson.dumps(kept, default=lambda value: list(value) if isinstance(value, tuple) else str(value)).decode()


def from_json(id: int, source: int, position: int, text: str) -> Item:
    stored = orjson.loads(text)
    place = Place(stored["line"], stored.get("page"), stored.get("footnote"), tuple(Box(*b) for b in stored["boxes"]))
    return Item(
        id,
        source,
        position,
        Entry(stored["text"], place, key=stored.get("key"), row=stored.get("row")),
        _analysis(stored),
        stored.get("edits", {}),
        *(stored.get(flag, False) for flag in ("relabelled", "checked", "removed")),
        earlier=_analysis(stored["earlier"]) if "earlier" in stored else None,
    )


def _stored(analysis: Analysis) -> dict[str, Any]:
    return analysis._asdict() | {"own": None if analysis.own == analysis.record else analysis.own}


def _analysis(stored: dict[str, Any]) -> Analysis:
    return Analysis(
        [Span(*span) for span in stored["spans"]],
        stored.get("own") or stored["record"],
        stored["record"],
        stored["confidence"],
        tuple(Doubt(*doubt) for doubt in stored["doubts"]),
        stored.get("error"),
    )
