"""Repairs for any reference: a span has taken in a piece of its neighbour, or looks like another field."""

import re

from citeparse.lexicon import fold
from citeparse.records.cues import cues
from citeparse.records.genres import mark_facts, stated_type
from citeparse.records.lazy import pattern
from citeparse.records.numbers import numbered_edition
from citeparse.records.punctuation import LETTERS, trim
from citeparse.records.repairs.tagging import Repair, Tagging
from citeparse.reference import Span

_TITLES = ("title", "container-title")
_TAIL = 64  # how far from a span's end a piece of the next field can begin

_QUOTED = pattern(r"""(?:"[^"]+"|“[^“”]+”),? (?P<tail>\([^()]+\)[.,]?|(?P<byline>[a-z]{2,3} [A-Z].*))""")
_QUOTED_AND_MORE = pattern(r"""(?:"[^"]+"|“[^“”]+”)\. (?P<more>[A-Z][^"“”]+)""")
_BOOK_MARKS = pattern(r"[^《》]{0,3}《[^《》]+》(?:，(?P<book>《[^《》]+》\W*)|(?P<tail>[第卷，].*\w.*))")
_ONE_VOLUME = pattern(r"第?[0-9]+[卷册]\W*")
_BRACKET = pattern(r"[(\[［]([^()\[\]［］]{1,60})[)\]］]\W{0,2}\Z")
_LANGUAGE = pattern(r"[Ii]n (?:[A-Z][a-z]+ )?[A-Z][a-z]+(?:ese|an|ish|ch|ic)")
_VOLUME = pattern(
    r"""(?: , | (?<= [^\W\d]{4} ) \. ) [ ]
        (?P<tail> (?P<cue> [^\W\d_]{1,7} ) \.?[ ]? (?: [0-9]{1,3} | \b[IVX]{1,5} )  # Band II
                | [0-9]{1,2} [ ]? (?P<unit> [^\W\d_]{1,7} ) )                       # 3 voll.
        [.,]{0,2} \Z""",
    re.VERBOSE,
)
_ISSUE = pattern(r"(\([0-9]{1,4}\)[.,:]?|[0-9]{4}[,:])(?: .*[0-9]{4}.*)?")
_CLOSING_ISSUE = pattern(r"\([0-9]{1,3}(?: ?[A-Z])?\)[.:]\Z")
_YEAR = pattern(r"(?:1[5-9]|20)[0-9]{2}[a-z]?")
_THOUSANDS = pattern(r" (?P<first>[0-9]{1,3}) [0-9]{3}[-–](?P<last>[0-9]{1,3}) [0-9]{3}")
_SHORTEST_PUBLISHER = 6  # a shorter word beside a town is a clipped state, such as Calif


def _closing_quote(tagging: Tagging, span: Span) -> None:
    """In unspaced scripts a closing quotation mark may begin the next word: `“引水 | ”[M]`."""
    if (before := tagging.before(span.start)) and before.end == span.start and "“" in tagging.text_of(before):
        tagging.label(before.start, span.start + 1, before.label)


def _after_quoted_title(tagging: Tagging, span: Span) -> None:
    """A title ends with its closing mark: `"Tides" (interview)`, `"Tides" by A. Quill`."""
    text, lexicon = tagging.text, tagging.lexicon
    if found := _QUOTED.fullmatch(text, span.start, span.end):
        opening, _, rest = found["tail"].lstrip("(").partition(" ")
        cue_words = lexicon.folded("by_word") if found["byline"] else lexicon.folded("by_word", "and_word")
        if opening in cue_words and rest[:1].isupper() and not tagging.of("author"):
            tagging.give(*found.span("tail"), "author")
        elif not found["byline"]:
            tagging.give(*found.span("tail"), "note")


def _book_after_quoted_title(tagging: Tagging, span: Span) -> None:
    """What follows a quoted title and its full stop holds the work: `"Tides". A History of the Sea.`."""
    found, book = _QUOTED_AND_MORE.fullmatch(tagging.text, span.start, span.end), tagging.tags.book
    if found and book and not tagging.of("container-title"):
        tagging.label(*found.span("more"), book)


def _after_book_marks(tagging: Tagging, span: Span) -> None:
    """And so it does in Chinese: `《潮汐论》第2卷`, `《潮汐论》，《港口学报》`."""
    if found := _BOOK_MARKS.fullmatch(tagging.text, span.start, span.end):
        if found["book"]:
            tagging.give(*found.span("book"), "note" if tagging.of("container-title") else "container-title")
        else:
            tagging.give(*found.span("tail"), "volume" if _ONE_VOLUME.fullmatch(found["tail"]) else "note")


def _bracket_before_title(tagging: Tagging, span: Span) -> None:
    """A year or a collaboration in brackets is no beginning of a title: `(1977): Tides`, `(WAVE Collaboration)`."""
    end = tagging.text.find(" ", tagging.text.index(")", span.start), span.end)
    end = span.end if end < 0 else end
    inner = trim(tagging.text[span.start : end], tagging.lexicon)
    if _YEAR.fullmatch(inner) or fold(inner) in tagging.lexicon.folded("in_press_word", "status_word"):
        tagging.give(span.start, end, "issued")
    elif tagging.tags.organisation and cues(tagging.lexicon, "collaboration_word").trailing(inner):
        tagging.label(span.start, end, tagging.tags.organisation)


def _closing_brackets(tagging: Tagging, span: Span) -> None:
    """Brackets at a title's end give its medium, kind, edition, language or status: `[J]`, `(2nd ed.)`.

    Those at a publisher's end give only the last two.
    """
    found, lexicon = _BRACKET.search(tagging.text, max(span.start + 1, span.end - _TAIL), span.end), tagging.lexicon
    if not found:
        return
    mark, inner, square = found[0], found[1], found[0][0] != "("
    kind = stated_type(inner, lexicon) if inner.count(" ") < 4 and not inner.isupper() else None
    if _LANGUAGE.fullmatch(inner) or fold(inner) in lexicon.folded("in_press_word"):
        tagging.give(*found.span(), "note")
    elif tagging.variable_of(span) == "publisher":
        return
    elif (square or fold(inner) in lexicon.folded("file_kind")) and mark_facts(mark, lexicon):
        tagging.give(*found.span(), "medium")
    elif kind and (square or kind == "thesis"):
        tagging.give(*found.span(), "genre")
    elif numbered_edition(inner, lexicon):
        tagging.give(*found.span(), "edition")


def _open_bracket(tagging: Tagging, span: Span) -> None:
    """A title holds no bracket that closes in a later field: `Tides (Harbour Papers, | no. 13)`."""
    text, following = tagging.text, tagging.after(span)
    start, end = text.rindex(" (", span.start, span.end) + 1, text.find(")", span.end)
    if following and end >= 0 and "(" not in text[span.end : end] and LETTERS.search(text, start, span.end):
        if (
            tagging.variable_of(following) in ("genre", "collection-title", "publisher")
            and text[span.end - 1].isalnum()
        ):
            tagging.label(start, following.end, following.label)
        else:
            is_series = tagging.variable_of(following) in ("volume", "issue")
            tagging.give(start, span.end, "collection-title" if is_series else "note")


def _volume_after_title(tagging: Tagging, span: Span) -> None:
    """`Maree, 3 voll.` and `Harbour Review, Vol. 12`. An article's own title may well end in a part's number."""
    found = _VOLUME.search(tagging.text, max(span.start + 1, span.end - _TAIL), span.end)
    if not found or tagging.of("volume") or span not in (tagging.of("container-title") or [span]):
        return
    word, kind = (found["cue"], "volume_word") if found["cue"] else (found["unit"], "after_volume_count")
    if word.casefold() in tagging.lexicon.folded(kind):
        tagging.give(found.start("tail"), span.end, "volume")


def _authors_after_slash(tagging: Tagging, span: Span) -> None:
    """GOST begins with the first author, and names them all after the title: `Quill, A. Tides / A. Quill, B. Roe`."""
    authors, slash = tagging.of("author"), tagging.text.find(" / ", span.start, span.end + 1)
    if slash < 0 or not authors or not (holder := tagging.before(slash + len(" / ") + 1)):
        return
    start = slash + len(" / ")
    surname = next(iter(LETTERS.findall(tagging.text_of(authors[0]))), "")
    names = tagging.text[start : holder.end]
    if surname in LETTERS.findall(names)[:3] and not cues(tagging.lexicon, "editor_word").search(names):
        tagging.give(start, start + len(names.partition(" ; ")[0]), "author")


def _issue_for_year(tagging: Tagging, span: Span) -> None:
    """A number that can be no year is the issue, in brackets or after a volume: `Nature 465 (7302): 1066`."""
    found = _ISSUE.fullmatch(tagging.text, span.start, span.end)
    if found and (found[1][0] == "(" or tagging.variable_of(tagging.before(span.start)) == "volume"):
        tagging.give(*found.span(1), "issue")


def _issue_of_a_year(tagging: Tagging, span: Span) -> None:
    """German gives a journal's issue with its year, where it looks like a month: `Osteuropa 10/2012`."""
    before = tagging.before(span.start)
    if before and tagging.tags.types.get(before.label) == "article-journal" and not tagging.of("volume", "issue"):
        tagging.give(span.start, span.end, "issue")


def _issue_in_note(tagging: Tagging, span: Span) -> None:
    """A journal's issue may follow a remark: `Ebb (in Dutch) (12).`."""
    found = _CLOSING_ISSUE.search(tagging.text, span.start, span.end)
    if found and tagging.of("container-title") and not tagging.of("issue") and not tagging.is_law():
        pages = tagging.of("page")
        if not pages or pages[0].start > span.start:
            tagging.give(*found.span(), "issue")


def _thousands_of_a_page(tagging: Tagging, span: Span) -> None:
    """Some publishers set long page numbers in groups: `108, 17 714-17 719`."""
    found = _THOUSANDS.search(tagging.text, max(0, span.start - len(" 123 ")), span.end)
    if found and found.end("first") + 1 == span.start and 0 <= int(found["last"]) - int(found["first"]) <= 1:
        tagging.give(found.start("first"), span.end, "page")


def _page_in_a_list(tagging: Tagging, span: Span) -> None:
    """Outside notes and the law, a work's only page is its `page`, which is what a bibliography prints."""
    if not (tagging.in_note or tagging.of("page") or tagging.is_law()):
        tagging.give(span.start, span.end, "page")


def _publisher_in_place(tagging: Tagging, span: Span) -> None:
    """A book with no publisher has it in its place: `Milano, Quaglia` or `Quaglia, Milano`."""
    lexicon = tagging.lexicon
    parts = trim(tagging.text_of(span), lexicon).split(", ")
    others = [part for part in parts if fold(part) not in lexicon.folded("city")]
    if len(parts) != 2 or len(others) != 1 or tagging.of("publisher", "container-title"):
        return
    name = others[0]
    is_region = not lexicon.folded("country", "region").isdisjoint(map(fold, (name, *name.split())))
    if len(name) >= _SHORTEST_PUBLISHER and name[0].isupper() and name[-1].islower() and not is_region:
        comma = tagging.text.index(", ", span.start) + 1
        tagging.give(*((span.start, comma) if name == parts[0] else (comma, span.end)), "publisher")


def _author_is_issuer(tagging: Tagging, span: Span) -> None:
    """An author that is also the publisher or the site is an organisation, however much it looks like a person."""
    name, lexicon = trim(tagging.text_of(span), tagging.lexicon), tagging.lexicon
    again = tagging.text.find(name, span.end)
    if again < 0 or not (holder := tagging.before(again + 1)) or not (label := tagging.tags.organisation):
        return
    held, variable = trim(tagging.text_of(holder), lexicon), tagging.variable_of(holder)
    if variable == "title" and held.endswith(f", {name}") and not tagging.of("publisher", "container-title"):
        tagging.give(again, holder.end, "publisher")
    elif variable not in ("publisher", "container-title") or held != name:
        return
    tagging.label(span.start, span.end, label)


CLOSING_QUOTE = Repair(("medium",), r"”", _closing_quote)
AFTER_QUOTED_TITLE = Repair(_TITLES, r"""["“][^"”]*+["”],? [(a-z]""", _after_quoted_title)
BOOK_AFTER_QUOTED_TITLE = Repair(("title",), r"""["“][^"”]*+["”]\. [A-Z]""", _book_after_quoted_title)
AFTER_BOOK_MARKS = Repair(_TITLES, r"[^《]{0,3}+《[^》]*+》[第卷，].", _after_book_marks)
BRACKET_BEFORE_TITLE = Repair(("title",), r"\([^()]{4,40}+\)", _bracket_before_title)
CLOSING_BRACKETS = Repair((*_TITLES, "publisher"), r".*+(?:(?<=[)\]］])|(?<=[)\]］].))", _closing_brackets)
OPEN_BRACKET = Repair(_TITLES, r"[^(]++(?<= )\([^()]++\Z", _open_bracket)
VOLUME_AFTER_TITLE = Repair(_TITLES, r"[^0-9]*+[0-9]{1,3}+.{0,10}\Z|.*+(?:(?<=[IVX])|(?<=[IVX].))", _volume_after_title)
AUTHORS_AFTER_SLASH = Repair(("title", "genre"), r"[^/]*+(?<= )/", _authors_after_slash)
ISSUE_FOR_YEAR = Repair(("issued",), r"\(?+(?!1[0-9]{3}|2[05][0-9]{2})[0-9]++[),:]", _issue_for_year)
ISSUE_OF_A_YEAR = Repair(("issued",), r"[1-9][0-9]?+(?:[-–][0-9]{1,2})?+/(?:19|20)[0-9]{2}[.,:]?\Z", _issue_of_a_year)
ISSUE_IN_NOTE = Repair(("note",), r".*+(?<=[0-9A-Z]\)[.:])", _issue_in_note)
THOUSANDS_OF_A_PAGE = Repair(("page",), r"[0-9]{3}[-–][0-9]{1,3} [0-9]{3}", _thousands_of_a_page)
PAGE_IN_A_LIST = Repair(("locator",), r"(?:pp?\. ?|S\. ?)?[0-9]", _page_in_a_list)
AUTHOR_IS_ISSUER = Repair(("author",), r"[^ ,.]++ [A-Z][a-z][^,.]{1,30}+[.,]?\Z", _author_is_issuer)
PUBLISHER_IN_PLACE = Repair(("publisher-place",), r"[^,]*+, ", _publisher_in_place)
