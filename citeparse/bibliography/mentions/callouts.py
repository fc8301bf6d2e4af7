"""`Callout`, a citation in the running text, and the items that it cites."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from citeparse.document import Line
from citeparse.reference import Mention, Reference

Style = Literal["number", "superscript", "author-year", "author-page", "label", "key", "note"]
"""How a callout names its works: `[3]` or `(3)`; a raised 3; `(Voss 2019)`; `(Voss 45)`; `[Vos19]`; by a command or a
field that holds their keys; or by the mark of a note that cites them."""


class Part(NamedTuple):
    """`line.text[start:end]`."""

    line: Line
    start: int
    end: int


@dataclass(slots=True)
class CitedItem:
    """One work that a callout names. In `(see Voss 2019, pp. 3–4, for tides)`, the `label` is "Voss 2019", the
    `prefix` "see", the `locator` "pp. 3–4" and the `suffix` "for tides". Each number of a range is an item."""

    label: str
    candidates: tuple[Reference, ...] = ()  # the entries that fit it
    likely: Reference | None = None  # if none fits, one whose year or name is only slightly off
    prefix: str = ""
    locator: str = ""
    suffix: str = ""

    @property
    def entry(self) -> Reference | None:
        """The entry that it cites. Between several candidates, we never guess."""
        return self.candidates[0] if len(self.candidates) == 1 else None


@dataclass(slots=True)
class Callout:
    """A citation as it is printed, with its brackets. Callouts never overlap, but for the marks of notes."""

    marker: str
    style: Style
    items: list[CitedItem]
    parts: tuple[Part, ...]  # one, unless it runs over the end of a line of a PDF or of wrapped text
    context: str  # its sentence
    narrative: bool = False  # the sentence names the authors, so that the brackets hold only years
    names: str = ""  # of a narrative citation, the marker up to its bracket, if they stand there: "Voss et al.'s "
    bare: bool = False  # it has no brackets of its own, as in "see Voss 2019", "ref. 3" or a superscript
    aside: bool = False  # it stands in a note, a table or a caption

    @property
    def page(self) -> int | None:
        box = self.parts[0].line.box
        return box.page if box else None

    @property
    def mention(self) -> Mention:
        return Mention(self.marker, self.context, self.page)


@dataclass(slots=True)
class Marker:
    """A stretch of the running text that may be a callout. One that is not `sure` needs more evidence."""

    start: int
    end: int
    style: Style
    items: list[CitedItem]
    sure: bool = True
    narrative: bool = False
    names: str = ""
    bare: bool = False


def coverage(markers: Iterable[Marker]) -> set[int]:
    """The `id()` of each entry that these may cite."""
    return {id(entry) for marker in markers for item in marker.items for entry in item.candidates}
