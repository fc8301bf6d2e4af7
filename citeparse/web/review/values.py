"""From what a person types into a field to the value of its CSL variable."""

import re
from datetime import date
from typing import Any

from citeparse.errors import CiteparseError
from citeparse.formats.variables import Date, Name, family_of
from citeparse.lexicon import Lexicon
from citeparse.records import dates
from citeparse.records.variables import DATE_VARIABLES, ITEM_TYPES, NAME_VARIABLES, VARIABLES
from citeparse.text.cleaning import clean

TypedName = tuple[str, str, str]
"""The family name or the organisation, the given names, and a suffix such as "Jr."."""

_DAY = r"([0-9]{1,4})(?:-([0-9]{1,2})(?:-([0-9]{1,2}))?)?"


def typed_name(name: Name) -> TypedName:
    return name.get("literal") or family_of(name), name.get("given", ""), name.get("suffix", "")


def value_of(variable: str, typed: str | list[TypedName], present: Any, lexicon: Lexicon) -> Any:
    """None if nothing was typed. `present` is the variable's value so far."""
    if variable not in VARIABLES and variable != "type" and present is None:
        raise CiteparseError("no-variable", variable=variable)
    if isinstance(typed, list) != (variable in NAME_VARIABLES):
        raise CiteparseError("takes-names" if variable in NAME_VARIABLES else "takes-text", variable=variable)
    if isinstance(typed, list):
        known = {typed_name(name): name for name in present or ()}
        return [known.get(name) or _name(*map(clean, name)) for name in typed if clean("".join(name[:2]))] or None
    text = clean(typed)
    if variable == "type" and text not in ITEM_TYPES:
        raise CiteparseError("no-type", text=text)
    return _date(text, lexicon) if text and variable in DATE_VARIABLES else text or None


def _name(family: str, given: str, suffix: str) -> Name:
    if not (given or suffix):
        return {"literal": family}
    return {part: text for part, text in {"family": family, "given": given, "suffix": suffix}.items() if text}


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
    match dates.read_date(text, "issued", lexicon):
        case [("issued", dates.Date(start=[year, *_]) as read)] if year:
            return read.csl()
    return {"literal": text}
