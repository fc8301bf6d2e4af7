r"""Correcting a tagging by what markup shows: BibTeX's `\newblock` and biblatex's fields set a title apart."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from citeparse.reference import Span, Tag

_NAMES = ("author", "editor")
_SOURCES = ("container-title", "publisher")
_WORDS = (*_SOURCES, "author", "title", "collection-title", "publisher-place")  # what a title may be mistaken for
_NO_TITLE = ("page", "volume", "genre", "URL", "DOI")


def within_title_block(text: str, block: tuple[int, int], spans: list[Span], tags: Sequence[Tag]) -> list[Span]:
    """The spans, made to agree with the block, unless they show that this entry has no names or no title.

    Before the block stand the names. It holds the title, and perhaps a date or an edition.
    """
    csl = {tag.name: tag.csl for tag in tags}
    title = next((tag.name for tag in tags if tag.csl == "title"), None)
    start, end = block
    names, middle, rest = (_clipped(text, spans, *part) for part in ((0, start), (start, end), (end, len(text))))
    if not (title and middle) or text[start] == "[" or _lacks_title(middle, csl):
        return spans
    before = names + middle + rest
    author = next((tag.name for tag in tags if tag.csl == "author"), None)
    if author and [span.label for span in (*names, middle[0])] == [title, title]:  # a title never crosses a block's end
        names = [names[0]._replace(label=author)]
    if names and csl[names[0].label] not in _NAMES:
        return spans
    names = [span._replace(label=names[0].label) if csl[span.label] in _WORDS else span for span in names]
    # Some styles print the book that holds a work in the same block as its title.
    source_follows = any(csl[span.label] in _SOURCES for span in rest)
    for index, span in enumerate(middle):
        if csl[span.label] not in _WORDS or not any(map(str.isalpha, text[span.start : span.end])):
            break
        middle[index] = span._replace(label=title)
        if span.label == title and not source_follows:
            break
    if rest and middle[-1].label == rest[0].label == title:
        rest[0] = rest[0]._replace(label=_after_title([span.label for span in rest[1:]], tags) or title)
    if (corrected := names + middle + rest) == before:
        return spans
    runs = (list(run) for _, run in groupby(corrected, key=lambda span: span.label))
    return [run[0]._replace(end=run[-1].end) for run in runs]


def _after_title(following: Sequence[str], tags: Sequence[Tag]) -> str | None:
    """The tag for words past the title's block that were taken for the title, judged by the tags that follow."""
    variables = [tag.csl for name in following for tag in tags if tag.name == name]
    if variables and variables[0] in _SOURCES:
        return following[0]
    if "editor" in variables or "page" in variables:
        kind = "article-journal" if "volume" in variables and "editor" not in variables else "chapter"
        return next((tag.name for tag in tags if (tag.csl, tag.type) == ("container-title", kind)), None)
    return next((tag.name for tag in tags if tag.name == "note"), None)


def _lacks_title(block: Sequence[Span], csl: Mapping[str, str]) -> bool:
    """Whether the block holds a journal's details or an address, as it does where the entry has no title."""
    variables = [csl[span.label] for span in block]
    return "title" not in variables and (variables[0] not in _WORDS or not {*variables}.isdisjoint(_NO_TITLE))


def _clipped(text: str, spans: Sequence[Span], start: int, end: int) -> list[Span]:
    clipped = []
    for span in spans:
        first, last = max(span.start, start), min(span.end, end)
        if words := (piece := text[first:last]).strip():
            first += len(piece) - len(piece.lstrip())
            clipped.append(Span(first, first + len(words), span.label))
    return clipped
