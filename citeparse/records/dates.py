"""Dates: years with their suffixes, months and days in ten languages, ranges, "n.d." and "in press"."""

import re
import unicodedata
from collections import Counter
from typing import Any, NamedTuple

from citeparse.lexicon import Lexicon
from citeparse.records.cues import cues, per_lexicon, words_in
from citeparse.records.facts import Fact, Facts
from citeparse.records.lazy import pattern
from citeparse.records.punctuation import DASHES, has_content, leftover, trim

_MONTHS = (
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
)
_SEASONS = ("spring", "summer", "autumn", "winter")
_SUFFIX = pattern(r"\.?(?:-[a-z](?!\w))?\.?")
_YEAR = r"(?<![0-9])(?:1[0-9]|20)[0-9]{2}(?![0-9])"
_PLAIN_YEAR = pattern(r"((?:1[0-9]|20)[0-9]{2})([a-z])?")
_YEAR_TWICE = pattern(r"((?:19|20)[0-9]{2})[ ,;]+\1[:,]")  # of a journal whose volumes are numbered by their years
_PLAIN_DATE = pattern(
    r"""(?: (?P<cue> [A-Za-z]{5,} ) :?\  )??
        (?: (?P<iso> (?:19|20)[0-9]{2}-[0-9]{2}-[0-9]{2} )
          | (?: (?P<day> [1-3]?[1-9]|[12]0 ) \  )? (?P<month> [A-Za-z]{3,9} ) \.?[ ]
            (?: (?P<late_day> [1-3]?[1-9]|[12]0 ) ,\  )?
            (?P<year> (?:1[0-9]|20)[0-9]{2} ) )""",
    re.VERBOSE,
)
_YEAR_FIRST = pattern(
    rf"""({_YEAR}) \ ?[-/.年년]\ ? ([0-9]{{1,2}})
        (?: \ ?[-/.月월]\ ? ([0-9]{{1,2}}) (?![0-9]) | \ ?[月월] | (?<=\.[0-9]{{2}}) (?=[.)]*\Z) )""",
    re.VERBOSE,
)
_YEAR_LAST = pattern(rf"(?<![0-9])([0-9]{{1,2}})([-/.]) ?(?:([0-9]{{1,2}})\2 ?)?({_YEAR})")
_ERA_YEAR = pattern(r"([^\W\d]{2}) ?([0-9]{1,3}(?![0-9])|元)")
_PIECE = pattern(rf"({_YEAR})([a-z](?![^\W_]))?|([0-9]+)|([年月日년월]|일|[^\W\d_]+)")
_RANGE_MARKS = frozenset(DASHES + "/~")
_UNREAD = ";0"  # stands for figures that could not be read, and makes `_read` keep the whole text as a note
_LONGEST = 200


class _Words:
    def __init__(self, lexicon: Lexicon) -> None:
        names = {name: month for month, kind in enumerate(_MONTHS, 1) for name in lexicon.folded(kind)}
        clipped = {(name[:length], month) for name, month in names.items() for length in (3, 4, 5)}
        uses = Counter(name for name, _ in clipped)  # a clipping that fits two months, as "jui" does, is dropped
        self.months = {name: month for name, month in clipped if uses[name] == 1} | names
        self.seasons = {name: season for season, kind in enumerate(_SEASONS, 1) for name in lexicon.folded(kind)}
        self.fillers = words_in(lexicon, "access_word", "access_hint", "dated_word", "date_filler")
        self.fillers |= {word for word in lexicon["edition_word"] if word > "\u3000"}  # 1985年版, "the 1985 edition"
        self.states = cues(lexicon, "undated_word", "undated_hint", "in_press_word", "status_word")
        self.circa = lexicon.folded("circa_word")
        self.eras = {
            name: int(year) for name, _, year in (era.partition(" ") for era in lexicon["era_name"]) if year.isdecimal()
        }


_words = per_lexicon(_Words)


def is_month(word: str, lexicon: Lexicon) -> bool:
    """Whether a word names a month, in full or clipped."""
    return word.casefold() in _words(lexicon).months


def access_cue(text: str, lexicon: Lexicon) -> int | None:
    """Where words such as "last accessed" begin in the text."""
    cue = cues(lexicon, "access_word", "access_hint").search(text)
    return cue.start if cue and text[cue.start : cue.end].casefold() not in lexicon.folded("date_filler") else None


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
        end = self.end or other.end
        if (
            end and end[0] not in (0, start[0]) and start[1] and not end[1]
        ):  # which of two years has the month is unknown
            return None
        return Date(start, end, self.season or other.season, self.circa or other.circa, self.text)

    def csl(self) -> dict[str, Any]:
        """The date as CSL-JSON writes it. It must have a year."""
        (year, month, day), end, season, circa, _ = self
        if not (month or end or season or circa):
            return {"date-parts": [[year]]}
        date: dict[str, Any] = {"date-parts": [([year, month, day] if day else [year, month]) if month else [year]]}
        if end:
            last = [b or a for a, b in zip(self.start, end, strict=True)]
            date["date-parts"].append(last[: len(date["date-parts"][0])])
        if season:
            date["season"] = season
        if circa:
            date["circa"] = True
        return date


def read_date(text: str, variable: str, lexicon: Lexicon) -> Facts:
    """The facts in a date's span."""
    if len(text) > _LONGEST:
        return leftover(text, lexicon)
    if usual := _usual(text.strip(" ().,:;[]"), variable, lexicon):
        return usual
    if variable == "issued" and (twice := _YEAR_TWICE.fullmatch(text)):
        return (*_usual(twice[1], variable, lexicon), ("fallback-volume", twice[1]))
    rest = unicodedata.normalize("NFKC", text)
    facts: list[Fact] = []
    if cue := _words(lexicon).states.search(rest):
        end = cue.end
        if cue.kind in ("in_press_word", "status_word"):
            facts.append(("status", rest[cue.start : end].lower()))
        else:
            end += len(suffix[0]) if (suffix := _SUFFIX.match(rest, end)) else 0
            facts.append(("undated", rest[cue.start : end]))
        rest = rest[: cue.start] + rest[end:]
    if variable == "issued" and (cue := cues(lexicon, "decision_noun").leading(rest)):
        facts.append(("genre", rest[cue.start : cue.end]))
        rest = rest[cue.end :]
    if variable == "issued" and (at := access_cue(rest, lexicon)) is not None:
        return (*_read(rest[:at], variable, lexicon), *facts, *_read(rest[at:], "accessed", lexicon))
    return (*_read(rest, variable, lexicon), *facts)


def _usual(text: str, variable: str, lexicon: Lexicon) -> Facts:
    """A fast path for the commonest forms. It gives what `_read` would, or nothing."""
    if found := _PLAIN_YEAR.fullmatch(text):
        fact = variable, Date((int(found[1]), 0, 0), (), 0, False, text)
        return (fact, ("year-suffix", found[2])) if found[2] else (fact,)
    found = _PLAIN_DATE.fullmatch(text)
    if not found or (
        found["cue"] and (variable != "accessed" or found["cue"].lower() not in lexicon.folded("access_word"))
    ):
        return ()
    if found["iso"]:
        year, month, day = map(int, found["iso"].split("-"))
    else:
        year, month = int(found["year"]), _words(lexicon).months.get(found["month"].lower(), 0)
        day = int(found["day"] or found["late_day"] or 0)
    sound = 0 < month <= 12 and day <= 28 and not (found["day"] and found["late_day"])
    return ((variable, Date((year, month, day), (), 0, False, text)),) if sound else ()


def _read(text: str, variable: str, lexicon: Lexicon) -> Facts:
    if not has_content(text):
        return ()
    known = _words(lexicon)
    rest = (
        text if text.isascii() or max(text) < "\u3400" else _ERA_YEAR.sub(lambda era: _western_year(era, known), text)
    )
    years, months, days, rest = _in_figures(rest, known)
    facts: list[Fact] = []
    unread: list[str] = []
    season, circa, previous, after_year = 0, False, 0, False
    for piece in _PIECE.finditer(rest):
        year, suffix, number, word = piece.groups()
        gap = rest[previous : piece.start()].strip(" .")
        ranged, lower = gap in _RANGE_MARKS, piece[0].casefold()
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
            if has_content(rest[piece.end() : piece.end() + 2]):  # it begins a date that could not be read
                unread.append(number)
            elif int(number) > years[0] % 100:
                years.append(years[0] // 100 * 100 + int(number))
            elif 1 <= int(number) <= 12:
                months.append(int(number))
            else:
                unread.append(number)
        elif number and len(number) <= 2 and 1 <= int(number) <= 31 and _is_day(days, months, gap, after_year):
            days.append(int(number))
        elif lower in known.months and len(months) < 2:
            months.append(known.months[lower])
        elif lower in known.seasons and not season:
            season = known.seasons[lower]
        elif lower in known.circa and not years:
            circa = bool(rest[piece.end() : piece.end() + 1].strip("0123456789"))  # c1999 is a copyright date
        elif not (word and lower in known.fillers) and not (year and int(year) in years):
            unread.append(piece[0])
        previous, after_year = piece.end(), bool(year)
    if not (years or months or season):
        return leftover(text, lexicon) if unread or days else ()
    start, end, whole = _valid_range(years, months, days)
    if unread or not whole:
        wordy = whole and not any(map(str.isdigit, unread))
        facts.append(("note", " ".join(unread) if wordy else trim(text, lexicon)))
    return ((variable, Date(start, end, season, circa, trim(text, lexicon))), *facts)


def _valid_range(years: list[int], months: list[int], days: list[int]) -> tuple[tuple[int, ...], tuple[int, ...], bool]:
    """The start and the end, cut back to the parts that exist and are given for both; and whether none was cut."""
    whole, ranged = True, False
    start, end = [0, 0, 0], [0, 0, 0]
    for at, values in enumerate((years, months, days)):
        if not values:
            continue
        unpaired = ranged and len(values) == 1
        real = at < 2 or (bool(months) and all(map(_has_day, (start, end), (values[0], values[-1]))))
        if unpaired or not real:
            whole = False
            break
        start[at], end[at] = values[0], values[-1]
        ranged = start != end
    if end < start:  # such as "December-January", which lacks one of its years
        return tuple(start), (), False
    return tuple(start), tuple(end) if ranged else (), whole


def _has_day(date: list[int], day: int) -> bool:
    year, month, _ = date
    leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    return day <= (28 + leap if month == 2 else 30 if month in (4, 6, 9, 11) else 31)


def _western_year(era: re.Match[str], known: _Words) -> str:
    return str(known.eras[era[1]] + int(era[2].replace("元", "1")) - 1) if era[1] in known.eras else era[0]


def _is_day(days: list[int], months: list[int], gap: str, after_year: bool) -> bool:
    if ";" in gap or (months and (":" in gap or "(" in gap)):  # a volume, page or issue
        return False
    return not days or (len(days) == 1 and (gap in _RANGE_MARKS or (len(months) == 2 and not after_year)))


def _in_figures(text: str, known: _Words) -> tuple[list[int], list[int], list[int], str]:
    """The years, months and days of a date or a range in figures, and the rest of the text."""
    found = _first_in_figures(text, known)
    if not found:
        return [], [], [], text
    date, before, after = found
    second = _first_in_figures(after, known)
    if second and second[0] != date:
        if second[1].strip(" .") not in _RANGE_MARKS or not (date[2] and second[0][2]):
            after = _UNREAD
        else:
            years, months, days = map(list, zip(date, second[0], strict=True))
            return years, months, days, f"{before} {second[2]}"
    elif second:  # the same date in another form
        after = second[1] + second[2]
    years, months, days = ([part] if part else [] for part in date)
    return years, months, days, f"{before} {after}"


def _first_in_figures(text: str, known: _Words) -> tuple[tuple[int, int, int], str, str] | None:
    """The first date in figures, and the text before and after it."""
    first, last = _YEAR_FIRST.search(text), _YEAR_LAST.search(text)
    if last and any(word.casefold() in known.months for word in text.split()):
        last = None
    if first and not (last and last[3] and last.start() < first.start()):
        found = first
        year, month, day = (int(part or 0) for part in found.groups())
    elif last:
        found = last
        year, day, month = int(found[4]), int(found[1]), int(found[3] or 0)
        if not month or month > 12:
            day, month = month, day
        elif found[2] != "." and day <= 12 and day != month:  # 3/4/2020 is March or April
            return (year, 0, 0), text[: found.start()], f"{text[found.end() :]}{_UNREAD}"
    else:
        return None
    return ((year, month, day), text[: found.start()], text[found.end() :]) if 1 <= month <= 12 and day <= 31 else None
