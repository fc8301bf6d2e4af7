"""What the links of lines tell: how an address goes on over a line's end, and a DOI that is not printed."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal
from urllib.parse import unquote

from citeparse.document import Line, Link
from citeparse.lexicon import Lexicon, fold
from citeparse.records.identifiers import pull_identifiers
from citeparse.records.lazy import pattern

_COMPARED = 8  # characters on either side of the break
_OPENING = pattern(r"(?i)^\W*(?:(?:doi|url):(?=.))?")
# TeX hyphenates a DOI as it would a word. Words that a DOI joins by capitals have no hyphen between them.
_DOI_BROKEN_AT_CAPITAL = pattern(r"\b10\.\d{4,5}/\S*[A-Z][a-z]+- [A-Z][a-z]*[A-Z.]\S*\d")
_DOI = pattern(r"\b10\.\d{4,9}(?:/|%2[Ff])")
_SEVERAL_WORKS = pattern(r"\(\d{4}\)(?:;|,? \[).{10,300}\(\d{4}\)")  # or a work and its erratum, as in physics
_MOST_SHARING = 2  # entries that link to one DOI, as a work that is listed twice does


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


def linked_dois(entries: Sequence[Sequence[Line]], lexicon: Lexicon) -> list[str | None]:
    """For the lines of each entry of a list, the DOI that it does not print, if its links lead to just one."""
    found = [_unprinted_dois(lines, lexicon) for lines in entries]
    sharing = Counter(doi for dois in found for doi in dois)
    # A publisher's own link that several entries have names the citing document.
    own = ([doi for doi in dois if sharing[doi] <= (_MOST_SHARING if dois[doi] else 1)] for dois in found)
    return [dois[0] if len(dois) == 1 else None for dois in own]


def _unprinted_dois(lines: Sequence[Line], lexicon: Lexicon) -> dict[str, bool]:
    """Each with whether a link leads to it through the resolver.

    The record of a PDF's entry holds what its page shows, so there only a button counts, such as `[CrossRef]`.
    """
    links = (link for line in lines for link in line.links if not line.box or _is_button(line, link, lexicon))
    addresses = {link.address for link in links if link.address and _DOI.search(link.address)}
    text = " ".join(line.text for line in lines)
    if not addresses or _DOI.search(text) or _SEVERAL_WORKS.search(text):
        return {}
    found: dict[str, bool] = {}
    for address in addresses:
        for name, value in pull_identifiers(address, "URL", lexicon)[0]:
            if name == "DOI":
                found[value] = found.get(value, False) or "doi.org/" in address
    return found


def _is_button(line: Line, link: Link, lexicon: Lexicon) -> bool:
    return fold(line.text[link.start : link.end]) in lexicon.folded("link_label", "button_label", "doi_word")
