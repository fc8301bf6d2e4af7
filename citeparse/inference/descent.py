"""Projected gradient descent on the energy:  y <- P(y - step_size * dE/dy),  with P the projection onto the simplex."""

from collections.abc import Iterator

import torch
from torch import Tensor

from citeparse.energy.architecture import Descent
from citeparse.energy.networks import Context, Energy, frozen

_RUN = 5  # words, on average


def project(points: Tensor) -> Tensor:
    """The nearest point of the simplex to each row: max(row - threshold, 0), with the threshold that makes it sum to 1.

    Michelot's method raises the threshold until the set of coordinates above it stops shrinking. That takes a few
    rounds, which together cost less than sorting each row.
    """
    points = points - points.amax(-1, keepdim=True)
    above = torch.sign(torch.relu(points + 1))
    while True:
        count = above.sum(-1, keepdim=True)
        nearest = torch.relu(points - ((points * above).sum(-1, keepdim=True) - 1) / count)
        above = above * torch.sign(nearest)
        if not (above.sum(-1, keepdim=True) < count).any():
            return nearest


def descend(
    energy: Energy, context: Context, descent: Descent, start: Tensor | None = None, noise: float = 0.0
) -> Iterator[Tensor]:
    """The point [B, n, T] after each step, from `start` or else the centre. `noise` makes it explore."""
    context = context.detach()
    point = torch.full_like(context.local, 1 / context.local.shape[-1]) if start is None else start
    for _ in range(descent.steps):
        with torch.enable_grad(), frozen(energy):
            point = point.detach().requires_grad_()
            (gradient,) = torch.autograd.grad(energy(context, point).sum(), point)
        if noise:
            gradient = gradient + noise * _noise_for(gradient, context.mask)
        point = project(point.detach() - descent.step_size * gradient)
        yield point


def _noise_for(gradient: Tensor, mask: Tensor) -> Tensor:
    """Gaussian noise that is the same along runs of words, since fields change as wholes, and that grows with the
    gradient, since a steep energy would otherwise stop the exploring for good."""
    runs = (torch.rand_like(mask) < 1 / _RUN).cumsum(1) % mask.shape[1]
    spread = (gradient.std(-1) * mask).sum(1) / mask.sum(1)
    return torch.randn_like(gradient).gather(1, runs[..., None].expand_as(gradient)) * (1 + spread[:, None, None])


def minimize(energy: Energy, context: Context, descent: Descent) -> Tensor:
    """[B, n] the tags at which the descent ends."""
    *_, end = descend(energy, context, descent)
    return end.argmax(-1)
