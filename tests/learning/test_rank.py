"""The rank loss by itself, with no cross-entropy to do its work for it."""

import pytest
import torch

from citeparse.learning.objectives import objective, rank, searched_rank


@pytest.mark.parametrize(
    ("gain", "rise", "loss"),
    [(5, -3, 0), (5, -0.5, 0.5), (5, 2, 3), (-5, 3, 0), (-5, 0.5, 0.5), (-5, -2, 3), (0, 4, 0), (0, -4, 0)],
)
def test_the_better_tagging_must_have_less_energy_by_the_margin(gain, rise, loss):
    assert rank.rank_hinges(torch.tensor(float(gain)), torch.tensor(float(rise)), 0.2).item() == pytest.approx(loss)


@pytest.mark.parametrize(
    ("gain", "rise", "distance", "loss"),
    [(20, -1, 2, 3), (5, -1, 2, 1), (-20, -1, 2, 1), (5, -3, 2, 0), (0, 1, 0, 0)],
)
def test_what_search_found_is_the_better_whatever_the_rules_say(gain, rise, distance, loss):
    values = (torch.tensor(float(value)) for value in (gain, rise, distance))
    assert searched_rank.searched_hinge(*values, 0.2).item() == pytest.approx(loss)


@pytest.mark.slow
@pytest.mark.parametrize(("hinges", "learns"), [(True, True), (False, False)])
def test_the_hinges_alone_teach_the_energy(toy, monkeypatch, hinges, learns):
    monkeypatch.setattr(objective.Batch, "cross_entropy", lambda _, logits: 0 * logits.sum())
    monkeypatch.setattr(rank, "_ENERGY_SHARE", 0)
    if not hinges:
        monkeypatch.setattr(searched_rank, "rank_hinges", lambda gains, rises, _: 0 * rises)
        monkeypatch.setattr(searched_rank, "searched_hinge", lambda gains, rises, *_: 0 * rises)
    share = toy.share_right(toy.train(settings={"passes": 10}), "gd")
    assert share >= 0.8 if learns else share <= 0.2
