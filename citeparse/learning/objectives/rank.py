"""Rank-based training (Rooshenas, Kamath and McCallum, 2018). For each pair of taggings,

    loss = [ margin * (V(better) - V(worse)) + E(better) - E(worse) ]+

The pairs are consecutive points of a descent on E, each read as its argmax, and with `search` also the best tagging
found against the descent's last point. The inference network learns alongside: to lower the energy of its output, and
by cross-entropy to give the best tagging known.
"""

from functools import partial

import torch
from torch import Tensor

from citeparse.learning.energy.architecture import Descent
from citeparse.learning.energy.descent import descend, minimize, project
from citeparse.learning.energy.inputs import Inputs
from citeparse.learning.energy.networks import Context
from citeparse.learning.objectives.objective import Batch, Objective, Outcome, cost_augmented

_ENERGY_SHARE = 0.05  # of the inference network's loss; more makes it overconfident, and no more accurate
_BREAK = 0.2  # the chance that a run of noise ends at a punctuation mark


class RankObjective(Objective):
    def forward(self, batch: Batch) -> Outcome:
        rank, energy = self.settings.rank, self.networks.energy
        context, _, logits = self.networks(batch.inputs)
        taggings = self._trajectory(context, batch)
        if rank.search:
            taggings = torch.cat([taggings, batch.targets[None]])
        values, energies = batch.values(taggings), energy(context, self.corners(taggings))

        gains, rises = values.diff(dim=0), energies.diff(dim=0)
        hinges = rank_hinges(gains, rises, rank.margin)
        if rank.search:
            distances = ((taggings[-1] != taggings[-2]) * context.mask).sum(1)
            hinges = torch.cat([hinges[:-1], searched_hinge(gains[-1], rises[-1], distances, rank.margin)[None]])
            predicted = logits.argmax(-1)
        else:
            predicted = minimize(energy, context, self.settings.descent)
            batch = batch._replace(targets=predicted)

        guessed = self.energy_of_guess(context, logits.softmax(-1)) - energies[-1].detach()
        if batch.soft_targets is not None:  # rehearsed references learn from their soft targets alone
            not_rehearsed = batch.soft_targets.sum((1, 2)) == 0
            hinges, guessed = hinges * not_rehearsed, guessed * not_rehearsed
        loss = hinges.sum() + batch.cross_entropy(logits) + _ENERGY_SHARE * guessed.sum()
        return Outcome(loss, int((hinges > 0).sum()), predicted, logits)

    def _trajectory(self, context: Context, batch: Batch) -> Tensor:
        """[K, B, n] a descent from a random point; with search, on the cost-augmented energy."""
        rank = self.settings.rank
        if rank.search:
            context = cost_augmented(context, self.corners(batch.targets))
        start = project(torch.rand_like(context.local))
        descent = Descent(steps=rank.steps, step_size=rank.step_size)
        disturb = partial(_with_noise, inputs=batch.inputs, level=rank.noise) if rank.noise else None
        points = descend(self.networks.energy, context, descent, start, disturb)
        return torch.stack([point.argmax(-1) for point in points])


def rank_hinges(gains: Tensor, rises: Tensor, margin: float) -> Tensor:
    """For pairs of taggings, from how much V and E of the second exceed those of the first."""
    return torch.relu(margin * gains.abs() + gains.sign() * rises)


def searched_hinge(gains: Tensor, rises: Tensor, distances: Tensor, margin: float) -> Tensor:
    """Likewise where the second is what search found, so many words away from the first.

    The search had the energy's help, so its answer is the better one even where V alone scores it lower.
    """
    return torch.relu(torch.maximum(margin * gains, distances) + rises) * (distances > 0)


def _with_noise(gradient: Tensor, inputs: Inputs, level: float) -> Tensor:
    """Gaussian noise that is the same along runs of words, since fields change as wholes.

    It grows with the gradient, since a steep energy would otherwise stop the exploring for good.
    """
    mask = inputs.mask
    breaks = inputs.punctuated & (torch.rand_like(mask) < _BREAK)
    runs = (breaks.cumsum(1) % mask.shape[1])[..., None].expand_as(gradient)
    spread = (gradient.std(-1) * mask).sum(1) / mask.sum(1)
    return gradient + level * (1 + spread[:, None, None]) * torch.randn_like(gradient).gather(1, runs)
