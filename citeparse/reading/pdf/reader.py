"""Opening a PDF, and turning its pages into a document."""

import re
from collections.abc import Sequence

import pypdfium2
import pypdfium2.raw as pdfium

from citeparse import limits
from citeparse.errors import CiteparseError
from citeparse.lexicon import Lexicon
from citeparse.reading.document import Document
from citeparse.reading.pdf.blocks import blocks_of
from citeparse.reading.pdf.pieces import Sheet, read_sheet

_SCANNED = "is scanned, and holds no text"
_GARBLED = "has fonts that do not say which letters they show"
_OCR = "run it through OCR first, for example with ocrmypdf --force-ocr"
_COVER_PAGES = 2
_STAMP = 250  # the most characters that a library stamps on a scan
_ENOUGH = 400  # characters to judge a page's letters by


def read_pdf(data: bytes, file: str, lexicon: Lexicon) -> Document:
    """The paragraphs, headings and notes of a PDF. Not for two threads at once, since PDFium is not."""
    try:
        with pypdfium2.PdfDocument(data) as pdf:
            if len(pdf) > limits.DOCUMENT_PAGES:
                raise CiteparseError(
                    f"{file}: has {len(pdf):,} pages, past the limit of {limits.DOCUMENT_PAGES:,}; "
                    "save the pages with the references as a file of their own"
                )
            pages = [_read_page(pdf, index) for index in range(len(pdf))]
    except pypdfium2.PdfiumError as error:
        if getattr(error, "err_code", None) in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
            raise CiteparseError(f"{file}: is encrypted; open it with its password and save a copy without") from error
        raise CiteparseError(f"{file}: is damaged or no PDF; download or export it again") from error
    sheets = [sheet for sheet, fault in pages if not fault]
    faults = {fault: [sheet.number for sheet, other in pages if other == fault] for fault in (_SCANNED, _GARBLED)}
    legible, worst = sum(bool(sheet.pieces) for sheet in sheets), max(faults, key=lambda fault: len(faults[fault]))
    # A library's cover sheet may be all the text that a scan has.
    if not legible or legible < min(_COVER_PAGES + 1, len(faults[worst])):
        raise CiteparseError(f"{file}: {worst if faults[worst] else 'holds no text'}; {_OCR}")
    warnings = tuple(f"{_listed(numbers)} {fault}; {_OCR}" for fault, numbers in faults.items() if numbers)
    return Document(file, blocks_of(sheets, lexicon), warnings=warnings)


def _read_page(pdf: pypdfium2.PdfDocument, index: int) -> tuple[Sheet, str | None]:
    """A page, and why it cannot be read, if so."""
    page = pdf[index]
    try:
        sheet = read_sheet(page, index + 1)
        text = "".join(piece.text for piece in sheet.pieces)
        if len(text) < _STAMP and _pictured_area(page) > 0.7 * sheet.width * sheet.height:
            return sheet, _SCANNED
        return sheet, _GARBLED if len(text) > _ENOUGH and _is_garbled(text[:: 1 + len(text) // 300]) else None
    finally:
        page.close()


def _pictured_area(page: pypdfium2.PdfPage) -> float:
    bounds = (image.get_bounds() for image in page.get_objects([pdfium.FPDF_PAGEOBJ_IMAGE]))
    return float(sum((right - left) * (top - bottom) for left, bottom, right, top in bounds))


def _is_garbled(text: str) -> bool:
    """Whether these are glyphs' numbers taken for characters: few are letters, or few of the letters are vowels."""
    latin, vowels = len(re.findall("[A-Za-z]", text)), len(re.findall("[AEIOUYaeiouy]", text))
    marks = len(re.findall(r"[^\w\s.,()–−·…_-]", text))
    return 2 * marks > len(text) or (2 * latin > len(text) and 5 * vowels < latin)


def _listed(numbers: Sequence[int]) -> str:
    more = f" (and {len(numbers) - 1:,} more, up to page {numbers[-1]})" if len(numbers) > 1 else ""
    return f"page {numbers[0]}{more}"
