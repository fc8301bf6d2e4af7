"""Readers of Word, OpenDocument, HTML, Markdown, LaTeX and JATS. Each gathers `Paragraph`s, which become lines.

Markdown and JATS are read as the page that they stand for, by the reader of HTML.
"""
