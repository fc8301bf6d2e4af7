"""Making records as varied as what people cite. Libraries are tidy and full; real references are neither."""

import random
import re
from collections.abc import Mapping
from typing import Any

from citeparse.learning.library.invention import Inventor
from citeparse.learning.library.record_pool import SPELT_OUT, RecordPool
from citeparse.reference import Record
from citeparse.text.roman import roman

_BOOKLIKE = ("book", "chapter", "paper-conference", "report", "thesis")
_ONLINE = ("webpage", "article-newspaper", "article-magazine")
_SUBTITLE = re.compile(r"(?<=\w): (\w)")
_HOST = re.compile(r"https?://(?:www\.)?([\w.-]+)")
_SERIES_NUMBER = re.compile(r"[\s,;:.]*(?:\b(?:[Vv]ol|Band|Bd|[Nn][or]|\w?\d)|\b[IVXL]+\b).*")
# The chance that a value is made up, and by which rule of grammar/values.yaml, for a variable in a type of item.
_INVENTED = {
    ("container-title", "paper-conference"): (0.6, "proceedings"),
    ("publisher", "paper-conference"): (0.45, "society"),
    ("container-title", "article-journal"): (0.04, "journal-name"),
    ("publisher", "chapter"): (0.12, "issuer-of-collections"),
    ("publisher", "book"): (0.11, "issuer-of-books"),
    ("publisher", "report"): (0.45, "agency"),
    ("publisher", "webpage"): (0.12, "agency"),
    ("publisher", "thesis"): (0.15, "institution"),
    ("publisher-place", "paper-conference"): (0.3, "venue"),
    ("publisher-place", "book"): (0.04, "town-and-region"),
    ("publisher-place", "chapter"): (0.04, "town-and-region"),
    ("publisher-place", "report"): (0.1, "town-and-region"),
    ("title", "article-journal"): (0.008, "terse-title"),
    ("title", "webpage"): (0.1, "terse-title"),
    ("organisation", "webpage"): (0.4, "brand"),
}
_LONG_WORD = re.compile(r"\b[^\W\d_]{4,}")


class Augmenter:
    def __init__(self, pool: RecordPool, plan: dict[str, Any], rng: random.Random) -> None:
        """`plan` is rendering.yaml."""
        self._pool, self._plan, self._rng = pool, plan, rng
        self.inventor = Inventor(pool, rng)
        self._invented = self.inventor.invented

    def donor(self, kind: str) -> Record:
        """A record to fill a template of this type from."""
        return self._pool.record(kind, self._rng) | {"type": kind}

    def given_name(self, given: str) -> str:
        """This one if it is spelt out, and otherwise mostly another that is."""
        if SPELT_OUT.match(given) or self._with_chance(0.1):
            return given
        return self._pool.value("given", "", self._rng) or given

    def record(self, kind: str, group: Mapping[str, Any], place_alone: float) -> Record:
        """A record to render in a style of this group. `place_alone` is the chance that a publisher goes unnamed."""
        dropped = self._plan["dropped"] | group.get("dropped", {})
        source = self._pool.record(kind, self._rng)
        record = {name: value for name, value in source.items() if not self._with_chance(dropped.get(name, 0))} | {
            "type": kind
        }
        record |= {name: "on" for name, chance in group.get("switches", {}).items() if self._with_chance(chance)}
        if kind in ("chapter", "paper-conference", "article-journal"):
            self._fill_in(record, "container-title")
        self._add(record, group.get("added", self._plan["added"]))
        if kind in _BOOKLIKE:
            self._vary_imprint(record, place_alone, group.get("publisher_alone", 0))
            self._vary_book(record)
        elif kind in _ONLINE:
            self._vary_online(record)
        elif kind == "article":
            record = {name: record[name] for name in ("type", "author", "title", "issued") if name in record}
            record["archive_location"] = record["number"] = self._invented("preprint")
        elif kind == "article-journal":
            self._vary_article(record, group.get("journal_publisher", 0))
        self._vary_any(record)
        return record

    def _vary_any(self, record: Record) -> None:
        kind = record["type"]
        if kind in self._plan["genres"]:
            record["genre"] = self._rng.choice(self._plan["genres"][kind])
        if "note" in record:
            record["note"] = self._rng.choice(self._plan["languages_noted"])
        if "URL" in record and self._with_chance(0.8):
            record["accessed"] = self._day(self._rng.randint(1998, 2030))
        if "author" in record and self._with_chance({"report": 0.45, "webpage": 0.25, "book": 0.05}.get(kind, 0.01)):
            self._fill_in(record, "organisation")
            if body := record.pop("organisation", None):
                record["author"] = [{"literal": body}]

    def value(self, variable: str, donor: Record) -> str:
        """What fills a template's slot: mostly the donor's own value, since a title and its journal belong together."""
        kind, rng = donor["type"], self._rng
        chance, rule = _INVENTED.get((variable, kind), (0, ""))
        if self._with_chance(chance):
            return self._invented(rule)
        if variable in ("series", "collection-title"):
            return self._series(numbered=variable == "collection-title")
        if variable == "organisation" and self._with_chance(0.3):
            return self._invented("group")
        if variable == "organisation" and self._with_chance(0.4):
            return self._pool.value("publisher", rng.choice(("report", "thesis", "webpage")), rng)
        if variable in ("container-title", "publisher") and kind in _ONLINE and self._with_chance(0.12):
            return self._site(donor) or self._pool.value(variable, kind, rng)
        if variable == "publisher" and self._with_chance(0.03):
            return self._invented("acronym")
        return self._place(donor) if variable == "publisher-place" else self._lent(variable, donor)

    def _own_or_other(self, variable: str, donor: Record) -> str:
        own = donor.get(variable) if self._with_chance(0.6) else None
        return own or self._pool.value(variable, donor["type"], self._rng)

    def _lent(self, variable: str, donor: Record) -> str:
        """A value of the library's, as people vary it."""
        kind, rng, value = donor["type"], self._rng, self._own_or_other(variable, donor)
        if variable == "title" or (variable == "container-title" and kind in _BOOKLIKE):
            return self._title(
                self._pool.value(variable, "", rng) if kind in _ONLINE and self._with_chance(0.3) else value, kind
            )
        if variable == "container-title" and self._with_chance(0.3) and kind not in _ONLINE:
            return value.replace(".", "")
        return value

    def _place(self, donor: Record) -> str:
        rng = self._rng
        if self._with_chance(0.14):
            return self._pool.value("publisher-place", "", rng)
        place = self._own_or_other("publisher-place", donor)
        if self._with_chance(0.12):
            second = self._pool.value("publisher-place", donor["type"], rng)
            return f"{place}{rng.choice(self._plan['place_marks'])}{second}"
        return place + rng.choice(self._plan["place_endings"]) if self._with_chance(0.02) else place

    def volume_count(self) -> str:
        return f"{self._rng.randint(2, 9)} {self._rng.choice(self._plan['volume_counts'])}"

    def dash(self) -> str:
        """For the same author as before."""
        return str(self._rng.choice(self._plan["dashes"]))

    def _series(self, numbered: bool) -> str:
        """A library's name for a series often ends in the work's number."""
        name = self._pool.value("collection-title", "", self._rng)
        if not numbered:
            name = _SERIES_NUMBER.sub("", name)
        return (
            name
            if len(name) > len("The") and self._with_chance(0.65 if numbered else 0.45)
            else self._invented("series-name")
        )

    def _add(self, record: Record, chances: Mapping[str, float]) -> None:
        """Give the record variables that it lacks, where its type can have them."""
        kind = record["type"]
        for variable, chance in chances.items():
            if variable in record or not self._with_chance(chance):
                continue
            if variable in ("DOI", "URL") or (variable in ("publisher", "publisher-place") and kind in _BOOKLIKE):
                self._fill_in(record, variable)
            elif kind not in ("book", "chapter", "paper-conference"):
                continue
            elif variable == "collection-title":
                record[variable] = self._invented("series-name")
            elif variable == "editor" and (people := self._pool.record("article-journal", self._rng).get("author")):
                if kind != "book" or self._with_chance(0.2):
                    record[variable] = people[: self._rng.choice((1, 2, 2, 3, 4, 7))]
            elif variable in ("volume", "ISBN"):
                record[variable] = self._invented("isbn-number" if variable == "ISBN" else "small-number")
        if "collection-title" in record and "collection-title" in chances and self._with_chance(0.6):
            record["volume"] = self._invented("small-number")

    def _site(self, donor: Record) -> str:
        """The host of the record's address, which people often give as the site's name."""
        host = found[1] if (found := _HOST.match(donor.get("URL", ""))) else ""
        return host.capitalize() if self._with_chance(0.5) else host

    def _title(self, title: str, kind: str) -> str:
        marks = self._plan["subtitle_marks"]
        if self._with_chance(0.5):
            title = _SUBTITLE.sub(lambda found: self._rng.choice(marks) + found[1].upper(), title)
        if len(title) < 60 and title[-1:].isalnum() and self._with_chance(0.22 if kind in _BOOKLIKE else 0.08):
            title += self._rng.choice(marks) + self._pool.value("title", "book", self._rng)
        elif len(title) < 60 and title[-1:].isalnum() and self._with_chance(0.04 if kind in _BOOKLIKE else 0.01):
            title += self._rng.choice(marks) + self._invented("subtitle")
        elif self._with_chance(0.04):
            title = self._invented("misleading-opening") + title
        elif title[-1:].isalpha() and self._with_chance(0.008 if kind in _BOOKLIKE else 0.025):
            title += self._invented("misleading-ending")
        if self._with_chance(0.08):
            return _LONG_WORD.sub(lambda found: found[0][0].upper() + found[0][1:], title)
        return title.upper() if self._with_chance(0.005) else title

    def _vary_imprint(self, record: Record, place_alone: float, publisher_alone: float) -> None:
        kind = record["type"]
        if self._with_chance(0.6):
            self._fill_in(record, "publisher-place")
        if kind in ("report", "thesis") or self._with_chance(0.3):
            self._fill_in(record, "publisher")
        if kind != "thesis" and "publisher-place" in record and self._with_chance(place_alone):
            record.pop("publisher", None)
        elif self._with_chance(0.12):
            record.pop("publisher-place", None)
        if "publisher" in record and self._with_chance(publisher_alone):
            record.pop("publisher-place", None)

    def _vary_book(self, record: Record) -> None:
        rng, kind = self._rng, record["type"]
        if kind == "report":
            record.pop("container-title", None)
            if self._with_chance(0.7):
                record["number"] = self._invented("report-number")
        if kind in ("book", "report", "thesis"):
            record.pop("page", None)
            if self._with_chance(0.12):
                record["page" if self._with_chance(0.4) else "number-of-pages"] = str(rng.randint(12, 900))
        if kind in ("book", "chapter"):
            self._vary_edition(record)
        if kind == "paper-conference" and "issued" in record and self._with_chance(0.3):
            record["issued"] = self._day(record["issued"]["date-parts"][0][0], 2)
        if self._with_chance(0.25 if kind == "report" else 0.02):
            self._fill_in(record, "URL")

    def _vary_edition(self, record: Record) -> None:
        rng = self._rng
        if self._with_chance(0.08):
            record["edition"] = str(rng.choice((2, 2, 2, 3, 3, 4, 5, 7, 12)))
        elif self._with_chance(0.025):
            record["edition"] = rng.choice(self._plan["editions"])
        if self._with_chance(0.05):
            record["volume"] = self._numeral(rng.randint(1, 9))
        if self._with_chance(0.06) and (people := self._pool.record("book", rng).get("author")):
            record["translator"] = people[:2]
        if self._with_chance(0.15):
            record["ISBN"] = self._invented("isbn-number")

    def _vary_online(self, record: Record) -> None:
        if self._with_chance(0.7):
            self._fill_in(record, "URL")
        if self._with_chance(0.8):
            record["accessed"] = self._day(self._rng.randint(1998, 2030))
        if self._with_chance(0.2):
            self._fill_in(record, "container-title")
            self._fill_in(record, "publisher")
        if self._with_chance(0.12):
            record["original-date"] = self._day(self._rng.randint(2000, 2026))
        if self._with_chance(0.08):
            record["medium"] = self._rng.choice(self._plan["media"])
        if self._with_chance(0.3) and (people := self._pool.record("book", self._rng).get("author")):
            record.setdefault("author", people)

    def _vary_article(self, record: Record, issuer: float) -> None:
        rng = self._rng
        if self._with_chance(0.97):
            record.pop("publisher-place", None)
            record.pop("collection-title", None)
            record.pop("editor", None)
            record.pop("publisher", None)
        if self._with_chance(issuer):
            self._fill_in(record, "publisher")
        if self._with_chance(0.04):
            record.pop("title", None)
        if self._with_chance(0.06):
            record["page"] = self._invented("article-number")
        if record.get("volume", "").isdigit() and self._with_chance(0.1):
            large = self._with_chance(0.5)
            record["volume"] = self._invented("large-volume") if large else roman(rng.randint(1, 130)).upper()
        if "issue" in record and self._with_chance(0.04):
            record["issue"] = str(rng.randint(1000, 9999))
        if "issue" in record and self._with_chance(0.04):
            record.pop("volume", None)
        if "issued" in record and self._with_chance(0.2):
            record["issued"] = self._day(record["issued"]["date-parts"][0][0], rng.choice((2, 2, 3)))
        if self._with_chance(0.05):
            record["PMID"] = str(rng.randint(10**6, 4 * 10**7))

    def _fill_in(self, record: Record, variable: str) -> None:
        if variable not in record and (value := self._pool.value(variable, record["type"], self._rng)):
            record[variable] = value

    def _day(self, year: int, parts: int = 3) -> Record:
        return {"date-parts": [[year, self._rng.randint(1, 12), self._rng.randint(1, 28)][:parts]]}

    def _numeral(self, number: int) -> str:
        return roman(number).upper() if self._with_chance(0.4) else str(number)

    def _with_chance(self, chance: float) -> bool:
        return self._rng.random() < chance
