"""Volumes, issues, pages and article numbers, alone or run together as in `2013;27(4):318-26`."""

import re
import unicodedata

from citeparse.lexicon import Lexicon
from citeparse.records.cues import per_lexicon
from citeparse.records.dates import is_month, read_date
from citeparse.records.facts import Fact, Facts
from citeparse.records.lazy import pattern
from citeparse.records.punctuation import DASHES, MARKS, has_content, leftover

# The classes of the words that stand before and after each kind of number. A word of two classes counts for the later.
_BEFORE = {
    "volume": ("volume_word", "volume_hint"),
    "issue": ("issue_word", "issue_hint"),
    "page": ("page_word", "page_hint"),
    "number": ("article_number_word",),
    "supplement": ("supplement_word", "supplement_hint"),
    "part": ("part_word", "part_hint"),
    "chapter-number": ("chapter_number_word",),
}
_AFTER = {
    "volume": ("after_volume",),
    "issue": ("after_issue",),
    "page": ("after_page",),
    "number-of-pages": ("after_page_count",),
    "number-of-volumes": ("after_volume_count",),
}
_PLAIN = str.maketrans(dict.fromkeys(DASHES + "~〜～=±", "-") | {"°": "o", "№": " # "})
_RANGE = pattern(rf"(?:([A-Za-z]{{1,6}})(?:\. ?| ))?([0-9]+)(?: ?[{DASHES}] ?([0-9]+))?")
_VOLUME = pattern(
    r"""(?: [Vv]ol\.\ ? )? (?P<volume> [0-9]+ )
        (?: (?: \ ?\( (?= [0-9]{1,3} \) ) | ,\ [Nn]o\.\ ) (?P<issue> [0-9]+ ) \)? )?
        (?: :\ ? (?P<page> [0-9]+ [-–] [0-9]+ ) )? [.,:]?""",
    re.VERBOSE,
)
# One number each: a page of the European Court Reports or the Federal Register, and an issue of the Official Journal.
_LEGAL = {"page": pattern(r"I{1,3}-[0-9]+|[0-9]{1,2},[0-9]{3}"), "volume": pattern(r"[LC] ?[0-9]+/?")}
_NUMBER = r"""
    (?: (?<![^\W\d_]) (?! [pvnPV][0-9] | [pPnN][poPO][0-9] | VOL )
        (?: [A-Z]{2,4}-\ ? | e[a-z]{2,3} | [A-Z]{3,4} | [A-Za-z]{1,2} ) )?                     # SE-12, eaav12, e417
    [0-9]+
    (?: [A-Za-z]{1,2} [0-9]+ | (?! (?:pp?|ff?|s) (?![A-Za-z]) ) [A-Za-z]{1,2} (?![A-Za-z]) )?  # 04A12, 4B
    (?: :[0-9]+ - [0-9]+ : [0-9]+                                                             # 12:1-12:25
      | \ ?-+\ ? [A-Za-z]{0,2} [0-9]+ [A-Za-z]? (?: \.e[0-9]+ )? | /[0-9]+ | -[A-Z] (?!\w) )*
    (?: \ ?ff? (?!\w) )?
  | (?<!\w) (?: [IVXLC]+ (?: [-/][IVXLC]+ )? | [ivxlc]+ (?: -[ivxlc0-9]+ )? ) (?!\w)           # XXI, iv-x
"""
_PIECE = pattern(rf"(?P<value> {_NUMBER} ) | (?P<word> [卷巻期号號권호第제\#] | [^\W\d_]+ )", re.VERBOSE)
# Their letters are no cue, as that of p123 is: P07024, btx170, R-114.
_ARTICLE_NUMBER = pattern(r"[PN][0-9]{5}|(?!pag|art|col|fol)[a-z]{3,4}[0-9]{3}|(?![PS])[A-Z]-[0-9]+")
_GROUPED_RANGE = pattern(r"([0-9]{1,3}) ([0-9]{3})[-–]([0-9]{1,3}) ([0-9]{3})")  # 17 714-17 719
_GROUPED = pattern(r"p\. ?([0-9]{1,3}) ([0-9]{3})")  # biblatex may set 174101 as "p. 174 101"
_E_FOR_DASH = pattern(r"([1-9][0-9]{0,4})e([0-9]{1,5})")  # how the dash of some publishers' fonts is read
_VOLUME_AND_ISSUE = pattern(r"([1-9][0-9]{1,2})[-/]([0-9]{1,2})")
# German law gives a work's first page, and the page cited in brackets.
_PAGE_AND_PLACE = pattern(
    r"(?:S\. ?)?(?P<first>[0-9]+) \((?P<place>(?P<start>[0-9]{1,3})(?:[-–][0-9]+| ?ff?\.?)?)\)\.?"
)
_ISSUE_AND_YEAR = pattern(r"((?:[^\W\d_]+\.? ?)?[0-9]{1,3}(?:[-–][0-9]{1,3})?)/((?:19|20)[0-9]{2})")  # Nr. 12/1969
_SERIES_AND_VOLUME = pattern(r"(\([^()]{1,8}\))\.? ([0-9]+)[.,:]?")  # the brackets belong to the journal: (2) 45
_VOLUME_COUNT = pattern(r"([0-9]{1,2})v")
_LONGEST_ARTICLE = 100  # pages
_YEAR = pattern(r"(?:1[5-9]|20)[0-9]{2}")
_DASH = pattern(r" ?-+ ?")
_LONGEST = 200


@per_lexicon
def _cue_words(lexicon: Lexicon) -> tuple[dict[str, str], dict[str, str]]:
    """The variable that each word announces, and the one that each follows."""
    before, after = (
        {word: variable for variable, names in side.items() for word in lexicon.folded(*names)}
        for side in (_BEFORE, _AFTER)
    )
    return before | {"#": "issue"}, after


def read_locators(text: str, variable: str, lexicon: Lexicon) -> Facts:
    """The facts in a span tagged as a volume, an issue or pages."""
    if len(text) > _LONGEST:
        return leftover(text, lexicon)
    bare = text.strip(MARKS)
    if bare.isdigit() and bare.isascii():
        return ((variable, bare),)
    if variable == "page" and (page := _odd_page(bare)):
        return (("page", page),)
    cited = _PAGE_AND_PLACE.fullmatch(text) if variable == "page" else None
    if cited and int(cited["first"]) <= int(cited["start"]):
        return ("page", cited["first"]), ("locator", cited["place"].replace("–", "-"))
    if variable == "volume" and (series := _SERIES_AND_VOLUME.fullmatch(text)):
        return ("volume", series[2]), ("note", series[1])
    if variable == "volume" and (count := _VOLUME_COUNT.fullmatch(bare)):
        return (("number-of-volumes", count[1]),)
    if variable == "volume" and (pair := _VOLUME_AND_ISSUE.fullmatch(bare)) and _is_volume_and_issue(*pair.groups()):
        return ("volume", pair[1]), ("issue", pair[2])
    if variable == "issue" and "/" in bare and (dated := _ISSUE_AND_YEAR.fullmatch(bare)):
        return *read_locators(dated[1], variable, lexicon), *read_date(dated[2], "issued", lexicon)
    if simple := _RANGE.fullmatch(bare):
        cue, first, last = simple.groups()
        name = _cue_words(lexicon)[0].get(cue.lower()) if cue else variable
        if name in (variable, "page"):
            return ((name, f"{first}-{last}" if last else first),)
    if (legal := _LEGAL.get(variable)) and legal.fullmatch(text.rstrip(" .,;:").lstrip("( ")):
        return ((variable, bare),)
    if variable == "volume" and (usual := _VOLUME.fullmatch(text)):
        return tuple((name, value.replace("–", "-")) for name, value in usual.groupdict().items() if value)
    return _read(text, variable, lexicon)


def _odd_page(text: str) -> str | None:
    """A page that is written so that it looks like a cue and a number, or like two numbers."""
    if _ARTICLE_NUMBER.fullmatch(text):
        return text
    if found := _GROUPED_RANGE.fullmatch(text):
        return "{}{}-{}{}".format(*found.groups())
    if found := _GROUPED.fullmatch(text):
        may_be_range = found[1][0] != "0" and 0 < int(found[2]) - int(found[1]) < _LONGEST_ARTICLE
        return None if may_be_range else found[1] + found[2]
    if found := _E_FOR_DASH.fullmatch(text):
        first, last = found.groups()
        last_in_full = first[: -len(last)] + last
        return f"{first}-{last}" if 0 < int(last_in_full) - int(first) < _LONGEST_ARTICLE else None
    return None


def _is_volume_and_issue(first: str, second: str) -> bool:
    """`58-4` and `58/4` are, as Japanese and German styles have it. `58-59` and `58-9` are two volumes."""
    return int(second) < int(first) and not str(int(first) + 1).endswith(second)


def _read(text: str, variable: str, lexicon: Lexicon) -> Facts:
    reading = _Reading(unicodedata.normalize("NFKC", text.translate(_PLAIN)), variable, lexicon)
    reading.run()
    if not reading.found:
        return _without_number(text, variable, lexicon)
    facts: list[Fact] = sorted(reading.found.items(), key=lambda fact: fact[0] != variable)
    rest = " ".join(reading.unread)
    if variable == "volume" and "volume" not in reading.found and _YEAR.fullmatch(rest):
        return (*facts, ("year-or-volume", rest))
    dated = _YEAR.search(rest) or any(is_month(word, lexicon) for word in reading.unread)
    return (*facts, *(read_date(rest, "issued", lexicon) if dated else leftover(rest, lexicon)))


class _Reading:
    """One pass over a span, naming each number by the cue before it, the cue after it, or else its position."""

    def __init__(self, text: str, variable: str, lexicon: Lexicon) -> None:
        self.text, self.variable, self.lexicon = text, variable, lexicon
        self.before, self.after = _cue_words(lexicon)
        self.found: dict[str, str] = {}
        self.unread: list[str] = []
        self.cue: re.Match[str] | None = None
        self.last = ""

    def run(self) -> None:
        waiting = list(_PIECE.finditer(self.text))[::-1]
        end = 0
        while waiting:
            piece = waiting.pop()
            gap, end = self.text[end : piece.start()].strip(), piece.end()
            following = waiting[-1] if waiting else None
            # "v. 26" and "C. 41" begin with a cue, though it reads as a Roman number.
            if piece["word"] or (piece[0].lower() in self.before and following and following["value"] and not self.cue):
                self._word(piece)
                continue
            after = self.after.get(following[0].lower()) if following else None
            if after and following and (following[0] > "\u3000" or (not self.cue and _unit_follows(waiting))):
                end = waiting.pop().end()
                self._number(piece, "page" if after == "number-of-pages" and "-" in piece[0] else after, gap)
            elif following and following.start() == end + 1 and not self.cue and self._is_illustration(following[0]):
                self._number(piece, "", gap)
            elif self.cue:
                self._number(piece, self.before[self.cue[0].lower()], gap)
            else:
                self._number(piece, "" if self._is_date(piece) else self._by_position(piece[0], gap), gap)
        self._drop_cue()

    def _word(self, piece: re.Match[str]) -> None:
        lower = piece[0].lower()
        cued = self.before[self.cue[0].lower()] if self.cue else ""
        if self.last and lower in ("of", "in") and not has_content(self.text[piece.end() :]):  # it leads to a book
            return
        if lower in self.lexicon.folded("number_filler") and (
            lower not in self.before or cued in ("number", "supplement")
        ):
            return
        if cued == "supplement" and len(lower) == 1 and piece[0].isupper():
            self._number(piece, cued, "")
            return
        self._drop_cue()
        if lower in self.before:
            self.cue = piece
        else:
            self.unread.append(piece[0])
            self.last = "words" if self.last == "page" else self.last

    def _number(self, piece: re.Match[str], name: str, gap: str) -> None:
        found, cue, value = self.found, self.cue, _DASH.sub("-", piece[0])
        if name == "number-of-pages" and found.get("page", "").isalpha():  # xii, 340 p.
            value = found.pop("page") + (", " if gap == "," else gap or " ") + value
        worded = name == "supplement" or (name == "part" and "(" in self.text[: piece.start()])
        if cue and worded:
            name, value = "issue", self.text[cue.start() : piece.start()] + value
        if name in found and name == self.last and name in ("page", "issue") and (worded or not cue):
            joiner = ", " if "," in gap else " " if cue else gap or "-"
            found[name] += f" ({value})" if joiner == "(" else joiner + value  # "№ 4 (112)" also has the running number
        elif name and name not in found:
            found[name] = value
        else:
            self.unread += [cue[0], value] if cue else [value]
        self.last, self.cue = name or self.last, None

    def _drop_cue(self) -> None:
        """Forget a cue that no number has followed. A lone "Suppl" is kept, as the issue."""
        word, self.cue = self.cue[0] if self.cue else "", None
        if self.before.get(word.lower()) == "supplement":
            self.found["issue"] = f"{self.found.get('issue', '')} {word}".strip()
        elif len(word) == 1 and word.isupper():
            self.unread.append(word)

    def _is_illustration(self, word: str) -> bool:
        return word.lower() in self.lexicon.folded("illustration_word")

    def _is_date(self, piece: re.Match[str]) -> bool:
        """Whether a bare number is a year or a day that the tagger left in the span."""
        before, after = self.text[: piece.start()].rstrip(), self.text[piece.end() :].lstrip()
        after_month = bool(self.unread) and is_month(self.unread[-1], self.lexicon)
        if not _YEAR.fullmatch(piece[0]):
            return after_month and after[:1] == ";"
        if before[-1:] == "(":
            return bool(self.found or has_content(after))
        leads = not self.found and self.variable == "volume" and after[:1] != "(" and has_content(after)
        return after_month or bool(leads)

    def _by_position(self, value: str, gap: str) -> str:
        """What a number without a cue is, from the number before it and the marks between them."""
        found, last = self.found, self.last
        if last in ("", "number-of-volumes"):
            return "page" if "-" in value and self.unread and _YEAR.fullmatch(self.unread[-1]) else self.variable
        if last == "words":
            return ""
        if last == "page":
            if (
                self.variable == "page"
                and gap[-1:] in (":", "(")
                and "volume" not in found
                and found.get(last, "").isdigit()
            ):
                found["volume"] = found.pop("page")  # the span of the pages began with the volume
                return "issue" if gap[-1] == "(" else "page"
            return "page" if gap in (",", "") or (gap == "+" and found.get(last, "").isalpha()) else ""
        if last == "volume":
            return "issue" if gap[-1:] in ("(", "[", ".") or (not gap and "-" not in value) else "after-volume"
        if last == "after-volume" and last in found and "issue" not in found:
            found["issue"] = found.pop("after-volume")
        if last == "issue" and gap in ("&", "+", "(") and len(value) < 4:
            return "issue"
        return "page" if "-" in value or ":" in gap else "after-volume"


def _unit_follows(waiting: list[re.Match[str]]) -> bool:
    """Whether the next word belongs to the number before it, as in "761 p.", "4 vols. in 5" and "23. Jg., H. 2"."""
    return len(waiting) == 1 or bool(waiting[-2]["word"]) or waiting[-1][0].endswith("ls")


def _without_number(text: str, variable: str, lexicon: Lexicon) -> Facts:
    """A span with no number in it: an issue may be a month or a name, such as "Spring"."""
    bare = text.strip(MARKS)
    if variable == "issue" and has_content(bare) and bare.lower() not in _cue_words(lexicon)[0]:
        return (("issue", bare),)
    return () if bare.lower() in _cue_words(lexicon)[0] else leftover(text, lexicon)
