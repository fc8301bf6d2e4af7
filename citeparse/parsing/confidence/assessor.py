"""The confidence and the doubts of each record in a batch."""

from collections.abc import Sequence

import numpy as np

from citeparse.lexicon import Lexicon
from citeparse.parsing.confidence.calibration import bundled_calibration, confidence_of
from citeparse.parsing.confidence.checks import (
    NO_REFERENCE,
    UNREADABLE,
    check,
    check_addresses,
    is_bare_repeat,
    unreadable,
)
from citeparse.parsing.confidence.features import FIELDS, TYPES, Evidence, FeatureExtractor, Parsed, Spanned
from citeparse.parsing.confidence.reasons import Reasons, found_twice
from citeparse.parsing.confidence.title_cues import TITLES, TitleCues
from citeparse.reference import DOUBTFUL, UNWEIGHED, WEIGHED, Doubt, Tag, lowered

_COLUMNS = [FIELDS.index(variable) for variable in WEIGHED]
_BOOKS = [TYPES.index(kind) for kind in TITLES]
_ADDRESSES = [FIELDS.index("DOI"), FIELDS.index("URL")]
_CHECKED = 45  # the most percent that a field keeps when a check doubts it
_READ_BY_CUES = 0.005  # the odds against a field of "Ibid., 45", where the tags hardly matter
_SUREST = 0.999  # 1 is for what a person has corrected


class Assessor:
    """For one model's tags. Threads may share it."""

    def __init__(self, tags: Sequence[Tag], lexicon: Lexicon) -> None:
        self._extract, self._reasons, self._title_cues = FeatureExtractor(tags), Reasons(tags), TitleCues(lexicon)
        self._untagged = frozenset(FIELDS) - {tag.csl for tag in tags} - {"other", "type"}
        self._possible = np.array([field not in self._untagged for field in FIELDS])
        # The weights are for bibliographies. Tags that lack the main fields of those are for something else.
        self._ordinary = self._untagged.isdisjoint(("author", "title", "container-title", "publisher", "issued"))

    def evidence(self, parsed: Parsed) -> tuple[Evidence, Spanned]:
        found, spans = self._extract(parsed)
        return found if self._ordinary else found._replace(types=np.full_like(found.types, -1)), spans

    def __call__(self, parsed: Parsed) -> tuple[list[float], list[tuple[Doubt, ...]], list[bytes]]:
        """For each record its confidence, its doubts, and the percent of each of the `WEIGHED` variables."""
        (evidence, spans), weights, records = self.evidence(parsed), bundled_calibration(), parsed.records
        odds = weights.of_fields(evidence) * (self._possible | evidence.present)
        bare = [index for index in np.flatnonzero(evidence.types < 0).tolist() if is_bare_repeat(records[index])]
        odds[bare] = np.minimum(odds[bare], _READ_BY_CUES)
        chances = np.minimum(confidence_of(weights.of_records(odds)), _SUREST).round(3)
        percents = np.minimum(100 / (1 + odds.take(_COLUMNS, 1)) + 0.5, 99).astype(np.uint8)
        # What an "ibid." takes from the entry before was not read here.
        percents[(evidence.types < 0)[:, None] & ~evidence.present.take(_COLUMNS, 1)] = UNWEIGHED
        percents[bare, WEIGHED.index("author")] = UNWEIGHED
        confidences, doubts = chances.tolist(), self._checked(parsed, evidence)
        for index in [index for index, found in enumerate(doubts) if found]:
            doubts[index] = found = self._within_reach(doubts[index])
            if NO_REFERENCE in found:
                confidences[index] = chances[index] = 0.0
            elif found:
                confidences[index] = lowered(confidences[index])
            for column in (WEIGHED.index(doubt.field) for doubt in found if doubt.field in WEIGHED):
                percents[index, column] = min(percents[index, column], _CHECKED)
        unsure = [index for index in np.flatnonzero(chances < DOUBTFUL).tolist() if NO_REFERENCE not in doubts[index]]
        for index, reason in zip(unsure, self._reasons(unsure, parsed, spans, evidence, odds), strict=True):
            if all(reason.field != doubt.field for doubt in doubts[index]):
                doubts[index] += (reason,)
        return confidences, doubts, percents.view(f"V{len(WEIGHED)}").ravel().tolist()

    def _checked(self, parsed: Parsed, evidence: Evidence) -> list[tuple[Doubt, ...]]:
        """The doubts that each record raises however sure the network was."""
        references, records = parsed.references, parsed.records
        doubts = list(map(check, records))
        for index in np.flatnonzero(np.isin(evidence.types, _BOOKS)).tolist():
            doubts[index] += self._title_cues(records[index])
        for index in np.flatnonzero(evidence.present.take(_ADDRESSES, 1).any(1)).tolist():
            doubts[index] += check_addresses(records[index], parsed.texts[index])
        if UNREADABLE in references.text:
            for index in [index for index, text in enumerate(parsed.texts) if UNREADABLE in text]:
                doubts[index] += unreadable(records[index])
        for index, doubt in found_twice(evidence):
            doubts[index] += (doubt,)
        return doubts

    def _within_reach(self, doubts: tuple[Doubt, ...]) -> tuple[Doubt, ...]:
        """A model is not blamed for lacking a field for which it has no tag."""
        return tuple(doubt for doubt in doubts if doubt.field not in self._untagged)
