"""Doubting an entry whose order of fields is unlike its list's. Only earlier entries count, so output need not wait."""

from citeparse.reference import Doubt, Parse, Record

_STYLED = frozenset(("article-journal", "book", "chapter", "paper-conference"))  # styles bend for the other types
_FEWEST_ALIKE = 5  # entries with the usual habit, for each with the odd one
_NO_LONGER_ODD = 2  # after so many entries with it, a habit is part of the style
# For each habit, the doubt about an entry that lacks it, and about one that has it.
_YEAR_FIRST = Doubt("year-after-title", field="issued"), Doubt("year-before-title", field="issued")
_FAMILY_FIRST = Doubt("given-name-first", field="author"), Doubt("family-name-first", field="author")


class HouseStyle:
    """Counts the habits of one list. Footnotes and the rows of a table have none in common."""

    def __init__(self) -> None:
        self._year_first, self._family_first = [0, 0], [0, 0]

    def compare(self, text: str, parse: Parse) -> Parse:
        """The parse of the list's next entry, with a doubt for each habit that it breaks."""
        record, doubts = parse.record, []
        if "author" in record and "title" in record and record.get("type") in _STYLED:
            if "issued" in record:
                order = list(record)
                if _is_odd(self._year_first, first := order.index("issued") < order.index("title")):
                    doubts.append(_YEAR_FIRST[first])
            if (inverted := _is_inverted(text, record)) is not None and _is_odd(self._family_first, inverted):
                doubts.append(_FAMILY_FIRST[inverted])
        return parse.doubted(*doubts) if doubts else parse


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
