"""References as padded tensors of feature rows."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from citeparse.network.features import GAP_FEATURES, WORD_FEATURES, Vocabulary
from citeparse.text.fonts import UNKNOWN
from citeparse.text.tokens import Tokens

Features = NDArray[np.int32]
"""[n, F] the rows of each word's own features, of the gap after it, of the gap before it, and of its font."""

_REMEMBERED = 200_000


class Inputs(NamedTuple):
    features: Tensor  # [B, n, F]
    mask: Tensor  # [B, n] 1.0 on words, 0.0 on padding
    noise: Tensor | None = None  # [B, 1, 1] 0.0 for a reference that training shows whole, with nothing dropped

    @property
    def punctuated(self) -> Tensor:
        """[B, n] whether the gap before each word has a mark in it."""
        return self.features[..., WORD_FEATURES + GAP_FEATURES + 1] > 0


class Featurizer:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._word_rows = lru_cache(_REMEMBERED)(vocabulary.word_rows)
        self._gap_rows = lru_cache(_REMEMBERED)(vocabulary.gap_rows)
        self._font_rows = np.array(vocabulary.font_rows, dtype=np.int32)

    def __call__(self, tokens: Tokens) -> Features:
        words = np.array(list(map(self._word_rows, tokens.words)), dtype=np.int32)
        gaps = np.array(list(map(self._gap_rows, tokens.gaps)), dtype=np.int32)
        fonts = self._font_rows.take(tokens.fonts or [UNKNOWN] * len(words))[:, None]
        return np.concatenate([words, gaps[1:, :GAP_FEATURES], gaps[:-1, GAP_FEATURES:], fonts], axis=1)


def pad(rows: Sequence[NDArray[np.generic]], device: torch.device) -> Tensor:
    """Arrays of different lengths as one, with zeros after each."""
    padded = np.zeros((len(rows), max(map(len, rows)), *rows[0].shape[1:]), dtype=rows[0].dtype)
    for target, row in zip(padded, rows, strict=True):
        target[: len(row)] = row
    return torch.from_numpy(padded).to(device)


def collate(references: Sequence[Features], device: torch.device) -> Inputs:
    features = pad(references, device)
    lengths = torch.tensor([len(rows) for rows in references], device=device)
    return Inputs(features, (torch.arange(features.shape[1], device=device) < lengths[:, None]).float())
