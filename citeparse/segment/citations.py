"""From the tags of a note to the texts of its citations, with what the notes before it have cited as evidence."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import pairwise

from citeparse import limits
from citeparse.bibliography.short_forms import in_order, read_form, words_of
from citeparse.lexicon import Lexicon
from citeparse.records.cues import cues, words_in
from citeparse.records.pinpoints import YEAR, pinpoint_start
from citeparse.reference import Span

_Stretch = tuple[int, int]

ADDRESS = re.compile(r"(?:https?://|www\.|\b10\.\d{4,9}/)\S+")
_YEAR = r"\b(?:1[5-9]|20)\d\d[a-r]?\b"
_PERIOD_LAST = re.compile(rf"{_YEAR}(?:/\d\d)? ?[–-] ?\d\d(?:\d\d)?(?:/\d\d)?\.\Z")
_NAME_AND_YEAR = rf"[^\W\d_][^\d,;:()]{{1,50}},? \(?{_YEAR}(?:: ?\d+(?:[–-]\d+)?(?: ?ff?\.)?)?\)?"
_INVERTED_NAME = re.compile(r"[^.,:]+,(?: [^\s,:]+){1,3}")
# Before a case's name: "of Crale v. Harbor", "The similar cases of Crale v. Harbor", but not "Bank of Hull v. Crale".
_LEFT_OF_SENTENCE = re.compile(r"(?:[A-Z][a-z]* (?:[a-z]+ )*?[a-z]{4,} )?(?:[a-z]+ )+(?=[A-Z][^,]{1,60} v\.? [A-Z])")
_MORE_PARAGRAPHS = re.compile(r"(?<=\d\])(?: \([^()]{3,40}\)(?:, \[\d+\](?:[–-]\[\d+\])?)*)+\.?")  # of a judgment
_LONGEST_NAME = 20  # characters, after which an "idem" is no co-author
_NAMING = 4  # the words at the start of a citation, among which is its first author's name
_REMEMBERED = 300  # characters of a citation
_NAMESAKES = 50


class Cited:
    """The citations of one file so far. Ask for those of a note, and `add` each that is kept."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._by_name: dict[str, deque[tuple[str, tuple[str, ...]]]] = {}
        self._pair = re.compile(rf"({_NAME_AND_YEAR})(?:,| {lexicon.pattern('joining_word')}) (?={_NAME_AND_YEAR})")
        self._introduction = re.compile(
            rf"(?:[a-zà-ÿ]+ ){{0,3}}?{lexicon.pattern('writing_noun')}(?: ?: ?| {lexicon.pattern('by_whom_word')} )"
        )

    def add(self, text: str) -> None:
        if len(self._by_name) > _NAMING * limits.WORKS_REMEMBERED:
            self._by_name.clear()
        words = words_of(text := text[:_REMEMBERED])
        if not words or self.fits(words):  # a short form adds nothing
            return
        for word in {*words[:_NAMING]}:
            if word not in self._by_name:
                self._by_name[word] = deque(maxlen=_NAMESAKES)
            self._by_name[word].append((text, words))

    def citations(self, text: str, spans: Sequence[Span], after_mark: int) -> Iterator[str]:
        """The citations of a note whose mark ends at `after_mark`."""
        found: list[_Stretch] = []
        for start, end in sorted([*stretches(spans), *self._overlooked(text, spans)]):
            if found and self._continues(text, found[-1], (start, end)):
                start = found.pop()[0]
            found.append((max(start, after_mark), end))
        for start, end in found:
            if "] (" in text[start:end] and (more := _MORE_PARAGRAPHS.match(text, end)):
                end = more.end()
            for part in self._parts(text[start:end]):
                introduction = self._introduction.match(part := _trimmed(part)) or _LEFT_OF_SENTENCE.match(part)
                if (part := part[introduction.end() :] if introduction else part) and not self._is_signpost(part):
                    yield part

    def knows(self, name: str) -> bool:
        return name in self._by_name

    def fits(self, words: Sequence[str]) -> bool:
        """Whether these words stand in an earlier citation, in this order."""
        return any(in_order(words, other) for _, other in self._by_name.get(words[0], ()))

    def is_dated(self, text: str) -> bool:
        """A sentence, such as "Funded by the Trust in 2019", ends in a year too."""
        if (found := re.fullmatch(rf"[^\d,;:(“„‘«\"]+ ([a-z]+) {_YEAR}\.?", text)) is not None:
            return found[1] not in words_in(self._lexicon, "function_word") or self._is_law(text)
        return any(map(YEAR.match, words_of(text)))

    def _is_shortened(self, text: str) -> bool:
        """Whether this is the name and some of the title of a work that has been cited, and not one name of several."""
        words = read_form(text, self._lexicon).words
        if len(words) < 2 or not re.search("[,:] ", text) or any(map(YEAR.match, words)):
            return False
        as_name = re.compile(rf"(?:\A|[;/] ?){re.escape(text)}") if _INVERTED_NAME.fullmatch(text) else None
        earlier = [whole for whole, other in self._by_name.get(words[0], ()) if in_order(words, other)]
        return bool(earlier) and not (as_name and any(map(as_name.search, earlier)))

    def _overlooked(self, text: str, spans: Sequence[Span]) -> Iterator[_Stretch]:
        """A short form with no page looks like a remark, unless one knows its work."""
        for start, end, label in spans:
            if label == "remark":
                for piece in re.finditer(r"(?:[^.;]|(?<=\b\w)\.|\.(?! ))+", text[start:end]):
                    said = piece[0].lstrip()
                    while lead_in := cues(self._lexicon, "signal_word", "signal_filler").leading(said):
                        said = said[lead_in.end :].lstrip(" .,")
                    if self._is_shortened(said):
                        yield start + piece.end() - len(said), start + piece.end()

    def _continues(self, text: str, first: _Stretch, second: _Stretch) -> bool:
        """The second may be pages alone, or close the first's bracket, or go on from a title that ends in a period."""
        before, after, gap = text[slice(*first)], text[slice(*second)], second[0] - first[1]
        if gap < 20 and not words_of(after[: pinpoint_start(after, self._lexicon)]):
            return True
        if gap > 1:
            return False
        if before.endswith(";") and cues(self._lexicon, "translator_word").leading(after):
            return True
        if before.endswith("(") and after.count(")") > after.count("("):
            return bool(cues(self._lexicon, "editor_word").search(after))
        period = _PERIOD_LAST.search(before)
        return (
            period is not None and before[: period.start()][-2:] != ", " and not self.is_dated(before[: period.start()])
        )

    def _parts(self, text: str) -> Iterator[str]:
        """The model may miss the semicolon beside a short form or a law, and the comma between two names with years."""
        start, pieces = 0, list(re.finditer(r"(?:\([^()]*\)|[^;])+", text)) if ";" in text else []
        for first, second in pairwise(pieces):
            before, after = text[start : first.end()].strip(), second[0].strip()
            form = read_form(before, self._lexicon)
            if (
                (form.same_work and not form.words)
                or (len(before) > _LONGEST_NAME and cues(self._lexicon, "same_word").leading(after))
                or (after[:1].isalpha() and self._is_shortened(before) and len(words_of(after)) > 1)
                or (self._is_law(before) and self._is_law(after))
            ):
                yield before
                start = second.start()
        while pair := self._pair.match(text, start):
            yield pair[1]
            start = pair.end()
        yield text[start:]

    def _is_law(self, text: str) -> bool:
        return bool(re.search(_YEAR, text) and cues(self._lexicon, "statute_noun").search(text))

    def _is_signpost(self, text: str) -> bool:
        """Whether it points to other pages or notes of the same document: "above, pp. 12–14", "supra notes 3–5"."""
        signs = words_in(self._lexicon, "direction_word")
        if not signs.issuperset(words_of(text.partition(" ")[0])):
            return False
        words = words_of(text[: pinpoint_start(text, self._lexicon)])
        if not words or not signs.issuperset(words):
            return False
        form = read_form(text, self._lexicon)
        return not form.cited_before or bool(form.note and re.search(rf"{form.note} ?[–-] ?\d", text))


def stretches(spans: Sequence[Span]) -> list[_Stretch]:
    """Where each citation starts and ends.

    >>> stretches([Span(0, 3, "lead_in"), Span(4, 9, "opening"), Span(10, 15, "citation"), Span(16, 21, "opening")])
    [(4, 15), (16, 21)]
    """
    found: list[_Stretch] = []
    before = None
    for start, end, label in spans:
        if label == "citation" and before == "opening":
            found[-1] = found[-1][0], end
        elif label in ("opening", "citation"):
            found.append((start, end))
        before = label
    return found


def _trimmed(text: str) -> str:
    """A citation without the marks that join it to its neighbours, or the brackets that set it in a sentence.

    >>> _trimmed("(Quill 1999: 12);"), _trimmed("Quill (1999)). –")
    ('Quill 1999: 12', 'Quill (1999)')
    """
    text = re.sub(r"(?<=[\d).]):? [„“«»\"][. ]*$", "", text).strip(" ,;:–—-")
    for opening, closing in ("()", "[]"):
        if text.startswith(opening) and closing not in text.rstrip("." + closing):
            text = text[1:]
        if text.rstrip(".").endswith(closing) and text.count(closing) > text.count(opening):
            text = text.rstrip(".")[:-1]
    return text.strip(" ,;:") if any(map(str.isalnum, text)) else ""
