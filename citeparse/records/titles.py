"""Titles of works and of what contains them, and other fields of plain text."""

from citeparse.lexicon import Lexicon, fold
from citeparse.records.cues import cues, per_lexicon
from citeparse.records.facts import Facts
from citeparse.records.lazy import pattern
from citeparse.records.punctuation import SEPARATORS, has_content, trim
from citeparse.records.repeats import find_repeat

_FIRST_WORD = pattern(r"([^\W\d_]+(?: [а-я]{2}\.?)?)( ?[:：] ?|[.,]? |(?=[《『]))")
_SITE = pattern(r"(?:[\w-]+\.)+[a-z]{2,4}(?<=[a-z]{2})")
# Endings that show a word to be no abbreviation, and a series letter as in "Phys. Rev. D". These get no full stop.
_WHOLE_WORD = pattern(
    r"(?:[a-z]{3}(?:y|ics|ces|ers|ies|ms|ts|ws|ds|ls|ing|ce|re|ne|al|ent|th)|ions?|ia|arch|\b[A-IK-Z])\Z"
)
_SERIES_NUMBER = pattern(r"(?:[,;:.]? |(?<=[.°]))([0-9]{1,5}(?:[-/.][0-9]{1,3})?)\Z")
_NUMBER_FIRST = pattern(r"([^\W\d_]+)\.? ?([0-9]{1,5}[A-Z]?) (?=[a-z]+ \w)")
_LONGEST = 300
_TAIL = 24  # how far from a series' end its number can begin


def read_title(text: str, variable: str, lexicon: Lexicon) -> Facts:
    """A title, less the word for "in" that follows it in Chinese."""
    title = trim(text.removesuffix("(="), lexicon)  # which opens a German series
    if "》" in title[-6:] and title[-1] != "》":
        for word in cues(lexicon, "in_hint").unspaced:
            title = trim(title.removesuffix(word), lexicon)
    return ((variable, title),) if has_content(title) else ()


def read_container(text: str, variable: str, lexicon: Lexicon) -> Facts:
    """The title of a journal or book, less "In:", with the full stop of a closing abbreviation."""
    text = _without_in(text.lstrip(SEPARATORS).replace("[in:]", "in:"), lexicon)
    plain = text.rstrip(",:")
    if plain.replace(" ", "").isalpha():  # most journals
        return ((variable, plain.strip()),)
    repeat, book = find_repeat(text, "container-author", lexicon) or (None, "")
    if repeat and book and repeat.text[0].isalpha() and not repeat.whole_work:  # "in: idem, Tides"
        return (*read_title(book, variable, lexicon), ("repeat", repeat))
    facts = list(read_title(text, variable, lexicon))
    if facts and facts[0][0] == variable and _is_abbreviated(facts[0][1], text, lexicon):
        facts[0] = (variable, facts[0][1] + ".")
    return tuple(facts)


@per_lexicon
def _in_starts(lexicon: Lexicon) -> str:
    letters = "".join(entry[0] for entry in lexicon.folded("in_word", "in_hint"))
    return letters + letters.upper()


def _without_in(text: str, lexicon: Lexicon) -> str:
    found = _FIRST_WORD.match(text) if text[:1] in _in_starts(lexicon) else None
    if not found or fold(found[1]) not in lexicon.folded("in_word", "in_hint"):
        return text
    word, rest = found[1], text[found.end() :]
    if found[2].strip(" .,") or not found[2]:
        return rest
    # "En" may open a title, where small letters follow it, and a lone letter may be a word or an initial.
    # Portuguese says "In", so "Em" before one word is a part of the name.
    titular = len(word) == 1 or word.isupper() or (word[0] == "E" and (found[2] != " " or rest[:1].islower()))
    titular = titular or (word == "Em" and " " not in rest)
    return text if titular or cues(lexicon, "latin_in_phrase").leading(text) else rest


def is_site(name: str) -> bool:
    """Whether a name is a web site's, such as `Tides.org`."""
    return "." in name and bool(_SITE.fullmatch(name))


def _is_abbreviated(title: str, text: str, lexicon: Lexicon) -> bool:
    if "." not in text or not title[-1].isalpha() or title + "." not in text:
        return False
    if title + ".," in text:
        return True
    if is_site(title) or title.rpartition(" ")[2].casefold() in lexicon.folded("unclipped_word"):
        return False
    return "." in title and title.count(" ") <= 3 * title.count(".") and not _WHOLE_WORD.search(title[-12:])


def read_series(text: str, variable: str, lexicon: Lexicon) -> Facts:
    """A series and the number in it, less the words that lead to it: `volume 20 of`, `ser.`."""
    series = trim(text, lexicon).lstrip("= ")
    found = _NUMBER_FIRST.match(series)
    if found and found[1].casefold() in lexicon.folded("volume_word", "issue_word"):
        name = _without_lead_in(series[found.end() :], lexicon)
        return (*read_text(name, variable, lexicon), ("collection-number", found[2]))
    series = _without_lead_in(series, lexicon)
    if found := _SERIES_NUMBER.search(series, max(1, len(series) - _TAIL)):
        name = series[: found.start()].rstrip("°")
        if cue := cues(lexicon, "volume_word", "issue_word").trailing(name):
            name = name[: cue.start] if cue.end - cue.start > 1 or name[cue.start].islower() else name
        return (*read_text(name, variable, lexicon), ("collection-number", found[1]))
    return read_text(series, variable, lexicon)


def _without_lead_in(series: str, lexicon: Lexicon) -> str:
    """A lead-in is clipped or in small letters, so `Series in Pure Mathematics` and `de Gruyter Studies` stay whole."""
    first, _, rest = series.partition(" ")
    word = first.rstrip(".:").casefold()
    names_series = word in lexicon.folded("series_word") and (first.islower() or first[-1] in ".:")
    links = first in lexicon.folded("function_word", "in_word") and first not in lexicon.folded("particle")
    has_name = len(rest) > 2 and not rest[0].isdigit()
    return (
        _without_lead_in(rest, lexicon) if (names_series or links) and has_name and len(series) < _LONGEST else series
    )


def read_text(text: str, variable: str, lexicon: Lexicon) -> Facts:
    """Any other field of text."""
    value = trim(text, lexicon)
    return ((variable, value),) if has_content(value) else ()
