"""From the picture of a page to its pieces, through Tesseract's hOCR."""

import math
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, suppress
from statistics import median
from typing import NamedTuple
from xml.etree import ElementTree

import pypdfium2
import pypdfium2.raw as pdfium

from citeparse.readers.pdf.faults import fault_of_page
from citeparse.readers.pdf.glyphs import Glyphs
from citeparse.readers.pdf.reader import opened
from citeparse.readers.pdf.sheet import Mark, Piece, Sheet
from citeparse.text.cleaning import clean

PAGE_SECONDS = 120
_DOTS_PER_INCH = 300
_MOST_PIXELS = 30_000_000
_FEW_CHARACTERS = 20
_LEAST_CONFIDENCE = 50  # of Tesseract in the median word, out of 100
_WIDE_GAP = 1.2  # in font sizes
_SAME_SIZE = 0.12


class _Word(NamedTuple):
    text: str
    left: float
    top: float
    right: float
    bottom: float
    confidence: float


class _Row(NamedTuple):
    """A line as Tesseract found it. Distances are in pixels."""

    words: list[_Word]
    base: float  # at its left end
    slope: float
    size: float
    paragraph: int


def pages_to_recognise(path: str) -> list[int]:
    """Those that are scanned or illegible, and those that show something but hold next to no text."""
    numbers = []
    with opened(path) as pdf:
        for number in range(1, len(pdf) + 1):
            with suppress(pypdfium2.PdfiumError), closing(Glyphs(pdf, number, {})) as glyphs:
                is_drawn = pdfium.FPDFPage_CountObjects(glyphs.page.raw) > len(glyphs.plain.split())
                if fault_of_page(glyphs) or (len(glyphs.plain) < _FEW_CHARACTERS and is_drawn):
                    numbers.append(number)
    return numbers


def recognise(path: str, number: int, languages: str) -> Sheet | None:
    """None if Tesseract fails, or makes no sense of the page whichever way up it is."""
    with opened(path) as pdf:
        page = pdf[number - 1]
        width, height = page.get_size()
        scale = min(_DOTS_PER_INCH / 72, math.sqrt(_MOST_PIXELS / (width * height)))
        for turns in (0, 2, 1, 3):
            bitmap = page.render(scale, rotation=90 * turns, grayscale=True)
            picture = b"P5 %d %d 255\n" % (bitmap.width, bitmap.height) + bitmap.to_numpy().tobytes()
            if (hocr := _tesseract(picture, languages, round(72 * scale))) is None:
                return None
            rows = list(_rows(hocr))
            confidences = [word.confidence for row in rows for word in row.words]
            if not confidences or median(confidences) >= _LEAST_CONFIDENCE:
                pieces = _pieces(rows, scale, bitmap.width / 2, bitmap.height / 2)
                return Sheet(number, bitmap.width / scale, bitmap.height / scale, pieces, -turns % 4)
    return None


def _tesseract(picture: bytes, languages: str, resolution: int) -> bytes | None:
    options = ["-l", languages, "--dpi", str(resolution), "-c", "tessedit_create_hocr=1", "-c", "tessedit_do_invert=0"]
    try:
        return subprocess.run(
            ["tesseract", "stdin", "stdout", *options],
            input=picture,
            capture_output=True,
            check=True,
            env=os.environ | {"OMP_THREAD_LIMIT": "1"},  # pages are shared out, which is cheaper than its threads
            preexec_fn=None if sys.platform == "win32" else _limit_processor_time,
        ).stdout
    except subprocess.CalledProcessError:
        return None


def _limit_processor_time() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError):  # the user's own limit is lower
            resource.setrlimit(resource.RLIMIT_CPU, (PAGE_SECONDS, PAGE_SECONDS))


def _properties(element: ElementTree.Element) -> dict[str, list[float]]:
    parts = (part.split() for part in element.get("title", "").split(";"))
    return {name: list(map(float, values)) for name, *values in parts}


def _rows(hocr: bytes) -> Iterator[_Row]:
    for place, paragraph in enumerate(ElementTree.fromstring(hocr).iterfind(".//*[@class='ocr_par']")):
        for line in paragraph:
            about, words = _properties(line), []
            for element in line:
                if text := clean("".join(element.itertext())):
                    left, top, right, bottom = (own := _properties(element))["bbox"]
                    words.append(_Word(text, left, top, right, bottom, own["x_wconf"][0]))
            if words and "baseline" in about:  # text that runs upwards has none
                slope, offset = about["baseline"]
                yield _Row(words, about["bbox"][3] + offset, slope, about["x_size"][0], place)


def _pieces(rows: list[_Row], scale: float, middle_x: float, middle_y: float) -> list[Piece]:
    """A scan is askew, so all is turned about the page's middle until the lines are level."""
    skew = median([row.slope for row in rows if len(row.words) > 4] or [0.0])
    pieces: list[Piece] = []
    for row, size in zip(rows, _sizes(rows), strict=True):
        left, right = row.words[0].left, row.words[-1].right
        x, y = (left + right) / 2, row.base + row.slope * (right - left) / 2
        base, shift = y - skew * (x - middle_x), skew * (y - middle_y)
        groups = [[row.words[0]]]
        for word in row.words[1:]:
            if word.left - groups[-1][-1].right > _WIDE_GAP * size:
                groups.append([])
            groups[-1].append(word)
        for words in groups:
            first = words[0]
            raised = first.text.isdigit() and row.base + row.slope * (first.left - left) - first.bottom > 0.2 * size
            edges = ((edge + shift) / scale for edge in (first.left, words[-1].right))
            text, marks = " ".join(word.text for word in words), [Mark(0, len(first.text), "raised")] * raised
            pieces.append(Piece(text, next(edges), next(edges), base / scale, size / scale, False, len(pieces), marks))
    return pieces


def _sizes(rows: list[_Row]) -> list[float]:
    """Measured sizes vary from line to line, so each line takes the usual size of those that are near its own."""
    sizes = []
    for row in rows:
        own = median(other.size for other in rows if other.paragraph == row.paragraph)
        own = own if abs(row.size - own) < 2 * _SAME_SIZE * own else row.size
        sizes.append(own)
    return [median(other for other in sizes if abs(other - size) <= _SAME_SIZE / 2 * size) for size in sizes]
