"""From tagged spans to a CSL-JSON item: each span goes to the cleaner for its variable, and the facts are gathered."""

from collections.abc import Sequence

from citeparse.lexicon import Lexicon, bundled_lexicon
from citeparse.records.dates import read_date
from citeparse.records.draft import Draft
from citeparse.records.facts import Cleaner
from citeparse.records.genres import read_genre
from citeparse.records.identifiers import may_hold_identifier
from citeparse.records.locators import read_locators
from citeparse.records.names import read_names, read_organisations
from citeparse.records.notes import read_note
from citeparse.records.numbers import read_edition, read_list_number, read_number
from citeparse.records.punctuation import has_content, leftover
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
_REPEAT_STARTS = frozenset("IiÍEeDdТтОо同위상([-_‐‑‒–—―−－─＿⸺⸻")


def _reader(tag: Tag) -> tuple[Cleaner, str, str, bool]:
    """A tag's cleaner, its variable, its type, and whether that type is only a suggestion."""
    variable = tag.csl if tag.csl in VARIABLES else "note"
    clean = read_organisations if tag.literal and variable in NAME_VARIABLES else _CLEANERS[variable]
    return clean, variable, tag.type or "", (variable, tag.type) in _GENERIC


_UNKNOWN = _reader(Tag("note"))


class RecordBuilder:
    """Builds records for the tags of one rule file. It keeps nothing from one reference to the next."""

    def __init__(self, tags: Sequence[Tag], lexicon: Lexicon | None = None) -> None:
        self._lexicon = lexicon or bundled_lexicon()
        self._readers = {tag.name: _reader(tag) for tag in tags}

    def build(self, text: str, spans: Sequence[Span]) -> Record:
        """The item that these spans of the text describe. `Bibliography.add` gives it an id and resolves repeats.

        >>> builder = RecordBuilder([Tag("title", "title"), Tag("publisher", "publisher")])
        >>> builder.build("Tides. Faber.", [Span(0, 6, "title"), Span(7, 13, "publisher")])
        {'type': 'book', 'title': 'Tides', 'publisher': 'Faber'}
        """
        draft = Draft()
        fields, readers = draft.fields, self._readers
        covered, decided, addressed = 0, None, may_hold_identifier(text)
        for start, end, label in spans:
            if start > covered and text[covered:start] != " ":
                draft.add(leftover(text[covered:start]), "")
            if end > covered:
                covered = end
            clean, variable, kind, generic = readers.get(label, _UNKNOWN)
            field = text[start:end]
            if field[:1] in _REPEAT_STARTS and clean is not read_names:
                field = draft.without_repeat(field, start == 0)
            if addressed and clean is not read_note and may_hold_identifier(field):
                field = draft.without_identifiers(field)
            facts = clean(field, variable)
            if len(facts) == 1 and facts[0][0] == variable != "note" and variable not in fields:  # most spans
                fields[variable] = facts[0][1]
            else:
                draft.add(facts, field)
            if generic:
                draft.suggested.append(kind)
            elif kind and not decided:
                decided = kind
        if covered < len(text):
            draft.add(leftover(text[covered:]), "")
        record = draft.finish(text, decided)
        if len(record) == 1 and not has_content(text) and text.strip():
            record["note"] = text.strip()
        return record
