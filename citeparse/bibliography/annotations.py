"""What people have added to the records of their libraries: notes, keywords, groups and links to files.

Unlike a volume or a year, these never contradict each other, so a merged record keeps those of all its entries.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import chain, count

from citeparse.formats.original import Field, Original, originals_of, with_originals
from citeparse.formats.variables import ORIGINAL, join_keywords, split_keywords
from citeparse.reference import Record, Reference

# BibTeX's fields that hold a list or a remark, and what stands between two values. Any other is given a number.
_SEPARATORS = {"file": ";", "pdf": ";", "groups": ", ", "comment": "; ", "review": "; ", "mendeley-groups": ",",
               "mendeley-tags": ","}  # fmt: skip
# These fill no variable either, but steer how their own entry is read or printed, or were written by us.
_OF_ONE_ENTRY = frozenset(
    ["crossref", "xdata", "xref", "entrysubtype", "options", "execute", "key", "sortkey", "eprint", "eprinttype",
     "archiveprefix", "cited", "citedby", "doubts", "error"]
)  # fmt: skip
# RIS's links to files, research notes, shelf marks and tags for the user. Its other tags differ by database.
_RIS_TAGS = frozenset(["L1", "L2", "L4", "RN", "AV", "U1", "U2", "U3", "U4", "U5"])
# The keys under CSL's `custom` that we write. Any other is the user's.
_OUR_KEYS = frozenset([ORIGINAL, "et-al", "arxiv", "repeat", "error", "cited", "cited-by"])


def with_annotations(record: Record, duplicates: Iterable[Reference]) -> Record:
    """The record, with the annotations of those duplicates that came from files of records."""
    others = [each.record for each in duplicates if not each.spans]
    record = record | _remarks([record, *others]) | _keywords([record, *others]) | _custom_keys([record, *others])
    own = {original.format: original for original in originals_of(record)}
    originals = dict(own)
    for theirs in (original for other in others for original in originals_of(other)):
        if _private_fields(theirs) or theirs.before or theirs.after:
            ours = originals.get(theirs.format) or Original(theirs.format, theirs.type, [], {})
            originals[theirs.format] = _extended(ours, theirs)
    return record if originals == own else with_originals(record, list(originals.values()))


def _remarks(records: Sequence[Record]) -> Record:
    remarks = {name: _joined((each.get(name, "") for each in records), "; ") for name in ("note", "annote")}
    return {name: text for name, text in remarks.items() if text}


def _keywords(records: Sequence[Record]) -> Record:
    """Nothing, unless the later records have a keyword that the first lacks."""
    own, *others = (split_keywords(each.get("keyword", "")) for each in records)
    known = {keyword.casefold() for keyword in own}
    more = {each.casefold(): each for keywords in others for each in keywords if each.casefold() not in known}
    return {"keyword": join_keywords([*own, *more.values()])} if more else {}


def _custom_keys(records: Sequence[Record]) -> Record:
    """Nothing, unless the later records have such a key with a new value. A second `shelf` becomes `shelf-2`."""
    own, *others = (each.get("custom", {}) for each in records)
    custom = dict(own)
    for key, value in (pair for other in others for pair in other.items() if pair[0] not in _OUR_KEYS):
        names = chain([key], (f"{_stem(key)}-{number}" for number in count(2)))
        custom[next(name for name in names if custom.get(name, value) == value)] = value
    return {"custom": custom} if custom != own else {}


def _joined(texts: Iterable[str], separator: str) -> str:
    """
    >>> _joined(["read; lent", "", "lent", "lent to Bo"], "; ")
    'read; lent; lent to Bo'
    """
    joined = ""
    for text in filter(None, texts):
        if f"{separator}{text}{separator}" not in f"{separator}{joined}{separator}":
            joined = f"{joined}{separator}{text}" if joined else text
    return joined


def _private_fields(original: Original) -> list[Field]:
    unread = [field for field in original.fields if field[2] is None]
    if original.format == "ris":
        return [field for field in unread if field[0] in _RIS_TAGS]
    return [field for field in unread if field[0].lower() not in _OF_ONE_ENTRY]


def _extended(own: Original, theirs: Original) -> Original:
    """With the other's private fields, and the comments that stood around it."""
    fields = list(own.fields)
    for name, value, _ in _private_fields(theirs):
        if own.format == "bibtex":
            _add_bibtex_field(fields, name, str(value))
        elif (name, value, None) not in fields:  # a tag of RIS may be repeated
            fields.append((name, value, None))
    before, after = _joined((own.before, theirs.before), "\n\n"), _joined((own.after, theirs.after), "\n\n")
    return own._replace(fields=fields, before=before, after=after)


def _add_bibtex_field(fields: list[Field], name: str, value: str) -> None:
    """A field may stand only once. A second `owner` becomes `owner-2`, and BibDesk's `bdsk-file-1` `bdsk-file-2`."""
    name = re.sub(r"-?[^\w:.+-]+-?", "-", name).strip("-")  # BibTeX fails on the spaces that databases put in
    places = {field[0].lower(): place for place, field in enumerate(fields)}
    if name.lower() not in places:
        fields.append((name, value, None))
        return
    place = places[name.lower()]
    ours, theirs = _text_in(str(fields[place][1])), _text_in(value)
    if name.lower() in _SEPARATORS and ours is not None and theirs is not None:
        fields[place] = (fields[place][0], f"{{{_joined((ours, theirs), _SEPARATORS[name.lower()])}}}", None)
    elif not any(_stem(field).lower() == _stem(name).lower() and each == value for field, each, _ in fields):
        numbered = (f"{_stem(name)}-{number}" for number in count(2))
        fields.append((next(each for each in numbered if each.lower() not in places), value, None))


def _stem(field: str) -> str:
    return re.sub(r"-\d+\Z", "", field)


def _text_in(value: str) -> str | None:
    """What stands between its braces or quotes. None if it is a number, or is made of `@string`s."""
    return value[1:-1] if value.startswith(("{", '"')) and not re.search(r"""[}"]\s*#""", value) else None
