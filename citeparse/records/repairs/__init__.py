"""Moving the borders of spans that the network is known to misplace, before a record is built from them.

A repair changes the spans and never the record, so the two always agree, and what a person has marked is left alone.
It is the last resort, after a rule and a rendered example. `benchmarks/repairs.py` counts what each one earns.
"""

import re
from collections.abc import Sequence
from functools import cached_property
from operator import itemgetter

from citeparse.lexicon import Lexicon
from citeparse.records.repairs import borders, footnotes
from citeparse.records.repairs.several_works import keep_first_work
from citeparse.records.repairs.tagging import Repair, Tagging, TagSet
from citeparse.reference import Span, Tag

REPAIRS = (
    borders.CLOSING_QUOTE,
    borders.AFTER_QUOTED_TITLE,
    borders.BOOK_AFTER_QUOTED_TITLE,
    borders.AFTER_BOOK_MARKS,
    borders.AUTHORS_AFTER_SLASH,
    borders.BRACKET_BEFORE_TITLE,
    borders.CLOSING_BRACKETS,
    borders.OPEN_BRACKET,
    borders.VOLUME_AFTER_TITLE,
    borders.ISSUE_FOR_YEAR,
    borders.ISSUE_OF_A_YEAR,
    borders.ISSUE_IN_NOTE,
    borders.THOUSANDS_OF_A_PAGE,
    borders.PAGE_IN_A_LIST,
    borders.PUBLISHER_IN_PLACE,
    borders.AUTHOR_IS_ISSUER,
)
"""For every reference, once `keep_first_work` has run. Each span gets the first of these that it triggers."""
NOTE_REPAIRS = (
    footnotes.untitled_article,
    footnotes.prose_before_case,
    footnotes.place_cited,
    footnotes.book_for_journal,
)
"""Then these, for a citation in a note."""

_FEWEST_OF_TWO_WORKS = 7  # spans
_label = itemgetter(2)


class Repairer:
    """For the tags and lexicon of one model. Threads may share it."""

    def __init__(self, tags: Sequence[Tag], lexicon: Lexicon, repairs: Sequence[Repair] = REPAIRS) -> None:
        self._tags, self._lexicon, self._repairs = TagSet(tags), lexicon, repairs

    @cached_property
    def _triggers(self) -> dict[str, re.Pattern[str]]:
        """For each tag, the triggers of its repairs as one pattern. The group that matches has a repair's number."""
        triggers = {}
        for label, variable in self._tags.variables.items():
            own = [(number, each) for number, each in enumerate(self._repairs) if variable in each.variables]
            if own:
                triggers[label] = re.compile("|".join(f"(?P<_{n}>{each.trigger})" for n, each in own), re.DOTALL)
        return triggers

    def __call__(self, text: str, spans: list[Span], in_note: bool = False) -> list[Span]:
        """The spans as they should be. If nothing was changed, it is the very list that was given.

        >>> from citeparse.lexicon import bundled_lexicon
        >>> repair = Repairer([Tag("title", "title"), Tag("volume", "volume")], bundled_lexicon())
        >>> [tuple(span) for span in repair("Tides, vol. 2.", [Span(0, 14, "title")])]
        [(0, 6, 'title'), (7, 14, 'volume')]
        """
        if len(spans) >= _FEWEST_OF_TWO_WORKS and len(spans) > len(set(map(_label, spans))) + 1:
            spans = keep_first_work(text, spans, self._tags.variables)
        triggers, tagging = self._triggers, None
        for span in spans:
            if (trigger := triggers.get(span[2])) and (found := trigger.match(text, span[0], span[1])):
                tagging = tagging or Tagging(text, spans, self._tags, self._lexicon, in_note)
                if span in tagging.spans:  # unless an earlier repair has changed it
                    self._repairs[int(str(found.lastgroup)[1:])].apply(tagging, span)
        if not (tagging or (in_note and spans)):
            return spans
        tagging = tagging or Tagging(text, spans, self._tags, self._lexicon, in_note)
        for note_repair in NOTE_REPAIRS if in_note else ():
            note_repair(tagging)
        return spans if tagging.spans == spans else tagging.spans
