"""The plain text that Web of Science exports (savedrecs.txt, .ciw). It is RIS with other names, and no dashes."""

import re
from collections.abc import Iterable, Iterator

from citeparse.readers.records import ris
from citeparse.readers.records.entry import Piece
from citeparse.readers.records.tagged import Tagged, tagged_entries

_FIELD = re.compile(r"\ufeff?(?!FN|VR|EF)([A-Z][A-Z0-9])(?: |\r?$)")  # those three belong to the file
_TAGS = {
    "AF": "AU", "BE": "ED", "TI": "TI", "SO": "T2", "SE": "T3", "JI": "J2", "VL": "VL", "IS": "IS", "BP": "SP",
    "EP": "EP", "AR": "C7", "PY": "PY", "PD": "DA", "PU": "PB", "PI": "CY", "DI": "DO", "SN": "SN", "EI": "SN",
    "BN": "SN", "PM": "PMID", "LA": "LA", "DE": "KW", "AB": "AB", "UT": "ID",
}  # fmt: skip
_KINDS = {"J": "JOUR", "C": "CONF", "B": "CHAP", "S": "CHAP", "P": "PAT"}


def read(pieces: Iterable[str]) -> Iterator[Piece]:
    for entry in tagged_entries(pieces, _FIELD, "PT", "ER"):
        yield ris.converted(entry._replace(fields=list(_as_ris(entry))))._replace(fields=[])


def _as_ris(entry: Tagged) -> Iterator[tuple[str, str]]:
    values = dict(entry.fields)
    kind, document = _KINDS.get(values.get("PT", ""), "GEN"), values.get("DT", "")
    if kind == "CHAP" and "Chapter" not in document:
        kind = "CONF" if "Proceedings" in document else "BOOK"
    yield "TY", kind
    values.setdefault("AF", values.get("AU", ""))  # older entries have only initials
    values.setdefault("PY", values.get("EA", ""))  # the date online, of an article that has no issue yet
    yield from ((_TAGS[tag], value) for tag, value in values.items() if tag in _TAGS)
    yield from (("AU", f"{group.replace(',', '')},") for group in values.get("CA", "").splitlines())
