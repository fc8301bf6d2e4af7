"""Writing references out. Each format has one entry for each reference, or for each work."""

from collections.abc import Iterable
from dataclasses import replace
from importlib import import_module
from typing import TYPE_CHECKING, Any, BinaryIO, Literal

from citeparse.errors import CiteparseError
from citeparse.formats.original import original_of
from citeparse.formats.variables import without_rich_text
from citeparse.lexicon import Lexicon
from citeparse.reference import Reference

if TYPE_CHECKING:
    from citeparse.formats.citation_styles.bibliography import Bibliography

Format = Literal["jsonl", "bibtex", "csl", "ris", "csv", "tei", "table", "text", "jats", "crossref"]

DEFAULT_STYLE = "apa"
JSONL_VERSION = 4
"""The `format_version` of each line of JSONL. The lines of versions 1 to 3 do not state theirs."""
# These are bibliographies, which have no use for a work's later citations.
_OF_WORKS = ("bibtex", "csl", "ris", "tei", "text", "jats", "crossref")
_WITH_RICH_TEXT = ("jsonl", "csl", "ris", "text")  # whose readers know <i> and the like
BUNDLED_LEXICON = Lexicon({})  # it takes each class from rules/ when that is first needed


def citation_style(format: Format, name: str | None, files: bool = True) -> "Bibliography | None":
    """The CSL style for `write`, by its name or, if `files` allows it, its path. Only the format `text` takes one."""
    if format != "text":
        if name is not None:
            raise CiteparseError("style-without-text", format=format)
        return None
    from citeparse.formats.citation_styles.bibliography import Bibliography
    from citeparse.formats.citation_styles.style import load_style

    try:
        return Bibliography(load_style(name or DEFAULT_STYLE, files))
    except RecursionError:  # hundreds of macros that each call the next
        raise CiteparseError("not-a-style").at(name) from None


def write(
    references: Iterable[Reference],
    stream: BinaryIO,
    format: Format,
    lexicon: Lexicon = BUNDLED_LEXICON,
    style: "Bibliography | None" = None,
) -> None:
    """Write in UTF-8. A format is the module of its name, imported only when it is used."""
    if format in _OF_WORKS:
        references = (reference for reference in references if reference.repeats is None)
    if format not in _WITH_RICH_TEXT:
        references = (reference if reference.spans else _plain(reference, format) for reference in references)
    options: dict[str, Any] = {}
    if format == "bibtex":
        options["lexicon"] = lexicon  # it alone has a type for each degree
    elif format == "text":
        options["style"] = style or citation_style(format, None)
    import_module(f"{__name__}.{format}").write(references, stream, **options)


def _plain(reference: Reference, format: Format) -> Reference:
    """In a record from a file, tags are markup. In a parsed one, they are what the reference printed."""
    rich = {name: value for name, value in reference.record.items() if isinstance(value, str) and "</" in value}
    if not rich or reference.failure or ((original := original_of(reference.record, format)) and original.is_whole):
        return reference
    return replace(reference, record=reference.record | {name: without_rich_text(rich[name]) for name in rich})
