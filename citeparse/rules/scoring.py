"""The score function V of a rule file, and the search for its best tagging."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from citeparse.bundled import Location
from citeparse.errors import CiteparseError
from citeparse.reference import Labels, Tag
from citeparse.rules import kernels
from citeparse.rules.loading import read_rules
from citeparse.rules.program import Program, Tables
from citeparse.rules.schema import RuleFile
from citeparse.suggestions import unknown_name
from citeparse.text.cleaning import clean
from citeparse.text.tokens import Tokens, tokenize

BEAM_WIDTH = 32
_BATCH = 2000
_UNRECORDED = np.empty((0, 3), dtype=np.int64)  # a buffer for firings with no rows, so that they are only counted


class Guide(NamedTuple):
    """Scores that a search adds to V: for `words` [n, T], and for `pairs` [T+1, T+1] of neighbours, T being outside."""

    words: NDArray[np.float64]
    pairs: NDArray[np.float64]


class RuleScore:
    """V(., x) for one reference x."""

    def __init__(self, tables: Tables, active: NDArray[np.uint8]) -> None:
        self._tables, self._active = tables, active
        self._shape = len(active) - 1, len(tables.joint_of_tag)

    def values(self, taggings: Labels) -> NDArray[np.float64]:
        """V of each row of [K, n] taggings."""
        values = np.zeros(len(taggings))
        self._tally(taggings, values, _UNRECORDED)
        return values

    def firings(self, tagging: Labels) -> NDArray[np.int64]:
        """Rows of (rule, first word, word after the last), one for each time that a rule's weight counts."""
        fired = np.empty((self._tally(tagging[None], np.zeros(1), _UNRECORDED), 3), dtype=np.int64)
        self._tally(tagging[None], np.zeros(1), fired)
        return fired

    def opportunities(self) -> NDArray[np.int64]:
        """For each rule, in how many places the words would let it fire, given the right tags."""
        return self._tables.opportunities(self._active)

    def best(self, guide: Guide | None = None, width: int = BEAM_WIDTH) -> Labels:
        """The best tagging that a beam search finds."""
        words, pairs = (np.ascontiguousarray(part, dtype=np.float64) for part in guide or self.blank_guide())
        length, count = self._shape
        if words.shape != (length, count) or pairs.shape != (count + 1, count + 1) or width < 1:
            raise ValueError(f"the guide must fit {length} words and {count} tags, and the width be at least 1")
        return kernels.search(self._tables, self._active, words, pairs, width)

    def blank_guide(self) -> Guide:
        """A guide that adds nothing, to be filled in."""
        return Guide(np.zeros(self._shape), np.zeros((self._shape[1] + 1,) * 2))

    def _tally(self, taggings: Labels, values: NDArray[np.float64], fired: NDArray[np.int64]) -> int:
        if np.shape(taggings)[1:] != self._shape[:1]:  # the kernels check no bounds
            raise ValueError(f"a tagging must have one tag for each of the {self._shape[0]} words")
        return kernels.tally(self._tables, self._active, np.ascontiguousarray(taggings, dtype=np.int64), values, fired)


class CompiledRules:
    """A rule file, ready to score references."""

    def __init__(self, definition: RuleFile) -> None:
        self.definition = definition
        self.tags = [Tag(name, tag.csl, tag.type, tag.literal) for name, tag in definition.tags.items()]
        self._program = Program(definition)
        self.classes, self.weights = self._program.classes, self._program.tables.weights

    def bind(self, references: Iterable[Tokens]) -> list[RuleScore]:
        """V for each of these references, which must all have words."""
        scores, remaining = [], iter(references)
        while batch := list(islice(remaining, _BATCH)):
            scores += [RuleScore(self._program.tables, active) for active in self._program.activate(batch)]
        return scores

    def scale(self, scores: Iterable[RuleScore], rule: int, factor: float) -> list[RuleScore]:
        """These scores with one rule's weight multiplied. It matches no class again, so it is quick."""
        tables = self._program.tables.scaled(rule, factor)
        return [RuleScore(tables, score._active) for score in scores]


class Rules:
    """A loaded rule file. `train` takes it, and it can be called as V(tokens, tags)."""

    def __init__(self, compiled: CompiledRules) -> None:
        self._compiled = compiled
        self._numbers = {tag.name: number for number, tag in enumerate(compiled.tags)}
        self._latest: dict[str, RuleScore] = {}  # a search asks about a few references many times over

    @property
    def tags(self) -> list[str]:
        """The names of the tags, in the file's order."""
        return list(self._numbers)

    def __call__(self, tokens: Sequence[str], tags: Sequence[str]) -> float:
        """V of one tag for each token. Tokens are what `train` hands a score function, or `text.split()`."""
        if len(tokens) != len(tags):
            raise CiteparseError("tags-do-not-fit-tokens", tokens=len(tokens), tags=len(tags))
        if not isinstance(tokens, Tokens):
            tokens, tags = _retokenize(tokens, tags)
        if not tokens:
            return 0.0
        if tokens.text not in self._latest:
            if len(self._latest) >= _BATCH:
                self._latest.clear()
            (self._latest[tokens.text],) = self._compiled.bind([tokens])
        try:
            tagging = np.array([[self._numbers[tag] for tag in tags]])
        except KeyError as error:
            raise CiteparseError(unknown_name("tag", str(error.args[0]), self._numbers)) from None
        return float(self._latest[tokens.text].values(tagging)[0])


def compiled_of(rules: Rules) -> CompiledRules:
    """The compiled rules inside the public class, which keeps them out of its own interface."""
    return rules._compiled


def load_rules(source: Location) -> Rules:
    """Read the rule file at a path, or a bundled one (`cora`, `general`). A bad file's error lists every fault."""
    return Rules(CompiledRules(read_rules(source)))


def _retokenize(pieces: Sequence[str], tags: Sequence[str]) -> tuple[Tokens, list[str]]:
    pieces = [clean(piece) for piece in pieces]
    tokens = tokenize(" ".join(pieces))
    owners = np.searchsorted(np.cumsum([len(piece) + 1 for piece in pieces]), [s for s, _ in tokens.offsets()], "right")
    return tokens, [tags[owner] for owner in owners]
