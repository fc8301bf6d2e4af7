"""Reading a PDF: characters, pieces, columns of lines, passages, and at last paragraphs and notes."""

from citeparse.reading.pdf.reader import read_pdf

__all__ = ["read_pdf"]
