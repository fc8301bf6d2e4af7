"""The doubts that only a reference's list can raise. They go by the entries before it, so output need not wait."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from citeparse.parsing.confidence import lowered
from citeparse.reference import Doubt, Record

if TYPE_CHECKING:
    from citeparse.parsing.batch import Parse

_STYLED = frozenset(("article-journal", "book", "chapter", "paper-conference"))  # styles bend for the other types
_FEWEST_ALIKE = 5  # for each entry of the other habit
_NO_LONGER_ODD = 2
_UNRESOLVED = Doubt(None, "repeats an earlier entry, which was not found")
_INHERITED = Doubt(None, "repeats the entry before, which is in doubt")
# For each habit, the doubt about an entry that lacks it, and about one that has it.
_YEAR_FIRST = (
    Doubt("issued", "stands after the title, unlike in the rest of its list"),
    Doubt("issued", "stands before the title, unlike in the rest of its list"),
)
_FAMILY_FIRST = (
    Doubt("author", "begins with the given name, unlike in the rest of its list"),
    Doubt("author", "begins with the family name, unlike in the rest of its list"),
)


class ListChecks:
    """Counts a list's habits of style, and doubts the few entries that break one."""

    def __init__(self) -> None:
        self.begin()

    def begin(self) -> None:
        """Start another list."""
        self._year_first, self._family_first = [0, 0], [0, 0]
        self._doubted = False

    def add(
        self, text: str, parse: "Parse", completed: Record, more: Sequence[Doubt] = (), *, styled: bool = True
    ) -> tuple[float, tuple[Doubt, ...]]:
        """The entry's confidence and doubts. Its record was `completed` from the one before, if it repeats that.

        `more` are the caller's own doubts. An entry that is not `styled`, such as a footnote, may differ from the rest.
        """
        record = parse.record
        if "custom" in record and not more and (repeat := record["custom"].get("repeat")):
            if completed.get("note") != record.get("note"):  # which is where an unresolved repeat goes
                more = (_UNRESOLVED,)
            elif repeat["whole_work"] and self._doubted:
                more = (_INHERITED,)
        if styled and "author" in record and "title" in record and record.get("type") in _STYLED:
            if "issued" in record:
                order = list(record)
                if _is_odd(self._year_first, first := order.index("issued") < order.index("title")):
                    more = (*more, _YEAR_FIRST[first])
            if (inverted := _is_inverted(text, record)) is not None and _is_odd(self._family_first, inverted):
                more = (*more, _FAMILY_FIRST[inverted])
        self._doubted = bool(more or parse.doubts)
        return (lowered(parse.confidence), (*parse.doubts, *more)) if more else (parse.confidence, parse.doubts)


def _is_odd(counts: list[int], habit: bool) -> bool:
    counts[habit] += 1
    return counts[habit] <= _NO_LONGER_ODD and counts[not habit] >= _FEWEST_ALIKE * counts[habit]


def _is_inverted(text: str, record: Record) -> bool | None:
    name = record["author"][0]
    if "given" not in name or "family" not in name or name["family"] > "\u2e7f":  # East Asia has one order
        return None
    if (family := text.find(name["family"])) < 0 or "repeat" in record.get("custom", ()):
        return None
    return text.find(name["given"][0], 0, family) < 0
