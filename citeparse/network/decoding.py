"""From the inference network's logits to tags, and to how sure the network is of them."""

import numpy as np
from numpy.typing import NDArray

from citeparse.network.forward import Group

_CHANGE_COST = np.float32(1.0)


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


def probabilities(group: Group, tags: NDArray[np.int64]) -> list[float]:
    """For each reference, the network's probability of the tag that it is least sure of."""
    odds = np.exp(np.minimum(group.logits - np.take_along_axis(group.logits, tags[:, None], 1), 80))
    total = sum(odds.transpose(1, 0, 2))  # tag by tag: NumPy's own sum adds in an order that depends on the shape
    inside = np.arange(len(tags))[:, None] < group.lengths
    return list((1 / np.where(inside, total, 1).max(0)).tolist())
