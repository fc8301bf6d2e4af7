"""Titles of works and of what contains them, and other fields of plain text."""

import re

from citeparse.records.facts import Fact, Facts, cached_if_short
from citeparse.records.genres import mark_facts, read_genre, stated_type
from citeparse.records.lazy import pattern
from citeparse.records.notes import read_note
from citeparse.records.numbers import numbered_edition
from citeparse.records.punctuation import SEPARATORS, has_content, leftover, trim

_IN = pattern(
    r"""(?: (?: [Ii]n | IN | [Ee][nm] | [Dd]ans | В\ (?:кн|сб)\.? | 见 | 見 | 载 | 載 ) \ ?[:：]\ ?
          | (?: in | In | dans | Dans | en | em ) [.,]?\ (?! [Vv]i(?:tro|vo) | [Ss]i(?:tu|lico) )
          | (?: En | Em ) \ (?=[A-ZÁÉÍÓÚ«“"]) | [载載收][于於入]? (?=[《『]) )""",
    re.VERBOSE,
)
_IN_STARTS = " IiEeDd"
_TRAILING = pattern(r"[(\[［]([^()\[\]［］]{1,60})[)\]］]\Z")
_INNER_CODE = pattern(r"\[(?:[JMCDRN]|[A-Z]{1,2}/OL)\](?=[./])")
_RESPONSIBILITY = pattern(r" / (?=[А-ЯЁA-Z]\. ?[А-ЯЁA-Z]|[Пп]од |[Сс]ост|[Оо]тв\.|[Пп]ер\.)")
_LANGUAGE = pattern(r"[Ii]n [A-Z][a-z]+(?:ese|an|ish|ch|ic)")
# The endings of words that are written out, and of section letters as in "Phys. Rev. D".
_WHOLE_WORD = pattern(
    r"(?:[a-z]{3}(?:y|ics|ces|ers|ies|ms|ts|ws|ds|ls|ing|ce|re|ne|al|ent|th)|ions?|ia|arch|Cell|Cancer|\b[A-IK-Z])\Z"
)
_SERIES_NUMBER = pattern(
    r"[,;:.]? (?:(?i:vol|volume|no|nr|n|n°|bd|band|t|вып)\.? ?)?([0-9]{1,5}(?:[-/.][0-9]{1,3})?)\Z",
)
_TAIL = 64  # how far from a field's end a closing mark can begin


def read_title(text: str, variable: str) -> Facts:
    """A title, less a closing mark such as `[J]`, `[Internet]` or `(2nd ed.)`.

    >>> read_title("“Salt marshes” [Internet].", "title")
    [('title', 'Salt marshes'), ('medium', 'Internet')]
    """
    title = trim(text)
    if title[-1:].isalnum() and " / " not in title and "]" not in title:  # most titles
        return [(variable, title)]
    facts: list[Fact] = []
    if " / " in title and (found := _RESPONSIBILITY.search(title)):
        facts += leftover(title[found.end() :])
        title = trim(title[: found.start()])
    if "]" in title and (found := _INNER_CODE.search(title)):
        facts += [*mark_facts(found[0]), *read_note(title[found.end() :], "note")]
        title = trim(title[: found.start()])
    if title.endswith((")", "]", "］")) and (found := _TRAILING.search(title, max(1, len(title) - _TAIL))):
        marked = _closing_mark(found[0], found[1])
        if marked:
            facts += marked
            title = trim(title[: found.start()])
    return [(variable, title), *facts] if has_content(title) else facts


def _closing_mark(mark: str, inner: str) -> Facts:
    if _LANGUAGE.fullmatch(inner):
        return leftover(inner)
    if mark[0] != "(" and (marked := mark_facts(mark)):
        return marked
    kind = stated_type(inner) if inner.count(" ") < 4 and not inner.isupper() else None
    if kind and (mark[0] != "(" or kind == "thesis"):
        return read_genre(inner, "genre")
    return numbered_edition(inner)


@cached_if_short
def read_container(text: str, variable: str) -> Facts:
    """The title of a journal or book, less "In:", with the full stop of a closing abbreviation."""
    plain = text.rstrip(",:")
    if plain.replace(" ", "").isalpha() and plain[0] not in _IN_STARTS:  # most journals
        return ((variable, plain.strip()),)
    text = text.lstrip(SEPARATORS)
    if cue := _IN.match(text):
        text = text[cue.end() :]
    facts = list(read_title(text, variable))
    if facts and facts[0][0] == variable and _is_abbreviated(facts[0][1], text):
        facts[0] = (variable, facts[0][1] + ".")
    return tuple(facts)


def _is_abbreviated(title: str, text: str) -> bool:
    if "." not in text or not title[-1].isalpha() or title + "." not in text:
        return False
    if title + ".," in text:
        return True
    return "." in title and title.count(" ") <= 3 * title.count(".") and not _WHOLE_WORD.search(title[-12:])


def read_series(text: str, variable: str) -> Facts:
    """A series and the number in it."""
    series = trim(text)
    if found := _SERIES_NUMBER.search(series, max(1, len(series) - _TAIL)):
        return (*read_text(series[: found.start()], variable), ("collection-number", found[1]))
    return read_text(series, variable)


@cached_if_short
def read_text(text: str, variable: str) -> Facts:
    """Any other field of text."""
    value = trim(text)
    return ((variable, value),) if has_content(value) else ()
