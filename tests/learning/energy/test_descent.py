import torch

from citeparse.learning.energy.architecture import Architecture, Descent
from citeparse.learning.energy.descent import descend, minimize, project
from citeparse.learning.energy.networks import Context, Energy


def test_the_projection_is_the_nearest_point_of_the_simplex():
    torch.manual_seed(0)
    points = torch.cat([torch.randn(200, 7) * scale for scale in (0, 0.01, 1, 1e6)]).double()
    nearest = project(points)
    assert (nearest >= 0).all()
    torch.testing.assert_close(nearest.sum(-1), torch.ones(len(points)).double())
    # A point of a convex set is the nearest if no corner lies at an acute angle to the way back.
    angles = ((points - nearest)[:, None] * (torch.eye(7) - nearest[:, None])).sum(-1)
    assert angles.max() < 1e-6


def test_from_the_local_minimum_the_descent_avoids_a_basin_that_holds_it_from_the_centre():
    energy = Energy(1, 2, Architecture(global_energy="none"))
    with torch.no_grad():
        energy.chain.copy_(torch.tensor([[4.0, 0.0], [0.0, 0.0]]))
    context = Context(torch.tensor([0.0, 3.7]).expand(1, 12, 2), torch.zeros(1, 12, 0), torch.ones(1, 12))
    ends = {start: minimize(energy, context, Descent(start=start, steps=100)) for start in ("centre", "local")}
    energies = {start: energy(context, torch.eye(2)[tags]) for start, tags in ends.items()}
    assert ends["local"].tolist() == [[1] * 12]
    assert energies["local"] < energies["centre"]


def test_descent_lowers_the_energy_to_its_minimum():
    torch.manual_seed(0)
    energy = Energy(1, 4, Architecture(global_energy="none"))
    context = Context(torch.randn(3, 5, 4), torch.zeros(3, 5, 0), torch.ones(3, 5))
    energies = torch.stack([energy(context, point) for point in descend(energy, context, Descent(steps=5))])
    assert (energies.diff(dim=0) < 0).all()
    assert minimize(energy, context, Descent()).equal(context.local.argmax(-1))
