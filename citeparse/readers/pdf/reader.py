"""Opening a PDF, choosing the pages to lay out, and accounting for those that cannot be read."""

import re
from collections.abc import Iterator
from contextlib import closing, contextmanager

import pypdfium2
import pypdfium2.raw as pdfium

from citeparse import limits
from citeparse.document import Document, Line
from citeparse.errors import CiteparseError
from citeparse.lexicon import Lexicon
from citeparse.messages import Notice
from citeparse.readers.pdf.drawn import pictured_share
from citeparse.readers.pdf.furniture import without_furniture
from citeparse.readers.pdf.glyphs import Glyphs
from citeparse.readers.pdf.line_numbers import without_line_numbers
from citeparse.readers.pdf.lines import lines_of
from citeparse.readers.pdf.pieces import read_sheet
from citeparse.readers.pdf.sheet import Sheet

_COVER_PAGES = 2
_STAMP = 250  # the most characters that a library stamps on a scan
_ENOUGH = 400  # characters to judge a page's letters by


def read_pdf(data: bytes, document: Document, lexicon: Lexicon, *, body: bool = False) -> list[Line]:
    """The lines of a PDF in reading order. Not for two threads at once, since PDFium is not."""
    sheets: list[Sheet] = []
    faults: dict[str, list[int]] = {}
    with opened(data) as pdf:
        for number in range(1, len(pdf) + 1):
            try:
                glyphs = Glyphs(pdf, number)
            except pypdfium2.PdfiumError:
                faults.setdefault("pages-unreadable", []).append(number)
                continue
            with closing(glyphs):
                if fault := _fault_of(glyphs):
                    faults.setdefault(fault, []).append(number)
                else:
                    sheets.append(read_sheet(glyphs, body))
    legible = sum(bool(sheet.pieces) for sheet in sheets)
    worst = max(faults, key=lambda fault: len(faults[fault]), default=None)
    # A library's cover sheet may be all the text that a scan has.
    if worst and legible < min(_COVER_PAGES + 1, len(faults[worst])):
        raise CiteparseError(worst, pages=faults[worst])
    if not legible:
        raise CiteparseError("pdf-without-text")
    document.notices += [Notice(fault, pages=pages) for fault, pages in faults.items()]
    return lines_of(without_furniture(without_line_numbers(sheets)), lexicon)


@contextmanager
def opened(data: bytes) -> Iterator[pypdfium2.PdfDocument]:
    try:
        pdf = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        locked = getattr(error, "err_code", None) in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY)
        raise CiteparseError("pdf-encrypted" if locked else "pdf-damaged") from error
    with pdf:
        if len(pdf) > limits.DOCUMENT_PAGES:
            raise CiteparseError("pdf-too-long", count=len(pdf), limit=limits.DOCUMENT_PAGES)
        yield pdf


def _fault_of(glyphs: Glyphs) -> str | None:
    """The code of the notice that says why a page cannot be read, if so."""
    text = glyphs.plain
    if len(text) < _STAMP and pictured_share(glyphs.page) > 0.7:
        return "pages-scanned"
    return "pages-illegible" if len(text) > _ENOUGH and _is_garbled(text[:: 1 + len(text) // 300]) else None


def _is_garbled(text: str) -> bool:
    """Whether these are glyphs' numbers taken for characters: few are letters, or few of the letters are vowels."""
    latin, vowels = len(re.findall("[A-Za-z]", text)), len(re.findall("[AEIOUYaeiouy]", text))
    marks = len(re.findall(r"[^\w\s.,()–−·…_-]", text))
    return 2 * marks > len(text) or (2 * latin > len(text) and 5 * vowels < latin)
