"""From the inference network's logits to tags, and to how sure the network is of them."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from citeparse.network.forward import Group
from citeparse.network.quantized import Reals

_CHANGE_COST = np.float32(1.0)
_NEVER = -1e9


def viterbi(group: Group) -> NDArray[np.int64]:
    """[n, B] the tags with the greatest sum of logits, less a cost for each change of tag.

    The cost keeps a word that is in doubt with its neighbours. On padding, a reference's last tag goes on.
    """
    scores = group.logits * (np.arange(len(group.logits))[:, None, None] < group.lengths)
    floor = np.empty_like(scores[:, 0])  # [n, B] the score of coming from the best tag
    for step, (now, after) in enumerate(pairwise(scores)):
        floor[step] = now.max(0) - _CHANGE_COST
        after += np.maximum(now, floor[step])
    tags: NDArray[np.int64] = scores.argmax(1)
    columns, stays = np.arange(len(group.lengths)), scores[:-1] >= floor[:-1, None]
    for step in range(len(scores) - 2, -1, -1):
        np.copyto(tags[step], tags[step + 1], where=stays[step, tags[step + 1], columns])
    return tags


class Contests(NamedTuple):
    """For each field of some references, in order: how firmly the network holds it. A lead is in logits."""

    reference: NDArray[np.int64]
    tag: NDArray[np.int64]
    lead: Reals  # the least by which, at one of its words, its tag leads every tag of another meaning
    word: NDArray[np.int64]  # that word's place in the reference
    rival: NDArray[np.int64]  # the tag that comes second there


def contests(group: Group, tags: NDArray[np.int64], synonyms: NDArray[np.int64]) -> Contests:
    """Row t of `synonyms` [T, k] has the tags that mean the same as t, itself included. This spoils the logits."""
    logits, (steps, count) = np.ascontiguousarray(group.logits), tags.shape
    every_step, cells = np.arange(steps)[:, None], logits.reshape(-1)
    origins = every_step * logits[0].size + np.arange(count)
    leads = cells.take(origins + tags * count)
    for column in synonyms.T * count:
        cells[origins + column.take(tags)] = _NEVER
    leads -= logits.max(1)
    leads = np.where(every_step < group.lengths, leads, np.inf).T.ravel()
    starts = np.flatnonzero(np.diff(tags.T, prepend=-1))
    least = np.minimum.reduceat(leads, starts)
    lowest = np.flatnonzero(leads == np.repeat(least, np.diff(starts, append=len(leads))))
    columns, words = np.divmod(lowest[np.searchsorted(lowest, starts)], steps)
    rivals = logits[words, :, columns].argmax(1)
    return Contests(np.take(group.indexes, columns), tags[words, columns], least, words, rivals)
