"""A record that a person may have typed into, checked so that every format can write it."""

from typing import Any

from citeparse.errors import CiteparseError
from citeparse.formats.variables import NAME_PARTS
from citeparse.records.variables import DATE_VARIABLES, ITEM_TYPES, NAME_VARIABLES, VARIABLES
from citeparse.reference import Record
from citeparse.suggestions import suggestion

_NAME_FLAGS = ("comma-suffix", "static-ordering", "parse-names")
_DATE_PARTS = ("date-parts", "season", "circa", "literal", "raw")


def checked_record(given: dict[str, Any]) -> Record:
    """A value that was emptied is absent."""
    record = {name: _value(name, value) for name, value in given.items() if value not in (None, "", [], {})}
    return record if not record or "type" in record else {"type": "document", **record}


def _value(name: str, value: Any) -> Any:
    if name in NAME_VARIABLES:
        if not (isinstance(value, list) and all(map(_is_name, value))):
            raise CiteparseError("bad-names", variable=name)
        return [{part: text for part, text in person.items() if text != ""} for person in value]
    if name in DATE_VARIABLES:
        if (date := _date(value)) is None:
            raise CiteparseError("bad-date", variable=name)
        return date
    if name == "custom":
        return _custom(value)
    if name not in VARIABLES and name not in ("id", "type"):
        raise CiteparseError("bad-variable", variable=name, suggestion=suggestion(name, VARIABLES))
    if type(value) not in (str, int, float):
        raise CiteparseError("bad-text", variable=name)
    if name == "type" and value not in ITEM_TYPES:
        raise CiteparseError("bad-type", given=value, suggestion=suggestion(str(value), ITEM_TYPES))
    return str(value)


def _is_name(value: Any) -> bool:
    return (
        isinstance(value, dict)
        and any(map(value.get, ("family", "given", "literal")))
        and all(part in _NAME_FLAGS or (part in NAME_PARTS and isinstance(text, str)) for part, text in value.items())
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
        raise CiteparseError("bad-custom")
    if misplaced := value.keys() & {*VARIABLES, "id", "type", "repeat"}:
        raise CiteparseError("misplaced-in-custom", variable=min(misplaced))
    shortened = value.get("et-al", [])
    if not (isinstance(shortened, list) and all(isinstance(role, str) for role in shortened)):
        raise CiteparseError("bad-et-al")
    if not isinstance(value.get("arxiv", ""), str):
        raise CiteparseError("bad-text", variable="arxiv")
    return value
