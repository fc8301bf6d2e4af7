"""Fitting the network to labelled documents, on windows of their lines.

The hidden layers' matrices are moved by Muon (Jordan et al., 2024): their momentum, made nearly orthogonal, so that the
directions which only rare layouts call for move as fast as the common ones. AdamW moves the rest.
"""

import math
from collections.abc import Callable, Iterable
from itertools import chain, islice
from typing import NamedTuple

import numpy as np
import torch
from torch.nn.functional import logsigmoid
from torch.optim.lr_scheduler import LambdaLR

from citeparse.lexicon import bundled_lexicon
from citeparse.segment.features import CLOSING, OPENING, SYMBOLS, Medium, features_of
from citeparse.segment.network import BEGINS, DILATIONS, OTHER, forward
from segmenter.pages import Lines

WIDTH, EMBEDDING, TRAITS = 80, 10, 20
_WINDOW, _BATCH = 96, 1536  # lines
_DECAY, _DROPOUT, _MOMENTUM = 0.05, 0.04, 0.95
_WARM_UP = 100  # steps
_MODESTY = 2e-5  # the cost of a squared logit, so that what is left out keeps a chance by which it can be reported
_PLAIN_WINDOWS = 0.3  # how often a window with no entry or note is drawn, against the others
_FEW_LINES, _REPEATS = 10, 2  # a short file is drawn again, or its few lines would count for nothing
_TEACHER_ERRS = 0.03  # the share of its labels that are taken to be wrong; so one that is hard to believe counts little


class Example(NamedTuple):
    numbers: np.ndarray
    symbols: np.ndarray
    targets: np.ndarray  # [line, 3]: its kind; whether it begins, or -1; whether the labels are exact


def example_of(lines: Lines, medium: Medium) -> Example:
    numbers, symbols = features_of([each.line for each in lines], medium, bundled_lexicon())
    targets = [(each.kind, -1 if each.begins is None else each.begins, each.exact) for each in lines]
    return Example(numbers.astype(np.float16), symbols.astype(np.uint8), np.array(targets, np.int8))


def _initial(inputs: int) -> dict[str, torch.Tensor]:
    shapes = {"numbers": (inputs, WIDTH), "traits": (WIDTH, TRAITS), "habits": (4 * TRAITS + 2, WIDTH)}
    shapes |= {f"convolution {layer}": (3 * WIDTH, WIDTH) for layer in range(len(DILATIONS))}
    shapes |= {"guess": (WIDTH, BEGINS + 1), "output": (WIDTH, BEGINS + 1)}
    weights = {f"{name} bias": torch.zeros(shape[1]) for name, shape in shapes.items()}
    shapes["tokens"] = ((OPENING + CLOSING) * EMBEDDING, WIDTH)
    weights |= {name: torch.randn(shape) * 0.5 / math.sqrt(shape[0]) for name, shape in shapes.items()}
    weights["symbols"] = torch.randn(SYMBOLS, EMBEDDING) * 0.5
    return weights


def _batches(examples: list[Example], rng: np.random.Generator) -> Iterable[list[torch.Tensor]]:
    windows = [
        (each, start)
        for each in examples
        for start in (range(-_WINDOW // 2, len(each.targets), _WINDOW) if len(each.targets) > _WINDOW else [None])
    ]
    windows += _REPEATS * [(each, None) for each in examples if len(each.targets) <= _FEW_LINES]
    cited = [start is None or each.targets[max(0, start) : start + _WINDOW, 0].any() for each, start in windows]
    parts: list[tuple[np.ndarray, ...]] = []
    size = 0
    while True:
        for index in rng.permutation(len(windows)):
            each, start = windows[index]
            if not cited[index] and rng.random() > _PLAIN_WINDOWS:
                continue
            start = 0 if start is None else start + rng.integers(-_WINDOW // 2, _WINDOW // 2)
            window = slice(max(0, start), max(0, start + _WINDOW))
            places = np.arange(len(each.targets[window]))
            parts.append((each.numbers[window], each.symbols[window], places, places[::-1], each.targets[window]))
            if (size := size + len(places)) >= _BATCH:
                yield [torch.from_numpy(np.concatenate(column)) for column in zip(*parts, strict=True)]
                parts, size = [], 0


def _loss(outputs: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
    kinds, begins, exact = targets.long().T
    errs = torch.where(exact > 0, -30.0, math.log(_TEACHER_ERRS))
    of_kind = outputs[:, :BEGINS].log_softmax(1).gather(1, kinds[:, None])[:, 0]
    of_beginning = logsigmoid(outputs[:, BEGINS] * (2 * begins - 1))
    matters = (begins >= 0) * torch.where(kinds == OTHER, 0.3, 1.5)
    return -(torch.logaddexp(of_kind, errs) + matters * torch.logaddexp(of_beginning, errs)).mean()


class Muon(torch.optim.Optimizer):
    """torch's own works in bfloat16, which is slow on most processors."""

    def __init__(self, matrices: list[torch.Tensor], rate: float) -> None:
        super().__init__(matrices, {"lr": rate})
        self._momenta = [torch.zeros_like(matrix) for matrix in matrices]

    @torch.no_grad()
    def step(self) -> None:
        (group,) = self.param_groups
        for matrix, momentum in zip(group["params"], self._momenta, strict=True):
            momentum.lerp_(matrix.grad, 1 - _MOMENTUM)
            update = _orthogonalized(matrix.grad.lerp(momentum, _MOMENTUM))
            # At this scale an update is as large as AdamW's, so one rate serves both.
            matrix.mul_(1 - group["lr"] * _DECAY).sub_(update, alpha=group["lr"] * 0.2 * math.sqrt(len(matrix)))


def _orthogonalized(matrix: torch.Tensor) -> torch.Tensor:
    """A tall matrix with its singular values brought near to 1, by the Newton-Schulz iteration."""
    matrix = matrix / (matrix.norm() + 1e-12)
    for _ in range(5):
        gram = matrix.T @ matrix
        matrix = torch.addmm(matrix, matrix, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), beta=3.4445)
    return matrix


def fit(
    examples: Callable[[int], list[Example]],
    rounds: int,
    steps: int,
    rate: float,
    report: Callable[[int, float], None],
    start: dict[str, np.ndarray] | None = None,
) -> dict[str, np.ndarray]:
    """The weights after so many steps on each round's examples, from random ones or from those of `start`."""
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    rng, total = np.random.default_rng(0), rounds * steps
    batches = (batch for seed in range(rounds) for batch in islice(_batches(examples(seed), rng), steps))
    first = next(batches)
    weights = _initial(first[0].shape[1])
    weights |= {name: torch.from_numpy(values).float() for name, values in (start or {}).items()}
    for values in weights.values():
        values.requires_grad_()
    hidden = {name for name, values in weights.items() if values.shape[1:] == (WIDTH,)}
    optimizers = [
        Muon([values for name, values in weights.items() if name in hidden], rate),
        torch.optim.AdamW([values for name, values in weights.items() if name not in hidden], rate, fused=True),
    ]
    schedules = [LambdaLR(each, lambda step: min((step + 1) / _WARM_UP, 1 - step / total)) for each in optimizers]
    losses = []
    for step, batch in enumerate(chain([first], batches), 1):
        numbers, symbols, above, below, targets = batch
        kept = torch.from_numpy(rng.random(numbers.shape, np.float32) >= _DROPOUT) / (1 - _DROPOUT)
        outputs, guess = forward(torch, weights, numbers.float() * kept, symbols.long(), above, below)
        loss = _loss(outputs, targets)
        (loss + 0.3 * _loss(guess, targets) + _MODESTY * outputs.square().mean()).backward()
        torch.nn.utils.clip_grad_norm_(weights.values(), 1.0)
        for optimizer, schedule in zip(optimizers, schedules, strict=True):
            optimizer.step()
            optimizer.zero_grad()
            schedule.step()
        losses.append(loss.item())
        if step % 500 == 0:
            report(step, float(np.mean(losses[-500:])))
    return {name: values.detach().numpy().astype(np.float16) for name, values in weights.items()}
