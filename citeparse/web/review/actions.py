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
from citeparse.web.review.items import Item
from citeparse.web.review.learnt import take_back
from citeparse.web.review.lists import placed, rows_after
from citeparse.web.review.models import Model
from citeparse.web.review.store import Store
from citeparse.web.review.values import TypedName, value_of

Number = Annotated[int, Field(ge=0, lt=2**53)]

_MEANWHILE = "was changed in another tab meanwhile; look at it, and try again"


class _OnEntry(BaseModel):
    entry: Number
    text: str  # as it was seen

    def apply(self, store: Store, model: Model) -> None:
        item = store.item(self.entry)
        if item.entry.text != self.text:
            raise Conflict(f"this entry {_MEANWHILE}")
        self.change(item, store, model)

    def change(self, item: Item, store: Store, model: Model) -> None:
        raise NotImplementedError

    def save(self, store: Store, model: Model, action: str, old: Sequence[Item], new: Sequence[Item]) -> None:
        if old[0].removed and new[0].removed:
            raise Conflict("this entry has been removed; restore it first")
        if old[0].entry.text != new[0].entry.text and old[0].entry.place.footnote is not None:
            new = _among_notes(store, old, new, model)
        if old != new:
            history.do(store, action, new[0].id, rows=rows_after(store, old, new, model.file.lexicon))


def _among_notes(store: Store, old: Sequence[Item], new: Sequence[Item], model: Model) -> list[Item]:
    """What was joined or split may be a short form of a work above it."""
    above = [item for item in store.items(old[0].source) if item.position < old[0].position]
    return placed([*above, *new], [item.id for item in new], model.file.lexicon)[len(above) :]


def _refuse_repeat(item: Item) -> None:
    if item.work:
        raise CiteparseError("this entry repeats an earlier one; correct that, or choose another work for it")


class Relabel(_OnEntry):
    action: Literal["relabel"]
    first: Number
    last: Number
    tag: str

    def change(self, item: Item, store: Store, model: Model) -> None:
        if self.tag not in (tag.name for tag in model.file.tags):
            raise CiteparseError(f"{self.tag!r} is no tag of this model")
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
        variables, variable = variables_of(item.analysis.record), self.variable
        if variable != "locator":
            _refuse_repeat(item)
        if variable == "et-al":
            raise CiteparseError("et al. is set together with its names")
        values = {variable: value_of(variable, self.value, variables.get(variable), model.file.lexicon)}
        if text_of(variables.get(variable, "")) not in (self.seen, text_of(values[variable] or "")):
            raise Conflict(f"this field {_MEANWHILE}")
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
            self.save(store, model, "check mark", [item], [replace(item, checked=self.action == "check")])
        elif item.removed != (removed := self.action == "remove"):
            self.save(
                store,
                model,
                "removal" if removed else "restoring",
                [item],
                [replace(item, removed=removed, earlier=None)],
            )


class Join(_OnEntry):
    action: Literal["join"]
    below: Number

    def change(self, item: Item, store: Store, model: Model) -> None:
        if not (below := next(store.neighbours(item, "after"), None)) or below.id != self.below:
            raise Conflict(f"the entry below {_MEANWHILE}")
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
        earlier = not work or (work.source == item.source and work.position < item.position and not work.removed)
        if item.entry.place.footnote is None or not earlier:
            raise CiteparseError("only a citation in a note can repeat a work, and only one from earlier in its file")
        self.save(store, model, "choice of a work", [item], [corrections.link(item, work, model.file.lexicon)])


class Revert(_OnEntry):
    """Take back what learning did to one entry."""

    action: Literal["revert"]

    def change(self, item: Item, store: Store, model: Model) -> None:
        if item.earlier:
            self.save(store, model, "taking back", [item], [replace(item, analysis=item.earlier, earlier=None)])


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
