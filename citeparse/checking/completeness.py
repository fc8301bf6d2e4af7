"""Entries that lack what their type needs, or that hold a placeholder or an impossible value.

What a type needs is judged by the list itself: physics prints no titles, and computing often no pages. A field is
reported only if the entry has no text left in which it might stand, since otherwise the tagger may have missed it.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from citeparse.checking.report import Finding, finding
from citeparse.formats.variables import issued_year
from citeparse.lexicon import Lexicon, fold
from citeparse.messages import Notice
from citeparse.parsing.confidence.checks import check, is_short
from citeparse.reference import Record, Reference

_BASIC = ("author", "issued", "title")
_NEEDED = {
    "article-journal": (*_BASIC, "container-title", "volume", "page"),
    "paper-conference": (*_BASIC, "container-title", "page"),
    "chapter": (*_BASIC, "container-title", "publisher", "page"),
    "book": (*_BASIC, "publisher"),
    "thesis": (*_BASIC, "publisher"),
    "report": _BASIC,
    "article": _BASIC,
    "document": _BASIC,
}
_IN_ANY_RECORD = (*_BASIC, "container-title", "publisher")  # a file of records has no style to excuse them
_OF_ANY_STYLE = {"article-journal": ("container-title",), "chapter": ("container-title",)}
_PAPERS = ("article-journal", "paper-conference", "chapter")
_ANY_TYPE = ""
_INSTEAD = {
    "author": ("editor", "translator", "director"),
    "issued": ("status", "accessed"),
    "page": ("number", "locator", "chapter-number"),
    "volume": ("issue",),
    "publisher": ("collection-title", "URL"),
}
_SOURCES = frozenset(
    ["container-title", "publisher", "publisher-place", "genre", "URL", "DOI", "number", "note", "status"]
)
_UNPUBLISHED = ("status_word", "in_press_word", "server_name", "preprint_server", "preprint_word", "communication_word",
                "manuscript_word")  # fmt: skip
_HABIT = 0.75  # the share of the other entries of a type that print a field, if the style does
_FEWEST_OTHERS = 2
_ADDRESS = re.compile(r"(?:https?://|www\.|\b10\.\d{4})\S*")
_YEAR = re.compile(r"(?<![\d:–-])(?:1[4-9]|20)\d\d(?![\d–-])")
_PLACEHOLDER = r"(?<![\w?])(?:(?:19|20)\d?[Xx?]{1,2}|[Xx]{2,}|\?{2,}|0{2,4}[-–]0{1,4}|0000|n/a[-–]n/a|#{2,})(?![\w?])"
_ROMAN = re.compile(r"X*[IVL][IVXL]*")
_SECOND_FIELD = re.compile(r"[^\W\d_]{4}[.?!] \w|(?:, |\()[A-Z]{3}|\[|//")  # a full stop, an acronym or a mark
_TWO_NUMBERS = r"\A\s*\d{5,}\s*\Z|\d[:,.] ?\d|[A-Za-z]\d"
# How an entry with authors may begin: initials, a dash, or a fragment. The Russian standard puts them after a slash.
_NAMES = re.compile(r"\A.{0,40}(?:\b[A-Z]\.|, [A-Z]\b)|\A[-–—_]|\A[\W\d]*[a-z]| / ")
_WORDS = ("title", "container-title", "collection-title", "event-title")  # where XX is a century or a congress


def incomplete(entries: Sequence[Reference], lexicon: Lexicon) -> Iterator[Finding]:
    placeholder = re.compile(rf"{_PLACEHOLDER}|\b{lexicon.pattern('placeholder_word')}\b")
    unpublished = re.compile(rf"\b{lexicon.pattern(*_UNPUBLISHED)}\b")
    roman_volumes = any(_ROMAN.fullmatch(entry.record.get("volume", "")) for entry in entries)
    habits = _Habits(entries)
    for entry in entries:
        if marks := _placeholders(entry, placeholder, roman_volumes):
            yield finding("incomplete", "check-placeholder", entry, placeholders=marks)
        elif _is_judged(entry) and not unpublished.search(entry.text):
            yield from _lacking(entry, habits, lexicon)


def implausible(entries: Sequence[Reference]) -> Iterator[Finding]:
    for entry in entries:
        for doubt in check(entry.record) if "type" in entry.record else ():
            sure = entry.parse is None or (entry.record["type"] in (*_PAPERS, "book") and "note" not in entry.record)
            if doubt.code == "future-year":
                yield finding("implausible", "check-future-year", entry, sure=sure)
            elif doubt.code == "reversed-range":
                yield finding("implausible", "check-reversed-pages", entry, pages=entry.record["page"], sure=sure)


class _Habits:
    """Which fields a list prints for each type, and the year of its latest work."""

    def __init__(self, entries: Sequence[Reference]) -> None:
        self.latest_year = max((issued_year(entry.record) or 0 for entry in entries), default=0)
        self._printed: Counter[tuple[str, str]] = Counter()
        for record in (entry.record for entry in entries if _is_judged(entry)):
            printed = [name for name in ("type", *_NEEDED[record["type"]]) if _has(record, name)]
            self._printed.update((kind, name) for kind in (record["type"], _ANY_TYPE) for name in printed)

    def prints(self, kind: str, name: str) -> bool:
        """Whether the other entries have it. Where a type is rare, the basic fields go by the whole list."""
        if name in _BASIC and self._printed[kind, "type"] <= _FEWEST_OTHERS:
            kind = _ANY_TYPE
        others = self._printed[kind, "type"] - 1
        if name in _OF_ANY_STYLE.get(kind, ()):
            return self._printed[kind, name] >= others / 2
        return others >= _FEWEST_OTHERS and self._printed[kind, name] >= _HABIT * others


def _is_judged(entry: Reference) -> bool:
    """A note leaves out what its sentence or an earlier note has said."""
    in_full = entry.footnote is None and not entry.failure and not is_short(entry.record)
    return in_full and entry.record.get("type") in _NEEDED


def _lacking(entry: Reference, habits: _Habits, lexicon: Lexicon) -> Iterator[Finding]:
    record, kind = entry.record, entry.record["type"]
    always = _IN_ANY_RECORD if entry.parse is None and kind != "document" else ()
    lacking = [
        name for name in _NEEDED[kind] if not _has(record, name) and (name in always or habits.prints(kind, name))
    ]
    if (
        "volume" in record
        and f" {record['volume']}–{record.get('page')} " in entry.text
        and habits.prints(kind, "volume")
    ):
        lacking.append("volume")  # the first of its pages was taken for that
    if "status" in record or ("arxiv" in record.get("custom", ()) and "container-title" not in record):
        lacking = [name for name in lacking if name in _BASIC]  # it has not appeared
    if _is_online_first(record, habits.latest_year):
        lacking = [name for name in lacking if name not in ("volume", "page")]
    if kind == "book" and entry.parse is None:  # proceedings and manuals often name nobody
        lacking = [name for name in lacking if name != "author"]
    if kind in ("document", "report") and "URL" in record:  # a web page may have neither
        lacking = [name for name in lacking if name not in ("author", "issued")]
    if absent := [name for name in lacking if entry.parse is None or not _may_hold(entry, name, lexicon)]:
        # What has no author is often the second half of an entry, or a book that is known by its title.
        sure = entry.parse is None or _has(record, "author") or (absent == ["author"] and kind in _PAPERS)
        names = ["page-of-article" if (name, kind) == ("page", "article-journal") else name for name in absent]
        fields = [Notice(f"check-field-{name}") for name in names]
        yield finding("incomplete", "check-lacks", entry, fields=fields, sure=sure)
    elif kind == "document" and entry.parse and "author" in record and "title" in record:
        has_source = not _SOURCES.isdisjoint(record) or "arxiv" in record.get("custom", ())
        if not has_source:
            sure = "given" in record["author"][0] and not _SECOND_FIELD.search(record["title"])
            yield finding("incomplete", "check-no-source", entry, sure=sure)


def _is_online_first(record: Record, latest_year: int) -> bool:
    """A new article may be cited by its DOI alone, since it has no volume or pages until its issue appears."""
    is_new = (issued_year(record) or 0) >= latest_year - 1
    return is_new and "DOI" in record and not (_has(record, "volume") or _has(record, "page"))


def _has(record: Record, name: str) -> bool:
    if name == "issued" and "volume" in record and "status" not in record:  # a volume has a year, whatever "n.d." says
        return "date-parts" in record.get(name, ())
    return name in record or any(other in record for other in _INSTEAD.get(name, ()))


def _may_hold(entry: Reference, name: str, lexicon: Lexicon) -> bool:
    """Whether the field may be printed after all, in text that was given to another."""
    record, text = entry.record, _ADDRESS.sub("", entry.text)
    if name == "issued":
        return any(year not in (record.get("volume"), record.get("page")) for year in _YEAR.findall(text))
    if name in ("volume", "page"):
        elsewhere = " ".join(record.get(other, "") for other in ("container-title", "note", "locator", "publisher"))
        together = " ".join(record.get(other, "") for other in ("volume", "issue", "page") if other != name)
        if name == "volume" and _YEAR.findall(text).count(str(issued_year(record))) > 1:  # it may be the year
            return True
        holds_two = _TWO_NUMBERS + (r"|\d[-–]\d" if name == "page" else "")
        return bool(re.search(r"\d", _YEAR.sub("", elsewhere)) or re.search(holds_two, together))
    if name == "author":
        return bool(_NAMES.search(entry.text)) or "repeat" in record.get("custom", ())
    if name == "publisher" and not lexicon.folded("publisher_word").isdisjoint(fold(text).split()):
        return True
    place = re.split(",| and ", record.get("publisher-place", ""))[0]
    if name == "publisher" and place and fold(place) not in lexicon.folded("city", "region", "country"):
        return True
    others = (record.get(other, "") for other in ("title", "container-title", "collection-title"))
    return "note" in record or any(_SECOND_FIELD.search(each) for each in others if name != "title")


def _placeholders(entry: Reference, pattern: re.Pattern[str], roman_volumes: bool) -> list[str]:
    record = entry.record
    text = entry.text if entry.parse else " ".join([entry.text, *map(str, record.values())])
    in_words = " ".join(str(record.get(name, "")) for name in _WORDS)
    marks = []
    for mark in dict.fromkeys(pattern.findall(_ADDRESS.sub("", text))):
        is_word = (
            mark in in_words and not (in_words.rstrip().endswith(mark) and mark != "XX") and mark != record.get("title")
        )
        is_numeral = mark in ("XX", "XXX") and roman_volumes and not re.search(r"X[-–]X", text)
        is_spanish = mark.lower() == "todo" and not mark.isupper()
        if not (is_word or is_numeral or is_spanish):
            marks.append(mark)
    return marks
