"""Reading a library: BibTeX, RIS or CSL-JSON, as records that hold only what rendering uses."""

import re
import warnings
from collections.abc import Iterator
from pathlib import Path

from citeparse.errors import CiteparseError, CiteparseWarning
from citeparse.formats.variables import Name, family_of, without_rich_text
from citeparse.reading.record_files import read_record_file
from citeparse.reference import Record
from citeparse.text.cleaning import clean

NAMES = ("author", "editor", "translator")
_TEXTS = (
    "title",
    "container-title",
    "collection-title",
    "publisher",
    "publisher-place",
    "genre",
    "number",
    "volume",
    "issue",
    "page",
    "edition",
    "DOI",
    "URL",
    "ISBN",
)
_LONGEST_VALUE, _MOST_NAMES = 400, 30
_MARKS = re.compile("[\ue000-\uf8ff]")  # rendering sets its own marks in these characters
_YEARS = range(1000, 3000)


def read_library(path: Path) -> list[Record]:
    """The records of a file, or of each file in a folder, that hold anything to render."""
    if path.is_dir():
        files = sorted(file for file in path.rglob("*") if file.is_file() and not file.name.startswith("."))
        records = [record for file in files for record in read_library(file)]
    else:
        records = [record for record in map(_plain, _items(path)) if len(record) > 1]
    if not records:
        raise CiteparseError("no-records").at(path)
    return records


def _items(path: Path) -> Iterator[Record]:
    """A broken entry is passed over with a warning, since a library is only a source of examples."""
    for reference in read_record_file(path):
        if reference.failure:
            warnings.warn(CiteparseWarning(reference.failure.at(f"line {reference.line}").at(path)), stacklevel=1)
        yield reference.record


def _plain(item: Record) -> Record:
    record: Record = {"type": item.get("type", "document")}
    record |= {name: text for name in _TEXTS if name in item and (text := _text(item[name]))}
    for role in NAMES:
        if names := [*filter(None, map(_name, item.get(role, ())[:_MOST_NAMES]))]:
            record[role] = names
    if (days := item.get("issued", {}).get("date-parts")) and days[0][0] in _YEARS:
        record["issued"] = {"date-parts": days[:1]}
    return record


def _text(value: str) -> str:
    text = clean(without_rich_text(value if value.isascii() else _MARKS.sub("", value)))
    return text if len(text) <= _LONGEST_VALUE else ""


def _name(name: Name) -> Name:
    family, given = _text(family_of(name)), _text(name.get("given", ""))
    if family and given:
        suffix = _text(name.get("suffix", ""))
        return {"family": family, "given": given} | ({"suffix": suffix} if suffix else {})
    whole = _text(name.get("literal", "")) or family
    return {"literal": whole} if whole else {}
