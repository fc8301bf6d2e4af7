"""Where a line's end breaks an address, and whether the hyphen there belongs to it."""

from typing import Literal
from urllib.parse import unquote

from citeparse.document import Line
from citeparse.records.lazy import pattern

_COMPARED = 8  # characters on either side of the break
_OPENING = pattern(r"(?i)^\W*(?:(?:doi|url):(?=.))?")
# TeX hyphenates a DOI as it would a word. Words that a DOI joins by capitals have no hyphen between them.
_DOI_BROKEN_AT_CAPITAL = pattern(r"\b10\.\d{4,5}/\S*[A-Z][a-z]+- [A-Z][a-z]*[A-Z.]\S*\d")


def joint(above: Line, below: Line) -> Literal["keep", "drop"] | None:
    """If an address runs on into the line below: whether the hyphen at the break, if any, is kept or dropped.

    >>> from citeparse.document import Link
    >>> link = Link(4, 15, "https://doi.org/10.5555/tidal.12")
    >>> joint(Line("doi 10.5555/ti-", 1, links=(link,)), Line("dal.12.", 2))
    'drop'
    """
    last, first = above.text.rpartition(" ")[2], below.text.partition(" ")[0]
    links = [link for link in above.links if link.end > len(above.text) - len(last)]
    links += [link for link in below.links if link.start < len(first)]
    if addresses := [unquote(link.address).casefold() for link in links if link.address]:
        tail = unquote(_OPENING.sub("", last)).casefold()[-_COMPARED:]
        head = unquote(first).casefold().rstrip(".,;)]>")[:_COMPARED]
        if tail and head and any(tail + head in address for address in addresses):
            return "keep"
        if tail[1:] and tail[-1] == "-" and head and any(tail[:-1] + head in address for address in addresses):
            return "drop"
    return "drop" if last.endswith("-") and _DOI_BROKEN_AT_CAPITAL.search(f"{last} {first}") else None
