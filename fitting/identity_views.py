"""How a work appears in a database's export or in a reference: abbreviated, cut short, spoilt, or miscited."""

import random
import re
import unicodedata
from collections.abc import Mapping

from identity_works import Works, dated, without, year_of

from citeparse.reference import Record

# Each is a style for a part of a journal or book, and one for a book. A group in <> goes if a value in it is absent.
_STYLES = (
    "{inverted} ({year}). {title}. <{container}><, {volume}><({issue})><, {page}>. <{publisher}. ><https://doi.org/{DOI}>",
    "{compact}. {title}. <{container}. ><{publisher}; >{year}<;{volume}><({issue})><:{page}>. <doi:{DOI}>",
    "{full}. {year}. {title}. <{In}{container}>< {volume}><, {issue} ({year})><. {publisher}><, {page}>. <DOI: {DOI}>",
    "{initials}, “{title},” <{in}{container}, ><vol. {volume}, ><no. {issue}, ><pp. {page}, ><{publisher}, >{year}.",
    "{full}. {title}. <{In}{container}, ><{volume}><({issue})><:{page}, ><{publisher}, >{year}. <doi: {DOI}>",
    "{compact} ({year}) {title}. <{container}>< {volume}><: {page}><. {publisher}>.",
    "{full}, {title}, <in «{container}», ><{volume}, ><{publisher} >{year}<, pp. {page}>.",
    "{inverted} {year} {title} <{container} ><{volume} ><{page} ><{publisher}>",
    "{full}. {title}. <{In}{container}, ><{publisher}, >{year}.",
    "{title}. {initials}. <{container}, ><{publisher}, >{year}<, {page}>.",
)
_UNTITLED = (
    "{initials}, {container} <{volume}, >{first} ({year}).",
    "{inverted} {container} {year}, <{volume}, >{page}.",
    "{initials}, {container} <{volume} >({year}) {first}.",
)
_BY_DOI = ("https://doi.org/{DOI}", "{compact} <({year}) >doi:{DOI}", "{title}. doi:{DOI}")
_WEIGHTS = (3, 3, 3, 2, 3, 3, 1, 1, 0.5, 0.5)
_GROUP = re.compile(r"<([^<>]*)>")
_SLOT = re.compile(r"\{(\w+)\}")
_SLIGHT = ("of", "the", "and", "for", "on", "in", "de", "für")


class Views:
    def __init__(self, works: Works, abbreviations: Mapping[str, str], rng: random.Random) -> None:
        """`abbreviations` has the other name of a journal, short for long and long for short, by its lower case."""
        self._works, self._abbreviations, self._rng = works, abbreviations, rng

    def exported(self, work: Record) -> Record:
        """As a database or a catalogue has it."""
        record = self._varied(work, slips=0.5)
        record = self._dropping(record, {"issue": 0.35, "DOI": 0.3, "edition": 0.4, "page": 0.1, "volume": 0.04})
        record = self._dropping(record, {"publisher": 0.2, "container-title": 0.02, "author": 0.01, "issued": 0.005})
        if self._by(0.12):  # as it first came online
            record = without(record, "volume", "issue", "page")
        if "author" in record and self._by(0.06):
            record["author"] = record["author"][: self._rng.choice((1, 3, 6))]
        if self._by(0.02):  # a column of the export has slipped
            record["issue"] = str(self._rng.randint(13, 2000))
        if "section" in record and self._by(0.5):
            return without(record, "title", "author", "issued")
        if self._by(0.02):
            record["title"] += self._rng.choice((". [Review] [45 refs]", " [French]", f". {self._stray_words()}"))
        return record

    def cited(self, work: Record, bare: float = 0.12, untitled: float = 0.15) -> str:
        """As a reference. `bare` is the chance that it gives no volume and no pages, and `untitled` no title."""
        rng = self._rng
        record = self._varied(work, slips=1)
        record = self._dropping(record, {"issue": 0.4, "DOI": 0.6, "edition": 0.3, "page": 0.07, "volume": 0.03})
        record = self._dropping(record, {"publisher": 0.2, "container-title": 0.04, "issued": 0.03})
        if self._by(bare):
            record = without(record, "volume", "issue", "page")
        is_untitled = {"container-title", "page", "volume"} <= {*record} and record["author"] and self._by(untitled)
        style = rng.choice(_UNTITLED) if is_untitled else rng.choices(_STYLES, _WEIGHTS)[0]
        if "DOI" in record and self._by(0.03):
            style = rng.choice(_BY_DOI)
        values = self._values(record)
        text = _GROUP.sub(lambda group: group[1] if all(map(values.get, _SLOT.findall(group[1]))) else "", style)
        text = re.sub(r"\(\)|(?<=\.)\.", "", _SLOT.sub(lambda slot: values.get(slot[1], ""), text))
        return " ".join(self._spoilt(text).split()).lstrip("., ")

    def miscited(self, work: Record) -> Record:
        """With one value or more made up, as a chatbot or a careless writer gives it."""
        rng, works, record = self._rng, self._works, dict(work)
        faults = rng.choices(("names", "venue", "year", "title", "DOI", "numbers"), (4, 4, 3, 2, 1.5, 1), k=3)
        for fault in faults[: rng.choice((1, 1, 1, 2, 2, 3))]:
            if fault == "names":
                strangers, names = works.other(work)["author"], work["author"]
                record["author"] = rng.choice(
                    (strangers, strangers, strangers, names[:1] + strangers, names[:1] + names[2:][-1:], names[::-1])
                )
            elif fault == "venue":
                moved = works.elsewhere(work)
                record |= {name: moved[name] for name in ("type", "container-title") if "container-title" in work}
                if self._by(0.35):
                    record["issued"] = dated(year_of(work) + rng.choice((-2, -1, -1, 1, 1, 2)))
            elif fault == "year" and ("container-title" in work or self._by(0.2)):
                record["issued"] = dated(year_of(work) + rng.choice((-5, -3, -2, -1, 1, 2, 3, 10)))
            elif fault == "title" and work["title"].count(" ") > 3:
                record["title"] = works.reworded(work["title"], rng.choice((1, 1, 1, 2)))
            elif fault == "DOI":
                record["DOI"] = works.doi()
            elif fault == "numbers":
                start = rng.randint(2, 900)
                wrong = {
                    "volume": str(rng.randint(1, 99)),
                    "page": f"{start}-{start + 12}",
                    "issue": str(start % 9 + 1),
                }
                record |= {name: value for name, value in wrong.items() if name in work and self._by(0.65)}
        return record

    def _by(self, chance: float) -> bool:
        return self._rng.random() < chance

    def _dropping(self, record: Record, chances: dict[str, float]) -> Record:
        return without(record, *(name for name, chance in chances.items() if self._by(chance)))

    def _stray_words(self) -> str:
        return self._rng.choice(self._works.records)["title"]

    def _varied(self, work: Record, slips: float) -> Record:
        """With what differs between honest sources. `slips` scales the chance of each mistake."""
        rng, record = self._rng, dict(work)
        record["title"] = self._title(work["title"], slips)
        record["author"] = self._names(work["author"], slips)
        if "container-title" in work:
            record["container-title"] = self._container(work, slips)
        if self._by(slips * (0.05 if "container-title" in work else 0.02)):
            years = rng.choice((-1, 1) * 6 + (-2, 2, 10)) if "container-title" in work else rng.choice((-1, 1))
            record["issued"] = dated(year_of(work) + years)
        for name in ("volume", "issue", "page", "number"):
            if name in work and self._by(0.015 * slips):
                record[name] = self._other_digit(work[name])
        if work["type"] == "paper-conference" and self._by(0.1):
            record["volume"] = str(rng.choice((rng.randint(1, 40), year_of(work))))
        if "page" in work and self._by(0.1):
            first, number = re.split(r"[-–]", work["page"])[0], rng.randint(2, 700)
            count = _page_count(work["page"]) or rng.randint(4, 30)
            # An article that has a number is cited by that, or by its own pages from 1.
            is_numbered = "-" not in work["page"] or work["type"] == "paper-conference" or self._by(0.2)
            record["page"] = rng.choice((first, first, f"1-{count}", str(number))) if is_numbered else first
            if first.isdecimal() and self._by(0.1 * slips):  # the page that a note cites
                record["page"] = str(int(first) + 1)
        if "page" in work and self._by(0.03 if work["type"] == "paper-conference" else 0.004):
            start, count = rng.randint(2, 3000), self._by(0.7) and _page_count(work["page"])  # another printing's
            record["page"] = f"{start}-{start + (count or rng.randint(2, 30)) - 1}"
        if "publisher" in work and self._by(0.08):
            record["publisher"] = self._works.other(work).get("publisher", work["publisher"])
        if "DOI" in work and self._by(0.004):
            record["DOI"] = rng.choice((self._other_digit(work["DOI"]), work["DOI"][:-3]))
        return without(record, "issued") if work["type"] == "webpage" and self._by(0.6) else record

    def _title(self, title: str, slips: float) -> str:
        rng = self._rng
        if self._by(0.12 * slips):
            title = re.split(r"[:?.] ", title)[0]
        if self._by(0.04 * slips) and title.count(" ") > 3:
            title = self._works.reworded(title, rng.choice((1, 1, 1, 1, 1, 2, 2, 3)))
        if self._by(0.01 * slips):
            title = " ".join(title.split()[: rng.randint(3, 9)])
        if self._by(0.015 * slips) and len(words := title.split()) > 5:  # from memory, or with its subtitle first
            cut = rng.randrange(1, len(words) - 2)
            title = " ".join(words[cut + rng.randint(0, 2) :] + words[:cut])
        if self._by(0.01):  # in translation
            title = self._stray_words()
        if self._by(0.03 * slips):
            title = re.sub("f[il]", "", title)
        return self._misspelt(title) if self._by(0.1 * slips) else title

    def _names(self, names: list[dict], slips: float) -> list[dict]:
        rng, names = self._rng, list(names)
        for index, name in enumerate(names):
            if "family" in name and self._by(0.03 * slips):
                names[index] = name | {"family": self._misspelt(name["family"])}
        if self._by(0.015):
            names = [{"family": name.get("given") or "X", "given": name.get("family", "")} for name in names]
        if names[1:] and self._by(0.03 * slips):
            del names[rng.randrange(len(names))]
        if names[1:] and self._by(0.02 * slips):
            names.insert(0, names.pop(rng.randrange(len(names))))
        return [{"literal": "Study Group"}] if self._by(0.004) else names

    def _container(self, work: Record, slips: float) -> str:
        rng, name = self._rng, work["container-title"]
        words = [word for word in name.split() if word.lower() not in _SLIGHT]
        acronym, year = "".join(word[0] for word in words).upper(), year_of(work)
        shortened = " ".join(word if len(word) < 6 else f"{word[: rng.randint(3, 5)]}." for word in words)
        if self._by(0.03):  # under a name that cannot be recognised: a translation, a series, a former name
            return self._works.other(work).get("container-title", name)
        if work["type"] == "paper-conference":
            edition = f"{year % 37 + 4}th"
            return rng.choice((
                name, f"Proceedings of the {edition} {name}", f"{name} ({acronym})",
                f"Proc. {acronym} '{year % 100:02}",
                f"Proc. {edition} {shortened}", acronym, f"{name}, {acronym} {year}, Lisbon, Portugal, May 3-7, {year}",
            ))  # fmt: skip
        if self._by(0.4):
            return self._abbreviations.get(name.lower().replace(".", ""), shortened)
        if self._by(0.05):
            return rng.choice(
                (acronym, f"{name} (London)", f"{name}: {self._stray_words()}", " ".join(words[:-1]) or name)
            )
        return self._misspelt(name) if self._by(0.03 * slips) else name

    def _misspelt(self, text: str) -> str:
        if not text.isascii() and self._by(0.5):
            form = self._rng.choice(("NFC", "NFD"))  # the letter is lost, or only its accent
            return unicodedata.normalize(form, text).encode("ascii", "ignore").decode() or text
        at = self._rng.randrange(len(text))
        return (
            text[:at]
            + self._rng.choice(("", text[at] * 2, self._rng.choice("aeilnrs"), f"- {text[at]}"))
            + text[at + 1 :]
            or text
        )

    def _other_digit(self, text: str) -> str:
        places = [index for index, character in enumerate(text) if character.isdigit()]
        at = self._rng.choice(places or [0])
        return text[:at] + str(self._rng.randint(0, 9)) + text[at + 1 :]

    def _values(self, record: Record) -> dict[str, str]:
        values = {name: value for name, value in record.items() if isinstance(value, str)}
        is_part = record["type"] in ("chapter", "paper-conference")
        values |= {"container": record.get("container-title", ""), "In": "In " if is_part else " "}
        values |= {"in": values["In"].lower(), "first": re.split(r"[-–]", record.get("page", ""))[0]}
        values["year"] = str(year_of(record)) if "issued" in record else ""
        imprint = [record.get("genre"), record.get("number"), "edition" in record and f"{record['edition']}th ed."]
        if record["type"] != "article-journal":
            imprint += [self._by(0.6) and record.get("publisher-place"), record.get("publisher")]
        values["publisher"] = ", ".join(filter(None, imprint))
        names = record["author"][: self._rng.choice((1, 3, 6, 30, 30, 30))]
        others = " et al." if len(names) < len(record["author"]) else ""
        forms = {"inverted": "{0}, {2}", "compact": "{0} {3}", "full": "{1} {0}", "initials": "{2} {0}"}
        for form, template in forms.items():
            values[form] = ", ".join(_written(name, template) for name in names) + others
        return values

    def _spoilt(self, text: str) -> str:
        """What makes a parse go wrong."""
        rng = self._rng
        if self._by(0.1):
            marks = [found.start() for found in re.finditer(r"[.,:] ", text)]
            for at in rng.sample(marks, min(len(marks), rng.randint(1, 4))):
                text = text[:at] + rng.choice(" ,.") + text[at + 1 :]
        if self._by(0.03):
            text = re.sub(r"(?<=\d)[-–](?=\d)", rng.choice(("", " ")), text)
        if self._by(0.02):
            text = text[: rng.randint(len(text) * 2 // 3, len(text))]
        if self._by(0.03):
            text += f" {rng.choice((rng.randint(1, 300), self._stray_words()))}"
        return text.lower() if self._by(0.01) else text


def _page_count(pages: str) -> int:
    ends = [int(number) for number in re.findall(r"\d+", pages)]
    return max(ends[1] - ends[0] + 1, 0) if len(ends) == 2 else 0


def _written(name: dict[str, str], template: str) -> str:
    if "family" not in name:
        return name.get("literal", "")
    letters = [word[0] for word in re.findall(r"\w+", name.get("given", ""))]
    initials = " ".join(f"{letter}." for letter in letters)
    return template.format(name["family"], name.get("given", ""), initials, "".join(letters)).strip(", ")
