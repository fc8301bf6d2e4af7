"""Numbers and ranges of pages."""

import re

from citeparse.formats.citation_styles.locale import Locale
from citeparse.formats.variables import full_range_end
from citeparse.text.roman import roman

_NUMBER = r"[^\W\d_]*\d+[^\W\d_]*"
_NUMERIC = re.compile(rf"{_NUMBER}(?:\s*[-–,&;]\s*{_NUMBER})*")
_SEVERAL = re.compile(r"[^\s,&–-]\s*(?:[-–,&]|\sand\s)\s*[^\s,&–-]")
_RANGE = re.compile(r"(?<![^\s,&–-])([^\s,&–-]++)\s*[-–]+\s*([^\s,&–-]+)")
_PAGE = re.compile(r"(.*?)(\d{1,9})")
_WHOLE_NUMBER = re.compile(r"(?<!\w)\d{1,9}(?!\w)")
_LARGEST_ROMAN = 5999


def is_numeric(value: object) -> bool:
    """`2`, `2nd`, `D2` and `2-4` are, and `second` and `2nd edition` are not."""
    return isinstance(value, str) and bool(_NUMERIC.fullmatch(value))


def is_plural(variable: str, value: str) -> bool:
    if variable.startswith("number-of-") and value.isdecimal():
        return value.lstrip("0") != "1"
    return bool(_SEVERAL.search(value))


def number_text(value: str, form: str, variable: str, locale: Locale) -> str:
    if not is_numeric(value):
        return value
    value = re.sub(r"\s*,\s*", ", ", re.sub(r"\s*[-–]\s*", "–", value))

    def in_form(found: re.Match[str]) -> str:
        number = int(found[0])
        if form == "roman":
            return roman(number) if 0 < number <= _LARGEST_ROMAN else str(number)
        return locale.ordinal(number, variable, long=form == "long-ordinal")

    return value if form == "numeric" else _WHOLE_NUMBER.sub(in_form, value)


def page_ranges(value: str, format: str | None, dash: str) -> str:
    """
    >>> [page_ranges("1321-8", format, "–") for format in (None, "expanded", "minimal", "chicago")]
    ['1321–8', '1321–1328', '1321–8', '1321–28']
    """
    return _RANGE.sub(lambda found: f"{found[1]}{dash}{_last_page(found[1], found[2], format)}", value)


def _last_page(first: str, last: str, format: str | None) -> str:
    start, end = _PAGE.fullmatch(first), _PAGE.fullmatch(last)
    if not (format and start and end) or start[1] != end[1]:
        return last
    low, high = start[2], full_range_end(start[2], end[2])
    if format == "expanded" or len(low) != len(high):
        return start[1] + high
    changed = len(high) - next((place for place in range(len(high)) if low[place] != high[place]), len(high))
    if format == "minimal":
        return high[-max(changed, 1) :]
    if format == "minimal-two":
        return high[-max(changed, 2) :]
    if int(low) < 100 or int(low) % 100 == 0 or (format != "chicago-16" and len(low) == 4 and changed > 2):
        return high
    return high[-max(changed, 1 if int(low) % 100 < 10 else 2) :]
