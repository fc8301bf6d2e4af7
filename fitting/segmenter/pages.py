"""Labelled lines: those of real PDFs, and what a scan, `pdftotext` or a word processor would make of any pages."""

import random
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import groupby, pairwise
from pathlib import Path
from statistics import median
from typing import NamedTuple

from citeparse.document import Document, Line
from citeparse.errors import CiteparseError
from citeparse.lexicon import bundled_lexicon
from citeparse.readers.pdf import read_pdf
from citeparse.segment.headings import headings_of
from citeparse.segment.network import ENTRY, NOTE, OTHER
from citeparse.segment.numbering import label_of

_LATIN = "abcdefghijklmnopqrstuvwxyz"
_UNKNOWN_LANGUAGE = str.maketrans(_LATIN + _LATIN.upper(), "ecdfighjoklmnpuqrstvawxzyb" + _LATIN.upper())
_CASELESS = str.maketrans(_LATIN + _LATIN.upper() + ",", 2 * "ابتثجحخدذرزسشصضطظعغفقكلمنه" + "،")


class Labelled(NamedTuple):
    line: Line
    kind: int
    begins: bool | None  # None if it is not known
    exact: bool = True  # False for the teacher's labels, which may be wrong

    def changed(self, **changes) -> "Labelled":
        return self._replace(line=replace(self.line, **changes))


Lines = list[Labelled]


def real_document(path: Path, found: dict) -> Lines:
    """A PDF's lines, each labelled by the teacher's box that it lies in."""
    boxes = defaultdict(list)
    for kind, name in ((NOTE, "notes"), (ENTRY, "entries")):
        for serial, (_, parts) in enumerate(found[name]):
            for page, *edges in parts:
                boxes[page].append((kind, serial, *edges))
    try:
        lines = read_pdf(path.read_bytes(), Document(path.name), bundled_lexicon(), body=True)
    except CiteparseError:
        return []
    labelled, seen = [], set()
    for line in lines:
        page, left, top, right, bottom = line.box
        across, down = (left + right) / 2, (top + bottom) / 2
        around = [each for each in boxes[page] if each[2] <= across <= each[4] and each[3] <= down <= each[5]]
        owner = min(around, key=lambda each: each[5] - each[3])[:2] if around else None
        begins = owner not in seen if owner else None
        labelled.append(Labelled(replace(line, links=(), italics=()), owner[0] if owner else OTHER, begins, False))
        seen.add(owner)
    return labelled


def _pages(lines: Lines) -> list[Lines]:
    return [list(page) for _, page in groupby(lines, key=lambda each: each.line.box.page)]


def without_some_prose(lines: Lines, rng: random.Random) -> Lines:
    """The reader lays out only the pages that may hold a citation."""
    kept = rng.choice([0, 0.2, 0.5])
    pages = [page for page in _pages(lines) if any(each.kind for each in page) or rng.random() < kept]
    return [each for page in pages for each in page] or lines[:100]


def without_headings(lines: Lines) -> Lines:
    return [
        each for each in lines if each.kind or headings_of(bundled_lexicon()).kind(each.line.text) != "list"
    ] or lines


def spliced(real: Lines, generated: Callable[[float], Lines], rng: random.Random) -> Lines:
    """Generated pages, in the same size of type, among those real ones that hold no list or note."""
    plain = [page for page in _pages(without_headings(real)) if not any(each.kind for each in page)]
    start = rng.randrange(len(plain) + 1)
    made = _pages(generated(median(each.line.size for each in real)))
    pages = [*plain[max(0, start - 1) : start], *made, *plain[start : start + rng.randint(1, 2)]]
    return [each.changed(box=each.line.box._replace(page=n)) for n, page in enumerate(pages, 1) for each in page]


def scanned(lines: Lines, rng: random.Random) -> Lines:
    """As OCR gives them: sizes and edges waver, nothing is bold, and marks are seldom known to be raised."""
    spread, raised, misread = rng.choice([0.01, 0.03, 0.07]), rng.choice([0, 0, 0.5]), rng.choice([0, 0.1, 0.3])
    changed = []
    for each in lines:
        line, box = each.line, each.line.box
        text, marks = line.text, line.raised if rng.random() < raised else ()
        if line.raised and not line.raised[0][0] and rng.random() < misread:
            text, marks = rng.choice(["'", "*", "”", "?", "®", "°", ""]) + text[line.raised[0][1] :], ()
        box = box._replace(left=box.left + rng.gauss(0, 0.6), bottom=box.bottom + rng.gauss(0, 0.4))
        size = line.size * (1 + rng.gauss(0, spread))
        changed.append(each.changed(text=text.strip() or line.text, box=box, size=size, bold=False, raised=marks))
    return changed


def in_another_language(lines: Lines, rng: random.Random) -> Lines:
    """With words that the lexicon lacks, or in a script without case. Headings may stay."""
    table, kept = rng.choice([_UNKNOWN_LANGUAGE, _UNKNOWN_LANGUAGE, _CASELESS]), rng.random() < 0.7
    stays = headings_of(bundled_lexicon()).kind

    def translated(text: str) -> str:
        return re.sub(r"\S+", lambda word: word[0] if "/" in word[0] else word[0].translate(table), text)

    return [each if kept and stays(each.line.text) else each.changed(text=translated(each.line.text)) for each in lines]


def as_text(lines: Lines, rng: random.Random, running_head: str) -> Lines:
    """As `pdftotext` gives pages, with or without their layout, or as they are copied from a viewer."""
    manner = rng.choice(["layout", "blocks", "blocks", "copy", "copy"])
    mended = manner == "blocks" and rng.random() < 0.7  # it joins the lines on both sides of a hyphen
    loose_labels, furniture = manner != "layout" and rng.random() < 0.15, rng.choice([0, 1, 1, 2])
    text: Lines = []
    for number, page in enumerate(_pages(lines), rng.randrange(300)):
        margins = {
            column: min(e.line.box.left for e in part) for column, part in groupby(page, lambda e: e.line.column)
        }
        for head in [str(number), running_head][: furniture * bool(text)]:
            text.append(Labelled(Line(head, 0, gap=manner != "copy"), OTHER, True))
        for before, each in pairwise([page[0], *page]):
            line, step = each.line, each.line.box.bottom - before.line.box.bottom
            gap = manner != "copy" and not 0 < step < 1.7 * line.size
            indent = round((line.box.left - margins[line.column]) / line.size * 2) * (manner == "layout")
            if mended and not gap and text and text[-1].line.text.endswith("-") and text[-1].kind == each.kind:
                text[-1] = text[-1].changed(text=text[-1].line.text[:-1] + line.text)
                continue
            label = label_of(line) if each.begins and each.kind else None
            if label and line.text[label.end :] and (loose_labels or (label.style == "raised" and mended)):
                text.append(each._replace(line=Line(line.text[: label.end].strip(), 0, gap=gap)))
                rest = Line(line.text[label.end :], 0, gap=manner == "blocks" and rng.random() < 0.7)
                text.append(each._replace(line=rest, begins=False))
            else:
                text.append(each._replace(line=Line(line.text, 0, indent=max(0, indent), gap=gap)))
    return text


def as_markup(lines: Lines, rng: random.Random) -> Lines:
    """A real document's text and lists as whole paragraphs."""
    usual, styled = median(each.line.size for each in lines), rng.random() < 0.6
    paragraphs: Lines = []
    for part in _paragraphs([each for each in lines if each.kind != NOTE]):
        first, text = part[0], "\n".join(each.line.text for each in part).replace("-\n", "").replace("\n", " ")
        heading = not first.kind and len(text) < 80 and (first.line.bold or first.line.size > 1.1 * usual)
        role = "heading" if heading and styled else "aside" if first.line.cells > 1 and not first.kind else "paragraph"
        paragraphs.append(first._replace(line=Line(text, 0, role, bold=heading and not styled), begins=True))
    return paragraphs or lines


def _paragraphs(lines: Lines) -> Iterator[Lines]:
    part: Lines = []
    for each in lines:
        if part:
            last, line = part[-1].line, each.line
            apart = line.box.bottom - last.box.bottom > 1.7 * line.size or abs(line.size - last.size) > 0.5
            ended = line.bold != last.bold or len(last.text) < 0.7 * len(line.text) or line.cells > 1
            if each.kind != part[-1].kind or each.begins or (not each.kind and (apart or ended)):
                yield part
                part = []
        part.append(each)
    yield from filter(None, [part])
