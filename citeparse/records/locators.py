"""Volumes, issues, pages and article numbers, alone or run together as in `2013;27(4):318-26`."""

import re
import unicodedata

from citeparse.records.dates import MONTHS, read_date
from citeparse.records.facts import Fact, Facts, cached_if_short
from citeparse.records.lazy import pattern
from citeparse.records.punctuation import DASHES, MARKS, has_content, leftover


def _cues(**words: str) -> dict[str, str]:
    return {word: variable.replace("_", "-") for variable, text in words.items() for word in text.split()}


_BEFORE = _cues(
    volume="vol vols volume volumen volumes v bd bde band jg jahrg jahrgang t tom tome tomo т том año ano anno année",
    issue="no nos n nr nro num núm número numero numéro number issue iss h heft fasc fascicolo № # вып выпуск 통권",
    page="""p pp page pages pg pgs s ss seite seiten pág págs pag pagg pags página páginas pagina pagine с c стр at
        sp col cols 頁 页""",
    number="article art artikel artículo artigo articolo id paper",
    part="part pt teil partie parte ч часть",
    chapter_number="chapter chap ch kap kapitel chapitre cap capítulo capitolo гл глава",
    supplement="suppl supplement supp supl sup supplément suplemento 增刊 増刊",
)
_AFTER = _cues(
    volume="卷 巻 권 집 輯 辑 册 冊 jg jahrgang bd band",
    issue="期 号 號 호 月号",
    page="页 頁 쪽 면 ページ 頁以下 页以下",
    number_of_pages="p pp pages pgs s seiten págs páginas pagine с c стр f",
    number_of_volumes="vols vol volumes v bde bände tomes tomos volumi т",
)
_FILLERS = frozenset(["第", "제", "o", "no", "number", "id"])
_PLAIN = str.maketrans(dict.fromkeys(DASHES + "~〜=±", "-") | {"°": "o", "№": " # "})
_RANGE = pattern(rf"(?:pp?\.? ?)?([0-9]+)(?:[{DASHES}]([0-9]+))?")
_VOLUME = pattern(
    r"""(?: [Vv]ol\.\ ? )? (?P<volume> [0-9]+ )
        (?: (?: \ ?\( (?= [0-9]{1,3} \) ) | ,\ [Nn]o\.\ ) (?P<issue> [0-9]+ ) \)? )?
        (?: :\ ? (?P<page> [0-9]+ [-–] [0-9]+ ) )? [.,:]?""",
    re.VERBOSE,
)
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
_YEAR = pattern(r"(?:1[5-9]|20)[0-9]{2}")
_DASH = pattern(r" ?-+ ?")
_LONGEST = 200


def read_locators(text: str, variable: str) -> Facts:
    """The facts in a span tagged as a volume, an issue or pages.

    >>> read_locators("27(Suppl 2):S14–S21.", "volume")
    (('volume', '27'), ('issue', 'Suppl 2'), ('page', 'S14-S21'))
    """
    if len(text) > _LONGEST:
        return leftover(text)
    if simple := _RANGE.fullmatch(text.strip(MARKS)):
        first, last = simple.groups()
        return (("page" if "p" in text else variable, f"{first}-{last}" if last else first),)
    if variable == "volume" and (usual := _VOLUME.fullmatch(text)):
        return [(name, value.replace("–", "-")) for name, value in usual.groupdict().items() if value]
    return _read(text, variable)


@cached_if_short
def _read(text: str, variable: str) -> Facts:
    reading = _Reading(unicodedata.normalize("NFKC", text.translate(_PLAIN)), variable)
    reading.run()
    if not reading.found:
        return _wordy(text, variable)
    facts: list[Fact] = sorted(reading.found.items(), key=lambda fact: fact[0] != variable)
    rest = " ".join(reading.unread)
    dated = _YEAR.search(rest) or any(word.lower() in MONTHS for word in reading.unread)
    return (*facts, *(read_date(rest, "issued") if dated else leftover(rest)))


class _Reading:
    """One pass over a span, naming each number by the cue before it, the cue after it, or else its position."""

    def __init__(self, text: str, variable: str) -> None:
        self.text, self.variable = text, variable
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
            if piece["word"] or (piece[0].lower() in _BEFORE and following and following["value"] and not self.cue):
                self._word(piece)
                continue
            after = _AFTER.get(following[0].lower()) if following else None
            if after and following and (following[0] > "\u3000" or (not self.cue and _closes(waiting))):
                end = waiting.pop().end()
                self._number(piece, "page" if after == "number-of-pages" and "-" in piece[0] else after, gap)
            elif self.cue:
                self._number(piece, _BEFORE[self.cue[0].lower()], gap)
            else:
                self._number(piece, "" if self._is_date(piece) else self._by_position(piece[0], gap), gap)
        self._drop_cue()

    def _word(self, piece: re.Match[str]) -> None:
        lower = piece[0].lower()
        cued = _BEFORE[self.cue[0].lower()] if self.cue else ""
        if lower in _FILLERS and (lower not in _BEFORE or cued in ("number", "supplement")):
            return
        if cued == "supplement" and len(lower) == 1 and piece[0].isupper():
            self._number(piece, cued, "")
            return
        self._drop_cue()
        if lower in _BEFORE:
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
            found[name] += f" ({value})" if joiner == "(" else joiner + value  # "№ 4 (112)" counts from the first year
        elif name and name not in found:
            found[name] = value
        else:
            self.unread += [cue[0], value] if cue else [value]
        self.last, self.cue = name or self.last, None

    def _drop_cue(self) -> None:
        """A cue with no number after it says nothing, except that "Suppl" is an issue."""
        word, self.cue = self.cue[0] if self.cue else "", None
        if _BEFORE.get(word.lower()) == "supplement":
            self.found["issue"] = f"{self.found.get('issue', '')} {word}".strip()
        elif len(word) == 1 and word.isupper():
            self.unread.append(word)

    def _is_date(self, piece: re.Match[str]) -> bool:
        """Whether a bare number is a year or a day that the tagger left in the span."""
        before, after = self.text[: piece.start()].rstrip(), self.text[piece.end() :].lstrip()
        after_month = bool(self.unread) and self.unread[-1].lower() in MONTHS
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
            return self.variable
        if last == "words":
            return ""
        if last == "page":
            if (
                self.variable == "page"
                and gap[-1:] in (":", "(")
                and "volume" not in found
                and found.get(last, "").isdigit()
            ):
                found["volume"] = found.pop("page")  # the span began a field too early
                return "issue" if gap[-1] == "(" else "page"
            return "page" if gap in (",", "") else ""
        if last == "volume":
            return "issue" if gap[-1:] in ("(", "[", ".") or (not gap and "-" not in value) else "after-volume"
        if last == "after-volume" and last in found and "issue" not in found:
            found["issue"] = found.pop("after-volume")
        if last == "issue" and gap in ("&", "+", "(") and len(value) < 4:
            return "issue"
        return "page" if "-" in value or ":" in gap else "after-volume"


def _closes(waiting: list[re.Match[str]]) -> bool:
    """Whether the next word belongs to the number before it, as in "761 p." and "23. Jg., H. 2"."""
    return len(waiting) == 1 or bool(waiting[-2]["word"]) or waiting[-1][0] == "vols"


def _wordy(text: str, variable: str) -> Facts:
    """A span with no number in it: an issue may be a month or a name, such as "Spring"."""
    bare = text.strip(MARKS)
    if variable == "issue" and has_content(bare) and bare.lower() not in _BEFORE:
        return (("issue", bare),)
    return () if bare.lower() in _BEFORE else leftover(text)
