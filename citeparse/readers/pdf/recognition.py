"""Reading a page by OCR: its picture, and from Tesseract's rows the same pieces that a font's glyphs give."""

import math
from contextlib import suppress
from statistics import median
from subprocess import CalledProcessError

import pypdfium2
import pypdfium2.raw as pdfium

from citeparse.readers.pdf.faults import fault_of_page
from citeparse.readers.pdf.glyphs import Glyphs
from citeparse.readers.pdf.reader import opened
from citeparse.readers.pdf.sheet import Mark, Piece, Sheet
from citeparse.readers.pdf.tesseract import Paragraph, Row, blocks_of, with_labels

_DOTS_PER_INCH = 300
_MOST_PIXELS = 30_000_000
_FEW_CHARACTERS = 20
_LEAST_CONFIDENCE = 50  # of Tesseract in the median word, out of 100
_WIDE_GAP = 1.2  # in font sizes
_SAME_SIZE = 0.1


def pages_to_recognise(path: str) -> list[int]:
    """Those that are scanned or illegible, and those that show something but hold next to no text."""
    numbers = []
    with opened(path) as pdf:
        for number in range(1, len(pdf) + 1):
            with suppress(pypdfium2.PdfiumError):
                glyphs = Glyphs(pdf, number, {})
                is_drawn = pdfium.FPDFPage_CountObjects(glyphs.page.raw) > len(glyphs.plain.split())
                if fault_of_page(glyphs) or (len(glyphs.plain) < _FEW_CHARACTERS and is_drawn):
                    numbers.append(number)
    return numbers


def recognise(path: str, number: int, languages: str) -> Sheet | None:
    """None if Tesseract fails, or makes no sense of the page whichever way up it is."""
    with opened(path) as pdf, suppress(CalledProcessError):
        page = pdf[number - 1]
        scale = min(_DOTS_PER_INCH / 72, math.sqrt(_MOST_PIXELS / math.prod(page.get_size())))
        for turns in (0, 2, 1, 3):
            bitmap = page.render(scale, rotation=90 * turns, grayscale=True)
            picture, resolution = bitmap.to_numpy().reshape(bitmap.height, bitmap.width), round(72 * scale)
            blocks = blocks_of(picture, languages, resolution)
            rows = [row for block in blocks for paragraph in block for row in paragraph]
            if not rows or median(word.confidence for row in rows for word in row.words) >= _LEAST_CONFIDENCE:
                paragraphs = [each for block in with_labels(blocks, picture, languages, resolution) for each in block]
                pieces = _pieces(paragraphs, scale, bitmap.width / 2, bitmap.height / 2)
                return Sheet(number, bitmap.width / scale, bitmap.height / scale, pieces, -turns % 4)
    return None


def _pieces(paragraphs: list[Paragraph], scale: float, middle_x: float, middle_y: float) -> list[Piece]:
    """A scan is askew, so all is turned about the page's middle until the lines are level."""
    rows = [row for paragraph in paragraphs for row in paragraph]
    skew = median([row.slope for row in rows if len(row.words) > 4] or [0.0])
    pieces, notes = list[Piece](), _marks_of_notes(rows)
    for place, (row, size) in enumerate(zip(rows, _sizes(paragraphs), strict=True)):
        left, right = row.words[0].left, row.words[-1].right
        x, y = (left + right) / 2, row.base + row.slope * (right - left) / 2
        base, shift = y - skew * (x - middle_x), skew * (y - middle_y)
        groups = [[row.words[0]]]
        for word in row.words[1:]:
            if word.left - groups[-1][-1].right > _WIDE_GAP * size:
                groups.append([])
            groups[-1].append(word)
        for words in groups:
            texts, marks = [word.text for word in words], []
            if words is groups[0] and place in notes:
                texts[0], marks = notes[place], [Mark(0, len(notes[place]), "raised")]
            x1, x2 = (words[0].left + shift) / scale, (words[-1].right + shift) / scale
            pieces.append(Piece(" ".join(texts), x1, x2, base / scale, size / scale, False, len(pieces), marks))
    return pieces


def _marks_of_notes(rows: list[Row]) -> dict[int, str]:
    """By row. Small raised digits are often taken for ° or ", and then the nearest that was read gives the number."""
    marks = {}
    for place, ((first, *rest), base, _, size) in enumerate(rows):
        if rest and len(first.text) < 4 and not first.text.isalpha() and base - first.bottom > 0.2 * size:
            marks[place] = first.text
    numbers = {count: int(mark) for count, mark in enumerate(marks.values()) if mark.isdecimal()}
    for count, (place, mark) in enumerate(marks.items()):
        if numbers and not mark.isdecimal():
            nearest = min(numbers, key=lambda other: abs(other - count))
            if (number := numbers[nearest] + count - nearest) > 0:
                marks[place] = str(number)
    return marks


def _sizes(paragraphs: list[Paragraph]) -> list[float]:
    """Measured sizes vary from row to row. Each takes that of its paragraph, and then the usual one near to that."""
    sizes = []
    for paragraph in paragraphs:
        usual = median(row.size for row in paragraph)
        sizes += [usual if abs(row.size - usual) < 2.5 * _SAME_SIZE * usual else row.size for row in paragraph]
    for _ in range(2):
        sizes = [median(other for other in sizes if abs(other - size) <= _SAME_SIZE * size) for size in sizes]
    return sizes
