"""Free text, and the facts that hide in it: identifiers, an access date, a status, an edition, a page count."""

from citeparse.records.dates import ACCESS_WORDS, STATUS, read_date
from citeparse.records.facts import Fact, Facts, cached_if_short
from citeparse.records.genres import mark_facts, stated_type
from citeparse.records.identifiers import is_only_cues, pull_identifiers
from citeparse.records.lazy import pattern
from citeparse.records.numbers import numbered_edition
from citeparse.records.punctuation import LETTERS, has_content, leftover, trim

_ORIGINAL = pattern(r"(?:original work published|originally published(?: in)?|first published(?: in)?) ([0-9]{4})")
_VERSION = pattern(r"version v?([0-9][0-9.-]*)")
_PAGE_COUNT = pattern(r"([0-9]+) ?(?:pp?|pages|s|с)")
_BRACKETED_DATE = pattern(r"\W*\[[0-9]{4}-[0-9]{1,2}-[0-9]{1,2}\]\W*")
_BARE_ARXIV = pattern(r"(?:0[7-9]|[12][0-9])(?:0[1-9]|1[0-2])\.[0-9]{4,5}(?:v[0-9])?")
_SHORT = 100


def read_note(text: str, variable: str) -> Facts:
    """The facts in a span tagged as a note, an address or an identifier."""
    facts, rest = pull_identifiers(text, variable)
    if not facts and variable not in ("note", "URL", "DOI"):
        return ((variable, trim(text)),) if has_content(text) else ()
    for stretch in rest:
        facts += _read_remark(stretch, variable)
    return facts


@cached_if_short
def _read_remark(text: str, variable: str) -> Facts:
    if len(text) > _SHORT or not has_content(text):
        return leftover(text)
    lower = trim(text).lower()
    said = LETTERS.findall(lower)
    if marked := mark_facts(text):
        return marked
    if (len(said) > 1 or lower == "doi") and is_only_cues(text) and "arxiv" not in said:
        return ()
    if _BARE_ARXIV.fullmatch(lower):
        return (("arxiv", lower),)
    if STATUS.fullmatch(lower):
        return (("status", lower),)
    if original := _ORIGINAL.fullmatch(lower):
        return read_date(original[1], "original-date")
    if version := _VERSION.fullmatch(lower):
        return (("version", version[1]),)
    if count := _PAGE_COUNT.fullmatch(lower):
        return (("number-of-pages", count[1]),)
    if not ACCESS_WORDS.isdisjoint(word.removeprefix("日") for word in said) or _BRACKETED_DATE.fullmatch(text):
        dated = read_date(text, "accessed")
        if dated and dated[0][0] == "accessed":
            return dated
    if edition := numbered_edition(text):
        return edition
    facts: list[Fact] = [*leftover(text)]
    if (kind := stated_type(lower)) in ("thesis", "patent", "manuscript", "personal_communication", "article"):
        facts.append(("type", kind))
    return facts
