"""What a line would head, by the words of rules/words/documents.yaml and vitae.yaml, and what it stands under."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from citeparse.document import Line
from citeparse.lexicon import Lexicon, fold
from citeparse.records.lazy import pattern
from citeparse.segment.tokens import Array

KINDS = ("list", "notes", "closing", "advertisement", "works", "career")
LONGEST_HEADING = 70

_NUMBERING = pattern(r"\d{1,4}|[ivx]{1,4}|[a-z]")
_NO_HEADING = pattern(r"[,;-]$|, \d{1,3}$|\. ?\. ?\.|\d{4}\)?\.|^[^(]*\)\.$|^[a-z].*\.$")  # of an index, or an entry
_OF_A_REFERENCE = pattern(r"[,;“”\"]|\w\w\. |\d\.$")
_WIKI_BUTTON = pattern(r" ?\[[^\d\]]{3,25}\]$")
_RUN_IN = pattern(r"([^\W\d_][^\d:.\[]{1,30}?) ?(?:[:：]|\.?[—–]|\.?(?= ?(?:\[1\]|1\.))) ?(?=.{20})")
_FOLIO = pattern(r"([-–—]+ ?)?(?:([^\W\d_]+)\.? )?\d{1,4}(?: (?:([^\W\d_]+)|/) \d{1,4})?(?(1)[-–— ]*)")


class Headings:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._lists = {entry.replace(" ", "") for entry in lexicon.folded("list_heading")}  # some are letter-spaced
        names = ("list_heading", "notes_heading", "closing_heading", "advertisement_heading")
        entries = lexicon.folded(*names, "works_heading", "career_heading")
        self._key_words = {max(entry.split(), key=len) for entry in entries if entry}

    def kind(self, text: str) -> str | None:
        """One of KINDS, or None.

        >>> from citeparse.lexicon import bundled_lexicon
        >>> [*map(headings_of(bundled_lexicon()).kind, ["7. Selected Bibliography", "Appendix B: Tides", "Tides"])]
        ['list', 'closing', None]
        """
        if len(text) > LONGEST_HEADING:
            return None
        words = fold(_WIKI_BUTTON.sub("", text) if text.endswith("]") else text).split()
        unspaced = "".join(words).lstrip("0123456789") in self._lists
        if (not unspaced and self._key_words.isdisjoint(words)) or _NO_HEADING.search(text):
            return None
        named = [word for word in words if not _NUMBERING.fullmatch(word)]
        if " ".join(named) in self._lexicon.folded("notes_heading"):
            return "notes"
        if unspaced or self._is_made_of(named, "list_heading", "list_heading_filler"):
            return "list"
        # A line of a reference may name a series too.
        advertises = not self._lexicon.folded("advertisement_heading").isdisjoint(_phrases(words))
        if advertises and not (text[0].islower() or _OF_A_REFERENCE.search(text)):
            return "advertisement"
        for kind in ("career", "works"):  # "Invited Talks" is made of the words of both
            if not text.endswith(".") and self._is_made_of(named, f"{kind}_heading", "cv_filler"):
                return kind
        for end in range(1, len(words) + 1):
            rest = words[end:]  # a word more, or a letter and a title: "Appendix B: Tide tables"
            opening = " ".join(words[words[0].isdecimal() : end])
            if opening in self._lexicon.folded("closing_heading") and (len(rest) < 2 or len(rest[0]) < 3):
                return "closing"
        return None

    def _is_made_of(self, words: Sequence[str], name: str, fillers: str) -> bool:
        found = [phrase for phrase in _phrases(words) if phrase in self._lexicon.folded(name)]
        return bool(found) and self._lexicon.folded(fillers).issuperset({*words} - {*" ".join(found).split()})

    def run_in(self, text: str) -> int:
        """The length of a list's heading that stands on the line of its first reference, or 0."""
        opening = text[:12].lower().partition(" ")[0].partition(":")[0].partition("：")[0].rstrip(".—–[1]")
        found = _RUN_IN.match(text) if opening in self._key_words or opening == "works" else None
        return found.end() if found and self.kind(found[1]) == "list" else 0

    def is_page_number(self, text: str) -> bool:
        """Whether this is as "214", "- 214 -" or "Page 3 of 10"."""
        found, known = _FOLIO.fullmatch(text), self._lexicon.folded("folio_word")
        return found is not None and all(fold(word) in known for word in found.groups()[1:] if word)


@lru_cache(maxsize=4)
def headings_of(lexicon: Lexicon) -> Headings:
    return Headings(lexicon)


def _phrases(words: Sequence[str]) -> list[str]:
    return [" ".join(words[start : start + length]) for start in range(len(words)) for length in (1, 2, 3, 4)]


def heading_features(lines: Sequence[Line], short: Array, sizes: Array, lexicon: Lexicon) -> Array:
    """For each line: what it would head, what the last such line above would, and how it stands to a list's heading.

    Only the lines that are `short` are looked up. `sizes` are logarithms.
    """
    headings, count = headings_of(lexicon), len(lines)
    own = np.zeros((count, len(KINDS)), np.float32)
    for index in np.flatnonzero(short).tolist():
        if kind := headings.kind(lines[index].text):
            own[index, KINDS.index(kind)] = 1
    places = np.arange(count)
    last = np.maximum.accumulate(np.where(own > 0, places[:, None], -1))  # [line, kind]
    nearness = (last >= 0) / (1 + np.log1p(places[:, None] - last) / 2)
    latest = (last >= 0) & (last == last.max(axis=1, keepdims=True))
    # Other headings show by their markup or their type. One that is as large as the list's has probably ended it.
    title = last[:, :2].max(axis=1)
    prominent = short & np.array([line.role == "heading" or line.bold for line in lines])
    prominent |= short & (sizes > np.roll(sizes, -1) + 0.1)
    minor, major = np.cumsum(prominent), np.cumsum(prominent & (sizes > sizes[title] - 0.03))
    under = [
        np.tanh(minor - minor[title]),
        np.tanh(major - major[title]),
        np.tanh(10 * (sizes - sizes[np.minimum(title + 1, count - 1)])),
    ]
    ahead = np.tanh(own[::-1, :1].cumsum(axis=0)[::-1] / 2)  # of lists
    return np.hstack([own, nearness, latest, ahead, np.stack(under, axis=1) * (title >= 0)[:, None]])
