"""What a citation in a note says of its work: all of it, or only "ibid.", a note's number or some of its words."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import filterfalse
from typing import NamedTuple

from citeparse.formats.variables import is_ibid
from citeparse.lexicon import Lexicon
from citeparse.records.cues import cues, per_lexicon, words_in
from citeparse.records.lazy import pattern
from citeparse.records.pinpoints import CITATIONS_CACHED, YEAR, locator_of, pinpoint_start
from citeparse.reference import Record

LAST_NOTE = "last"
_LETTERS = pattern(r"[^\W\d_]+")
# Two letters or more, a number with its suffix, or one character of a script that has no initials.
_WORD = pattern(r"[^\W\d_]{2,}|\d+(?:[a-z](?![^\W\d_]))?|[^\W\d_\x00-\u2e7f]")
_ASCII_WORD = pattern(r"[a-z]{2,}|[0-9]+(?:[a-z](?![a-z]))?")
_ACCENTS = pattern("[\u0300-\u036f]")
_INITIAL = pattern(r"(?<![\w.])([^\W\d_])\.")
_IMPRINT = frozenset(["container-title", "publisher", "publisher-place"])
_IDENTIFIED = frozenset(["URL", "DOI", "ISBN", "number", "section", "authority"])
_MOST_NAMES = 4  # words of the editors who stand for a book
_LONGEST = 1_000  # characters that are read of a citation


class Form(NamedTuple):
    """A citation taken apart: the words that name its work, the place cited, and the cues that point back."""

    words: tuple[str, ...]
    locator: str
    same_work: bool = False  # ibid.
    same_author: bool = False  # idem
    cited_before: bool = False  # op. cit., supra, or a note's number
    note: str | None = None  # that number, or LAST_NOTE
    others: bool = False  # et al.
    initial: str = ""  # of the first name
    named: str = ""  # the text of the words


def words_of(text: str) -> tuple[str, ...]:
    """The words by which citations are compared: without case, accents or initials.

    >>> words_of("A. Ørsted-Müller, L’Été (1999a)")
    ('ørsted', 'muller', 'ete', '1999a')
    """
    if text.isascii():
        return tuple(_ASCII_WORD.findall(text.lower()))
    return tuple(_WORD.findall(_ACCENTS.sub("", unicodedata.normalize("NFKD", text)).casefold()))


def initial_of(name: str) -> str:
    """Its first letter, as `words_of` would have it."""
    return unicodedata.normalize("NFKD", name[:1]).casefold()[:1]


def in_order(words: Iterable[str], within: Iterable[str]) -> bool:
    """Whether the words all occur in the others, in this order."""
    rest = iter(within)
    return all(word in rest for word in words)


class _Patterns(NamedTuple):
    note: re.Pattern[str]
    cited: re.Pattern[str]
    same: re.Pattern[str]
    within: re.Pattern[str]
    others: re.Pattern[str]
    pointing_words: "_CueWords"
    within_words: "_CueWords"
    others_words: "_CueWords"
    fillers: frozenset[str]


@per_lexicon
def _patterns(lexicon: Lexicon) -> _Patterns:
    def whole(*names: str) -> str:
        return rf"(?<![^\W\d_]){lexicon.pattern(*names)}(?![^\W\d_])"

    back = whole("earlier_word", "cited_work_word")
    number = rf"(?:{whole('footnote_word')}[.°º]{{0,2}} ?(\d{{1,4}})|{whole('last_note_word')}\.?)"
    return _Patterns(
        note=re.compile(
            rf"[(\[](?:{back}\W{{1,3}}){{0,3}}{number}(?: {back})?(?:[)\]]|(?=, ))"
            rf"|(?:{back}\W{{1,3}}){{1,3}}{number}|{number},? {back}"
        ),
        cited=re.compile(rf"{whole('cited_work_word')}\.?"),
        same=re.compile(rf"{whole('same_word')}\.?"),
        within=re.compile(rf"[,.”’»\"] {whole('in_word')}[: ]"),
        others=re.compile(whole("others_word")),
        pointing_words=_CueWords(lexicon, "footnote_word", "last_note_word", "cited_work_word", "same_word"),
        within_words=_CueWords(lexicon, "in_word"),
        others_words=_CueWords(lexicon, "others_word"),
        fillers=words_in(lexicon, "and_word") | lexicon.folded("editor_word"),
    )


class _CueWords:
    """A quick test of whether a text may hold a cue of some classes. Most have none, and searching for them is slow."""

    def __init__(self, lexicon: Lexicon, *names: str) -> None:
        self._by_longest_word: dict[str, list[frozenset[str]]] = {}
        for name in names:
            for words in filter(None, (_LETTERS.findall(entry.lower()) for entry in lexicon[name])):
                self._by_longest_word.setdefault(max(words, key=len), []).append(frozenset(words))

    def occur_in(self, words: set[str]) -> bool:
        """Whether all the words of some cue are among these."""
        for longest in self._by_longest_word.keys() & words:
            if any(map(words.issuperset, self._by_longest_word[longest])):
                return True
        return False


@lru_cache(maxsize=CITATIONS_CACHED)
def read_form(text: str, lexicon: Lexicon) -> Form:
    """Take a citation apart.

    >>> from citeparse.lexicon import bundled_lexicon
    >>> form = read_form("Quill, Slack Water (n 4) 12–14.", bundled_lexicon())
    >>> form.words, form.note, form.locator
    (('quill', 'slack', 'water'), '4', '12-14')
    """
    patterns, text = _patterns(lexicon), text[:_LONGEST]
    # After "in:", a short form stands for the book that holds the work, and not for the work.
    said = set(_LETTERS.findall(text.lower()))
    within = patterns.within.search(text) if patterns.within_words.occur_in(said) else None
    end = within.start() if within else len(text)
    note = cited = same = None
    if patterns.pointing_words.occur_in(said):
        note = patterns.note.search(text, 0, end)
        cited = next((each for each in patterns.cited.finditer(text, 0, end) if _is_cue(each, text)), None)
        same = next((each for each in patterns.same.finditer(text, 0, end) if _is_cue(each, text)), None)
    of_author = bool(same and cues(lexicon, "same_author_word").leading(same[0]))
    if same and of_author and same.start() > 1:
        same = None
    pointers = sorted(found.span() for found in (note, cited, same) if found)
    after = max((end for _, end in pointers), default=0)
    if note and note.start() > 0 and not words_of(text[after:]):  # the page may come before the note's number
        text, pointers = text[: note.start()], [span for span in pointers if span[0] < note.start()]
        after = max((end for _, end in pointers), default=0)
    start = pinpoint_start(text, lexicon)
    if pointers:
        rest = words_of(text[after:start])
        # A few words after an opening "ibid." are a place, however it is put, and so is a number after a note's.
        after_ibid = same and not of_author and same.start() < 2 and len(rest) < 4 and not any(map(YEAR.match, rest))
        if after_ibid or not rest or (note and len(rest) == 1 and rest[0].isdigit()):
            start = after
    named = text[:start]
    for begin, end in pointers:
        named = named[:begin] + " " * (end - begin) + named[end:]
    named, others = patterns.others.subn(" ", named) if patterns.others_words.occur_in(said) else (named, 0)
    words, initial = tuple(filterfalse(patterns.fillers.__contains__, words_of(named))), _INITIAL.match(named)
    return Form(
        words,
        locator_of(text[start:], lexicon),
        same_work=bool(same) and not (of_author and (words or note)),
        same_author=bool(same and of_author and (words or note)),
        cited_before=bool(note or cited),
        note=note and (next(filter(None, note.groups()), None) or LAST_NOTE),
        others=bool(others),
        initial=initial_of(initial[1]) if initial else "",
        named=" ".join(named.split()).strip(" ,;:.([") if words else "",
    )


def container_form(text: str, lexicon: Lexicon) -> Form | None:
    """The form of what follows "in", if that says too little to be a book's first citation.

    >>> from citeparse.lexicon import bundled_lexicon
    >>> container_form("Ben Roe, ‘Neaps’, in Quill (n 4) 12–30.", bundled_lexicon()).note
    '4'
    """
    found = _patterns(lexicon).within.search(text, 0, _LONGEST)
    form = read_form(text[found.end() :].lstrip(), lexicon) if found else None
    return form if form and not any(char.isdigit() for char in form.named) else None


def names_only_editors(book: Form) -> bool:
    """Whether the form of a book is plainly no title: `in: Quill/Roe 12` or `in Quill (n 4)`."""
    return bool(book.words) and len(book.words) <= _MOST_NAMES and ("/" in book.named or book.cited_before)


def of_the_work(record: Record) -> Record:
    """A record without what belongs to one citation of it."""
    return {name: value for name, value in record.items() if name not in ("id", "locator", "citation-number")}


def is_full(record: Record) -> bool:
    return "issued" in record and not _IMPRINT.isdisjoint(record) and ("title" in record or "volume" in record)


def stands_in_the_same(record: Record, previous: Record) -> bool:
    """Whether it is another article of the journal before: "22, 310 (1980)" or "A. Quill, ibid. 22, 310 (1980)"."""
    return is_ibid(record) and "container-title" in previous and {"volume", "issued"} <= {*record}


def says_too_little(form: Form, record: Record) -> bool:
    """Whether it says too little to be a first citation: it points back, has no date, or has only names and a year."""
    if form.cited_before or form.same_work:
        return bool(form.note) or "volume" not in record or "issued" not in record
    if record["type"] == "legal_case":
        return "volume" in record and "issued" not in record and "page" not in record
    if not _IDENTIFIED.isdisjoint(record) or record["type"] == "legislation":
        return False
    if "title" in record and not {"publisher", "publisher-place"}.isdisjoint(record):  # it only lacks its year
        return False
    years = [word for word in form.words if YEAR.match(word)]
    if not years:
        return (bool(form.locator) and not {"volume", "page"} <= {*record}) or len(form.words) < 3
    return len(form.words) < 3 or ("title" not in record and "container-title" not in record)


def _is_cue(found: re.Match[str], text: str) -> bool:
    """Initials such as "L. C." are none, nor is a word of a title, as in "Supra-national Law" or "Dies irae"."""
    if len(letters := re.findall(r"\w", found[0])) == 2 and found[0].isupper() and "".join(letters) != "ID":
        return False
    return found[0].endswith(".") or not re.match(r"-| (?!at\b)[^\W\d_]{3}", text[found.end() : found.end() + 5])
