"""Opening a manuscript of any kind, and the .bib file that lies beside a copy in Markdown or LaTeX."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO

from citeparse.errors import CiteparseError
from citeparse.formats import bibtex
from citeparse.lexicon import Lexicon
from citeparse.manuscripts.citations import Manuscript
from citeparse.manuscripts.latex import LatexManuscript
from citeparse.manuscripts.markdown import MarkdownManuscript
from citeparse.manuscripts.source_text import Source
from citeparse.manuscripts.word import WordManuscript
from citeparse.reading.kinds import kind_by_ending
from citeparse.reference import Reference

_SIGNATURE = b"% Written by citeparse convert, which writes it again on each run.\n"


def kind_of(manuscript: Path) -> str:
    kind = kind_by_ending(manuscript.name)
    if kind not in ("docx", "markdown", "latex") or manuscript.suffix.lower() in (".gz", ".bbl"):
        raise CiteparseError("convert-kind").at(manuscript)
    return kind


def database_for(manuscript: Path, output: Path) -> Path | None:
    """Where the records go, if not into the copy itself. An author's own .bib file is never written over."""
    if manuscript.is_dir():
        raise CiteparseError("convert-kind").at(manuscript)
    kind = kind_of(manuscript)
    if kind_by_ending(output.name) != kind or output.suffix.lower() == ".gz":
        raise CiteparseError("convert-ending", ending=manuscript.suffix).at(output)
    if kind == "docx":
        return None
    database = output.with_suffix(".bib")
    if kind == "latex" and re.search(r"[\s,#%{}\\]", database.name):
        raise CiteparseError("convert-database-name").at(output)
    if database.is_file() and not database.read_bytes().startswith(_SIGNATURE):
        raise CiteparseError("convert-database-exists").at(database)
    return database


def open_manuscript(path: Path, content: bytes, encoding: str, database: str | None, lexicon: Lexicon) -> Manuscript:
    if database is None:
        return WordManuscript(content, lexicon)
    kind = LatexManuscript if kind_of(path) == "latex" else MarkdownManuscript
    return kind(Source.of(content, encoding), database, lexicon)


def write_database(entries: Iterable[Reference], stream: BinaryIO, lexicon: Lexicon) -> None:
    """It has one record for each key."""
    by_key = {entry.record["id"]: entry for entry in entries}
    stream.write(_SIGNATURE + b"\n")
    bibtex.write(by_key.values(), stream, lexicon)
