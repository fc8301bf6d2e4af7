"""What the lexicon says of a paragraph: is it a heading, a caption or a publisher's remark?"""

import re
from functools import cached_property, lru_cache
from typing import Literal

from citeparse.lexicon import Lexicon, fold

Heading = Literal["list", "notes", "closing", "advertisement"]

_LONGEST_HEADING = 70
_NUMBERING = re.compile(r"(?:\d{1,2}|[ivx]{1,4}|[a-z])$")
_INDEXED = re.compile(r", \d{1,3}$")
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_LEADER = re.compile(r"(?<=[^\s.]) ?\.(?: ?\.){4,} ?(?:[\divx]|$|(?<=(?: \.){8} ))")


class Words:
    """The lexicon's classes from rules/words/documents.yaml, made ready when first needed."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self.prose = lexicon.folded("prose_word")

    def heading(self, text: str) -> Heading | None:
        """What the text would head, were it a heading."""
        if len(text) > _LONGEST_HEADING or text.endswith(",") or (text.endswith(").") and "(" not in text):
            return None
        if (text[:1].islower() and text.endswith(".")) or _INDEXED.search(text):
            return None
        words = fold(text).split()
        if "".join(words).lstrip("0123456789") in self._unspaced:  # it may be letter-spaced
            return "list"
        if self._heading_words.isdisjoint(words) or self.is_leader(text):
            return None
        while words and _NUMBERING.match(words[0]):
            del words[0]
        folded = " ".join(words)
        if folded in self._lexicon.folded("notes_heading"):
            return "notes"
        rest, found = self._list_heading.subn(" ", folded)
        fillers = self._lexicon.folded("list_heading_filler")
        if found and all(word in fillers or _NUMBERING.match(word) for word in rest.split()):
            return "list"
        is_work = text.endswith(".") and _YEAR.search(text)  # such as "Index of Economic Freedom, 2010."
        return "closing" if self._closing.match(folded) and not is_work else None

    def run_in_heading(self, text: str) -> int:
        """The length of a list's heading that stands on the line of its first reference, or 0."""
        found = re.match(r"([^\W\d_][^\d:.\[]{1,30}?) ?(?:[:：]|\.?[—–]|\.?(?= ?(?:\[1\]|1\.))) ?(?=.{20})", text)
        return found.end() if found and self.heading(found[1]) == "list" else 0

    def is_leader(self, text: str) -> bool:
        """Whether this is from a table of contents or an index."""
        return (".." in text or ". ." in text) and bool(_LEADER.search(text))

    def is_advertisement(self, text: str) -> bool:
        """Whether this would head a list of works that are not cited, such as the rest of a series."""
        return len(text) < 2 * _LONGEST_HEADING and bool(self._advertisement.search(text))

    def is_caption(self, text: str) -> bool:
        return bool(self._caption.match(text))

    def is_imprint(self, text: str) -> bool:
        return bool(self._imprint.match(text))

    def is_biography(self, text: str) -> bool:
        return bool(self._biography.search(text))

    def is_links(self, text: str) -> bool:
        """Whether this is nothing but the buttons that are printed after a reference."""
        return len(text) < _LONGEST_HEADING and text[-1] != "." and self.without_links(f"1 {text}") == "1"

    def without_links(self, text: str) -> str:
        """A reference without the buttons and back-references that are printed after it."""
        head, tail = text[:-200], text[-200:]
        while (found := self._links.search(tail)) and found.start():
            tail = tail[: found.start()].rstrip() + (found["stop"] or "")
        return head + tail

    @cached_property
    def _heading_words(self) -> frozenset[str]:
        entries = self._lexicon.folded("list_heading", "notes_heading", "closing_heading")
        return frozenset(max(entry.split(), key=len) for entry in entries)

    @cached_property
    def _unspaced(self) -> frozenset[str]:
        return frozenset(entry.replace(" ", "") for entry in self._lexicon.folded("list_heading"))

    @cached_property
    def _list_heading(self) -> re.Pattern[str]:
        return re.compile(rf"\b(?:{'|'.join(sorted(self._lexicon.folded('list_heading'), key=len, reverse=True))})\b")

    @cached_property
    def _closing(self) -> re.Pattern[str]:
        return re.compile(rf"(?:{'|'.join(self._lexicon.folded('closing_heading'))})(?: \w{{1,2}}(?: \w+)*| \w+)?$")

    @cached_property
    def _advertisement(self) -> re.Pattern[str]:
        return re.compile(rf"\b{self._lexicon.pattern('advertisement_heading')}\b")

    @cached_property
    def _biography(self) -> re.Pattern[str]:
        return re.compile(rf"\b{self._lexicon.pattern('biography_word')}\b")

    @cached_property
    def _caption(self) -> re.Pattern[str]:
        number = r"(?:[A-Z]\.?)?\d{1,3}(?:[.-]\d+)?[a-z]?|[IVX]{1,5}"
        return re.compile(rf"{self._lexicon.pattern('caption_word')}\.? ?(?:{number})(?: ?[.:|–—]| [^a-z(]|$)")

    @cached_property
    def _imprint(self) -> re.Pattern[str]:
        return re.compile(rf"[©ⓒ]|[*(（\[]? ?(?![a-z]){self._lexicon.pattern('imprint_opening')}\b")

    @cached_property
    def _links(self) -> re.Pattern[str]:
        link, back = self._lexicon.pattern("link_label"), self._lexicon.pattern("back_reference")
        pages = r"(?:\d{1,4}|[ivx]{1,5}\b)(?:[\d,.–\ -]|\b\w{1,4}\b)*"
        return re.compile(
            rf"""(?: \[\ ?{link}\ ?\] \.? | (?<=[\d.|\]])\ {link} | \ (?:{link}\ )? \|
                   | [(\[] {back} \.?\ {pages} [)\]] (?P<stop>\.)?
                   | (?<=\.)\ (?:[^\W\d]+\ \d+\ )? {back} \.?\ {pages}
                   | [↑↩→] \ ? (?:pp?\.\ ?)? [\d,\ ]* ) $""",
            re.VERBOSE,
        )


@lru_cache(maxsize=4)
def words_of(lexicon: Lexicon) -> Words:
    return Words(lexicon)
