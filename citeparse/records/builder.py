"""From tagged spans to a CSL-JSON item. These are all the steps, in order:

1. Each span loses any "ibid." and any identifier, and goes to its variable's cleaner in `_CLEANERS`. A cleaner reads
   the values that the span holds, as `27(4):318` holds three, and never looks at another span.
2. A `Draft` gathers the values, and joins those of a variable that occurs twice.
3. Titles are dehyphenated.
4. The draft settles the numbers that could fill either of two variables, and decides the type.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import compress, repeat
from operator import not_
from typing import Any

from citeparse.lexicon import Lexicon, bundled_lexicon
from citeparse.records.dates import read_date
from citeparse.records.dehyphenation import Knows, dehyphenate
from citeparse.records.draft import Draft
from citeparse.records.facts import Cleaner, Facts
from citeparse.records.genres import read_genre
from citeparse.records.identifiers import may_hold_identifier
from citeparse.records.law import read_abbreviation, read_section
from citeparse.records.locators import read_locators
from citeparse.records.names import read_all_names, read_names
from citeparse.records.notes import read_note
from citeparse.records.numbers import read_edition, read_list_number, read_number
from citeparse.records.organisations import read_organisations
from citeparse.records.pinpoints import read_locator
from citeparse.records.punctuation import has_content, leftover
from citeparse.records.repeats import OPENING_MARKS, find_repeat, repeat_starts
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
    "authority": read_abbreviation,
    "section": read_section,
    "locator": read_locator,
    "edition": read_edition,
    "citation-number": read_list_number,
}
# Tags that many kinds of work share. Their type is a suggestion, which cue words refine; any other tag's type is final.
_GENERIC = {("container-title", "article-journal"), ("container-title", "chapter"), ("genre", "report")}

_SHORT = 48  # characters of a span that is likely to recur
_REMEMBERED = 4096  # for each tag

_Found = Any
"""What a span holds, in one of three forms.

Most often it is just the value of its tag's variable. A span with other facts has a tuple of them all. None says that
it may hold an "ibid." or an identifier as well, so that it is read later, by `_add_mixed`.
"""


def _compact(facts: Facts, variable: str) -> _Found:
    return facts[0][1] if len(facts) == 1 and facts[0][0] == variable != "note" else tuple(facts)


class _Reader:
    """How one tag is read, and the facts of its short spans, which recur."""

    __slots__ = ("clean", "final_type", "longest", "remembered", "suggested_type", "variable")

    def __init__(self, tag: Tag) -> None:
        self.variable = tag.csl if tag.csl in VARIABLES else "note"
        of_names = self.variable in NAME_VARIABLES
        # Titles do not recur, and lists of names must not be shared, since a draft may add to one.
        self.longest = -1 if of_names or self.variable == "title" else _SHORT
        self.clean = _CLEANERS[self.variable]
        if of_names and tag.literal:
            self.clean = read_organisations
        elif self.variable == "container-title" and tag.type in ("legal_case", "legislation"):
            self.clean = read_abbreviation
        generic = (self.variable, tag.type) in _GENERIC
        self.suggested_type = tag.type if generic else None
        self.final_type = None if generic else tag.type
        self.remembered: dict[str, _Found] = {}


class RecordBuilder:
    """Builds records for the tags and lexicon of one model. No record depends on another, and threads may share it."""

    def __init__(self, tags: Sequence[Tag], lexicon: Lexicon | None = None, knows: Knows | None = None) -> None:
        self.lexicon, self._knows = lexicon or bundled_lexicon(), knows and lru_cache(_REMEMBERED)(knows)
        self._readers = {tag.name: _Reader(tag) for tag in tags}
        self._unknown = _Reader(Tag("note"))
        self._repeat_starts = repeat_starts(self.lexicon)

    def build(self, text: str, spans: Sequence[Span]) -> Record:
        """The item that these spans of the text describe. `resolve` gives it an id, and what a dash stands for.

        >>> builder = RecordBuilder([Tag("title", "title"), Tag("publisher", "publisher")])
        >>> builder.build("Tides. Faber.", [Span(0, 6, "title"), Span(7, 13, "publisher")])
        {'type': 'book', 'title': 'Tides', 'publisher': 'Faber'}
        """
        return self.build_all([text], [spans])[0]

    def build_all(self, texts: Sequence[str], taggings: Sequence[Sequence[Span]]) -> list[Record]:
        """The same for many texts. It is faster, since each cleaner reads all the spans of its tag in one go."""
        by_label: defaultdict[str, list[str]] = defaultdict(list)
        for text, spans in zip(texts, taggings, strict=True):
            for start, end, label in spans:
                by_label[label].append(text[start:end])
        readers = {label: self._readers.get(label, self._unknown) for label in by_label}
        ready = {label: (reader, iter(self._read(reader, by_label[label]))) for label, reader in readers.items()}
        drafts = list(map(self._drafted, texts, taggings, repeat(ready)))
        if self._knows:
            for fields in (draft.fields for draft, _ in drafts):
                for variable in ("title", "container-title"):
                    if "-" in fields.get(variable, ""):
                        fields[variable] = dehyphenate(fields[variable], self._knows, self.lexicon)
        records = [draft.finish(decided) for draft, decided in drafts]
        for text, record in zip(texts, records, strict=True):
            if len(record) == 1 and not has_content(text) and text.strip():
                record["note"] = text.strip()
        return records

    def _read(self, reader: _Reader, fields: list[str]) -> list[_Found]:
        """What each span of one tag holds."""
        clean, variable, remembered, longest = reader.clean, reader.variable, reader.remembered, reader.longest
        if longest > 0 and all(known := list(map(remembered.get, fields))):
            return known
        lexicon, starts = self.lexicon, self._repeat_starts
        identifiers = clean is not read_note and may_hold_identifier(" ".join(fields))
        if clean is read_names:  # it finds a repeat such as "idem" by itself
            mixed = [identifiers and may_hold_identifier(field) for field in fields]
            lists = read_all_names(list(compress(fields, map(not_, mixed))), variable, lexicon)
            compact = map(_compact, lists, repeat(variable))
            return [None if is_mixed else next(compact) for is_mixed in mixed]
        if len(remembered) > _REMEMBERED:
            remembered.clear()

        def read(field: str) -> _Found:
            if identifiers and may_hold_identifier(field):
                return None
            if (field[:3] in starts or field[:1] in OPENING_MARKS) and find_repeat(field, "author", lexicon):
                return None
            found = _compact(clean(field, variable, lexicon), variable)
            if len(field) <= longest:
                remembered[field] = found
            return found

        return [remembered.get(field) or read(field) for field in fields] if longest > 0 else list(map(read, fields))

    def _drafted(
        self, text: str, spans: Sequence[Span], ready: Mapping[str, tuple[_Reader, Iterator[_Found]]]
    ) -> tuple[Draft, str | None]:
        """A text's draft, and the type that a tag has decided. `ready` yields what each tag's next span holds."""
        lexicon = self.lexicon
        draft = Draft(text, lexicon)
        fields, covered, decided = draft.fields, 0, None
        for start, end, label in spans:
            if start > covered and text[covered:start] != " ":
                draft.add(leftover(text[covered:start], lexicon), "")
            if end > covered:
                covered = end
            reader, waiting = ready[label]
            variable, found = reader.variable, next(waiting)
            if found is None:
                self._add_mixed(reader, text[start:end], start == 0, draft)
            elif type(found) is tuple:
                draft.add(found, text[start:end])
            elif variable in fields:
                draft.add(((variable, found),), text[start:end])
            else:
                fields[variable] = found
            if reader.suggested_type:
                draft.suggested.append(reader.suggested_type)
            elif reader.final_type and not decided:
                decided = reader.final_type
        if covered < len(text):
            draft.add(leftover(text[covered:], lexicon), "")
        return draft, decided

    def _add_mixed(self, reader: _Reader, field: str, opens: bool, draft: Draft) -> None:
        """Add a span's repeat and identifiers, and then the facts of the rest of it."""
        clean, lexicon = reader.clean, self.lexicon
        if clean is not read_names and (found := find_repeat(field, "author", lexicon)):
            mark, rest = found
            if opens or mark.whole_work:  # "ibid." counts in a span of any tag, and the same names only at the start
                draft.add([("repeat", mark)], mark.text)
                field = rest
        if clean is not read_note and may_hold_identifier(field):
            field = draft.without_identifiers(field, reader.variable)
        draft.add(clean(field, reader.variable, lexicon), field)
