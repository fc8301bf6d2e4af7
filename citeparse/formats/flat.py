"""A reference as one flat row, for CSV and for data frames."""

from typing import Any

from citeparse.formats.variables import doubts_of, issued_year, match_of, notes, text_of, variables_of, with_et_al
from citeparse.reference import Reference

_COMMON = """
    id type author editor title container-title issued volume issue page number edition collection-title genre
    publisher publisher-place authority section locator DOI URL arxiv ISBN ISSN PMID accessed note
"""
# Each column, and the variable that fills it. The record's id is `key`, since most tables have an `id` of their own.
_VARIABLES = {{"id": "key", "page": "pages"}.get(variable, variable): variable for variable in _COMMON.split()}
_PLACE = ("file", "line", "pdf-page", "footnote", "repeats")
COLUMNS = ("text", *_VARIABLES, "year", "other", "confidence", "doubts", "error", *_PLACE)
LATER_COLUMNS = ("match", "differs", "retracted", "cited", "cited_by")
"""Those that are there only with a catalogue, or after merging."""


def row_of(reference: Reference) -> dict[str, Any]:
    """The other cells of the table that the reference came from, then all of `COLUMNS`, with None for what is absent.

    >>> row = row_of(Reference("Salt", [], {"title": "Salt", "medium": "CD"}, 0.9, 2, row={"title": "Dr"}))
    >>> {column: value for column, value in row.items() if value}
    {'row.title': 'Dr', 'text': 'Salt', 'title': 'Salt', 'other': 'medium: CD', 'confidence': 0.9, 'line': 2}
    """
    variables = with_et_al(variables_of(reference.record))
    row = _cells(reference.row or {})
    row["text"] = reference.text
    for column, variable in _VARIABLES.items():
        row[column] = text_of(variables.pop(variable)) if variable in variables else None
    row |= {
        "year": issued_year(reference.record),
        "other": "; ".join(notes(variables)) or None,
        "confidence": reference.confidence,
        "doubts": "; ".join(doubts_of(reference)) or None,
        "error": reference.error,
        "file": reference.file,
        "line": reference.line,
        "pdf-page": reference.page,
        "footnote": reference.footnote,
        "repeats": reference.repeats,
    }
    if reference.looked_up:
        row |= {"match": None, "differs": None, "retracted": None} | match_of(reference)
    if reference.cited:
        row |= {"cited": reference.cited.times, "cited_by": text_of([*reference.cited.files])}
    return row


def _cells(cells: dict[str, Any]) -> dict[str, Any]:
    """A heading that is also one of ours is marked as the table's."""
    renamed = {}
    for heading, value in cells.items():
        name = heading
        while name in COLUMNS or name in LATER_COLUMNS or (name != heading and name in cells):
            name = f"row.{name}"
        renamed[name] = value
    return renamed
