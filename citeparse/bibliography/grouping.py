"""Which entries are of one work.

Entries that share a blocking key are compared, and joined from the likeliest pair down. Two groups are joined only if
their fullest members agree too, so that a vague entry cannot chain two works together. All of it runs on the entries
sorted by their content, so their order in the input changes nothing.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from math import exp, log
from statistics import fmean
from typing import Any, NamedTuple

from citeparse.bibliography.identity import SAME, Profile
from citeparse.bibliography.identity.blocking import keys_in_text, keys_of
from citeparse.bibliography.identity.likelihood import log_odds
from citeparse.reference import Reference

_WORTH_A_LOOK = 0.3  # the likelihood from which a pair that is kept apart is reported
_WINDOW = 6  # how many of those after it in a block an entry is compared with
_WITNESSES = 3  # of each group
_PRIOR_SLOPE = 0.35  # 1 would hold if each entry were spoilt by itself, but they are copied from each other
_GREATEST_PRIOR = 0.95  # so that no pair below a likelihood of 0.6 is merged
_WORDS_OF_A_REFERENCE = 8  # a text so long names one work, however little of it was understood
_VAGUER = 1.0  # with so much less fullness, an entry is no witness for its group
_HOPELESS = 3  # values in conflict
_SURE_PARSE = 0.5  # with less confidence, an entry is also sought by the words of its text
_PAIRS_AT_ONCE = 10_000
_SAME_ODDS, _DOUBTFUL_ODDS = (log(chance / (1 - chance)) for chance in (SAME, _WORTH_A_LOOK))

_Pair = tuple[int, int]


class Grouping(NamedTuple):
    """Places in the list of references. Each work's are in order, and the works in that of their first entries."""

    works: list[list[int]]
    doubtful: list[tuple[int, int, float]]  # an entry of each of two works, and the likelihood that they are one


def group(references: Sequence[Reference]) -> Grouping:
    """A short form goes with the entry that it repeats, and entries that match one record without fault go together."""
    profiles, copies = _distinct(references)
    forest = _Forest(profiles, list(map(len, copies)))
    for one, other in _matched_alike(references, copies):
        forest.join(one, other)
    scores = _Scores(profiles)
    pairs = sorted(_candidate_pairs(profiles))
    likely = [(-odds, pair) for pair, odds in zip(pairs, scores.of(pairs), strict=True) if odds >= _DOUBTFUL_ODDS]
    likely.sort()
    for against, (one, other) in likely:
        if forest.root(one) == forest.root(other):
            continue
        if -against + _prior(max(forest.size(one), forest.size(other))) >= _SAME_ODDS:
            witnesses = [(min(pair), max(pair)) for pair in product(forest.witnesses(one), forest.witnesses(other))]
            if fmean(scores.of(witnesses)) > 0:
                forest.join(one, other)
    doubtful: dict[frozenset[int], tuple[int, int, float]] = {}
    for against, (one, other) in likely:
        if len(roots := frozenset([forest.root(one), forest.root(other)])) > 1:
            first, second = sorted((copies[one][0], copies[other][0]))
            doubtful.setdefault(roots, (first, second, 1 / (1 + exp(against))))
    return Grouping(_works(references, copies, forest), sorted(doubtful.values()))


def _prior(size: int) -> float:
    """Log odds: the more often a work has been cited, the likelier it is that a spoilt entry means it too."""
    return min(_PRIOR_SLOPE * log(size), _GREATEST_PRIOR)


def content_of(profile: Profile) -> tuple[Any, ...]:
    """Every value that a comparison reads. Sorting by it brings the entries of a work near to each other."""
    record = profile.record
    rest = repr([record.get(name) for name in _COMPARED])
    return profile.title, profile.families, profile.year, profile.volume, profile.first_page, profile.text, rest


_COMPARED = (
    "type", "author", "editor", "title", "container-title", "container-title-short", "collection-title", "event",
    "event-title", "issued", "available-date", "volume", "issue", "page", "number", "section", "version", "edition",
    "publisher", "publisher-place", "DOI", "PMID", "PMCID", "ISBN", "URL",
)  # fmt: skip


def _distinct(references: Sequence[Reference]) -> tuple[list[Profile], list[list[int]]]:
    """The entries' profiles in the order of their content, and the places of each. Equal entries share one."""
    known = {reference.record.get("id") for reference in references} - {None}
    profiles = {
        place: Profile.of(reference)
        for place, reference in enumerate(references)
        if not reference.failure and reference.repeats not in known
    }
    contents = {place: content_of(profile) for place, profile in profiles.items()}
    copies: list[list[int]] = []
    for place in sorted(profiles, key=contents.__getitem__):
        if copies and contents[copies[-1][0]] == contents[place]:
            copies[-1].append(place)
        else:
            copies.append([place])
    # Two entries that say only "Editorial" are equal, and need not be of one work.
    repeated = [places for places in copies if places[1:]]
    own_odds = log_odds((profiles[places[0]], profiles[places[0]]) for places in repeated)
    doubted = (places[0] for places, odds in zip(repeated, own_odds, strict=True) if odds < _SAME_ODDS)
    vague = {place for place in doubted if len(profiles[place].text.split()) < _WORDS_OF_A_REFERENCE}
    distinct: list[list[int]] = []
    for places in copies:
        distinct += [[place] for place in places] if places[0] in vague else [places]
    return [profiles[places[0]] for places in distinct], distinct


def _matched_alike(references: Sequence[Reference], copies: list[list[int]]) -> Iterator[_Pair]:
    first: dict[tuple[str, str, str], int] = {}
    for node, places in enumerate(copies):
        for match in (references[place].match for place in places):
            if match and not match.differs:  # a library may give one key to two works, so the title counts too
                yield first.setdefault((match.catalogue, match.id, match.record.get("title", "")), node), node


def _candidate_pairs(profiles: list[Profile]) -> set[_Pair]:
    blocks = defaultdict(list)
    for node, profile in enumerate(profiles):
        for key in set(keys_of(profile)):
            blocks[key].append(node)
    pairs = {
        (one, other)
        for block in blocks.values()
        if block[1:]
        for start, one in enumerate(block, 1)
        for other in block[start : start + _WINDOW]
        if not _is_hopeless(profiles[one], profiles[other])
    }
    for node, profile in enumerate(profiles):
        if profile.confidence < _SURE_PARSE:
            near = (other for key in keys_in_text(profile) for other in blocks.get(key, ())[:_WINDOW])
            pairs.update((min(node, other), max(node, other)) for other in near if other != node)
    return pairs


def _is_hopeless(a: Profile, b: Profile) -> bool:
    """Whether they differ in three of these at once. That spares most comparisons in a large input."""
    conflicts = (
        (a.title != b.title)
        + (a.families[:1] != b.families[:1])
        + (a.first_page != b.first_page and bool(a.first_page and b.first_page))
        + (a.volume != b.volume and bool(a.volume and b.volume))
        + (a.year != b.year and bool(a.year and b.year))
    )
    return conflicts >= _HOPELESS and a.identifiers.items().isdisjoint(b.identifiers.items())


class _Scores:
    """The log odds of pairs, each computed once."""

    def __init__(self, profiles: list[Profile]) -> None:
        self._profiles = profiles
        self._known: dict[_Pair, float] = {}

    def of(self, pairs: list[_Pair]) -> list[float]:
        new = [pair for pair in pairs if pair not in self._known]
        for start in range(0, len(new), _PAIRS_AT_ONCE):
            some = new[start : start + _PAIRS_AT_ONCE]
            odds = log_odds((self._profiles[one], self._profiles[other]) for one, other in some)
            self._known.update(zip(some, odds, strict=True))
        return [self._known[pair] for pair in pairs]


class _Forest:
    """Union-find, in which each group keeps its fullest members as witnesses."""

    def __init__(self, profiles: list[Profile], sizes: list[int]) -> None:
        self._parents, self._sizes = list(range(len(profiles))), sizes
        self._witnesses = [[node] for node in self._parents]
        self._ranks = [(-fullness(profile), node) for node, profile in enumerate(profiles)]

    def root(self, node: int) -> int:
        parents = self._parents
        while parents[node] != node:
            parents[node] = parents[parents[node]]
            node = parents[node]
        return node

    def size(self, node: int) -> int:
        return self._sizes[self.root(node)]

    def witnesses(self, node: int) -> list[int]:
        """The members that must agree to a join. A much vaguer one than the fullest would agree with too much."""
        fullest = self._witnesses[self.root(node)]
        return [each for each in fullest if self._ranks[each][0] < self._ranks[fullest[0]][0] + _VAGUER]

    def join(self, one: int, other: int) -> None:
        kept, joined = sorted((self.root(one), self.root(other)))
        if kept != joined:
            self._parents[joined] = kept
            self._sizes[kept] += self._sizes[joined]
            both = self._witnesses[kept] + self._witnesses[joined]
            self._witnesses[kept] = sorted(both, key=self._ranks.__getitem__)[:_WITNESSES]


def fullness(profile: Profile) -> float:
    """How many of the values that tell works apart it has, and how sure its parse is."""
    values = (profile.title, profile.families, profile.year, profile.container, profile.volume, profile.first_page)
    return sum(map(bool, values)) + bool(profile.identifiers) + profile.confidence


def _works(references: Sequence[Reference], copies: list[list[int]], forest: _Forest) -> list[list[int]]:
    """A group's label is negative. An entry that is in no group, and repeats none, is labelled with its own place."""
    labels = {place: -1 - forest.root(node) for node, places in enumerate(copies) for place in places}
    by_id: dict[str | None, int] = {}
    works = defaultdict(list)
    for place, reference in enumerate(references):
        label = labels.get(place, place)
        if reference.repeats is not None:
            label = by_id.get(reference.repeats, label)
        by_id[reference.record.get("id")] = label
        works[label].append(place)
    return list(works.values())
