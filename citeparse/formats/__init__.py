"""Writing references out. Each format streams, and has one entry for each reference, or for each work."""

from collections.abc import Iterable
from importlib import import_module
from typing import BinaryIO, Literal

from citeparse.lexicon import Lexicon
from citeparse.reference import Reference

Format = Literal["jsonl", "bibtex", "csl", "ris", "csv", "tei", "table"]

_OF_WORKS = ("bibtex", "csl", "ris", "tei")  # these are bibliographies, which have no use for a work's later citations
_BUNDLED = Lexicon({})  # it takes each class from rules/ when that is first needed


def write(references: Iterable[Reference], stream: BinaryIO, format: Format, lexicon: Lexicon = _BUNDLED) -> None:
    """Write in UTF-8. A format is the module of its name, imported only when it is used."""
    if format in _OF_WORKS:
        references = (reference for reference in references if reference.repeats is None)
    options = {"lexicon": lexicon} if format == "bibtex" else {}  # which alone has a type for each degree
    import_module(f"{__name__}.{format}").write(references, stream, **options)
