"""A picture of the place where an entry is printed. PDFium draws it in a child process, since it may crash."""

import io
import struct
import zlib
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from citeparse import limits
from citeparse.errors import CiteparseError
from citeparse.processes.children import Children, Confinement
from citeparse.reading.files import read_bytes
from citeparse.reference import Box
from citeparse.web.limits import PICTURE_SECONDS

_AROUND = (14, 20)  # in points, beside and above
_NARROWEST = 220  # points: a short last line is shown with its column
_SCALE, _MOST_PIXELS = 3.0, 1600
_HIGHLIGHT = np.array([1.0, 0.97, 0.8])
_FADING = 0.55
_PICTURES_FOR_A_CHILD = 200


class Place(NamedTuple):
    pdf: bytes
    box: Box


def drawing_children() -> Children[Place, bytes]:
    return Children(_drawer, Confinement(PICTURE_SECONDS, limits.READER_MEMORY_BYTES, _PICTURES_FOR_A_CHILD))


def _drawer() -> Callable[[Place], bytes]:
    return draw


def surroundings(box: Box) -> Box:
    """The part of the page that a picture shows, if the page reaches so far."""
    beside, above = _AROUND
    right = max(box.right, box.left + _NARROWEST) + beside
    return Box(box.page, max(box.left - beside, 0), max(box.top - above, 0), right, box.bottom + above)


def draw(place: Place) -> bytes:
    """A PNG of the box, highlighted, among its faded surroundings."""
    import pypdfium2

    box = place.box
    _, left, top, right, bottom = surroundings(box)
    try:
        with pypdfium2.PdfDocument(b"".join(read_bytes(io.BytesIO(place.pdf)))) as pdf:
            page = pdf[box.page - 1]
            width, height = page.get_size()
            right, bottom = min(right, width), min(bottom, height)
            scale = min(_SCALE, _MOST_PIXELS / max(right - left, bottom - top))
            drawn = page.render(scale, crop=(left, height - bottom, width - right, top), rev_byteorder=True)
            pixels = drawn.to_numpy()[..., :3].copy()
    except (pypdfium2.PdfiumError, ValueError) as error:
        raise CiteparseError("page-not-drawn", page=box.page) from error
    edges = (box.left - left - 3, box.right - left + 3, box.top - top - 1.5, box.bottom - top + 1.5)
    x0, x1, y0, y1 = (max(round(edge * scale), 0) for edge in edges)
    shown = pixels + _FADING * (255 - pixels)
    shown[y0:y1, x0:x1] = pixels[y0:y1, x0:x1] * _HIGHLIGHT
    return _png(shown.astype(np.uint8))


def _png(pixels: NDArray[np.uint8]) -> bytes:
    """Written here, since an imaging library would be among the largest parts of a light install."""
    height, width, _ = pixels.shape
    lines = np.pad(pixels.reshape(height, -1), [(0, 0), (1, 0)])  # each opens with its filter: none
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0),
        b"IDAT" + zlib.compress(lines.tobytes(), 3),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )
