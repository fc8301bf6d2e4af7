"""Contests between tags that matter little, since the record would be much the same whichever won."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from citeparse.reference import WEIGHED, Tag

ONLINE = ("webpage", "article-newspaper", "article-magazine")
EITHER = ("volume", "issue")
"""Libraries disagree on which of these a lone number is."""
EITHER_ONLINE = ("container-title", "publisher")
"""And on which of these the name of a site or a newspaper is."""

_NUMBERS = ("volume", "issue", "page", "note")  # the record's builder finds a year among them
_ADDRESSES = ("URL", "DOI")  # which it finds in any field
_ALLOWANCE = 2.0


def allowances(tags: Sequence[Tag]) -> NDArray[np.float32]:
    """[2, T, T] what is added to one tag's lead over another, for a work in print and for one of the ONLINE types."""
    counts = [[[_excuses(own.csl, rival.csl, online) for rival in tags] for own in tags] for online in (False, True)]
    return np.float32(_ALLOWANCE) * np.array(counts, np.float32)


def _excuses(own: str, rival: str, online: bool) -> int:
    pair = {own, rival}
    either = pair == {*EITHER} or (online and pair == {*EITHER_ONLINE})
    dated = "issued" in pair and not pair.isdisjoint(_NUMBERS)
    return (either or dated or pair.isdisjoint((*WEIGHED, "collection-title"))) + 2 * (own in _ADDRESSES)
