"""The changes that the page asks for, each one step of the history.

A change says what it saw, and is refused if that has been changed since. So two tabs can change different things in
one entry, and neither overwrites the other. The name under which it is sent makes it take effect once.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from citeparse.errors import CiteparseError
from citeparse.formats.variables import text_of, variables_of
from citeparse.lexicon import Lexicon
from citeparse.web.refusals import Conflict
from citeparse.web.review import corrections, history, removal
from citeparse.web.review.dependents import rows_after
from citeparse.web.review.duplicates import added_by, stands_for
from citeparse.web.review.items import Item
from citeparse.web.review.learnt import put_in_force, taught
from citeparse.web.review.models import Models
from citeparse.web.review.store import Row, Store
from citeparse.web.review.values import TypedName, texts_of, value_of

Number = Annotated[int, Field(ge=0, lt=2**53)]


class _OnEntry(BaseModel):
    entry: Number
    text: str  # as it was seen

    def apply(self, store: Store, models: Models) -> None:
        item = store.item(self.entry)
        if item.reference.text != self.text:
            raise Conflict("entry-changed")
        self.change(item, store, models)

    def change(self, item: Item, store: Store, models: Models) -> None:
        raise NotImplementedError

    def save(self, store: Store, models: Models, action: str, old: Sequence[Item], new: Sequence[Item]) -> None:
        if old[0].review.removed and new[0].review.removed:
            raise Conflict("entry-removed")
        if old != new:
            history.do(store, action, new[0].id, rows=rows_after(store, old, new, models.base.file.lexicon))


def _refuse_repeat(item: Item) -> None:
    if item.work:
        raise CiteparseError("entry-repeats")


def _refuse_merged(item: Item, store: Store) -> None:
    """A merged entry is in no list of works, so a correction to it would be lost."""
    if stands_for(item, store):
        raise CiteparseError("entry-merged")


def _refuse_record(item: Item) -> None:
    if item.reference.record and not (item.parse.spans or item.parse.failure) and item.reference.text:
        raise CiteparseError("entry-is-record")


class Relabel(_OnEntry):
    action: Literal["relabel"]
    first: Number
    last: Number
    tag: str

    def change(self, item: Item, store: Store, models: Models) -> None:
        if self.tag not in (tag.name for tag in models.base.file.tags):
            raise CiteparseError("no-tag-of-model", tag=self.tag)
        _refuse_repeat(item)
        _refuse_merged(item, store)
        _refuse_record(item)
        relabelled = corrections.relabel(item, self.first, self.last, self.tag, models.base.parser)
        self.save(store, models, "relabelling", [item], [relabelled])


class Typed(BaseModel):
    """A field's new value, and its text as it was seen."""

    variable: str
    seen: str
    value: str | list[TypedName]
    et_al: bool = False

    def applied_to(self, item: Item, lexicon: Lexicon) -> Item:
        variables, variable = variables_of(item.reference.record), self.variable
        if variable != "locator":
            _refuse_repeat(item)
        if variable in ("id", "et-al"):
            raise CiteparseError("et-al-alone" if variable == "et-al" else "no-variable", variable=variable)
        values = {variable: value_of(variable, self.value, variables.get(variable), lexicon)}
        if text_of(variables.get(variable, "")) not in (self.seen, text_of(values[variable] or "")):
            raise Conflict("field-changed")
        shortened = variables.get("et-al", [])
        if isinstance(self.value, list) and (variable in shortened) != bool(self.et_al and values[variable]):
            values["et-al"] = sorted({*shortened} ^ {variable}) or None
        return corrections.edit(item, values)


class Edit(_OnEntry, Typed):
    action: Literal["edit"]

    def change(self, item: Item, store: Store, models: Models) -> None:
        _refuse_merged(item, store)
        self.save(store, models, "edit", [item], [self.applied_to(item, models.base.file.lexicon)])


class Check(_OnEntry):
    """It vouches for a record as it was seen, with what was being typed into it, or else it is refused."""

    action: Literal["check"]
    fields: dict[str, str] | None = None  # unless changes of the same page were still on their way
    typed: list[Typed] = []

    def change(self, item: Item, store: Store, models: Models) -> None:
        lexicon, corrected = models.base.file.lexicon, item
        if self.fields not in (None, texts_of(item.reference.record)):
            raise Conflict("record-changed")
        for typed in self.typed:
            corrected = typed.applied_to(corrected, lexicon)
        self.save(store, models, "check mark", [item], [corrected.with_review(checked=True)])


class Reset(_OnEntry):
    action: Literal["reset"]
    variable: str

    def change(self, item: Item, store: Store, models: Models) -> None:
        self.save(store, models, "edit", [item], [corrections.reset(item, self.variable)])


class Mark(_OnEntry):
    action: Literal["uncheck", "remove", "restore", "unmerge"]

    def change(self, item: Item, store: Store, models: Models) -> None:
        if self.action == "uncheck":
            self.save(store, models, "check mark", [item], [item.with_review(checked=False)])
        elif self.action == "unmerge":
            history.do(store, "parting", item.id, rows=[Row.of(replace(item, merged_into=None))])
        elif item.review.removed != (removed := self.action == "remove"):
            self.save(store, models, "removal" if removed else "restoring", [item], [item.with_review(removed=removed)])


class Join(_OnEntry):
    action: Literal["join"]
    below: Number

    def change(self, item: Item, store: Store, models: Models) -> None:
        below = next((each for each in store.neighbours(item, "after") if not each.review.removed), None)
        if not below or below.id != self.below:
            raise Conflict("entry-below-changed")
        _refuse_record(item)
        joined = corrections.join(item, below, models.base.parser)
        self.save(store, models, "join", [item, below], taught([joined], models.learnt(store)))


class Split(_OnEntry):
    action: Literal["split"]
    word: Number

    def change(self, item: Item, store: Store, models: Models) -> None:
        _refuse_record(item)
        parts = corrections.split(item, self.word, store.unused_id(), models.base.parser)
        self.save(store, models, "split", [item], taught(parts, models.learnt(store)))


class Relink(_OnEntry):
    action: Literal["link"]
    work: Number | None

    def change(self, item: Item, store: Store, models: Models) -> None:
        work = None if self.work is None else store.item(self.work)
        earlier = not work or (work.source == item.source and work.position < item.position and not work.review.removed)
        if item.reference.footnote is None or not earlier:
            raise CiteparseError("cannot-repeat")
        self.save(store, models, "choice of a work", [item], [corrections.link(item, work)])


class Revert(_OnEntry):
    """Take back what learning did to one entry, and keep later lessons from it."""

    action: Literal["revert"]

    def change(self, item: Item, store: Store, models: Models) -> None:
        if item.earlier:
            reverted = replace(item.with_parse(item.earlier.parse), earlier=None, declined=True)
            self.save(store, models, "taking back", [item], [reverted])


class Pair(_OnEntry):
    """Two entries that look like one work. If they are merged, this one stands for both, with what the other adds."""

    action: Literal["merge", "keep-apart"]
    other: Number

    def change(self, item: Item, store: Store, models: Models) -> None:
        other = store.item(self.other)
        if other.id == item.id or item.merged_into or other.merged_into or item.work or other.work:
            raise Conflict("pair-changed")
        if self.action == "keep-apart":
            apart = replace(item, distinct_from=tuple(sorted({*item.distinct_from, other.id})))
            history.do(store, "keeping apart", rows=[Row.of(apart)])
            return
        fuller = corrections.edit(item, added_by(other, item))
        rows = {row.id: row for row in rows_after(store, [item], [fuller], models.base.file.lexicon)}
        if other.id in rows:
            other = rows[other.id].parsed()
        rows[other.id] = Row.of(replace(other, merged_into=item.id))
        history.do(store, "merge", rows=list(rows.values()))


class Unlearn(BaseModel):
    """Return to the lesson before this one. What was checked or corrected since stays."""

    action: Literal["unlearn"]
    model: Number

    def apply(self, store: Store, models: Models) -> None:
        if not (lesson := store.setting("lesson")) or lesson["model"] != self.model:
            raise Conflict("taken-back-already")
        put_in_force(store, "taking back", lesson["before"], models)


class OnSources(BaseModel):
    action: Literal["remove-sources", "restore-sources", "delete-sources"]
    sources: list[Number]

    def apply(self, store: Store, models: Models) -> None:
        chosen = list(map(store.source, self.sources))
        if self.action == "remove-sources":
            removal.remove(store, chosen, models)
        elif self.action == "restore-sources":
            removal.restore(store, chosen, models)
        elif any(source.state != "removed" for source in chosen):
            raise Conflict("file-restored")
        else:
            removal.delete(store, self.sources)


class Turn(BaseModel):
    action: Literal["undo", "redo"]
    step: Number

    def apply(self, store: Store, models: Models) -> None:
        history.turn(store, self.step, redo=self.action == "redo")


Action = Relabel | Edit | Check | Reset | Mark | Join | Split | Relink | Revert | Pair | Unlearn | OnSources | Turn
