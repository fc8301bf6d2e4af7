"""The lines of a corrected file, each checked so that every format can write it."""

from collections.abc import Callable, Collection, Iterator
from typing import Any, NamedTuple

from citeparse import limits
from citeparse.errors import CiteparseError
from citeparse.labelled.notations import json_spans, json_value
from citeparse.reading.files import decode, naming, read_bytes
from citeparse.reading.tables.rows import whole_lines
from citeparse.records.variables import DATE_VARIABLES, ITEM_TYPES, NAME_VARIABLES, VARIABLES
from citeparse.reference import UNWEIGHED, WEIGHED, Doubt, Record, Reference
from citeparse.suggestions import suggest

_KEYS: dict[str, tuple[Any, str]] = {
    "text": (str, "text"),
    "spans": (list, "a list"),
    "record": (dict, "an object"),
    "confidence": (int | float, "a number"),
    "line": (int, "a whole number"),
    "error": (str, "text"),
    "file": (str, "text"),
    "page": (int, "a whole number"),
    "footnote": (str, "text"),
    "repeats": (str, "text"),
    "row": (dict, "an object"),
    "field_confidence": (dict, "an object"),
    "doubts": (list, "a list"),
}
_NAME_PARTS = ("family", "given", "dropping-particle", "non-dropping-particle", "suffix", "literal")
_NAME_FLAGS = ("comma-suffix", "static-ordering", "parse-names")
_DATE_PARTS = ("date-parts", "season", "circa", "literal", "raw")
_NAMES_SHAPE = 'write [{"family": "Roe", "given": "A."}, {"literal": "Harbour Trust"}]'
_DATE_SHAPE = 'write {"date-parts": [[2019, 5, 31]]}, with or without the day and month, or {"literal": "undated"}'


class Filed(NamedTuple):
    """A reference as the file has it. Its spans or its record are empty if the line has none."""

    number: int
    reference: Reference


def read_file(file: str, tags: Collection[str], notify: Callable[[str], None]) -> Iterator[Filed]:
    """Each line that is not blank. The first bad one raises an error that names it."""
    told = False
    with naming(file):
        for number, line in enumerate(whole_lines(decode(read_bytes(file), None)), 1):
            if not line.strip():
                continue
            try:
                value = json_value(line)
                yield Filed(number, _reference(value, number, tags))
            except CiteparseError as error:
                raise CiteparseError(f"line {number}: {error}") from None
            if not told and (unknown := value.keys() - _KEYS):
                notify(f'line {number}: unknown keys such as {min(unknown)!r} are left out; put your own under "row"')
                told = True


def _reference(value: Any, number: int, tags: Collection[str]) -> Reference:
    given = {key: item for key, item in value.items() if item is not None} if isinstance(value, dict) else {}
    if "text" not in given or not given.keys() & {"spans", "record"}:
        raise CiteparseError('has no "text" with "spans" or a "record"; give the JSONL that `citeparse tag` writes')
    for key, (kind, description) in _KEYS.items():
        if key in given and not isinstance(given[key], kind):
            raise CiteparseError(f'"{key}" is not {description}; correct it')
    if len(given["text"]) > limits.REFERENCE_CHARACTERS:
        raise CiteparseError(f"is longer than {limits.REFERENCE_CHARACTERS:,} characters; remove it")
    kept: dict[str, Any] = {key: given.get(key) for key in ("error", "file", "page", "footnote", "row", "repeats")}
    return Reference(
        given["text"],
        # A text that could not be parsed is one note, in any model.
        json_spans(given.get("spans", ()), given["text"], {*tags, "note"}),
        _record(given.get("record", {})),
        given.get("confidence", 1.0),
        given.get("line", number),
        **kept,
        doubts=tuple(map(_doubt, given.get("doubts", ()))),
        percents=_percents(given.get("field_confidence", {})),
    )


def _percents(chances: dict[str, Any]) -> bytes:
    if not all(isinstance(chance, int | float) and 0 <= chance <= 1 for chance in chances.values()):
        raise CiteparseError('"field_confidence" holds something other than numbers from 0 to 1; remove it')
    return bytes(round(100 * chances[name]) if name in chances else UNWEIGHED for name in WEIGHED)


def _doubt(value: Any) -> Doubt:
    match value:
        case {"field": str() | None as field, "reason": str(reason)}:
            return Doubt(field, reason)
    raise CiteparseError('a doubt lacks its "field" or "reason"; remove it')


def _record(given: dict[str, Any]) -> Record:
    """A value that was emptied is absent."""
    record = {name: _value(name, value) for name, value in given.items() if value not in (None, "", [], {})}
    return record if not record or "type" in record else {"type": "document", **record}


def _value(name: str, value: Any) -> Any:
    if name in NAME_VARIABLES:
        if not (isinstance(value, list) and all(map(_is_name, value))):
            raise CiteparseError(f'the record\'s "{name}" is not a list of names; {_NAMES_SHAPE}')
        return [{part: text for part, text in person.items() if text != ""} for person in value]
    if name in DATE_VARIABLES:
        if (date := _date(value)) is None:
            raise CiteparseError(f'the record\'s "{name}" is not a date; {_DATE_SHAPE}')
        return date
    if name == "custom":
        return _custom(value)
    if name not in VARIABLES and name not in ("id", "type"):
        raise CiteparseError(f'the record\'s "{name}" is no CSL variable; {suggest(name, VARIABLES)}')
    if type(value) not in (str, int, float):
        raise CiteparseError(f'the record\'s "{name}" is not text; put it in double quotes')
    if name == "type" and value not in ITEM_TYPES:
        raise CiteparseError(f"the record's type {value!r} is no CSL type; {suggest(str(value), ITEM_TYPES)}")
    return str(value)


def _is_name(value: Any) -> bool:
    return (
        isinstance(value, dict)
        and any(map(value.get, ("family", "given", "literal")))
        and all(part in _NAME_FLAGS or (part in _NAME_PARTS and isinstance(text, str)) for part, text in value.items())
    )


def _date(value: Any) -> dict[str, Any] | None:
    if not isinstance(value, dict) or not value.keys() <= {*_DATE_PARTS}:
        return None
    if not all(isinstance(value.get(part, ""), str) for part in ("literal", "raw")):
        return None
    if "date-parts" not in value:
        return value if value.get("literal") or value.get("raw") else None
    try:
        ends = [[int(str(part)) for part in end] for end in value["date-parts"] if isinstance(end, list)]
    except (TypeError, ValueError):
        return None
    valid = all(
        1 <= len(end) <= 3 and all(1 <= part <= most for part, most in zip(end[1:], (12, 31), strict=False))
        for end in ends
    )
    return value | {"date-parts": ends} if valid and 1 <= len(ends) == len(value["date-parts"]) <= 2 else None


def _custom(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise CiteparseError('the record\'s "custom" is not an object; correct it')
    if misplaced := value.keys() & {*VARIABLES, "id", "type", "repeat"}:
        raise CiteparseError(f'the record\'s "custom" holds {min(misplaced)!r}; move it into the record, or remove it')
    shortened = value.get("et-al", [])
    if not (isinstance(shortened, list) and all(isinstance(role, str) for role in shortened)):
        raise CiteparseError('the record\'s "et-al" is not a list of roles; write ["author"]')
    if not isinstance(value.get("arxiv", ""), str):
        raise CiteparseError('the record\'s "arxiv" is not text; put it in double quotes')
    return value
