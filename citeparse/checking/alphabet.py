"""An alphabetical list against its own order. Styles and languages sort names differently, and each way is allowed."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from citeparse.bibliography.identity.folding import squash
from citeparse.bibliography.mentions.targets import label_of
from citeparse.checking.report import Finding, finding, first_name, is_misread
from citeparse.checking.sequence import FEWEST, are_exceptions, out_of_turn
from citeparse.formats.variables import issued_year
from citeparse.reference import DOUBTFUL, Reference

_FEWEST_NUMBERED = 15  # a shorter list that is numbered by citation is often nearly alphabetical by chance
_MOST_MISPLACED = 2  # entries in a row; with more, the alphabet begins again under a subheading
_OPENING = 50  # characters, within which the first name stands
_SORTED_PARTS = (("family", "literal"), ("non-dropping-particle", "family", "literal"))
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "å": "aa"})
_NORDIC = str.maketrans({"å": "zza", "ä": "zzb", "æ": "zzb", "ö": "zzc", "ø": "zzc"})
_CYRILLIC = re.compile("[а-я]")


class _Named(NamedTuple):
    entry: Reference
    keys: list[str]  # in order, each way in which its first name may be sorted


class Alphabet:
    """Only the entries in the list's main script are judged."""

    def __init__(self, entries: Sequence[Reference]) -> None:
        self._entries = entries
        named = [_Named(entry, keys) for entry in entries if (keys := _sort_keys(entry))]
        latin = [each for each in named if each.keys[0].isascii()]
        self._named = max(latin, [each for each in named if not each.keys[0].isascii()], key=len)
        descents = sum(one.keys[0] > other.keys[-1] for one, other in pairwise(self._named))
        numbered = 2 * sum((label_of(entry) or "").isdecimal() for entry in entries) > len(entries)
        fewest = _FEWEST_NUMBERED if numbered and descents else FEWEST
        self.is_kept = len(self._named) >= fewest and are_exceptions(descents, len(self._named))
        """Whether the list is meant to be alphabetical."""

    def findings(self) -> Iterator[Finding]:
        if self.is_kept:
            yield from self._misplaced()
            yield from _against_chronology(self._entries)

    def _misplaced(self) -> Iterator[Finding]:
        named = self._named
        plain = min(map(self._plain_keys, _SORTED_PARTS), key=lambda keys: len(out_of_turn(keys)))
        odd = out_of_turn(plain)
        kept = sorted({*range(len(named))} - {*odd})
        for at in odd:
            entry, keys = named[at]
            place = bisect_left(kept, at)
            before, after = kept[place - 1] if place else -1, kept[place] if place < len(kept) else len(named)
            low = named[before].keys[0] if before >= 0 else keys[0]
            high = named[after].keys[-1] if after < len(named) else keys[-1]
            if after - before - 1 <= _MOST_MISPLACED and not any(low <= key <= high for key in keys):
                right = bisect_left(kept, plain[at], key=plain.__getitem__)
                following = [named[each].entry for each in kept[right : right + 1]]
                sure = min(entry.field_confidence.get(role, 1.0) for role in ("author", "editor")) >= DOUBTFUL
                wording = "check-belongs-before" if following else "check-belongs-last"
                yield finding("order", wording, entry, *following, sure=sure)

    def _plain_keys(self, parts: Sequence[str]) -> list[tuple[str, int]]:
        """These parts of each first name. The place breaks ties."""
        names = (first_name(each.entry) for each in self._named)
        return [(squash(" ".join(name.get(part, "") for part in parts)), at) for at, name in enumerate(names)]


def _against_chronology(entries: Sequence[Reference]) -> Iterator[Finding]:
    """Works of the same authors that go against the list's habit, which may be the oldest first or the newest."""
    steps = [
        (earlier, later, second > first)
        for earlier, later in pairwise(entries)
        if (authors := earlier.record.get("author")) and authors == later.record.get("author")
        if "et-al" not in earlier.record.get("custom", ())
        if (first := issued_year(earlier.record)) and (second := issued_year(later.record)) and first != second
    ]
    rising = sum(rises for _, _, rises in steps)
    for earlier, later, rises in steps:
        if are_exceptions(rising if rises else len(steps) - rising, len(steps)):
            yield finding("order", "check-belongs-before", later, earlier)


def _sort_keys(entry: Reference) -> list[str]:
    """With its particle or without, by either half of a double name, with ä as a, as ae or after z, and so on.

    There are none if the entry is listed under a dash or its title, or in a script whose order we do not know.
    """
    label, name = label_of(entry) or "", first_name(entry)
    family, given = name.get("family") or name.get("literal", ""), name.get("given", "")
    plain = squash(family)
    if not plain or is_misread(entry) or entry.depends_on or entry.text.startswith(("—", "–", "-", "_")):
        return []
    if plain[:3] not in squash(entry.text[:_OPENING]) or not (plain.isascii() or _CYRILLIC.match(plain)):
        return []
    particle = name.get("non-dropping-particle") or name.get("dropping-particle") or ""
    ways = {family, particle, particle + family, re.sub("^Mc", "Mac", family), *re.split("[ '’-]", family)[:1]}
    ways |= {*family.split()[:2], *family.split()[-1:]}
    if label and not label.isdecimal():  # it may be sorted by that, with rules of its own
        ways |= {label[0], label[0] + "zz"}
    if given and not label and not entry.text.startswith(given[0]):  # "The", or a particle that was read as a name
        ways.add(entry.text.partition(",")[0][: len(family) + 4])
    if entry.text.find(given) < entry.text.find(family):  # a middle name may be half of the family name
        ways |= {word + family for word in given.split()[1:][-1:] if "." not in word}
    tables = [{}] if family.isascii() else [{}, _UMLAUTS, _NORDIC]
    return sorted({squash(way.lower().translate(table)) for way in ways for table in tables} - {""})
