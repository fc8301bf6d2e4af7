"""From the inference network's logits to tags, and to how sure the network is of them.

    tags = those with the greatest sum of logits, less a cost for each change of tag

The cost keeps a word that is in doubt with its neighbours. The words of all the references stand in one row, as in a
`TokenBatch`. The line feed after each reference has the tag `NO_TAG`, which keeps it apart from the next.
"""

from typing import NamedTuple

import numpy as np

from citeparse.network.quantized import Reals
from citeparse.text.keys import Places

NO_TAG = -1
_CHANGE_COST = np.float32(1.0)
_FIRM_LEAD = 2 * _CHANGE_COST
_NEVER = -1e9
_AT_ONCE = 2048  # words, whose logits then fit the processor's cache


class Scores(NamedTuple):
    """The logits of W words, each word's best tag, and by how much that leads the next."""

    logits: Reals  # [W, T]
    best: Places
    leads: Reals

    @classmethod
    def blank(cls, words: int, tags: int) -> "Scores":
        return cls(np.zeros((words, tags), np.float32), np.empty(words, np.int64), np.empty(words, np.float32))

    def enter(self, places: Places, logits: Reals) -> None:
        """Take the logits [..., T] of these words. They are left sorted."""
        self.logits[places], self.best[places] = logits, logits.argmax(-1)
        logits.sort()
        self.leads[places] = logits[..., -1] - logits[..., -min(2, logits.shape[-1])]

    def separate(self, feeds: Places) -> None:
        """Mark these words as the line feeds."""
        self.best[feeds], self.leads[feeds] = NO_TAG, np.inf


def viterbi(scores: Scores) -> Places:
    """[W] the tags. They are `scores.best` itself if no word is weak.

    A word whose lead is worth more than two changes has its best tag whatever its neighbours have. So only the runs of
    weak words between such words are searched, and all of them together.
    """
    is_weak = scores.leads <= _FIRM_LEAD
    weak = is_weak.nonzero()[0]
    if not len(weak):
        return scores.best
    tags, sums, before = scores.best.copy(), scores.logits.take(weak, 0), weak - 1
    tags[weak] = NO_TAG  # for now, so that only a firm neighbour draws a word to its tag
    every_tag = np.arange(sums.shape[1])
    sums += _CHANGE_COST * (tags[before, None] == every_tag)
    sums += _CHANGE_COST * (tags[weak + 1, None] == every_tag)
    goes_on = is_weak[weak + 1]  # whether each one's run has another word
    rows, steps = (goes_on & ~is_weak[before]).nonzero()[0], []
    while len(rows):
        earlier, rows = sums.take(rows, 0), rows + 1
        floor = np.maximum.reduce(earlier, 1, keepdims=True) - _CHANGE_COST
        sums[rows] += np.maximum(earlier, floor)
        steps.append((rows, earlier >= floor))
        rows = rows[goes_on[rows]]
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


def barring(meanings: list[str]) -> Reals:
    """[T, T] what is added to the logits of a word with each tag, so that no tag of its meaning can be its rival."""
    return np.array([[_NEVER * (own == other) for other in meanings] for own in meanings], np.float32)


def fields_of(logits: Reals, tags: Places, firsts: Places, bars: Reals) -> tuple[Places, FieldMargins]:
    """The word at which each field begins, and its margin. The references begin at the words `firsts`."""
    changes = np.empty(len(tags), bool)
    changes[:1] = True
    np.not_equal(tags[1:], tags[:-1], changes[1:])
    starts, words = changes.nonzero()[0], np.arange(len(tags))
    rivals = np.empty_like(words)
    for first in range(0, len(tags), _AT_ONCE):
        part = slice(first, first + _AT_ONCE)
        (logits[part] + bars.take(tags[part], 0)).argmax(1, rivals[part])
    # NumPy finds the least of each field, but not where it is. So each word's lead is paired with its number as one
    # complex number. Those are ordered by their real parts first, and the least has the word in its imaginary part.
    contests = np.empty(len(tags), np.complex128)
    contests.real, contests.imag = logits[words, tags] - logits[words, rivals], words
    tagged = tags[starts] != NO_TAG
    starts, closest = starts[tagged], np.minimum.reduceat(contests, starts)[tagged]
    references, at = firsts[1:].searchsorted(starts, "right"), closest.imag.astype(np.int64)
    leads = closest.real.astype(np.float32)
    return starts, FieldMargins(references, tags[starts], leads, at - firsts[references], rivals[at])
