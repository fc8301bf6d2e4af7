"""What a page draws besides its text: rules that stand for characters, and pictures that cover it."""

import ctypes
from itertools import repeat
from typing import Any

import numpy as np
import pypdfium2.raw as pdfium
from pypdfium2 import PdfMatrix

from citeparse.readers.pdf.fragments import Fragments
from citeparse.readers.pdf.glyphs import Glyphs, unchecked

_MOST_OBJECTS = 5_000  # a page with more is a drawing
_MOST_RULES = 200
_THICKEST, _LONGEST = 2.0, 90.0  # in points
_DEEPEST_FORM = 6
_object = unchecked(pdfium.FPDFPage_GetObject, ctypes.c_ssize_t)
_form_object = unchecked(pdfium.FPDFFormObj_GetObject, ctypes.c_ssize_t)
_kind = unchecked(pdfium.FPDFPageObj_GetType, ctypes.c_int, ctypes.c_void_p)
_bounds = unchecked(pdfium.FPDFPageObj_GetBounds, ctypes.c_int, *[ctypes.c_void_p] * 5)


def spell_rules(glyphs: Glyphs, fragments: Fragments, spelling: list[str]) -> None:
    """TeX draws an underscore as a rule, and so do styles that do not print an author twice."""
    if not (boxes := _thin_boxes(glyphs.page)):
        return
    _, firsts, lasts, left, right, base, size, *_ = fragments
    for x1, y1, x2, y2 in zip(*fragments.frame.edges(np.array(boxes[:_MOST_RULES])), strict=True):
        height = (base - (y1 + y2) / 2) / size
        level = (height > -0.2) & (height < 0.4)
        before = np.flatnonzero(level & (np.abs(x1 - right) < 0.25 * size))
        after = np.flatnonzero(level & (left - x2 > -0.25 * size) & (left - x2 < 1.2 * size))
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


def _thin_boxes(page: Any) -> list[tuple[float, ...]]:
    """Of short rules, which some programs draw as paths and others as pictures."""
    if (count := pdfium.FPDFPage_CountObjects(page.raw)) > _MOST_OBJECTS:
        return []
    objects = list(map(_object, repeat(ctypes.byref(page.raw.contents)), range(count)))
    return _thin_among(objects, page.get_width(), 0)


def _thin_among(objects: list[int], width: float, depth: int) -> list[tuple[float, ...]]:
    """A page that was stamped, or bound into proceedings, is one form. A narrower form is a figure."""
    box = (ctypes.c_float * 4)()
    corners = [ctypes.addressof(box) + 4 * place for place in range(4)]
    boxes: list[tuple[float, ...]] = []
    for address, kind in zip(objects, map(_kind, objects), strict=True):
        if kind in (pdfium.FPDF_PAGEOBJ_PATH, pdfium.FPDF_PAGEOBJ_IMAGE) and _bounds(address, *corners):
            left, bottom, right, top = box
            if top - bottom < _THICKEST < right - left < _LONGEST:
                # PDFium widens a stroked line by its thickness at either end.
                boxes.append((left + (top - bottom) / 2, bottom, right - (top - bottom) / 2, top))
        elif kind == pdfium.FPDF_PAGEOBJ_FORM and _bounds(address, *corners) and box[2] - box[0] > width / 2:
            boxes += _thin_in_form(ctypes.cast(address, pdfium.FPDF_PAGEOBJECT), width, depth + 1)
    return boxes


def _thin_in_form(form: Any, width: float, depth: int) -> list[tuple[float, ...]]:
    if depth > _DEEPEST_FORM or (count := pdfium.FPDFFormObj_CountObjects(form)) > _MOST_OBJECTS:
        return []
    objects = list(map(_form_object, repeat(form), map(ctypes.c_ulong, range(count))))
    pdfium.FPDFPageObj_GetMatrix(form, matrix := pdfium.FS_MATRIX())
    return [PdfMatrix.from_raw(matrix).on_rect(*box) for box in _thin_among(objects, width, depth)]


def pictured_share(page: Any) -> float:
    """How much of a page its pictures cover, with those inside forms."""
    count = min(pdfium.FPDFPage_CountObjects(page.raw), _MOST_OBJECTS)
    area = sum(_pictured_area(pdfium.FPDFPage_GetObject(page.raw, index), 0) for index in range(count))
    return area / max(1.0, float(page.get_width() * page.get_height()))


def _pictured_area(item: Any, depth: int) -> float:
    kind, matrix = pdfium.FPDFPageObj_GetType(item), pdfium.FS_MATRIX()
    if kind == pdfium.FPDF_PAGEOBJ_IMAGE:
        area = 1.0  # a picture fills the unit square
    elif kind == pdfium.FPDF_PAGEOBJ_FORM and depth < _DEEPEST_FORM:
        count = min(pdfium.FPDFFormObj_CountObjects(item), _MOST_RULES)
        area = sum(_pictured_area(pdfium.FPDFFormObj_GetObject(item, index), depth + 1) for index in range(count))
    else:
        return 0.0
    pdfium.FPDFPageObj_GetMatrix(item, matrix)
    return area * abs(float(matrix.a * matrix.d - matrix.b * matrix.c))
