"""The place that a note cites, as against the pages that the work itself fills."""

import re
from itertools import zip_longest

from citeparse.lexicon import Lexicon
from citeparse.records.cues import cues, per_lexicon, words_in
from citeparse.records.facts import Facts
from citeparse.records.lazy import pattern
from citeparse.records.punctuation import DASHES, has_content
from citeparse.reference import Record

YEAR = pattern(r"(?:1[5-9][0-9]{2}|20[0-3][0-9])(?=[a-r]?\Z)")
_PIECE = pattern(r"(?<=[\d)])\([a-z]{1,3}\)|\d+(?:[a-z](?![^\W\d_]))?|[^\W\d_]+|[§¶]+")
_ROMAN = pattern(r"[ivxl]{1,7}|[IVXL]{1,7}")
_RANGE = pattern(rf"(?<=[\w\]]) ?[{DASHES}]+ ?(?=[\w\[])")
_SEQUEL = pattern(r"([0-9]{1,4}), ([A-Z]?[0-9]{1,6}) \(([12][0-9]{3})\)\.?")
_IDENTIFIER = pattern(r"(?:\b10\.[0-9]{4,9}/|://|\bwww\.|\b(?i:is[bs]n):? )\S+")
_REACH = 70  # characters
_LABELS = ("page_word", "page_hint", "pinpoint_word", "volume_word", "footnote_word")
_WHOLE = frozenset(["book", "thesis", "report"])


def pinpoint_start(text: str, lexicon: Lexicon) -> int:
    """Where the pages, paragraphs or sections at the end of a citation begin. A year is none, unless it is labelled.

    >>> from citeparse.lexicon import bundled_lexicon
    >>> [text[pinpoint_start(text, bundled_lexicon()) :] for text in ("Quill 1999: 12 f.", "Tides, 3.4.1999")]
    ['12 f.', '']
    """
    labels, others = words_in(lexicon, *_LABELS), words_in(lexicon, "following_word", "here_word", "and_word")
    others |= lexicon.folded("joining_word")
    tail: list[re.Match[str]] = []
    reach = max([0, len(text) - _REACH, *(found.end() for found in _IDENTIFIER.finditer(text))])
    for piece in reversed(list(_PIECE.finditer(text, reach))):
        word = piece[0].casefold()
        if not (
            word[0].isdigit() or word[0] in "§¶(" or word in labels or word in others or _ROMAN.fullmatch(piece[0])
        ):
            break
        tail.insert(0, piece)
    start, labelled = len(text), False
    for piece, following in zip_longest(tail, tail[1:]):
        before, gap = text[: piece.start()], text[piece.end() : following.start()] if following else ","
        if piece[0][0].isdigit():
            ranged = before.rstrip().endswith(tuple(DASHES))
            if YEAR.match(piece[0]) and not labelled and not (ranged and start < len(text)):
                start = len(text)
            elif not ranged and not re.search(r"\d[./]\Z|\w\Z", before[-2:]):
                start = min(start, piece.start() - before.endswith("["))
            labelled = labelled and gap.strip() in tuple(DASHES)
        elif piece[0].casefold() in lexicon.folded("throughout_word"):
            start = min(start, piece.start())
        elif following and (following[0][0].isdigit() or _ROMAN.fullmatch(following[0]) or following[0] in labels):
            labelled = (piece[0].casefold() in labels or piece[0][0] in "§¶") and gap.strip() in ("", ".")
            if labelled or (_ROMAN.fullmatch(piece[0]) and before.endswith(", ")):
                start = min(start, piece.start())
    return start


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
    place = _RANGE.sub("-", _patterns(lexicon)[0].sub("", place))
    return place + "." * bool(re.search(r"(?<![^\W\d_])(?:ff?|sqq?|ss?|sgg?|seqq?)\Z", place))


@per_lexicon
def _patterns(lexicon: Lexicon) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """The words before a page; and a work's own pages with the place cited after them."""
    page, here = lexicon.pattern("page_word"), lexicon.pattern("here_word")
    following = lexicon.pattern("following_word")
    own = rf"[0-9]+(?: ?[{DASHES}] ?[0-9]+| ?{following}\b\.?)?"
    cited = rf"(?:,? \(?(?:{here}\W{{1,3}})+|, | ?: | \()(?P<cited>(?:{page}\.? ?)?[0-9].*)"
    return re.compile(rf"\A(?:(?:{here}|{page})\b[ .,:]{{0,3}})+(?=[\w\[*])"), re.compile(
        rf"(?<!\w)(?P<own>{own}){cited}"
    )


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
    if "locator" not in record:
        record = with_page_apart(tail, record, lexicon)
    noted = _PIECE.findall(record.get("note", ""))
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
    found = _patterns(lexicon)[1].search(tail, tail.find(first))
    if not found or not found["own"].startswith(first):
        return record
    cited = locator_of(found["cited"], lexicon)
    if int(re.findall("[0-9]+", cited)[0]) < int(first):
        return record
    own = locator_of(found["own"], lexicon) if not record["page"].isdecimal() else record["page"]
    return record | {"page": record["page"].split(",")[0] if "-" in own else own, "locator": cited}
