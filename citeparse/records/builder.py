"""From tagged spans to a CSL-JSON item: each span goes to the cleaner for its variable, and the facts are gathered."""

from collections.abc import Sequence
from operator import itemgetter

from citeparse.lexicon import Lexicon, bundled_lexicon
from citeparse.records.broken_words import Knows, mend_words
from citeparse.records.dates import read_date
from citeparse.records.draft import Draft
from citeparse.records.facts import Cleaner, Facts
from citeparse.records.genres import read_genre
from citeparse.records.identifiers import may_hold_identifier
from citeparse.records.law import read_abbreviation, read_locator, read_section
from citeparse.records.locators import read_issued, read_locators
from citeparse.records.names import read_names
from citeparse.records.notes import read_note
from citeparse.records.numbers import read_edition, read_list_number, read_number
from citeparse.records.organisations import read_organisations
from citeparse.records.punctuation import has_content, leftover
from citeparse.records.repeats import OPENING_MARKS, find_repeat, repeat_starts
from citeparse.records.several_works import second_work
from citeparse.records.titles import read_container, read_place, read_publisher, read_series, read_text, read_title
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
    "issued": read_issued,
    "title": read_title,
    "container-title": read_container,
    "collection-title": read_series,
    "publisher": read_publisher,
    "publisher-place": read_place,
    "authority": read_abbreviation,
    "section": read_section,
    "locator": read_locator,
    "edition": read_edition,
    "citation-number": read_list_number,
}
# Tags that many kinds of work share. Their type is a suggestion, which cue words refine; any other tag's type is final.
_GENERIC = {("container-title", "article-journal"), ("container-title", "chapter"), ("genre", "report")}


_label = itemgetter(2)
_FEWEST_OF_TWO_WORKS = 6
_SHORT = 48
_REMEMBERED = 4096  # for each tag


class _Reader:
    """How one tag is read, and the facts of its short spans, which recur."""

    __slots__ = ("clean", "final_type", "longest", "remembered", "suggested_type", "variable")

    def __init__(self, tag: Tag) -> None:
        self.variable = tag.csl if tag.csl in VARIABLES else "note"
        of_names = self.variable in NAME_VARIABLES
        # Titles do not recur, and a list of names is changed later.
        self.longest = -1 if of_names or self.variable == "title" else _SHORT
        self.clean = _CLEANERS[self.variable]
        if of_names and tag.literal:
            self.clean = read_organisations
        elif self.variable == "container-title" and tag.type in ("legal_case", "legislation"):
            self.clean = read_abbreviation
        generic = (self.variable, tag.type) in _GENERIC
        self.suggested_type = tag.type if generic else None
        self.final_type = None if generic else tag.type
        self.remembered: dict[str, Facts] = {}

    def remember(self, field: str, facts: Facts) -> None:
        if len(self.remembered) >= _REMEMBERED:
            self.remembered.clear()
        self.remembered[field] = facts


class RecordBuilder:
    """Builds records for the tags and lexicon of one model. No record depends on another, and threads may share it."""

    def __init__(self, tags: Sequence[Tag], lexicon: Lexicon | None = None, knows: Knows | None = None) -> None:
        self.lexicon, self._knows = lexicon or bundled_lexicon(), knows
        self._readers = {tag.name: _Reader(tag) for tag in tags}
        self._unknown = _Reader(Tag("note"))
        self._variables = {name: reader.variable for name, reader in self._readers.items()}
        self._repeat_starts = repeat_starts(self.lexicon)

    def build(self, text: str, spans: Sequence[Span]) -> Record:
        """The item that these spans of the text describe. `Bibliography.add` gives it an id and resolves repeats.

        >>> builder = RecordBuilder([Tag("title", "title"), Tag("publisher", "publisher")])
        >>> builder.build("Tides. Faber.", [Span(0, 6, "title"), Span(7, 13, "publisher")])
        {'type': 'book', 'title': 'Tides', 'publisher': 'Faber'}
        """
        lexicon = self.lexicon
        draft = Draft(lexicon)
        fields, readers, unknown, starts = draft.fields, self._readers, self._unknown, self._repeat_starts
        if len(spans) > _FEWEST_OF_TWO_WORKS and len(spans) > len(set(map(_label, spans))) + 1:
            spans = spans[: second_work(text, spans, self._variables)]  # the rest of the text is left over
        covered, decided, addressed = 0, None, may_hold_identifier(text)
        for start, end, label in spans:
            if start > covered and text[covered:start] != " ":
                draft.add(leftover(text[covered:start], lexicon), "")
            if end > covered:
                covered = end
            reader, field = readers.get(label, unknown), text[start:end]
            variable, facts = reader.variable, reader.remembered.get(field)
            if facts is None:
                if field[:3] in starts or field[:1] in OPENING_MARKS or (addressed and may_hold_identifier(field)):
                    facts, field = self._read_mixed(reader, field, start == 0, draft)
                else:
                    facts = reader.clean(field, variable, lexicon)
                    if end - start <= reader.longest:
                        reader.remember(field, facts)
            if len(facts) == 1 and (fact := facts[0])[0] == variable != "note" and variable not in fields:  # most spans
                fields[variable] = fact[1]
            else:
                draft.add(facts, field)
            if reader.suggested_type:
                draft.suggested.append(reader.suggested_type)
            elif reader.final_type and not decided:
                decided = reader.final_type
        if covered < len(text):
            draft.add(leftover(text[covered:], lexicon), "")
        for variable in ("title", "container-title"):
            if "-" in fields.get(variable, "") and self._knows:
                fields[variable] = mend_words(fields[variable], self._knows, lexicon)
        record = draft.finish(text, decided)
        if len(record) == 1 and not has_content(text) and text.strip():
            record["note"] = text.strip()
        return record

    def _read_mixed(self, reader: _Reader, field: str, opens: bool, draft: Draft) -> tuple[Facts, str]:
        """A span's facts, and its text less the repeat and identifiers that went straight to the draft."""
        clean, lexicon, whole = reader.clean, self.lexicon, field
        recurs = len(field) <= reader.longest
        if clean is not read_names and (found := find_repeat(field, "author", lexicon)):
            repeat, rest = found
            recurs = False
            if opens or repeat.whole_work:  # "ibid." counts in a span of any tag, and the same names only at the start
                draft.add([("repeat", repeat)], repeat.text)
                field = rest
        if clean is not read_note and may_hold_identifier(field):
            field = draft.without_identifiers(field)
        facts = clean(field, reader.variable, lexicon)
        if recurs and field == whole:
            reader.remember(field, facts)
        return facts, field
