"""Titles of works and of what contains them, and other fields of plain text."""

from citeparse.lexicon import Lexicon, fold
from citeparse.records.cues import cues, per_lexicon
from citeparse.records.facts import Fact, Facts
from citeparse.records.genres import mark_facts, read_genre, stated_type
from citeparse.records.lazy import pattern
from citeparse.records.notes import read_note
from citeparse.records.numbers import numbered_edition
from citeparse.records.overruns import place_overrun, publisher_overrun, title_overrun
from citeparse.records.punctuation import SEPARATORS, has_content, leftover, trim

_FIRST_WORD = pattern(r"([^\W\d_]+(?: [а-я]{2}\.?)?)( ?[:：] ?|[.,]? |(?=[《『]))")
_SITE = pattern(r"(?:[\w-]+\.)+[a-z]{2,4}(?<=[a-z]{2})")
_TRAILING = pattern(r"[(\[［]([^()\[\]［］]{1,60})[)\]］]\Z")
_INNER_CODE = pattern(r"\[(?:[JMCDRN]|[A-Z]{1,2}/OL)\](?=[./])")
_RESPONSIBILITY = pattern(r" / (?=([А-ЯЁA-Z]\. ?[А-ЯЁA-Z])|[А-яЁё])")
_LANGUAGE = pattern(r"[Ii]n (?:[A-Z][a-z]+ )?[A-Z][a-z]+(?:ese|an|ish|ch|ic)")
# The endings of words that are written out, and of section letters as in "Phys. Rev. D".
_WHOLE_WORD = pattern(
    r"(?:[a-z]{3}(?:y|ics|ces|ers|ies|ms|ts|ws|ds|ls|ing|ce|re|ne|al|ent|th)|ions?|ia|arch|\b[A-IK-Z])\Z"
)
_SERIES_NUMBER = pattern(r"(?:[,;:.]? |(?<=[.°]))([0-9]{1,5}(?:[-/.][0-9]{1,3})?)\Z")
_TAIL = 64  # how far from a field's end a closing mark can begin


def read_title(text: str, variable: str, lexicon: Lexicon) -> Facts:
    """A title, less a closing mark such as `[J]`, `[Internet]` or `(2nd ed.)`."""
    title = trim(text, lexicon)
    if title[-10:].replace(" ", "").isalpha() and " / " not in title and "]" not in title and "》" not in title:
        return ((variable, title),)  # most titles
    if "》" in title[-6:] and title[-1] != "》":  # the word for "in" that follows a title
        for word in cues(lexicon, "in_hint").unspaced:
            title = trim(title.removesuffix(word), lexicon)
    facts: list[Fact] = []
    if (
        " / " in title
        and (found := _RESPONSIBILITY.search(title))
        and (found[1] or cues(lexicon, "editor_word", "translator_word").leading(title, found.end()))
    ):
        facts += leftover(title[found.end() :], lexicon)
        title = trim(title[: found.start()], lexicon)
    if "]" in title and (found := _INNER_CODE.search(title)):
        facts += [*mark_facts(found[0], lexicon), *read_note(title[found.end() :], "note", lexicon)]
        title = trim(title[: found.start()], lexicon)
    if title.endswith((")", "]", "］")) and (found := _TRAILING.search(title, max(1, len(title) - _TAIL))):
        marked = _closing_mark(found[0], found[1], lexicon)
        if marked:
            facts += marked
            title = trim(title[: found.start()], lexicon)
    if not has_content(title):
        return facts
    title, overrun = title_overrun(title, variable, lexicon)
    return [(variable, title), *overrun, *facts]


def _closing_mark(mark: str, inner: str, lexicon: Lexicon) -> Facts:
    if _LANGUAGE.fullmatch(inner):
        return leftover(inner, lexicon)
    if fold(inner) in lexicon.folded("in_press_word"):
        return (("status", inner.lower()),)
    if (mark[0] != "(" or fold(inner) in lexicon.folded("file_kind")) and (marked := mark_facts(mark, lexicon)):
        return marked
    kind = stated_type(inner, lexicon) if inner.count(" ") < 4 and not inner.isupper() else None
    if kind and (mark[0] != "(" or kind == "thesis"):
        return read_genre(inner, "genre", lexicon)
    return numbered_edition(inner, lexicon)


def read_container(text: str, variable: str, lexicon: Lexicon) -> Facts:
    """The title of a journal or book, less "In:", with the full stop of a closing abbreviation."""
    text = _without_in(text.lstrip(SEPARATORS), lexicon)
    plain = text.rstrip(",:")
    if plain.replace(" ", "").isalpha():  # most journals
        return ((variable, plain.strip()),)
    site, stop, owner = text.partition(". ")
    if stop and is_site(site) and owner[:1].isupper() and ". " not in owner:
        return (variable, site), *read_text(owner, "publisher", lexicon)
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
    titular = len(word) == 1 or word.isupper() or (word[0] == "E" and (found[2] != " " or rest[:1].islower()))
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
    """A series and the number in it."""
    series = trim(text, lexicon)
    if found := _SERIES_NUMBER.search(series, max(1, len(series) - _TAIL)):
        name = series[: found.start()].rstrip("°")
        if cue := cues(lexicon, "volume_word", "issue_word").trailing(name):
            name = name[: cue.start] if cue.end - cue.start > 1 or name[cue.start].islower() else name
        return (*read_text(name, variable, lexicon), ("collection-number", found[1]))
    return read_text(series, variable, lexicon)


def read_text(text: str, variable: str, lexicon: Lexicon) -> Facts:
    """Any other field of text."""
    value = trim(text, lexicon)
    return ((variable, value),) if has_content(value) else ()


def read_publisher(text: str, variable: str, lexicon: Lexicon) -> Facts:
    """A publisher, less a closing "(in press)", or the kind of thesis that East Asian styles join to a school."""
    name = trim(text, lexicon)
    if name[-1:] == ")" and (found := _TRAILING.search(name, 1)) and fold(found[1]) in lexicon.folded("in_press_word"):
        return *read_text(name[: found.start()], variable, lexicon), ("status", found[1].lower())
    if not has_content(name):
        return ()
    if name[-1] > "\u3000" and stated_type(name[-4:], lexicon) == "thesis":
        return read_genre(name, "genre", lexicon)
    name, overrun = publisher_overrun(name, lexicon)
    return (variable, name), *overrun


def read_place(text: str, variable: str, lexicon: Lexicon) -> Facts:
    """A place of publication."""
    place, overrun = place_overrun(trim(text, lexicon), lexicon)
    return ((variable, place), *overrun) if has_content(place) else overrun
