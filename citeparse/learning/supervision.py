"""What training learns from: a score V for each reference, and a way to search on it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from citeparse.labelled.reading import UNLABELLED
from citeparse.reference import Labels, Tag
from citeparse.rules.classes import Classes
from citeparse.rules.loading import dump_rules
from citeparse.rules.scoring import CompiledRules, Guide
from citeparse.text.tokens import Tokens


class Score(Protocol):
    """V(., x) for one reference."""

    def values(self, taggings: Labels) -> NDArray[np.float64]:
        """V of each row of [K, n] taggings."""

    def best(self, guide: Guide | None = None) -> Labels:
        """The best tagging that a search finds, with the guide's help."""


@dataclass(frozen=True)
class Supervision:
    """The tags, and the source of V. With tags alone, only labelled references can teach."""

    tags: list[Tag]
    bind: Callable[[Sequence[Tokens]], Sequence[Score]] | None = None
    rules: dict[str, Any] | None = None
    word_lists: dict[str, set[tuple[str, ...]]] = field(default_factory=dict)

    @classmethod
    def of_rules(cls, rules: CompiledRules) -> "Supervision":
        return cls(rules.tags, rules.bind, dump_rules(rules.definition), Classes(rules.definition.classes).entries)


@dataclass(frozen=True)
class LabelScore:
    """V(y) = the rules' score, if there is one, less `weight` for each word whose tag is not the known one."""

    labels: Labels
    weight: float
    rules: Score | None = None

    def values(self, taggings: Labels) -> NDArray[np.float64]:
        distances = ((taggings != self.labels) & (self.labels != UNLABELLED)).sum(1)
        return np.asarray((self.rules.values(taggings) if self.rules else 0.0) - self.weight * distances)

    def best(self, guide: Guide | None = None) -> Labels:
        """Generated tags stand whatever the rules say. A word without one is left to the rules, or to its neighbour."""
        known = np.flatnonzero(self.labels != UNLABELLED)
        if len(known) == len(self.labels):
            return self.labels
        if self.rules:
            return np.where(self.labels == UNLABELLED, self.rules.best(guide), self.labels)
        return self.labels[known[np.maximum(np.searchsorted(known, np.arange(len(self.labels)), "right") - 1, 0)]]
