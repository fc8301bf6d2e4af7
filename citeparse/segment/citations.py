"""From the tags of a note to the texts of its citations, with what the notes before it have cited as evidence."""

import re
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from itertools import pairwise

from citeparse import limits
from citeparse.bibliography.short_forms import in_order, read_form, words_of
from citeparse.document import Stretch
from citeparse.lexicon import Lexicon, fold
from citeparse.records.lazy import pattern
from citeparse.records.pinpoints import pinpoint_start
from citeparse.reference import Span

ADDRESS = pattern(r"(?:https?://|www\.|\b10\.\d{4,9}/)\S+")
_SENTENCE = pattern(r"(?:[^.;]+|(?<=\b\w)\.|\.(?! ))+")
_BETWEEN_SEMICOLONS = pattern(r"(?:\([^()]*\)|[^;])+")
_NAME_AND_TITLE = pattern(r"\D{2,60}?[,:] \D{2,150}")
_INVERTED_NAME = pattern(r"[^.,:]+,(?: [^\s,:]+){1,3}")
_QUOTATION_FOLLOWS = pattern(r"(?<=[\d).]):? [„“«»\"][. ]*$")
_NEAR = 20  # characters from a citation to pages that belong to it
_NAMING = 4  # the words at the start of a citation, among which is its first author's name
_REMEMBERED = 300  # characters of a citation
_NAMESAKES = 50


class Cited:
    """The citations of one file so far, by each word that may be the first author's name."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self.by_name: dict[str, deque[tuple[str, tuple[str, ...]]]] = defaultdict(lambda: deque(maxlen=_NAMESAKES))

    def add(self, text: str) -> None:
        if len(self.by_name) > _NAMING * limits.WORKS_REMEMBERED:
            self.by_name.clear()
        words = words_of(text := text[:_REMEMBERED])
        for word in {*words[:_NAMING]}:
            self.by_name[word].append((text, words))

    def fitting(self, words: Sequence[str]) -> list[str]:
        """The citations in which these words stand in this order."""
        return [text for text, other in self.by_name.get(words[0], ()) if in_order(words, other)] if words else []

    def citations(self, text: str, spans: Sequence[Span], after_mark: int) -> Iterator[str]:
        """The citations of a note whose mark ends at `after_mark`. Each is added."""
        found: list[Stretch] = []
        for start, end in sorted(self._stretches(text, spans)):
            if found and start - found[-1][1] < _NEAR and self._continues(text[found[-1][0] : start], text[start:end]):
                start = found.pop()[0]
            found.append((max(start, after_mark), end))
        for start, end in found:
            for part in filter(None, map(_trimmed, self._parts(text[start:end]))):
                self.add(part)
                yield part

    def _continues(self, before: str, after: str) -> bool:
        """Whether what follows is pages alone, or the address with which APA ends a reference."""
        if before.endswith(". ") and ADDRESS.fullmatch(after) and not ADDRESS.search(before):
            return True
        return not words_of(after[: pinpoint_start(after, self._lexicon)])

    def _stretches(self, text: str, spans: Sequence[Span]) -> Iterator[Stretch]:
        """A short form with no page looks like a remark, unless one knows its work."""
        for place, (start, end, label) in enumerate(spans):
            following = spans[place + 1] if place + 1 < len(spans) else None
            if label == "opening":
                yield start, following.end if following and following.label == "citation" else end
            elif label == "citation" and not (place and spans[place - 1].label == "opening"):
                yield start, end
            elif label == "remark" and self.by_name:
                for sentence in _SENTENCE.finditer(text, start, end):
                    if self._is_shortened(said := sentence[0].lstrip()):
                        yield sentence.end() - len(said), sentence.end()

    def _parts(self, text: str) -> Iterator[str]:
        """The model may miss the semicolon after "Ibid." or a short form with no page."""
        start = 0
        for first, second in pairwise(_BETWEEN_SEMICOLONS.finditer(text) if ";" in text else ()):
            before = text[start : first.end()].strip()
            if fold(before) in self._lexicon.folded("same_word") or self._is_shortened(before):
                yield before
                start = second.start()
        yield text[start:]

    def _is_shortened(self, text: str) -> bool:
        """Whether this is the name and some of the title of a work that has been cited, and not one name of several."""
        if not _NAME_AND_TITLE.fullmatch(text) or self.by_name.keys().isdisjoint(words_of(text[:40])[:1]):
            return False
        words = read_form(text, self._lexicon).words
        earlier = self.fitting(words) if len(words) > 1 else []
        as_name = rf"(?:\A|[;/] ?){re.escape(text)}(?!\.?\Z)"
        return bool(earlier) and not (_INVERTED_NAME.fullmatch(text) and any(re.search(as_name, e) for e in earlier))


def _trimmed(text: str) -> str:
    """A citation without the marks that join it to its neighbours, or the brackets that set it in a sentence.

    >>> _trimmed("(Quill 1999: 12);"), _trimmed("Quill (1999)). –")
    ('Quill 1999: 12', 'Quill (1999)')
    """
    if text.rstrip(". ").endswith(tuple('„“«»"')):
        text = _QUOTATION_FOLLOWS.sub("", text)
    text = text.strip(" ,;:–—-")
    for opening, closing in ("()", "[]"):
        if text.startswith(opening) and closing not in text.rstrip("." + closing):
            text = text[1:]
        if text.rstrip(".").endswith(closing) and text.count(closing) > text.count(opening):
            text = text.rstrip(".")[:-1]
    return text.strip(" ,;:") if any(map(str.isalnum, text)) else ""
