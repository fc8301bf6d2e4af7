"""The training loop, which every objective shares.

All randomness is drawn afresh from the seed and the position, so a run that is stopped and resumed ends in the very
model that an unbroken one would.
"""

import random
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
import torch

from citeparse.errors import CiteparseError
from citeparse.learning.corpus import Corpus, Instance
from citeparse.learning.energy.inputs import collate, pad
from citeparse.learning.energy.networks import Networks
from citeparse.learning.interruptions import Interruptions
from citeparse.learning.objectives.joint import JointObjective
from citeparse.learning.objectives.objective import Batch, Objective
from citeparse.learning.objectives.rank import RankObjective
from citeparse.learning.objectives.searched_rank import SearchedRankObjective
from citeparse.learning.objectives.supervised import LikelihoodObjective, MarginObjective
from citeparse.learning.settings import Settings

_OBJECTIVES: dict[str, type[Objective]] = {
    "rank": SearchedRankObjective,
    "margin": MarginObjective,
    "likelihood": LikelihoodObjective,
    "margin-rescaled": JointObjective,
    "perceptron": JointObjective,
    "compound": JointObjective,
}
_LARGEST_GRADIENT = 1.0
_WARM_UP_START = 0.001  # of training, so that the first step has a learning rate above 0


class Progress(NamedTuple):
    """Where training stands. The figures are means for each reference, over the pass so far."""

    done: float  # in passes
    passes: int
    loss: float
    violations: float
    score: float  # V of the model's own tags
    history: list[float]  # that score for each finished pass


@dataclass
class Position:
    finished: int = 0  # passes
    step: int = 0  # within the pass
    searched: int = -1  # the last pass before which the targets were searched for
    sums: list[float] = field(default_factory=lambda: [0.0] * 5)  # loss, violations, references, V, scored references
    history: list[float] = field(default_factory=list)


class Trainer:
    def __init__(
        self, networks: Networks, corpus: Corpus, settings: Settings, seed: int, device: torch.device, warm: bool
    ) -> None:
        """`warm` says that the networks have learnt from these very rules, and so can guide the first search."""
        self.corpus, self.position, self.interruptions = corpus, Position(), Interruptions()
        objective = _OBJECTIVES[settings.objective] if settings.searches else RankObjective
        self.objective = objective(networks, settings).to(device)
        groups = [
            {"params": part.parameters(), "rate_factor": factor} for part, factor in self.objective.rate_factors()
        ]
        self.optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.99), weight_decay=settings.weight_decay, fused=True)
        self._settings, self._seed, self._device, self._warm = settings, seed, device, warm

    def run(self, report: Callable[[Progress], None]) -> None:
        settings = self._settings
        while (now := self.position).finished < settings.passes:
            if settings.searches and now.finished % settings.search_every == 0 and now.searched < now.finished:
                guide = self.objective.networks if now.finished or self._warm else None
                examples = self.corpus.searched(guide, self._device)
                with self.interruptions.held():
                    self.corpus.examples, now.searched = examples, now.finished
            batches = self.corpus.batches(random.Random(f"{self._seed} {now.finished}"))
            self.objective.train()
            while now.step < len(batches):
                self._step(batches[now.step], (now.finished + now.step / len(batches)) / settings.passes)
                loss, violations, references, score, scored = now.sums
                means = loss / references, violations / references, score / max(scored, 1)
                report(Progress(now.finished + now.step / len(batches), settings.passes, *means, now.history))
            history = [*now.history, now.sums[3] / max(now.sums[4], 1)]
            self.position = Position(now.finished + 1, searched=now.searched, history=history)

    def _soft_targets(self, examples: list[Instance]) -> torch.Tensor | None:
        if all(example.soft_targets is None for example in examples):
            return None
        tags = self.objective.networks.infnet.output.out_features
        rows = [
            np.zeros((len(e.tokens), tags), np.float32) if e.soft_targets is None else e.soft_targets for e in examples
        ]
        return pad(rows, self._device)

    def _step(self, examples: list[Instance], elapsed: float) -> None:
        now = self.position
        torch.manual_seed(random.Random(f"{self._seed} {now.finished} {now.step}").getrandbits(63))
        inputs = collate([example.features for example in examples], self._device)
        targets = pad([example.target for example in examples], self._device)
        if (soft_targets := self._soft_targets(examples)) is not None:  # rehearsed references get no dropout
            inputs = inputs._replace(noise=(soft_targets.sum((1, 2), keepdim=True) == 0).float())
        batch = Batch(inputs, [example.score for example in examples], targets, elapsed, soft_targets)
        loss, violations, predicted, logits = self.objective(batch)
        if not loss.isfinite():
            raise CiteparseError("training-diverged")
        self.optimizer.zero_grad()
        ((loss + self.objective.distillation(batch, logits)) / self._settings.batch_words).backward()
        torch.nn.utils.clip_grad_norm_(self.objective.parameters(), _LARGEST_GRADIENT)
        rising = (elapsed + _WARM_UP_START) / self._settings.warm_up if self._settings.warm_up else 1.0
        for group in self.optimizer.param_groups:
            group["lr"] = group["rate_factor"] * self._settings.learning_rate * min(1.0, 1.5 * (1 - elapsed), rising)
        real = [index for index, example in enumerate(examples) if example.counted]
        gained = loss.item(), violations, len(examples), batch.values(predicted[None])[0, real].sum().item(), len(real)
        with self.interruptions.held():
            self.optimizer.step()
            now.step, now.sums = now.step + 1, [total + more for total, more in zip(now.sums, gained, strict=True)]
