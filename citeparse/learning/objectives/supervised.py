"""The two usual ways to learn from known tags. Without labels, the best tagging under V stands in for them."""

import torch

from citeparse.learning.energy.descent import descend
from citeparse.learning.objectives.objective import Batch, Objective, Outcome, cost_augmented


class LikelihoodObjective(Objective):
    """loss = -sum_t log p(target[t] | x), for the inference network and likewise for the energy's local term."""

    def forward(self, batch: Batch) -> Outcome:
        context, _, logits = self.networks(batch.inputs)
        loss = sum(batch.cross_entropy(scores) for scores in (logits, context.local))
        return Outcome(torch.as_tensor(loss), 0, logits.argmax(-1), logits)


class MarginObjective(Objective):
    """The first SPEN (Belanger and McCallum, 2016), with the rival y found by gradient descent:

    loss = [ max_y distance(y, target) - E(y) + E(target) ]+
    """

    def forward(self, batch: Batch) -> Outcome:
        energy, target = self.networks.energy, self.corners(batch.targets)
        context, _, logits = self.networks(batch.inputs)
        augmented = cost_augmented(context, target)
        *_, rival = descend(energy, augmented, self.settings.descent)
        hinges = torch.relu(energy(context, target) - energy(augmented, rival))
        loss = hinges.sum() + batch.cross_entropy(logits)
        return Outcome(loss, int((hinges > 1e-3).sum()), logits.argmax(-1), logits)
