"""From what a person types into a field to the value of its CSL variable."""

import re
from datetime import date
from typing import Any

from citeparse.errors import CiteparseError
from citeparse.formats.variables import Date, Name, family_of, text_of, variables_of
from citeparse.lexicon import Lexicon
from citeparse.records import dates
from citeparse.records.variables import DATE_VARIABLES, ITEM_TYPES, NAME_VARIABLES, VARIABLES
from citeparse.reference import Record
from citeparse.text.cleaning import clean

TypedName = tuple[str, str, str, bool]
"""The family name or the organisation, the given names, a suffix such as "Jr.", and whether it is an organisation."""

_DAY = r"([0-9]{1,4})(?:-([0-9]{1,2})(?:-([0-9]{1,2}))?)?"


def texts_of(record: Record) -> dict[str, str]:
    """Each field as the page shows it."""
    return {name: text_of(value) for name, value in variables_of(record).items() if name not in ("id", "et-al")}


def typed_name(name: Name) -> TypedName:
    return name.get("literal") or family_of(name), name.get("given", ""), name.get("suffix", ""), "literal" in name


def value_of(variable: str, typed: str | list[TypedName], present: Any, lexicon: Lexicon) -> Any:
    """None if nothing was typed. `present` is the variable's value so far."""
    if variable not in VARIABLES and variable != "type" and present is None:
        raise CiteparseError("no-variable", variable=variable)
    if isinstance(typed, list) != (variable in NAME_VARIABLES):
        raise CiteparseError("takes-names" if variable in NAME_VARIABLES else "takes-text", variable=variable)
    if isinstance(typed, list):
        known = {typed_name(name): name for name in present or ()}
        return [known.get(name) or _name(*name) for name in typed if clean("".join(name[:2]))] or None
    text = clean(typed)
    if variable == "type" and text not in ITEM_TYPES:
        raise CiteparseError("no-type", text=text)
    return _date(text, lexicon) if text and variable in DATE_VARIABLES else text or None


def _name(family: str, given: str, suffix: str, is_organisation: bool) -> Name:
    if is_organisation:
        return {"literal": clean(f"{given} {family} {suffix}")}
    parts = {"family": clean(family), "given": clean(given), "suffix": clean(suffix)}
    return {part: text for part, text in parts.items() if text}


def _date(text: str, lexicon: Lexicon) -> Date:
    """As the page shows it, `2019-05-31` or `2019/2020`; else as a reference would have it; else as words."""
    if (found := re.fullmatch(f"{_DAY}(?:/(?=[0-9]{{3}}){_DAY})?", text)) and len(found[1]) > 2:
        ends = [[int(part) for part in end.split("-")] for end in text.split("/")]
        try:
            for end in ends:
                date(*[*end, 1, 1][:3])
        except ValueError:
            raise CiteparseError("no-such-date", text=text) from None
        return {"date-parts": ends}
    if re.search("[0-9]{5}", text):  # a slip of the finger
        raise CiteparseError("no-such-date", text=text)
    match dates.read_date(text, "issued", lexicon):
        case [("issued", dates.Date(start=[year, *_]) as read)] if year:
            return read.csl()
    if not any(map(str.isalpha, text)):
        raise CiteparseError("no-such-date", text=text)
    return {"literal": text}
