"""Laying out a generated document as a reader would give it: printed on pages, typed, or in markup."""

import random
import re
import textwrap
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from citeparse.document import Line, Role
from citeparse.reference import Box
from citeparse.segment.network import ENTRY, OTHER
from citeparse.segment.runons import pieces_of
from segmenter.genres import Block
from segmenter.pages import Labelled, Lines

_WORD = re.compile(
    r"\S{0,20}\d[-–](?=\d)|[^\s\u3000-\uffff]{1,25}(?:[/.-](?=\S{8})|[^\s\u3000-\uffff]{0,8})\s*|\S[，。、]?\s*"
)
_TOP, _MARGIN = 60.0, 60.0


class Setting(NamedTuple):
    """How one form of block is printed. Distances are in font sizes."""

    size: float  # in points
    pitch: float
    first: float = 0.0  # the indent of the first line
    rest: float = 0.0
    above: float = 0.0
    bold: bool = False


def _joined(block: Block) -> str:
    tight = block.label[-1:] >= "①"
    return f"{block.label}{'' if tight else ' '}{block.text}".strip()


@lru_cache(maxsize=1 << 17)
def _width(word: str) -> float:
    narrow, wide = sum(map(word.count, " .,:;ijltfr()-")), sum(c.isupper() or c in "mw" for c in word)
    return 0.48 * len(word) - 0.2 * narrow + 0.2 * wide + 0.52 * sum(c >= "\u3000" for c in word)


def _broken(text: str, first: float, rest: float, hyphens: bool) -> Iterator[tuple[str, float, bool]]:
    """Each line, its width, and whether it is full. `first` and `rest` are the room on the lines."""
    room = first
    for part in text.split("\n"):
        line, width = "", 0.0
        for word in _WORD.findall(part):
            if line and width + _width(word) - 0.25 > room:
                if hyphens and word[:7].isalpha() and len(word) > 6 and width + _width(word[:4]) < room:
                    line, word, width = f"{line}{word[:4]}-", word[4:], width + _width(word[:4])
                yield line.strip(), width, True
                line, width, room = "", 0.0, rest
            line, width = line + word, width + _width(word)
        if line:
            yield line.strip(), width, False
        room = rest


def _settings(rng: random.Random, size: float) -> dict[str, Setting]:
    pitch = rng.choice([1.15, 1.2, 1.2, 1.3, 1.5, 2.0])
    small, tight = size * rng.choice([0.75, 0.8, 0.85, 0.9]), rng.choice([1.15, 1.2, min(pitch, 1.5)])
    indent, spaced = rng.uniform(0.8, 3.6), rng.random() < 0.4
    first, rest = rng.choices([(0, indent), (indent, 0), (0, 0)], [11, 2, 4])[0]
    gap = rng.choice([0, 0, 0, 0.2, 0.4, 1] if first or rest else [0, 0.3, 0.6, 1.2])
    entry = Setting(rng.choice([size, size, small]), rng.choice([pitch, tight]), first, rest, gap)
    note = Setting(
        rng.choice([small] * 9 + [size]), tight, *rng.choice([(0, 0), (1, 0), (0, 1.4)]), rng.choice([0, 0, 0.3])
    )
    bold = rng.random() < 0.75
    return {
        "prose": Setting(size, pitch, 0 if spaced else 1.5, 0, 0.7 * spaced),
        "heading": Setting(size * rng.choice([1, 1, 1.2, 1.4]), pitch, rng.choice([0, 0, 0, 8]), 0, 1.2, bold),
        "subheading": Setting(size, pitch, 0, 0, rng.choice([0.4, 1]), bold),
        "entry": entry,
        "item": Setting(size, pitch, *rng.choice([(0, 1.5), (1.5, 3), (0, 0)]), rng.choice([0, 0.4])),
        "annotation": entry._replace(first=rest + 1, rest=rest + 1, above=gap / 2),
        "small": Setting(rng.choice([small, small, entry.size]), tight, 0, 0, rng.choice([0.8, 1.5, 3])),
        "row": Setting(rng.choice([small, size]), 1.3, rng.choice([0, 3]), 3, 0.1),
        "endnote": note._replace(size=rng.choice([small, size])),
        "footnote": note,
    }


class Printer:
    """Sets blocks in columns, with footnotes at the foot of each, and now and then a float at the top."""

    def __init__(self, rng: random.Random, floats: Sequence[Block], size: float | None = None) -> None:
        self._rng, self._floats = rng, floats
        size = size or rng.choice([9, 10, 10, 11, 12])
        self._settings, self._columns = (
            _settings(rng, size),
            rng.choice([1, 1, 1, 2, 2, 3] if size < 11 else [1, 1, 1, 2]),
        )
        self._width = (rng.uniform(430, 500) if self._columns > 1 else rng.uniform(290, 480)) / self._columns - 8
        self._height, self._justified = rng.uniform(480, 780), rng.random() < 0.6
        self._hyphens, self._raised, self._capitals = rng.random() < 0.6, rng.random() < 0.75, rng.random() < 0.25
        self._hanging_labels, self._slips = rng.random() < 0.6, rng.choice([0, 0, 0, 0.04])
        self._note_width = rng.uniform(75, 130) if rng.random() < 0.12 else 0  # of notes in the margin
        self._small_capitals = rng.choice([0] * 7 + [0.15])  # which make a line seem smaller
        self._fitting = rng.choice([12, 20, 20, 40])  # lines of footnotes in a column; the rest go on in the next
        self._lines: Lines = []
        self._waiting: list[tuple[Labelled, float]] = []  # the lines of footnotes, each with the step down to it
        self._place, self._down = 0, _TOP

    def printed(self, blocks: Sequence[Block]) -> Lines:
        for before, block in pairwise([blocks[0], *blocks]):
            if block.form == "footnote":
                self._call(block.label)
                self._waiting += self._set(block, 0)
                continue
            if block.form == "heading" and self._rng.random() < 0.1 and self._lines:
                self._turn()
            for each, step in self._set(block, 0.5 * (before.form not in (block.form, "annotation", "footnote"))):
                notes = 0 if self._note_width else sum(step for _, step in self._waiting[: self._fitting])
                if self._down + step + notes > self._height:
                    self._turn()
                self._put(each, step)
            if block.form == "prose" and any(each.kind == ENTRY and each.form == "endnote" for each in blocks):
                self._call(str(self._rng.randint(1, 4)))
        while self._waiting:
            self._turn()
        return self._lines

    def _call(self, mark: str) -> None:
        if self._lines and mark.isdecimal() and self._raised and self._rng.random() < 0.9:
            last = self._lines[-1].line
            last.raised += ((len(last.text), len(last.text) + len(mark)),)
            last.text += mark

    def _set(self, block: Block, apart: float) -> Iterator[tuple[Labelled, float]]:
        rng, at = self._rng, self._settings[block.form]
        if rng.random() < self._slips:
            at = at._replace(first=0, rest=0) if rng.random() < 0.5 else at._replace(above=0)
        raised = (
            self._raised and block.form in ("footnote", "endnote", "entry") and block.label.strip("*∗†0123456789") == ""
        )
        text = block.label + block.text if raised and not block.text[0].isdigit() and at.first else _joined(block)
        text = text.upper() if block.form == "heading" and self._capitals else text
        if block.label and self._hanging_labels and at.rest:
            at = at._replace(first=at.first + 0.5 * (len(block.label.strip("[].()")) == 1), rest=at.first + 2.5)
        edge = (block.form == "footnote" and self._note_width) or self._width
        room = edge / at.size
        parts = _broken(text, room - at.first, room - at.rest, self._hyphens)
        strayed = False
        for place, (part, width, full) in enumerate(parts):
            left, cells = (at.rest if place else at.first) * at.size, part.count("\t")
            right = edge if full and self._justified else left + (width + 3 * cells) * at.size
            cells += bool(block.label) and not place and self._hanging_labels and at.pitch != 1.2
            marks = ((0, len(block.label)),) if raised and block.label and not place else ()
            box = Box(0, left, 0, right, 0)
            size = at.size * (0.8 if block.kind and rng.random() < self._small_capitals else 1)
            line = Line(part.replace("\t", " "), 0, box=box, size=size, bold=at.bold, raised=marks, cells=cells)
            step = at.pitch + (at.above + apart) * (not place) + at.above * strayed
            yield Labelled(line, block.kind, not place), at.size * step
            strayed = not full and rng.random() < 0.3  # its author began a new paragraph within it

    def _put(self, each: Labelled, step: float) -> None:
        self._down += step
        (page, column), line = divmod(self._place, self._columns), each.line
        margin = _MARGIN + column * (self._width + 16)
        line.box = Box(page + 1, margin + line.box.left, self._down - line.size, margin + line.box.right, self._down)
        line.column = column
        self._lines.append(each)

    def _turn(self) -> None:
        """End the column with the notes that fit."""
        fitting = 60 if self._note_width else self._fitting
        notes, self._waiting = self._waiting[:fitting], self._waiting[fitting:]
        top = _TOP if self._note_width else self._down + 10
        self._down = max(top, self._height - sum(step for _, step in notes))
        for each, step in notes:
            self._put(each, step)
            if self._note_width:
                box, aside = each.line.box, self._width + 10
                each.line.box, each.line.column = box._replace(left=box.left + aside, right=box.right + aside), 9
        self._place, self._down = self._place + 1, _TOP
        if self._rng.random() < 0.12:
            for block in self._floats[: self._rng.choice([1, 1, 2, len(self._floats)])]:
                for each, step in self._set(block, 0):
                    self._put(each, step)
            self._down += 18


def _by_hand(text: str, width: int, ragged: int, rng: random.Random) -> Iterator[str]:
    if rng.random() < 0.1 and (pages := re.search(r"\d[-–](?=\d+\.?$)", text)):
        yield from (*_by_hand(text[: pages.end()], width, ragged, rng), text[pages.end() :])
        return
    while text:
        end = text.rfind(" ", 1, room) if len(text) > (room := width + rng.randint(-ragged, ragged)) else -1
        if end > 0 and rng.random() < 0.2 and (word := re.match(r" \w{2,6}(?:-|(?=[^\W\d]{2}))", text[end:])):
            yield text[:end] + word[0].removesuffix("-") + "-"
            text = text[end + word.end() :]
            continue
        yield text[:end] if end > 0 else text
        text = text[end + 1 :] if end > 0 else ""


def _with_awkward_end(rows: list[str], width: int, label: str, rng: random.Random) -> list[str]:
    """The rows less a few words, so that the last is full, or is one word. The margin then tells nothing."""
    indent = rows[-1][: len(rows[-1]) - len(rows[-1].lstrip())]
    *words, last = f"{rows[-3]} {rows[-2]} {rows[-1]}".split()
    if label[:-1].isdecimal() and rng.random() < 0.3:  # a volume or a page that might be the next label
        last = f"{int(label[:-1]) + 1}."
    endings = [last] if rng.random() < 0.4 else []
    words += [] if endings else [last]
    full = " ".join(words)[-(width - len(indent) + 1) :].partition(" ")[2]
    return [*rows[:-2], *(indent + row for row in (full, *endings))]


def _without_its_ends(text: str, rng: random.Random) -> str:
    """A reference that may lack its opening or its close. Where a list is marked, the marks outrank the words."""
    parts = re.split(r"(?<=[.,:] )", text)
    start = rng.randrange(len(parts)) if rng.random() < 0.08 else 0
    part = "".join(parts[start : -1 if rng.random() < 0.15 else None]).rstrip(".,: ")
    return part if len(part) > 20 and len(part) + 2 < len(text) else text


def typed(blocks: Sequence[Block], rng: random.Random, running_head: str = "", tidy: bool = False) -> Lines:
    """As plain text: a paragraph to a line, or wrapped at some column. A `tidy` one has no slips."""
    width = rng.choice([None, None, None, 72, 72, 80, rng.randint(28, 60), rng.randint(50, 125)])
    indent = " " * rng.choice([1, 2, 3, 4, 4, 8])
    first, rest = rng.choices([("", ""), ("", indent), (indent, "")], [6, 3, 1.5 * bool(width)])[0]
    # Where each field has a line, blank lines nearly always part the entries.
    spaced, doubled = (
        rng.random() < (0.8 if any(block.text.count("\n") > 1 for block in blocks) else 0.3),
        rng.random() < 0.04,
    )
    set_off, marks = rng.random() < 0.7, rng.choice(["{}"] * 8 + ["## {}", "**{}**", "{}:"])
    breaks = rng.random() < 0.5
    wrapper = textwrap.TextWrapper(width or 10**6, break_on_hyphens=breaks, break_long_words=breaks)
    own_line, by_fonts, folios = rng.random() < 0.03, rng.random() < 0.03, rng.choice([0] * 7 + [0.04, 0.15])
    ragged = rng.choice([0] * 6 + [14]) if width else 0  # as people break lines by hand
    if tidy:
        own_line = by_fonts = folios = ragged = 0
    if width and len(blocks) == 1 and rng.random() < 0.6:  # one reference, broken once or twice anywhere
        width, ragged = max(40, len(blocks[0].text) * 2 // 3), 22
    lines: Lines = []
    blocks = [block for block in blocks if block.form != "footnote"]
    for before, block in pairwise([blocks[0], *blocks]):
        if tidy and width and (block.label or first or rest or spaced):
            block = block._replace(text=_without_its_ends(block.text, rng))
        text = marks.format(block.text) if "heading" in block.form else _joined(block)
        if block.kind == ENTRY and own_line:
            text = f"{block.label}\n{block.text}".strip()
        elif block.kind == ENTRY and by_fonts:  # some viewers end a line wherever the font changes
            text = re.sub(r"(?<=[.,”)]) ([A-Z][\w ]{8,60})(?=[.,])", r"\n\1\n", text, count=1)
        indents = {"entry": (first, rest), "item": (first, rest), "annotation": (indent, indent)}.get(
            block.form, ("", "")
        )
        gap = block.form != "annotation" and (
            spaced or (set_off and (block.form != before.form or block.form == "prose"))
        )
        gap = gap and not ("heading" in before.form and len(indent) < 4 and not spaced)
        begins = True
        for part in text.replace("\t", " ").split("\n"):
            wrapper.initial_indent, wrapper.subsequent_indent = indents[not begins], indents[1]
            rows = list(_by_hand(part, width, ragged, rng)) if ragged else wrapper.wrap(part)
            if tidy and len(rows) > 2 and rng.random() < 0.25:
                rows = _with_awkward_end(rows, width, block.label, rng)
            for row in rows:
                line = Line(row.strip(), 0, indent=len(row) - len(row.lstrip()), gap=doubled or (gap and begins))
                lines += [Labelled(line, block.kind, begins)] * bool(line.text)
                begins = False
                if rng.random() < folios * (3 if text.endswith(row.strip()) else 0.5):  # mostly between paragraphs
                    folio = rng.choice(["{}", "{}", "- {} -", "Page {} of 30"]).format(rng.randrange(400))
                    lines.append(Labelled(Line(folio, 0, gap=rng.random() < 0.5), OTHER, True))
                    lines += [Labelled(Line(running_head, 0), OTHER, True)] * bool(running_head)
    return lines


def marked_up(blocks: Sequence[Block], rng: random.Random) -> Lines:
    """As Word, HTML or Markdown. An author may type a heading in bold, or a list with line breaks."""
    headings = rng.choices(["heading", "bold", "plain"], [6, 2, 1])[0]
    entry: Role = rng.choices(["paragraph", "item", "reference", "line"], [10, 5, 2, 2])[0]
    wrapped = rng.choice([None] * 7 + ["line", "line", "paragraph"])  # in its source, or pasted from a PDF
    size, width, in_table = rng.choice([0, 0, 11, 12]), rng.randint(60, 110), rng.random() < 0.04
    smaller, breaks = rng.choice([1, 1, 1, 0.85]), rng.choice(["line", "line", "paragraph"])
    lines: Lines = []
    blocks = [block for block in blocks if block.form != "footnote"]
    for before, block in pairwise([blocks[0], *blocks]):
        heading, bulleted = "heading" in block.form, block.label in ("•", "-", "*")
        role: Role = "heading" if heading and headings == "heading" else "paragraph"
        if block.kind == ENTRY:
            role = "aside" if in_table else "paragraph" if entry == "line" and before.kind != ENTRY else entry
        elif block.form == "row":
            role = "aside" if block.text.count("\t") > 1 else "paragraph"
        elif block.form in ("item", "endnote") or (block.form == "annotation" and bulleted):
            role = "item" if bulleted or entry == "item" else "paragraph"
        text = block.text if bulleted and role == "item" else _joined(block)
        parts = text.split("\t" if role == "aside" else "\n")
        if role in ("item", "reference", "heading") and breaks == "paragraph":
            parts = [" ".join(parts)]
        elif wrapped and role in ("paragraph", "line") and (wrapped == "line" or block.kind):
            parts = [row for part in parts for row in textwrap.wrap(part, width, break_long_words=False)]
        scale = 1.3 if block.form == "heading" and headings != "plain" else smaller if block.kind else 1
        for place, part in enumerate(filter(None, (" ".join(part.split()) for part in parts))):
            own = role if not place or role == "aside" else wrapped or breaks
            line = Line(part, 0, own, size=size * scale, bold=heading and headings == "bold")
            lines.append(Labelled(line, block.kind, not place))
    return lines


def run_together(texts: Sequence[str], between: str) -> Lines:
    """References that have lost their line ends, cut wherever one might end."""
    starts, whole = set(), ""
    for text in texts:
        starts.add(len(whole))
        whole += " ".join(text.split()).removesuffix("." * (between != " ")) + between
    return [Labelled(Line(text, 0), ENTRY, start in starts) for start, text in pieces_of(whole.rstrip("; "))]
