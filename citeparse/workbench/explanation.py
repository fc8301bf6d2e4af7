"""Why the rules tag one reference as they do: each firing's share of V, and what beat the runner-up."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from citeparse import limits
from citeparse.errors import CiteparseError
from citeparse.reference import Labels
from citeparse.rules.schema import Rule
from citeparse.rules.scoring import CompiledRules, RuleScore
from citeparse.text.cleaning import clean
from citeparse.text.tokens import Tokens, tokenize

WIDE_BEAM = 128
"""With few references to tag, a wider beam than training's is affordable."""

TIE = 1e-9
_FORBIDDEN = -1e12
_WORDS_SEARCHED = 40_000  # in all the searches for a runner-up: up to 200 words, a change is tried at every word


class Share(NamedTuple):
    """A rule's part in a score, and the ranges of words where it fired."""

    rule: Rule
    places: list[tuple[int, int]]

    @property
    def value(self) -> float:
        return self.rule.weight * len(self.places)


class ScoredTagging(NamedTuple):
    """A tagging, its V, and the shares that add up to V, in the order of the text."""

    tags: list[str]
    value: float
    shares: list[Share]


class Decider(NamedTuple):
    """A rule's shares of the best tagging and of the runner-up, which differ."""

    rule: Rule
    best: float
    runner_up: float


class Explanation(NamedTuple):
    tokens: Tokens
    best: ScoredTagging
    runner_up: ScoredTagging
    deciders: list[Decider]  # those most in favour of the best come first


def explain(rules: CompiledRules, reference: str) -> Explanation:
    if len(reference) > limits.REFERENCE_CHARACTERS:
        raise CiteparseError("explained-too-long", limit=limits.REFERENCE_CHARACTERS)
    tokens = tokenize(clean(reference))
    if not tokens:
        raise CiteparseError("explained-without-words")
    (score,) = rules.bind([tokens])
    best = score.best(width=WIDE_BEAM)
    second = _runner_up(score, best)
    while np.diff(score.values(np.array([best, second])))[0] > TIE:  # the beam had missed it
        best, second = second, _runner_up(score, second, best)
    every = rules.definition.rules
    rows = zip(every, *(shares(rules, score, tagging).tolist() for tagging in (best, second)), strict=True)
    deciders = sorted((Decider(*row) for row in rows if row[1] != row[2]), key=lambda one: one.runner_up - one.best)
    return Explanation(tokens, _read(rules, score, best), _read(rules, score, second), deciders)


def shares(rules: CompiledRules, score: RuleScore, tagging: Labels) -> NDArray[np.float64]:
    """Each rule's part in V."""
    return rules.weights * np.bincount(score.firings(tagging)[:, 0], minlength=len(rules.weights))


def _runner_up(score: RuleScore, best: Labels, *known: Labels) -> Labels:
    """Any other tagging differs at some word, so forbid each word its tag in turn, starting at the fields' edges."""
    edges = (np.diff(best, prepend=-1) != 0) | (np.diff(best, append=-1) != 0)
    candidates, guide = list(known), score.blank_guide()
    for word in np.argsort(~edges, kind="stable")[: max(4, _WORDS_SEARCHED // len(best))]:
        guide.words[word, best[word]] = _FORBIDDEN
        candidates.append(score.best(guide, WIDE_BEAM))
        guide.words[word, best[word]] = 0
    return candidates[score.values(np.array(candidates)).argmax()]


def _read(rules: CompiledRules, score: RuleScore, tagging: Labels) -> ScoredTagging:
    places: dict[int, list[tuple[int, int]]] = {}
    for rule, start, end in sorted(score.firings(tagging).tolist(), key=lambda row: row[1:]):
        if rules.weights[rule]:
            places.setdefault(rule, []).append((start, end))
    fired = [Share(rules.definition.rules[rule], ranges) for rule, ranges in places.items()]
    return ScoredTagging([rules.tags[tag].name for tag in tagging], float(score.values(tagging[None])[0]), fired)
