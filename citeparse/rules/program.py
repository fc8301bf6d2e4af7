"""Rules compiled into tables.

    V(y, x) = sum over gaps t and edge terms r of  active[t, r] * edges[r, y[t-1], y[t]]
            + sum over fields of the joint segment rules and order rules that hold of them
            + the presence rules that hold of the set of tags used

A reference of n words has n + 1 gaps, and y[-1] = y[n] = T, an extra tag for "outside". Everything that looks only at
a gap and the tags on its two sides is an edge term: token, phrase, boundary and transition rules, the first and last
field, and segment rules about one end or inner words. `active` is all that depends on x.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from citeparse import limits
from citeparse.errors import CiteparseError
from citeparse.rules.classes import Classes, Matches
from citeparse.rules.expressions import Mask, select
from citeparse.rules.schema import BoundaryRule, ReferenceRule, Rule, RuleFile, SegmentRule
from citeparse.text.tokens import Tokens

STARTS, ENDS, CONTAINS, LACKS = range(4)
_NEVER = "not any"
_ENDLESS = 1 << 40
# How many words on a gap's left and right are shown as the place of a firing. They end where the fields beside it do.
_WORD_BEFORE, _WORD_AFTER, _BOTH_WORDS = (1, 0), (0, 1), (1, 1)
_FIELD_BEFORE, _FIELD_AFTER = (_ENDLESS, 0), (0, _ENDLESS)


class Tables(NamedTuple):
    """What the kernels read. R edge terms, J joint rules, O order terms, P presence rules, T tags."""

    edges: NDArray[np.float32]  # [R, T+1, T+1] weights
    edge_rules: NDArray[np.int64]  # [R] the rule behind each
    edge_reach: NDArray[np.int64]  # [R, 2] how many words on the gap's left and right a firing is about
    joint: NDArray[np.int64]  # [J, 3] rule, fewest and most words; its four tests are columns R + 4j onwards
    joint_weights: NDArray[np.float64]  # [J, 2] weight, and how much of it to expect while the field is open
    joint_of_tag: NDArray[np.int64]  # [T, most] the joint rules of each tag, then -1
    orders: NDArray[np.int64]  # [O, 2] rule, and the tags (as bits) that must have come earlier; sorted by later tag
    order_starts: NDArray[np.int64]  # [T+1] where each later tag's terms start
    presence: NDArray[np.int64]  # [P, 4] rule, has, also has, lacks (as bits)
    weights: NDArray[np.float64]  # [rules]

    def scaled(self, rule: int, factor: float) -> "Tables":
        """A copy in which one rule's weight is multiplied."""
        edges, joint_weights, weights = self.edges.copy(), self.joint_weights.copy(), self.weights.copy()
        edges[self.edge_rules == rule] *= factor
        joint_weights[self.joint[:, 0] == rule] *= factor
        weights[rule] *= factor
        return self._replace(edges=edges, joint_weights=joint_weights, weights=weights)

    def opportunities(self, active: NDArray[np.uint8]) -> NDArray[np.int64]:
        """For each rule, at how many gaps of a reference it could fire; 1 or 0 for a rule that is no edge term."""
        terms, length = len(self.edges), len(active) - 1
        tests = np.unpackbits(active, axis=1, count=terms + 4 * len(self.joint), bitorder="little").astype(bool)
        pairs, gaps = self.edges != 0, tests[:, :terms]
        counts = gaps[1:-1].sum(0) * pairs[:, :-1, :-1].any((1, 2))
        counts += gaps[0] & pairs[:, -1].any(1)
        counts += gaps[-1] & pairs[:, :, -1].any(1)
        opportunities = np.zeros(len(self.weights), dtype=np.int64)
        np.add.at(opportunities, self.edge_rules, counts)
        words = tests[:-1, terms:].reshape(length, len(self.joint), 4)
        usable = words[:, :, :LACKS] & ~words[:, :, LACKS:]
        opportunities[self.joint[:, 0]] = usable.any(0).all(1) & (self.joint[:, 1] <= length)
        opportunities[self.orders[:, 0]] = opportunities[self.presence[:, 0]] = 1
        return opportunities


class _Edge(NamedTuple):
    rule: int
    about: tuple[int, int]
    pairs: Mask  # [T+1, T+1] the tags on the gap's left and right for which it fires
    left: str | None = None  # conditions on the words beside the gap
    right: str | None = None
    group: str | None = None  # the phrase group that the right word must be in


class Program:
    """A rule file's tables, and the way from references to their `active` matrices."""

    def __init__(self, definition: RuleFile) -> None:
        self._rules, self._tags = definition.rules, list(definition.tags)
        self.classes = Classes(definition.classes)
        self._edges: list[_Edge] = []
        self._joint: list[tuple[int, SegmentRule]] = []
        self._orders: list[tuple[int, int, int]] = []
        self._presence: list[tuple[int, int, int, int]] = []
        for index, rule in enumerate(self._rules):
            self._add(index, rule)
        self.tables = self._tabulate()

    def activate(self, references: Sequence[Tokens]) -> list[NDArray[np.uint8]]:
        """For each reference, its [n + 1, R + 4J] matrix of tests, packed eight to a byte. None may be empty."""
        matches = Matches(self.classes, references)
        lengths = [len(tokens) for tokens in references]
        before = np.arange(sum(lengths)) + np.repeat(np.arange(len(lengths)), lengths)  # the gap before each word
        phrases = {
            index: matches.groups(rule.phrase, ("rule", rule.name))
            for index, rule in enumerate(self._rules)
            if rule.phrase
        }
        active = np.zeros((len(self._edges) + 4 * len(self._joint), sum(lengths) + len(lengths)), dtype=bool)
        for row, edge in zip(active, self._edges, strict=False):
            if edge.group or edge.right:
                row[before] = phrases[edge.rule][edge.group] if edge.group else matches.where(str(edge.right))
            else:
                row[:] = True
            if edge.left:
                row[before + 1] &= matches.where(edge.left)
        for index, (_, rule) in enumerate(self._joint):
            tests = (rule.starts_with or "any", rule.ends_with or "any", rule.contains or "any", rule.lacks or _NEVER)
            for offset, test in enumerate(tests):
                active[len(self._edges) + 4 * index + offset, before] = matches.where(test)
        packed = np.ascontiguousarray(np.packbits(active, axis=0, bitorder="little").T)
        return np.split(packed, np.cumsum(np.add(lengths, 1))[:-1])

    def _choose(self, tags: str) -> Mask:
        return np.append(select(tags, self._tags), False)

    def _bits(self, tags: str) -> int:
        return sum(1 << int(tag) for tag in np.flatnonzero(self._choose(tags)))

    def _add(self, index: int, rule: Rule) -> None:
        every = np.ones(len(self._tags) + 1, dtype=bool)
        if rule.token:
            pairs = np.outer(every, self._choose(rule.token.tag))
            self._edges.append(_Edge(index, _WORD_AFTER, pairs, right=rule.token.is_))
        elif rule.phrase:
            groups = self.classes.patterns.compile(rule.phrase).groupindex
            for tag in self._tags:
                if (group := tag.replace("-", "_")) in groups:  # a group's name can hold no hyphen
                    self._edges.append(_Edge(index, _WORD_AFTER, np.outer(every, self._choose(tag)), group=group))
        elif change := rule.boundary or rule.transition:
            sides = (change.after, change.before) if isinstance(change, BoundaryRule) else (None, None)
            pairs = _changes(self._choose(change.from_), self._choose(change.to))
            self._edges.append(_Edge(index, _BOTH_WORDS, pairs, *sides))
        elif rule.segment:
            self._add_segment(index, rule.segment, every)
        elif rule.reference:
            self._add_reference(index, rule.reference)

    def _add_segment(self, index: int, rule: SegmentRule, every: Mask) -> None:
        tags, conditions = self._choose(rule.tag), rule.given(*rule.CONDITIONS)
        if rule.each_inner:
            self._edges.append(_Edge(index, _WORD_BEFORE, np.diag(tags), left=rule.each_inner))
        elif conditions in ([], ["starts_with"]):
            self._edges.append(_Edge(index, _FIELD_AFTER, _changes(every, tags), right=rule.starts_with))
        elif conditions == ["ends_with"]:
            self._edges.append(_Edge(index, _FIELD_BEFORE, _changes(tags, every), left=rule.ends_with))
        else:
            self._joint.append((index, rule))

    def _add_reference(self, index: int, rule: ReferenceRule) -> None:
        outside = ~self._choose("any")
        if rule.first:
            self._edges.append(_Edge(index, _FIELD_AFTER, np.outer(outside, self._choose(rule.first))))
        elif rule.last:
            self._edges.append(_Edge(index, _FIELD_BEFORE, np.outer(self._choose(rule.last), outside)))
        elif rule.repeats:
            self._orders += [(tag, index, 1 << tag) for tag in np.flatnonzero(self._choose(rule.repeats)).tolist()]
        elif rule.order:
            earlier = self._bits(rule.order.earlier)
            self._orders += [(tag, index, earlier) for tag in np.flatnonzero(self._choose(rule.order.later)).tolist()]
        else:
            has, also_has, lacks = map(self._bits, (rule.has or "any", rule.also_has or "any", rule.lacks or _NEVER))
            self._presence.append((index, has, also_has, lacks))

    def _tabulate(self) -> Tables:
        weights = np.array([rule.weight for rule in self._rules])
        size = len(self._tags) + 1
        of_tag: list[list[int]] = [[] for _ in self._tags]
        for index, (_, rule) in enumerate(self._joint):
            for tag in np.flatnonzero(self._choose(rule.tag)):
                of_tag[tag].append(index)
        most = max(map(len, of_tag))
        if most > limits.JOINT_SEGMENT_RULES:
            crowded = self._tags[[len(row) for row in of_tag].index(most)]
            raise CiteparseError("too-many-segment-rules", tag=crowded, count=most, limit=limits.JOINT_SEGMENT_RULES)
        orders = _rows(sorted(self._orders), 3)
        spans = [(i, (rule.longer_than or 0) + 1, (rule.shorter_than or _ENDLESS) - 1) for i, rule in self._joint]
        return Tables(
            edges=np.array([e.pairs * weights[e.rule] for e in self._edges], np.float32).reshape(-1, size, size),
            edge_rules=np.array([edge.rule for edge in self._edges], dtype=np.int64),
            edge_reach=_rows([edge.about for edge in self._edges], 2),
            joint=_rows(spans, 3),
            joint_weights=np.array([(weights[i], weights[i] * _certainty(r)) for i, r in self._joint]).reshape(-1, 2),
            joint_of_tag=np.array([row + [-1] * (most + 1 - len(row)) for row in of_tag], dtype=np.int64),
            orders=np.ascontiguousarray(orders[:, 1:]),
            order_starts=np.searchsorted(orders[:, 0], np.arange(size)),
            presence=_rows(self._presence, 4),
            weights=weights,
        )


def _changes(left: Mask, right: Mask) -> Mask:
    return np.outer(left, right) & ~np.eye(len(left), dtype=bool)


def _rows(rows: Sequence[Sequence[int]], width: int) -> NDArray[np.int64]:
    return np.array(rows, dtype=np.int64).reshape(-1, width)


def _certainty(rule: SegmentRule) -> float:
    """How likely a rule that holds of an open field so far is to hold when it closes. It only orders the beam."""
    if rule.given("ends_with", "longer_than", "shorter_than"):
        return 0.0
    return 0.5 if rule.lacks else 1.0
