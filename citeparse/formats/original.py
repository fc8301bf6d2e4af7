"""The entry that a record was read from, kept under `custom`, so that its own format is written back whole.

It has each field as the file had it, with the variable that the field filled, and a checksum of each variable as it
was read. A writer so knows which variables have been corrected or completed since, and writes only those anew.
A merged record may have one in each of several formats. The first then holds the rest, under `others`.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from citeparse.formats.variables import ORIGINAL, checksums_of
from citeparse.reference import Record

Field = tuple[str, Any, str | None]
"""A field's name and value as the file had them, and the variable that it filled, if any."""

_ALIKE_IN_EVERY_TYPE = frozenset(("author", "et-al", "issued", "abstract", "keyword", "language", "DOI", "PMID", "URL"))
_Value = TypeVar("_Value")


class Original(NamedTuple):
    format: str
    type: str
    fields: list[Field]
    checksums: dict[str, int]
    before: str = ""  # what stood between the entries, such as comments
    after: str = ""

    @property
    def is_whole(self) -> bool:
        """If not, it has only the private fields of duplicates, to be added to an entry that is written anew."""
        return bool(self.checksums)


def keep_original(record: Record, format: str, type: str, fields: list[Field]) -> None:
    original = {"format": format, "type": type, "fields": fields, "checksums": checksums_of(record)}
    record.setdefault("custom", {})[ORIGINAL] = original


def original_of(record: Record, format: str) -> Original | None:
    if "custom" not in record:
        return None
    return next((each for each in originals_of(record) if each.format == format), None)


def originals_of(record: Record) -> list[Original]:
    """The record may have been through a file that a person edited, so one that is spoilt is passed over."""
    first = record.get("custom", {}).get(ORIGINAL)
    others = first.get("others") if isinstance(first, dict) else None
    stored = [first, *others] if isinstance(others, list) else [first]
    return [original for each in stored if isinstance(each, dict) and (original := _read(each))]


def _read(stored: dict[str, Any]) -> Original | None:
    try:
        fields = [(str(name), value, variable and str(variable)) for name, value, variable in stored["fields"]]
        around = (str(stored.get(side, "")) for side in ("before", "after"))
        return Original(str(stored["format"]), str(stored["type"]), fields, dict(stored["checksums"]), *around)
    except (KeyError, TypeError, ValueError):
        return None


def with_originals(record: Record, originals: Sequence[Original]) -> Record:
    first, *others = (original._asdict() for original in originals)
    stored = first | {"others": others} if others else first
    return record | {"custom": record.get("custom", {}) | {ORIGINAL: stored}}


def without_original(record: Record) -> Record:
    if "custom" not in record or ORIGINAL not in record["custom"]:
        return record
    custom = {name: value for name, value in record["custom"].items() if name != ORIGINAL}
    return record | {"custom": custom} if custom else {name: record[name] for name in record if name != "custom"}


def changed_variables(original: Original, variables: dict[str, Any]) -> set[str]:
    """Those that were added, altered or removed since the entry was read. A new type changes what most fields mean."""
    now = checksums_of(variables)
    every = now.keys() | original.checksums.keys()
    changed = {name for name in every if now.get(name) != original.checksums.get(name)}
    if "et-al" in changed:
        changed |= every & {"author", "editor"}
    return changed | (every - _ALIKE_IN_EVERY_TYPE) if "type" in changed else changed


def updated_fields(
    original: Original, variables: dict[str, Any], fields_of: Callable[[dict[str, Any]], Iterable[tuple[str, _Value]]]
) -> tuple[list[tuple[str, Any]], list[tuple[str, _Value]]]:
    """The entry's fields that still hold, and the new ones. `fields_of` gives what the writer makes of variables."""
    changed = changed_variables(original, variables)
    kept = [(name, value) for name, value, variable in original.fields if variable not in changed]
    if not changed:
        return kept, []
    unchanged = {name: value for name, value in variables.items() if name not in changed or name == "type"}
    known = list(fields_of(unchanged))
    return kept, [field for field in fields_of(dict(variables)) if field not in known]
