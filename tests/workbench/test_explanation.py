from itertools import product

import numpy as np
import pytest

from citeparse import limits
from citeparse.bundled import ROOT
from citeparse.errors import CiteparseError
from citeparse.rules.loading import read_rules
from citeparse.rules.scoring import CompiledRules, Rules
from citeparse.workbench.explanation import explain


def test_an_explanation_worked_on_paper(define):
    _, best, runner_up, deciders = explain(CompiledRules(define().rule_file()), "Ocean tides, 1999.")
    assert (best.tags, best.value) == (["title", "title", "date"], 8)
    assert [(share.rule.name, share.places, share.value) for share in best.shares] == [
        ("seas", [(0, 1)], 1),
        ("opening", [(0, 2)], 5),
        ("years", [(2, 3)], 2),
    ]
    assert (runner_up.tags, runner_up.value) == (["title"] * 3, 6)
    assert [(rule.name, *values) for rule, *values in deciders] == [("years", 2, 0)]


@pytest.mark.parametrize("name", ["cora", "general"])
def test_the_shares_add_up_to_v_and_the_deciders_to_the_lead(name):
    rules = CompiledRules(read_rules(name))
    for reference in (ROOT / "examples" / "refs.txt").read_text("utf-8").splitlines()[::3]:
        tokens, best, runner_up, deciders = explain(rules, reference)
        for reading in (best, runner_up):
            assert sum(share.value for share in reading.shares) == pytest.approx(reading.value)
            assert Rules(rules)(tokens, reading.tags) == pytest.approx(reading.value)
        assert best.tags != runner_up.tags
        lead = best.value - runner_up.value
        assert sum(one.best - one.runner_up for one in deciders) == pytest.approx(lead, abs=1e-9)
        assert lead > -1e-9


@pytest.mark.parametrize("reference", ["Tides", "Quill (1999). Tides.", "Tidal Letters, 3-9."])
def test_the_two_taggings_are_the_best_of_all(reference):
    rules = CompiledRules(read_rules("cora"))
    tokens, best, runner_up, _ = explain(rules, reference)
    (score,) = rules.bind([tokens])
    values = np.sort(score.values(np.array(list(product(range(len(rules.tags)), repeat=len(tokens))))))
    assert [runner_up.value, best.value] == pytest.approx(values[-2:])


@pytest.mark.parametrize(
    ("reference", "message"),
    [(" ?! ", "has no words"), ("a" * (limits.REFERENCE_CHARACTERS + 1), "is longer than")],
    ids=["empty", "long"],
)
def test_what_is_no_reference_is_refused(define, reference, message):
    with pytest.raises(CiteparseError, match=message):
        explain(CompiledRules(define().rule_file()), reference)
