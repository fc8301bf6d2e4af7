"""`Profile`: the values of a record in the form in which they are compared."""

import re
from typing import Any, Self
from urllib.parse import unquote

from citeparse.bibliography.identity.folding import fold, squash
from citeparse.bibliography.identity.vocabulary import NUMERALS
from citeparse.formats.variables import MONTHS, WHOLE_WORKS, first_day, full_range_end
from citeparse.reference import Record, Reference

_LONGEST_TITLE, _LONGEST_TEXT, _MOST_NAMES = 600, 3_000, 60
_ONLINE_WORKS = ("webpage", "document", "post", "post-weblog", "software", "dataset")
_NUMBER = re.compile(r"0*(\d{1,12})")
_YEAR = re.compile(r"(?<!\d)(?:1\d|20)\d\d(?!\d)")
_RETRACTED = re.compile(r"\W*(?:retracted|withdrawn)(?: article| chapter| paper)?\s*[:\]]\s*", re.IGNORECASE)
# What databases add to a title: "[Review] [45 refs]", "[French]", "<ORIGINAL> ...", "(Retracted article. See ...)".
_ANNOTATIONS = re.compile(r"(?<=\S)\.?\s*(?:(?:\[[^\[\]]*\][\s.]*)+$|<ORIGINAL>.*|\(Retracted article.*|\[Erratum a.*)")
_MONTH = "|".join(MONTHS)
# Ranges of pages that a spreadsheet has made into dates, or that a database has begun with a word.
_SPOILT_RANGE = re.compile(rf"\d+-(?:{_MONTH})$|(?:{_MONTH}|suppl)-\d+$", re.IGNORECASE)
_ARTICLE_PAGES = re.compile(r"(\d+):\d+\D+\1:\d+$")  # 483:1-483:13
_DOI = re.compile(r"10\.\d+/\S+")
_ADDRESS = re.compile(r"10\.\d+/\S+|https?://\S+")
_WEB_ADDRESS = re.compile(r"(?:https?://)?(?:www\.)?([^/\s]+/\S*[^/.\s])")  # of a page, and not of a whole site
# Such a name may or may not be split, and begins with the family name.
_EAST_ASIAN_NAME = re.compile("^([\u3400-\u9fff\uac00-\ud7a3]).{0,4}$", re.MULTILINE)
_ARXIV = re.compile(r"\d{4}\.\d{4,5}|[a-z-]+/\d{7}")
_ARXIV_DOI = "10.48550/arxiv."


class Profile:
    """A record, and the text that it was parsed from, if any. Where the parse is wrong, the text still has the values.

    `confidence` is that of the parse. An absent value is empty, or 0.
    """

    __slots__ = (
        "_numbers", "_words", "confidence", "container", "cut_short", "families", "first_page", "identifiers", "issue",
        "last_page", "names", "record", "retracted", "text", "title", "title_words", "volume", "year",
    )  # fmt: skip

    def __init__(self, record: Record, text: str = "", confidence: float = 1.0) -> None:
        self.record, self.text, self.confidence = record, text[:_LONGEST_TEXT], confidence
        custom = record.get("custom") or {}

        title = record.get("title", "")[:_LONGEST_TITLE]
        marked = _RETRACTED.match(title)
        self.retracted = bool(marked or custom.get("retracted"))
        self.title_words = fold(_without_annotations(title[marked.end() :] if marked else title)).split()
        self.title = "".join(self.title_words)

        role = "author" if record.get("author") else "editor"
        names = record.get(role) or ()
        self.names: list[dict[str, Any]] = [name for name in names[:_MOST_NAMES] if name.get("literal") != "others"]
        self.families = _families(self.names)
        self.cut_short = role in custom.get("et-al", ()) or len(self.names) < len(names)

        self.container: str = record.get("container-title", "")[:_LONGEST_TITLE]
        self.year = year_of(record.get("issued"))
        self.volume, self.issue = number_in(record.get("volume")), number_in(record.get("issue"))
        kind, pages = record.get("type"), record.get("page")
        if kind in WHOLE_WORKS:  # their pages are those cited, or their number
            pages = None
        elif kind == "article-journal":
            pages = pages or record.get("number")
        first, last = _pages(pages)
        if len(first) < len(last) == 3 and f"{first} {last}" in text:  # physics sets page 11169 as "11 169"
            first, last = first + last, ""
        self.first_page, self.last_page = first, last
        self.identifiers = identifiers_of(record)
        self._words: list[str] | None = None
        self._numbers: set[str] | None = None

    @classmethod
    def of(cls, reference: Reference) -> Self:
        """The text of an entry that came as a record, or that took its record from another, says nothing more."""
        if reference.parse is None or reference.repeats:
            return cls(reference.record)
        return cls(reference.record, reference.text, reference.confidence)

    @property
    def words(self) -> list[str]:
        """All that it says, folded: its text and its names, or else its main values."""
        if self._words is None:
            names = [str(part) for name in self.names for part in name.values()]
            values = (self.record.get(name, "") for name in ("title", "container-title", "volume", "issue", "page"))
            self._words = fold(
                " ".join([*names, *([_ADDRESS.sub("", self.text)] if self.text else map(str, values))])
            ).split()
        return self._words

    @property
    def numbers(self) -> set[str]:
        """Every number of its text, outside addresses, since any of them may have been given the wrong tag."""
        if self._numbers is None:
            self._numbers = set(_NUMBER.findall(_ADDRESS.sub("", self.text))) if self.text else set()
        return self._numbers

    def __reduce__(self) -> tuple[Any, ...]:
        return Profile, (self.record, self.text, self.confidence)


def _without_annotations(title: str) -> str:
    return _ANNOTATIONS.sub("", title) if "[" in title or "<O" in title or "(R" in title else title


def _families(names: list[dict[str, Any]]) -> list[str]:
    """The last word of each family name, on which sources agree even where they disagree about where it begins."""
    if not names:
        return []
    written = [name.get("family") or name.get("literal") or name.get("given", "") for name in names]
    if not (joined := "\n".join(written)).isascii():
        joined = _EAST_ASIAN_NAME.sub(r"\1", joined)
    lines = fold(joined).split("\n")
    if len(lines) != len(names):
        lines = list(map(fold, written))
    return [line if line.isalpha() else _last_word(line) for line in lines]


def _last_word(name: str) -> str:
    words = name.split() or [""]
    return next((word for word in reversed(words) if len(word) > 1 and word not in ("jr", "iii")), words[-1])


def year_of(date: dict[str, Any] | None) -> int:
    """Also of a date in words, such as "about 1850". It is 0 if there is none."""
    if not date:
        return 0
    if day := first_day(date):
        return int(day[0])
    found = _YEAR.search(str(date.get("raw") or date.get("literal") or ""))
    return int(found[0]) if found else 0


def number_in(value: str | None) -> str:
    """
    >>> number_in("65 (Suppl. 1)"), number_in("XII"), number_in("e007"), number_in("Spring")
    ('65', '12', '7', '')
    """
    if not value:
        return ""
    if found := _NUMBER.search(str(value)):
        return found[1]
    return next((NUMERALS[word] for word in fold(value).split() if word in NUMERALS), "")


def _pages(value: str | None) -> tuple[str, str]:
    """
    >>> _pages("1759-70"), _pages("483:1-483:13"), _pages("01-Sep")
    (('1759', '1770'), ('483', ''), ('', ''))
    """
    numbers = _NUMBER.findall(value := str(value or ""))
    if len(numbers) == 1:
        return ("", "") if _SPOILT_RANGE.match(value) else (numbers[0], "")
    if not numbers:
        return "", ""
    first, last = numbers[:2]
    if len(numbers) > 2 and _ARTICLE_PAGES.match(value):
        return first, ""
    return first, full_range_end(first, last)


def identifiers_of(record: Record) -> dict[str, str]:
    """Each in one spelling. The DOI of an arXiv paper counts as its arXiv id.

    >>> identifiers_of({"DOI": "https://doi.org/10.48550/arXiv.2101.00001v2"})
    {'arxiv': '2101.00001'}
    >>> identifiers_of({"type": "book", "ISBN": "978-0-306-40615-7 (paper)"})
    {'ISBN': '030640615'}
    """
    found = {}
    arxiv = (record.get("custom") or {}).get("arxiv", "")
    if "DOI" in record and (doi := _DOI.search(unquote(record["DOI"]).lower())):
        if doi[0].startswith(_ARXIV_DOI):
            arxiv = doi[0][len(_ARXIV_DOI) :]
        else:
            found["DOI"] = doi[0].rstrip(".,;")
    if arxiv and (number := _ARXIV.search(str(arxiv).lower())):
        found["arxiv"] = number[0]
    for name in ("PMID", "PMCID"):
        if name in record and number_in(record[name]) not in ("", "0"):
            found[name] = number_in(record[name])
    if "ISBN" in record and record.get("type") == "book":  # that of a chapter is shared by the others
        digits = squash(re.split(r"[,;(]|(?<=\S{10}) ", record["ISBN"])[0])
        if len(digits) in (10, 13):
            found["ISBN"] = digits[-10:-1]  # what its two forms have in common
    if "URL" in record and record.get("type") in _ONLINE_WORKS and (address := _WEB_ADDRESS.match(record["URL"])):
        found["URL"] = address[1].lower()
    return found
