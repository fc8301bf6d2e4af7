"""From a picture to rows of words, through Tesseract's hOCR. Distances are in pixels."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from statistics import median
from typing import NamedTuple
from xml.etree import ElementTree

import numpy as np
from numpy.typing import NDArray

from citeparse.text.cleaning import clean

Picture = NDArray[np.uint8]

PAGE_SECONDS = 120
_WHOLE_PAGE, _ONE_BLOCK = 3, 6  # Tesseract's modes of segmentation
_WIDEST_LABEL = 3.5  # in font sizes
_MOST_REPEATS = 8
# What Tesseract often misreads, where the neighbours leave no doubt.
_CORRECTIONS = {
    re.compile(r"(?<=\d)[—~]-?(?=[\dS])|(?<=\d)-—(?=\d)"): "–",
    re.compile(r"S\$|\$S|^\$(?=[.,]?$)"): "S",
    re.compile(r"(?<=[\d\[(])5S|(?<=[\d\[(])S5|(?<=\d[-–])S(?=\d)|(?<=\d)S(?=\d)|(?<=^[\[(])S(?=[\])]$)"): "5",
    re.compile(r"^\|(?=[.,])|(?<=^DO)[!l1|](?=:?$)"): "I",
    re.compile(r"^\{(?=\d+[\]}][.,;]?$)"): "[",
    re.compile(r"(?<=\d)\}(?=[.,;]?$)"): "]",
    re.compile(r"^[|_]+$|^_(?=[A-Z])"): "",
}


class Word(NamedTuple):
    text: str
    left: int
    top: int
    right: int
    bottom: int
    confidence: float


class Row(NamedTuple):
    words: list[Word]
    base: float  # at its left end
    slope: float
    size: float


Paragraph = list[Row]
Block = list[Paragraph]


def blocks_of(picture: Picture, languages: str, resolution: int) -> list[Block]:
    """Raises `CalledProcessError` if Tesseract fails or runs out of time."""
    return list(_blocks(_run(picture, languages, resolution, _WHOLE_PAGE), 0, 0))


def with_labels(blocks: list[Block], picture: Picture, languages: str, resolution: int) -> list[Block]:
    """Tesseract may take the numbers of a list for a column or for dirt. Such a list is read again, with its margin."""
    blocks, unread = _stacked(blocks), picture < 128
    for row in (row for block in blocks if _is_text(block) for row in _rows_of(block)):
        for _, left, top, right, bottom, _ in row.words:
            unread[max(0, top - 2) : bottom + 2, max(0, left - 2) : right + 2] = False
    mended, repeats = list(blocks), 0
    for place, block in enumerate(blocks):
        if not _is_text(block) or repeats == _MOST_REPEATS:
            continue
        rows, (left, top, right, bottom) = _rows_of(block), _box(block)
        size, margin = median(row.size for row in rows), int(median(row.words[0].left for row in rows))
        start = max(0, margin - int(_WIDEST_LABEL * size))
        strip = unread[top:bottom, start:margin]
        # A rule or the edge of the paper runs down all of it.
        if strip.sum() < 0.1 * size * size or strip.any(axis=1).mean() > 0.8:
            continue
        left = max(0, min(left, start + int(strip.any(axis=0).argmax())) - 4)
        top, right, bottom, repeats = max(0, top - 4), right + 4, bottom + 4, repeats + 1
        again = _blocks(_run(picture[top:bottom, left:right], languages, resolution, _ONE_BLOCK), left, top)
        within = (left, top, right, bottom)
        mended = [_outside(other, within) for other in mended]
        mended[place] = [paragraph for each in again for paragraph in each]
    return list(filter(None, mended))


def _stacked(blocks: list[Block]) -> list[Block]:
    """The blocks of one column joined again, which Tesseract parts at each label that it has lost."""
    stacks: list[Block] = []
    for block in blocks:
        if stacks and _is_text(stacks[-1]):
            (left, _, right, bottom), (own_left, top, own_right, _) = _box(stacks[-1]), _box(block)
            size = block[0][0].size
            if abs(top - bottom) < size and abs(own_left - left) < 2 * size and own_right < right + 2 * size:
                stacks[-1] = stacks[-1] + block
                continue
        stacks.append(block)
    return stacks


def _rows_of(block: Block) -> list[Row]:
    return [row for paragraph in block for row in paragraph]


def _is_text(block: Block) -> bool:
    return any(len(row.words) > 3 for row in _rows_of(block))


def _box(block: Block) -> tuple[int, int, int, int]:
    _, lefts, tops, rights, bottoms, _ = zip(*(word for row in _rows_of(block) for word in row.words), strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _outside(block: Block, box: tuple[int, int, int, int]) -> Block:
    left, top, right, bottom = box

    def is_outside(row: Row) -> bool:
        middle = row.words[len(row.words) // 2]
        return not (left < (middle.left + middle.right) / 2 < right and top < (middle.top + middle.bottom) / 2 < bottom)

    return [kept for paragraph in block if (kept := list(filter(is_outside, paragraph)))]


def _run(picture: Picture, languages: str, resolution: int, mode: int) -> bytes:
    options = ["-l", languages, "--dpi", str(resolution), "-c", "tessedit_create_hocr=1", "-c", "tessedit_do_invert=0"]
    return subprocess.run(
        ["tesseract", "stdin", "stdout", *options, "--psm", str(mode)],
        input=b"P5 %d %d 255\n" % picture.shape[::-1] + picture.tobytes(),
        capture_output=True,
        check=True,
        env=os.environ | {"OMP_THREAD_LIMIT": "1"},  # pages are shared out, which is cheaper than its threads
        preexec_fn=None if sys.platform == "win32" else _limit_processor_time,
    ).stdout


def _limit_processor_time() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError):  # the user's own limit is lower
            resource.setrlimit(resource.RLIMIT_CPU, (PAGE_SECONDS, PAGE_SECONDS))


def _blocks(hocr: bytes, x: int, y: int) -> Iterator[Block]:
    """`x` and `y` are where the picture's corner lies on the page."""
    for area in ElementTree.fromstring(hocr).iterfind(".//*[@class='ocr_carea']"):
        paragraphs = ([row for line in paragraph if (row := _row(line, x, y))] for paragraph in area)
        if block := list(filter(None, paragraphs)):
            yield block


def _row(line: ElementTree.Element, x: int, y: int) -> Row | None:
    about, words = _properties(line), []
    for element in line:
        text, own = clean("".join(element.itertext())), _properties(element)
        for pattern, right_text in _CORRECTIONS.items():
            text = pattern.sub(right_text, text)
        if text:
            left, top, right, bottom = map(int, own["bbox"])
            words.append(Word(text, x + left, y + top, x + right, y + bottom, own["x_wconf"][0]))
    if not words or "baseline" not in about:  # text that runs upwards has none
        return None
    slope, offset = about["baseline"]
    return Row(words, y + about["bbox"][3] + offset, slope, max(1.0, about["x_size"][0]))


def _properties(element: ElementTree.Element) -> dict[str, list[float]]:
    parts = (part.split() for part in element.get("title", "").split(";"))
    return {name: list(map(float, values)) for name, *values in parts}
