"""The values that a person has typed, which go over whatever the text gives."""

from collections.abc import Mapping
from typing import Any

from citeparse.records.variables import VARIABLES
from citeparse.reference import Record


def edited(record: Record, edits: Mapping[str, Any]) -> Record:
    """The record with these variables set, or with None taken away. Those that CSL lacks are under `custom`.

    >>> edited({"title": "Salt", "page": "4"}, {"page": None, "arxiv": "2101.00001"})
    {'title': 'Salt', 'custom': {'arxiv': '2101.00001'}}
    """
    if not edits:
        return record
    changed, custom = dict(record), dict(record.get("custom", {}))
    for variable, value in edits.items():
        home = changed if variable in VARIABLES or variable == "type" else custom
        home[variable] = value
        if value is None:
            del home[variable]
    return {name: value for name, value in (changed | {"custom": custom}).items() if value != {}}
