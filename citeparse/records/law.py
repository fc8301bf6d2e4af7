"""The fields of cases and laws: courts, reporters, codes, sections, docket numbers and pinpoints."""

from citeparse.lexicon import Lexicon
from citeparse.records.cues import cues
from citeparse.records.dates import read_date
from citeparse.records.facts import Fact, Facts
from citeparse.records.lazy import pattern
from citeparse.records.names import read_names
from citeparse.records.punctuation import DASHES, has_content, trim
from citeparse.reference import Record

_RANGE = pattern(rf"(?<=[0-9\])]) ?[{DASHES}]+ ?(?=[0-9\[(])")
_PINPOINT = pattern(r"([0-9]+), ([0-9]+(?:-[0-9]+)?(?:, [0-9]+(?:-[0-9]+)?)*)")
_PARTIES = pattern(r"[^ ] ([a-z]+)\.? [A-Z]")
_YEAR_LAST = pattern(r" [12][0-9]{3}\Z")
_UNTITLED = pattern(
    r"""(?x) (?P<names> [^\d,;:()]{2,60} ) ,[ ] (?P<journal> [A-ZÄÖÜ] [a-zäöü]{0,4} [A-ZÄÖÜ] [^\W\d_]{0,6} ) [ ]
        (?P<year> [12][0-9]{3} ) ,[ ] (?:S\.[ ]?)? (?P<page> [0-9]+ ) (?: [ ]?ff?\.? | [-–] (?P<last> [0-9]+ ) )?
        (?: (?: ,[ ] | [ ]\( ) (?P<cited> [0-9]+ (?: [-–][0-9]+ | [ ]?ff?\. )? ) \)? )? \.?"""
)
_ECLI = pattern(r"(?:\bECLI:[A-Z]{2}|\bEU):[A-Z][A-Z0-9]{0,6}:([12][0-9]{3}):[A-Z0-9.]{0,24}[A-Z0-9]")
_SPACED_PATENT = pattern(r"\b([A-Z]{2}) (?:[0-9]{1,4} ){1,3}[0-9]{3} ?[ABCU][0-9]?\b")
_YEAR = pattern(r"\b(?:1[89]|20)[0-9]{2}\b")
_LEGAL = frozenset(["number", "section"])
_LONGEST_CLIPPED = 6


def read_abbreviation(text: str, variable: str, lexicon: Lexicon) -> Facts:
    """A court, reporter or code, which keeps the full stop of a clipped last word, as `9th Cir.` does."""
    facts: list[Fact] = []
    if cue := cues(lexicon, "decision_noun", "clipped_decision").search(text):  # BGH, Urteil vom
        facts.append(("genre", text[cue.start : cue.end + (cue.kind == "clipped_decision")].strip()))
        text = text[: cue.start]
    name = trim(text, lexicon)
    last = name.rpartition(" ")[2]
    clipped = last.isalpha() and (len(last) == 1 or not last.isupper()) and len(last) <= _LONGEST_CLIPPED
    if clipped and name + "." in text and last.casefold() not in lexicon.folded("unclipped_word"):
        name += "."
    return ((variable, name), *facts) if has_content(name) else tuple(facts)


def read_section(text: str, variable: str, lexicon: Lexicon) -> Facts:
    """A section, less the mark that styles supply. An article or regulation keeps its word."""
    section = cues(lexicon, "section_mark").stripped(trim(text, lexicon).lstrip("§ "))
    return ((variable, _RANGE.sub("-", section)),) if has_content(section) else ()


def read_locator(text: str, variable: str, lexicon: Lexicon) -> Facts:
    """The place cited. A bare number is a page, so a paragraph keeps its word or brackets."""
    pages = cues(lexicon, "page_word", "page_hint")
    place = pages.stripped(pages.stripped(text.strip(" ,;:.")))
    place = place if place[:1] == "[" and "]" in place else trim(place, lexicon)
    return ((variable, _RANGE.sub("-", place)),) if has_content(place) else ()


def split_pinpoint(fields: Record) -> None:
    """Legal styles give a work's first page and then the page cited: `1201, 1210`."""
    if "locator" not in fields and (found := _PINPOINT.fullmatch(fields.get("page", ""))):
        fields["page"], fields["locator"] = found.groups()


def untitled_article(text: str, lexicon: Lexicon) -> Record | None:
    """German law cites an article just as it does a decision, with its author for the court: `Quill, NJW 2003, 12`."""
    found = _UNTITLED.fullmatch(text)
    if not found or found["names"].isupper() or cues(lexicon, "german_court").search(found["names"]):
        return None
    page = "-".join(filter(None, found.group("page", "last")))
    record = {"type": "article-journal", **dict(read_names(found["names"], "author", lexicon))}
    if record.pop("et-al", None):
        record["custom"] = {"et-al": ["author"]}
    record |= {"container-title": found["journal"], "issued": {"date-parts": [[int(found["year"])]]}, "page": page}
    cited = {"locator": _RANGE.sub("-", found["cited"])} if found["cited"] else {}
    return record | cited if "author" in record and "repeat" not in record and "note" not in record else None


def mend_decision(fields: Record, notes: list[str], lexicon: Lexicon) -> None:
    """A European Case Law Identifier among the notes shows a decision and its year."""
    found = next(filter(None, map(_ECLI.search, notes)), None)
    if not found or "author" in fields:
        return
    fields["type"] = "legal_case"
    fields.setdefault("issued", read_date(found[1], "issued", lexicon)[0][1])
    said = fields.get("title", "").split()
    if 0 < len(said) < 3 and cues(lexicon, "decision_noun").leading(said[0]):  # "Judgment of" stands before the date
        fields["genre"] = said[0]
        del fields["title"]
    parts = [trim(part, lexicon) for note in notes for part in note.replace(found[0], f"|{found[0]}|").split("|")]
    notes[:] = filter(has_content, (part.lstrip(DASHES + " ") for part in parts))
    if "title" not in fields and len(notes) == 2:
        fields["title"] = notes.pop(notes[0] == found[0])


def mend_patent(fields: Record, notes: list[str], text: str, lexicon: Lexicon) -> None:
    """The groups of a number such as `EP 1 234 567 A1` look like a volume, an issue and a page."""
    found = _SPACED_PATENT.search(text)
    if not found or found[1] not in lexicon["patent_office"]:
        return
    for name in ("container-title", "genre", "volume", "issue", "page"):
        if name in ("volume", "issue", "page") or fields.get(name) == found[1]:
            fields.pop(name, None)
    notes[:] = (note for note in notes if note not in found[0] and not _YEAR.fullmatch(note))
    if _YEAR.search(found[0]):
        fields.pop("issued", None)
    if year := _YEAR.search(text.replace(found[0], "")):
        fields.setdefault("issued", read_date(year[0], "issued", lexicon)[0][1])
    fields |= {"number": found[0], "type": "patent"}


def mend_filing(fields: Record, notes: list[str], lexicon: Lexicon) -> None:
    """The day on which a patent was filed is `submitted`."""
    filing = cues(lexicon, "applied_word")
    for note in filter(filing.leading, notes):
        if len(facts := read_date(filing.stripped(note), "submitted", lexicon)) == 1 and facts[0][0] == "submitted":
            fields["submitted"] = facts[0][1]
            notes.remove(note)
            return


def legal_type(record: Record, lexicon: Lexicon) -> str | None:
    """The type of a case or law that is cited without a reporter or code."""
    if "authority" in record:
        return "legal_case"
    if "publisher" in record or "editor" in record:
        return None
    if ("container-title" in record or "URL" in record or "accessed" in record) and _LEGAL.isdisjoint(record):
        return None
    title = record.get("title", "")
    versus = not lexicon.folded("versus_mark").isdisjoint(_PARTIES.findall(title))
    if (versus or cues(lexicon, "case_opening").leading(title)) and "number" in record:
        return "legal_case"
    if "section" in record:
        return "legislation"
    if "container-title" in record or "URL" in record or "accessed" in record:
        return None
    statutes = cues(lexicon, "statute_noun", "instrument_noun") if "number" in record else cues(lexicon, "statute_noun")
    named = statutes.trailing(_YEAR_LAST.sub("", title)) or ("number" in record and statutes.search(title))
    return "legal_case" if versus else "legislation" if named else None
