"""Free text, and the facts that hide in it: identifiers, an access date, a status, an edition, a page count."""

from citeparse.lexicon import Lexicon, fold
from citeparse.records.cues import cues
from citeparse.records.dates import Date, access_cue, read_date
from citeparse.records.facts import Fact, Facts
from citeparse.records.genres import mark_facts, stated_type
from citeparse.records.identifiers import is_only_cues, pull_identifiers
from citeparse.records.lazy import pattern
from citeparse.records.numbers import numbered_edition
from citeparse.records.punctuation import LETTERS, has_content, leftover, trim

_LAST_NUMBER = pattern(r"(.+?)\.? v?([0-9][0-9.-]*)")
_FIRST_NUMBER = pattern(r"([0-9]+) ?(\w+)")
_BRACKETED_DATE = pattern(r"\W*\[[0-9]{4}-[0-9]{1,2}-[0-9]{1,2}\]\W*")
_BARE_ARXIV = pattern(r"(?:0[7-9]|[12][0-9])(?:0[1-9]|1[0-2])\.[0-9]{4,5}(?:v[0-9])?")
_YEAR = pattern(r"\W*((?:19|20)[0-9]{2})\W*")
_ECLI = pattern(r"(?:\bECLI:[A-Z]{2}|\bEU):[A-Z][A-Z0-9]{0,6}:([12][0-9]{3}):")  # European Case Law Identifier
_SHORT = 100
_TELLING = ("thesis", "patent", "manuscript", "personal_communication", "article", "dataset")


def read_note(text: str, variable: str, lexicon: Lexicon) -> Facts:
    """The facts in a span tagged as a note, an address or an identifier."""
    facts, rest = pull_identifiers(text, variable, lexicon)
    if not facts and variable not in ("note", "URL", "DOI"):
        return ((variable, trim(text, lexicon)),) if has_content(text) else ()
    for stretch in rest:
        if facts and facts[0][0] == "arxiv" and (year := _YEAR.fullmatch(stretch)):
            facts.append(_fallback_year(year[1]))
        else:
            facts += _read_remark(stretch, variable, lexicon)
    if ":" in text and (decision := _ECLI.search(text)):
        facts += [("type", "legal_case"), _fallback_year(decision[1])]
    return facts


def _fallback_year(year: str) -> Fact:
    return "fallback-year", Date((int(year), 0, 0), text=year)


def _read_remark(text: str, variable: str, lexicon: Lexicon) -> Facts:
    if len(text) > _SHORT or not has_content(text):
        return leftover(text, lexicon)
    lower = trim(text, lexicon).lower()
    said = LETTERS.findall(lower)
    if marked := mark_facts(text, lexicon):
        return marked
    if (len(said) > 1 or lower == "doi") and is_only_cues(text, lexicon) and "arxiv" not in said:
        return ()
    if _BARE_ARXIV.fullmatch(lower):
        return (("arxiv", lower),)
    if fold(lower) in lexicon.folded("in_press_word", "status_word"):
        return (("status", lower),)
    if numbered := _LAST_NUMBER.fullmatch(lower):
        cue, number = fold(numbered[1]), numbered[2]
        if len(number) == 4 and lexicon.folded("original_word") & {cue, cue.rpartition(" ")[0]}:
            return read_date(number, "original-date", lexicon)
        if len(cue) > 1 and cue in lexicon.folded("version_word"):
            return (("version", number),)
    if (count := _FIRST_NUMBER.fullmatch(lower)) and count[2] in lexicon.folded("page_word"):
        return (("number-of-pages", count[1]),)
    if access_cue(text, lexicon) is not None or _BRACKETED_DATE.fullmatch(text):
        dated = read_date(text, "accessed", lexicon)
        if dated and dated[0][0] == "accessed":
            return dated
    if (filing := cues(lexicon, "applied_word")).leading(text):  # of a patent
        dated = read_date(filing.stripped(text), "submitted", lexicon)
        if len(dated) == 1 and dated[0][0] == "submitted":
            return dated
    if edition := numbered_edition(text, lexicon):
        return edition
    facts: list[Fact] = [*leftover(text, lexicon)]
    if (kind := stated_type(lower, lexicon)) in _TELLING:
        facts.append(("type", kind))
    return facts
