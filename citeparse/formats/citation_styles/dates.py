"""The `date` element."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element

from citeparse.formats.citation_styles.context import Context, Render
from citeparse.formats.citation_styles.locale import Locale
from citeparse.formats.citation_styles.typography import formatter, join, marked
from citeparse.formats.variables import Date

_PARTS = ("year", "month", "day")
_Part = Mapping[str, str]


def compile_date(element: Element, locale: Locale) -> Render:
    variable = element.get("variable", "")
    parts, delimiter = _parts(element, locale)
    shown = [part["name"] for part in parts]

    def render(context: Context) -> str:
        if not isinstance(date := context.take(variable), dict):
            return ""
        if "date-parts" not in date:
            return marked(date.get("literal") or date.get("raw", ""))
        if context.sorting is not None:
            return sort_key(date, shown)
        text = _range(date, parts, delimiter, locale, context)
        context.found -= not text
        return text

    return render


def sort_key(date: Date, shown: list[str] | tuple[str, ...] = _PARTS) -> str:
    ends = ([*end, 0, 0] for end in date.get("date-parts", ()))
    return "".join(f"{end[index] + 10000:05}" for end in ends for index, name in enumerate(_PARTS) if name in shown)


def _parts(element: Element, locale: Locale) -> tuple[list[_Part], str]:
    """The attributes of each part, in order. A style may alter those of a language's date, but not the affixes."""
    own = {part.get("name"): part.attrib for part in element.findall("date-part") if part.get("name") in _PARTS}
    if (localized := locale.dates.get(element.get("form", "none"))) is None:
        return list(own.values()), element.get("delimiter", "")
    wanted = element.get("date-parts", "year-month-day").split("-")
    parts: list[_Part] = []
    for part in localized.findall("date-part"):
        if (name := part.get("name")) in wanted and name in _PARTS:
            changes = {key: value for key, value in own.get(name, {}).items() if key not in ("prefix", "suffix")}
            parts.append(part.attrib | changes)
    return parts, localized.get("delimiter", "")


def _range(date: Date, parts: list[_Part], delimiter: str, locale: Locale, context: Context) -> str:
    """The parts that the two ends of a range have in common are given once."""
    start, *rest = (dict(zip(_PARTS, end, strict=False)) for end in date["date-parts"])

    def joined(some: list[_Part], end: dict[str, int], trim: str = "") -> str:
        texts = [(part, text) for part in some if (text := _part_text(part, end, date, locale, context))]
        if trim and texts:
            index = 0 if trim == "prefix" else -1
            texts[index] = {**texts[index][0], trim: ""}, texts[index][1]
        return join((formatter(part)(text, context.english) for part, text in texts), delimiter)

    names = [part["name"] for part in parts]
    differing = [name for name in _PARTS if rest and name in names and start.get(name) != rest[0].get(name)]
    if not differing:
        return joined(parts, start)
    places = [place for place, name in enumerate(names) if name in _PARTS[_PARTS.index(differing[0]) :]]
    before, ranged, after = parts[: places[0]], parts[places[0] : places[-1] + 1], parts[places[-1] + 1 :]
    dash = parts[names.index(differing[0])].get("range-delimiter", "–")
    middle = joined(ranged, start, "suffix") + dash + joined(ranged, rest[0], "prefix")
    return join((joined(before, start), middle, joined(after, start)), delimiter)


def _part_text(part: _Part, end: dict[str, int], date: Date, locale: Locale, context: Context) -> str:
    name, form = part["name"], part.get("form", "")
    if (number := end.get(name)) is None:
        season = str(date.get("season", "")) if name == "month" else ""
        return locale.term(f"season-0{season}") or season
    if name == "year":
        suffix = context.take_year_suffix() if date is context.variables.get("issued") else ""
        era = locale.term("bc") if number < 0 else locale.term("ad") if 0 < number < 1000 else ""
        return f"{number % 100:02}{suffix}" if form == "short" else f"{abs(number) or ''}{era}{suffix}"
    if form == "numeric-leading-zeros":
        return f"{number:02}"
    if name == "month" and form != "numeric":
        return locale.term(f"month-{number:02}", form or "long")
    if form == "ordinal" and (number == 1 or locale.options.get("limit-day-ordinals-to-day-1") != "true"):
        return locale.ordinal(number, f"month-{end['month']:02}")
    return str(number)
