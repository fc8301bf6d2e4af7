"""Rank-based training: Algorithm 1 of Rooshenas, Kamath and McCallum (2018).

A descent on the energy E passes through some taggings. Each two in a row are a pair, which E should rank as V does:

    loss = [ margin * (V(better) - V(worse)) + E(better) - E(worse) ]+

searched_rank.py extends it.
"""

from functools import partial

import torch
from torch import Tensor

from citeparse.learning.energy.architecture import Descent
from citeparse.learning.energy.descent import descend, minimize, project
from citeparse.learning.energy.inputs import Inputs
from citeparse.learning.energy.networks import Context
from citeparse.learning.objectives.objective import Batch, Objective, Outcome

_ENERGY_SHARE = 0.05  # of the inference network's loss; more makes it overconfident, and no more accurate
_BREAK = 0.2  # the chance that a run of noise ends at a punctuation mark


class RankObjective(Objective):
    def forward(self, batch: Batch) -> Outcome:
        energy = self.networks.energy
        context, _, logits = self.networks(batch.inputs)

        taggings = self.trajectory(context, batch.inputs)
        values, energies = batch.values(taggings), energy(context, self.corners(taggings))
        hinges = rank_hinges(values.diff(dim=0), energies.diff(dim=0), self.settings.rank.margin) * batch.unrehearsed

        # The paper tags by descent. An inference network learns to copy that, so that tagging takes one pass.
        predicted = minimize(energy, context, self.settings.descent)
        copying = self.inference_loss(batch._replace(targets=predicted), context, logits, energies[-1])
        return Outcome(hinges.sum() + copying, int((hinges > 0).sum()), predicted, logits)

    def trajectory(self, context: Context, inputs: Inputs) -> Tensor:
        """[K, B, n] the points of a descent from a random one, each read as its argmax."""
        rank = self.settings.rank
        start = project(torch.rand_like(context.local))
        descent = Descent(steps=rank.steps, step_size=rank.step_size)
        disturb = partial(_with_noise, inputs=inputs, level=rank.noise) if rank.noise else None
        points = descend(self.networks.energy, context, descent, start, disturb)
        return torch.stack([point.argmax(-1) for point in points])

    def inference_loss(self, batch: Batch, context: Context, logits: Tensor, baseline: Tensor) -> Tensor:
        """The inference network learns to give the batch's targets, and to lower the energy of its output.

        `baseline` [B] is some tagging's energy. It has no gradient, and only keeps the reported loss near 0.
        """
        excess = self.energy_of_guess(context, logits.softmax(-1)) - baseline.detach()
        return batch.cross_entropy(logits) + _ENERGY_SHARE * (excess * batch.unrehearsed).sum()


def rank_hinges(gains: Tensor, rises: Tensor, margin: float) -> Tensor:
    """For pairs of taggings, from how much V and E of the second exceed those of the first."""
    return torch.relu(margin * gains.abs() + gains.sign() * rises)


def _with_noise(gradient: Tensor, inputs: Inputs, level: float) -> Tensor:
    """Gaussian noise that is the same along runs of words, since fields change as wholes.

    It grows with the gradient, since a steep energy would otherwise stop the exploring for good.
    """
    mask = inputs.mask
    breaks = inputs.punctuated & (torch.rand_like(mask) < _BREAK)
    runs = (breaks.cumsum(1) % mask.shape[1])[..., None].expand_as(gradient)
    spread = (gradient.std(-1) * mask).sum(1) / mask.sum(1)
    return gradient + level * (1 + spread[:, None, None]) * torch.randn_like(gradient).gather(1, runs)
