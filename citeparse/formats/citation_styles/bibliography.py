"""A whole bibliography: its order, its numbers, the letters that tell like years apart, and its entries."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from string import ascii_lowercase
from typing import Any
from xml.etree.ElementTree import Element

from citeparse.formats.citation_styles.context import Context, Render
from citeparse.formats.citation_styles.dates import sort_key
from citeparse.formats.citation_styles.elements import Compiler
from citeparse.formats.citation_styles.style import Style
from citeparse.formats.citation_styles.typography import finished, formatter, join
from citeparse.formats.variables import creators_of, issued_year, text_of, without_rich_text
from citeparse.reference import Record
from citeparse.text.letters import PLAIN_LETTERS

_Item = dict[str, Any]
_OF_THE_OLD_LIST = ("id", "custom", "citation-number", "citation-label", "year-suffix", "locator")
_KEY_OPTIONS = {"names-min": "et-al-min", "names-use-first": "et-al-use-first"}
_IGNORED_IN_SORTING = re.compile(r"[^\w\s,]")  # accents too, once they are apart from their letters
_SORTED_AS = str.maketrans(PLAIN_LETTERS | {"þ": "þ"})  # thorn is a letter of its own, after z
_LETTERS_IN_LABEL = {1: 4, 2: 2, 3: 1}  # of each name, by the number of names; of more, the first four initials


class Bibliography:
    """A style, compiled. It raises any fault of the style at once."""

    def __init__(self, style: Style) -> None:
        self._style, compiler = style, Compiler(style, style.bibliography)
        self._entry = _layout(compiler, style.bibliography)
        self._citation = _layout(Compiler(style, style.citation), style.citation)
        self._keys = [(key, self._sort_key(compiler, key)) for key in style.bibliography.findall("sort/key")]
        self._places_suffix = style.root.find(".//text[@variable='year-suffix']") is not None

    def entries(self, records: Iterable[Record]) -> Iterator[tuple[int, str]]:
        """Each record's place in the input and its text, in the style's order. A list that keeps its order streams."""
        items: Iterable[tuple[int, _Item]] = ((place, _item(record, place)) for place, record in enumerate(records))
        suffixed = self._style.citation.get("disambiguate-add-year-suffix") == "true"
        if suffixed or any(key.attrib != {"variable": "citation-number"} for key, _ in self._keys):
            items = self._sorted(list(items))
            if suffixed:
                self._add_year_suffixes([item for _, item in items])
        previous: list[str] = []
        for place, item in items:
            context = self._context(item, previous_names=previous)
            context.year_suffix = "" if self._places_suffix else item.get("year-suffix", "")
            yield place, finished(self._entry(context), self._style.locale)
            previous = context.first_names or []

    def _context(self, item: _Item, **state: Any) -> Context:
        language = item.get("language") or self._style.locale.language
        return Context(item, language.lower().startswith("en"), **state)

    def _sort_key(self, compiler: Compiler, key: Element) -> Callable[[_Item], str]:
        options = {ours: key.attrib[theirs] for theirs, ours in _KEY_OPTIONS.items() if theirs in key.attrib}
        if "macro" in key.attrib:
            macro = compiler.macro(key.attrib["macro"])
            return lambda item: macro(self._context(item, sorting=options))
        variable = key.get("variable", "")
        names = compiler.pieces([Element("names", variable=variable)])

        def text(item: _Item) -> str:
            value = item.get(variable, "")
            if isinstance(value, list):
                return names(self._context(item, sorting={"et-al-min": ""}))[0]
            if isinstance(value, dict):
                return sort_key(value)
            return f"{value:0>12}" if value.isdecimal() else without_rich_text(value)

        return text

    def _sorted(self, items: list[tuple[int, _Item]]) -> list[tuple[int, _Item]]:
        """An entry that lacks a key's variable comes last, in either direction. A macro's empty text is the least."""
        for key, text in reversed(self._keys):
            keyed = [(_collated(text(pair[1])), pair) for pair in items]
            keyed.sort(key=lambda each: each[0], reverse=key.get("sort") == "descending")
            if "variable" in key.attrib:
                keyed.sort(key=lambda each: not each[0])
            items = [pair for _, pair in keyed]
        if not self._keys or self._keys[0][0].get("variable") != "citation-number":
            for number, (_, item) in enumerate(items, 1):
                item["citation-number"] = str(number)
        return items

    def _add_year_suffixes(self, items: list[_Item]) -> None:
        """To the works whose citations stay alike when the style's other means of telling them apart are used up."""
        alike = defaultdict(list)
        for item in items:
            alike[self._citation(self._context(item, expanded=True))].append(item)
        for group in alike.values():
            for number, item in enumerate(group if len(group) > 1 else ()):
                item["year-suffix"] = _letters(number)


def _layout(compiler: Compiler, section: Element) -> Render:
    layout = section.findall("layout")[-1]
    pieces, formatted = compiler.pieces(layout), formatter(layout.attrib)
    aligned = "second-field-align" in section.attrib

    def render(context: Context) -> str:
        texts = [text for text in pieces(context) if text]
        if aligned and texts:
            texts[0] += " "
        return formatted(join(texts), context.english)

    return render


def _item(record: Record, place: int) -> _Item:
    item = {name: value for name, value in record.items() if value and name not in _OF_THE_OLD_LIST}
    item.setdefault("type", "document")
    item["citation-number"] = str(place + 1)
    if "page" in item:
        item.setdefault("page-first", re.split(r"\s*[-–,&]", item["page"])[0])
    names = [name.get("family") or name.get("literal", "") for name in creators_of(item)]
    year = issued_year(item) or ""
    label = "".join(text_of(name)[: _LETTERS_IN_LABEL.get(len(names), 1)] for name in names[:4])
    item["citation-label"] = f"{label or 'Xyz'}{str(year)[-2:]}"
    return item


def _collated(text: str) -> list[str]:
    """Word by word, without case, accents or punctuation."""
    bare = _IGNORED_IN_SORTING.sub("", unicodedata.normalize("NFKD", text.casefold())).translate(_SORTED_AS)
    return re.findall(r"[^\W_]+", bare)


def _letters(number: int) -> str:
    """
    >>> [_letters(number) for number in (0, 25, 26)]
    ['a', 'z', 'aa']
    """
    rest, last = divmod(number, len(ascii_lowercase))
    return (_letters(rest - 1) if rest else "") + ascii_lowercase[last]
