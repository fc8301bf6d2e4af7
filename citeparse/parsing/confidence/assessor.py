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
    is_short,
    unreadable,
)
from citeparse.parsing.confidence.features import VARIABLES, Evidence, FeatureExtractor, Parsed, least_margins
from citeparse.parsing.confidence.reasons import Reasons
from citeparse.parsing.confidence.title_cues import TITLES, TitleCues
from citeparse.reference import DOUBTFUL, UNWEIGHED, WEIGHED, Doubt, Record, Tag, lowered

_CHECKED = 45  # the most percent that a field keeps when a check doubts it
_READ_BY_CUES = 0.95  # the least confidence of "Ibid., 45", where the tags hardly matter
_SUREST = 999  # in thousandths, since 1 is for what a person has corrected
_SINGLE = ("title", "container-title", "publisher")  # a second span of these is a fault
_PERCENTS = np.dtype(f"V{len(WEIGHED)}")  # a record's, as bytes


class Assessor:
    """For one model's tags. Threads may share it."""

    def __init__(self, tags: Sequence[Tag], lexicon: Lexicon) -> None:
        self._extract, self._reasons, self._title_cues = FeatureExtractor(tags), Reasons(tags), TitleCues(lexicon)
        self._untagged = frozenset(VARIABLES) - {tag.csl for tag in tags}
        # The weights are for bibliographies. Tags that lack the main fields of those are for something else.
        self._ordinary = self._untagged.isdisjoint(("author", "title", "container-title", "publisher", "issued"))
        self._least_margins = least_margins(tags) * self._ordinary

    def __call__(self, parsed: Parsed) -> tuple[list[float], list[tuple[Doubt, ...]], list[bytes]]:
        """For each record its confidence, its doubts, and the percent of each of the `WEIGHED` variables."""
        records, evidence = parsed.records, self._extract(parsed)
        margins = evidence.features[0]
        np.maximum(margins, self._least_margins[evidence.tags, parsed.taggings.margins.rival], out=margins)
        odds = bundled_calibration().odds(evidence.features, margins_alone=not self._ordinary)
        of_records = np.bincount(parsed.taggings.margins.reference, odds[:, 0], len(records))
        of_fields = np.bincount(evidence.cells, odds[:, 1], len(records) * len(VARIABLES))
        of_fields = of_fields.reshape(-1, len(VARIABLES))[:, : len(WEIGHED)]
        # A field that was taken out of another's span, such as the issue of "12(3)", is as sure as its record.
        of_fields = np.where(of_fields, of_fields, of_records[:, None])
        percents = np.minimum(100 / (1 + of_fields) + 0.5, 99).astype(np.uint8).view(_PERCENTS)[:, 0].tolist()
        confidences = (np.minimum(np.rint(1000 * confidence_of(of_records)), _SUREST) / 1000).tolist()
        doubts = self._checked(parsed, evidence)
        for index, record in enumerate(records):
            if "custom" in record and is_short(record):
                confidences[index], percents[index] = _as_short_form(record, confidences[index], percents[index])
            confidence, found = confidences[index], doubts[index]
            if confidence >= DOUBTFUL and not found:
                continue
            doubts[index] = found = found and self._within_reach(found)
            if found:
                confidences[index] = 0.0 if NO_REFERENCE in found else lowered(confidence)
                percents[index] = _capped(percents[index], found)
            if confidence < DOUBTFUL and NO_REFERENCE not in found:
                reason = self._reasons(index, parsed, evidence, odds)
                if all(reason.field != doubt.field for doubt in found):
                    doubts[index] += (reason,)
        return confidences, doubts, percents

    def _checked(self, parsed: Parsed, evidence: Evidence) -> list[tuple[Doubt, ...]]:
        """The doubts that each record raises however sure the network was."""
        doubts = []
        for text, record in zip(parsed.texts, parsed.records, strict=True):
            found = check(record)
            if record["type"] in TITLES and self._ordinary:
                found += self._title_cues(record)
            if "DOI" in record or "URL" in record:
                found += check_addresses(record, text)
            if UNREADABLE in text:
                found += unreadable(record)
            doubts.append(found)
        for cell in dict.fromkeys(evidence.twice) if self._ordinary else ():
            index, variable = divmod(cell, len(VARIABLES))
            if VARIABLES[variable] in _SINGLE and not is_short(parsed.records[index]):
                doubts[index] += (Doubt("found-twice", field=VARIABLES[variable]),)
        return doubts

    def _within_reach(self, doubts: tuple[Doubt, ...]) -> tuple[Doubt, ...]:
        """A model is not blamed for lacking a field for which it has no tag."""
        return tuple(doubt for doubt in doubts if doubt.field not in self._untagged)


def _as_short_form(record: Record, confidence: float, percents: bytes) -> tuple[float, bytes]:
    """What an "ibid." takes from the entry before was not read here, and so has no percent."""
    if is_bare_repeat(record):
        confidence = max(confidence, _READ_BY_CUES)
        percents = bytes([max(percent, round(100 * _READ_BY_CUES)) for percent in percents])
    pairs = zip(WEIGHED, percents, strict=True)
    return confidence, bytes([percent if variable in record else UNWEIGHED for variable, percent in pairs])


def _capped(percents: bytes, doubts: tuple[Doubt, ...]) -> bytes:
    doubted, pairs = [doubt.field for doubt in doubts], zip(WEIGHED, percents, strict=True)
    return bytes([min(percent, _CHECKED) if variable in doubted else percent for variable, percent in pairs])
