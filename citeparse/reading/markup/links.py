"""The DOI or address that a reference holds only in a link."""

import re
from collections.abc import Iterable

_DOI = re.compile(r"10\.\d{4,9}/")
_LINKED = re.compile(r"(?:https?:)?//(?:dx\.|www\.)?doi\.org/(10\.\d{4,9}/\S+)")


def with_doi(text: str, links: Iterable[str]) -> str:
    """The text, followed by its DOI if it prints none and its links lead to exactly one.

    >>> with_doi("Roe A. Tides. 1990.", ["https://example.org", "https://doi.org/10.5555/t.1"])
    'Roe A. Tides. 1990. https://doi.org/10.5555/t.1'
    """
    dois = {found[1] for link in links if (found := _LINKED.fullmatch(link.strip()))}
    return f"{text} https://doi.org/{dois.pop()}" if len(dois) == 1 and not _DOI.search(text) else text


def with_address(text: str, titles: Iterable[str]) -> str:
    """The text, followed by the address to which its title leads, if it has just one such link and prints none."""
    addresses = set(titles)
    printed = _DOI.search(text) or "://" in text or "www." in text
    return f"{text} {addresses.pop()}" if len(addresses) == 1 and not printed else text
