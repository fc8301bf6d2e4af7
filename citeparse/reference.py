"""What the stages hand to each other: tags, spans and parsed references."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

if TYPE_CHECKING:  # importing the package must not load NumPy: the command sets its thread count first
    import numpy as np
    from numpy.typing import NDArray

Labels: TypeAlias = "NDArray[np.int64]"
"""A tagging: the number of each word's tag."""

Record = dict[str, Any]
"""A CSL-JSON item."""

WEIGHED = ("title", "container-title", "publisher", "publisher-place", "volume", "page", "issue", "author", "editor",
           "issued")  # fmt: skip
"""The variables that have a confidence of their own."""
UNWEIGHED = 255
"""In place of a percent, for a variable that the model did not read in the reference's own text."""
_CHANCES = [percent / 100 for percent in range(101)]


class Tag(NamedTuple):
    """A tag of a rule file: the CSL variable that it fills, and the CSL item type that it suggests, if any.

    The text of a `literal` tag is one or more organisations, which are never split as people are.
    """

    name: str
    csl: str = "note"
    type: str | None = None
    literal: bool = False


class Span(NamedTuple):
    """The field `text[start:end]`, with the punctuation that belongs to it."""

    start: int
    end: int
    label: str


class Doubt(NamedTuple):
    """A reason to check a record. `field` is the CSL variable in doubt, or None for the record as a whole."""

    field: str | None
    reason: str


@dataclass(frozen=True, slots=True)
class Reference:
    """One parsed reference, as a line of JSONL output holds it."""

    text: str
    spans: list[Span]
    record: Record
    confidence: float
    line: int
    error: str | None = None
    file: str | None = None
    page: int | None = None
    footnote: str | None = None
    row: dict[str, Any] | None = None
    doubts: tuple[Doubt, ...] = ()
    key: str | None = None  # the author's own, from LaTeX, which is then the record's id as well
    percents: bytes = field(default=b"", repr=False, compare=False)  # for each of WEIGHED; a dict for each is slow
    repeats: str | None = None  # for a short form in a note, the id of the entry that first gave its work

    @property
    def field_confidence(self) -> dict[str, float]:
        """The chance that each of the main variables is right. It is empty unless the model made this reference."""
        record, pairs = self.record, zip(WEIGHED, self.percents, strict=False)
        return {name: _CHANCES[percent] for name, percent in pairs if name in record and percent != UNWEIGHED}
