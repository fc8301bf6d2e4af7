"""Dates: years with their suffixes, months and days in ten languages, ranges, "n.d." and "in press"."""

import re
import unicodedata
from typing import Any, NamedTuple

from citeparse.records.facts import Fact, Facts, cached_if_short
from citeparse.records.lazy import pattern
from citeparse.records.punctuation import DASHES, has_content, leftover, trim
from citeparse.records.variables import words

_MONTH_NAMES = """
    january januar jänner janvier enero janeiro gennaio январь января
    february februar février fevrier febrero fevereiro febbraio февраль февраля
    march märz maerz mrz mars marzo março marco март марта
    april avril abril aprile апрель апреля
    may mai mayo maio maggio май мая
    june juni juin junio junho giugno июнь июня
    july juli juillet julio julho luglio июль июля
    august août aout agosto август августа
    september septembre septiembre setiembre setembro settembre сентябрь сентября
    october oktober octobre octubre outubro ottobre октябрь октября
    november novembre noviembre novembro ноябрь ноября
    december dezember décembre decembre diciembre dezembro dicembre декабрь декабря
"""
MONTHS = {
    name[:length]: month
    for month, names in enumerate(_MONTH_NAMES.strip().splitlines(), 1)
    for name in names.split()
    for length in (3, 4, 5, len(name))
    if name[:length] != "jui"  # June or July
}
_SEASON_NAMES = (
    "spring frühjahr frühling printemps primavera весна",
    "summer sommer été verano verão estate лето",
    "autumn fall herbst automne otoño outono autunno осень",
    "winter hiver invierno inverno зима",
)
_SEASONS = {name: season for season, names in enumerate(_SEASON_NAMES, 1) for name in names.split()}
ACCESS_WORDS = words("""
    accessed retrieved viewed cited visited consulted downloaded abgerufen aufgerufen zugriff zugegriffen zitiert
    consulté consultée cité consultado consultada consulta recuperado accedido citado acceso acesso acessado
    consultato consultazione accesso visitato обращения 引用日期 访问日期 参照 閲覧 アクセス 검색일 접속일 검색 접속
""")
_FILLERS = ACCESS_WORDS | words("""
    on of the in at from last date access online am vom im von letzter zuletzt geprüft stand le en de del el em il
    ultimo data fecha di г года год дата от 年 月 日 号 號 년 월 일 st nd rd th er º o published copyright
""")
_CIRCA = words("c ca circa um vers ок")
_ERAS = {"明治": 1867, "大正": 1911, "昭和": 1925, "平成": 1988, "令和": 2018, "民國": 1911, "民国": 1911}

_UNDATED = pattern(
    r"""(?<!\w) (?: n\.?\ ?d | s\.\ ?[dfa] | s/[df] | o\.\ ?j | б\.\ ?г | no\ date | undated | ohne\ jahr | sans\ date
      | sin\ fecha | sem\ data | senza\ data | date\ unknown ) (?: \.?-[a-z] )? (?!\w)""",
    re.VERBOSE,
)
STATUS = pattern(
    r"""in[ -]press | forthcoming | to\ appear | to\ be\ published | in\ prep(?:aration)? | under\ review | in\ review
      | (?:submitted|accepted) (?:\ for\ publication)? | (?:e?pub\ |online\ )?ahead\ of\ print
      | advance\ online\ publication | im\ druck | im\ erscheinen | sous\ presse | à\ paraître | en\ prensa | no\ prelo
      | in\ (?:corso\ di\ )?stampa | в\ печати | 印刷中 | 待刊 | 출판\ ?예정""",
    re.VERBOSE,
)
_YEAR = r"(?<![0-9])(?:1[0-9]|20)[0-9]{2}(?![0-9])"
_PLAIN_YEAR = pattern(_YEAR)
_YEAR_FIRST = pattern(
    rf"""({_YEAR}) \ ?[-/.年년]\ ? ([0-9]{{1,2}})
        (?: \ ?[-/.月월]\ ? ([0-9]{{1,2}}) (?![0-9]) | \ ?[月월] | (?<=\.[0-9]{{2}}) (?=[.)]*\Z) )""",
    re.VERBOSE,
)
_YEAR_LAST = pattern(rf"(?<![0-9])([0-9]{{1,2}})([-/.]) ?(?:([0-9]{{1,2}})\2 ?)?({_YEAR})")
_ERA_YEAR = pattern(rf"({'|'.join(_ERAS)}) ?([0-9]{{1,3}}|元)")
_PIECE = pattern(rf"({_YEAR})([a-z](?![^\W_]))?|([0-9]+)|([年月日년월]|일|[^\W\d_]+)")
_RANGE_MARKS = frozenset(DASHES + "/~")
_LONGEST = 200


class Date(NamedTuple):
    """A date or range as (year, month, day), with 0 for a part that is not given."""

    start: tuple[int, ...]
    end: tuple[int, ...] = ()
    season: int = 0
    circa: bool = False
    text: str = ""

    def joined(self, other: "Date") -> "Date | None":
        """The one date that two spans give between them, as "2013" and "Mar" do, or None if they disagree."""
        if any(a and b and a != b for a, b in zip(self.start, other.start, strict=True)):
            return None
        start = tuple(a or b for a, b in zip(self.start, other.start, strict=True))
        return Date(start, self.end or other.end, self.season or other.season, self.circa or other.circa, self.text)

    def csl(self) -> dict[str, Any]:
        """The date as CSL-JSON writes it. It must have a year."""
        year, month, day = self.start
        date: dict[str, Any] = {"date-parts": [([year, month, day] if day else [year, month]) if month else [year]]}
        if self.end:
            end = [b or a for a, b in zip(self.start, self.end, strict=True)]
            date["date-parts"].append(end[: len(date["date-parts"][0])])
        if self.season:
            date["season"] = self.season
        if self.circa:
            date["circa"] = True
        return date


@cached_if_short
def read_date(text: str, variable: str) -> Facts:
    """The facts in a date's span.

    >>> [(name, value.csl() if name == "issued" else value) for name, value in read_date("(2004b, May 3).", "issued")]
    [('issued', {'date-parts': [[2004, 5, 3]]}), ('year-suffix', 'b')]
    """
    if len(text) > _LONGEST:
        return leftover(text)
    if _PLAIN_YEAR.fullmatch(year := text.strip(" ().,:;")):
        return ((variable, Date((int(year), 0, 0), text=year)),)
    rest = unicodedata.normalize("NFKC", text)
    lower = rest.lower()
    facts: list[Fact] = []
    if len(lower) == len(rest):
        if found := STATUS.search(lower):
            facts.append(("status", found[0]))
        elif found := _UNDATED.search(lower):
            facts.append(("undated", rest[found.start() : found.end() + 1].rstrip(" ,;:)]")))
        if found:
            rest = rest[: found.start()] + rest[found.end() :]
    if variable == "issued":
        cue = next((piece for piece in _PIECE.finditer(rest) if piece[0].lower() in ACCESS_WORDS), None)
        if cue:
            return (*_read(rest[: cue.start()], variable), *facts, *_read(rest[cue.start() :], "accessed"))
    return (*_read(rest, variable), *facts)


def _read(text: str, variable: str) -> Facts:
    if not has_content(text):
        return ()
    rest = text if text.isascii() else _ERA_YEAR.sub(_western_year, text)
    years, months, days, rest = _numeric(rest)
    facts: list[Fact] = []
    unread: list[str] = []
    season, circa, previous, after_year = 0, False, 0, False
    for piece in _PIECE.finditer(rest):
        year, suffix, number, word = piece.groups()
        gap = rest[previous : piece.start()].strip(" .")
        ranged, lower = gap in _RANGE_MARKS, piece[0].lower()
        if year and gap == "/" and len(years) == 1 and int(year) > years[0] + 1:  # first and present edition
            ranged = False
        if year and (not years or (len(years) == 1 and (ranged or len(months) == 2) and int(year) >= years[0])):
            years.append(int(year))
            if suffix:
                facts.append(("year-suffix", suffix))
        elif year and len(years) == 1 and variable == "issued" and int(year) != years[0] and gap[-1:] in "[]()/":
            earlier, years[0] = sorted((years[0], int(year)))
            facts.append(("original-date", Date((earlier, 0, 0), text=str(earlier))))
        elif number and len(number) == 2 and ranged and after_year and len(years) == 1 and not months:
            if int(number) > years[0] % 100:
                years.append(years[0] // 100 * 100 + int(number))
            elif 1 <= int(number) <= 12:
                months.append(int(number))
            else:
                unread.append(number)
        elif number and len(number) <= 2 and 1 <= int(number) <= 31 and _is_day(days, months, gap, after_year):
            days.append(int(number))
        elif lower in MONTHS and len(months) < 2:
            months.append(MONTHS[lower])
        elif lower in _SEASONS and not season:
            season = _SEASONS[lower]
        elif lower in _CIRCA and not years:
            circa = bool(rest[piece.end() : piece.end() + 1].strip("0123456789"))  # c1999 is a copyright date
        elif not (word and lower in _FILLERS) and not (year and int(year) in years):
            unread.append(piece[0])
        previous, after_year = piece.end(), bool(year)
    if not (years or months or season):
        return leftover(text) if unread or days else ()
    if days and not months:
        unread, days = [*map(str, days), *unread], []
    start = tuple(part[0] if part else 0 for part in (years, months, days))
    end = tuple(part[-1] if part else 0 for part in (years, months, days))
    if unread:
        facts.append(("note", trim(text) if any(map(str.isdigit, unread)) else " ".join(unread)))
    return ((variable, Date(start, end if end != start else (), season, circa, trim(text))), *facts)


def _western_year(era: re.Match[str]) -> str:
    return str(_ERAS[era[1]] + int(era[2].replace("元", "1")))


def _is_day(days: list[int], months: list[int], gap: str, after_year: bool) -> bool:
    if ";" in gap or (months and (":" in gap or "(" in gap)):  # a volume, page or issue
        return False
    return not days or (len(days) == 1 and (gap in _RANGE_MARKS or (len(months) == 2 and not after_year)))


def _numeric(text: str) -> tuple[list[int], list[int], list[int], str]:
    """The year, month and day of a date in figures, and the rest of the text."""
    if found := _YEAR_FIRST.search(text):
        year, month, day = (int(part or 0) for part in found.groups())
    elif (found := _YEAR_LAST.search(text)) and not any(word.lower() in MONTHS for word in text.split()):
        year, day, month = int(found[4]), int(found[1]), int(found[3] or 0)
        if not month or month > 12:
            day, month = month, day
        elif found[2] != "." and day <= 12 and day != month:  # 3/4/2020 is March or April
            return [year], [], [], f"{text[: found.start()]} {text[found.end() :]};{found[1]};{found[3]}"
    else:
        return [], [], [], text
    if not 1 <= month <= 12 or day > 31:
        return [], [], [], text
    return [year], [month], [day] if day else [], f"{text[: found.start()]} {text[found.end() :]}"
