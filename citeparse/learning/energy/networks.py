"""The energy and the inference network. Lower energy is better:

    E(y, x) = - sum_t y[t] . u[t](x)  -  sum_t y[t-1]^T W y[t]  +  G(y)

where y[t] is a point of the simplex over tags, u comes from an encoder, and G is one of the global terms. The inference
network A(x) gives, in one pass, a y that is near the minimum.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from citeparse.learning.energy.architecture import Architecture
from citeparse.learning.energy.encoders import BiLSTM, Recurrence, Window
from citeparse.learning.energy.inputs import Inputs
from citeparse.learning.energy.terms import global_term, moved_weights
from citeparse.network.model_file import ModelFile


class Context(NamedTuple):
    """All that the energy needs of x, worked out once for any number of taggings."""

    local: Tensor  # [B, n, T] u
    words: Tensor  # [B, n, embedding], or of width 0 if no term reads the words
    mask: Tensor  # [B, n]

    def detach(self) -> "Context":
        return Context(self.local.detach(), self.words.detach(), self.mask)


class InferenceNetwork(nn.Module):
    def __init__(self, rows: int, tags: int, shape: Architecture) -> None:
        super().__init__()
        self.encoder = BiLSTM(rows, shape)
        self.output = nn.Linear(self.encoder.width, tags)

    def forward(self, inputs: Inputs) -> Tensor:
        """[B, n, T] logits."""
        return torch.as_tensor(self.output(self.encoder(inputs)))


class QuickNetwork(nn.Module):
    """A narrower copy of the inference network, on its word vectors, which is enough for most references."""

    def __init__(self, tags: int, shape: Architecture) -> None:
        super().__init__()
        self.encoder = Recurrence(shape.model_copy(update={"hidden": shape.quick_hidden, "dropout": 0}))
        self.output = nn.Linear(self.encoder.width, tags)

    def forward(self, vectors: Tensor, inputs: Inputs) -> Tensor:
        """[B, n, T] logits."""
        return torch.as_tensor(self.output(self.encoder.recur(vectors, inputs)))


class Energy(nn.Module):
    def __init__(self, rows: int, tags: int, shape: Architecture) -> None:
        super().__init__()
        kind = {"shared": None, "bilstm": BiLSTM, "window": Window}[shape.local_energy]
        self.encoder = kind(rows, shape) if kind else None
        self.local = nn.Linear(self.encoder.width if self.encoder else 2 * shape.hidden, tags)
        self.chain = nn.Parameter(torch.zeros(tags, tags)) if shape.chain_energy else None
        self.whole = global_term(tags, shape)

    def forward(self, context: Context, tagging: Tensor) -> Tensor:
        """[..., B] the energy of relaxed taggings [..., B, n, T]."""
        tagging = tagging * context.mask[..., None]
        energy = -(tagging * context.local).sum((-1, -2))
        if self.chain is not None:
            energy = energy - (tagging[..., :-1, :] @ self.chain * tagging[..., 1:, :]).sum((-1, -2))
        return energy + self.whole(tagging, context.words) if self.whole else energy


class Outputs(NamedTuple):
    """What the networks make of a batch."""

    context: Context
    vectors: Tensor  # [B, n, width] from the inference network's encoder
    logits: Tensor  # [B, n, T] from the inference network


class Networks(nn.Module):
    """The networks of a model. With a "shared" local energy, the inference network's encoder serves both."""

    def __init__(self, rows: int, tags: int, shape: Architecture) -> None:
        super().__init__()
        self.shape = shape
        self.infnet = InferenceNetwork(rows, tags, shape)
        self.energy = Energy(rows, tags, shape)
        self.quick = QuickNetwork(tags, shape) if shape.quick_hidden else None

    @classmethod
    def load(cls, model: ModelFile) -> "Networks":
        with torch.random.fork_rng([]):
            networks = cls(len(model.vocabulary), len(model.tags), Architecture(**model.settings["architecture"]))
        networks.load_state_dict({name: torch.tensor(array) for name, array in model.weights.items()})
        return networks.eval()

    def continue_from(self, model: ModelFile) -> None:
        """Copy the weights of a model whose features and tags are the first of these networks'.

        New features start at zero, so they change nothing until they are learnt.
        """
        moved = moved_weights(len(model.tags), self.infnet.output.out_features, self.shape)
        for name, tensor in self.state_dict().items():
            old = torch.tensor(model.weights[name])
            if name.endswith("embedding.weight"):
                tensor.zero_()
            tensor[moved.get(name.removeprefix("energy.whole."), tuple(map(slice, old.shape)))] = old

    def weights(self) -> dict[str, NDArray[np.float16]]:
        return {name: tensor.cpu().half().numpy() for name, tensor in self.state_dict().items()}

    def forward(self, inputs: Inputs) -> Outputs:
        vectors = self.infnet.encoder(inputs)
        local = self.energy.local(self.energy.encoder(inputs) if self.energy.encoder else vectors)
        reads_words = self.shape.global_energy == "tag-lm-words"
        words = (self.energy.encoder or self.infnet.encoder).embedding(inputs) if reads_words else local[..., :0]
        return Outputs(Context(local, words, inputs.mask), vectors, self.infnet.output(vectors))


@contextmanager
def frozen(module: nn.Module) -> Iterator[None]:
    """What is computed inside passes no gradient to this module's weights."""
    module.requires_grad_(False)
    try:
        yield
    finally:
        module.requires_grad_(True)


@contextmanager
def one_thread() -> Iterator[None]:
    """These networks are too small to gain from more threads, and one gives the same sums on any number of cores."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(threads)
