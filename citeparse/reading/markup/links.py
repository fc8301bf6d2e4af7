"""The DOI or address that a reference holds only in a link."""

import re
from collections.abc import Collection, Iterable

from citeparse.lexicon import Lexicon, fold
from citeparse.reading.signs import YEAR

_DOI = re.compile(r"10\.\d{4,9}/")
_LINKED = re.compile(r"(?:https?:)?//(?:dx\.|www\.)?doi\.org/(10\.\d{4,9}/\S+)")
_BUTTON = re.compile(r"(?:[\s|,]*[\[(][^\W\d][\w ]*[\])]|(?:(?<=[.\]])\s+|\s*\|\s*)[^\W\d][\w ]*)\.?\s*$")
_LONGEST_BUTTON = 40
_LONGEST_ENTRY = 500  # of a paragraph that may be a reference, though its markup does not say so


def with_doi(text: str, links: Iterable[str]) -> str:
    """The text, followed by its DOI if it prints none and its links lead to exactly one.

    >>> with_doi("Roe A. Tides. 1990.", ["https://example.org", "https://doi.org/10.5555/t.1"])
    'Roe A. Tides. 1990. https://doi.org/10.5555/t.1'
    """
    dois = {found[1] for link in links if (found := _LINKED.fullmatch(link.strip()))}
    return f"{text} https://doi.org/{dois.pop()}" if len(dois) == 1 and not _DOI.search(text) else text


def with_link(text: str, links: Collection[str], titles: Collection[str] | None = None) -> str:
    """The text, followed by the link that says most: a DOI, or else the only one, unless the text prints its own.

    Where the links of `titles` can be told from the others, no other address counts.
    """
    text, addresses = with_doi(text, links), set(links if titles is None else titles)
    printed = _DOI.search(text) or "://" in text or "www." in text
    return f"{text} {addresses.pop()}" if len(addresses) == 1 and not printed else text


def without_buttons(text: str, lexicon: Lexicon) -> str:
    """A paragraph that has links, less those at its end that only say where they lead: "[PDF] [DOI]"."""
    labels = lexicon.folded("link_label", "button_label")
    while found := _BUTTON.search(text, max(0, len(text) - _LONGEST_BUTTON)):
        if fold(found[0]) not in labels:
            break
        text = text[: found.start()]
    return text


def with_hidden_link(text: str, links: Collection[str], titles: Collection[str] = (), *, listed: bool) -> str:
    """The same for a document's paragraph, if it may be one reference or is `listed` as one by its markup."""
    years = YEAR.findall(text) if links and (listed or len(text) < _LONGEST_ENTRY) else []
    return with_link(text, links, titles) if years and ("\n" not in text or len(years) == 1) else text
