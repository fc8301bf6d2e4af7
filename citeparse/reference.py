"""`Reference`, the one type for an entry from its reading to its output, and the parts that the stages add to it."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias
from zlib import crc32

from citeparse.messages import Face, Notice, words

if TYPE_CHECKING:  # importing the package must not load NumPy: the command sets its thread count first
    import numpy as np
    from numpy.typing import NDArray

Labels: TypeAlias = "NDArray[np.int64]"
"""A tagging: the number of each word's tag."""

Record = dict[str, Any]
"""A CSL-JSON item."""

DOUBTFUL = 0.5
"""A reference with a lower confidence deserves a look."""
DOUBT_FACTOR = 0.45
"""The share of its confidence that a reference keeps when a check raises doubts, however many."""
WEIGHED = ("title", "container-title", "publisher", "publisher-place", "volume", "page", "issue", "author", "editor",
           "issued")  # fmt: skip
"""The variables that have a confidence of their own."""
UNWEIGHED = 255
"""In place of a percent, for a variable that the model did not read in the reference's own text."""
OWN_WORK = ""
"""In place of an id in `Review.link`: the citation repeats no other."""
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


class Box(NamedTuple):
    """Where something is printed: its page from 1, and its edges in points from the page's top left corner."""

    page: int
    left: float
    top: float
    right: float
    bottom: float


class Doubt(Notice):
    """A reason to check a record. `field` is the CSL variable in doubt, or None for the record as a whole.

    One that was read back from a file has lost its values, and keeps its sentence as the value `text`.
    """

    __slots__ = ()

    @property
    def field(self) -> str | None:
        return self.values.get("field")

    @property
    def reason(self) -> str:
        return self.words("python")

    def words(self, face: Face) -> str:
        return self.values.get("text") or words(self.code, self.values, face)

    def __repr__(self) -> str:
        return f"Doubt(field={self.field!r}, reason={self.reason!r}, code={self.code!r})"


def lowered(confidence: float) -> float:
    return round(DOUBT_FACTOR * confidence, 3)


class Parse(NamedTuple):
    """What a text says by itself. An "ibid." or a dash in it is still a marker, under `custom` in the record."""

    spans: list[Span]
    record: Record
    confidence: float
    failure: Notice | None = None
    doubts: tuple[Doubt, ...] = ()
    percents: bytes = b""  # as in `Reference`

    def doubted(self, *doubts: Doubt) -> "Parse":
        return self._replace(confidence=lowered(self.confidence), doubts=(*self.doubts, *doubts))

    def __reduce__(self) -> tuple[Any, ...]:
        # Named tuples are slow to pickle, and a parse from another process would have one for each span.
        return _unpickled, (list(map(tuple, self.spans)), *self[1:])


def _unpickled(spans: list[tuple[int, int, str]], *rest: Any) -> Parse:
    return Parse([tuple.__new__(Span, span) for span in spans], *rest)


class Review(NamedTuple):
    """What a person has decided about an entry."""

    edits: Mapping[str, Any] = {}  # typed values, by variable; None takes a variable away
    link: str | None = None  # the id of the entry whose work a citation in a note repeats, or OWN_WORK
    checked: bool = False
    removed: bool = False


class Mention(NamedTuple):
    """A place where the text cites an entry: the citation as printed, its sentence, and in a PDF its page."""

    marker: str
    context: str
    page: int | None


class Match(NamedTuple):
    """A catalogue's record of the work that a reference means. `differs` names the variables that it has wrong."""

    id: str
    catalogue: str
    record: Record
    differs: tuple[str, ...] = ()
    retracted: bool = False


class Cited(NamedTuple):
    """How many of the merged entries are of one work, and the files that hold them."""

    times: int
    files: tuple[str, ...]


@dataclass(slots=True)
class Reference:
    """One entry of a document. Reading gives its text and place, tagging its `parse`, and `resolve` its record.

    With no `parse`, its record is taken as it stands.
    """

    text: str
    spans: list[Span] = field(default_factory=list)
    record: Record = field(default_factory=dict)
    confidence: float = 1.0
    line: int = 1  # of a text file, the line; of a table, the row; of a document, the place among its entries
    _: KW_ONLY
    file: str | None = None
    page: int | None = None
    footnote: str | None = None  # the note's mark
    row: dict[str, Any] | None = None  # a table's other cells, by heading
    key: str | None = None  # the author's own, which is then the record's id as well
    repeats: str | None = None  # for a short form in a note, the id of the entry that first gave its work
    doubts: tuple[Doubt, ...] = ()
    failure: Notice | None = None  # why it could not be read or parsed; `text` may then be only its beginning
    mentions: tuple[Mention, ...] | None = None  # None unless they were asked for, and the document has a text
    match: Match | None = None
    looked_up: bool = False  # whether a catalogue had its work, or every one answered that it had not
    cited: Cited | None = None  # on the first entry of a work, after merging

    listed: bool = field(default=False, repr=False)  # in the list of a document that was read whole
    boxes: tuple[Box, ...] = field(default=(), repr=False)
    anchors: tuple[str, ...] = field(default=(), repr=False)  # the names by which the document's links lead here
    position: int = field(default=0, repr=False)  # the `number` of its first `Line`, which places it in the body
    italics: tuple[tuple[int, int], ...] = field(default=(), repr=False)  # stretches of the text
    title_block: tuple[int, int] | None = field(default=None, repr=False)  # what markup sets apart for the title
    linked_doi: str | None = field(default=None, repr=False)  # one that a link holds, and the text does not print
    parse: Parse | None = field(default=None, repr=False)
    review: Review | None = field(default=None, repr=False)
    depends_on: int | None = field(default=None, repr=False)  # the `checksum` of the entry from which it took values
    percents: bytes = field(default=b"", repr=False, compare=False)  # for each of WEIGHED; a dict for each is slow

    @property
    def checksum(self) -> int:
        """Of its text. It names the entry whatever becomes of its id."""
        return crc32(self.text.encode(errors="replace"))

    @property
    def error(self) -> str | None:
        """Why the reference could not be parsed, in words."""
        return self.failure.words("python") if self.failure else None

    @property
    def field_confidence(self) -> dict[str, float]:
        """The chance that each of the main variables is right. It is empty unless the model made this reference."""
        record, pairs = self.record, zip(WEIGHED, self.percents, strict=False)
        return {name: _CHANCES[percent] for name, percent in pairs if name in record and percent != UNWEIGHED}
