"""A page's links: which characters each covers, and the address or the place to which it leads."""

import ctypes
from collections.abc import Iterator
from typing import Any

import numpy as np
import pypdfium2.raw as pdfium

from citeparse.readers.pdf.fragments import Fragments, Frame, characters_of
from citeparse.readers.pdf.glyphs import Glyphs
from citeparse.readers.pdf.sheet import Mark
from citeparse.reference import Box

_MOST_LINKS = 1_000  # on a page
_LONGEST_ADDRESS = 2_048
# Where the left and the top edge stand among the numbers of each kind of view.
_VIEWS = {
    pdfium.PDFDEST_VIEW_XYZ: (0, 1),
    pdfium.PDFDEST_VIEW_FITR: (0, 3),
    pdfium.PDFDEST_VIEW_FITH: (None, 0),
    pdfium.PDFDEST_VIEW_FITBH: (None, 0),
}


def links_of(glyphs: Glyphs, fragments: Fragments, places: bool) -> list[Mark]:
    """By their characters' indices. Those that lead to places in the document are read only if asked for."""
    links = list(_annotations(glyphs.page, fragments.frame, places))
    if not links:
        return []
    areas = np.array([area for area, _ in links])
    left, top, right, bottom = (edge[:, None] for edge in fragments.frame.edges(areas))
    middle = fragments.base - 0.3 * fragments.size
    touched = (fragments.left < right) & (left < fragments.right) & (top < middle) & (middle < bottom)
    # A link often ends within a fragment, as those of "[12,15]" do.
    near = np.flatnonzero(touched.any(axis=0))
    characters = characters_of(fragments.firsts[near], fragments.lasts[near])
    owners = np.searchsorted(fragments.firsts, characters, "right") - 1
    x1, _, x2, _ = fragments.frame.edges(glyphs.boxes(characters))
    covered = touched[:, owners] & (left < (x1 + x2) / 2) & ((x1 + x2) / 2 < right)
    marks = []
    for (_, target), row in zip(links, covered, strict=True):
        if len(own := characters[row]):
            marks.append(Mark(int(own[0]), int(own[-1]) + 1, "link", target))
    return marks


def _annotations(page: Any, frame: Frame, places: bool) -> Iterator[tuple[tuple[float, ...], str | Box]]:
    position, link, area = ctypes.c_int(), pdfium.FPDF_LINK(), pdfium.FS_RECTF()
    address = ctypes.create_string_buffer(_LONGEST_ADDRESS)
    for _ in range(_MOST_LINKS):
        if not pdfium.FPDFLink_Enumerate(page.raw, position, link):
            return
        action = pdfium.FPDFLink_GetAction(link)
        kind = pdfium.FPDFAction_GetType(action) if action else pdfium.PDFACTION_GOTO
        target: str | Box | None = None
        if kind == pdfium.PDFACTION_URI:
            length = pdfium.FPDFAction_GetURIPath(page.pdf.raw, action, address, _LONGEST_ADDRESS)
            target = address.value.decode(errors="replace").strip() if 0 < length <= _LONGEST_ADDRESS else None
        elif kind == pdfium.PDFACTION_GOTO and places:
            target = _place(page.pdf.raw, link, frame)
        if target and pdfium.FPDFLink_GetAnnotRect(link, area):
            yield (area.left, area.top, area.right, area.bottom), target


def _place(document: Any, link: Any, frame: Frame) -> Box | None:
    """The page that it leads to is taken to be cropped as the link's own is. An edge that is not given is 0."""
    destination = pdfium.FPDFLink_GetDest(document, link)
    if not destination or (index := pdfium.FPDFDest_GetDestPageIndex(document, destination)) < 0:
        return None
    numbers = (ctypes.c_float * 4)()
    x, y = _VIEWS.get(pdfium.FPDFDest_GetView(destination, ctypes.c_ulong(), numbers), (None, None))
    left = 0.0 if x is None else round(max(0.0, numbers[x] - frame.crop[0]), 1)
    top = 0.0 if y is None else round(max(0.0, frame.crop[3] - numbers[y]), 1)
    return Box(index + 1, left, top, left, top)
