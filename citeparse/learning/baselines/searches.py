"""The baselines that maximise V with no network: the 2018 paper's two token-level searches, and our own."""

from collections.abc import Callable, Sequence

import numpy as np

from citeparse.learning.baselines.climbing import climb, survey
from citeparse.reference import Labels
from citeparse.rules.program import Program
from citeparse.rules.schema import RuleFile
from citeparse.rules.scoring import CompiledRules, RuleScore
from citeparse.text.tokens import Tokens

Labeller = Callable[[Sequence[Tokens]], list[Labels]]
"""A method that is ready to run: from references to their taggings."""

_BEAM_SWEEPS = 10
_UNTIL_CONVERGENCE = np.iinfo(np.int64).max
_RESTARTS_AT_ONCE = 100


def greedy_search(rules: RuleFile, restarts: int, seed: int) -> Labeller:
    """From random tags, give each word in turn its best tag until none changes. The best of the restarts wins."""
    return _token_search(rules, 1, _UNTIL_CONVERGENCE, restarts, seed)


def beam_search(rules: RuleFile, width: int, restarts: int, seed: int) -> Labeller:
    """Likewise, but carrying the best `width` taggings from word to word, and from each of ten sweeps to the next."""
    return _token_search(rules, width, _BEAM_SWEEPS, restarts, seed)


def field_search(rules: CompiledRules, width: int) -> Labeller:
    """The search that training uses, which builds a tagging from left to right and knows about fields."""
    return lambda references: [score.best(width=width) for score in rules.bind(references)]


def _token_search(rules: RuleFile, width: int, sweeps: int, restarts: int, seed: int) -> Labeller:
    program = Program(rules)

    def label(references: Sequence[Tokens]) -> list[Labels]:
        found = []
        for number, active in enumerate(program.activate(references)):
            # Each reference has its own stream, so that more restarts only add to the starts of fewer.
            random = np.random.default_rng([seed, number])
            landscape, score = survey(program.tables, active), RuleScore(program.tables, active)
            best = np.empty((0, len(active) - 1), dtype=np.int64)
            for done in range(0, restarts, _RESTARTS_AT_ONCE):
                taggings = random.integers(
                    len(rules.tags), size=(min(_RESTARTS_AT_ONCE, restarts - done), best.shape[1])
                )
                climb(landscape, taggings, width, sweeps)
                taggings = np.concatenate([best, taggings])
                best = taggings[[score.values(taggings).argmax()]]
            found.append(best[0])
        return found

    return label
