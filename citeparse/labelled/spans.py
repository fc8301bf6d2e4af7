"""Checking fields that a person has marked."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from citeparse.errors import CiteparseError
from citeparse.reference import Span
from citeparse.suggestions import suggestion


def check_spans(text: str, spans: Sequence[Span], tags: Collection[str] | None = None) -> None:
    """Raise unless the sorted spans are separate parts of the text, with labels among the `tags` if any are given."""
    for start, end, label in spans:
        if not 0 <= start <= end <= len(text):
            raise CiteparseError("span-outside-text", start=start, end=end, length=len(text))
        if tags is not None and label not in tags:
            raise CiteparseError("span-label-unknown", label=label, suggestion=suggestion(label, tags))
    for first, second in pairwise(spans):
        if second.start < first.end:
            raise CiteparseError(
                "spans-overlap",
                first_start=first.start,
                first_end=first.end,
                second_start=second.start,
                second_end=second.end,
            )
