"""Confusions between two tags that matter little, since the record would be much the same with either.

The margin of a tag over such a rival gets a bonus, so that it raises no doubt.
"""

from collections.abc import Sequence
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from citeparse.reference import WEIGHED, Tag

ONLINE = ("webpage", "article-newspaper", "article-magazine")
EITHER = ("volume", "issue")
"""Libraries disagree on which of these a lone number is."""
EITHER_ONLINE = ("container-title", "publisher")
"""And on which of these the name of a site or a newspaper is."""
PAGES = ("page", "locator")
"""The pages of a work and the page cited are told apart by their form, whatever their tag."""
BONUS = 2.0  # in logits

_NUMBERS = ("volume", "issue", "page", "note")  # the cleaners find a year among these
_ADDRESSES = ("URL", "DOI")  # and these in any field
_MAIN = (*WEIGHED, "collection-title")
_HARMLESS = 3  # bonuses, for a confusion that cannot change the record


class Setting(IntEnum):
    PRINT = 0
    ONLINE = 1
    NOTE = 2
    BOOK_IN_NOTE = 3


def margin_bonuses(tags: Sequence[Tag]) -> NDArray[np.float32]:
    """[settings, T, T] what is added to the margin of a tag over each rival."""
    counts = [[[_bonuses(own, rival, setting) for rival in tags] for own in tags] for setting in Setting]
    return np.float32(BONUS) * np.array(counts, np.float32)


def _bonuses(own: Tag, rival: Tag, setting: Setting) -> int:
    pair = {own.csl, rival.csl}
    if pair == {*PAGES} or own.csl == "locator":
        return _HARMLESS
    if setting == Setting.BOOK_IN_NOTE and own.csl == "title" and rival.type == "article-journal":
        return 2  # a repair makes such a journal the title
    either = pair == {*EITHER} or (setting == Setting.ONLINE and pair == {*EITHER_ONLINE})
    dated = "issued" in pair and not pair.isdisjoint(_NUMBERS)
    return (either or dated or pair.isdisjoint(_MAIN)) + 2 * (own.csl in _ADDRESSES)
