"""Readers of Word, OpenDocument, HTML, Markdown, LaTeX and JATS. Each walks its format once, to yield `Paragraph`s."""
