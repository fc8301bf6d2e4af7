"""`Citation`, which is what a field or a command will hold, and `Manuscript`, which each format implements."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, Protocol

from citeparse.bibliography.mentions.callouts import Callout, CitedItem, Part
from citeparse.messages import Notice
from citeparse.readers.markup.paragraphs import TracedLine
from citeparse.reference import Record, Reference

Form = Literal["bracketed", "narrative", "year", "bare"]
"""What the citation prints: "(Voss, 2019)" or "[3]"; "Voss (2019)"; "(2019)" after a name; or "Voss 2019"."""

# CSL's labels, by the words that announce each kind of place.
_LABELS = {
    "page": "p pp page pages pg s ss pág págs pag с стр",
    "chapter": "ch chap chapter chapters kap cap",
    "section": "sec sect section sections § §§",
    "paragraph": "para paras paragraph ¶ rn rz",
    "figure": "fig figs figure abb",
    "volume": "vol vols volume bd",
    "line": "l ll line lines",
    "column": "col cols sp",
    "folio": "fol fols",
}
OF_THE_LIST = ("custom", "citation-number", "citation-label")
"""The fields of a record that tell of its entry, and not of the work."""

_LOCATOR = re.compile(r"[:,\s]*(?:(?P<word>[^\W\d]+\b|§+|¶)\.?\s*)?(?P<place>.+)")


class Cite(NamedTuple):
    """One work of a citation. In "see Voss 2019, pp. 3–4", the `label` is "page" and the `locator` "3–4"."""

    entry: Reference
    prefix: str = ""
    label: str = ""
    locator: str = ""
    suffix: str = ""

    @property
    def key(self) -> str:
        return str(self.entry.record["id"])


class Citation(NamedTuple):
    """What takes the place of the text from the start of the `first` part to the end of the `last`."""

    callout: Callout
    cites: list[Cite]
    form: Form
    first: Part
    last: Part

    def without_names(self) -> "Citation | None":
        """The same from its bracket or its year on, which leaves the authors' names as text."""
        callout = self.callout
        found = re.search(r"[(\[（]|(?<!,) (?=\d{4})", callout.marker[max(len(callout.names) - 1, 0) :])
        if self.form not in ("narrative", "bare") or not found:
            return None
        from_end = len(found.string) - (found.end() if callout.bare else found.start())
        for part in reversed(callout.parts):
            if from_end <= part.end - part.start:
                return self._replace(form="year", first=part._replace(start=part.end - from_end))
            from_end -= part.end - part.start + 1  # a space joins the lines
        return None


class Manuscript(Protocol):
    """A file that is being rewritten. Its `lines` are the reader's, by their numbers."""

    lines: dict[int, TracedLine]

    def note_live(self, callouts: Sequence[Callout]) -> None:
        """Learn of the citations that are fields or commands already."""

    def make_live(self, citation: Citation) -> bool:
        """Whether it could be done. Citations are given from the last to the first."""

    def replace_list(self, runs: Sequence[Sequence[TracedLine]], uncited: Sequence[Reference]) -> list[Notice]:
        """Make a bibliography of the list, which is given as runs of lines, and say what the user must still do."""

    def has_record(self, entry: Reference) -> bool:
        """Whether the copy takes its record from this entry."""

    def written(self) -> bytes: ...


def fingerprint(record: Record) -> str:
    """What is the same in two entries that give a work alike."""
    own = {name: value for name, value in record.items() if name not in OF_THE_LIST}
    return json.dumps(own | {"id": None}, sort_keys=True)


def shares_paragraph(lines: Mapping[int, TracedLine], traced: TracedLine, step: int) -> bool:
    """Whether the line before this one, or the one after it, is of the same paragraph."""
    neighbour = lines.get(traced.line.number + step)
    return neighbour is not None and neighbour.paragraph is traced.paragraph


def citation_of(callout: Callout) -> Citation | None:
    """None if it cannot be linked. Beside a work that can, an unlisted name and year are kept as its affix."""
    in_words = callout.style == "author-year"
    if not all(item.entry for item in callout.items) and (not in_words or callout.narrative or callout.bare):
        return None
    cites: list[Cite] = []
    unlinked: list[str] = []
    for item in callout.items:
        if item.entry:
            cite = _cite(item, item.entry)
            cites.append(cite._replace(prefix="; ".join([*unlinked, cite.prefix]).rstrip()))
            unlinked = []
        else:
            unlinked.append(", ".join(filter(None, (f"{item.prefix} {item.label}".strip(), item.locator, item.suffix))))
    if not cites:
        return None
    cites[-1] = cites[-1]._replace(suffix="; ".join([cites[-1].suffix, *unlinked]))
    form: Form = "bracketed"
    if in_words and (callout.narrative or callout.bare):
        form = "bare" if callout.bare else "narrative" if callout.names else "year"
    return Citation(callout, cites, form, callout.parts[0], callout.parts[-1])


def _cite(item: CitedItem, entry: Reference) -> Cite:
    """A place of a kind that CSL has no label for, such as "Theorem 2", joins the suffix."""
    label = locator = ""
    others = [item.suffix]
    if found := _LOCATOR.fullmatch(item.locator):
        word = (found["word"] or "p").lower()
        if label := next((name for name, words in _LABELS.items() if word in words.split()), ""):
            locator = found["place"]
        else:
            others.insert(0, item.locator.strip(":, "))
    return Cite(entry, item.prefix, label, locator, "".join(f", {text}" for text in others if text))
