"""Opening a PDF, and going through its pages."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from heapq import nlargest
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium

from citeparse import limits
from citeparse.document import Document, Line
from citeparse.errors import CiteparseError
from citeparse.lexicon import Lexicon
from citeparse.messages import Notice
from citeparse.readers.pdf.faults import fault_of_file, fault_of_page
from citeparse.readers.pdf.furniture import without_furniture
from citeparse.readers.pdf.glyphs import Glyphs, Readings
from citeparse.readers.pdf.line_numbers import without_line_numbers
from citeparse.readers.pdf.lines import lines_of
from citeparse.readers.pdf.pieces import read_sheet
from citeparse.readers.pdf.selection import Selection
from citeparse.readers.pdf.sheet import Sheet

_COVER_PAGES = 2
_FEW_PAGES = 3  # a document of no more is laid out whole


def read_pdf(
    data: bytes,
    document: Document,
    lexicon: Lexicon,
    *,
    body: bool = False,
    recognised: Mapping[int, Sheet | None] | None = None,
) -> list[Line]:
    """The lines of a PDF in reading order: without `body`, only of the pages that can hold a citation.

    `recognised` has what OCR made of some pages, by their numbers. Not for two threads at once, since PDFium is not.
    """
    sheets: list[Sheet] = []
    skipped: dict[int, str] = {}  # the plain text of the pages that cannot hold a citation
    faults: dict[str, list[int]] = defaultdict(list)  # pages, by the code of their notice
    with opened(data) as pdf:
        selection, readings = Selection(lexicon), Readings()
        for number in range(1, len(pdf) + 1):
            page = _page(pdf, number, readings, recognised or {})
            if isinstance(page, str):
                faults[page].append(number)
            elif isinstance(page, Sheet):
                sheets.append(page)
            else:
                skipped[number] = page.plain
                for taken in [page] if body or len(pdf) <= _FEW_PAGES else selection.takes(page):
                    if skipped.pop(taken.number, None) is not None:
                        sheets.append(read_sheet(taken, body))
        sheets.sort(key=lambda sheet: sheet.number)
        # Line numbers are told from the labels of a list by their standing beside prose too.
        fullest = nlargest(2, skipped, key=lambda number: len(skipped[number]))
        sheets = without_line_numbers(sheets, (read_sheet(Glyphs(pdf, each, readings), False) for each in fullest))
    notices = [Notice(fault, pages=numbers) for fault, numbers in faults.items()]
    damage = fault_of_file(data)
    legible = sum(bool(sheet.pieces) for sheet in sheets) + sum(map(bool, skipped.values()))
    worst = max(notices, key=lambda notice: len(notice.values["pages"]), default=None)
    # A library's cover sheet may be all the text that a scan has.
    if worst and not recognised and legible < min(_COVER_PAGES + 1, len(worst.values["pages"])):
        raise CiteparseError(damage or worst)
    if not legible:
        raise CiteparseError(damage or worst or Notice("pdf-without-text" if recognised is None else "pdf-blank"))
    document.notices += [damage, *notices] if damage else notices
    document.skipped_text = " ".join(skipped.values()).replace("\r\n", " ")
    return lines_of(without_furniture(sheets, skipped), lexicon)


def _page(pdf: Any, number: int, readings: Readings, recognised: Mapping[int, Sheet | None]) -> Glyphs | Sheet | str:
    """Its glyphs, or what OCR made of it, or the code of the notice that says why it cannot be read."""
    if number in recognised:
        return recognised[number] or "pages-unrecognised"
    try:
        glyphs = Glyphs(pdf, number, readings)
    except pypdfium2.PdfiumError:
        return "pages-unreadable"
    return fault_of_page(glyphs) or glyphs


@contextmanager
def opened(source: bytes | str) -> Iterator[pypdfium2.PdfDocument]:
    try:
        pdf = pypdfium2.PdfDocument(source)
    except pypdfium2.PdfiumError as error:
        locked = getattr(error, "err_code", None) in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY)
        raise CiteparseError("pdf-encrypted" if locked else "pdf-damaged") from error
    with pdf:
        if len(pdf) > limits.DOCUMENT_PAGES:
            raise CiteparseError("pdf-too-long", count=len(pdf), limit=limits.DOCUMENT_PAGES)
        yield pdf
