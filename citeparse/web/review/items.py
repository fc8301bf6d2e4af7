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
_FLAGS = ("relabelled", "linked", "checked", "removed")


class Link(NamedTuple):
    """Marks a short form in a note: the id of the entry that gives its work, if one is known, and the place cited."""

    work: int | None
    locator: str = ""
    broken: bool = False  # while that entry is removed


class Analysis(NamedTuple):
    """The fields of a text. `own` is the record of the spans alone; `record` adds the edits and what "ibid." takes."""

    spans: list[Span]
    own: Record
    record: Record
    confidence: float
    doubts: tuple[Doubt, ...] = ()
    error: str | None = None
    percents: bytes = b""
    link: Link | None = None

    @classmethod
    def of(cls, parse: Parse) -> "Analysis":
        return cls(parse.spans, parse.record, parse.record, parse.confidence, parse.doubts, parse.error, parse.percents)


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
    linked: bool = False  # by hand
    checked: bool = False
    removed: bool = False
    earlier: Analysis | None = None  # before the latest learning

    @property
    def settled(self) -> bool:
        """Whether a person has had a say, so that learning leaves it alone."""
        return self.checked or self.relabelled or self.linked or bool(self.edits) or self.removed

    @property
    def work(self) -> int | None:
        """The entry whose record it repeats."""
        return link.work if (link := self.analysis.link) and not link.broken else None

    @property
    def doubtful(self) -> bool:
        """A repeat never is: its work is looked at once."""
        return not (self.checked or self.work) and bool(self.analysis.doubts or self.analysis.confidence < DOUBTFUL)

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

    def reference(self, file: str, work: Reference | None = None) -> Reference:
        """`work` is the reference that it repeats. Its id serves only to be repeated, unless it is the author's key."""
        entry, place, found = self.entry, self.entry.place, self.analysis
        record = {"id": entry.key or f"#{self.id}", **found.record}
        reference = Reference(entry.text, found.spans, record, _SURE, place.line, None, file, place.page)
        repeats = work.record["id"] if work else None
        reference = replace(reference, footnote=place.footnote, row=entry.row, key=entry.key, repeats=repeats)
        if self.checked:
            return reference
        judged = work or found
        return replace(
            reference, confidence=judged.confidence, doubts=judged.doubts, percents=judged.percents, error=found.error
        )


def changed_variables(before: Record, after: Record) -> list[str]:
    old, new = variables_of(before), variables_of(after)
    return [name for name in new | old if old.get(name) != new.get(name)]


def to_json(item: Item) -> str:
    """All but the id, source and position. What is absent, false or empty is left out."""
    entry, place = item.entry, item.entry.place
    stored = {"text": entry.text, "key": entry.key, "row": entry.row, **place._asdict(), **_stored(item.analysis)}
    stored |= {"edits": item.edits or None, "earlier": item.earlier and _stored(item.earlier)}
    stored |= {"citable": entry.citable, "title_block": entry.title_block}
    stored |= {flag: getattr(item, flag) for flag in _FLAGS}
    kept = {name: value for name, value in stored.items() if value is not None and value is not False}
    return orjson.dumps(kept, default=lambda value: list(value) if isinstance(value, tuple) else str(value)).decode()


def from_json(id: int, source: int, position: int, text: str) -> Item:
    stored = orjson.loads(text)
    place = Place(stored["line"], stored.get("page"), stored.get("footnote"), tuple(Box(*b) for b in stored["boxes"]))
    entry, block = Entry(stored["text"], place, key=stored.get("key"), row=stored.get("row")), stored.get("title_block")
    return Item(
        id,
        source,
        position,
        entry._replace(citable=stored.get("citable", False), title_block=block and (block[0], block[1])),
        _analysis(stored),
        stored.get("edits", {}),
        **{flag: stored.get(flag, False) for flag in _FLAGS},
        earlier=_analysis(stored["earlier"]) if "earlier" in stored else None,
    )


def _stored(analysis: Analysis) -> dict[str, Any]:
    own = None if analysis.own == analysis.record else analysis.own
    return analysis._asdict() | {"own": own, "percents": list(analysis.percents)}


def _analysis(stored: dict[str, Any]) -> Analysis:
    return Analysis(
        [Span(*span) for span in stored["spans"]],
        stored.get("own") or stored["record"],
        stored["record"],
        stored["confidence"],
        tuple(Doubt(*doubt) for doubt in stored["doubts"]),
        stored.get("error"),
        bytes(stored["percents"]),
        Link(*stored["link"]) if stored.get("link") else None,
    )
