"""Reading a PDF: its glyphs, the characters that they show, pieces of lines, and the lines in reading order."""

from citeparse.readers.pdf.reader import read_pdf

__all__ = ["read_pdf"]
