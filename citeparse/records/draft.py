"""One reference's facts as they are gathered, with the rules for a field that occurs twice."""

from typing import Any

from citeparse.records.dates import Date
from citeparse.records.facts import Facts
from citeparse.records.identifiers import IDENTIFIERS, pull_identifiers
from citeparse.records.item_type import item_type
from citeparse.records.lazy import pattern
from citeparse.records.name_words import reads_as_body
from citeparse.records.person import Name
from citeparse.records.punctuation import trim
from citeparse.records.repeats import find_repeat
from citeparse.records.variables import DATE_VARIABLES, NAME_VARIABLES
from citeparse.reference import Record

_CUSTOM = frozenset(["arxiv", "et-al", "repeat"])
_JOINERS = {"title": ". ", "publisher": ", ", "publisher-place": ", ", "genre": ", ", "medium": ", "}
_LONGEST_JOINED = 1000
_LEAVES = pattern(r"[0-9]+ ?f")  # a thesis's length in ABNT; elsewhere "and the next page"
_ISSUE = pattern(r"[0-9]{1,3}|[0-9]{1,2}-[0-9]{1,2}")


class Draft:
    """The facts gathered so far for one reference."""

    __slots__ = ("fields", "notes", "suggested")

    def __init__(self) -> None:
        self.fields: dict[str, Any] = {}
        self.notes: list[str] = []
        self.suggested: list[str] = []

    def without_repeat(self, field: str, opens: bool) -> str:
        """Take "ibid." from a span of any tag, and the mark for the same names from one that opens the reference."""
        found = find_repeat(field, "author")
        if not found or not (opens or found[0].whole_work):
            return field
        self.add([("repeat", found[0])], found[0].text)
        return found[1]

    def without_identifiers(self, field: str) -> str:
        """Take the identifiers that a span of another tag has run on into."""
        facts, rest = pull_identifiers(field)
        if not facts or len(rest) > 1 or (rest and not field.startswith(rest[0])):
            return field
        for fact in facts:
            self.add([fact], fact[1])
        return "".join(rest)

    def add(self, facts: Facts, field: str) -> None:
        """Add a span's facts. If its main fact clashes with an earlier one, the whole span goes to the note."""
        fields = self.fields
        for name, value in facts:
            if name == "note":
                self.notes.append(value)
            elif name not in fields:
                fields[name] = [value] if name == "et-al" else value
            elif name == "et-al":
                fields[name] = list(dict.fromkeys([*fields[name], value]))
            elif not self._join(name, value):
                if name == facts[0][0] and name not in IDENTIFIERS:
                    self.notes.append(trim(field))
                    return
                self.notes.append(value if isinstance(value, str) else getattr(value, "text", "") or trim(field))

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
        elif name == "volume" and latest in ("volume", "issued") and "issue" not in fields:
            fields["issue"] = value
        elif name == "page" and "volume" in fields and "issue" not in fields and _ISSUE.fullmatch(first):
            fields["issue"], fields["page"] = first, value
        elif name == "title" and "container-title" not in fields and latest == "editor":
            fields["container-title"] = value
            self.suggested.append("chapter")
        elif name in _JOINERS and latest == name and len(first) < _LONGEST_JOINED:
            fields[name] = first + (" " if first[-1] in ".?!" else _JOINERS[name]) + value
        else:
            return False
        return True

    def finish(self, text: str, decided: str | None) -> Record:
        """The record for this reference, of the type that a tag has decided if one has."""
        fields = self.fields
        if "after-volume" in fields:
            number = fields.pop("after-volume")
            name = "page" if "page" not in fields else "issue"
            if fields.setdefault(name, number) != number:
                self.notes.append(number)
        if "title" not in fields and self._is_whole_book():
            fields["title"] = fields.pop("container-title")
            if "URL" not in fields:
                fields.setdefault("type", "book")
        if "volume" not in fields and len(fields.get("author", ())) == 1:
            self._mend_corporate_author(fields["author"], text)
        stated = fields.pop("type", None)
        if stated == "thesis" and _LEAVES.fullmatch(fields.get("page", "")):
            fields.setdefault("number-of-pages", fields.pop("page").rstrip(" f"))
        undated = fields.pop("undated", None)
        record = {"type": decided or item_type(fields, stated, self.suggested), **fields}
        if record["type"] == "article" and "arxiv" in fields:  # where styles look for a preprint's id
            record.setdefault("number", "arXiv:" + fields["arxiv"])
        for name in DATE_VARIABLES.intersection(fields):
            if fields[name].start[0]:
                record[name] = fields[name].csl()
            else:
                self.notes.append(record.pop(name).text)
        if undated:
            record.setdefault("issued", {"literal": undated})
        if self.notes:
            record["note"] = "; ".join(self.notes)
        if not _CUSTOM.isdisjoint(fields):
            record["custom"] = {name: record.pop(name) for name in fields if name in _CUSTOM}
            if "repeat" in fields:
                record["custom"]["repeat"] = fields["repeat"]._asdict()
        return record

    def _is_whole_book(self) -> bool:
        """Whether the containing book is itself the work: nothing points to a part of it."""
        fields = self.fields
        if "container-title" not in fields or "chapter" not in self.suggested or "article-journal" in self.suggested:
            return False
        if "author" in fields and "editor" in fields and "page" in fields:
            return False
        return "author" not in fields or item_type(fields, None, self.suggested) != "paper-conference"

    def _mend_corporate_author(self, authors: list[Name], text: str) -> None:
        """An author that is also the publisher or the site is an organisation, however much it looks like a person."""
        if len(authors[0]) == 2 and "given" in authors[0]:
            fields, whole = self.fields, f"{authors[0]['given']} {authors[0]['family']}"
            issuers = fields.get("publisher"), fields.get("container-title")
            if whole in issuers or ("URL" in fields and text.startswith(whole) and reads_as_body(whole)):
                authors[0] = {"literal": whole}
