"""The place that a note cites, as against the pages that the work itself fills."""

import re
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from citeparse.lexicon import Lexicon
from citeparse.records.cues import cues, per_lexicon, words_in
from citeparse.records.facts import Facts
from citeparse.records.lazy import pattern
from citeparse.records.punctuation import DASHES, MARKS, has_content
from citeparse.reference import Record

CITATIONS_CACHED = 8192
"""A citation is read by several stages, and the review page resolves a whole document again after each change."""
YEAR = pattern(r"(?:1[5-9][0-9]{2}|20[0-3][0-9])(?=[a-r]?\Z)")
_PIECE = pattern(r"(?<=[\d)])\([a-z]{1,3}\)|\d+(?:[a-z](?![^\W\d_]))?|[^\W\d_]+|[§¶]+")
_ROMAN = pattern(r"[ivxl]{1,7}|[IVXL]{1,7}")
_RANGE = pattern(rf"(?<=[\w\]]) ?[{DASHES}]+ ?(?=[\w\[])")
_GLUED = pattern(r"\d[./]\Z|\w\Z")  # what makes the number after it a part of something else, as in 3.4.1999
_ENDS_FOLLOWING = pattern(r"(?<![^\W\d_])(?:ff?|sqq?|ss?|sgg?|seqq?)\Z")
_SEQUEL = pattern(r"([0-9]{1,4}), ([A-Z]?[0-9]{1,6}) \(([12][0-9]{3})\)\.?")
_IDENTIFIER = pattern(r"(?:\b10\.[0-9]{4,9}/|://|\bwww\.|\bIS[BS]N:? )\S+")
_REACH = 70  # characters from the end, within which a place cited begins
_DASHES = tuple(DASHES)
_LABELS = ("page_word", "page_hint", "pinpoint_word", "volume_word", "footnote_word")
_WHOLE = frozenset(["book", "thesis", "report"])


class _Words(NamedTuple):
    labels: frozenset[str]  # these announce a number: "p.", "para."
    allowed: frozenset[str]  # those, and all others that a place cited may hold: "ff.", "here", "and"
    throughout: frozenset[str]
    lead_in: re.Pattern[str]  # the words before a page
    own_and_cited: re.Pattern[str]  # a work's own pages, and the place cited after them


@per_lexicon
def _words(lexicon: Lexicon) -> _Words:
    labels = words_in(lexicon, *_LABELS)
    others = words_in(lexicon, "following_word", "here_word", "and_word") | lexicon.folded("joining_word")
    page, here, following = map(lexicon.pattern, ("page_word", "here_word", "following_word"))
    own = rf"[0-9]+(?: ?[{DASHES}] ?[0-9]+| ?{following}\b\.?)?"
    cited = rf"(?:,? \(?(?:{here}\W{{1,3}})+|, | ?: | \()(?P<cited>(?:{page}\.? ?)?[0-9].*)"
    return _Words(
        labels,
        labels | others,
        lexicon.folded("throughout_word"),
        pattern(rf"\A(?:(?:{here}|{page})\b[ .,:]{{0,3}})+(?=[\w\[*])"),
        pattern(rf"(?<!\w)(?P<own>{own}){cited}"),
    )


@lru_cache(maxsize=CITATIONS_CACHED)
def pinpoint_start(text: str, lexicon: Lexicon) -> int:
    """Where the pages, paragraphs or sections at the end of a citation begin. A year is none, unless it is labelled.

    >>> from citeparse.lexicon import bundled_lexicon
    >>> [text[pinpoint_start(text, bundled_lexicon()) :] for text in ("Quill 1999: 12 f.", "Tides, 3.4.1999")]
    ['12 f.', '']
    """
    words = _words(lexicon)
    tail = _tail(text, words)
    start, labelled = len(text), False
    for piece, following in zip_longest(tail, tail[1:]):
        said, at = piece[0], piece.start()
        gap = text[piece.end() : following.start()].strip() if following else ","
        if said[0].isdigit():
            ends_range = text[:at].rstrip().endswith(_DASHES)
            if YEAR.match(said) and not labelled and not (ends_range and start < len(text)):
                start = len(text)  # the place cited can only follow the year
            elif not ends_range and not _GLUED.search(text, max(0, at - 2), at):
                start = min(start, at - 1 if text.endswith("[", 0, at) else at)
            labelled = labelled and gap in _DASHES
        elif said.casefold() in words.throughout:
            start = min(start, at)
        elif following and (
            following[0][0].isdigit() or following[0] in words.labels or _ROMAN.fullmatch(following[0])
        ):
            labelled = (said.casefold() in words.labels or said[0] in "§¶") and gap in ("", ".")
            if labelled or (text.endswith(", ", 0, at) and _ROMAN.fullmatch(said)):
                start = min(start, at)
    return start


def _tail(text: str, words: _Words) -> list[re.Match[str]]:
    """The numbers at the text's end, with such words among them as a place cited may hold."""
    limit, first = max(0, len(text) - _REACH), len(text)
    while first > limit:  # go back to the last ordinary word, which spares a search of all before it
        end, first = first, max(text.rfind(" ", 0, first), limit)
        word = text[first:end].strip(MARKS)
        if word.isalpha() and word.casefold() not in words.allowed and not _ROMAN.fullmatch(word):
            break
    if "/" in text or "www." in text or "SBN" in text or "SSN" in text:
        first = max([first, *(found.end() for found in _IDENTIFIER.finditer(text))])
    pieces = list(_PIECE.finditer(text, first))
    for index in reversed(range(len(pieces))):
        said = pieces[index][0]
        if not (said[0].isdigit() or said[0] in "§¶(" or said.casefold() in words.allowed or _ROMAN.fullmatch(said)):
            return pieces[index + 1 :]
    return pieces


def read_locator(text: str, variable: str, lexicon: Lexicon) -> Facts:
    """The facts in a span tagged as the place cited."""
    place = locator_of(text.removeprefix("("), lexicon)
    return ((variable, place),) if has_content(place) else ()


def locator_of(place: str, lexicon: Lexicon) -> str:
    """A bare number is a page, so any other place keeps its word.

    >>> from citeparse.lexicon import bundled_lexicon
    >>> [locator_of(place, bundled_lexicon()) for place in (", at pp. 12–14).", "S. 7 ff.", "para. 3.")]
    ['12-14', '7 ff.', 'para. 3']
    """
    place = place.lstrip(" ,;:.…)]").rstrip(' ,;:.„“"«»([')
    if place.count(")") > place.count("("):
        place = place.replace(")", "", 1).rstrip(" .")
    if place.isdecimal() or not place:
        return place
    place = _RANGE.sub("-", _words(lexicon).lead_in.sub("", place))
    return place + "." if _ENDS_FOLLOWING.search(place) else place


def as_cited(text: str, record: Record, lexicon: Lexicon) -> Record:
    """The record of a citation in a note, with the place cited as its `locator`."""
    if sequel := _SEQUEL.fullmatch(text):  # in physics, another article by the same authors in the same journal
        issued = {"date-parts": [[int(sequel[3])]]}
        return {"type": "article-journal", "volume": sequel[1], "page": sequel[2], "issued": issued} | _as_before()
    if "section" in record and "title" not in record and cues(lexicon, "same_word").leading(text):  # in the same code
        return {"type": "legislation", "section": record["section"]} | _as_before()
    if is_bare_book(record):
        record = record | {"type": "book"}
    tail = text[pinpoint_start(text, lexicon) :]
    if not tail:
        return record
    if "locator" not in record:
        record = with_page_apart(tail, record, lexicon)
    noted = _PIECE.findall(record.get("note", ""))  # a note that holds only pieces of the tail is the place cited
    if noted and {*noted} <= {*_PIECE.findall(tail)} and ("locator" in record or "page" not in record):
        record = record | {"locator": record.get("locator") or locator_of(tail, lexicon)}
        del record["note"]
    return record


def _as_before() -> Record:
    return {"custom": {"repeat": {"variable": "author", "text": "", "whole_work": True}}}


def is_bare_book(record: Record) -> bool:
    """Whether it is a book without its publisher, as notes often cite one, even if it has a volume and a page."""
    if "title" not in record or "container-title" in record:
        return False
    if record["type"] == "article-journal":
        return "publisher-place" in record
    return record["type"] == "document" and "issued" in record and ("author" in record or "editor" in record)


def with_page_apart(tail: str, record: Record, lexicon: Lexicon) -> Record:
    """The record with the work's own `page` and the `locator`, as the end of its citation gives them."""
    first = re.split(r"\D", record.get("page", ""))[0]
    if not first or first not in tail:
        return record
    if record["type"] in _WHOLE and "container-title" not in record:
        cited = locator_of(tail, lexicon)
        return {name: value for name, value in record.items() if name != "page"} | {"locator": cited}
    found = _words(lexicon).own_and_cited.search(tail, tail.find(first))
    if not found or not found["own"].startswith(first):
        return record
    cited = locator_of(found["cited"], lexicon)
    if int(re.findall("[0-9]+", cited)[0]) < int(first):
        return record
    own = locator_of(found["own"], lexicon) if not record["page"].isdecimal() else record["page"]
    return record | {"page": record["page"].split(",")[0] if "-" in own else own, "locator": cited}
