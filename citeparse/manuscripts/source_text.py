"""What Markdown and LaTeX share: finding a line's characters in the source text, and replacing stretches of it."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from citeparse.bibliography.mentions.callouts import Callout
from citeparse.document import Stretch
from citeparse.lexicon import Lexicon
from citeparse.manuscripts.citations import Citation, Cite, shares_paragraph
from citeparse.messages import Notice
from citeparse.readers.markup.paragraphs import Paragraph, TracedLine, traced_lines
from citeparse.reference import Reference

# The abbreviations that pandoc knows for CSL's labels: of one place, and of several.
_ABBREVIATIONS = {
    "page": ("p.", "pp."), "chapter": ("chap.", "chaps."), "section": ("sec.", "secs."), "line": ("l.", "ll."),
    "paragraph": ("para.", "paras."), "figure": ("fig.", "figs."), "volume": ("vol.", "vols."),
    "column": ("col.", "cols."), "folio": ("fol.", "fols."),
}  # fmt: skip


class Source(NamedTuple):
    """A file's text with plain line ends, and what is needed to save it as it was saved."""

    text: str
    encoding: str
    byte_order_mark: str
    line_end: str

    @classmethod
    def of(cls, content: bytes, encoding: str) -> "Source":
        saved = content.decode(encoding)
        line_end = found[0] if (found := re.search(r"\r\n?|\n", saved)) else "\n"
        text = re.sub(r"\r\n?", "\n", saved.removeprefix("\ufeff"))
        return cls(text, encoding, "\ufeff" if saved.startswith("\ufeff") else "", line_end)

    def saved(self, text: str) -> bytes:
        return (self.byte_order_mark + text.replace("\n", self.line_end)).encode(self.encoding, "replace")


class SourceText:
    """A text with its lines, and the replacements that are to be made in it."""

    def __init__(self, source: Source, paragraphs: Iterable[Paragraph], lexicon: Lexicon) -> None:
        self.source, self._saved = source.text, source.saved
        self.lines = {traced.line.number: traced for traced in traced_lines(paragraphs, lexicon)}
        self._replacements: list[tuple[int, int, str]] = []

    def note_live(self, callouts: Sequence[Callout]) -> None:
        """Commands that are there already go on citing by their own keys."""

    def has_record(self, entry: Reference) -> bool:
        return True  # in the .bib file

    def replace(self, start: int, end: int, text: str) -> None:
        self._replacements.append((start, end, text))

    def written(self) -> bytes:
        pieces, done = [], 0
        for start, end, text in sorted(self._replacements):
            pieces += [self.source[done:start], text]
            done = max(done, end)
        return self._saved("".join([*pieces, self.source[done:]]))

    def stretch_of(self, citation: Citation, wrappers: Sequence[tuple[str, str]]) -> Stretch | None:
        """Where the citation is typed, with each of the pairs of patterns that stands around it and nothing else."""
        first = self._character(self.lines[citation.first.line.number], citation.first.start)
        last = self._character(self.lines[citation.last.line.number], citation.last.end - 1)
        if first is None or last is None or first[0] >= last[1]:
            return None
        start, end = first[0], last[1]
        for opening, closing in wrappers:
            before = re.compile(rf"(?:{opening})\Z").search(self.source, max(start - 200, 0), start)
            if before and (after := re.compile(closing).match(self.source, end)):
                start, end = before.start(), after.end()
        return start, end

    def extent_of(self, lines: Sequence[TracedLine]) -> Stretch | None:
        """Where a run of lines is typed: as whole paragraphs, or else as whole lines of the source."""
        first, last = lines[0], lines[-1]
        start = end = None
        if shares_paragraph(self.lines, first, -1) or not first.paragraph.origin:
            if character := self._character(first, 0):
                start = self.source.rfind("\n", 0, character[0]) + 1
        else:
            start = first.paragraph.origin[0]
        if shares_paragraph(self.lines, last, 1) or not last.paragraph.origin:
            if character := self._character(last, len(last.places) - 1):
                end = f"{self.source}\n".find("\n", character[1])
        else:
            end = last.paragraph.origin[1]
        if start is None or end is None:
            return None
        typed = self.source[start:end]
        return start + len(typed) - len(typed.lstrip()), start + len(typed.rstrip())

    def _character(self, traced: TracedLine, index: int) -> Stretch | None:
        piece, offset = traced.source_of(index)
        if piece.origin is None:
            return None
        start, end = piece.origin
        return (start + offset, start + offset + 1) if end - start == len(piece.text) else (start, end)


def place_cited(cite: Cite) -> str:
    """
    >>> place_cited(Cite(Reference(""), label="page", locator="3–4", suffix=", for tides"))
    ', pp. 3–4, for tides'
    """
    if not cite.locator:
        return cite.suffix
    several = bool(re.search(r"\w\s*[-–,&]\s*\w", cite.locator))
    return f", {_ABBREVIATIONS[cite.label][several]} {cite.locator}{cite.suffix}"


def is_plainly_narrative(citation: Citation) -> bool:
    """Whether a style can print the names itself, as it cannot in "Voss's (2019)" or "Voss (e.g. 2019)"."""
    possessive = re.search(r"['’]s?\s*$", citation.callout.names)
    return not possessive and not any(cite.prefix for cite in citation.cites)


def account_of_list(parts: int, uncited: Sequence[Reference], kept: Sequence[Sequence[TracedLine]]) -> list[Notice]:
    notices = [Notice("convert-lists-joined", count=parts)] if parts > 1 else []
    notices += [Notice("convert-list-in-part", count=len(run), text=run[0].line.text) for run in kept]
    return notices + [Notice("convert-uncited", text=entry.text) for entry in uncited]
