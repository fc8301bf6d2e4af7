"""From a marked rendering to a pattern: its pieces, each with the variable whose field it belongs to.

A field keeps its cue words, so each word that the style added is given to a field beside it. A rendering with a word
that cannot be placed is of no use.
"""

import re
from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import NamedTuple

from citeparse.learning.library.marks import CLOSE, Marks, Part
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

Cues = Mapping[str, frozenset[str]]
"""The variables that a word or phrase, folded, may announce."""


class Piece(NamedTuple):
    """Some text, and its field: "" for punctuation. With a `slot`, it is a value that another may stand in for."""

    text: str
    field: str = ""
    slot: str = ""


def pattern_of(rendered: str, marks: Marks, cues: Cues) -> list[Piece] | None:
    """None if a word cannot be placed."""
    pieces: list[Piece] = []
    hints: dict[int, frozenset[str]] = {}  # for each cue, by its place, the fields that it may belong to
    for text, within in _stretches(rendered, marks):
        if within and not within[-1].cue:
            quoted = _QUOTED.fullmatch(text)  # the marks stay when the value is exchanged
            pieces += (
                [Piece(quoted[1]), _value(quoted[2], within), Piece(quoted[3])] if quoted else [_value(text, within)]
            )
            continue
        own = {_SAME_FIELD.get(part.variable, part.variable) for part in within[-1:]} & _CUED
        for part, variables in _phrases(text, cues):
            if variables is not None:
                hints[len(pieces)] = frozenset(own or variables)
            pieces.append(Piece(part))
    pieces = _with_roles(pieces)
    fields = [piece.field for piece in pieces]
    for index, hinted in hints.items():
        if field := _field_for(index, hinted, pieces, fields):
            pieces[index] = Piece(pieces[index].text, field)
        elif hinted:  # citeproc-py prints some labels whose variable is empty
            pieces[index] = Piece("")
            if index + 1 < len(pieces) and not fields[index + 1]:
                pieces[index + 1] = Piece(pieces[index + 1].text.lstrip(".:"))
        else:
            return None
    return _tidied(pieces)


def _phrases(text: str, cues: Cues) -> Iterator[tuple[str, frozenset[str] | None]]:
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


def _tidied(pieces: list[Piece]) -> list[Piece]:
    """With each gap in one piece, and without the doubled marks that a missing variable leaves."""
    tidy: list[Piece] = []
    for piece in pieces:
        if not piece.field and tidy and not tidy[-1].field:
            tidy[-1] = Piece(_STRAY.sub("", tidy[-1].text + piece.text))
        elif piece.text:
            tidy.append(piece)
    return tidy


def _stretches(rendered: str, marks: Marks) -> Iterator[tuple[str, list[Part]]]:
    """Each stretch of text between marks, and the parts that it is within, the outermost first."""
    within: list[Part] = []
    for text in _MARK.split(rendered):
        if text == CLOSE:
            del within[-1:]
        elif text in marks.parts:
            within.append(marks.parts[text])
        elif text:
            yield text, within


def _value(text: str, within: list[Part]) -> Piece:
    variable = within[-1].variable
    if variable in ("family", "organisation"):
        role = within[-2].variable
        return Piece(text, "organisation" if (variable, role) == ("organisation", "author") else role, variable)
    if not _WORD.search(text):
        return Piece(text)
    return Piece(text, _SAME_FIELD.get(variable, variable), variable.removesuffix("-short"))


def _with_roles(pieces: list[Piece]) -> list[Piece]:
    """Given names, "and" and "(eds.)" take the role of the nearest name, on the left if that is in their own list."""
    result = list(pieces)
    for index, piece in enumerate(pieces):
        if piece.field == "names":
            left, right = (_nearest_field(side) for side in (pieces[index::-1], pieces[index:]))
            people = [role for role in (left, right) if role in NAMES]
            if len(people) == 2 and pieces[index + 1].slot == "family" and not pieces[index - 1].field:
                people.reverse()  # it opens a list, and the one before has ended
            result[index] = Piece(piece.text, people[0] if people else left if left == "organisation" else right)
    return result


def _nearest_field(pieces: list[Piece]) -> str:
    return next((piece.field for piece in pieces if piece.field not in ("", "names")), "")


def _field_for(index: int, hints: frozenset[str], pieces: list[Piece], fields: list[str]) -> str:
    """`fields` has those of the values alone, and `pieces` also those of the cues before this one."""
    before, after = _nearest_field(pieces[index::-1]), next(filter(None, fields[index:]), "")
    gap = "".join(piece.text for piece in takewhile(lambda piece: not piece.field, reversed(pieces[:index])))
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
