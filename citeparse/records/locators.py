"""Volumes, issues, pages and article numbers, alone or run together as in `2013;27(4):318-26`."""

import re
import unicodedata

from citeparse.records.dates import MONTHS, read_date
from citeparse.records.facts import Fact, Facts, cached_if_short
from citeparse.records.punctuation import DASHES, MARKS, has_content, leftover


def _cues(**words: str) -> dict[str, str]:
    return {word: variable.replace("_", "-") for variable, text in words.items() for word in text.split()}


_BEFORE = _cues(
    volume="vol vols volume volumen volumes v bd bde band jg jahrg jahrgang t tom tome tomo т том año ano anno année",
    issue="no nos n nr nro num núm número numero numéro number issue iss h heft fasc fascicolo № # вып выпуск 통권",
    page="p pp page pages pg pgs s ss seite seiten pág págs pag pagg pags página páginas pagina pagine с c стр at",
    number="article art artikel artículo artigo articolo id paper",
    part="part pt teil partie parte ч часть",
    chapter_number="chapter chap ch kap kapitel chapitre cap capítulo capitolo гл глава",
    supplement="suppl supplement supp supl sup supplément suplemento",
)
_AFTER = _cues(
    volume="卷 巻 권 집 輯 辑 册 冊 jg jahrgang bd band",
    issue="期 号 號 호 月号",
    page="页 頁 쪽 면 ページ",
    number_of_pages="p pp pages pgs s seiten págs páginas pagine с c стр f",
    number_of_volumes="vols vol volumes v bde bände tomes tomos volumi т",
)
_FILLERS = frozenset(["第", "제", "no", "number", "id"])
_PLAIN = str.maketrans(dict.fromkeys(DASHES + "~〜=", "-") | {"°": "o", "№": " # "})
_RANGE = re.compile(rf"(?:pp?\.? ?)?([0-9]+)(?:[{DASHES}]([0-9]+))?")
_PIECE = re.compile(
    r"""(?P<value>
          (?: (?<![^\W\d_]) (?! [pvnPV][0-9] | [pPnN][poPO][0-9] ) (?: [A-Za-z]{1,2} | [A-Z]{3,4} (?<!VOL) ) )?
          [0-9]+ (?: [A-Za-z]{1,2} [0-9]+ | (?! (?:pp?|ff?|s) (?![A-Za-z]) ) [A-Za-z]{1,2} (?![A-Za-z]) )?   # e417, 4B
          (?: \ ?-+\ ? [A-Za-z]{0,2} [0-9]+ [A-Za-z]? (?: \.e[0-9]+ )? | /[0-9]+ | -[A-Z] (?!\w) )* (?: \ ?ff? (?!\w) )?
        | (?<!\w) (?: [IVXLC]+ (?: [-/][IVXLC]+ )? | [ivxlc]+ (?: -[ivxlc0-9]+ )? ) (?!\w)                   # XXI, iv-x
      ) | (?P<word> [^\W\d_]+ | \# )""",
    re.VERBOSE,
)
_YEAR = re.compile(r"(?:1[5-9]|20)[0-9]{2}")
_DASH = re.compile(r" ?-+ ?")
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
    return _read(text, variable)


@cached_if_short
def _read(text: str, variable: str) -> Facts:
    plain = unicodedata.normalize("NFKC", text.translate(_PLAIN))
    pieces = list(_PIECE.finditer(plain))
    found: dict[str, str] = {}
    unread: list[re.Match[str]] = []
    cue: re.Match[str] | None = None
    last, previous, skip = "", 0, False
    for piece, following in zip(pieces, [*pieces[1:], None], strict=False):
        gap, previous = plain[previous : piece.start()].strip(), piece.end()
        lower = piece[0].lower()
        if skip:
            skip = False
        elif piece["word"] or (lower in _BEFORE and following and following["value"] and not cue and "." in plain):
            if cue and _BEFORE[cue[0].lower()] in ("number", "supplement") and lower in _FILLERS:
                continue
            if cue:
                _dangling(cue, found, unread)
            cue = piece if lower in _BEFORE else None
            if not cue and lower not in _FILLERS:
                unread.append(piece)
        else:
            value = _DASH.sub("-", piece[0])
            after = _AFTER.get(following[0].lower(), "") if following else ""
            if after and (not following or not following[0].isalpha() or following[0] > "\u3000"):
                name, skip = after, True
            elif cue:
                name = _BEFORE[cue[0].lower()]
            elif after and following is pieces[-1]:
                name, skip = "page" if after == "number-of-pages" and "-" in value else after, True
            elif _is_date(piece, plain, variable, found, unread):
                name = ""
            else:
                name = _by_position(value, gap, last, variable, found)
            if name == "supplement" and cue:
                name, value = "issue", f"{plain[cue.start() : piece.start()]}{value}"
            if name == "part" and "(" in plain and cue and "volume" in found and "issue" not in found:
                name, value = "issue", f"{plain[cue.start() : piece.start()]}{value}"
            if name in found and name == last and name in ("page", "issue") and (not cue or not value[0].isdigit()):
                found[name] += (", " if "," in gap else " " if cue else gap or "-") + value
            elif name and name not in found:
                found[name] = value
            else:
                unread += [cue, piece] if cue else [piece]
            last, cue = name, None
    if cue:
        _dangling(cue, found, unread)
    if not found:
        return _wordy(text, variable)
    facts: list[Fact] = sorted(found.items(), key=lambda fact: fact[0] != variable)
    rest = " ".join(piece[0] for piece in unread)
    dated = _YEAR.search(rest) or any(piece[0].lower() in MONTHS for piece in unread)
    return (*facts, *(read_date(rest, "issued") if dated else leftover(rest)))


def _dangling(cue: re.Match[str], found: dict[str, str], unread: list[re.Match[str]]) -> None:
    """A cue with no number after it says nothing, except that "Suppl" is an issue."""
    if _BEFORE[cue[0].lower()] == "supplement":
        found["issue"] = f"{found.get('issue', '')} {cue[0]}".strip()
    elif len(cue[0]) == 1 and cue[0].isupper():
        unread.append(cue)


def _is_date(piece: re.Match[str], text: str, variable: str, found: dict[str, str], words: list[re.Match[str]]) -> bool:
    """Whether a bare number is a year or a day that the tagger left in the span."""
    before, after = text[: piece.start()].rstrip(), text[piece.end() :].lstrip()
    if not _YEAR.fullmatch(piece[0]):
        return bool(words) and words[-1][0].lower() in MONTHS and after[:1] == ";"
    if before[-1:] == "(":
        return bool(found) or bool(has_content(after))
    if words and words[-1][0].lower() in MONTHS:
        return True
    return not found and variable == "volume" and after[:1] not in "(:" and bool(has_content(after))


def _by_position(value: str, gap: str, last: str, variable: str, found: dict[str, str]) -> str:
    """What a number without a cue is, from the number before it and the marks between them."""
    if not last or last == "number-of-volumes":
        return variable if variable not in found else "after-volume"
    if last == "page":
        if variable == "page" and gap[-1:] in (":", "(") and "volume" not in found and found["page"].isdigit():
            found["volume"] = found.pop("page")  # the span began a field too early
            return "issue" if gap[-1] == "(" else "page"
        return "page" if gap in (",", "") else ""
    if last == "volume":
        if gap[-1:] in ("(", "[", ".") or (gap == "" and "-" not in value):
            return "issue"
        return "after-volume"
    if last == "after-volume" and "issue" not in found:
        found["issue"] = found.pop("after-volume")
    return "issue" if last == "issue" and gap in ("&", "+") else "page"


def _wordy(text: str, variable: str) -> Facts:
    """A span with no number in it: an issue may be a month or a name, such as "Spring"."""
    bare = text.strip(MARKS)
    if variable == "issue" and has_content(bare) and bare.lower() not in _BEFORE:
        return (("issue", bare),)
    return () if bare.lower() in _BEFORE else leftover(text)
