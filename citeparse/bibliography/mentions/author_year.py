"""Citations by names and year: "(see Voss & Okafor, 2019a, b, p. 3; WHO, in press)" and "Voss et al.'s (2019)".

The search starts from each year and looks back. Names that fit an entry make a citation wherever they stand. Those
that fit none make one only where nothing else is likely: "(Quill et al., 2019)", but not "(March 2019)".
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby

from citeparse.bibliography.identity.folding import squash
from citeparse.bibliography.mentions.authors import WORD, AuthorIndex, Names
from citeparse.bibliography.mentions.callouts import CitedItem, Marker
from citeparse.bibliography.mentions.cited_dates import CitedDate, DateReader
from citeparse.bibliography.mentions.cues import Cues
from citeparse.bibliography.mentions.name_runs import ANY_NAMES, ONE_NAME, SEVERAL_NAMES, TWO_NAMES, NameRun, name_runs
from citeparse.bibliography.mentions.running_text import RunningText
from citeparse.bibliography.mentions.targets import Targets
from citeparse.document import Stretch

_BEFORE_YEAR = re.compile(r"(?:'s?)? *,? *(?P<bracket>[(\[] ?\[?(?P<prefix>[a-z][a-z., ]{1,14} )?)?\Z")
_BRACKET = re.compile(r"[()\[\]\n]")
_ITEM_OPENING = re.compile(r"(?:[(\[;]|\d[a-z]?,)([^(\[;\d]*)\Z")
_SPECIES = re.compile(r"\b[A-Z](?:[a-z]+|\.) [a-z]+(?:us|um|a|ae|i|is|es|ens|ans|ex|or) \(?\Z")
_REFERENCE_BEFORE = re.compile(r"(?:[a-z] [A-Z]|[A-Z]\.|\w{3}\.(?<!coll\.)) \(\Z|\w{3}\.(?<!coll\.) \Z")  # "Voss A ("
_REFERENCE_AFTER = re.compile(r"\)(?:,? \d+[:(,]|: [A-Z])")
_LONGEST_NAMES = 160  # characters
_LONGEST_BRACKET = 1200
_LONGEST_AFFIX = 80  # with more text beside it, a citation is part of a remark, and the brackets are not its own
_LATEST_YEAR = datetime.now().year + 2
_MOST_SPECIES_NAMED = 1950  # before this year, a name after two Latin words is rather the author of a species


@dataclass(slots=True)
class _Cited:
    """Names, and the years and pages that follow them."""

    start: int
    end: int
    items: list[CitedItem]
    bracket: int | None  # where that of a narrative citation opens


class AuthorYearFinder:
    def __init__(self, text: RunningText, targets: Targets, cues: Cues) -> None:
        self._text, self._targets, self._cues = text, targets, cues
        self._index, self._dates = AuthorIndex(targets.entries, cues), DateReader(text, cues)

    def markers(self) -> Iterator[Marker]:
        for brackets, group in groupby(self._all_cited(), self._brackets_around):
            together = list(group)
            if brackets and (marker := self._parenthetical(brackets, together)):
                yield marker
            else:
                yield from (self._alone(cited) for cited in together)

    def _all_cited(self) -> Iterator[_Cited]:
        end = 0
        for start in self._dates.starts():
            if start >= end and (cited := self._cited(start, end)):
                end = cited.end
                yield cited

    def _cited(self, year: int, floor: int) -> _Cited | None:
        """The citation whose first year stands here. Its names cannot begin before `floor`."""
        before = self._text.before(year, min(_LONGEST_NAMES, year - floor))
        offset = year - len(before)
        gap = _BEFORE_YEAR.search(before, max(len(before) - 24, 0))
        if not gap or not self._cues.is_prefix(gap["prefix"] or ""):
            return None
        bracket = offset + gap.start("bracket") if gap["bracket"] else None
        dates, end = self._dates.read(year)
        runs = [run._replace(start=offset + run.start) for run in name_runs(before[: gap.start()], self._cues)]
        run = self._listed(runs, dates)
        # With no gap, it is a code such as J2000.
        if not run and gap[0] and not self._needs_no_entry(before, year, end):
            run = self._unlisted(runs, dates, bracket is not None, end)
        if not run:
            return self._detached(bracket, dates, end, floor) if bracket is not None else None
        printed = " ".join(self._text.printed[run.start : offset + gap.start()].split())
        items = [self._item(printed, run.names, date, (run.start, end)) for date in dates]
        items = [item for item, date in zip(items, dates, strict=True) if item.candidates or date.date.year] or items
        items[0].prefix = (gap["prefix"] or "").strip()
        return _Cited(run.start, end if bracket is None else self._closed(items[-1], end), items, bracket)

    def _listed(self, runs: Sequence[NameRun], dates: Sequence[CitedDate]) -> NameRun | None:
        """The longest run that fits an entry, unless it is only the last of several names: "(Quill & Voss"."""
        for run in runs:
            before = self._text.before(run.start, 40)
            if any(self._index.fitting(run.names, each.date) for each in dates):
                is_word = run.shape in ("x", "f", "j", "p") and not self._text.text[run.start].isupper()
                is_last = re.search(r"\w{2},? & \Z|[(;] ?[A-Z][\w-]+ and \Z", before)
                return None if is_last or (is_word and not before.endswith(("(", "[", "; "))) else run
        return None

    def _unlisted(self, runs: Sequence[NameRun], dates: list[CitedDate], narrative: bool, end: int) -> NameRun | None:
        """The longest run that looks like names, and stands where a citation would."""
        year = int(dates[0].date.year or _LATEST_YEAR)
        closed = self._text.text[end : end + 2].lstrip()[:1] in (")", "]", ";", ",")
        for run in runs if year <= _LATEST_YEAR else ():
            before = self._text.before(run.start, 60)
            opening = _ITEM_OPENING.search(before)
            opens_item = not narrative and bool(opening and self._cues.is_prefix(opening[1]))
            if not (run.names.others or (closed and (narrative or opens_item))):
                continue
            # In a sentence, "Recently, Quill (2019)" and "Following Quill (2019)" name only Quill.
            several = SEVERAL_NAMES.fullmatch(run.shape) and self._text.sentence_start(run.start) < run.start
            plain = ONE_NAME.fullmatch(run.shape) or TWO_NAMES.fullmatch(run.shape) or several
            if not (plain or (opens_item and ANY_NAMES.fullmatch(run.shape)) or self._index.named(run.names)):
                continue
            if self._index.nearly_fitting(run.names, dates[0].date) and "x" not in run.shape:
                return run
            is_species = self._text.follows_italics(run.start) or year < _MOST_SPECIES_NAMED
            if is_species and _SPECIES.search(before):
                return None
            return run if self._is_surely_citation(run) and (run.names.others or not self._ends_title(before)) else None
        return None

    def _is_surely_citation(self, run: NameRun) -> bool:
        """A place or a title before a year is as often a meeting, a survey or a product."""
        if not ANY_NAMES.fullmatch(run.shape):
            return False
        if run.names.others or "j" in run.shape or "," in run.shape:
            return not self._cues.places.issuperset(run.names.words[-1:]) or run.names.others
        if ONE_NAME.fullmatch(run.shape):
            return run.names.words[-1] not in self._cues.places
        return not self._cues.organisation_words.isdisjoint(run.names.words)

    def _ends_title(self, before: str) -> bool:
        """Whether a capital that opens no sentence and is no given name stands before: "on Tidal Clocks (2019)"."""
        found = re.search(r"[\w,] ([A-Z][a-z]+) \Z", before)
        return bool(found and found[1].casefold() not in self._cues.lexicon.folded("given_name", "given_or_surname"))

    def _needs_no_entry(self, before: str, year: int, end: int) -> bool:
        """Work in preparation is cited in the text alone, and so is what has its full reference right there."""
        text, cues = self._text.text, self._cues
        in_full = _REFERENCE_BEFORE.search(before) or _REFERENCE_AFTER.match(text, end)
        return bool(in_full or cues.unpublished.search(text, year, end + 30) or cues.own_citation.search(before))

    def _detached(self, bracket: int, dates: list[CitedDate], end: int, floor: int) -> _Cited | None:
        """A year in brackets whose author is named earlier in the sentence: "Voss disagrees (2019, 45)"."""
        text = self._text.text
        if text[end : end + 1] not in (")", "]"):
            return None
        start = max(self._text.sentence_start(bracket), floor)
        for word in reversed(list(WORD.finditer(text, start, bracket))):
            names = Names([squash(word[0])], others=text.startswith(" et al", word.end()))
            if word[0][0].isupper() and all(self._index.fitting(names, each.date) for each in dates):
                items = [self._item(word[0], names, date, (bracket, end)) for date in dates]
                return _Cited(bracket, end + 1, items, bracket)
        return None

    def _item(self, printed: str, names: Names, cited: CitedDate, stretch: Stretch) -> CitedItem:
        """Where the words leave the entry open, a link of the document's own may settle it."""
        candidates = self._targets.nearest(self._index.fitting(names, cited.date), self._text.line_at(stretch[0]))
        item = CitedItem(f"{printed} {cited.printed}", candidates, locator=cited.locator)
        if not candidates:
            item.likely = next(iter(self._index.nearly_fitting(names, cited.date)), None)
        if not item.entry:
            linked = {id(each): each for each in map(self._targets.reached_by, self._text.links_in(*stretch)) if each}
            fitting = [entry for entry in candidates if id(entry) in linked]
            if not candidates:
                fitting = [entry for entry in linked.values() if cited.date.year in entry.text]
            if len(fitting) == 1:
                item.candidates, item.likely = (fitting[0],), None
        return item

    def _closed(self, item: CitedItem, end: int) -> int:
        """The end of a narrative citation's bracket. What else it holds is the suffix, unless that is a citation."""
        closing = _BRACKET.search(self._text.text, end, end + _LONGEST_AFFIX)
        if not closing or closing[0] not in ")]" or any(self._dates.starts(end, closing.end())):
            return end
        item.suffix = self._text.printed[end : closing.start()].strip(",; ")
        return closing.end()

    def _brackets_around(self, cited: _Cited) -> Stretch | None:
        """The brackets in which it stands with nothing else in brackets."""
        if cited.bracket is not None:
            return None
        before = self._text.before(cited.start, _LONGEST_BRACKET)
        opening = max(map(before.rfind, "()[]"))
        closing = _BRACKET.search(self._text.text, cited.end, cited.end + _LONGEST_BRACKET)
        if opening < 0 or not closing or before[opening] + closing[0] not in ("()", "[]"):
            return None
        return cited.start - len(before) + opening, closing.end()

    def _parenthetical(self, brackets: Stretch, together: list[_Cited]) -> Marker | None:
        """One marker for all that a pair of brackets cites. A semicolon parts a suffix from the next prefix."""
        edges = [brackets[0] + 1, *(edge for cited in together for edge in (cited.start, cited.end)), brackets[1] - 1]
        gaps = [
            self._text.printed[start:end].replace("；", ";") for start, end in zip(edges[::2], edges[1::2], strict=True)
        ]
        if any(len(gap) > _LONGEST_AFFIX for gap in gaps):
            return None
        together[0].items[0].prefix = gaps[0].strip()
        together[-1].items[-1].suffix = gaps[-1].strip(", ")
        for earlier, later, gap in zip(together, together[1:], gaps[1:], strict=False):
            suffix, _, prefix = gap.rpartition(";")
            earlier.items[-1].suffix, later.items[0].prefix = suffix.strip(", "), prefix.lstrip(", ").rstrip()
        items = [item for cited in together for item in cited.items]
        return Marker(*brackets, "author-year", items)

    def _alone(self, cited: _Cited) -> Marker:
        marker = Marker(cited.start, cited.end, "author-year", cited.items)
        if cited.bracket is not None and self._text.text[cited.end - 1] in ")]":
            marker.narrative, marker.names = True, self._text.printed[cited.start : cited.bracket]
        else:
            marker.bare = True
        return marker
