"""One reference's facts as they are gathered, with the rules for a field that occurs twice."""

from typing import Any

from citeparse.lexicon import Lexicon
from citeparse.records.dates import Date
from citeparse.records.facts import Facts
from citeparse.records.identifiers import IDENTIFIERS, pull_identifiers
from citeparse.records.item_type import item_type
from citeparse.records.law import split_pinpoint
from citeparse.records.lazy import pattern
from citeparse.records.person import Name
from citeparse.records.punctuation import trim
from citeparse.records.variables import DATE_VARIABLES, NAME_VARIABLES
from citeparse.reference import Record

_CUSTOM = frozenset(["arxiv", "et-al", "repeat"])
_RARE = _CUSTOM | {"after-volume", "year-or-volume", "fallback-year", "fallback-volume", "type", "undated"}
_JOINERS = {"title": ". ", "publisher": ", ", "publisher-place": ", ", "genre": ", ", "medium": ", "}
_LONGEST_JOINED = 1000
_LEAVES = pattern(r"[0-9]+ ?f")  # ABNT gives a thesis's length in leaves; elsewhere "f" is "and the next page"
_TWO_NUMBERS = pattern(r"([0-9]+): ?([0-9]+)[.,]?")
_NUMBER_AND_RANGE = pattern(r"([0-9]+), (([0-9]+)-([0-9]+))")
_ARTICLE_DIGITS = 5  # a number so long is an article's, and no issue's
_BARE_YEAR = pattern(r"([0-9]{4})[,:;]?")
_IMPRINT = ("publisher", "publisher-place")


class Draft:
    """The facts gathered so far for one reference."""

    __slots__ = ("fields", "lexicon", "notes", "suggested", "text")

    def __init__(self, text: str, lexicon: Lexicon) -> None:
        self.text, self.lexicon = text, lexicon
        self.fields: dict[str, Any] = {}
        self.notes: list[str] = []
        self.suggested: list[str] = []

    def without_identifiers(self, field: str, variable: str) -> str:
        """Take the identifiers from the end of a span of another tag, or from either end of a date."""
        facts, rest = pull_identifiers(field, "note", self.lexicon)
        if not facts or len(rest) > 1 or (rest and not field.startswith(rest[0]) and variable not in DATE_VARIABLES):
            return field
        for fact in facts:
            self.add([fact], fact[1])
        return "".join(rest)

    def add(self, facts: Facts, field: str) -> None:
        """Add a span's facts. If its main fact clashes with an earlier one, the whole span goes to the note."""
        fields = self.fields
        if ":" in field and "volume" in fields and facts and facts[0][0] == "page":
            facts = _pages_after_volume(field) or facts
        elif facts and facts[0][0] == "issued" and "issued" in fields:
            facts = self._second_date(facts, field)
        for name, value in facts:
            if name == "note":
                self.notes.append(value)
            elif name not in fields:
                fields[name] = [value] if name == "et-al" else value
            elif name == "et-al":
                fields[name] = list(dict.fromkeys([*fields[name], value]))
            elif not self._join(name, value):
                if name == facts[0][0] and name not in IDENTIFIERS:
                    self.notes.append(trim(field, self.lexicon))
                    return
                self.notes.append(
                    value if isinstance(value, str) else getattr(value, "text", "") or trim(field, self.lexicon)
                )

    def _second_date(self, facts: Facts, field: str) -> Facts:
        """The same year again, right after a journal, may be its volume. A later date may displace the first."""
        first, second = self.fields["issued"], facts[0][1]
        if second.start[0] != first.start[0]:
            self._give_way(first, second)
            return facts
        follows_journal = "article-journal" in self.suggested and next(reversed(self.fields)) == "container-title"
        year = _BARE_YEAR.fullmatch(field)
        return [*facts, ("fallback-volume", year[1])] if year and follows_journal else facts

    def _give_way(self, first: Date, second: Date) -> None:
        """A bare year after the title yields to a later date in the imprint, or to a fuller one after the journal."""
        fields, order = self.fields, list(self.fields)
        before = order[: order.index("issued")]
        only_a_year = first.start[0] and not (first.start[1] or first.end)
        if "title" not in before or "page" in fields or not only_a_year or first.start > second.start:
            return
        if "article-journal" in self.suggested:
            if "volume" not in fields and second.start[1]:  # the year is a part of a catalogue's name for the journal
                self.notes.append(fields.pop("issued").text)
        elif order[-1] in _IMPRINT and "container-title" in before:  # a meeting's, whose papers came out later
            self.notes.append(fields.pop("issued").text)
        elif order[-1] in _IMPRINT:
            fields.setdefault("original-date", fields.pop("issued"))

    def _join(self, name: str, value: Any) -> bool:
        """Reconcile a second value with the first, if they can be parts of one."""
        fields, first = self.fields, self.fields[name]
        if isinstance(first, Date):
            joined = first.joined(value)
            fields[name] = joined or first
            return joined is not None
        if value == first or name == "type":
            return True
        latest = next(reversed(fields))
        if name in NAME_VARIABLES and latest in (name, "et-al"):
            first += value
        elif name == "author" and _begin_alike(first, value):  # the first names were only a heading for the entry
            fields[name] = max(value, first, key=len)
        elif name == "volume" and latest in ("volume", "issued") and "issue" not in fields:
            fields["issue"] = value
        elif name == "authority" and latest == "number":  # a court's division follows its number: EWHC 12 (QB)
            fields[name] = f"{first} ({value})"
        elif name == "publisher" and latest == "publisher-place" and f": {value}" in self.text:
            self.notes.append(fields.pop(name))  # "Place: Publisher" outranks a body that was named before it
            fields[name] = value
        elif name in _JOINERS and latest == name and len(first) < _LONGEST_JOINED:
            fields[name] = first + (" " if first[-1] in ".?!" else _JOINERS[name]) + value
        else:
            return False
        return True

    def finish(self, decided: str | None) -> Record:
        """The record for this reference, of the type that a tag has decided if one has."""
        fields = self.fields
        rare = not _RARE.isdisjoint(fields)
        if rare:
            self._settle()
        if ", " in fields.get("page", ""):
            self._split_pages(decided)
        if "title" not in fields and self._is_whole_book():
            fields["title"] = fields.pop("container-title")
            if "URL" not in fields:
                fields.setdefault("type", "book")
        if "collection-title" in fields and "issue" in fields and "article-journal" not in self.suggested:
            self._number_in_series()
        stated = fields.pop("type", None)
        record = {"type": decided or item_type(fields, stated, self.suggested, self.lexicon), **fields}
        if record["type"] == "legal_case" and "title" in record and record["title"] + ".," in self.text:
            record["title"] += "."  # it ends in an abbreviation, such as "Co."
        for name in DATE_VARIABLES.intersection(fields):
            if (date := fields[name]).start[0]:
                record[name] = date.csl()
            else:
                self.notes.append(record.pop(name).text)
        if rare:
            if record["type"] == "article" and "arxiv" in fields:  # where styles look for a preprint's id
                record.setdefault("number", "arXiv:" + fields["arxiv"])
            if undated := record.pop("undated", None):
                record.setdefault("issued", {"literal": undated})
        if self.notes and (note := "; ".join(filter(None, self.notes))):
            record["note"] = note
        if rare and not _CUSTOM.isdisjoint(fields):
            record["custom"] = {name: record.pop(name) for name in fields if name in _CUSTOM}
            if "repeat" in fields:
                record["custom"]["repeat"] = fields["repeat"]._asdict()
        return record

    def _settle(self) -> None:
        """Give each doubtful number to the field that lacks one."""
        fields = self.fields
        if number := fields.pop("year-or-volume", None):
            dated = fields.get("issued", Date((0, 0, 0), text=number))
            if not dated.start[0] and (joined := dated.joined(Date((int(number), 0, 0)))):
                fields["issued"] = joined
            elif fields.setdefault("volume", number) != number:
                self.notes.append(number)
        if number := fields.pop("after-volume", None):
            name = "page" if "page" not in fields else "issue"
            if fields.setdefault(name, number) != number:
                self.notes.append(number)
        if (year := fields.pop("fallback-volume", None)) and not {"issue", "page"}.isdisjoint(fields):
            fields.setdefault("volume", year)
        if fields.get("type") == "thesis" and _LEAVES.fullmatch(fields.get("page", "")):
            fields.setdefault("number-of-pages", fields.pop("page").rstrip(" f"))
        if (year := fields.pop("fallback-year", None)) and "undated" not in fields:
            fields.setdefault("issued", year)

    def _split_pages(self, decided: str | None) -> None:
        """In law the second number is the place cited. Elsewhere one that is beyond the range after it is the issue."""
        fields = self.fields
        found = _NUMBER_AND_RANGE.fullmatch(fields["page"])
        if decided == "legal_case" or self._is_volume_first():
            split_pinpoint(fields)
        elif found and "volume" in fields and "issue" not in fields and int(found[1]) > int(found[4]) > int(found[3]):
            fields["issue"], fields["page"] = found[1], found[2]

    def _number_in_series(self) -> None:
        """A book has no issue, so in `Number 12 in Tidal Studies` the number is that in its series."""
        if "volume" not in self.fields and "collection-number" not in self.fields:
            self.fields["collection-number"] = self.fields.pop("issue")

    def _is_volume_first(self) -> bool:
        """Whether the volume stands before its journal, as in law reviews."""
        order = [name for name in self.fields if name in ("volume", "container-title", "page")]
        return order == ["volume", "container-title", "page"]

    def _is_whole_book(self) -> bool:
        """Whether the containing book is itself the work: nothing points to a part of it."""
        fields = self.fields
        if "container-title" not in fields or "chapter" not in self.suggested or "article-journal" in self.suggested:
            return False
        if "author" in fields and "page" in fields and ("editor" in fields or "-" in fields["page"]):
            return False
        return "author" not in fields or item_type(fields, None, self.suggested, self.lexicon) != "paper-conference"


def _pages_after_volume(field: str) -> Facts:
    """Two numbers in the span of the pages, when the volume is known already.

    `417:423` is a range with a slip of the pen, `4597456:22` an article and its length, and `17: 6691` an
    issue and a page.
    """
    if not (found := _TWO_NUMBERS.fullmatch(field)):
        return []
    first, second = found.groups()
    if len(first) == len(second) > 1 and first < second:
        return [("page", f"{first}-{second}")]
    if len(first) >= _ARTICLE_DIGITS:
        return [("page", first), ("number-of-pages", second)]
    return [("page", second), ("issue", first)]


def _begin_alike(names: list[Name], others: list[Name]) -> bool:
    first, other = (each[0].get("family") or each[0].get("literal") for each in (names, others))
    return first == other
