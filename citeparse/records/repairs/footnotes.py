"""Repairs for a citation in a note, where a closing number is the place cited and a book may have no publisher."""

from citeparse.records.cues import cues, words_in
from citeparse.records.lazy import pattern
from citeparse.records.pinpoints import pinpoint_start
from citeparse.records.punctuation import DASHES, LETTERS
from citeparse.records.repairs.tagging import Tagging

_UNTITLED = pattern(
    r"""(?x) (?P<author> [^\d,;:()]{2,60} , ) [ ] (?P<journal> [A-ZÄÖÜ] [a-zäöü]{0,4} [A-ZÄÖÜ] [^\W\d_]{0,6} ) [ ]
        (?P<issued> [12][0-9]{3} , ) [ ]
        (?P<page> (?:S\.[ ]?)? [0-9]+ (?: [ ]?ff?\.? | [-–][0-9]+ )?
                  (?: (?: ,[ ] | [ ]\( ) [0-9]+ (?: [-–][0-9]+ | [ ]?ff?\. )? \)? )? \.? )"""
)
_PROSE = pattern(r"(?:[a-z]+ )+(?=[A-Z])")
_BEFORE_IMPRINT = pattern(rf"[^\W\d_]{{3}} ([0-9]{{1,3}}(?:[{DASHES}][0-9]+)?) \([^()]*[0-9]{{4}}\)\.?\Z")
_ISSUE_FIRST = pattern(r"[0-9/]+, [^\W\d_]{1,2}\. ?[0-9]|[^:]*:")  # "8, S. 717" and "14(1): 31"
_REACH = 16  # characters before the brackets of an imprint
_LONGEST_UNTITLED = 100
_LONGEST_NAME = 3  # words of a title that may end in a number of its own, as "Apollo 13" does
_NUMBERS = ("volume", "issue", "page", "locator")


def untitled_article(tagging: Tagging) -> None:
    """German law cites an article just as it does a decision, with its author for the court: `Quill, NJW 2003, 12`."""
    found = _UNTITLED.fullmatch(tagging.text) if len(tagging.text) <= _LONGEST_UNTITLED else None
    if found and not found["author"].isupper() and not cues(tagging.lexicon, "german_court").search(found["author"]):
        for group in found.groupdict():
            tagging.give(*found.span(group), "container-title" if group == "journal" else group)


def prose_before_case(tagging: Tagging) -> None:
    """A case or a law that is named inside a sentence begins at its capital: `the rule of | Gale v. Moss`."""
    first, lexicon = tagging.spans[0], tagging.lexicon
    found = _PROSE.match(tagging.text, first.start, first.end)
    if found and tagging.variable_of(first) == "title" and found[0].split()[-1] not in lexicon.folded("particle"):
        said = set(LETTERS.findall(tagging.text[found.end() : first.end].lower()))
        if not said.isdisjoint(lexicon.folded("versus_mark", "statute_noun")):
            tagging.give(*found.span(), "note")


def place_cited(tagging: Tagging) -> None:
    """The numbers after a book's year are the place cited, and after a chapter's they are its pages: `(1988) 45 f.`."""
    text, lexicon = tagging.text, tagging.lexicon
    start = pinpoint_start(text, lexicon)
    if start == len(text):
        _place_before_imprint(tagging)
        return
    dates = tagging.of("issued")
    if not dates or dates[-1].end > start or tagging.is_law() or not tagging.of("title", "container-title"):
        return
    between = {*LETTERS.findall(text[dates[-1].end : start].lower())}
    said = {*LETTERS.findall(text[start:].lower())}
    if not between <= words_in(lexicon, "here_word") or not said.isdisjoint(
        lexicon.folded("volume_word", "issue_word")
    ):
        return
    containers, titles = tagging.of("container-title"), tagging.of("title")
    numbered = {tagging.variable_of(span) for span in tagging.of(*_NUMBERS) if span.end <= start}
    if "page" in numbered:
        return
    if not containers or (not titles and not numbered and _is_book_title(tagging)):
        tagging.give(dates[-1].end, len(text), "locator")
    elif (numbered or tagging.tags.types[containers[0].label] == "chapter") and not _ISSUE_FIRST.match(text, start):
        tagging.give(dates[-1].end, len(text), "page")


def _place_before_imprint(tagging: Tagging) -> None:
    """Law reviews put the page cited between a book's title and its year: `The Law of Tides 45 (2d ed. 1999)`."""
    text = tagging.text
    found = _BEFORE_IMPRINT.search(text, max(0, text.rfind(" (") - _REACH)) if text.endswith((")", ").")) else None
    if not found or tagging.is_law():
        return
    works = tagging.of("title", "container-title")
    if len(works) != 1 or not tagging.of("author") or tagging.of("publisher-place"):
        return
    start, end = found.span(1)
    if works[0].end >= end:
        is_cited = tagging.text.count(" ", works[0].start, start) >= _LONGEST_NAME
    else:
        is_cited = len(tagging.of(*_NUMBERS)) == 1 and (bool(tagging.of("title")) or _is_book_title(tagging))
    if is_cited:
        tagging.give(start, end, "locator")


def book_for_journal(tagging: Tagging) -> None:
    """What stands between an author and a year is a book's title, if it has no volume and no word of a journal."""
    if not tagging.of("title", "volume", "issue", "page") and tagging.of("issued") and _is_book_title(tagging):
        container = tagging.of("container-title")[0]
        tagging.give(container.start, container.end, "title")


def _is_book_title(tagging: Tagging) -> bool:
    """Whether the one span that was taken for a journal follows an author, and could be the title of a book."""
    containers = tagging.of("container-title")
    if len(containers) != 1 or tagging.tags.types[containers[0].label] != "article-journal":
        return False
    name = tagging.text_of(containers[0])
    return (
        tagging.variable_of(tagging.before(containers[0].start)) == "author"
        and " " in name
        and "." not in name.rstrip(".,")
        and not cues(tagging.lexicon, "journal_word", "newspaper_word", "in_word").leading(name)
        and not cues(tagging.lexicon, "journal_word", "newspaper_word").trailing(name)
    )
