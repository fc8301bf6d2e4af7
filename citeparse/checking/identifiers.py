"""DOIs, ISBNs and ISSNs that cannot be right, by their form or their check digit, and keys used twice."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from citeparse.checking.report import Finding, finding
from citeparse.reference import Reference

_DOI_CUE = re.compile(r"(?i)(?:\bdoi ?\. ?org ?/|\bdoi\b(?! ?\. ?org) ?[:：]?|\bdoi(?=10\.)) ?(?P<rest>.{0,80})")
_RESOLVER = re.compile(r"(?i)[<\[]? ?(?:h ?t ?t ?p ?s? ?: ?/ ?/ ?)?(?:(?:dx|www) ?\. ?)?doi ?\. ?org ?/")
_DOI = re.compile(r"[<\[]?10(?:\.\d{4,9}(?:\.\d+)*(?:/|%2[Ff])[^\s.,;]|/[a-z0-9]{4,8}(?![\w/]))")
_UNFILLED = re.compile(r"(?i)[./]x{3,}(?:[./]|$)|\?\?")
_ISBN = re.compile(r"(?i)\bisbn(?:-?1[03](?=[: ]))?(?: ?\(\w+\))?[:： ]{0,3}(\d(?:[-‐‑–]? ?\d|[-‐‑– ]?x\b){5,16})")
_ISSN = re.compile(r"\d{4}-?\d{3}[\dXx]")


def bad_identifiers(entries: Sequence[Reference]) -> Iterator[Finding]:
    for entry in entries:
        record = entry.record
        text = entry.text if entry.parse else " ".join(f"{n}: {record[n]}" for n in ("DOI", "ISBN") if n in record)
        yield from _bad_doi(entry, text)
        for printed in _ISBN.findall(text):
            # A year or a count of pages may follow after a space.
            pieces = printed.split(" ")
            if not any(is_isbn("".join(pieces[:count])) for count in range(1, len(pieces) + 1)):
                yield finding("identifier", "check-bad-isbn", entry, isbn=printed)
        for issn in _ISSN.findall(record.get("ISSN", "")):
            if _weighted_sum(issn) % 11:
                yield finding("identifier", "check-bad-issn", entry, issn=issn)


def shared_dois(works: Sequence[Reference]) -> Iterator[Finding]:
    """The same DOI on different works, as when an entry was copied to make another. Chapters may give their book's."""
    holders = defaultdict(list)
    for entry in works:
        if "DOI" in entry.record and entry.record.get("type") == "article-journal":
            holders[entry.record["DOI"].lower()].append(entry)
    for doi, entries in holders.items():
        if len(entries) > 1:
            is_whole = all(not entry.parse or entry.text.lower().rstrip(". ").endswith(doi) for entry in entries)
            yield finding("identifier", "check-shared-doi", *entries, doi=doi, sure=is_whole)


def repeated_keys(entries: Sequence[Reference]) -> Iterator[Finding]:
    """BibTeX and LaTeX use only one of the entries that share a key."""
    holders = defaultdict(list)
    for entry in entries:
        holders[entry.key].append(entry)
    for key, sharing in holders.items():
        if key and len(sharing) > 1:
            yield finding("identifier", "check-repeated-key", *sharing, key=key)


def is_isbn(text: str) -> bool:
    """
    >>> is_isbn("978-0-306-40615-7"), is_isbn("0-8044-2957-X"), is_isbn("978-0-306-40615-8"), is_isbn("0-306-4061")
    (True, True, False, False)
    """
    digits = re.sub(r"[^\dXx]", "", text)
    if len(digits) == 13 and digits.isdecimal() and digits.startswith(("978", "979")):
        return sum(int(digit) * (3 if place % 2 else 1) for place, digit in enumerate(digits)) % 10 == 0
    return len(digits) == 10 and _weighted_sum(digits) % 11 == 0


def _weighted_sum(text: str) -> int:
    """Each digit times its place from the right, as for an ISSN and an ISBN of ten digits. X is ten."""
    digits = reversed(text.replace("-", ""))
    return sum(place * (int(digit) if digit.isdecimal() else 10) for place, digit in enumerate(digits, 1))


def _bad_doi(entry: Reference, text: str) -> Iterator[Finding]:
    for cue in _DOI_CUE.finditer(text):
        rest, is_address = cue["rest"], "org" in text[cue.start() : cue.start("rest")].lower()
        while resolver := _RESOLVER.match(rest) or re.match(r"(?i)doi ?: ?", rest):
            if is_address:
                yield finding("identifier", "check-doubled-resolver", entry)
                return
            rest, is_address = rest[resolver.end() :].lstrip(), "org" in resolver[0]
        closed_up = rest.replace(" ", "")  # a line may have ended inside it
        if _DOI.match(closed_up) and not _UNFILLED.search(rest.partition(" ")[0]):
            return
        # Doi is also a surname, and a publisher's own address may stand after the word.
        may_be_name = cue.start() == 0 and entry.parse is not None
        is_numbered = re.match(r"\d|[Xx?]{2}", closed_up) and (is_address or re.match(r"[\dXx?]+[.,/]\w", closed_up))
        if is_numbered and not may_be_name:
            yield finding("identifier", "check-bad-doi", entry, doi=rest.partition(" ")[0].rstrip(".,;"))
            return
    if entry.parse is None and "DOI" in entry.record:
        yield finding("identifier", "check-bad-doi", entry, doi=entry.record["DOI"])
