"""The changes that the page asks for, each one step of the history.

A change says what it saw, and is refused if that has been changed since. So two tabs can change different things in
one entry, and neither overwrites the other. A change that is sent twice takes effect once.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from citeparse.errors import CiteparseError
from citeparse.formats.variables import text_of, variables_of
from citeparse.web.refusals import Conflict
from citeparse.web.review import corrections, history
from citeparse.web.review.dependents import rows_after
from citeparse.web.review.items import Item
from citeparse.web.review.learnt import take_back
from citeparse.web.review.models import Model
from citeparse.web.review.store import Store
from citeparse.web.review.values import TypedName, value_of

Number = Annotated[int, Field(ge=0, lt=2**53)]


class _OnEntry(BaseModel):
    entry: Number
    text: str  # as it was seen

    def apply(self, store: Store, model: Model) -> None:
        item = store.item(self.entry)
        if item.reference.text != self.text:
            raise Conflict("entry-changed")
        self.change(item, store, model)

    def change(self, item: Item, store: Store, model: Model) -> None:
        raise NotImplementedError

    def save(self, store: Store, model: Model, action: str, old: Sequence[Item], new: Sequence[Item]) -> None:
        if old[0].review.removed and new[0].review.removed:
            raise Conflict("entry-removed")
        if old != new:
            history.do(store, action, new[0].id, rows=rows_after(store, old, new, model.file.lexicon))


def _refuse_repeat(item: Item) -> None:
    if item.work:
        raise CiteparseError("entry-repeats")


class Relabel(_OnEntry):
    action: Literal["relabel"]
    first: Number
    last: Number
    tag: str

    def change(self, item: Item, store: Store, model: Model) -> None:
        if self.tag not in (tag.name for tag in model.file.tags):
            raise CiteparseError("no-tag-of-model", tag=self.tag)
        _refuse_repeat(item)
        relabelled = corrections.relabel(item, self.first, self.last, self.tag, model.parser)
        self.save(store, model, "relabelling", [item], [relabelled])


class Edit(_OnEntry):
    action: Literal["edit"]
    variable: str
    seen: str
    value: str | list[TypedName]
    et_al: bool = False

    def change(self, item: Item, store: Store, model: Model) -> None:
        variables, variable = variables_of(item.reference.record), self.variable
        if variable != "locator":
            _refuse_repeat(item)
        if variable in ("id", "et-al"):
            raise CiteparseError("et-al-alone" if variable == "et-al" else "no-variable", variable=variable)
        values = {variable: value_of(variable, self.value, variables.get(variable), model.file.lexicon)}
        if text_of(variables.get(variable, "")) not in (self.seen, text_of(values[variable] or "")):
            raise Conflict("field-changed")
        shortened = variables.get("et-al", [])
        if isinstance(self.value, list) and (variable in shortened) != bool(self.et_al and values[variable]):
            values["et-al"] = sorted({*shortened} ^ {variable}) or None
        self.save(store, model, "edit", [item], [corrections.edit(item, values)])


class Reset(_OnEntry):
    action: Literal["reset"]
    variable: str

    def change(self, item: Item, store: Store, model: Model) -> None:
        self.save(store, model, "edit", [item], [corrections.reset(item, self.variable)])


class Mark(_OnEntry):
    action: Literal["check", "uncheck", "remove", "restore"]

    def change(self, item: Item, store: Store, model: Model) -> None:
        if self.action in ("check", "uncheck"):
            self.save(store, model, "check mark", [item], [item.with_review(checked=self.action == "check")])
        elif item.review.removed != (removed := self.action == "remove"):
            marked = replace(item.with_review(removed=removed), earlier=None)
            self.save(store, model, "removal" if removed else "restoring", [item], [marked])


class Join(_OnEntry):
    action: Literal["join"]
    below: Number

    def change(self, item: Item, store: Store, model: Model) -> None:
        below = next((each for each in store.neighbours(item, "after") if not each.review.removed), None)
        if not below or below.id != self.below:
            raise Conflict("entry-below-changed")
        self.save(store, model, "join", [item, below], [corrections.join(item, below, model.parser)])


class Split(_OnEntry):
    action: Literal["split"]
    word: Number

    def change(self, item: Item, store: Store, model: Model) -> None:
        self.save(store, model, "split", [item], corrections.split(item, self.word, store.unused_id(), model.parser))


class Relink(_OnEntry):
    action: Literal["link"]
    work: Number | None

    def change(self, item: Item, store: Store, model: Model) -> None:
        work = None if self.work is None else store.item(self.work)
        earlier = not work or (work.source == item.source and work.position < item.position and not work.review.removed)
        if item.reference.footnote is None or not earlier:
            raise CiteparseError("cannot-repeat")
        self.save(store, model, "choice of a work", [item], [corrections.link(item, work)])


class Revert(_OnEntry):
    """Take back what learning did to one entry."""

    action: Literal["revert"]

    def change(self, item: Item, store: Store, model: Model) -> None:
        if item.earlier:
            self.save(store, model, "taking back", [item], [replace(item.with_parse(item.earlier.parse), earlier=None)])


class Unlearn(BaseModel):
    action: Literal["unlearn"]
    model: Number

    def apply(self, store: Store, model: Model) -> None:
        take_back(store, self.model, model.file.lexicon)


class RemoveSource(BaseModel):
    action: Literal["remove-source"]
    source: Number

    def apply(self, store: Store, model: Model) -> None:
        if (state := store.source(self.source).state) == "read":
            history.do(store, "removal of a file", source_states=[(self.source, "removed")])
        elif state != "removed":
            store.execute("DELETE FROM files WHERE source = ?", [self.source])
            store.execute("DELETE FROM sources WHERE id = ?", [self.source])


class Turn(BaseModel):
    action: Literal["undo", "redo"]
    step: Number

    def apply(self, store: Store, model: Model) -> None:
        history.turn(store, self.step, redo=self.action == "redo")


Action = Relabel | Edit | Reset | Mark | Join | Split | Relink | Revert | Unlearn | RemoveSource | Turn
