"""From the inference network's logits to tags, and to how sure the network is of them."""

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
    for step in range(1, len(scores)):
        scores[step] += np.maximum(scores[step - 1], scores[step - 1].max(0) - _CHANGE_COST)
    tags: NDArray[np.int64] = scores.argmax(1)
    columns = np.arange(len(group.lengths))
    stays = scores >= scores.max(1, keepdims=True) - _CHANGE_COST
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
    logits, (steps, count) = group.logits, tags.shape
    every_step, every_column = np.arange(steps)[:, None], np.arange(count)
    leads = logits[every_step, tags, every_column]
    for column in synonyms.T:
        logits[every_step, column[tags], every_column] = _NEVER
    leads -= logits.max(1)
    leads = np.where(every_step < group.lengths, leads, np.inf).T.ravel()
    starts = np.flatnonzero(np.diff(tags.T, prepend=-1))
    least = np.minimum.reduceat(leads, starts)
    lowest = np.flatnonzero(leads == np.repeat(least, np.diff(starts, append=len(leads))))
    columns, words = np.divmod(lowest[np.searchsorted(lowest, starts)], steps)
    rivals = logits[words, :, columns].argmax(1)
    return Contests(np.take(group.indexes, columns), tags[words, columns], least, words, rivals)
