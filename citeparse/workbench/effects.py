"""What each rule does on many references.

A rule *covers* a reference whose words would let it fire. A tagging *violates* a penalty that fires, a reward for
words that misses one of its words, and any other reward that never fires in a reference that it covers.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from citeparse.labelled.accuracy import evaluate
from citeparse.labelled.reading import UNLABELLED, Labelled
from citeparse.reference import Labels
from citeparse.rules.schema import Rule
from citeparse.rules.scoring import CompiledRules, RuleScore
from citeparse.workbench.explanation import TIE, shares

_VIOLATIONS_EXAMINED = 40
_RAISES = (1, 3, 9)  # in typical weights
_CONFLICTS_LISTED = 3


class Conflict(NamedTuple):
    """A rule, and the percentage of another's violations for which it is most to blame."""

    rule: str
    percent: float


class Effect(NamedTuple):
    """One rule's figures. A percentage of nothing, or of labels that were not given, is None."""

    rule: Rule
    coverage: float
    fires: float
    violated: float | None
    conflicts: list[Conflict]
    precision: float | None = None
    accuracy_lost: float | None = None


class RuleStatistics:
    """Some references with a tagging of each, and how each rule [columns] fares on each reference [rows]."""

    def __init__(self, rules: CompiledRules, scores: list[RuleScore], taggings: list[Labels]) -> None:
        self.scores, self.taggings = scores, taggings
        width = len(rules.weights)
        opportunities = np.array([score.opportunities() for score in scores]).reshape(-1, width)
        fired = [np.bincount(s.firings(y)[:, 0], minlength=width) for s, y in zip(scores, taggings, strict=True)]
        self.fired = np.array(fired).reshape(-1, width)
        self.covered = opportunities > 0
        wanted = np.where(
            [bool(rule.token or rule.phrase) for rule in rules.definition.rules], opportunities, self.covered
        )
        self.violated = np.where(rules.weights < 0, self.fired > 0, self.fired < wanted)

    def violation_rate(self, rule: int) -> float | None:
        return _percent(self.violated[:, rule].sum(), self.covered[:, rule].sum())


class GoldStatistics:
    """Labelled references: how their true taggings treat each rule, and how accurate the rules' best taggings are."""

    def __init__(self, rules: CompiledRules, gold: Sequence[Labelled]) -> None:
        self._rules, self._gold, self._tags = rules, gold, [tag.name for tag in rules.tags]
        scores = rules.bind(reference.tokens for reference in gold)
        whole = [row for row, reference in enumerate(gold) if UNLABELLED not in reference.labels]
        self._true = RuleStatistics(rules, [scores[row] for row in whole], [gold[row].labels for row in whole])
        self._best = RuleStatistics(rules, scores, [score.best() for score in scores])
        self._sizes = np.array([len(reference.tokens.text.split()) for reference in gold])
        self.references = len(gold)
        self.accuracy = evaluate(gold, self._best.taggings, self._tags).accuracy

    def precision(self, rule: int) -> float | None:
        violated = self._true.violation_rate(rule)
        return None if violated is None else 100 - violated

    def accuracy_lost(self, rule: int) -> float:
        """The points of accuracy lost without this rule.

        Only references whose best tagging could change are searched again: for a reward, those in which it fired.
        """
        best = self._best
        rows = np.flatnonzero((best.fired if self._rules.weights[rule] > 0 else best.covered)[:, rule]).tolist()
        without = self._rules.scale((best.scores[row] for row in rows), rule, 0)
        found = zip(rows, (score.best() for score in without), strict=True)
        changed = {row: tagging for row, tagging in found if not np.array_equal(tagging, best.taggings[row])}
        gold = [self._gold[row] for row in changed]
        before = evaluate(gold, [best.taggings[row] for row in changed], self._tags).accuracy
        after = evaluate(gold, list(changed.values()), self._tags).accuracy
        return float((before - after) * self._sizes[list(changed)].sum() / self._sizes.sum())


def measure(
    rules: CompiledRules, statistics: RuleStatistics, truth: GoldStatistics | None, advance: Callable[[], None]
) -> list[Effect]:
    """The effect of each rule that is not switched off. `advance` is called once for every rule."""
    effects = []
    for index, rule in enumerate(rules.definition.rules):
        if rule.weight:
            coverage, fires = (
                100 * float(rows[:, index].astype(bool).mean()) for rows in (statistics.covered, statistics.fired)
            )
            violated, conflicts = statistics.violation_rate(index), _conflicts(rules, statistics, index)
            labelled = (truth.precision(index), truth.accuracy_lost(index)) if truth else (None, None)
            effects.append(Effect(rule, coverage, fires, violated, conflicts, *labelled))
        advance()
    return effects


def typical_weight(rules: CompiledRules) -> float:
    sizes = np.abs(rules.weights[rules.weights != 0])
    return float(np.median(sizes)) if len(sizes) else 1.0


def _conflicts(rules: CompiledRules, statistics: RuleStatistics, rule: int) -> list[Conflict]:
    """Where the rule is violated, raise its weight until the best tagging obeys it, and see which other loses most."""
    violations = np.flatnonzero(statistics.violated[:, rule]).tolist()
    pending = examined = violations[:: len(violations) // (_VIOLATIONS_EXAMINED + 1) + 1]
    blamed = Counter[str]()
    for step in _RAISES:
        factor = 1 + step * typical_weight(rules) / abs(rules.weights[rule])
        raised, unmoved = rules.scale((statistics.scores[row] for row in pending), rule, factor), []
        for row, score in zip(pending, raised, strict=True):
            gains = shares(rules, statistics.scores[row], score.best()) - rules.weights * statistics.fired[row]
            if gains[rule] < TIE:
                unmoved.append(row)
            elif gains.min() < 0:
                blamed[rules.definition.rules[gains.argmin()].name] += 1
        pending = unmoved
    return [Conflict(name, 100 * times / len(examined)) for name, times in blamed.most_common(_CONFLICTS_LISTED)]


def _percent(part: int, whole: int) -> float | None:
    return float(100 * part / whole) if whole else None
