"""Writing references out. Each format streams, and has one entry for each reference."""

from collections.abc import Iterable
from importlib import import_module
from typing import BinaryIO, Literal

from citeparse.reference import Reference

Format = Literal["jsonl", "bibtex", "csl", "ris", "csv", "tei", "table"]


def write(references: Iterable[Reference], stream: BinaryIO, format: Format) -> None:
    """Write in UTF-8. A format is the module of its name, imported only when it is used."""
    import_module(f"{__name__}.{format}").write(references, stream)
