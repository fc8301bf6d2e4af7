"""What the elements of a style read and note down while they set one entry."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any


@dataclass(slots=True)
class Context:
    variables: dict[str, Any]
    english: bool
    sorting: dict[str, str] | None = None  # for a sort key, the options of names that it overrides
    expanded: bool = False  # names are as full as the style lets them become, to tell citations apart
    year_suffix: str = ""  # still to be put after a year, in a style that gives it no place
    # A group is left out if it asked for variables and none was there.
    asked: int = 0
    found: int = 0
    substituting: bool = False
    substituted: set[str] = field(default_factory=set)
    # The names that begin this entry, and those of the entry before, for the styles that put a dash for a repeat.
    first_names: list[str] | None = None
    previous_names: list[str] = field(default_factory=list)

    def take_year_suffix(self) -> str:
        suffix, self.year_suffix = self.year_suffix, ""
        return suffix

    def take(self, variable: str) -> Any:
        """The value, if there is one. What stands in for missing names is not printed again."""
        value = None if variable in self.substituted else self.variables.get(variable)
        if self.substituting:
            self.substituted.add(variable)
        self.asked += 1
        self.found += bool(value)
        return value


Render = Callable[[Context], str]
