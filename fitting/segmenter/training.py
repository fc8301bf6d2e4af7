"""Fitting the network to labelled documents, by AdamW on windows of their lines."""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np
import torch
from torch.nn.functional import dropout, logsigmoid

from citeparse.lexicon import bundled_lexicon
from citeparse.segment.features import CLOSING, OPENING, SYMBOLS, Medium, features_of
from citeparse.segment.network import BEGINS, DILATIONS, OTHER, forward
from segmenter.pages import Lines

WIDTH, EMBEDDING, TRAITS = 80, 10, 20
_WINDOW, _BATCH = 96, 1536  # lines
_DECAY, _DROPOUT = 0.05, 0.04
_MODESTY = 2e-5  # the cost of a squared logit, so that what is left out keeps a chance by which it can be reported
_PLAIN_WINDOWS = 0.3  # how often a window with no entry or note is drawn, against the others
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


def fit(
    examples: list[Example],
    steps: int,
    rate: float,
    report: Callable[[int, float], None],
    start: dict[str, np.ndarray] | None = None,
) -> dict[str, np.ndarray]:
    """The weights, from random ones or from those of `start`."""
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    weights = _initial(examples[0].numbers.shape[1])
    weights |= {name: torch.from_numpy(values).float() for name, values in (start or {}).items()}
    optimizer = torch.optim.AdamW([w.requires_grad_() for w in weights.values()], rate, weight_decay=_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, rate, steps, pct_start=0.05, anneal_strategy="linear")
    losses = []
    for step, batch in zip(range(1, steps + 1), _batches(examples, np.random.default_rng(0)), strict=False):
        numbers, symbols, above, below, targets = batch
        outputs, guess = forward(torch, weights, dropout(numbers.float(), _DROPOUT), symbols.long(), above, below)
        loss = _loss(outputs, targets)
        optimizer.zero_grad()
        (loss + 0.3 * _loss(guess, targets) + _MODESTY * outputs.square().mean()).backward()
        torch.nn.utils.clip_grad_norm_(weights.values(), 1.0)
        optimizer.step()
        schedule.step()
        losses.append(loss.item())
        if step % 500 == 0:
            report(step, float(np.mean(losses[-500:])))
    return {name: values.detach().numpy().astype(np.float16) for name, values in weights.items()}
