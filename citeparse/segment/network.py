"""The network that labels lines. The same code runs on NumPy's arrays, and on torch's while it is trained.

    h = relu(W [numbers, embeddings of the line's first and last tokens])
    h = h + relu(convolution of h over the lines at distance d),   for each d of DILATIONS

Half way, a first guess at which lines begin and continue entries gives the list's own habits: the mean of each sort of
line nearby. Each line is compared with the difference of the two, so that "this list indents" need not be learnt anew
for every way of indenting.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import load_file

from citeparse.segment.features import Features
from citeparse.segment.tokens import Array

WEIGHTS = Path(__file__).with_name("weights.safetensors")
OTHER, ENTRY, NOTE = range(3)
BEGINS = 3
"""The outputs for a line: the logits of being each kind of text, and the log odds that a paragraph begins there."""

DILATIONS = (1, 2, 4, 1, 8, 16, 1)
HABITS_AFTER = 3  # convolutions
_HABIT_REACH = 40  # lines on each side
_AT_ONCE, _OVERLAP = 4096, 128  # lines; the overlap is more than any line can see


def forward(xp: Any, weights: Mapping[str, Any], numbers: Any, symbols: Any, above: Any, below: Any) -> tuple[Any, Any]:
    """The outputs [line, 4], and those of the first guess. `xp` is numpy or torch.

    Several documents may follow one another: `above` and `below` count the lines of its own on each side of a line.
    """

    def linear(name: str, inputs: Any) -> Any:
        return inputs @ weights[name] + weights[f"{name} bias"]

    def relu(values: Any) -> Any:
        return np.maximum(values, 0) if xp is np else xp.relu(values)

    tokens = weights["symbols"][symbols].sum(1).reshape(len(numbers), -1)
    own = hidden = relu(linear("numbers", numbers) + tokens @ weights["tokens"])
    for layer, step in enumerate(DILATIONS):
        if layer == HABITS_AFTER:
            guess = linear("guess", hidden)
            hidden = hidden + relu(linear("habits", _habits(xp, linear("traits", own), guess, above, below)))
        earlier = xp.roll(hidden, step, 0) * (above >= step)[:, None]
        later = xp.roll(hidden, -step, 0) * (below >= step)[:, None]
        hidden = hidden + relu(linear(f"convolution {layer}", xp.concatenate([earlier, hidden, later], axis=1)))
    return linear("output", hidden), guess


def _habits(xp: Any, traits: Any, guess: Any, above: Any, below: Any) -> Any:
    listed = (1 + xp.tanh((guess[:, ENTRY] - guess[:, OTHER]) / 2)) / 2
    begins = (1 + xp.tanh(guess[:, BEGINS] / 2)) / 2
    places = xp.arange(len(traits))
    start, end = places - above.clip(0, _HABIT_REACH), places + below.clip(0, _HABIT_REACH)
    traits, means = xp.tanh(traits), []
    for weight in (listed * begins, listed * (1 - begins)):
        weighted = xp.concatenate([traits * weight[:, None], weight[:, None]], axis=1)
        totals = weighted.cumsum(0)
        sums = totals[end] - totals[start] + weighted[start] - weighted  # of the other lines within reach
        means.append(sums / (sums[:, -1:] + 1))
    middle, contrast = (means[0] + means[1])[:, :-1] / 2, (means[0] - means[1])[:, :-1]
    return xp.concatenate([(traits - middle) * contrast, traits * means[0][:, :-1], *means], axis=1)


@cache
def _bundled() -> dict[str, Array]:
    return {name: values.astype(np.float32) for name, values in load_file(WEIGHTS).items()}


def outputs_of(features: Features) -> Array:
    """For each line of one document: the log chance of each kind, and the log odds of a beginning."""
    parts = []
    for start in range(0, len(features.numbers), _AT_ONCE):
        window = slice(max(0, start - _OVERLAP), start + _AT_ONCE + _OVERLAP)
        places = np.arange(len(features.numbers[window]))
        outputs, _ = forward(np, _bundled(), features.numbers[window], features.symbols[window], places, places[::-1])
        parts.append(outputs[start - window.start :][:_AT_ONCE])
    outputs = np.concatenate(parts)
    outputs[:, :BEGINS] -= np.logaddexp.reduce(outputs[:, :BEGINS], axis=1, keepdims=True)
    return np.asarray(outputs)
