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
from operator import itemgetter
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
_UNCONFIRMED = -0.1  # the greatest, where the titles have other words and neither a page nor an identifier agrees
_COLUMNS = {name: column for column, name in enumerate(FEATURES)}
_conflicts_in = itemgetter(*(_COLUMNS[name] for name, sign in FEATURES.items() if sign == AGAINST))
_confirmations_in = itemgetter(*map(_COLUMNS.get, ("same first page", "same identifier", "title in the text")))
_DIGITS = 6  # so that the order of a sum, which depends on the size of a batch, decides nothing


def likelihoods(pairs: Iterable[tuple[Profile, Profile]], miscited: bool = False) -> list[float]:
    return [1 / (1 + exp(-odds)) for odds in log_odds(pairs, miscited)]


def log_odds(pairs: Iterable[tuple[Profile, Profile]], miscited: bool = False) -> list[float]:
    pairs = list(pairs)
    if not (rows := [evidence(a, b) for a, b in pairs]):
        return []
    features, weights, output = np.array(rows, np.float64), _weights(), int(miscited)
    hidden = np.tanh(features @ weights["hidden"] + weights["hidden bias"])
    fitted = hidden @ weights["output"][:, output] + features @ weights["direct"][:, output] + weights["bias"][output]
    return [
        round(_bounded(odds, row, pair, miscited), _DIGITS)
        for odds, row, pair in zip(fitted.tolist(), rows, pairs, strict=True)
    ]


def _bounded(odds: float, row: tuple[float, ...], pair: tuple[Profile, Profile], miscited: bool) -> float:
    """The fitted log odds, overruled in the two cases where a mistake would cost most."""
    if row[_COLUMNS["same identifier"]] and not any(_conflicts_in(row)):
        return max(odds, _SETTLED)
    if odds <= _UNCONFIRMED or any(_confirmations_in(row)):
        return odds
    # A miscited reference may have a word wrong, so there its pages must differ as well.
    if miscited and (not row[_COLUMNS["other first page"]] or row[_COLUMNS["pages from 1"]]):
        return odds
    # The studies of one group differ by a word, and a record that is still in press has no pages to show it.
    return _UNCONFIRMED if has_other_word(*pair) else odds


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
