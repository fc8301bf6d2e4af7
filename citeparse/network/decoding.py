"""From the inference network's logits to tags, and to how sure the network is of them.

    tags = those with the greatest sum of logits, less a cost for each change of tag

The cost keeps a word that is in doubt with its neighbours. The words of all the references stand in one row.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from citeparse.network.quantized import Reals
from citeparse.text.keys import Places

_CHANGE_COST = np.float32(1.0)
_NEVER = -1e9
_AT_ONCE = 4096  # words, whose logits then fit the processor's cache


class Scores(NamedTuple):
    """The logits of W words, each word's best tag, and by how much that leads the next."""

    logits: Reals  # [W, T]
    best: Places
    leads: Reals


def ranked(logits: Reals) -> Scores:
    best = logits.argmax(1)
    return Scores(logits, best, _rivalry(logits, best, np.arange(logits.shape[1])[:, None])[0])


def viterbi(scores: Scores, opens: NDArray[np.bool_]) -> Places:
    """[W] the tags, where `opens` [W] marks the first word of each reference.

    A word whose lead is worth more than two changes has its best tag whatever its neighbours have. So only the runs of
    weak words between such words are searched, and all of them together.
    """
    tags, firm = scores.best.copy(), scores.leads > 2 * _CHANGE_COST
    weak = (~firm).nonzero()[0]
    if not len(weak):
        return tags
    sums, follows, precedes = scores.logits[weak], ~opens[weak], ~opens.take(weak + 1, mode="wrap")
    for side, has_neighbour in ((-1, follows), (1, precedes)):
        held = np.flatnonzero(has_neighbour & firm.take(weak + side, mode="wrap"))
        sums[held, tags[weak[held] + side]] += _CHANGE_COST
    continues = np.append(follows & ~firm[weak - 1], False)  # whether each is in the run of the one before
    rows, steps = np.flatnonzero(~continues[:-1]), []
    while len(rows := rows[continues[rows + 1]] + 1):
        before = sums[rows - 1]
        stays = before >= (floor := before.max(1, keepdims=True) - _CHANGE_COST)
        sums[rows] += np.maximum(before, floor)
        steps.append((rows, stays))
    found = sums.argmax(1)
    for rows, stays in reversed(steps):
        kept = rows[stays[np.arange(len(rows)), found[rows]]]
        found[kept - 1] = found[kept]
    tags[weak] = found
    return tags


class FieldMargins(NamedTuple):
    """For each field of some references, in order: how firmly the network holds it. A lead is in logits."""

    reference: Places
    tag: Places
    lead: Reals  # the least by which, at one of its words, its tag leads every tag of another meaning
    word: Places  # that word's place in the reference
    rival: Places  # the tag that comes second there


def field_margins(logits: Reals, tags: Places, starts: Places, firsts: Places, synonyms: Places) -> FieldMargins:
    """For the fields that begin at the words `starts`, in references that begin at the words `firsts`."""
    leads, rivals = _rivalry(logits, tags, synonyms)
    least = np.minimum.reduceat(leads, starts)
    lowest = np.flatnonzero(leads == least.repeat(np.concatenate((starts[1:], [len(leads)])) - starts))
    words, references = lowest[np.searchsorted(lowest, starts)], np.searchsorted(firsts, starts, "right") - 1
    return FieldMargins(references, tags[starts], least, words - firsts[references], rivals[words])


def _rivalry(logits: Reals, tags: Places, synonyms: Places) -> tuple[Reals, Places]:
    """By how much each word's tag leads the best of another meaning, and which that is.

    Row t of `synonyms` [T, k] has the tags that mean the same as t, itself included.
    """
    leads, rivals = np.empty(len(tags), np.float32), np.empty(len(tags), np.int64)
    for first in range(0, len(tags), _AT_ONCE):
        part = slice(first, first + _AT_ONCE)
        cells = logits[part].flatten()
        origins = np.arange(0, len(cells), logits.shape[1])
        own = cells.take(origins + tags[part])
        for column in synonyms.T:
            cells[origins + column.take(tags[part])] = _NEVER
        rivals[part] = cells.reshape(len(origins), -1).argmax(1)
        leads[part] = own - cells.take(origins + rivals[part])
    return leads, rivals
