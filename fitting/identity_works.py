"""Works drawn from a library, and their near twins: other works that share most of their values."""

import random
import re
import string
from collections import defaultdict
from collections.abc import Callable, Sequence

from citeparse.bibliography.identity.folding import fold
from citeparse.reference import Record

_PLACE = ("volume", "issue", "page", "DOI")
_COLUMNS = (
    "Editorial", "Editor's Comments", "Introduction", "Preface", "Book Reviews", "Letter to the Editor", "Foreword",
    "From the Editor", "In This Issue", "Reply", "News and Notes", "Introduction to the Special Issue", "Vorwort",
    "A Message from the President of the Society", "Guest Editors' Introduction", "Recent Publications",
    "Notes from the Editor's Desk: What Is in This Issue of the Journal", "Announcements and News of the Association",
)  # fmt: skip
_NOTICES = (
    "Erratum: {}", "Erratum to: {}", "Correction: {}", "Corrigendum to “{}”", "{} (Erratum)", "Retraction note: {}",
    "Author Correction: {}", "Addendum to {}", "{}: Correction", "Supplementary material for {}", "{} revisited",
    "{}: an update", "Demonstration of {}", "Supporting data for “{}”",
)  # fmt: skip
_ANSWERS = ("Comment on “{}”", "Reply to “{}”", "Re: {}", "Response to {}", "{}: Comment", "Review of {}", "{}")
_PARTS = (
    ("{}. I", "{}. II"), ("{}, Part 1", "{}, Part 2"), ("{}", "{} II"), ("{}. Part A", "{}. Part B"),
    ("{}, vol. 2", "{}, vol. 3"), ("{} 1998", "{} 2003"), ("{}", "{} 2"),
)  # fmt: skip
_MEETINGS = ("International Conference on {}", "Annual Symposium on {}", "Conference on {}", "Workshop on {}")


def year_of(record: Record) -> int:
    return record["issued"]["date-parts"][0][0]


def dated(year: int, *rest: int) -> dict:
    return {"date-parts": [[year, *rest]]}


def without(record: Record, *names: str) -> Record:
    return {name: value for name, value in record.items() if name not in names}


def _as_a_web_page(record: Record) -> Record:
    return {"type": "webpage", "author": [], "title": record["title"], "issued": record["issued"]}


class Works:
    """Each twin is made as a pair, since making it may change the first work too."""

    def __init__(self, records: Sequence[Record], rng: random.Random) -> None:
        self.records, self._rng = records, rng
        self._articles = [record for record in records if record["type"] == "article-journal" and "volume" in record]
        self._books = [record for record in records if record["type"] == "book" and "publisher" in record]
        self._by_type = defaultdict(list)
        for record in records:
            self._by_type[record["type"]].append(record)

    def work(self, record: Record) -> Record:
        """The library has few papers at meetings, few DOIs and no columns, so some of its articles become such."""
        rng = self._rng
        if record["type"] == "article-journal":
            if rng.random() < 0.25:
                record = self.at_a_meeting(record)
            elif rng.random() < 0.1:
                record = record | {"page": rng.choice(("", "e")) + str(rng.randint(2, 10 ** rng.randint(2, 6)))}
            if rng.random() < 0.03:
                record = record | {"title": self._column_title(record), "author": record["author"][: rng.randint(0, 2)]}
        elif record["type"] == "book" and rng.random() < 0.15:
            record = record | {"edition": str(rng.randint(2, 5))}
        elif record["type"] == "report":
            record = record | {"number": f"TR-{rng.randint(1, 999)}"}
        if rng.random() < 0.02:
            return _as_a_web_page(record)
        if rng.random() < 0.02:  # as a law has
            record = without(record, "page") | {"section": str(rng.randint(1, 2000))}
        has_doi = rng.random() < (0.8 if "container-title" in record else 0.15)
        return record | {"DOI": self.doi()} if has_doi else without(record, "DOI")

    def twin(self, work: Record) -> tuple[Record, Record, float]:
        """Two works, and how often such a twin is met for each true pair."""
        kinds: list[tuple[Callable[[Record], tuple[Record, Record]], float]] = [
            (self._parts, 0.3), (self._sibling, 1.0), (self._sibling, 1.0), (self._namesake, 0.6), (self._answer, 0.15),
        ]  # fmt: skip
        if "container-title" in work:
            kinds += [(self._version, 0.45)] * 2 + [
                (self._notice, 0.3),
                (self._next_in_issue, 0.6),
                (self._column, 0.7),
            ]
            kinds += [(self._its_book, 0.3)] if work["type"] == "chapter" else [(self._abstract, 0.3)]
            kinds += [(self._same_place_elsewhere, 0.3), (self._next_in_issue, 0.6), (self._update, 0.15)]
        else:
            kinds += [(self._edition, 0.6)] * 2 + [(self._thesis_or_article, 0.3), (self._chapter_of, 0.3)]
        make, weight = self._rng.choice([(self._other_section, 0.5)] if "section" in work else kinds)
        first, second = make(work)
        second = second | {"DOI": self.doi()} if "DOI" in work else without(second, "DOI")
        return (first, second, weight) if self._rng.random() < 0.5 else (second, first, weight)

    def other(self, like: Record) -> Record:
        return self._rng.choice(self._by_type[like["type"]] or self.records)

    def doi(self) -> str:
        suffix = "".join(self._rng.choices(string.ascii_lowercase, k=4))
        return f"10.{self._rng.randint(1000, 9999)}/{suffix}.{self._rng.randint(10**5, 10**6)}"

    def at_a_meeting(self, record: Record) -> Record:
        words = [word for word in self._rng.choice(self._articles)["title"].split() if word.isalpha() and word[4:]]
        name = self._rng.choice(_MEETINGS).format(" ".join(words[: self._rng.randint(2, 4)]).title() or "Systems")
        meeting = {"type": "paper-conference", "container-title": name, "page": self._pages()}
        return without(record, "volume", "issue") | meeting

    def elsewhere(self, work: Record) -> Record:
        """In another journal, or at a meeting."""
        donor = self._rng.choice(self._articles)
        moved = without(work, *_PLACE, "publisher", "publisher-place", "editor", "edition", "genre", "number")
        moved |= {name: donor[name] for name in ("type", "container-title", "volume", "issue", "page") if name in donor}
        return self.at_a_meeting(moved) if self._rng.random() < 0.4 else moved

    def preprint(self, work: Record) -> Record:
        server = self._rng.choice(("arXiv preprint arXiv:", "arXiv:", "CoRR abs/", "bioRxiv "))
        number = f"{server}{self._rng.randint(1001, 2412)}.{self._rng.randint(10000, 19999)}"
        earlier = dated(year_of(work) - self._rng.choice((0, 0, 1, 1, 2)))
        return without(work, *_PLACE) | {"type": "article-journal", "container-title": number, "issued": earlier}

    def reworded(self, title: str, count: int) -> str:
        """With so many words replaced, added or dropped."""
        rng, words = self._rng, title.split()
        for _ in range(count):
            at, other = rng.randrange(len(words)), rng.choice(rng.choice(self.records)["title"].split())
            change = rng.choice(([other], [other], [other, words[at]], []))
            words[at : at + 1] = change if words[2:] or change else [other]
        return " ".join(words)

    def _column_title(self, work: Record) -> str:
        title = self._rng.choice(_COLUMNS)
        return f"{title}: {work.get('container-title', '')}" if self._rng.random() < 0.3 else title

    def _pages(self, after: int = 0) -> str:
        start = after or (1 if self._rng.random() < 0.08 else self._rng.randint(2, 10 ** self._rng.randint(2, 4)))
        return f"{start}-{start + self._rng.randint(1, 25)}"

    def _later(self, work: Record, years: int) -> Record:
        """In the same journal or series of meetings."""
        later = work | {"issued": dated(year_of(work) + years)}
        if work.get("volume", "").isdecimal():
            later["volume"] = str(abs(int(work["volume"]) + years + (self._rng.random() < 0.15)))
        if "issue" in work and self._rng.random() < 0.8:
            later["issue"] = str(self._rng.randint(1, 12))
        return later | {"page": self._pages()} if "page" in work else later

    def _some_of_the_authors(self, work: Record) -> Record:
        rng, names = self._rng, work["author"]
        if rng.random() < 0.55:
            return work
        kept = [name for index, name in enumerate(names) if rng.random() < (0.6 if index else 0.85)]
        return work | {"author": kept + self.other(work)["author"][: rng.randint(0 if kept else 1, 2)]}

    def _years_on(self) -> int:
        return self._rng.choice((0, 0, 0, 1, 1, 1, 2, 2, 3, 6))

    def _parts(self, work: Record) -> tuple[Record, Record]:
        titles = [form.format(work["title"]) for form in self._rng.choice(_PARTS)]
        if self._rng.random() < 0.4:
            titles = [f"{title}: {' '.join(self.other(work)['title'].split()[:5])}" for title in titles]
        return work | {"title": titles[0]}, self._later(work, self._rng.choice((0, 0, 1, 2))) | {"title": titles[1]}

    def _sibling(self, work: Record) -> tuple[Record, Record]:
        """The same people write on nearly the same thing."""
        rng, title = self._rng, work["title"]
        if rng.random() < 0.15:
            other = f"{title.split(':')[0]}: {self.other(work)['title']}"
        else:
            other = self.reworded(title, rng.choice((1, 1, 1, 2, 2, 3, 3, 4, 5, 6, 8)))
        if fold(other) == fold(title):
            other = self.other(work)["title"]
        twin = self._later(self._some_of_the_authors(work), self._years_on()) | {"title": other}
        return work, self.elsewhere(twin) if "container-title" in work and rng.random() < 0.65 else twin

    def _namesake(self, work: Record) -> tuple[Record, Record]:
        """Strangers choose the same title, if it is short."""
        title = " ".join(work["title"].split()[: self._rng.choice((1, 2, 2, 3, 3, 4, 5, 7))])
        other = self.work(self.other(work))
        work = _as_a_web_page(work) if self._rng.random() < 0.3 else work
        if self._rng.random() < 0.3:
            other |= {"issued": work["issued"]}
        return work | {"title": title}, other | {"title": title if self._rng.random() < 0.7 else work["title"]}

    def _answer(self, work: Record) -> tuple[Record, Record]:
        """A comment, or a book's review."""
        answer = (
            self._later(work, self._rng.choice((0, 1, 1, 2))) if "container-title" in work else self.elsewhere(work)
        )
        title = self._rng.choice(_ANSWERS[:-1] if "container-title" in work else _ANSWERS).format(work["title"])
        return work, answer | {"title": title, "author": self.other(work)["author"]}

    def _notice(self, work: Record) -> tuple[Record, Record]:
        title = self._rng.choice(_NOTICES).format(work["title"])
        return work, self._later(work, self._rng.choice((0, 0, 1))) | {"title": title}

    def _version(self, work: Record) -> tuple[Record, Record]:
        """The journal's version of a paper, a reprint, or its poster or preprint."""
        rng, chance = self._rng, self._rng.random()
        twin = self.elsewhere(self._later(self._some_of_the_authors(work), self._years_on()))
        if chance < 0.4 and work["type"] == "paper-conference":
            track = rng.choice(("Extended Abstracts of the ", "Companion to the ", "Adjunct Proceedings of the "))
            twin = self._later(work, rng.choice((0, 0, 1))) | {"container-title": track + work["container-title"]}
        return work, twin | {"title": self.reworded(work["title"], rng.choice((0, 0, 0, 1, 2)))}

    def _abstract(self, work: Record) -> tuple[Record, Record]:
        """One study is presented at meetings, whose abstracts fill the supplements of journals."""
        rng = self._rng
        twin = self._later(self._some_of_the_authors(work), -rng.choice((0, 1, 1, 2)))
        twin = self.elsewhere(twin) if rng.random() < 0.85 or "volume" not in work else twin
        twin |= {
            "issue": rng.choice(("Suppl 1", "Supplement 2", "4")),
            "page": f"{rng.choice('SA ')}{rng.randint(2, 999)}",
        }
        return work, without(twin, "page") if rng.random() < 0.3 else twin

    def _next_in_issue(self, work: Record) -> tuple[Record, Record]:
        """It may even begin on the same page."""
        rng, other = self._rng, self.other(work)
        numbers = re.findall(r"\d+", work.get("page", "")) or ["0"]
        twin = work | {"title": other["title"], "page": self._pages(int(numbers[-1]) + rng.randint(0, 1))}
        if rng.random() < 0.5:
            return work, twin | {"author": other["author"], "page": rng.choice((work.get("page", "1"), twin["page"]))}
        if rng.random() < 0.15:  # two abstracts of one group
            work, twin = (each | {"page": numbers[0]} for each in (work, twin))
            return work, twin | {"title": self.reworded(work["title"], rng.randint(4, 12))}
        return work, twin | {"title": rng.choice((other["title"], self.reworded(work["title"], 3)))}

    def _same_place_elsewhere(self, work: Record) -> tuple[Record, Record]:
        other = self.work(self.other(work)) | {name: work[name] for name in ("volume", "page") if name in work}
        return work, other | {"issued": work["issued"]} if self._rng.random() < 0.3 else other

    def _column(self, work: Record) -> tuple[Record, Record]:
        """Issue after issue has a piece of one title, often by one editor and on the same pages."""
        rng = self._rng
        work = work | {"author": work["author"][: rng.choice((0, 1, 1, 1, 2))], "issue": str(rng.randint(1, 4))}
        work |= {"title": self._column_title(work)} if rng.random() < 0.93 else {}
        years = rng.choice((0, 0, 1, 1, 2, 4))
        twin = self._later(work, years) | {"issue": str(rng.randint(1, 4) if years else int(work["issue"]) + 1)}
        if rng.random() < 0.4:
            work, twin = work | {"page": "1-2"}, twin | {"page": rng.choice(("1-2", "1-4"))}
        elif rng.random() < 0.5:
            work, twin = without(work, "page"), without(twin, "page")
        if rng.random() < 0.1:  # in a newspaper
            days = [{"issued": dated(year_of(work), rng.randint(1, 12), day)} for day in rng.sample(range(1, 29), 2)]
            return without(work, *_PLACE) | days[0], without(work, *_PLACE) | days[1]
        return work, twin | {"author": self.other(work)["author"][:1]} if rng.random() < 0.3 else twin

    def _update(self, work: Record) -> tuple[Record, Record]:
        """A review is published anew every few years, under its old number."""
        work = without(work, "volume") | {"page": f"CD{self._rng.randint(1000, 9999):06}", "issue": "2"}
        return work, self._later(work, self._rng.randint(2, 8)) | {"page": work["page"]}

    def _other_section(self, work: Record) -> tuple[Record, Record]:
        if self._rng.random() < 0.4:  # of an act of another year
            work = without(work, "container-title", "volume", "issue", "publisher") | {"author": []}
            return work, self._later(work, self._rng.randint(1, 30))
        return work, work | {"section": str(int(work["section"]) + self._rng.randint(1, 9))}

    def _its_book(self, work: Record) -> tuple[Record, Record]:
        book = without(work, "container-title", "page", "editor") | {"type": "book", "title": work["container-title"]}
        return work, book | {"author": work.get("editor", work["author"])}

    def _chapter_of(self, work: Record) -> tuple[Record, Record]:
        chapter = {"type": "chapter", "container-title": work["title"], "page": self._pages()}
        return work, work | chapter | {"title": self.other(work)["title"]}

    def _edition(self, work: Record) -> tuple[Record, Record]:
        rng = self._rng
        twin = work | {"issued": dated(year_of(work) + rng.choice((1, 2, 3, 4, 5, 8, 12, 30)))}
        if "number" in work:
            return work, twin | {"number": f"TR-{rng.randint(1000, 1999)}"}
        if rng.random() < 0.2:  # another volume
            return work | {"volume": "1"}, rng.choice((work, twin)) | {"volume": str(rng.randint(2, 4))}
        if rng.random() < 0.35:
            twin["publisher"] = rng.choice(self._books)["publisher"]
        if rng.random() < 0.3:  # as software and yearbooks are, it is told only by its year
            return work, twin | {"issued": dated(year_of(work) + rng.choice((1, 1, 2, 3)))}
        edition = re.match(r"\d+|", work.get("edition", ""))[0] or "1"
        return work, twin | {"edition": str(int(edition) + 1)}

    def _thesis_or_article(self, work: Record) -> tuple[Record, Record]:
        twin = self._later(work, self._years_on())
        if self._rng.random() < 0.6 or work["type"] == "thesis":
            return work, self.elsewhere(twin)
        return work, twin | {"type": "thesis", "genre": "PhD thesis", "publisher": "University of Leiden"}
