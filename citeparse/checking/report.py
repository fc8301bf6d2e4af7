"""`Report` and `Finding`: what a check of one document came to, as data."""

from dataclasses import dataclass, field
from typing import Any, Literal

from citeparse.bibliography.mentions.callouts import Callout, Style
from citeparse.bibliography.mentions.targets import label_of
from citeparse.formats.variables import creators_of, issued_year
from citeparse.messages import Notice
from citeparse.reference import Reference

Code = Literal[
    "retracted",
    "unlisted",
    "ambiguous",
    "uncited",
    "duplicate",
    "numbering",
    "order",
    "incomplete",
    "implausible",
    "identifier",
    "differs",
    "not-found",
    "missing-doi",
]
"""In the order in which a report gives them."""
_LONGEST_NAME = 50


@dataclass(frozen=True, slots=True)
class Finding:
    """One thing to put right. It is about `entries`, or about the `callouts` that cite them or fail to."""

    code: Code
    notice: Notice
    entries: tuple[Reference, ...] = ()
    callouts: tuple[Callout, ...] = field(default=(), repr=False)
    sure: bool = field(default=True, repr=False)  # if not, our own reading may be at fault

    @property
    def message(self) -> str:
        """What is wrong, and what to do."""
        return self.notice.words("python")

    @property
    def page(self) -> int | None:
        """In a PDF, that of the first citation, or else of the first entry."""
        places = self.callouts or self.entries
        return places[0].page if places else None


@dataclass
class Report:
    """What was found in one document. Only the `findings` are about the manuscript."""

    file: str | None
    references: list[Reference] = field(default_factory=list, repr=False)
    citations: int = 0  # in the text
    style: Style | None = None
    findings: list[Finding] = field(default_factory=list)
    doubts: list[Finding] = field(default_factory=list)  # what looks like a fault, but may be our misreading
    unchecked: list[Notice] = field(default_factory=list)  # what was not checked, and why


def finding(code: Code, wording: str, *entries: Reference, sure: bool = True, **values: Any) -> Finding:
    """A finding about entries. Its wording may name the first as `entry`, and the rest as `others`."""
    names = [name_of(entry) for entry in entries]
    return Finding(code, Notice(wording, entry=names[0], others=names[1:], **values), entries, sure=sure)


def name_of(entry: Reference) -> str:
    """How a reader would refer to an entry: by its key or label, and its first author and year.

    >>> name_of(Reference("", record={"author": [{"family": "Voss"}], "issued": {"date-parts": [[2019]]}}, key="v19"))
    '[v19] Voss 2019'
    """
    record = entry.record
    people = creators_of(record)
    names = [" ".join(filter(None, map(each.get, ("non-dropping-particle", "family", "literal")))) for each in people]
    if len(names) > 2 or (names and "et-al" in record.get("custom", ())):
        who = f"{names[0]} et al."
    else:
        who = " & ".join(names) or record.get("title") or entry.text
    year = f"{issued_year(record) or ''}{record.get('year-suffix', '')}"
    label = label_of(entry) or entry.key
    return " ".join(
        filter(None, (label and f"[{label}]", who if len(who) <= _LONGEST_NAME else f"{who[:_LONGEST_NAME]}…", year))
    )


def first_name(entry: Reference) -> dict[str, str]:
    """That of its first author or editor, or nothing."""
    return next(iter(creators_of(entry.record)), {})


def is_misread(entry: Reference) -> bool:
    """Whether it may be no entry at all, or only a piece of one."""
    return bool(entry.failure) or any(doubt.code == "too-few-fields" for doubt in entry.doubts)
