"""The fields of cases and laws: courts, reporters, codes, sections, docket numbers and pinpoints."""

from citeparse.lexicon import Lexicon
from citeparse.records.cues import cues
from citeparse.records.facts import Fact, Facts
from citeparse.records.lazy import pattern
from citeparse.records.punctuation import DASHES, has_content, trim
from citeparse.reference import Record

_RANGE = pattern(rf"(?<=[0-9\])]) ?[{DASHES}]+ ?(?=[0-9\[(])")
_PINPOINT = pattern(r"([0-9]+), ([0-9]+(?:-[0-9]+)?(?:, [0-9]+(?:-[0-9]+)?)*)")
_PARTIES = pattern(r"[^ ] ([a-z]+)\.? [A-Z]")
_YEAR_LAST = pattern(r" [12][0-9]{3}\Z")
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


def split_pinpoint(fields: Record) -> None:
    """Legal styles give a work's first page and then the page cited: `1201, 1210`."""
    if "locator" not in fields and (found := _PINPOINT.fullmatch(fields.get("page", ""))):
        fields["page"], fields["locator"] = found.groups()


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
