"""CSL-JSON: one array, with an item on each line."""

from collections.abc import Iterable
from typing import BinaryIO

import orjson

from citeparse.formats.original import changed_variables, original_of, without_original
from citeparse.formats.variables import Name, remarks_of, variables_of
from citeparse.reference import Record, Reference

_ET_AL, _NOBODY = {"literal": "et al."}, {"literal": ""}
_USUAL_CUTS = (3, 6)  # how many names the common styles print before their own "et al."


def write(references: Iterable[Reference], stream: BinaryIO) -> None:
    before = b"[\n"
    for reference in references:
        item = _item(reference.record) if "custom" in reference.record else reference.record
        # The schema allows no key of our own outside `custom`.
        if remarks := remarks_of(reference):
            item = item | {"custom": item.get("custom", {}) | remarks}
        stream.write(before + orjson.dumps(item))
        before = b",\n"
    stream.write(b"\n]\n" if before == b",\n" else b"[]\n")


def _item(record: Record) -> Record:
    """A record that was read from CSL-JSON has its values again in the shape that they had there."""
    item = with_et_al_as_name(without_original(record))
    if original := original_of(record, "csl"):
        changed = changed_variables(original, variables_of(record))
        for key, value, variable in original.fields:
            if variable not in changed or variable not in original.checksums.keys() | item.keys():
                if variable != key:
                    item.pop(variable or key, None)
                item[key] = value
    return item


def with_et_al_as_name(record: Record) -> Record:
    """A copy for a CSL processor."""
    shortened = record.get("custom", {}).get("et-al", ())
    return record | {role: _cut_short(record[role]) for role in shortened if role in record}


def _cut_short(names: list[Name]) -> list[Name]:
    """CSL cannot say that a list was cut short, so "et al." is a name.

    An empty name after it takes the style's "and", which pandoc then leaves out, and makes the list long enough for a
    citation in the text to be shortened too. One before it keeps it from standing just before the style's own.
    """
    before = [_NOBODY] if len(names) + 1 in _USUAL_CUTS else []
    return [*names, *before, _ET_AL, _NOBODY]
