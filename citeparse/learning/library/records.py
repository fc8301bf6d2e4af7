"""Reading a library: BibTeX, RIS or CSL-JSON, as records that hold only what rendering uses."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import orjson

from citeparse.errors import CiteparseError
from citeparse.reading.references import read_text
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
_UNWANTED = re.compile(r"</?(?:i|b|em|sub|sup|sc|span)\b[^>]*>|[\ue000-\uf8ff]")  # CSL's rich text, and our own marks
_BIBTEX_ENTRY = re.compile(r"^\s*@\w+\s*[{(]", re.MULTILINE)
_JSON = re.compile(r"\{|\[\s*[{\]]")
_RIS_ENTRY = re.compile(r"^TY  - ", re.MULTILINE)


def read_library(path: Path) -> list[Record]:
    """The records of a file, or of each file in a folder, that hold anything to render."""
    if path.is_dir():
        files = sorted(file for file in path.rglob("*") if file.is_file() and not file.name.startswith("."))
        records = [record for file in files for record in read_library(file)]
    else:
        records = [record for record in map(_plain, _items(path)) if len(record) > 1]
    if not records:
        raise CiteparseError(f"{path}: holds no records; export the library as BibTeX, RIS or CSL-JSON")
    return records


def _items(path: Path) -> Iterator[Record]:
    text = read_text(path).lstrip()
    if _JSON.match(text):
        yield from _csl_items(text, path)
    elif _RIS_ENTRY.search(text):
        from citeparse.learning.library.exchange import ris_items

        yield from ris_items(text)
    elif _BIBTEX_ENTRY.search(text):
        from citeparse.learning.library.exchange import bibtex_items

        yield from bibtex_items(text, path)
    else:
        raise CiteparseError(f"{path}: is not BibTeX, RIS or CSL-JSON; give plain references to --unlabeled")


def _csl_items(text: str, path: Path) -> Iterator[Record]:
    """An array, one item, or an item on each line."""
    one_a_line = text.partition("\n")[0].rstrip().endswith("}")
    for number, part in enumerate(text.split("\n") if one_a_line else [text]):
        try:
            found = orjson.loads(part) if part.strip() else []
        except orjson.JSONDecodeError as error:
            raise CiteparseError(f"{path}: line {number + error.lineno}: is not valid JSON ({error.msg})") from None
        yield from (item for item in (found if isinstance(found, list) else [found]) if isinstance(item, dict))


def _plain(item: Record) -> Record:
    record: Record = {"type": _text(item.get("type")) or "document"}
    record |= {name: text for name in _TEXTS if (text := _text(item.get(name)))}
    for role in NAMES:
        given = item.get(role)
        if isinstance(given, list) and (names := [*filter(None, map(_name, given[:_MOST_NAMES]))]):
            record[role] = names
    if date := _date(item.get("issued")):
        record["issued"] = {"date-parts": [date]}
    return record


def _text(value: Any) -> str:
    text = clean(_UNWANTED.sub("", str(value))) if isinstance(value, str | int) else ""
    return text if len(text) <= _LONGEST_VALUE else ""


def _name(name: Any) -> dict[str, str]:
    if not isinstance(name, dict):
        return {}
    parts = (_text(name.get(part)) for part in ("dropping-particle", "non-dropping-particle", "family"))
    family, given = " ".join(filter(None, parts)), _text(name.get("given"))
    if family and given:
        return {"family": family, "given": given} | (
            {"suffix": suffix} if (suffix := _text(name.get("suffix"))) else {}
        )
    whole = _text(name.get("literal")) or family
    return {"literal": whole} if whole and whole != "others" else {}


def _date(date: Any) -> list[int]:
    """The year, and the month and day as far as they are given."""
    if isinstance(date, dict):
        parts = date.get("date-parts")
        date = parts[0] if isinstance(parts, list) and parts else date.get("raw") or date.get("literal")
    found = re.search(r"(?<!\d)([12]\d{3})(?:\D+0?(1[0-2]|[1-9])\b(?:\D+0?(3[01]|[12]\d|[1-9])\b)?)?", str(date))
    return [int(part) for part in found.groups() if part] if found else []
