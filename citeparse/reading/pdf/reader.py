"""Opening a PDF, and turning its pages into a document."""

from collections.abc import Iterator, Sequence

import pypdfium2
import pypdfium2.raw as pdfium

from citeparse import limits
from citeparse.errors import CiteparseError
from citeparse.lexicon import Lexicon
from citeparse.reading.document import Document
from citeparse.reading.pdf.blocks import blocks_of
from citeparse.reading.pdf.pieces import Sheet, read_sheet

_OCR = "run it through OCR first, for example with ocrmypdf"


def read_pdf(data: bytes, file: str, lexicon: Lexicon) -> Document:
    """The paragraphs, headings and notes of a PDF. Not for two threads at once, since PDFium is not."""
    try:
        with pypdfium2.PdfDocument(data) as pdf:
            if len(pdf) > limits.DOCUMENT_PAGES:
                raise CiteparseError(
                    f"{file}: has {len(pdf):,} pages, past the limit of {limits.DOCUMENT_PAGES:,}; "
                    "save the pages with the references as a file of their own"
                )
            sheets = list(_sheets(pdf))
    except pypdfium2.PdfiumError as error:
        if getattr(error, "err_code", None) in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
            raise CiteparseError(f"{file}: is encrypted; open it with its password and save a copy without") from error
        raise CiteparseError(f"{file}: is damaged or no PDF; download or export it again") from error
    _check_text(sheets, file)
    return Document(file, blocks_of(sheets, lexicon))


def _sheets(pdf: pypdfium2.PdfDocument) -> Iterator[Sheet]:
    for index in range(len(pdf)):
        page = pdf[index]
        try:
            yield read_sheet(page, index + 1)
        finally:
            page.close()


def _check_text(sheets: Sequence[Sheet], file: str) -> None:
    if not any(sheet.pieces for sheet in sheets):
        raise CiteparseError(f"{file}: holds no text, so it is probably scanned; {_OCR}")
