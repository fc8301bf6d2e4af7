"""Which words of a batch of references belong to each class, and meet each condition."""

from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from citeparse.lexicon import written_out
from citeparse.limits import PATTERN_SECONDS
from citeparse.rules.expressions import Expression, Mask, parse
from citeparse.rules.patterns import Patterns, reporting_timeout
from citeparse.rules.schema import TokenClass
from citeparse.text.fonts import ITALIC, UNKNOWN, UPRIGHT
from citeparse.text.tokens import Tokens, tokenize

BUILT_IN = ("first_word", "last_word")


class Classes:
    """The classes of a rule file, ready to be matched."""

    def __init__(self, definitions: Mapping[str, TokenClass]) -> None:
        self.definitions = definitions
        self.patterns = Patterns(definitions)
        lists = self.patterns.lists
        self.entries = {
            name: {tuple(word.casefold() for word in tokenize(entry).words) for entry in written_out(lists, name)}
            for name in lists
        }
        self.beginnings = {
            name: {entry[:size] for entry in entries for size in range(1, len(entry) + 1)}
            for name, entries in self.entries.items()
        }


class Matches:
    """Masks over all the words of some references, laid end to end. Each is worked out when first asked for."""

    def __init__(self, classes: Classes, references: Sequence[Tokens]) -> None:
        self._classes, self._references = classes, references
        lengths = np.array([len(tokens) for tokens in references], dtype=np.int64)
        self._starts = np.cumsum(lengths) - lengths
        self._opening = np.repeat(self._starts, lengths)  # for each word, its reference's first
        self._closing = np.repeat(self._starts + lengths - 1, lengths)
        index = np.arange(lengths.sum())
        self._known: dict[Expression, Mask] = {
            Expression("any"): index >= 0,
            Expression("first_word"): index == self._opening,
            Expression("last_word"): index == self._closing,
        }
        self._columns = {
            "pattern": _distinct([word for tokens in references for word in tokens.words]),
            "preceded_by": _distinct([gap for tokens in references for gap in tokens.gaps[:-1]]),
            "followed_by": _distinct([gap for tokens in references for gap in tokens.gaps[1:]]),
        }

    def where(self, condition: str) -> Mask:
        return parse(condition).evaluate(self._leaf)

    def groups(self, pattern: str, owner: tuple[str, str]) -> dict[str | int, Mask]:
        """The words that each named group of a phrase covers; under 0, those that the whole phrase covers.

        `owner` is "rule" or "class" and its name, for the error if the phrase runs out of time.
        """
        compiled = self._classes.patterns.compile(pattern)
        spans: dict[str | int, list[tuple[int, int]]] = {0: []}
        spans.update({name: [] for name in compiled.groupindex})
        origin = 0
        with reporting_timeout(*owner):
            for tokens in self._references:
                for found in compiled.finditer(tokens.text, timeout=PATTERN_SECONDS):
                    for name, ranges in spans.items():
                        ranges += [(origin + start, origin + end) for start, end in found.spans(name) if start < end]
                origin += len(tokens.text)
        return {name: self._covered(ranges) for name, ranges in spans.items()}

    @cached_property
    def _offsets(self) -> NDArray[np.int64]:
        """Where each word starts in the references' joined text."""
        offsets, origin = [], 0
        for tokens in self._references:
            offsets += [origin + start for start, _ in tokens.offsets()]
            origin += len(tokens.text)
        return np.array(offsets)

    def _covered(self, ranges: list[tuple[int, int]]) -> Mask:
        """The words that begin inside these ranges of characters."""
        edges = np.searchsorted(self._offsets, np.array(ranges, dtype=np.int64).reshape(-1, 2))
        steps = np.zeros(len(self._offsets) + 1, dtype=np.int64)
        np.add.at(steps, edges, [[1, -1]] * len(edges) or 0)
        return np.cumsum(steps[:-1]) > 0

    def _leaf(self, leaf: Expression) -> Mask:
        if leaf not in self._known:
            self._known[leaf] = (
                self._function(leaf.head, leaf.operands[0].evaluate(self._leaf))
                if leaf.operands
                else self._class(leaf.head)
            )
        return self._known[leaf]

    def _function(self, name: str, mask: Mask) -> Mask:
        match name:
            case "previous":
                return np.roll(mask, 1) & ~self.where("first_word")
            case "next":
                return np.roll(mask, -1) & ~self.where("last_word")
            case "start":
                return mask & ~self._function("previous", mask)
            case "end":
                return mask & ~self._function("next", mask)
        counts = np.concatenate([[0], np.cumsum(mask)])
        found: Mask = counts[:-1] > counts[self._opening] if name == "after" else counts[1:] < counts[self._closing + 1]
        return found

    def _class(self, name: str) -> Mask:
        definition, owner = self._classes.definitions[name], ("class", name)
        if definition.is_:
            return self.where(definition.is_)
        if definition.phrase:
            return self.groups(definition.phrase, owner)[0]
        if definition.words is not None:
            return self._listed(name)
        if definition.font:
            fonts = [font for tokens in self._references for font in tokens.fonts or [UNKNOWN] * len(tokens)]
            return np.equal(fonts, ITALIC if definition.font == "italic" else UPRIGHT)
        (kind,) = definition.given(*self._columns)
        pattern = self._classes.patterns.compile(getattr(definition, kind))
        test = pattern.fullmatch if kind == "pattern" else pattern.search
        values, rows = self._columns[kind]
        with reporting_timeout(*owner):
            return np.array([bool(test(value, timeout=PATTERN_SECONDS)) for value in values], dtype=bool)[rows]

    @cached_property
    def _folded(self) -> list[str]:
        return [word.casefold() for word in self._columns["pattern"][0]]

    def _listed(self, name: str) -> Mask:
        entries, beginnings = self._classes.entries[name], self._classes.beginnings[name]
        rows = self._columns["pattern"][1]
        mask = np.zeros(len(rows), dtype=bool)
        for start in np.flatnonzero(np.array([(word,) in beginnings for word in self._folded])[rows]).tolist():
            run: tuple[str, ...] = ()
            for end in range(start, self._closing[start] + 1):
                run = (*run, self._folded[rows[end]])
                if run not in beginnings:
                    break
                if run in entries:
                    mask[start : end + 1] = True
        return mask


def _distinct(values: list[str]) -> tuple[list[str], NDArray[np.int64]]:
    """The distinct values, and each value's row among them."""
    rows: dict[str, int] = {}
    positions = np.array([rows.setdefault(value, len(rows)) for value in values], dtype=np.int64)
    return list(rows), positions
