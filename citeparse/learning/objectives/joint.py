"""Joint training of the energy and inference networks (Tu, Pang and Gimpel, 2020).

With y* the best tagging under V, F a cost-augmented network, A the test-time network and d the L1 distance:

    margin-rescaled   min_E max_F    [ d(F(x), y*) - E(F(x)) + E(y*) ]+
    perceptron        min_E max_F    [             - E(F(x)) + E(y*) ]+
    compound          min_E max_F,A  the first, plus  perceptron_weight * [ -E(A(x)) + E(y*) ]+

The energy's step keeps the hinges; the networks' step keeps them only with `zero_truncation`. Both steps are taken
from the same batch. The first two objectives have one network, which is then fine-tuned to minimise E(A(x)).
"""

import torch
from torch import Tensor, nn

from citeparse.learning.energy.networks import Context, InferenceNetwork, Networks
from citeparse.learning.objectives.objective import Batch, Objective, Outcome
from citeparse.learning.settings import Settings

# At the networks' learning rate, the energy grows until their softmax saturates and they stop learning.
_ENERGY_RATE = 0.1
_STACKED_RATE = 10.0  # one layer over probabilities needs large weights to be sure of anything
_CROSS_ENTROPY_WEIGHT = 3.0  # more than the 2 that a wrong word earns in cost


class JointObjective(Objective):
    def __init__(self, networks: Networks, settings: Settings) -> None:
        super().__init__(networks, settings)
        encoder, tags = networks.infnet.encoder, networks.infnet.output.out_features
        self.rival: nn.Module | None = None  # the cost-augmented network F; checkpoints store it by this name
        if settings.objective == "compound":
            match settings.joint.networks:
                case "separated":
                    self.rival = InferenceNetwork(len(encoder.embedding.weight), tags, settings.architecture)
                case "shared":
                    self.rival = nn.Linear(encoder.width, tags)
                case "stacked":
                    self.rival = nn.Linear(2 * tags, tags)

    def rate_factors(self) -> list[tuple[nn.Module, float]]:
        factors: list[tuple[nn.Module, float]] = [
            (self.networks.infnet, 1.0),
            (self.networks.energy, _ENERGY_RATE),
        ]
        if self.rival:
            factors.append((self.rival, _STACKED_RATE if self.settings.joint.networks == "stacked" else 1.0))
        return factors

    def forward(self, batch: Batch) -> Outcome:
        joint, target = self.settings.joint, self.corners(batch.targets)
        context, vectors, logits = self.networks(batch.inputs)
        if self.rival:
            stacked = torch.cat([logits.detach().softmax(-1), target], dim=-1)
            augmented = self.rival({"separated": batch.inputs, "shared": vectors, "stacked": stacked}[joint.networks])
            outputs = [(augmented, True, 1.0), (logits, False, joint.perceptron_weight)]
        elif batch.elapsed < 1 - joint.fine_tuning:
            outputs = [(logits, self.settings.objective == "margin-rescaled", 1.0)]
        else:
            loss = self.energy_of_guess(context, logits.softmax(-1)).sum() + self._cross_entropy(logits, batch)
            return Outcome(loss, 0, logits.argmax(-1), logits)

        loss, violations = torch.zeros((), device=logits.device), 0
        for scores, costed, weight in outputs:
            hinges, gains = self._hinge_and_gain(context, scores.softmax(-1), target, costed)
            loss = loss + weight * (hinges - (gains.relu() if joint.zero_truncation else gains)).sum()
            loss = loss + self._cross_entropy(scores, batch)
            violations += int((hinges > 0).sum())
        return Outcome(loss, violations, logits.argmax(-1), logits)

    def _cross_entropy(self, logits: Tensor, batch: Batch) -> Tensor | float:
        if not self.settings.joint.cross_entropy:
            return 0.0
        return _CROSS_ENTROPY_WEIGHT * batch.cross_entropy(logits)

    def _hinge_and_gain(self, context: Context, guess: Tensor, target: Tensor, costed: bool) -> tuple[Tensor, Tensor]:
        """[B] the hinge, with a gradient for the energy; and what is inside it, with a gradient for the network."""
        cost = ((guess - target).abs().sum(-1) * context.mask).sum(-1) * costed
        of_target, of_guess = self.networks.energy(context, torch.stack([target, guess.detach()]))
        gains = cost - self.energy_of_guess(context, guess) + of_target.detach()
        return torch.relu(cost.detach() - of_guess + of_target), gains
