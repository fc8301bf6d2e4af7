"""From tagged spans to a CSL-JSON item: each span goes to the cleaner for its variable, and the facts are gathered."""

from collections.abc import Sequence
from typing import Any

from citeparse.records.dates import Date, read_date
from citeparse.records.facts import Cleaner, Facts
from citeparse.records.genres import read_genre
from citeparse.records.item_type import item_type
from citeparse.records.locators import read_locators
from citeparse.records.names import read_names
from citeparse.records.notes import read_note
from citeparse.records.numbers import read_edition, read_list_number, read_number
from citeparse.records.punctuation import has_content, leftover, trim
from citeparse.records.repeats import find_repeat
from citeparse.records.titles import read_container, read_series, read_text, read_title
from citeparse.records.variables import DATE_VARIABLES, NAME_VARIABLES, NUMBER_VARIABLES, VARIABLES
from citeparse.reference import Record, Span, Tag

_CLEANERS: dict[str, Cleaner] = {
    **dict.fromkeys(VARIABLES, read_text),
    **dict.fromkeys(NAME_VARIABLES, read_names),
    **dict.fromkeys(DATE_VARIABLES, read_date),
    **dict.fromkeys(NUMBER_VARIABLES, read_number),
    **dict.fromkeys(("volume", "issue", "page", "number-of-pages", "number-of-volumes"), read_locators),
    **dict.fromkeys(("note", "URL", "DOI", "ISBN", "ISSN", "PMID", "PMCID"), read_note),
    **dict.fromkeys(("genre", "medium"), read_genre),
    "title": read_title,
    "container-title": read_container,
    "collection-title": read_series,
    "edition": read_edition,
    "citation-number": read_list_number,
}
# Tags that many kinds of work share. Their type is a suggestion, which cue words refine; any other tag's type is final.
_GENERIC = {("container-title", "article-journal"), ("container-title", "chapter"), ("genre", "report")}
_UNKNOWN = Tag("note")
_REPEAT_STARTS = frozenset("IiÍEeDdТтОо同위상([-_‐‑‒–—―−－─＿⸺⸻")
_CUSTOM = frozenset(["arxiv", "et-al", "repeat", "undated"])


class RecordBuilder:
    """Builds records for the tags of one rule file. It keeps nothing from one reference to the next."""

    def __init__(self, tags: Sequence[Tag]) -> None:
        self._tags = {tag.name: tag if tag.csl in VARIABLES else tag._replace(csl="note") for tag in tags}

    def build(self, text: str, spans: Sequence[Span]) -> Record:
        """The item that these spans of the text describe. `Bibliography.add` gives it an id and resolves repeats.

        >>> builder = RecordBuilder([Tag("title", "title"), Tag("publisher", "publisher")])
        >>> builder.build("Tides. Faber.", [Span(0, 6, "title"), Span(7, 13, "publisher")])
        {'type': 'book', 'title': 'Tides', 'publisher': 'Faber'}
        """
        draft = _Draft()
        covered, decided = 0, None
        for start, end, label in spans:
            if start > covered + 1 or (start > covered and text[covered:start] != " "):
                draft.add(leftover(text[covered:start]), "")
            covered = max(covered, end)
            _, variable, kind = self._tags.get(label, _UNKNOWN)
            field = text[start:end]
            if field[:1] in _REPEAT_STARTS and variable not in NAME_VARIABLES:
                field = draft.without_repeat(field, start == 0)
            draft.add(_CLEANERS[variable](field, variable), field)
            if (variable, kind) in _GENERIC:
                draft.suggested.append(kind or "")
            elif kind:
                decided = decided or kind
        if covered < len(text):
            draft.add(leftover(text[covered:]), "")
        record = draft.finish(decided)
        if len(record) == 1 and not has_content(text) and text.strip():
            record["note"] = text.strip()
        return record


class _Draft:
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

    def add(self, facts: Facts, field: str) -> None:
        """Add a span's facts. If its main fact clashes with an earlier one, the whole span goes to the note."""
        fields = self.fields
        for at, (name, value) in enumerate(facts):
            if name == "note":
                self.notes.append(value)
            elif name == "et-al":
                fields[name] = list(dict.fromkeys([*fields.get(name, ()), value]))
            elif name not in fields:
                fields[name] = value
            elif not self._join(name, value):
                if at == 0:
                    self.notes.append(trim(field))
                    return
                self.notes.append(value if isinstance(value, str) else getattr(value, "text", trim(field)))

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
        if name in NAME_VARIABLES and latest in (name, "et-al", "issued"):
            first += value
        elif name == "volume" and latest in ("volume", "issued") and "issue" not in fields:
            fields["issue"] = value
        elif name == "title" and "container-title" not in fields and latest == "editor":
            fields["container-title"] = value
            self.suggested.append("chapter")
        elif name in _JOINERS and latest == name and len(first) < _LONGEST_JOINED:
            fields[name] = first + (" " if first[-1] in ".?!" else _JOINERS[name]) + value
        else:
            return False
        return True

    def finish(self, decided: str | None) -> Record:
        """The record, of the type that a tag has decided if one has."""
        fields = self.fields
        if "after-volume" in fields:
            number = fields.pop("after-volume")
            name = "page" if "page" not in fields else "issue"
            if fields.setdefault(name, number) != number:
                self.notes.append(number)
        if "title" not in fields and self._is_whole_book():
            fields["title"] = fields.pop("container-title")
            fields.setdefault("type", "book")
        self._mend_corporate_author()
        stated = fields.pop("type", None)
        record = {"type": decided or item_type(fields, stated, self.suggested), **fields}
        for name in DATE_VARIABLES.intersection(fields):
            if fields[name].start[0]:
                record[name] = fields[name].csl()
            else:
                self.notes.append(record.pop(name).text)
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
        return "author" not in fields or item_type(fields, None, self.suggested) == "chapter"

    def _mend_corporate_author(self) -> None:
        """An author that is also the publisher or the site is an organisation, however much it looks like a person."""
        authors = self.fields.get("author", ())
        if len(authors) == 1 and len(authors[0]) == 2 and "given" in authors[0]:
            whole = f"{authors[0]['given']} {authors[0]['family']}"
            if whole in (self.fields.get("publisher"), self.fields.get("container-title")):
                authors[0] = {"literal": whole}


_JOINERS = {"title": ". ", "publisher": ", ", "publisher-place": ", ", "genre": ", ", "medium": ", "}
_LONGEST_JOINED = 1000
