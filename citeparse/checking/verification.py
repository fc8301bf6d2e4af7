"""What the catalogues said of each entry, as findings."""

from collections.abc import Iterator, Sequence

from citeparse.checking.report import Finding, finding, is_misread
from citeparse.messages import Notice
from citeparse.reference import Reference

UNCATALOGUED = frozenset(
    ("webpage", "post", "post-weblog", "software", "legal_case", "legislation", "personal_communication", "manuscript",
     "interview", "broadcast", "motion_picture", "article-newspaper", "speech", "patent", "standard", "map")
)  # fmt: skip
"""The types that catalogues seldom hold, so that their absence says nothing."""
_DIFFERENCES = ("differs", "only-a-preprint", "unknown-registrant")
_LEGIBLE = 0.25  # the least confidence in a field, for a difference in it to be the author's and not ours


def verified(entries: Sequence[Reference]) -> Iterator[Finding]:
    for entry in entries:
        match = entry.match
        for doubt in entry.doubts:
            if doubt.code == "identifier-of-another":
                yield finding("identifier", "check-identifier-of-another", entry, **doubt.values)
        if (match and match.retracted) or any(doubt.code == "retracted" for doubt in entry.doubts):
            yield finding("retracted", "check-retracted", entry)
        elif not match and entry.looked_up and entry.record.get("type") not in UNCATALOGUED:
            yield finding("not-found", "check-not-found", entry, sure=not is_misread(entry))
        elif match and "DOI" in match.record and "DOI" not in entry.record:
            yield finding("missing-doi", "check-missing-doi", entry, doi=match.record["DOI"])
        if match and (doubts := [doubt for doubt in entry.doubts if doubt.code in _DIFFERENCES]):
            differences = [Notice(f"check-field-{doubt.code}", **doubt.values) for doubt in doubts]
            sure = any(entry.field_confidence.get(doubt.field or "", 1.0) >= _LEGIBLE for doubt in doubts)
            yield finding("differs", "check-differs", entry, differences=differences, sure=sure)
