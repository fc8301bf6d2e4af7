"""What every field cleaner returns: pairs of a variable and its value, the field's main fact first.

Besides CSL variables, a fact may be named:

- `note`: text that fits no field;
- `type`: an item type that the text states outright;
- `et-al`: the name variable whose list was cut short;
- `repeat`: a `Repeat`, which stands for something in the entry before;
- `arxiv`: an arXiv identifier;
- `undated`: the words, such as "n.d.", which say that the work has no date;
- `after-volume`: a number that is the page unless the reference has one, and then the issue.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache, wraps
from typing import Any, TypeVar

Fact = tuple[str, Any]
Facts = Sequence[Fact]
Cleaner = Callable[[str, str], Facts]
"""Reads the text of a span, given the variable that its tag fills."""

_Result = TypeVar("_Result")
_SHORT = 48
_REMEMBERED = 4096


def cached_if_short(clean: Callable[[str, str], _Result]) -> Callable[[str, str], _Result]:
    """Remember the answers for short fields, which recur. The answers must be immutable."""
    cached = lru_cache(maxsize=_REMEMBERED)(clean)

    @wraps(clean)
    def either(text: str, variable: str) -> _Result:
        return cached(text, variable) if len(text) <= _SHORT else clean(text, variable)

    return either
