"""The parts of a CV that list no works. Degrees, posts and grants have names, places and years, as references do."""

import re
from collections.abc import Iterable
from itertools import chain, islice

from citeparse.lexicon import Lexicon, fold
from citeparse.reading.document import Notify, shown
from citeparse.reading.plain.cues import cues_of
from citeparse.reading.signs import YEAR

_LONGEST_HEADING = 60
_NAMED = 20
_OPENING = 30  # lines or paragraphs. Further on, "Education" may as well be a row of a paper's table.
_NUMBERING = re.compile(r"^(?:\d{1,2}|[ivx]{1,4}|[a-z]) |(?: \d{1,4})+$")
_CITED = re.compile(r"\d ?[(:] ?\d+\)?[,:]? ?\d*[-–]\d|\b10\.\d{4,9}/")


def is_works_heading(text: str, lexicon: Lexicon) -> bool:
    """Whether this is as "Books" or "Peer-Reviewed Journal Articles (12)"."""
    return _is_made_of(text, lexicon, "works_heading")


def _is_career_heading(text: str, lexicon: Lexicon) -> bool:
    """Whether this is as "Education" or "Grants and Awards"."""
    return _is_made_of(text, lexicon, "career_heading")


def is_cv(texts: Iterable[str], lexicon: Lexicon) -> bool:
    """Whether these lines or paragraphs are a CV's. A reading list may have a topic named "Education" too."""
    filled = filter(None, texts)
    opening = list(islice(filled, _OPENING))
    if not any(_is_career_heading(text, lexicon) for text in opening):
        return False
    short = {text for text in chain(opening, filled) if len(text) <= _LONGEST_HEADING}
    signs = lexicon.folded("cv_word")
    return sum(_is_career_heading(text, lexicon) for text in short) > 1 and any(
        fold(text) in signs or (is_works_heading(text, lexicon) and not signs.isdisjoint(fold(text).split()))
        for text in short
    )


class Sections:
    """Follows the headings of a CV, whose name and address come before the first."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._passed: list[str] = []
        self._career: str | None = ""  # the heading in force, unless it may stand over works

    def holds_no_work(self, text: str, *, heading: bool = False) -> bool:
        """Take the next line or paragraph. Any doubt ends a section, so that no work is lost with it."""
        if _is_career_heading(text, self._lexicon):
            self._career = text.strip("#*_: ")
            self._passed.append(shown(self._career))
        elif self._career is not None:
            bare = text.lstrip("-–*•0123456789.[] ")
            work = _CITED.search(text) or (cues_of(self._lexicon).is_named(bare) and bare[1:2] != ".")
            if (heading and self._career) or self._names_works(text) or (work and YEAR.search(text)):
                self._career = None
        return bool(self._career) or (self._career is not None and not YEAR.search(text))

    def report(self, notify: Notify) -> None:
        headings = ", ".join(list(dict.fromkeys(self._passed))[:_NAMED])
        notify(f"read as a CV, and passed over its opening and what stands under {headings}")

    def _names_works(self, text: str) -> bool:
        formed = len(text) <= _LONGEST_HEADING and not re.search(r"\w\w[.,]|\d{3}", text)
        return formed and not self._lexicon.folded("works_heading", "list_heading").isdisjoint(fold(text).split())


def _is_made_of(text: str, lexicon: Lexicon, name: str) -> bool:
    if len(text) > _LONGEST_HEADING or text[:1].islower() or text.endswith((".", ",", ";")) or YEAR.search(text):
        return False
    words = _NUMBERING.sub("", fold(text)).split()
    return not lexicon.folded(name).isdisjoint(words) and lexicon.folded(name, "cv_filler").issuperset(words)
