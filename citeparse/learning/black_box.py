"""Any Python function as V, with a local search that relabels whole fields and moves their boundaries."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from citeparse.errors import CiteparseError
from citeparse.reference import Labels
from citeparse.rules.scoring import Guide
from citeparse.text.tokens import Tokens

ScoreFunction = Callable[[Sequence[str], Sequence[str]], float]
"""V(tokens, tags): higher is better. Each token is a word with its punctuation."""

_CALLS = 500  # of the function, in one search
_REACH = 3  # how many words a boundary may move to where there is no punctuation


@dataclass(frozen=True)
class FunctionScore:
    function: ScoreFunction
    names: Sequence[str]
    tokens: Tokens

    def values(self, taggings: Labels) -> NDArray[np.float64]:
        return np.array([self._value(row) for row in taggings.tolist()])

    def best(self, guide: Guide | None = None) -> Labels:
        """Climb from the guide's own tagging, or from a single field, until no move helps or the calls run out."""
        tagging: list[int] = guide.words.argmax(1).tolist() if guide else [0] * len(self.tokens)
        value, calls = self._value(tagging), 0
        shuffler = random.Random(f"{self.tokens.text}{tagging}")
        tried: set[tuple[int, int]] = set()
        while calls < _CALLS and (stretches := sorted(set(self._stretches(tagging)) - tried)):
            start, end = shuffler.choice(stretches)
            tried.add((start, end))
            for tag in range(len(self.names)):
                moved = tagging[:start] + [tag] * (end - start) + tagging[end:]
                if moved != tagging and (gained := self._value(moved)) > value:
                    tagging, value, tried = moved, gained, {(start, end)}
            calls += len(self.names)
        return np.array(tagging)

    def _stretches(self, tagging: list[int]) -> Iterator[tuple[int, int]]:
        """Each field, and each part of one that reaches from an end of it to punctuation or a nearby word."""
        edges = [0, *(i for i in range(1, len(tagging)) if tagging[i] != tagging[i - 1]), len(tagging)]
        for start, end in pairwise(edges):
            yield start, end
            for cut in range(start + 1, end):
                marked = bool(self.tokens.gaps[cut].strip())
                if marked or cut - start < _REACH:
                    yield start, cut
                if marked or end - cut < _REACH:
                    yield cut, end

    def _value(self, tagging: list[int]) -> float:
        result = self.function(self.tokens, [self.names[tag] for tag in tagging])
        if not (hasattr(result, "__float__") and math.isfinite(result)):
            raise CiteparseError("score-not-finite", result=repr(result), text=self.tokens.text)
        return float(result)
