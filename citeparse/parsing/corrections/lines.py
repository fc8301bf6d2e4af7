"""The lines of a corrected file, each checked and made into a reference."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from citeparse import limits
from citeparse.document import Notify
from citeparse.errors import CiteparseError
from citeparse.formats.digests import Digest, checksum_of_spans
from citeparse.labelled.notations import json_spans, json_value
from citeparse.messages import Notice
from citeparse.parsing.corrections.doubts import stored_doubt
from citeparse.parsing.corrections.typed_records import checked_record
from citeparse.readers.tables.rows import whole_lines
from citeparse.reading.files import decode, naming, read_bytes
from citeparse.reading.kinds import kind_by_ending
from citeparse.reference import UNWEIGHED, WEIGHED, Cited, Doubt, Match, Mention, Reference, Span

_KEYS: dict[str, tuple[Any, str]] = {
    "text": (str, "text"),
    "spans": (list, "a list"),
    "record": (dict, "an object"),
    "confidence": (int | float, "a number"),
    "line": (int, "a whole number"),
    "error": (str, "text"),
    "file": (str, "text"),
    "page": (int, "a whole number"),
    "footnote": (str, "text"),
    "repeats": (str, "text"),
    "row": (dict, "an object"),
    "field_confidence": (dict, "an object"),
    "doubts": (list, "a list"),
    "key": (str, "text"),
    "mentions": (list, "a list"),
    "match": (dict, "an object"),
    "cited": (dict, "an object"),
    "digest": (dict, "an object"),
    "format_version": (int, "a whole number"),
}
_DOCUMENTS = ("pdf", "docx", "odt", "html", "markdown", "latex", "jats")


class JsonLine(NamedTuple):
    """A line of the file. The reference's spans or its record are empty if the line has none."""

    number: int
    reference: Reference
    digest: Digest | None


def read_file(file: str, tags: Collection[str], notify: Notify) -> Iterator[JsonLine]:
    """Each line that is not blank. The first bad one raises an error that names it."""
    told, is_first = False, True
    with naming(file):
        for number, line in enumerate(whole_lines(decode(read_bytes(file), None)), 1):
            if not line.strip():
                continue
            if is_first and (line.strip() == "{" or line.lstrip().startswith("[")):
                raise CiteparseError("json-not-in-lines")
            is_first = False
            try:
                value = json_value(line)
                yield _line(value, number, tags)
            except CiteparseError as error:
                raise error.at(f"line {number}") from None
            if not told and (unknown := value.keys() - _KEYS):
                notify(Notice("unknown-keys", key=min(unknown)).at(f"line {number}"))
                told = True


def _line(value: Any, number: int, tags: Collection[str]) -> JsonLine:
    given = {key: item for key, item in value.items() if item is not None} if isinstance(value, dict) else {}
    if "text" not in given or not given.keys() & {"spans", "record"}:
        raise CiteparseError("not-our-jsonl")
    for key, (kind, description) in _KEYS.items():
        if type(given.get(key)) in (int, float) and given[key] % 1 == 0 and kind in (int, str):
            given[key] = kind(int(given[key]))  # pandas writes the page 3, and the footnote "3", as 3.0
        if key in given and not isinstance(given[key], kind):
            raise CiteparseError("key-of-wrong-type", key=key, expected=description)
    if len(given["text"]) > limits.REFERENCE_CHARACTERS and given.get("spans") and "error" not in given:
        raise CiteparseError("line-too-long", limit=limits.REFERENCE_CHARACTERS)
    kept: dict[str, Any] = {key: given.get(key) for key in ("file", "page", "footnote", "row", "repeats", "key")}
    reference = Reference(
        given["text"],
        [],
        checked_record(given.get("record", {})),
        given.get("confidence", 1.0),
        given.get("line", number),
        **kept,
        doubts=tuple(map(_doubt, given.get("doubts", ()))),
        failure=Notice("verbatim", text=given["error"]) if given.get("error") else None,
        percents=_percents(given.get("field_confidence", {})),
        mentions=tuple(map(_mention, given["mentions"])) if "mentions" in given else None,
        match=_match(given["match"]) if "match" in given else None,
        looked_up="match" in value,
        cited=_cited(given["cited"]) if "cited" in given else None,
    )
    digest = _digest(given.get("digest"))
    if not (digest and reference.record and _are_out_of_step(given.get("spans"), reference, digest)):
        # A text that could not be parsed is one note, in any model.
        reference.spans = json_spans(given.get("spans", ()), reference.text, {*tags, "note"})
    file_kind = kind_by_ending(reference.file or "")
    reference.listed = file_kind in _DOCUMENTS and reference.footnote is None
    if file_kind == "latex" and reference.listed and not digest:  # JSONL 2 has no "key"
        reference.key = reference.key or reference.record.get("id")
    return JsonLine(number, reference, digest)


def _are_out_of_step(values: Any, reference: Reference, digest: Digest) -> bool:
    """Whether the text was made longer or shorter and its spans were left, so that they would cut it wrongly."""
    if reference.checksum == digest["text"]:
        return False
    try:
        spans = sorted(Span(span["start"], span["end"], span["label"]) for span in values)
    except (TypeError, KeyError):
        return False
    return bool(spans) and checksum_of_spans(spans) == digest["spans"] and spans[-1].end != len(reference.text)


def _digest(value: Digest | None) -> Digest | None:
    match value:
        case None:
            return None
        case {"text": int(), "spans": int(), "id": int(), "record": dict()}:
            typed = value.get("typed", [])
            checksums = all(isinstance(value.get(key, 0), int) for key in ("from", "repeats", "key"))
            if checksums and isinstance(typed, list) and all(isinstance(name, str) for name in typed):
                return value
    raise CiteparseError("spoilt-key", key="digest")


def _mention(value: Any) -> Mention:
    match value:
        case {"marker": str(marker), "context": str(context), "page": int() | None as page}:
            return Mention(marker, context, page)
    raise CiteparseError("spoilt-key", key="mentions")


def _match(value: Any) -> Match:
    match value:
        case {"id": str(id), "catalogue": str(name), "record": dict(record), "differs": list(differs)}:
            return Match(id, name, record, tuple(map(str, differs)), bool(value.get("retracted")))
    raise CiteparseError("spoilt-key", key="match")


def _cited(value: Any) -> Cited:
    match value:
        case {"count": int(times), "files": list(files)}:
            return Cited(times, tuple(map(str, files)))
    raise CiteparseError("spoilt-key", key="cited")


def _percents(chances: dict[str, Any]) -> bytes:
    if not all(isinstance(chance, int | float) and 0 <= chance <= 1 for chance in chances.values()):
        raise CiteparseError("bad-field-confidence")
    return bytes(round(100 * chances[name]) if name in chances else UNWEIGHED for name in WEIGHED)


def _doubt(value: Any) -> Doubt:
    match value:
        case {"field": str() | None as field, "reason": str(reason)}:
            return stored_doubt(field, reason, code if isinstance(code := value.get("code"), str) else None)
    raise CiteparseError("bad-doubt")
