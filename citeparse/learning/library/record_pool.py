"""A library's records sorted for drawing: whole ones by type, and single values by variable."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from citeparse.learning.library.records import NAMES
from citeparse.reference import Record

SWAPPED = ("title", "container-title", "collection-title", "publisher", "publisher-place", "URL", "DOI")
"""The variables whose value a style prints as it is, so that another record's can stand in."""
SPELT_OUT = re.compile(r"\w[^\W\dA-ZА-Я]{2}")
"""A given name that is more than initials."""

_STAND_INS = {
    "report": "thesis book",
    "article": "paper-conference article-journal",
    "article-magazine": "article-newspaper",
    "legal_case": "book",  # the grammar makes up all the parts of these two
    "legislation": "book",
}
_FEWEST_IN_A_LANGUAGE = 100
# Values that were put in the wrong field, such as a whole reference as the title. They would give wrong labels.
_FAULTY = {
    "title": re.compile(r"\b[Ii]n: |\bpp?\. ?\d|https?:"),
    "container-title": re.compile(r"\bpp?\. ?\d|\(eds?\.?\)|https?:|[.,] \d+(?:[.:( ]|$)"),
    "publisher": re.compile(r"^[^,]{2,20}: |\d{3}|^\W"),
    "publisher-place": re.compile(r":|\d{3}|^\W|.{50}"),
    "volume": re.compile(r"\D{6}|.{12}"),
    "issue": re.compile(r".{16}"),
    "page": re.compile(r"[^\W\divxlc]{4}|.{20}"),
    "edition": re.compile(r"\D"),
}


class RecordPool:
    def __init__(self, records: Sequence[Record]) -> None:
        self._all = list(map(_without_faults, records))
        self.records = [record for record in self._all if "title" in record] or self._all
        self._by_type: dict[str, list[Record]] = defaultdict(list)
        self._values: dict[tuple[str, str], list[str]] = defaultdict(list)
        for record in self.records:
            self._by_type[record["type"]].append(record)
        for record in self._all:  # one with no title, such as a journal's name alone, still lends its values
            for variable in SWAPPED:
                if variable in record:
                    self._values[variable, record["type"]].append(record[variable])
                    self._values[variable, ""].append(record[variable])
            for name in (name for role in NAMES for name in record.get(role, ())):
                if "family" in name:
                    self._values["family", ""].append(name["family"])
                    if SPELT_OUT.match(name["given"]):
                        self._values["given", ""].append(name["given"])
                elif name["literal"].count(" ") > 1 or name["literal"].isupper():
                    self._values["organisation", ""].append(name["literal"])
        # If values were drawn only by frequency, a few large publishers and cities would be all that the network saw.
        self._distinct = {key: list(dict.fromkeys(values)) for key, values in self._values.items()}

    def values(self) -> Iterator[tuple[str, str]]:
        """Each value of each record, with the variable that it is a value of."""
        for record in self._all:
            yield from ((variable, record[variable]) for variable in SWAPPED[:-2] if variable in record)
            for name in (name for role in NAMES for name in record.get(role, ())):
                yield from ((part, name[part]) for part in ("family", "given") if part in name)

    def narrowed(self, pattern: str) -> "RecordPool | None":
        """Those records whose title has a match, if there are enough to be worth rendering by themselves.

        Places that stand alone come too, since a few records know too few.
        """
        search = re.compile(pattern).search
        records = [record for record in self.records if search(record.get("title", ""))]
        places = [record for record in self._all if "publisher-place" in record and "title" not in record]
        return RecordPool(records + places) if len(records) >= _FEWEST_IN_A_LANGUAGE else None

    def has(self, kind: str) -> bool:
        return any(name in self._by_type for name in [kind, *_STAND_INS.get(kind, "").split()])

    def record(self, kind: str, rng: random.Random) -> Record:
        """One of this type, or of a type that can pass for it; failing that, any."""
        kinds = [name for name in [kind, *_STAND_INS.get(kind, "").split()] if name in self._by_type]
        return rng.choice(self._by_type[rng.choice(kinds)] if kinds else self.records)

    def value(self, variable: str, kind: str, rng: random.Random) -> str:
        """One from a record of this type if there is one, or "" if the library has none at all."""
        values = self._distinct if rng.random() < 0.6 else self._values
        return rng.choice(values.get((variable, kind)) or values.get((variable, "")) or [""])


def _without_faults(record: Record) -> Record:
    sound = {name: value for name, value in record.items() if not (name in _FAULTY and _FAULTY[name].search(value))}
    if sound.get("publisher") == sound.get("publisher-place"):
        sound.pop("publisher", None)
    return sound
