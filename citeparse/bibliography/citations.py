"""The record of a citation in a note: it is a new work, or repeats one, or is a short form that nothing explains."""

import re
from collections.abc import Iterable

import orjson

from citeparse.bibliography.cited_works import CitedWorks, Meaning
from citeparse.bibliography.edits import edited
from citeparse.bibliography.inheritance import inherits
from citeparse.bibliography.short_forms import Form, container_form, names_only_editors, of_the_work
from citeparse.lexicon import Lexicon
from citeparse.records.names import read_names
from citeparse.records.pinpoints import as_cited, with_page_apart
from citeparse.records.titles import read_title
from citeparse.reference import OWN_WORK, Doubt, Parse, Record, Reference, Review

_LONGEST_FORM, _LONGEST_NAMES = 12, 4  # words
_WITHOUT_ITS_WORK = 0.18  # the confidence of a short form that is not resolved
_NAMES_AND_YEAR = re.compile(r"([^\d,(]{2,40}) \(?[12][0-9]{3}[a-z]?\)?")
_OF_A_BOOK = ("container-title", "editor", "volume", "issue", "edition", "publisher", "publisher-place", "issued")


class Citations:
    """Those of one document, whose notes may also cite the entries of its list. Call `explain` and then `add`."""

    def __init__(self, lexicon: Lexicon, listed: Iterable[Reference]) -> None:
        self._lexicon, self._works = lexicon, CitedWorks(lexicon)
        self.add = self._works.add
        for reference in listed:
            self.add(reference)

    def explain(self, reference: Reference, parse: Parse, review: Review) -> tuple[Parse, Meaning]:
        """The parse in the light of those before. One that repeats a work has that work's record, and its doubts."""
        text, lexicon = reference.text, self._lexicon
        record = as_cited(text, parse.record, lexicon)
        said = "" if parse.failure else text
        meaning = self._works.meaning(said, edited(record, review.edits), reference.footnote or "", review.link)
        form = meaning.form
        # Most formats leave out a repeat, and its typed values would be lost. So only a person makes such an entry one.
        if review.link == OWN_WORK or (meaning.work and review.link is None and review.edits.keys() - {"locator"}):
            if meaning.doubt or (meaning.work and (form.same_work or form.cited_before)):
                return parse._replace(record=_unresolved(text, form, record, lexicon)), Meaning(form)
            meaning = Meaning(form, book=meaning.book)
        if meaning.doubt:
            return _doubted(
                parse._replace(record=_unresolved(text, form, record, lexicon)), form, meaning.doubt
            ), meaning
        if (work := meaning.work or meaning.book) is None:
            return parse._replace(record=record), meaning
        first, place = work.reference, form.locator
        if meaning.book:
            part = _unresolved(text, form, record, lexicon) if form.same_work else record
            record = with_page_apart(place, _part_of(first.record, edited(part, review.edits), place), lexicon)
        else:
            own_pages = place.split("-")[0] == first.record.get("page", "").split("-")[0]
            in_full = own_pages and "issued" in record and "container-title" in record
            record = _repeated(first.record, record.get("locator") if in_full else place)
        return Parse(parse.spans, record, first.confidence, parse.failure, first.doubts, first.percents), meaning

    def accept(self, reference: Reference) -> Meaning:
        """The meaning of a citation whose record stands as it is. One that a person vouched for has lost its doubts."""
        if reference.repeats or reference.confidence < 1:
            return self._works.recall(reference)
        found = self._works.meaning(reference.text, reference.record, reference.footnote or "")
        return found if found.doubt else Meaning(found.form)


def _doubted(parse: Parse, form: Form, doubt: Doubt) -> Parse:
    """A short form is expected to lack fields, so its one doubt is about its work. Bare words may be no citation."""
    is_citation = form.locator or form.cited_before or form.same_work or "issued" in parse.record
    if parse.failure or not is_citation:
        return parse.doubted(doubt)
    return parse._replace(confidence=_WITHOUT_ITS_WORK, doubts=(doubt,))


def _part_of(book: Record, part: Record, place: str) -> Record:
    """The record of a work that stands in this book, or beside this other part of one."""
    whole = "container-title" not in book
    names = {"title": "container-title", "author": "container-author"} if whole else {}
    shared = _copied({names.get(name, name): book[name] for name in (*names, *_OF_A_BOOK) if name in book})
    pages = {"page": found[0]} if (found := re.match(r"\d+(?:-\d+)?", place)) else {}
    kind = "chapter" if whole else book["type"]
    return {"type": kind, **{name: part[name] for name in ("author", "title") if name in part}, **shared, **pages}


def _unresolved(text: str, form: Form, record: Record, lexicon: Lexicon) -> Record:
    """The record of a short form whose work is unknown. The tagger would take its "op. cit." for a name."""
    if "author" not in record and "issued" in record and (dated := _NAMES_AND_YEAR.fullmatch(form.named)):
        authors = {name: value for name, value in read_names(dated[1], "author", lexicon) if name == "author"}
        return {"type": "document", **authors, "issued": record["issued"]} | _locator(form)
    book = container_form(text, lexicon)
    if book and names_only_editors(book) and "author" in record and "title" in record:
        editors = {name: value for name, value in read_names(book.named, "editor", lexicon) if name == "editor"}
        chapter = _part_of(editors, record, book.locator)
        return with_page_apart(book.locator, chapter, lexicon)
    if form.same_author and form.cited_before and inherits(record):  # all its words are a short title
        short = dict(read_title(form.named, "title", lexicon))
        return {"type": "document", **short, **_locator(form), "note": text, "custom": record["custom"]}
    if form.same_author or record["type"] == "legal_case" or len(form.words) > _LONGEST_FORM:
        return record
    if any(char.isdigit() for char in form.named) or book:
        return record
    names, *title = re.split("[,:] ", form.named, maxsplit=1)
    if len(names.split()) > _LONGEST_NAMES:
        names, title = "", [form.named]
    facts = [*(read_names(names, "author", lexicon) if names else ()), *read_title("".join(title), "title", lexicon)]
    found = {name: value for name, value in facts if name in ("author", "editor", "title")}
    return {"type": "document", **found, **_locator(form), "note": text}


def _locator(form: Form) -> Record:
    return {"locator": form.locator} if form.locator else {}


def _repeated(work: Record, locator: str | None) -> Record:
    record = _copied(of_the_work(work))
    if "section" in record and locator:  # of a law, that is the place cited
        record["section"] = locator.lstrip("§ ")
    return record | {"locator": locator} if locator else record


def _copied(record: Record) -> Record:
    """Many times faster than `deepcopy`."""
    return dict(orjson.loads(orjson.dumps(record)))
