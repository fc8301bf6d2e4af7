"""What a page draws besides its text: rules that stand for characters, and pictures that cover it."""

import ctypes
from functools import partial
from itertools import starmap
from typing import Any

import numpy as np
import pypdfium2.raw as pdfium
from pypdfium2 import PdfMatrix

from citeparse.readers.pdf.fragments import Fragments
from citeparse.readers.pdf.glyphs import Glyphs, Numbers, unchecked

_MOST_OBJECTS = 5_000  # a page with more is a drawing
_MOST_RULES = 200
_THICKEST, _LONGEST = 2.0, 90.0  # in points
_DEEPEST_FORM = 6
_object = unchecked(pdfium.FPDFPage_GetObject, ctypes.c_ssize_t)
_form_object = unchecked(pdfium.FPDFFormObj_GetObject, ctypes.c_ssize_t, ctypes.c_void_p, ctypes.c_ulong)
_kind = unchecked(pdfium.FPDFPageObj_GetType, ctypes.c_int, ctypes.c_void_p)
_bounds = unchecked(pdfium.FPDFPageObj_GetBounds, ctypes.c_int, *[ctypes.c_void_p] * 5)


def spell_rules(glyphs: Glyphs, fragments: Fragments, spelling: list[str]) -> None:
    """TeX draws an underscore as a rule, and so do styles that do not print an author twice."""
    if not len(boxes := _thin_boxes(glyphs.page)):
        return
    _, firsts, lasts, left, right, base, size, *_ = fragments
    # The space between a rule and the year after it may be stretched.
    room = size * [3 if spelling[first] == "(" else 1.2 for first in firsts.tolist()]
    for x1, y1, x2, y2 in zip(*fragments.frame.edges(boxes), strict=True):
        height = (base - (y1 + y2) / 2) / size
        level = (height > -0.2) & (height < 0.4)
        before = np.flatnonzero(level & (np.abs(x1 - right) < 0.25 * size))
        after = np.flatnonzero(level & (left - x2 > -0.25 * size) & (left - x2 < room))
        if y2 - y1 > _THICKEST or not len(beside := np.concatenate((after, before))):
            continue
        own = beside[0]
        over_or_under = (np.abs(base - base[own]) < 0.8 * size[own]) & (left < x2 - 1) & (right > x1 + 1)
        if over_or_under.any():  # it underlines, or is the bar of a fraction
            continue
        width, touches = (x2 - x1) / size[own], len(after) and left[own] - x2 < 0.2 * size[own]
        if 0.2 < width < 0.65 and height[own] < 0.12:
            if len(before):
                spelling[lasts[before[0]]] += "_"
                right[before[0]] = x2
                if touches and firsts[own] == lasts[before[0]] + 2:
                    spelling[firsts[own] - 1] = ""
            elif touches:
                spelling[firsts[own]] = f"_{spelling[firsts[own]]}"
        elif width > 1.4 and len(after) and not len(before):
            spelling[firsts[own]] = f"———{'' if touches else ' '}{spelling[firsts[own]]}"
            left[own] = x1


def _thin_boxes(page: Any) -> Numbers:
    """Of short rules, which some programs draw as paths and others as pictures."""
    boxes = _boxes(page, pdfium.FPDF_PAGEOBJ_PATH, pdfium.FPDF_PAGEOBJ_IMAGE)
    # PDFium widens a stroked line by its thickness at either end.
    thin = [
        (left + (top - bottom) / 2, bottom, right - (top - bottom) / 2, top)
        for left, bottom, right, top in boxes
        if top - bottom < _THICKEST < right - left < _LONGEST
    ]
    return np.array(thin[:_MOST_RULES])


def pictured_share(page: Any) -> float:
    """How much of a page its pictures cover."""
    area = sum((right - left) * (top - bottom) for left, bottom, right, top in _boxes(page, pdfium.FPDF_PAGEOBJ_IMAGE))
    return area / max(1.0, float(page.get_width() * page.get_height()))


def _boxes(page: Any, *kinds: int, form: Any = None, depth: int = 0) -> list[tuple[float, ...]]:
    """Of the objects of these kinds. A page that was stamped or bound is one form, but a narrower form is a figure."""
    count = pdfium.FPDFFormObj_CountObjects(form) if form else pdfium.FPDFPage_CountObjects(page)
    indices = range(count if count <= _MOST_OBJECTS and depth <= _DEEPEST_FORM else 0)
    objects = list(map(partial(_form_object, form) if form else partial(_object, page.raw), indices))
    box, boxes = (ctypes.c_float * 4)(), list[tuple[float, ...]]()
    corners = [ctypes.addressof(box) + 4 * place for place in range(4)]
    for address, kind in zip(objects, map(_kind, objects), strict=True):
        if kind in kinds and _bounds(address, *corners):
            boxes.append(tuple(box))
        elif kind == pdfium.FPDF_PAGEOBJ_FORM and _bounds(address, *corners) and box[2] - box[0] > page.get_width() / 2:
            inner = ctypes.cast(address, pdfium.FPDF_PAGEOBJECT)
            pdfium.FPDFPageObj_GetMatrix(inner, matrix := pdfium.FS_MATRIX())
            boxes += starmap(PdfMatrix.from_raw(matrix).on_rect, _boxes(page, *kinds, form=inner, depth=depth + 1))
    return boxes
