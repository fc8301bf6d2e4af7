"""Opening a PDF, and going through its pages."""

from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from heapq import nlargest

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
    with opened(data) as pdf:
        pages = _Pages(pdf, body, None if body or len(pdf) <= _FEW_PAGES else Selection(lexicon))
        for number in range(1, len(pdf) + 1):
            if recognised and number in recognised:
                pages.add_recognised(number, recognised[number])
            else:
                pages.add(number)
        # Line numbers are told from the labels of a list by their standing beside prose too.
        fullest = nlargest(2, pages.skipped, key=lambda number: len(pages.skipped[number]))
        sheets = without_line_numbers(pages.sheets, map(pages.laid_out, fullest))
    notices = [Notice(fault, pages=numbers) for fault, numbers in pages.faults.items()]
    damage = fault_of_file(data)
    legible = sum(bool(sheet.pieces) for sheet in sheets) + sum(map(bool, pages.skipped.values()))
    worst = max(notices, key=lambda notice: len(notice.values["pages"]), default=None)
    # A library's cover sheet may be all the text that a scan has.
    if worst and not recognised and legible < min(_COVER_PAGES + 1, len(worst.values["pages"])):
        raise CiteparseError(damage or worst)
    if not legible:
        raise CiteparseError(damage or worst or Notice("pdf-without-text" if recognised is None else "pdf-blank"))
    document.notices += [damage, *notices] if damage else notices
    return lines_of(without_furniture(sheets, pages.skipped), lexicon)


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


class _Pages:
    """What has become of each page so far."""

    def __init__(self, pdf: pypdfium2.PdfDocument, places: bool, selection: Selection | None) -> None:
        self._pdf, self._places, self._selection = pdf, places, selection
        self._readings: Readings = {}
        self.sheets: list[Sheet] = []
        self.skipped: dict[int, str] = {}  # the plain text of those that cannot hold a citation
        self.faults: dict[str, list[int]] = {}  # by the code of their notice

    def add(self, number: int) -> None:
        try:
            glyphs = Glyphs(self._pdf, number, self._readings)
        except pypdfium2.PdfiumError:
            self.faults.setdefault("pages-unreadable", []).append(number)
            return
        with closing(glyphs):
            if fault := fault_of_page(glyphs):
                self.faults.setdefault(fault, []).append(number)
            elif self._selection and not self._selection.takes(glyphs):
                self.skipped[number] = glyphs.plain
            else:
                if self._selection and self._selection.begins_earlier and self.skipped.pop(number - 1, None):
                    self.sheets.append(self.laid_out(number - 1))
                self.sheets.append(read_sheet(glyphs, self._places))

    def add_recognised(self, number: int, sheet: Sheet | None) -> None:
        if sheet is None:
            self.faults.setdefault("pages-unrecognised", []).append(number)
            return
        if self._selection:
            self._selection.take_next()
        self.sheets.append(sheet)

    def laid_out(self, number: int) -> Sheet:
        with closing(Glyphs(self._pdf, number, self._readings)) as glyphs:
            return read_sheet(glyphs, self._places)
