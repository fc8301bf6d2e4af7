"""Checking fields that a person has marked."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from citeparse.errors import CiteparseError
from citeparse.reference import Span
from citeparse.suggestions import suggest


def check_spans(text: str, spans: Sequence[Span], tags: Collection[str] | None = None) -> None:
    """Raise unless the sorted spans are separate parts of the text, with labels among the `tags` if any are given."""
    for start, end, label in spans:
        if not 0 <= start <= end <= len(text):
            raise CiteparseError(
                f"the span {start}-{end} is not a part of the text, which has {len(text)} characters;"
                " count characters from 0"
            )
        if tags is not None and label not in tags:
            raise CiteparseError(f"{label!r} is no tag of this model; {suggest(label, tags)}")
    for first, second in pairwise(spans):
        if second.start < first.end:
            raise CiteparseError(
                f"the spans {first.start}-{first.end} and {second.start}-{second.end} overlap;"
                " end the first where the second starts"
            )
