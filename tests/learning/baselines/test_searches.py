"""The compiled searches against the paper's description, written out plainly on whole values of V."""

import numpy as np
import pytest

from citeparse.learning.baselines.climbing import climb, survey
from citeparse.learning.baselines.searches import beam_search, greedy_search
from citeparse.rules.loading import read_rules, restore_rules
from citeparse.rules.program import Program
from citeparse.rules.scoring import CompiledRules, RuleScore
from citeparse.text.tokens import tokenize

TEXTS = [
    "Tides",
    "Quill, 1999",
    "A. Quill and B. Li, editors. Tides. In Proc. Salt Workshop, pages 3-9. MIT Press, 1999.",
    "Li, B. (2001). Salt marshes. Journal of Tides, 12(3), 1-9. To appear.",
]
EVERY_KIND = [
    {"token": {"tag": "b", "is": "number"}},
    {"transition": {"from": "a", "to": "c"}},
    {"segment": {"tag": "a or b", "starts_with": "not number", "ends_with": "dotted"}},
    {"segment": {"tag": "b or c", "contains": "number", "lacks": "dotted"}},
    {"segment": {"tag": "any", "longer_than": 1, "shorter_than": 4}},
    {"reference": {"last": "a"}},
    {"reference": {"repeats": "a or c"}},
    {"reference": {"order": {"earlier": "a or b", "later": "b or c"}}},
    {"reference": {"has": "a", "also_has": "b", "lacks": "c"}},
    {"reference": {"lacks": "b"}},
]


def invent_rules(seed, kinds=EVERY_KIND):
    weights = np.random.default_rng(seed).normal(size=len(kinds)).round(1).tolist()
    content = {
        "tags": {tag: {} for tag in "abc"},
        "classes": {"number": {"pattern": r"\d+"}, "dotted": {"followed_by": r"\."}},
        "rules": [{"name": f"r{i}", "why": "A test.", "weight": weights[i], **kind} for i, kind in enumerate(kinds)],
    }
    return restore_rules(content, "invented")


@pytest.fixture(scope="module")
def cora():
    return read_rules("cora")


def slow_climb(score, start, tags, width, sweeps):
    beam = [tuple(start)]
    for _ in range(sweeps):
        for word in range(len(start)):
            changed = [(*tagging[:word], tag, *tagging[word + 1 :]) for tagging in beam for tag in range(tags)]
            candidates = list(dict.fromkeys(beam + changed))
            values = score.values(np.array(candidates)).round(6)
            beam = [candidates[index] for index in np.argsort(-values, kind="stable")[:width]]
    return list(beam[0])


def check_climbs(rules, width, sweeps):
    program, random = Program(rules), np.random.default_rng(0)
    for active in program.activate([tokenize(text) for text in TEXTS]):
        starts = random.integers(len(rules.tags), size=(3, len(active) - 1))
        found = starts.copy()
        climb(survey(program.tables, active), found, width, sweeps)
        score = RuleScore(program.tables, active)
        assert found.tolist() == [slow_climb(score, start, len(rules.tags), width, sweeps) for start in starts.tolist()]


@pytest.mark.parametrize(("width", "sweeps"), [(1, 1), (1, 10), (2, 10), (5, 2), (20, 1)])
def test_climbing_agrees_with_the_plain_version(cora, width, sweeps):
    for rules in (cora, *map(invent_rules, range(6))):
        check_climbs(rules, width, sweeps)


@pytest.mark.parametrize("kind", EVERY_KIND)
def test_each_kind_of_rule_may_stand_alone(kind):
    check_climbs(invent_rules(1, [kind]), 2, 2)


def test_greedy_ends_where_no_one_word_can_gain(cora):
    references = [tokenize(text) for text in TEXTS]
    for score, found in zip(CompiledRules(cora).bind(references), greedy_search(cora, 1, 0)(references), strict=True):
        assert slow_climb(score, found.tolist(), len(cora.tags), 1, 1) == found.tolist()


def test_the_best_restart_wins_and_the_seed_decides_them(cora):
    references = [tokenize(TEXTS[2])] * 3
    score = CompiledRules(cora).bind(references)[0]
    few, more, most = (score.values(np.array(greedy_search(cora, n, 0)(references))) for n in (1, 100, 250))
    assert (few < more).all()
    assert (more <= most).all()
    first, again, other = (np.array(beam_search(cora, 2, 1, seed)(references)).tolist() for seed in (0, 0, 1))
    assert first == again != other
