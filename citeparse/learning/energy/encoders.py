"""From feature rows to a vector for each word in its context. Padding never affects a word's vector."""

import torch
from torch import Tensor, nn

from citeparse.learning.energy.architecture import Architecture
from citeparse.learning.energy.inputs import Inputs
from citeparse.network.features import GAP_FEATURES, LISTS, PREFIX, SUFFIX, WORD, WORD_FEATURES

_WINDOW = 7


class Embedding(nn.Module):
    """The sum of each word's feature rows. Training drops some, so that the network can manage with unknown words."""

    dropout_rates: Tensor

    def __init__(self, rows: int, shape: Architecture) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.randn(rows, shape.embedding) * 0.1 * (torch.arange(rows) > 0)[:, None])
        dropout_rates = torch.zeros(WORD_FEATURES + 2 * GAP_FEATURES + 1)  # the last is the font
        dropout_rates[[WORD, PREFIX, SUFFIX]] = shape.feature_dropout
        dropout_rates[LISTS:WORD_FEATURES] = (
            shape.feature_dropout / 3
        )  # word lists generalise, so they are dropped less
        self.register_buffer("dropout_rates", dropout_rates, persistent=False)

    def forward(self, inputs: Inputs) -> Tensor:
        """[B, n, embedding]"""
        features, dropout_rates = (
            inputs.features,
            self.dropout_rates if inputs.noise is None else self.dropout_rates * inputs.noise,
        )
        if self.training:
            features = features * (torch.rand(features.shape, device=features.device) >= dropout_rates)
        bags = features.flatten(0, 1)
        present = bags > 0
        counts = present.sum(1, dtype=bags.dtype)
        offsets = counts.cumsum(0, dtype=bags.dtype) - counts
        # Inverted dropout: the features that stay are scaled up, so that the expected sum is the same as in tagging.
        scales = (1 / (1 - dropout_rates)).expand_as(features).flatten(0, 1)[present] if self.training else None
        summed = nn.functional.embedding_bag(bags[present], self.weight, offsets, mode="sum", per_sample_weights=scales)
        return summed.view(*features.shape[:2], -1)


class Encoder(nn.Module):
    """Gives [B, n, width]."""

    width: int


class Recurrence(Encoder):
    """Each direction is its own LSTM, over rows reversed within their lengths: packed sequences are slow on a CPU."""

    def __init__(self, shape: Architecture) -> None:
        super().__init__()
        self.width = 2 * shape.hidden
        sizes = [shape.embedding] + [self.width] * (shape.layers - 1)
        self.rightward = nn.ModuleList(nn.LSTM(size, shape.hidden, batch_first=True) for size in sizes)
        self.leftward = nn.ModuleList(nn.LSTM(size, shape.hidden, batch_first=True) for size in sizes)
        self.dropout = shape.dropout

    def recur(self, vectors: Tensor, inputs: Inputs) -> Tensor:
        """From word vectors [B, n, embedding]."""
        mask = inputs.mask
        count, length = mask.shape
        steps = torch.arange(length, device=mask.device)
        turned = (mask.sum(1, keepdim=True).long() - 1 - steps) % length
        order = (turned + length * torch.arange(count, device=steps.device)[:, None]).flatten()

        def turn(values: Tensor) -> Tensor:
            return values.flatten(0, 1).index_select(0, order).view(count, length, -1)

        vectors = self._drop(vectors, inputs)
        for rightward, leftward in zip(self.rightward, self.leftward, strict=True):
            vectors = self._drop(torch.cat([rightward(vectors)[0], turn(leftward(turn(vectors))[0])], dim=-1), inputs)
        return vectors

    def _drop(self, vectors: Tensor, inputs: Inputs) -> Tensor:
        """Drop the same units along a whole reference, which suits recurrent layers and draws few random numbers."""
        kept = nn.functional.dropout(torch.ones_like(vectors[:, :1]), self.dropout, self.training)
        return vectors * (kept if inputs.noise is None else 1 + (kept - 1) * inputs.noise)


class BiLSTM(Recurrence):
    def __init__(self, rows: int, shape: Architecture) -> None:
        super().__init__(shape)
        self.embedding = Embedding(rows, shape)

    def forward(self, inputs: Inputs) -> Tensor:
        return self.recur(self.embedding(inputs), inputs)


class Window(Encoder):
    """The hidden layer of a feed-forward network over a word's neighbours and its place in the reference."""

    def __init__(self, rows: int, shape: Architecture) -> None:
        super().__init__()
        self.width = shape.window_units
        self.embedding = Embedding(rows, shape)
        self.hidden = nn.Conv1d(shape.embedding + 2, self.width, _WINDOW, padding="same")

    def forward(self, inputs: Inputs) -> Tensor:
        share = inputs.mask.cumsum(1) / inputs.mask.sum(1, keepdim=True)
        place = torch.stack([share, 1 - share], dim=-1) * inputs.mask[..., None]
        vectors = torch.cat([self.embedding(inputs), place], dim=-1)
        return torch.relu(self.hidden(vectors.mT).mT)
