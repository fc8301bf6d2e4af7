"""The likelihood that two entries are of the same work.

    log odds = v · tanh(W x + b) + u · x + c,    where x is the pair's evidence

The signs of the weights are bound, so that agreement never lowers the likelihood and conflict never raises it. There
are two outputs. The first takes both entries for honest, with the slips that people, databases and parsers make. The
second allows that one is miscited, with wrong authors, a wrong journal or an invented DOI. Merging needs the first,
lest a study be lost, and matching the second, in order to say what is wrong. fitting/identity.py fits the weights.
"""

from collections.abc import Iterable
from functools import cache
from math import exp
from pathlib import Path

import numpy as np
import orjson
from numpy.typing import NDArray

from citeparse.bibliography.identity.evidence import AGAINST, FEATURES, evidence
from citeparse.bibliography.identity.profile import Profile
from citeparse.bibliography.identity.titles import has_other_word

WEIGHTS = Path(__file__).with_name("weights.json")
SAME = 0.8
"""From here on, two entries count as one work. It is above a half, since a false merge is worse than a missed one."""

_SETTLED = 3.0  # the least log odds of two entries with one identifier, where nothing speaks against it
_SAME_IDENTIFIER = list(FEATURES).index("same identifier")
_CONFLICTS = [column for column, sign in enumerate(FEATURES.values()) if sign == AGAINST]
_UNCONFIRMED = -0.1  # the greatest, where the titles have other words and neither a page nor an identifier agrees
_OTHER_PAGE, _FROM_PAGE_ONE = map(list(FEATURES).index, ("other first page", "pages from 1"))
_CONFIRMATIONS = [list(FEATURES).index(name) for name in ("same first page", "same identifier", "title in the text")]
_DIGITS = 6  # so that the order of a sum, which depends on the size of a batch, decides nothing


def likelihoods(pairs: Iterable[tuple[Profile, Profile]], miscited: bool = False) -> list[float]:
    return [1 / (1 + exp(-odds)) for odds in log_odds(pairs, miscited)]


def log_odds(pairs: Iterable[tuple[Profile, Profile]], miscited: bool = False) -> list[float]:
    pairs = list(pairs)
    features = np.array([evidence(a, b) for a, b in pairs], np.float64)
    if not len(features):
        return []
    weights, output = _weights(), int(miscited)
    hidden = np.tanh(features @ weights["hidden"] + weights["hidden bias"])
    odds = hidden @ weights["output"][:, output] + features @ weights["direct"][:, output] + weights["bias"][output]
    settled = (features[:, _SAME_IDENTIFIER] > 0) & ~features[:, _CONFLICTS].any(1)
    odds = np.where(settled, np.maximum(odds, _SETTLED), odds)
    # The studies of one group differ by a word, and a record that is still in press has no pages to show it.
    unconfirmed = (odds > _UNCONFIRMED) & ~features[:, _CONFIRMATIONS].any(1)
    if miscited:  # a reference that has a word wrong keeps its pages
        unconfirmed &= (features[:, _OTHER_PAGE] > 0) & (features[:, _FROM_PAGE_ONE] == 0)
    odds[[row for row in np.flatnonzero(unconfirmed) if has_other_word(*pairs[row])]] = _UNCONFIRMED
    rounded: list[float] = odds.round(_DIGITS).tolist()
    return rounded


def is_same(a: Profile, b: Profile) -> bool:
    """
    >>> cited = {"author": [{"family": "Voss"}], "title": "Tides of the North Sea, I", "volume": "7", "page": "12"}
    >>> is_same(Profile(cited), Profile(cited | {"title": "TIDES OF THE NORTH SEA. 1", "page": "12-30"}))
    True
    >>> is_same(Profile(cited), Profile(cited | {"title": "Tides of the North Sea, II", "page": "31"}))
    False
    """
    return likelihoods([(a, b)])[0] >= SAME


@cache
def _weights() -> dict[str, NDArray[np.float64]]:
    return {name: np.array(values) for name, values in orjson.loads(WEIGHTS.read_bytes()).items() if name != "features"}
