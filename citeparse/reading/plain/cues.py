"""What the words on both sides of a line end say: does a new reference begin there?

The answer is a sum of log odds: one for the way that the first line ends, one for the way that the second begins, and a
few others. fitting/splitter.py fits them. In each table the first pattern that matches counts.
"""

import re
from functools import cached_property, lru_cache

from citeparse.lexicon import Lexicon, fold
from citeparse.reading.plain.weights import weights_of
from citeparse.reading.signs import as_latin

SURELY_CONTINUED = -2.5  # odds below which a line is taken to be full, and the next to continue it

_NAME = r"[A-Z][A-Za-z'’-]+"
_SURNAME = rf"(?:(?:[dDvV][aeiou][nrls]?|[lL][ae])\ |d['’]){{0,2}} {_NAME} (?:\ {_NAME})?"
_CONTEXT = 60  # characters on each side that the patterns see

# <and> and <others> stand for the words of the lexicon.
_BEGINNINGS = {
    "[12] Smith": r"\[ [\w+.\ ]{1,14} \] \ ? [A-Z字“\"] | [•·▪*\uf000-\uf0ff]",
    "———": r"[-_–—―─]{2} | — ",
    "12. Smith": r"(?: \d{1,3}[.)] | \(\d{1,3}\) ) \ ? [A-Z字]",
    "address": r"[<\[(]? (?: https?: | www\. | 10\.\d{4} )",
    "Oxford:": rf"{_NAME} (?:\ {_NAME})? (?:,\ [A-Z][A-Za-z.]{{1,5}})? \ ?: ",
    "Smith et al.": rf"{_SURNAME} ,?\ <others> \b",
    "Smith, J.": rf"{_SURNAME} ,\ ? [A-Z] (?: \. | [A-Z]?[,\ ] )",
    "Smith J,": rf"""{_SURNAME} \ [A-Z]
        (?: [A-Z]{{0,2}} [,:] | [A-Z]{{0,2}} \.? \ \( | \.\ ?(?:-?[A-Z]\.)?, | \.[A-Z]\. )""",
    "Smith JA": rf"{_SURNAME} \ [A-Z]{{1,2}} \b",
    "SMITH Jane,": r"[A-Z][A-Z'’-]{2,} (?:\ [A-Z]{2,})? \ [A-Z][a-z][\w-]+ (?: , | \ \( | \ <and>\ )",
    "J. Smith,": rf"(?: [A-Z]\.[\ -]? ){{1,3}} {_SURNAME} (?: , | \ <and>\ | : )",
    "J. Chem": r"[A-Z]\.",
    "Smith, Jane.": rf"{_SURNAME} ,\ {_NAME} (?: \ [A-Z]\. | [.,]\ [A-Z“\"«] | ,?\ <and>\ | \.?\ \(\d )",
    "Smith, Jane": rf"{_SURNAME} ,\ {_NAME}",
    "Jane Smith and": rf"{_NAME} (?:\ [A-Z]\.)? \ {_NAME} (?: ,\ [A-Z“\"«] | \ <and>\ [A-Z] )",
    "张三,": r"字{2,4} [,，、·.]",
    "capitals": r"[A-Z]{2}",
    "capital": r"[A-Z字]",
    "quotation mark": r"[“\"«„‘']",
    "van der Berg": _SURNAME,
    "small letter": r"[a-z]",
    "year": r"\(? (?:19|20)\d\d",
    "digit": r"\d",
    "dash or bracket": r"[-–(\[]",
    "other": r".?",
}
_ENDINGS = {
    "classifi-": r".* [A-Za-z] [-‐\xad] $",
    "dash or bracket": r".* [-‐–—&(\[=] $",
    "12-19.": r".* \d \ ?[-–]+\ ? [A-Za-z]? \d+ \)? [.。] $",
    "12-19": r".* \d \ ?[-–]+\ ? [A-Za-z]? \d+ $",
    "address": r".* (?: // | www\. | 10\.\d{4}/ | :\d{4}\. ) \S+ $",
    "12,": r".* \d \)? [,;] $",
    "comma": r".* [,;，、] [”\"’]? $",
    "colon": r".* : $",
    "J. (2001).": r".* [A-Z]\. ,? \ \(? \d{4} [a-z]? \)? \.? $",
    "1999.": r".* \d [)\]]? \ ?[.。．] $",
    "1999": r".* \d [)\]]? $",
    "initial": r".* \b (?: [A-Z] | <others> ) \.\)? $",
    "quoted title": r".* (?: \.[”\"’] | [”\"»]\. ) $",
    "publisher or place": r".* (?: : \ [^.:]{2,30} | ,\ [A-Z][^.,]{1,20} | [)\]] ) \. $",
    "full stop": r".* [.。．] $",
    "bracket": r".* [)\]] $",
    "small word": r".* \b [a-z]+ $",
    "word": r".* [A-Za-z字] $",
    "other": r".?",
}
_CONNECTIVES = ("link_word", "access_word", "editor_word", "translator_word", "volume_word", "issue_word", "in_word")
_VENUES = ("journal_word", "meeting_word", "publisher_word")
_LOCATORS = ("page_word", "volume_word", "issue_word")
_NAMED = frozenset(
    {"Smith et al.", "Smith, J.", "Smith J,", "SMITH Jane,", "J. Smith,"}
)  # even if the name is a cue word too
_OPENINGS = _NAMED | {
    "[12] Smith",
    "———",
    "12. Smith",
    "Smith JA",
    "Smith, Jane.",
    "Smith, Jane",
    "Jane Smith and",
    "张三,",
}
_UNFINISHED = frozenset(
    {"classifi-", "dash or bracket", "12,", "comma", "colon", "J. (2001).", "initial", "quoted title", "small word"}
    | {"word", "function word", "vol.", "ed."}
)
_FIRST_WORD = r"(?:\d{1,3}[.)] ?)?\[?([^\W\d_]+)"
_LAST_WORD = r"(\d ?)?([^\W\d_]+)(\.\)?)?$"
_UNCLOSED = r"\([^)]*$|\[[^\]]*$|“[^”\"]*$|«[^»]*$"
_UNOPENED = r"[^(]{4,}\)|[^\[]*\]|[^“„]*”"
_LINK = r"<?(?:(?:https?://|www\.)\S+|10\.\d{4,9}/\S+|[\w./-]*\d{5}[\w./-]*)"
_SHORTEST_REFERENCE = 22
_SAME_WORK = 3.0  # "Ibid." is a whole reference, however short. Lists to fit this on hardly have it.


class Cues:
    """Reads line ends with the words of one lexicon. Nothing is compiled until it is needed."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    def odds_of_beginning(self, before: str, after: str) -> float:
        """The log odds that the line `after` begins a reference, and so does not continue the line `before`."""
        weights = weights_of("beginnings")
        if self.is_same_work(after):
            return weights.get(f"ends: {self._ending(before)}", 0.0) + _SAME_WORK
        return sum(weights.get(feature, 0.0) for feature in self.features(before, after))

    def features(self, before: str, after: str) -> list[str]:
        """The names of the weights that count at this line end."""
        others = {
            "unclosed bracket": re.search(_UNCLOSED, before[-_CONTEXT:]),
            "unopened bracket": re.match(_UNOPENED, after[:_CONTEXT]),
            "no digit before": not re.search(r"\d", before),
            "very short line": len(after) < _SHORTEST_REFERENCE,
            "short line": len(after) < 2 * _SHORTEST_REFERENCE,
        }
        return [f"ends: {self._ending(before)}", f"begins: {self._beginning(after)}", *filter(others.get, others)]

    def opens(self, text: str) -> bool:
        """Whether the text begins as references do: with a number or a name."""
        return self._beginning(text) in _OPENINGS

    def is_named(self, text: str) -> bool:
        """Whether the text begins with a name and its initials."""
        return self._beginning(text) in _NAMED

    def wants_number(self, text: str) -> bool:
        """Whether the text ends with a word such as "pp." or "vol."."""
        return self._ending(text) == "vol."

    def continues(self, text: str) -> bool:
        """Whether the text begins as references hardly ever do."""
        return self.adds_to(text) or self._beginning(text) in ("small letter", "other")

    def adds_to(self, text: str) -> bool:
        """Whether the text begins with an address, or with a word such as "In" or "Accessed"."""
        return self._beginning(text) in ("identifier", "address", "connective")

    def is_unfinished(self, text: str) -> bool:
        """Whether the text ends as references seldom do."""
        return self._ending(text) in _UNFINISHED

    def is_link(self, text: str) -> bool:
        """Whether the text is only addresses or identifiers, with the words that announce them."""
        if len(text) > 5 * _CONTEXT or not self.continues(text):
            return False
        rest, links = re.subn(_LINK, " ", text)
        words = [word for word in fold(rest).split() if not word.isdigit()]
        return bool(links) and self._link_words.issuperset(words)

    def _beginning(self, text: str) -> str:
        start = text[:_CONTEXT]
        found = self._beginnings.match(as_latin(start))
        shape = _BEGINNING_NAMES[found.lastindex - 1] if found and found.lastindex else "other"
        if shape in _NAMED or shape == "address" or not (first := re.match(_FIRST_WORD, start)):
            return shape
        word, folded = first[1].casefold(), self._lexicon.folded
        if (word in folded("identifier_word", "doi_word") and len(word) > 3) or word in folded("doi_word"):
            return "identifier"
        if shape in ("Smith, Jane.", "[12] Smith"):
            return shape
        if len(word) > 1 and word in folded(*_CONNECTIVES) and shape != "van der Berg":
            return "connective"
        lead = re.split("[.,]", start[:35], maxsplit=1)[0]
        return "venue" if lead[:1].isupper() and not folded(*_VENUES).isdisjoint(fold(lead).split()) else shape

    def _ending(self, text: str) -> str:
        end = text[-_CONTEXT:]
        found = self._endings.match(as_latin(end))
        shape = _ENDING_NAMES[found.lastindex - 1] if found and found.lastindex else "other"
        if shape == "address" or not (last := re.search(_LAST_WORD, end[-20:])):
            return shape
        word, folded = last[2].casefold(), self._lexicon.folded
        if not last[3]:
            return "function word" if word == "a" or word in folded("function_word", "and_word") else shape
        if last[1] and word in folded("page_word") and not last[2].isupper():
            return "212 pp."
        if shape != "initial" and word in folded(*_LOCATORS):
            return "vol."
        if word in folded("editor_word"):
            return "ed."
        return "publisher or place" if word in folded("publisher_word") else shape

    def is_same_work(self, text: str) -> bool:
        """Whether the text begins with a word such as "Ibid."."""
        words = fold(text[:20]).split()[:2]
        same = self._lexicon.folded("same_word")
        return bool(words) and not text[0].islower() and (words[0] in same or " ".join(words) in same)

    @cached_property
    def _link_words(self) -> frozenset[str]:
        classes = ("link_word", "access_word", "identifier_word", "doi_word", "month")
        return frozenset(word for entry in self._lexicon.folded(*classes) for word in entry.split())

    @cached_property
    def _beginnings(self) -> re.Pattern[str]:
        return self._compiled(_BEGINNINGS)

    @cached_property
    def _endings(self) -> re.Pattern[str]:
        return self._compiled(_ENDINGS)

    def _compiled(self, table: dict[str, str]) -> re.Pattern[str]:
        pattern = "|".join(f"({each})" for each in table.values())
        for name in ("and", "others"):
            latin = [entry.replace(" ", r"\.?\ ?") for entry in self._lexicon.folded(f"{name}_word") if entry.isascii()]
            pattern = pattern.replace(f"<{name}>", f"(?:{'|'.join(sorted(latin)) or '(?!)'})")
        return re.compile(pattern, re.VERBOSE)


_BEGINNING_NAMES, _ENDING_NAMES = list(_BEGINNINGS), list(_ENDINGS)


@lru_cache(maxsize=8)
def cues_of(lexicon: Lexicon) -> Cues:
    """The cues of this lexicon, made once."""
    return Cues(lexicon)


def odds_of_beginning(before: str, after: str, lexicon: Lexicon) -> float:
    """The log odds that the line `after` begins a reference, and so does not continue the line `before`."""
    return cues_of(lexicon).odds_of_beginning(before, after)
