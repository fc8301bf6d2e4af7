"""Readers for files whose markup shows their paragraphs: Word, OpenDocument, HTML, Markdown and LaTeX."""
