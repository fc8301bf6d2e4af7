"""What every training objective takes and gives, and the pieces that they share."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from citeparse.learning.energy.inputs import Inputs
from citeparse.learning.energy.networks import Context, Networks, frozen
from citeparse.learning.settings import Settings
from citeparse.learning.supervision import Score


class Batch(NamedTuple):
    inputs: Inputs
    scores: Sequence[Score]
    targets: Tensor  # [B, n] the best tagging that search has found; zeros if the settings call for no search
    elapsed: float  # the share of training that is done
    soft_targets: Tensor | None = None  # [B, n, T] probabilities to give instead of the target, where not all 0

    @property
    def unrehearsed(self) -> Tensor | bool:
        """[B] false for a rehearsed reference, which learns from its soft targets alone."""
        return True if self.soft_targets is None else self.soft_targets.sum((1, 2)) == 0

    def cross_entropy(self, logits: Tensor) -> Tensor:
        """Against the targets, summed over the words."""
        if self.soft_targets is None:
            return cross_entropy(logits, self.targets, self.inputs.mask)
        plain = self.inputs.mask * (self.soft_targets.sum(-1) == 0)
        return cross_entropy(logits, self.targets, plain) - (self.soft_targets * logits.log_softmax(-1)).sum()

    def values(self, taggings: Tensor) -> Tensor:
        """[K, B] V of taggings [K, B, n]."""
        rows, lengths = taggings.cpu().numpy(), self.inputs.mask.sum(1).long().tolist()
        columns: list[NDArray[np.float64]] = [
            score.values(rows[:, index, : lengths[index]]) for index, score in enumerate(self.scores)
        ]
        return torch.tensor(np.column_stack(columns), dtype=torch.float32, device=taggings.device)


class Outcome(NamedTuple):
    loss: Tensor  # summed over the batch
    violations: int  # pairs of taggings that the energy ranked wrongly, or by too little
    predicted: Tensor  # [B, n] the tags that the model would give now
    logits: Tensor  # [B, n, T] the inference network's


class Objective(nn.Module):
    """Maps a Batch to an Outcome. It holds the model's networks, and any others that only training needs."""

    def __init__(self, networks: Networks, settings: Settings) -> None:
        super().__init__()
        self.networks, self.settings = networks, settings

    def rate_factors(self) -> list[tuple[nn.Module, float]]:
        """Every part that learns, with the multiple of the learning rate that it learns at."""
        return [(self, 1.0)]

    def distillation(self, batch: Batch, logits: Tensor) -> Tensor | float:
        """The quick network's cross-entropy, half against these logits and half against the target."""
        if not self.networks.quick:
            return 0.0
        with torch.no_grad():
            vectors = self.networks.infnet.encoder.embedding(batch.inputs)
        quick = self.networks.quick(vectors, batch.inputs)
        taught = batch._replace(soft_targets=logits.detach().softmax(-1) * batch.inputs.mask[..., None])
        return (taught.cross_entropy(quick) + batch.cross_entropy(quick)) / 2

    def corners(self, tags: Tensor) -> Tensor:
        """Taggings [..., n] as corners of the simplex [..., n, T]."""
        return nn.functional.one_hot(tags, self.networks.energy.local.out_features).float()

    def energy_of_guess(self, context: Context, guess: Tensor) -> Tensor:
        """[B] E of an inference network's output, with a gradient for that network alone."""
        with frozen(self.networks.energy):
            return torch.as_tensor(self.networks.energy(context.detach(), guess))


def cross_entropy(logits: Tensor, targets: Tensor, mask: Tensor) -> Tensor:
    """Summed over the words of a batch."""
    return -(logits.log_softmax(-1).gather(-1, targets[..., None]).squeeze(-1) * mask).sum()


def cost_augmented(context: Context, target: Tensor) -> Context:
    """The context of E(y) - distance(y, target), whose minimum is the tagging that most violates the margin."""
    return context._replace(local=context.local + 1 - target)
