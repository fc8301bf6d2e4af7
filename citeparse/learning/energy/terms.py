"""Global terms of the energy. Each maps relaxed taggings [..., B, n, T], zero on padding, to energies [..., B]."""

import torch
from torch import Tensor, nn

from citeparse.learning.energy.architecture import Architecture


def _perceptron(inputs: int, units: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, units), nn.Softplus(), nn.Linear(units, 1, bias=False))


class Fields(nn.Module):
    """A two-layer network over how many fields each tag has, sum_t y[t] (1 - y[t-1]): what repeats, or is missing."""

    def __init__(self, tags: int, units: int) -> None:
        super().__init__()
        self.network = _perceptron(tags, units)

    def forward(self, tagging: Tensor, _: Tensor) -> Tensor:
        counts = tagging.sum(-2) - (tagging[..., 1:, :] * tagging[..., :-1, :]).sum(-2)
        return torch.squeeze(self.network(torch.log1p(counts.relu())), -1)


class Pairs(nn.Module):
    """A two-layer network over how often each tag follows each other, sum_t y[t-1] y[t]^T / n."""

    def __init__(self, tags: int, units: int) -> None:
        super().__init__()
        self.network = _perceptron(tags * tags, units)

    def forward(self, tagging: Tensor, _: Tensor) -> Tensor:
        counts = tagging[..., :-1, :].mT @ tagging[..., 1:, :]
        return torch.squeeze(self.network(counts.flatten(-2) / tagging.detach().sum((-1, -2))[..., None]), -1)


class TagLanguageModel(nn.Module):
    """E = -sum_t log(y[t] . p[t]), where an LSTM predicts p[t] from the tags before t, and perhaps the words too.

    The sum runs to n + 1, whose tag is "the end".
    """

    def __init__(self, tags: int, units: int, word_width: int) -> None:
        super().__init__()
        self.word_width = word_width
        self.lstm = nn.LSTM(tags + word_width, units, batch_first=True)
        self.output = nn.Linear(units, tags + 1)

    def forward(self, tagging: Tensor, words: Tensor) -> Tensor:
        seen = torch.cat([tagging, words[..., : self.word_width].expand(*tagging.shape[:-1], -1)], dim=-1)
        history = nn.functional.pad(seen, (0, 0, 1, 0))
        states = self.lstm(history.flatten(0, -3))[0].unflatten(0, history.shape[:-2])
        tags = nn.functional.pad(tagging, (0, 0, 0, 1))
        is_word = tags.detach().sum(-1).round()
        counted = torch.cat([torch.ones_like(is_word[..., :1]), is_word[..., :-1]], dim=-1)
        chance = (torch.cat([tags, (1 - is_word)[..., None]], dim=-1) * self.output(states).softmax(-1)).sum(-1)
        return -torch.sum(chance.clamp_min(1e-6).log() * counted, -1)


def global_term(tags: int, shape: Architecture) -> nn.Module | None:
    match shape.global_energy:
        case "fields":
            return Fields(tags, shape.global_units)
        case "pairs":
            return Pairs(tags, shape.global_units)
        case "none":
            return None
    return TagLanguageModel(tags, shape.global_units, shape.embedding if shape.global_energy == "tag-lm-words" else 0)


def moved_weights(old_tags: int, tags: int, shape: Architecture) -> dict[str, tuple[slice | list[int], ...]]:
    """Where the global term's weights go when tags are added, for those whose new rows or columns are not the last."""
    old, every = range(old_tags), slice(None)
    if shape.global_energy == "pairs":
        return {"network.0.weight": (every, [left * tags + right for left in old for right in old])}
    if shape.global_energy.startswith("tag-lm"):
        words = range(tags, tags + shape.embedding) if shape.global_energy == "tag-lm-words" else ()
        with_end = [*old, tags]
        return {"lstm.weight_ih_l0": (every, [*old, *words]), "output.weight": (with_end,), "output.bias": (with_end,)}
    return {}
