"""Compiling the rendering elements of a style into functions, each of which sets its part of an entry."""

from collections.abc import Callable, Iterable
from xml.etree.ElementTree import Element

from citeparse.errors import CiteparseError
from citeparse.formats.citation_styles.context import Context, Render
from citeparse.formats.citation_styles.dates import compile_date
from citeparse.formats.citation_styles.names import NameList
from citeparse.formats.citation_styles.numbers import is_numeric, is_plural, number_text, page_ranges
from citeparse.formats.citation_styles.style import Style
from citeparse.formats.citation_styles.typography import END_KEEP, KEEP, formatter, join, marked
from citeparse.formats.variables import Name, text_of

_Pieces = Callable[[Context], list[str]]
_Test = Callable[[Context], bool]

_VERBATIM = frozenset(("DOI", "URL", "PMID", "PMCID"))
_INHERITED_AS = {"name-form": "form", "name-delimiter": "delimiter"}
_LARGEST = 5_000_000  # elements, once each macro is written out wherever it is called


class Compiler:
    """For one section of a style: its `citation` or its `bibliography`."""

    def __init__(self, style: Style, section: Element) -> None:
        self._name, self._locale = style.name, style.locale
        self._options = {
            _INHERITED_AS.get(key, key): value for key, value in (style.root.attrib | section.attrib).items()
        }
        self._sources = {macro.get("name"): macro for macro in style.root.findall("macro")}
        self._macros: dict[str, tuple[Render, int] | None] = {}  # each with its size; None while it is being compiled
        self._size = 0

    def pieces(self, elements: Iterable[Element], parent_names: Element | None = None) -> _Pieces:
        """The text of each element. The elements that a `choose` picks count as its parent's own."""
        steps = [
            (self._choose(element, parent_names), None)
            if element.tag == "choose"
            else (None, self._element(element, parent_names))
            for element in elements
        ]

        def render(context: Context) -> list[str]:
            texts = []
            for several, one in steps:
                if one:
                    texts.append(one(context))
                elif several:
                    texts += several(context)
            return texts

        return render

    def macro(self, name: str) -> Render:
        if name not in self._macros and name in self._sources:
            self._macros[name], before = None, self._size
            group = self._group(self._sources[name])

            def render(context: Context) -> str:
                if text := group(context):
                    context.asked += 1
                    context.found += 1
                return text

            self._macros[name], self._size = (render, self._size - before), before
        if not (compiled := self._macros.get(name)) or self._size + compiled[1] > _LARGEST:
            raise CiteparseError("bad-style-macro", macro=name).at(self._name)
        self._size += compiled[1]
        return compiled[0]

    def _element(self, element: Element, parent_names: Element | None = None) -> Render:
        self._size += 1
        match element.tag:
            case "group":
                inner = self._group(element, parent_names)
            case "names":
                inner = self._names(element, parent_names)
            case "date":
                inner = compile_date(element, self._locale)
            case "label":
                inner = self._label(element)
            case "text" | "number":
                inner = self._text(element)
            case _:
                raise CiteparseError("bad-style-element", element=element.tag).at(self._name)
        if element.attrib.keys().isdisjoint(("prefix", "suffix", "text-case", "quotes", "strip-periods", "display")):
            return inner
        formatted = formatter(element.attrib)
        return lambda context: formatted(inner(context), context.english)

    def _group(self, element: Element, parent_names: Element | None = None) -> Render:
        pieces, delimiter = self.pieces(element, parent_names), element.get("delimiter", "")

        def render(context: Context) -> str:
            asked, found = context.asked, context.found
            texts = pieces(context)
            return join(texts, delimiter) if context.asked == asked or context.found > found else ""

        return render

    def _choose(self, element: Element, parent_names: Element | None) -> _Pieces:
        branches = [(_condition(branch), self.pieces(branch, parent_names)) for branch in element]

        def render(context: Context) -> list[str]:
            for test, pieces in branches:
                if test(context):
                    return pieces(context)
            return []

        return render

    def _text(self, element: Element) -> Render:
        get = element.get
        if "macro" in element.attrib:
            return self.macro(get("macro", ""))
        if "variable" in element.attrib:
            return self._variable(element)
        fixed = get("value") or self._locale.term(get("term", ""), get("form", "long"), get("plural") == "true")
        if get("term") == "no date":
            return lambda context: fixed + context.take_year_suffix()
        return lambda _: fixed

    def _variable(self, element: Element) -> Render:
        variable, form, locale = element.get("variable", ""), element.get("form", "numeric"), self._locale
        range_format, dash = self._options.get("page-range-format"), locale.term("page-range-delimiter") or "–"

        def render(context: Context) -> str:
            if variable == "year-suffix":  # it does not decide whether its group is printed
                return str(context.variables.get(variable, ""))
            if form == "short" and f"{variable}-short" in context.variables:
                context.take(variable)
                return marked(context.take(f"{variable}-short"))
            if not (value := context.take(variable)):
                return ""
            if variable in _VERBATIM:
                return KEEP + text_of(value) + END_KEEP
            if context.sorting is not None and str(value).isdecimal():
                return f"{value:0>12}"
            if variable == "page":
                return page_ranges(marked(value), range_format, dash)
            return number_text(marked(value), form, variable, locale) if element.tag == "number" else marked(value)

        return render

    def _label(self, element: Element) -> Render:
        variable = element.get("variable", "")

        def render(context: Context) -> str:
            value = variable not in context.substituted and context.variables.get(variable)
            return self._term(element, variable, is_plural(variable, text_of(value))) if value else ""

        return render

    def _term(self, label: Element, name: str, several: bool) -> str:
        plural = {"always": True, "never": False}.get(label.get("plural", ""), several)
        return self._locale.term(name, label.get("form", "long"), plural)

    def _names(self, element: Element, parent: Element | None) -> Render:
        """Inside a `substitute`, a `names` element that has no children takes those of its parent."""
        model = parent if parent is not None and not len(element) else element
        listed = self._listed(element, model)
        substitute = self._first_of(element.findall("substitute/*"), model)

        def render(context: Context) -> str:
            if text := listed(context):
                return text
            outer, context.substituting = context.substituting, True
            text = substitute(context)
            context.substituting = outer
            return self._unless_repeated([text], context)[0] if text else ""

        return render

    def _first_of(self, elements: Iterable[Element], names: Element) -> Render:
        """The first element that gives any text."""
        renders = [
            self._first_chosen(element, names) if element.tag == "choose" else self._element(element, names)
            for element in elements
        ]
        return lambda context: next(filter(None, (render(context) for render in renders)), "")

    def _first_chosen(self, choose: Element, names: Element) -> Render:
        branches = [(_condition(branch), self._first_of(branch, names)) for branch in choose]
        return lambda context: next((render(context) for test, render in branches if test(context)), "")

    def _listed(self, element: Element, model: Element) -> Render:
        name = next(iter(model.findall("name")), Element("name"))
        style = NameList(self._options | name.attrib, name, model.find("et-al"), self._locale)
        label, tags = model.find("label"), [child.tag for child in model]
        label_first = "label" in tags and "name" in tags and tags.index("label") < tags.index("name")
        labelled = formatter({} if label is None else label.attrib)
        variables = element.get("variable", "").split()
        delimiter = element.get("delimiter", self._options.get("names-delimiter", ""))

        def one_role(role: str, names: list[Name], context: Context) -> str:
            own = style.texts(names, context)
            texts = self._unless_repeated(own, context)
            whole = (
                texts != own
                and self._options.get("subsequent-author-substitute-rule", "complete-all") == "complete-all"
            )
            text = texts[0] if whole else style.joined(texts, names, context)
            if label is None or context.sorting is not None or not text:
                return text
            word = labelled(self._term(label, role, len(names) > 1), context.english)
            return join((word, text) if label_first else (text, word))

        def render(context: Context) -> str:
            roles = {role: names for role in variables if isinstance(names := context.take(role), list)}
            if not roles:
                return ""
            if (
                "editor" in roles
                and roles["editor"] == roles.get("translator")
                and self._locale.term("editortranslator")
            ):
                del roles["translator"]
                roles = {"editortranslator" if role == "editor" else role: names for role, names in roles.items()}
            if style.options.get("form") == "count":
                count = sum(style.shown(names, context) for names in roles.values())
                return str(count) if context.sorting is None else f"{count:012}"
            return join((one_role(role, names, context) for role, names in roles.items()), delimiter)

        return render

    def _unless_repeated(self, names: list[str], context: Context) -> list[str]:
        """The entry's first names, with the style's dash for those that the entry before began with too."""
        dash = self._options.get("subsequent-author-substitute")
        if dash is None or context.first_names is not None:
            return names
        context.first_names, previous = names, context.previous_names
        rule = self._options.get("subsequent-author-substitute-rule", "complete-all")
        if rule.startswith("complete"):
            return names if names != previous else [dash] * (len(names) if rule == "complete-each" else 1)
        same = next((place for place, name in enumerate(names) if [name] != previous[place : place + 1]), len(names))
        same = min(same, 1) if rule == "partial-first" else same
        return [dash] * same + names[same:]


def _condition(branch: Element) -> _Test:
    """An entry of a bibliography has no locator, and it gives its work for the first time."""
    get = branch.get
    types, variables = get("type", "").split(), get("variable", "").split()
    numeric, uncertain = get("is-numeric", "").split(), get("is-uncertain-date", "").split()
    fixed = [position == "first" for position in get("position", "").split()]
    fixed += [False] * len(get("locator", "").split() + get("disambiguate", "").split())
    match = get("match", "all")

    def test(context: Context) -> bool:
        values = context.variables
        results = [name in values for name in variables] + fixed
        if types:  # a work has one type, so a list of them always means any
            results.append(values["type"] in types)
        if numeric or uncertain:
            results += (is_numeric(values.get(name)) for name in numeric)
            results += (isinstance(date := values.get(name), dict) and bool(date.get("circa")) for name in uncertain)
        return all(results) if match == "all" else any(results) == (match == "any")

    return test
