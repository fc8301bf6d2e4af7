"""The score function V of a rule file, and the search for its best tagging."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from citeparse.bundled import Location
from citeparse.errors import CiteparseError
from citeparse.reference import Tag
from citeparse.rules import kernels
from citeparse.rules.loading import read_rules
from citeparse.rules.program import Program, Tables
from citeparse.rules.schema import RuleFile
from citeparse.suggestions import suggest
from citeparse.text.tokens import Tokens, tokenize

BEAM_WIDTH = 32
_BATCH = 2000

Labels = NDArray[np.int64]
"""A tagging: the number of each word's tag."""


class Guide(NamedTuple):
    """Scores that a search adds to V: for `words` [n, T], and for `pairs` [T+1, T+1] of neighbours, T being outside."""

    words: NDArray[np.float64]
    pairs: NDArray[np.float64]


class RuleScore:
    """V(., x) for one reference x."""

    def __init__(self, tables: Tables, active: NDArray[np.uint8]) -> None:
        self._tables, self._active = tables, active

    def values(self, taggings: Labels) -> NDArray[np.float64]:
        """V of each row of [K, n] taggings."""
        return kernels.scores(self._tables, self._active, np.ascontiguousarray(taggings))

    def firings(self, tagging: Labels) -> NDArray[np.int64]:
        """Rows of (rule, first word, word after the last), one for each time that a rule's weight counts."""
        return kernels.firings(self._tables, self._active, np.ascontiguousarray(tagging))

    def best(self, guide: Guide | None = None, width: int = BEAM_WIDTH) -> Labels:
        """The best tagging that a beam search finds."""
        count = len(self._tables.joint_of_tag)
        words, pairs = guide or (np.zeros((len(self._active) - 1, count)), np.zeros((count + 1, count + 1)))
        return kernels.search(self._tables, self._active, np.ascontiguousarray(words), pairs, width)


class CompiledRules:
    """A rule file, ready to score references."""

    def __init__(self, definition: RuleFile) -> None:
        self.definition = definition
        self.tags = [Tag(name, tag.csl, tag.type) for name, tag in definition.tags.items()]
        self._program = Program(definition)

    def bind(self, references: Iterable[Tokens]) -> list[RuleScore]:
        """V for each of these references, which must all have words."""
        scores, remaining = [], iter(references)
        while batch := list(islice(remaining, _BATCH)):
            scores += [RuleScore(self._program.tables, active) for active in self._program.activate(batch)]
        return scores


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
            raise CiteparseError(f"{len(tokens)} tokens have {len(tags)} tags; give one tag for each token")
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
            raise CiteparseError(f"there is no tag {error}; {suggest(str(error.args[0]), self._numbers)}") from None
        return float(self._latest[tokens.text].values(tagging)[0])


def load_rules(source: Location) -> Rules:
    """Read the rule file at a path, or a bundled one (`cora`, `general`). The error for a bad file lists every fault."""
    return Rules(CompiledRules(read_rules(source)))


def _retokenize(pieces: Sequence[str], tags: Sequence[str]) -> tuple[Tokens, list[str]]:
    tokens = tokenize(" ".join(pieces))
    owners = np.searchsorted(np.cumsum([len(piece) + 1 for piece in pieces]), [s for s, _ in tokens.offsets()], "right")
    return tokens, [tags[owner] for owner in owners]
