"""Searching on the rules and the energy together:  argmax_y  V(y, x) - weight * E(y, x).

The local and chain terms join the rules' own tables. The global term does not fit a beam, so it is left to the rules,
which say the same kinds of thing about a whole reference.
"""

import numpy as np

from citeparse.learning.energy.networks import Context, Energy
from citeparse.rules.scoring import Guide


def guides(energy: Energy, context: Context, weight: float) -> list[Guide]:
    """The energy of each reference in a batch, as scores for the search to add to V."""
    words = weight * context.local.detach().cpu().double().numpy()
    pairs = np.zeros((words.shape[-1] + 1,) * 2)
    if energy.chain is not None:
        pairs[:-1, :-1] = weight * energy.chain.detach().cpu().numpy()
    return [Guide(row[:length], pairs) for row, length in zip(words, context.mask.sum(1).long().tolist(), strict=True)]
