"""Rank-based training with a search, which is the default. It adds two things to the algorithm of rank.py.

1. The descent is on the cost-augmented energy, so it is drawn to the rivals of y*, the best tagging known.
2. Its last point y is also paired with y*:

       loss = [ max(margin * (V(y*) - V(y)), words that differ) + E(y*) - E(y) ]+

The inference network learns to give y*.
"""

import torch
from torch import Tensor

from citeparse.learning.objectives.objective import Batch, Outcome, cost_augmented
from citeparse.learning.objectives.rank import RankObjective, rank_hinges


class SearchedRankObjective(RankObjective):
    def forward(self, batch: Batch) -> Outcome:
        margin, best = self.settings.rank.margin, batch.targets
        context, _, logits = self.networks(batch.inputs)

        descent = self.trajectory(cost_augmented(context, self.corners(best)), batch.inputs)
        taggings = torch.cat([descent, best[None]])
        values, energies = batch.values(taggings), self.networks.energy(context, self.corners(taggings))
        gains, rises = values.diff(dim=0), energies.diff(dim=0)
        distances = ((descent[-1] != best) * context.mask).sum(1)
        along_descent = rank_hinges(gains[:-1], rises[:-1], margin)
        against_best = searched_hinge(gains[-1], rises[-1], distances, margin)
        hinges = torch.cat([along_descent, against_best[None]]) * batch.unrehearsed

        loss = hinges.sum() + self.inference_loss(batch, context, logits, energies[-1])
        return Outcome(loss, int((hinges > 0).sum()), logits.argmax(-1), logits)


def searched_hinge(gains: Tensor, rises: Tensor, distances: Tensor, margin: float) -> Tensor:
    """As `rank_hinges`, where the second is what search found, so many words away from the first.

    The search had the energy's help, so its answer is the better one even where V alone scores it lower.
    """
    return torch.relu(torch.maximum(margin * gains, distances) + rises) * (distances > 0)
