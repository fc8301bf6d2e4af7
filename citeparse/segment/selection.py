"""Which citations in a document's notes are entries. Nobody has said that these notes cite, so each must show a sign.

Beside a list, the notes are mostly remarks. They add the works that they cite in full, and short forms of those. Their
pointers to the list are entries only if that is how the document cites; otherwise they are mentions like any other.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from citeparse.bibliography.short_forms import read_form
from citeparse.lexicon import Lexicon
from citeparse.records.cues import cues, words_in
from citeparse.records.lazy import pattern
from citeparse.reference import Reference
from citeparse.segment.citations import ADDRESS, Cited
from citeparse.segment.documents import Segments
from citeparse.segment.numbering import YEAR

_LONGEST_SHORT_FORM = 25  # words
_FEWEST_IN_FULL = 4  # words beside the year
_POINTERS_TO_AN_ENTRY = 0.25  # where the notes are the way to cite the list
_ENDS_IN_YEAR = pattern(r"[^\d,;:(“„‘«\"]+ ([a-z]+) \d{4}\.?")
_NUMBER_IN_LIST = pattern(r"[a-z.] \[\d{1,3}\]\.?$")
_NAMES_AND_YEAR = pattern(
    r"""(?: [^,.:;“"(]+ | (?: [\w’-]+ ,\ )+ (?:[a-z&]+\ )? [\w’-]+ )   # some words, or surnames alone
        (?: \ et\ al\. | \ u\.\ ?a\. )?
        \ [(\[] \d{4} [^()]{0,20} [)\]] (?: \.? $ | ,\ \w+\ \(\d{4} )""",
    re.VERBOSE,
)
_SENTENCE_GOES_ON = pattern(r"\d[)\]],?(?: [a-z]+){3}|\d\) [a-z]+ [a-z]+ [A-Z]")


def entries_among(citations: Sequence[Reference], found: Segments, lexicon: Lexicon) -> Iterator[Reference]:
    """`citations` are all that was cut from the notes."""
    in_full = {each.text for each in citations if found.entries and _is_full(each.text, lexicon)}
    pointers = sum(each.text not in in_full for each in citations)
    pointing = not found.by_year and pointers >= _POINTERS_TO_AN_ENTRY * len(found.entries)
    cited, kept = Cited(lexicon), False
    for entry in found.entries if pointing else ():
        cited.add(entry.text)
    for citation in citations:
        text = citation.text
        if not found.entries:
            kept = _shows_a_sign(text, cited, lexicon)
        elif (form := read_form(text, lexicon)).same_work or (form.same_author and text not in in_full):
            pass  # it goes the way of the citation before
        else:
            pointer = pointing and (form.cited_before or _is_dated(text, lexicon)) and not _is_prose(text, lexicon)
            known = len(form.words) <= _LONGEST_SHORT_FORM and bool(cited.fitting(form.words))
            kept = (text in in_full or known or pointer) and not _NUMBER_IN_LIST.search(text)
        if citation.failure or (kept and "©" not in text):
            cited.add(text)
            yield citation


def is_front_matter(note: Reference, lexicon: Lexicon) -> bool:
    """Whether this is what a first page says of the authors or the article."""
    return note.page == 1 and (not note.footnote or bool(cues(lexicon, "address_word").search(note.text)))


def _shows_a_sign(text: str, cited: Cited, lexicon: Lexicon) -> bool:
    """Whether this looks like a citation by itself."""
    if _is_dated(text, lexicon) or ADDRESS.search(text) or text[0] == "§":
        return True
    form = read_form(text, lexicon)
    if form.same_work or form.same_author or form.cited_before:
        return True
    if re.search(r"\d", text) and cues(lexicon, "german_code", "code_name").search(text):
        return True
    named = bool(form.words) and (text[0].isalnum() or text[0] in '‘“„«"')
    return named and (bool(form.locator) or (len(form.words) <= _LONGEST_SHORT_FORM and form.words[0] in cited.by_name))


def _is_dated(text: str, lexicon: Lexicon) -> bool:
    """A sentence, such as "Funded by the Trust in 2019", ends in a year too."""
    sentence = _ENDS_IN_YEAR.fullmatch(text)
    return bool(YEAR.search(text)) and not (sentence and sentence[1] in words_in(lexicon, "function_word"))


def _is_full(text: str, lexicon: Lexicon) -> bool:
    """Whether it names a work for itself. An address with no year points to a tool or to data."""
    bare = ADDRESS.sub("", text)
    if not YEAR.search(bare) or not re.search(r"[,.:] ", bare) or _NAMES_AND_YEAR.match(bare):
        return False
    words = [word for word in read_form(bare, lexicon).words if not word[0].isdigit()]
    return len(words) + (bare != text) >= _FEWEST_IN_FULL and not _is_prose(bare, lexicon)


def _is_prose(text: str, lexicon: Lexicon) -> bool:
    """Whether it opens as a sentence does, or a part of one, and not with names or a title."""
    opening = list(takewhile(lambda word: word.isalpha(), text.split()))
    if opening and opening[0].islower() and opening[0] not in words_in(lexicon, "particle"):
        return True
    unpaired = text.count("(") != text.count(")") or text.count("[") != text.count("]")
    return unpaired or not lexicon.folded("prose_word").isdisjoint(opening) or bool(_SENTENCE_GOES_ON.search(text))
