"""From a marked rendering to a template: its fragments, each with the variable whose field it belongs to.

A field keeps its cue words, so each word that the style added is given to a field beside it. A rendering with a word
that cannot be placed is of no use.
"""

import re
from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import NamedTuple

from citeparse.learning.library.marks import CLOSE, MarkedPart, Marks
from citeparse.learning.library.records import NAMES
from citeparse.lexicon import fold

_MARK = re.compile("([\ue000-\uf8ff])")
_WORD = re.compile(r"((?:https?://|(?:dx\.)?doi\.org)\S*|[^\W_]+(?:['’][^\W_]+)*|&)")
_STRAY = re.compile(r"(?<=[.,;:] )\s*[.,;:]|(?<=[,;:])[.,]|\(\s*\)|\[\s*\]|(?<= ) ")
_QUOTED = re.compile(r"""([“„«»‘'"”]\s?)(.+?)(\s?[”“»«’'"])""")
_SAME_FIELD = {
    "collection-number": "collection-title",
    "page-first": "page",
    "number-of-pages": "page",
    "title-short": "title",
    "container-title-short": "container-title",
    "original-date": "note",
    "ISBN": "identifier",
    "ISSN": "identifier",
    "PMID": "identifier",
    "PMCID": "identifier",
    "archive_location": "identifier",
}
_ALONE = {"issued", "medium", "author", "note"}  # a cue of these is a field by itself: "n.d.", "[Internet]"
_WITHOUT_CUES = {
    "issued",
    "page",
    "volume",
    "title",
    "publisher",
    "publisher-place",
    "author",
    "organisation",
    "citation-number",
}
_CUES_FOLLOW = {"page", "edition", "volume", "editor", "translator", "genre", "accessed", "issue"}
_CUED = {*_ALONE, *_CUES_FOLLOW, "URL", "DOI", "identifier", "number", "collection-title"}

CueVariables = Mapping[str, frozenset[str]]
"""The variables that a word or phrase, folded, may announce."""


class Fragment(NamedTuple):
    """Some text, and its field: "" for punctuation. With a `slot`, it is a value that another may stand in for."""

    text: str
    field: str = ""
    slot: str = ""
    italic: bool = False


def template_of(rendered: str, marks: Marks, cues: CueVariables) -> list[Fragment] | None:
    """None if a word cannot be placed."""
    fragments: list[Fragment] = []
    hints: dict[int, frozenset[str]] = {}  # for each cue, by its place, the fields that it may belong to
    for text, within in _stretches(rendered, marks):
        if within and not within[-1].cue:
            quoted = _QUOTED.fullmatch(text)  # the marks stay when the value is exchanged
            fragments += (
                [Fragment(quoted[1]), _value(quoted[2], within), Fragment(quoted[3])]
                if quoted
                else [_value(text, within)]
            )
            continue
        own = {_SAME_FIELD.get(part.variable, part.variable) for part in within[-1:]} & _CUED
        for part, variables in _phrases(text, cues):
            if variables is not None:
                hints[len(fragments)] = frozenset(own or variables)
            fragments.append(Fragment(part))
    fragments = _with_roles(fragments)
    fields = [fragment.field for fragment in fragments]
    for index, hinted in hints.items():
        if field := _field_for(index, hinted, fragments, fields):
            fragments[index] = Fragment(fragments[index].text, field)
        elif hinted:  # citeproc-py prints some labels whose variable is empty
            fragments[index] = Fragment("")
            if index + 1 < len(fragments) and not fields[index + 1]:
                fragments[index + 1] = Fragment(fragments[index + 1].text.lstrip(".:"))
        else:
            return None
    return _tidied(fragments)


def _phrases(text: str, cues: CueVariables) -> Iterator[tuple[str, frozenset[str] | None]]:
    """The style's own text as gaps, with None, and as words or known phrases, with what they may announce."""
    parts, start = _WORD.split(text), 1
    yield parts[0], None
    while start < len(parts):
        ends = range(len(parts) - 1, start, -2)
        end = next((end for end in ends if fold("".join(parts[start:end])) in cues), start + 1)
        phrase = "".join(parts[start:end])
        yield phrase, cues.get(fold(phrase), frozenset(("URL", "DOI") * ("/" in phrase)))
        yield parts[end], None
        start = end + 1


def _tidied(fragments: list[Fragment]) -> list[Fragment]:
    """With each gap in one fragment, and without the doubled marks that a missing variable leaves."""
    tidy: list[Fragment] = []
    for fragment in fragments:
        if not fragment.field and tidy and not tidy[-1].field:
            tidy[-1] = Fragment(_STRAY.sub("", tidy[-1].text + fragment.text))
        elif fragment.text:
            tidy.append(fragment)
    return tidy


def _stretches(rendered: str, marks: Marks) -> Iterator[tuple[str, list[MarkedPart]]]:
    """Each stretch of text between marks, and the parts that it is within, the outermost first."""
    within: list[MarkedPart] = []
    for text in _MARK.split(rendered):
        if text == CLOSE:
            del within[-1:]
        elif text in marks.parts:
            within.append(marks.parts[text])
        elif text:
            yield text, within


def _value(text: str, within: list[MarkedPart]) -> Fragment:
    variable = within[-1].variable
    if variable in ("family", "organisation"):
        role = within[-2].variable
        return Fragment(text, "organisation" if (variable, role) == ("organisation", "author") else role, variable)
    if not _WORD.search(text):
        return Fragment(text)
    return Fragment(text, _SAME_FIELD.get(variable, variable), variable.removesuffix("-short"))


def _with_roles(fragments: list[Fragment]) -> list[Fragment]:
    """Given names, "and" and "(eds.)" take the role of the nearest name, on the left if that is in their own list."""
    result = list(fragments)
    for index, fragment in enumerate(fragments):
        if fragment.field == "names":
            left, right = (_nearest_field(side) for side in (fragments[index::-1], fragments[index:]))
            people = [role for role in (left, right) if role in NAMES]
            if len(people) == 2 and fragments[index + 1].slot == "family" and not fragments[index - 1].field:
                people.reverse()  # it opens a list, and the one before has ended
            result[index] = Fragment(fragment.text, people[0] if people else left if left == "organisation" else right)
    return result


def _nearest_field(fragments: list[Fragment]) -> str:
    return next((fragment.field for fragment in fragments if fragment.field not in ("", "names")), "")


def _field_for(index: int, hints: frozenset[str], fragments: list[Fragment], fields: list[str]) -> str:
    """`fields` has those of the values alone, and `fragments` also those of the cues before this one."""
    before, after = _nearest_field(fragments[index::-1]), next(filter(None, fields[index:]), "")
    gap = "".join(
        fragment.text for fragment in takewhile(lambda fragment: not fragment.field, reversed(fragments[:index]))
    )
    close_behind = not gap.strip(" -(")
    if before in hints and (close_behind or after not in hints):
        return before
    if after in hints or (after == "DOI" and "URL" in hints) or (after == "URL" and "accessed" in hints):
        return after
    if hints:
        return min(hints & (_ALONE | {"genre"} - set(fields)), default="") if "page" not in hints else ""
    if close_behind and before in _CUES_FOLLOW:
        return before
    return "" if after in _WITHOUT_CUES else after
