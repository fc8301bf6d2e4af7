"""Finishing the citations of a document's notes: each is a new work, or repeats one, or is in doubt."""

import re
from copy import deepcopy

from citeparse.lexicon import Lexicon
from citeparse.parsing.batch import Parse
from citeparse.records.names import read_names
from citeparse.records.pinpoints import as_cited, with_page_apart
from citeparse.records.short_forms import container_form, read_form
from citeparse.records.titles import read_title
from citeparse.records.works import Meaning, Works
from citeparse.reference import Record, Reference

_LONGEST_FORM, _LONGEST_NAMES = 12, 4  # words
_OF_A_BOOK = ("container-title", "editor", "volume", "issue", "edition", "publisher", "publisher-place", "issued")


class Citations:
    """Those of one file. For each, call `explained` and then `add`; for an entry of the file's list, only `add`."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, self._works = lexicon, Works(lexicon)
        self.add = self._works.add

    def explained(self, text: str, parse: Parse, mark: str) -> tuple[Parse, Meaning]:
        """The parse in the light of those before. One that repeats a work has that work's record, and its doubts."""
        record = as_cited(text, parse.record, self._lexicon)
        meaning = self._works.meaning("" if parse.error else text, record, mark)
        if meaning.doubt:
            return parse._replace(record=unresolved(text, record, self._lexicon)), meaning
        if (work := meaning.work or meaning.book) is None:
            return parse._replace(record=record), meaning
        first, place = work.reference, meaning.form.locator
        if meaning.book:
            record = with_page_apart(place, _part_of(first.record, record, place), self._lexicon)
        else:
            own_pages = place.split("-")[0] == first.record.get("page", "").split("-")[0]
            in_full = own_pages and "issued" in record and "container-title" in record
            record = repeated(first, record.get("locator") if in_full else place)
        known = {"confidence": first.confidence, "doubts": first.doubts, "percents": first.percents}
        return parse._replace(record=record, **known), meaning  # type: ignore[arg-type]


def _part_of(book: Record, part: Record, place: str) -> Record:
    """The record of a work that stands in this book, or beside this other part of one."""
    whole = "container-title" not in book
    names = {"title": "container-title", "author": "container-author"} if whole else {}
    shared = {names.get(name, name): deepcopy(book[name]) for name in (*names, *_OF_A_BOOK) if name in book}
    pages = {"page": found[0]} if (found := re.match(r"\d+(?:-\d+)?", place)) else {}
    kind = "chapter" if whole else book["type"]
    return {"type": kind, "author": part["author"], "title": part["title"], **shared, **pages}


def took_its_book(reference: Reference, own: Record, lexicon: Lexicon) -> bool:
    """Whether it is a chapter whose book was filled in from an earlier note. `own` is the record of its spans."""
    dated = reference.footnote is not None and "issued" in reference.record.keys() - own
    return dated and container_form(reference.text, lexicon) is not None


def unresolved(text: str, record: Record, lexicon: Lexicon) -> Record:
    """The record of a short form whose work is unknown. The tagger would take its "op. cit." for a name."""
    form = read_form(text, lexicon)
    if form.same_author or record["type"] == "legal_case" or len(form.words) > _LONGEST_FORM:
        return record
    if any(char.isdigit() for char in form.named) or container_form(text, lexicon):
        return record
    names, *title = re.split("[,:] ", form.named, maxsplit=1)
    if len(names.split()) > _LONGEST_NAMES:
        names, title = "", [form.named]
    facts = [*(read_names(names, "author", lexicon) if names else ()), *read_title("".join(title), "title", lexicon)]
    found = {name: value for name, value in facts if name in ("author", "editor", "title")}
    return {"type": "document", **found, **({"locator": form.locator} if form.locator else {}), "note": text}


def repeated(work: Reference, locator: str | None) -> Record:
    """The record of a citation that repeats this work, as yet without an id."""
    own = ("id", "locator", "citation-number")
    record = {name: deepcopy(value) for name, value in work.record.items() if name not in own}
    if "section" in record and locator:  # of a law, that is the place cited
        record["section"] = locator.lstrip("§ ")
    return record | {"locator": locator} if locator else record
