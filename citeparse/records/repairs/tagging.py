"""One reference's spans while they are being repaired. Repairs speak of CSL variables, so they suit any model."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from citeparse.lexicon import Lexicon
from citeparse.reference import Span, Tag


class TagSet:
    """The variable that each of a model's tags fills, and the tag to use for each variable."""

    def __init__(self, tags: Sequence[Tag]) -> None:
        self.variables = {tag.name: tag.csl for tag in tags}
        self.types = {tag.name: tag.type for tag in tags}
        # A tag that is named after its variable is preferred, and then the first.
        preferred = sorted(tags, key=lambda tag: tag.name != tag.csl)
        self.labels = {tag.csl: tag.name for tag in reversed(preferred) if not tag.literal}
        self.book = next((tag.name for tag in tags if (tag.csl, tag.type) == ("container-title", "chapter")), None)
        self.organisation = next((tag.name for tag in tags if tag.csl == "author" and tag.literal), None)


class Tagging:
    def __init__(self, text: str, spans: Sequence[Span], tags: TagSet, lexicon: Lexicon, in_note: bool) -> None:
        self.text, self.spans, self.tags, self.lexicon = text, list(spans), tags, lexicon
        self.in_note = in_note

    def is_law(self) -> bool:
        return any(self.tags.types.get(span.label) in ("legal_case", "legislation") for span in self.spans)

    def text_of(self, span: Span) -> str:
        return self.text[span.start : span.end]

    def variable_of(self, span: Span | None) -> str | None:
        return self.tags.variables.get(span.label) if span else None

    def of(self, *variables: str) -> list[Span]:
        """The spans that fill any of these variables."""
        filled = self.tags.variables
        return [span for span in self.spans if filled.get(span.label) in variables]

    def before(self, position: int) -> Span | None:
        """The last span that begins before this position."""
        return next((span for span in reversed(self.spans) if span.start < position), None)

    def after(self, span: Span) -> Span | None:
        return next((other for other in self.spans if other.start >= span.end), None)

    def give(self, start: int, end: int, variable: str) -> None:
        """Make this stretch of the text one span of this variable, if the model has a tag for it."""
        if label := self.tags.labels.get(variable):
            self.label(start, end, label)

    def label(self, start: int, end: int, label: str) -> None:
        """Make this stretch of the text one span, and cut back those that it overlaps."""
        earlier = [Span(first, min(last, start), name) for first, last, name in self.spans if first < start]
        later = [Span(max(first, end), last, name) for first, last, name in self.spans if last > end]
        stripped = map(self._stripped, (*earlier, Span(start, end, label), *later))
        self.spans = [span for span in stripped if span.start < span.end]

    def _stripped(self, span: Span) -> Span:
        field = self.text_of(span)
        if field[:1] != " " != field[-1:]:
            return span
        return Span(span.end - len(field.lstrip()), span.start + len(field.rstrip()), span.label)


class Repair(NamedTuple):
    """`apply` is called for each span of these variables whose text matches the pattern `trigger` from its start.

    The triggers are tried on nearly every span, so they must be quick. `.*+` jumps to the span's end at no cost, and
    a lookbehind can then test its last characters.
    """

    variables: tuple[str, ...]
    trigger: str
    apply: Callable[[Tagging, Span], None]
