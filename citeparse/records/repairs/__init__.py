"""Moving the borders of spans that the network is known to misplace, before a record is built from them.

A repair changes the spans and never the record, so the two always agree, and what a person has marked is left alone.
It is the last resort, after a rule and a rendered example. `benchmarks/repairs.py` counts what each one earns.
"""

import re
from collections.abc import Callable, Sequence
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
    borders.CLOSING_BRACKETS,
    borders.CODE_IN_TITLE,
    borders.VOLUME_AFTER_TITLE,
    borders.PATENT_AFTER_TITLE,
    borders.AUTHORS_AFTER_SLASH,
    borders.ISSUE_FOR_YEAR,
    borders.BRACKET_AFTER_NUMBER,
    borders.PUBLISHER_IN_PLACE,
    borders.AUTHOR_IS_ISSUER,
)
"""For every reference, in this order, once `keep_first_work` has run."""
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
    def _triggers(self) -> dict[str, Callable[[str, int, int], object]]:
        """For each tag, one test that passes if the trigger of any of its repairs does."""
        triggers: dict[str, Callable[[str, int, int], object]] = {}
        for label, variable in self._tags.variables.items():
            if sources := [repair.trigger for repair in self._repairs if variable in repair.variables]:
                triggers[label] = re.compile("|".join(sources), re.DOTALL).match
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
        triggers, triggered = self._triggers, False
        for start, end, label in spans:
            if label in triggers and triggers[label](text, start, end):
                triggered = True
                break
        if not (triggered or (in_note and spans)):
            return spans
        tagging = Tagging(text, spans, self._tags, self._lexicon)
        for repair in self._repairs if triggered else ():
            for span in tagging.of(*repair.variables):
                if span in tagging.spans and re.match(repair.trigger, tagging.text_of(span), re.DOTALL):
                    repair.apply(tagging, span)
        for note_repair in NOTE_REPAIRS if in_note else ():
            note_repair(tagging)
        return spans if tagging.spans == spans else tagging.spans
