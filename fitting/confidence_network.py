"""Training the network of citeparse/parsing/confidence/calibration.py, by the cross-entropy of each of its outputs.

The rows of its embedding are not free. Those of a number lie on straight lines between a few knots, and the row of a
byte is the sum of one for each of its flags. So a value that is rare borrows from the others.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import torch
from torch.nn import functional

from citeparse.parsing.confidence.calibration import FIRST_ROWS, NOT_KNOWN, OUTPUTS, UNIT
from citeparse.parsing.confidence.features import FEATURES, Feature

HIDDEN = 24
PASSES = 6
BATCH = 400  # records
LEARNING_RATE, WEIGHT_DECAY, DROPOUT = 0.01, 0.05, 0.2
MARGINS_ALONE = 30  # one record in so many shows only its margins, as do those of a model with other tags
KNOTS = (0, 3, 8, 16, 24, 32, 40, 48, 64, 80, 99, 127)
FIRST_BIAS = -4.0  # about the log odds of a span that nothing is known of


class Judged(NamedTuple):
    """A parse with S spans, and what is wrong in it."""

    features: np.ndarray  # [FEATURES, S]
    fields: np.ndarray  # [S]
    record: bool
    type: bool


def train(parses: Sequence[Judged], seed: int = 0) -> dict[str, np.ndarray]:
    """The weights, as `Calibration` takes them."""
    torch.manual_seed(seed)
    order = torch.randperm(len(parses)).split(BATCH)
    batches = [_batch([parses[index] for index in indexes.tolist()]) for indexes in order]
    basis = torch.block_diag(*map(_basis, FEATURES), torch.ones(1, 1) / len(FEATURES))
    free = (0.08 * torch.randn(basis.shape[1], HIDDEN)).requires_grad_()
    output = (0.1 * torch.randn(HIDDEN, len(OUTPUTS))).requires_grad_()
    bias = torch.full((len(OUTPUTS),), FIRST_BIAS, requires_grad=True)
    optimizer = torch.optim.AdamW([free, output, bias], LEARNING_RATE, eps=1e-4, weight_decay=WEIGHT_DECAY)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0, PASSES * len(batches))
    for number in torch.cat([torch.randperm(len(batches)) for _ in range(PASSES)]):
        rows, owners, fields, records = batches[number]
        hidden = functional.embedding_bag(rows, basis @ free, mode="sum").relu()
        logits = functional.dropout(hidden, DROPOUT) @ output + bias
        totals = torch.zeros(len(records), len(OUTPUTS)).index_add(0, owners, logits.exp()).log()
        loss = functional.binary_cross_entropy_with_logits(totals[:, ::2], records)
        loss += functional.binary_cross_entropy_with_logits(logits[:, 1], fields)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
    whole = {"embedding": basis @ free, "output": output}
    weights = {name: (UNIT * values).round().short().numpy() for name, values in whole.items()}
    return weights | {"bias": bias.detach().numpy()}


def _basis(feature: Feature) -> torch.Tensor:
    """[values, free rows] how the feature's rows of the embedding are made."""
    values = np.arange(feature.size)
    if feature.scale == "number":
        basis = np.stack([np.interp(values, pair, (0.5, 0)) for pair in pairwise(KNOTS)], 1)
    else:
        basis = values[:, None] >> np.arange(8) & 1 if feature.scale == "byte" else np.eye(feature.size)
    return torch.tensor(basis, dtype=torch.float32)


def _batch(parses: Sequence[Judged]) -> tuple[torch.Tensor, ...]:
    """The rows [S, FEATURES] of the spans, their records [S], and what is wrong: fields [S] and records [B, 2]."""
    owners = np.arange(len(parses)).repeat([len(each.fields) for each in parses])
    rows = np.concatenate([each.features for each in parses], 1) + FIRST_ROWS
    rows[1:, owners % MARGINS_ALONE == 0] = NOT_KNOWN
    fields = np.concatenate([each.fields for each in parses], dtype=np.float32)
    records = np.array([(each.record, each.type) for each in parses], np.float32)
    return tuple(map(torch.from_numpy, (rows.T.copy(), owners, fields, records)))
