"""Projected gradient descent on the energy:  y <- P(y - step_size * dE/dy),  with P the projection onto the simplex."""

from collections.abc import Callable, Iterator

import torch
from torch import Tensor

from citeparse.learning.energy.architecture import Descent
from citeparse.learning.energy.networks import Context, Energy, frozen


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
    energy: Energy,
    context: Context,
    descent: Descent,
    start: Tensor | None = None,
    disturb: Callable[[Tensor], Tensor] | None = None,
) -> Iterator[Tensor]:
    """The point [B, n, T] after each step, from `start` or else the centre. `disturb` alters each gradient."""
    context = context.detach()
    point = torch.full_like(context.local, 1 / context.local.shape[-1]) if start is None else start
    for _ in range(descent.steps):
        with torch.enable_grad(), frozen(energy):
            point = point.detach().requires_grad_()
            (gradient,) = torch.autograd.grad(energy(context, point).sum(), point)
        if disturb:
            gradient = disturb(gradient)
        point = project(point.detach() - descent.step_size * gradient)
        yield point


def minimize(energy: Energy, context: Context, descent: Descent) -> Tensor:
    """[B, n] the tags at which the descent ends.

    At the centre, every tag seems to have many fields, which training never shows the global term. With many tags that
    can lead the descent astray, so it may start instead where the local term alone would put it.
    """
    start = project(context.local.detach()) if descent.start == "local" else None
    *_, end = descend(energy, context, descent, start)
    return end.argmax(-1)
