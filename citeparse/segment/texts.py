"""The references of a plain text, as a stream. Its first page shows whether it is one reference a line."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

from citeparse import limits
from citeparse.document import Document, Line, Notify
from citeparse.lexicon import Lexicon
from citeparse.messages import Notice
from citeparse.processes.pauses import with_pauses
from citeparse.readers.text import Numbered, in_reading_order, lines_of, unwrapped
from citeparse.reference import Reference
from citeparse.segment import runons, trimming
from citeparse.segment.accounting import losses
from citeparse.segment.documents import Segments, body_of, segment, segments_of
from citeparse.segment.network import ENTRY, OTHER
from citeparse.segment.numbering import YEAR
from citeparse.segment.one_a_line import LONGEST_FURNITURE, are_whole, is_furniture, is_one_a_line
from citeparse.segment.paragraphs import Paragraph, paragraphs_of, with_headings_apart
from citeparse.segment.strings import split_lines

PAGE_LINES = 300
_BLOCK_LINES = 10_000  # of a text that is not one reference a line, labelled together
_CONTEXT = 50  # lines on each side of a cut between two blocks
_PATIENCE = 0.5  # seconds
_LINES_NAMED = 200


@dataclass
class Splitter:
    """Reads one text. `cut` finds the citations in its notes. With `body`, the document is given its running text."""

    document: Document
    lexicon: Lexicon
    notify: Notify
    cut: Callable[[Segments], Iterable[Reference]]
    body: bool = False
    _passed: list[Line] = field(default_factory=list)  # the first few lines that were no entries
    _passed_count: int = 0

    def references(self, lines: Iterator[Numbered], live: bool) -> Iterator[Reference]:
        """If the lines are `live`, as a pipe's are, whole references do not wait for the rest of the first page."""
        first: list[Numbered] = []
        for line in with_pauses(_first_page(lines), _PATIENCE) if live else _first_page(lines):
            if line:
                first.append(line)
            elif are_whole(list(lines_of(first)), self.lexicon):
                yield from self._of_text(first, iter(()), live)
                first = []
        yield from self._of_text(first, lines, live)
        if self._passed:
            numbers, text = [line.number for line in self._passed], self._passed[0].text[:100]
            self.notify(Notice("lines-passed-over", count=self._passed_count, lines=numbers, text=text))

    def _of_text(self, first: list[Numbered], rest: Iterator[Numbered], live: bool) -> Iterator[Reference]:
        numbered = unwrapped(first, chain(first, rest))
        first = list(_first_page(numbered))
        numbered = chain(first, numbered)
        if _is_latex("\n".join(line for _, line in first)):
            return self._of_latex(numbered)
        lines = list(with_headings_apart(lines_of(first), self.lexicon))
        paragraphs = paragraphs_of(lines, "text", self.lexicon) if len(lines) > 1 else []
        if is_one_a_line(lines, paragraphs, self.lexicon):
            return self._one_a_line(numbered, lines)
        is_list = 2 * sum(len(each.lines) for each in paragraphs if each.kind == ENTRY) > len(lines)
        return self._of_blocks(numbered, PAGE_LINES if live and is_list else _BLOCK_LINES)

    def _one_a_line(self, numbered: Iterable[Numbered], first: Sequence[Line]) -> Iterator[Reference]:
        """The quick path, which asks no network."""
        first = [line for line in first if not is_furniture(line.text, self.lexicon)]
        bullets = trimming.bullets_of(first, first[:1])
        if several := runons.runs_on([line.text for line in first], self.lexicon):
            self.notify(Notice("lines-cut", split="lines"))
        for entry in split_lines(numbered):
            text = entry.text
            if len(text) <= LONGEST_FURNITURE and not entry.failure and is_furniture(text, self.lexicon):
                self._pass_over([Line(text, entry.line)])
                continue
            if not text[:1].isalnum():
                entry.text = trimming.without_bullet(text, bullets)
            if text.endswith("]"):
                entry.text = trimming.without_buttons(entry.text, self.lexicon)
            if several:
                yield from (replace(entry, text=part) for part in runons.references_in(entry.text, self.lexicon))
            else:
                yield entry

    def _of_blocks(self, numbered: Iterator[Numbered], size: int) -> Iterator[Reference]:
        told = False
        for paragraphs, whole in self._blocks(numbered, size):
            found = segments_of(paragraphs, "text", self.lexicon)
            cited = list(self.cut(found)) if found.notes else []
            if whole and not (found.entries or cited or self.body):
                self.notify(Notice("no-list-in-text"))
                paragraphs = [
                    each._replace(kind=ENTRY) for each in paragraphs if not is_furniture(each.text, self.lexicon)
                ]
                found = segments_of(paragraphs, "text", self.lexicon)
            for notice in losses(paragraphs, whole=False):
                self.notify(notice)
            if not told and (told := any(each.kind == ENTRY and len(each.lines) > 1 for each in paragraphs)):
                self.notify(Notice("lines-joined", split="lines"))
            others = [each for each in paragraphs if each.kind == OTHER]
            self._pass_over([line for each in others for line in each.lines])
            # Only a text that is mostly something else than its list is a paper, which can cite.
            if self.body and sum(len(each.text) for each in others) > sum(len(e.text) for e in found.entries) / 4:
                self.document.body += body_of(paragraphs, self.lexicon)
            for entry in found.entries:
                entry.listed = bool(cited or self.document.body)
            yield from (*found.entries, *cited)

    def _blocks(self, numbered: Iterator[Numbered], size: int) -> Iterator[tuple[list[Paragraph], bool]]:
        """The paragraphs of each block, and whether it is the whole text. A block ends where an entry begins."""
        lines: list[Line] = []
        done = kept = 0  # of these lines, those that are only context, and those that the block before left
        for block, is_last in _batches(numbered, size):
            lines += with_headings_apart(lines_of(in_reading_order(block, self.lexicon)), self.lexicon)
            if len(lines) < 2 * kept and not is_last:  # so that a very long entry is not labelled again and again
                continue
            paragraphs = [each for each in paragraphs_of(lines, "text", self.lexicon) if each.start >= done]
            settled = [each for each in paragraphs if each.start < len(lines) - _CONTEXT]
            starts = [each.start for each in settled if each.kind == ENTRY] or [each.start for each in settled]
            cut = len(lines) if is_last or len(lines) >= 2 * _BLOCK_LINES else max(starts, default=done)
            yield [each for each in paragraphs if each.start < cut], is_last and not done
            lines, done = lines[max(0, cut - _CONTEXT) :], min(cut, _CONTEXT)
            kept = len(lines)

    def _pass_over(self, lines: Sequence[Line]) -> None:
        self._passed += lines[: _LINES_NAMED - len(self._passed)]
        self._passed_count += len(lines)

    def _of_latex(self, numbered: Iterator[Numbered]) -> Iterator[Reference]:
        from citeparse.readers.markup.latex import read_latex

        for block, _ in _batches(numbered, limits.PAPER_CHARACTERS):
            starts = (n for n, line in block for _ in re.finditer(r"\\bibitem\b", re.sub(r"(?<!\\)%.*", "", line)))
            read = Document(None)
            lines = read_latex("\n".join(line for _, line in block), read, self.lexicon)
            entries = segment(lines, read, self.lexicon).entries
            for notice in read.notices:
                self.notify(notice)
            yield from (replace(entry, line=next(starts, block[-1][0])) if entry.key else entry for entry in entries)


def _first_page(lines: Iterator[Numbered]) -> Iterator[Numbered]:
    """Lines until there are enough that are not blank. Of a run of blank ones, only the first is given."""
    blank, count = False, 0
    for line in lines:
        again, blank = blank, not line[1].strip(" \t")
        if not (again and blank):
            yield line
        count += not blank
        if count == PAGE_LINES:
            return


def _batches(lines: Iterator[Numbered], count: int) -> Iterator[tuple[list[Numbered], bool]]:
    """So many lines at a time, or as many as a paper can be long, and whether they are the last."""
    batch: list[Numbered] = []
    length = 0
    for line in lines:
        if len(batch) == count or length >= limits.PAPER_CHARACTERS:
            yield batch, False
            batch, length = [], 0
        batch.append(line)
        length += len(line[1]) + 1
    yield batch, True


def _is_latex(text: str) -> bool:
    r"""Whether the references are `\bibitem`s: most of them, and not one that was pasted among others."""
    if "\\bibitem" not in text or not (items := len(re.findall(r"(?m)^[ \t]*\\bibitem\b", text))):
        return False
    dated = sum(bool(YEAR.search(line)) and "\\bibitem[" not in line for line in text.split("\n"))
    return 2 * items >= dated or (items > 1 and "\\newblock" in text) or "{thebibliography}" in text
