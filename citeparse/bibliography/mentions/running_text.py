"""A document's body as one string, in which a citation or a sentence may run over lines, columns and pages."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence

from citeparse.bibliography.mentions.callouts import Part
from citeparse.document import Line, Link, Stretch
from citeparse.lexicon import Lexicon

_LOOK_ALIKES = {
    **dict(zip("（）［］【】〔〕，、；：．＆", "()[][][],,;:.&", strict=True)),
    **dict(zip("０１２３４５６７８９⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789" * 2, strict=True)),
    **dict.fromkeys("‐‑‒–—−⁻~～", "-"),
    **dict.fromkeys("’ʼ‘", "'"),
    **dict.fromkeys("\t\xa0\u2002\u2003\u2005\u2009\u200a\u200b\u202f\u2060\u3000", " "),
}
_LOOK_ALIKE = re.compile(f"[{''.join(_LOOK_ALIKES)}]")
_RAISED_CHARACTERS = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹]+")
_SENTENCE_END = re.compile(
    r"""[.!?] [)"”'»]*
        (?: (?<![\d.][.]) [\d,-]+ | \ ?\[ [\d,\ -]+ \] )?    # numbers cited after the full stop
        \ + (?= [("“'«¿]? (?P<next> [^\W\d_] ) )
      | [。．！？\n]""",
    re.VERBOSE,
)
_LAST_WORD = re.compile(r"[^\W\d_]+\Z")
_LONGEST_ABBREVIATION = 8
_MOST_BEFORE, _MOST_AFTER = 500, 350  # characters of context, where a table or a formula has no sentence
_FEWEST_LETTERS = 25  # of a sentence that shows why a work is cited
_SAME_SIZE = 0.04  # the share by which the lines of one paragraph may differ
_SHORT_LINE = 0.6  # of the characters of a full one


class RunningText:
    """`printed` holds each passage on a line of its own, and `text` is the same with plain digits, dashes and brackets.

    The main text comes first, so that a footnote or a caption does not cut a sentence in two.
    """

    def __init__(self, body: Sequence[Line], lexicon: Lexicon) -> None:
        self._abbreviations = lexicon.folded("short_form", "page_word", "caption_word", "entry_word")
        self._abbreviations |= {word for word in lexicon.folded("numbered_thing") if len(word) <= 3}
        self._lines: list[Line] = []
        self._starts: list[int] = []
        self.raised: list[Stretch] = []
        self.links: list[Link] = []
        self.notes: list[tuple[Line, int]] = []  # the first line of each, and where it begins
        self._size = _main_size(body)
        pieces, length = [], 0
        for line, piece in _joined(sorted(body, key=self.is_small_print)):
            if line.mark is not None:
                self.notes.append((line, length))
            self._lines.append(line)
            self._starts.append(length)
            self.raised += [(length + start, length + end) for start, end in line.raised]
            self.links += [link._replace(start=length + link.start, end=length + link.end) for link in line.links]
            pieces.append(piece)
            length += len(piece)
        self.printed = "".join(pieces)
        self.text = _LOOK_ALIKE.sub(lambda found: _LOOK_ALIKES[found[0]], self.printed)
        self.raised = sorted({*self.raised, *(found.span() for found in _RAISED_CHARACTERS.finditer(self.printed))})
        self.links.sort(key=lambda link: link.end)
        self._link_ends = [link.end for link in self.links]

    def is_small_print(self, line: Line) -> bool:
        """Whether, in a PDF, it is set apart from the main text."""
        return bool(line.box) and (line.role == "note" or line.size < self._size * (1 - _SAME_SIZE))

    def line_at(self, offset: int) -> Line:
        return self._lines[bisect_right(self._starts, offset) - 1]

    def parts(self, start: int, end: int) -> tuple[Part, ...]:
        """The pieces of the body's lines that a stretch covers."""
        first, last = bisect_right(self._starts, start) - 1, bisect_left(self._starts, end)
        return tuple(
            Part(line, max(start - offset, 0), min(end - offset, len(line.text)))
            for line, offset in zip(self._lines[first:last], self._starts[first:last], strict=True)
        )

    def links_in(self, start: int, end: int) -> Iterator[Link]:
        for index in range(bisect_right(self._link_ends, start), len(self.links)):
            if self.links[index].start >= end:
                return
            yield self.links[index]

    def follows_italics(self, offset: int) -> bool:
        """Whether the word before it is in italics, with at most a bracket between."""
        line, _, end = self.parts(offset - 1, offset)[0] if offset else (self._lines[0], 0, 0)
        return any(0 <= end - last <= len(" (") for _, last in line.italics)

    def before(self, offset: int, length: int) -> str:
        """At most so much of the passage, up to the offset."""
        return self.text[max(offset - length, 0) : offset].rpartition("\n")[2]

    def sentence_start(self, offset: int) -> int:
        start = max(offset - _MOST_BEFORE, 0)
        for found in _SENTENCE_END.finditer(self.text, start, offset + 2):
            if found.end() <= offset and self._ends_sentence(found):
                start = found.end()
        return start

    def sentence(self, start: int, end: int) -> str:
        """The sentence around a stretch, and the next if it says nothing, as in "Theorem 2 ([3]). Let…"."""
        first = self.sentence_start(start)
        last = min(end + _MOST_AFTER, len(self.text))
        for found in _SENTENCE_END.finditer(self.text, max(start - 3, first), last):
            if found.end() <= end or not self._ends_sentence(found):
                continue
            words = self.text[first:start] + self.text[end : found.end()]
            if found["next"] is None or sum(map(str.isalpha, words)) >= _FEWEST_LETTERS:
                last = found.end()
                break
        return " ".join(self.printed[first:last].split())

    def _ends_sentence(self, found: re.Match[str]) -> bool:
        if found["next"] is None:
            return True
        if found["next"].islower():
            return False
        word = _LAST_WORD.search(self.text, max(found.start() - _LONGEST_ABBREVIATION, 0), found.start())
        return not word or (len(word[0]) > 1 and word[0].casefold() not in self._abbreviations)


def _main_size(body: Sequence[Line]) -> float:
    sizes: Counter[float] = Counter()
    for line in body:
        sizes[round(line.size, 1)] += len(line.text) * (line.role == "line")
    return max(sizes, key=sizes.__getitem__, default=0.0)


def _joined(lines: Sequence[Line]) -> Iterator[tuple[Line, str]]:
    """Each line, and its text with what joins it to the next: a space, a new line, or nothing for a broken word."""
    lengths = sorted(len(line.text) for line in lines)
    short = _SHORT_LINE * lengths[len(lengths) * 2 // 3] if lengths else 0.0
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        text = line.text
        if following is None or not _runs_on(line, following, short):
            yield line, text + "\n"
        elif text[-1:] in ("-", "‐", "\xad") and text[-2:-1].isalpha() and following.text[:1].islower():
            yield line, text[:-1]
        elif text[-1:] in ("-", "‐", "–") or min(text[-1:], following.text[:1]) > "\u2e7f":  # East Asia has no spaces
            yield line, text
        else:
            yield line, text + " "


def _runs_on(line: Line, following: Line, short: float) -> bool:
    if following.mark is not None or not line.text.strip():
        return False
    if not line.box:  # in markup, all but a bare line begins something new
        return following.role == "line" and line.role in ("line", "paragraph")
    if following.role != line.role:
        return False
    if abs(line.size - following.size) > 3 * _SAME_SIZE * line.size:
        return False
    return not (line.bold and not following.bold and len(line.text) < short and following.text[:1].isupper())
