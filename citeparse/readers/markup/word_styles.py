"""What a Word file's styles and numbering definitions add to a paragraph: its role, its font and its number."""

import re
from collections.abc import Iterator
from functools import cache

from citeparse.document import Role
from citeparse.readers.markup.numerals import numeral, whole_number
from citeparse.xml_trees import Element, attribute, child, children, name_of

_NUMERALS = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I", "chicago": "*"}
_GROUPS = ("pPr", "rPr", "numPr")
_HEADING = re.compile(r"heading ?\d|title|.*bibliography ?(?:title|heading)")
_LONGEST_CHAIN = 20
_BODY_TEXT = 9  # the outline level of what is no heading

Properties = dict[str, str]


def properties(group: Element | None) -> Properties:
    """The values in a group of properties and in the groups within it, by name. A switch with no value is "on"."""
    found: Properties = {}
    for each in () if group is None else group:
        if (name := name_of(each)) in _GROUPS:
            found |= properties(each)
        elif name != "rFonts":
            value = attribute(each)
            found[name] = "on" if value is None else value
        elif font := attribute(each, "ascii") or attribute(each, "asciiTheme"):
            found[name] = font
    return found


def is_on(switch: str | None) -> bool:
    return switch in ("1", "true", "on")


class Styles:
    """A file's styles. `of` gives the properties of one, with those that it takes from the styles it is based on."""

    def __init__(self, root: Element | None) -> None:
        self._styles = {attribute(style, "styleId") or "": style for style in children(root, "style")}
        self.of = cache(self._inherited)
        self._defaults = properties(child(root, "docDefaults", "rPrDefault"))
        defaults = (name for name, style in self._styles.items() if is_on(attribute(style, "default")))
        self._usual = next((name for name in defaults if attribute(self._styles[name], "type") == "paragraph"), "")

    def of_paragraph(self, own: Properties) -> Properties:
        """What a paragraph with these properties has from its style, and hands down to its runs."""
        return self._defaults | self.of(own.get("pStyle", self._usual))

    def _inherited(self, identifier: str) -> Properties:
        found = {"name": identifier} | properties(self._styles.get(identifier))
        for _ in range(_LONGEST_CHAIN):
            if base := found.pop("basedOn", None):
                found = properties(self._styles.get(base)) | found
        return found


def role_of(paragraph: Properties) -> Role | None:
    """None for a table of contents. The names of built-in styles are stored in English in every language."""
    name = paragraph["name"].lower()
    if whole_number(paragraph.get("outlineLvl"), _BODY_TEXT) < _BODY_TEXT or _HEADING.fullmatch(name):
        return "heading"
    return None if name.startswith("toc ") else "aside" if name.endswith("caption") else "paragraph"


class Numbering:
    """Counts the paragraphs of each automatic list. Lists that share a definition count on from each other."""

    def __init__(self, root: Element | None) -> None:
        self._abstract = {attribute(each, "abstractNumId"): each for each in children(root, "abstractNum")}
        self._linked = {attribute(child(each, "styleLink")): each for each in self._abstract.values()}
        self._lists = {attribute(each, "numId"): each for each in children(root, "num")}
        self._counts: dict[str | None, dict[int, int]] = {}
        self._levels = cache(self._levels_of)

    def label(self, identifier: str | None, depth: int) -> str | None:
        """What is printed before the next item of this list: empty for a bullet, and None if there is no such list."""
        if (instance := self._lists.get(identifier)) is None:
            return None
        shared, levels = attribute(child(instance, "abstractNumId")), self._levels(instance)
        level = levels.get(depth, {})
        counts = {above: count for above, count in self._counts.get(shared, {}).items() if above <= depth}
        following = counts[depth] + 1 if depth in counts else whole_number(level.get("start"), 1)
        counts[depth] = whole_number(level.pop("startOverride", None), following)  # which holds for the first item
        self._counts[shared] = counts

        def number(found: re.Match[str]) -> str:
            named = int(found[1]) - 1
            return numeral(counts.get(named, 1), _NUMERALS.get(levels.get(named, {}).get("numFmt", ""), "1"))

        is_numbered = level.get("numFmt") not in ("bullet", "none")
        return re.sub(r"%([1-9])", number, level.get("lvlText", "")[:50]) if is_numbered else ""

    def _levels_of(self, instance: Element) -> dict[int, Properties]:
        abstract = self._abstract.get(attribute(child(instance, "abstractNumId")))
        if link := attribute(child(abstract, "numStyleLink")):
            abstract = self._linked.get(link)
        levels: dict[int, Properties] = {}
        for level in children(abstract, "lvl") + children(instance, "lvl") + children(instance, "lvlOverride"):
            levels.setdefault(whole_number(attribute(level, "ilvl"), 0), {}).update(properties(level))
        return levels


def note_marks(calls: list[Element], kind: str, settings: Element | None) -> Iterator[tuple[str | None, str]]:
    """The identifier and printed mark of each note, from the calls to notes and the ends of sections."""
    waiting: list[Element] = []
    count = 0
    for call in [*calls, None]:
        if call is not None and name_of(call) != "sectPr":
            if name_of(call) == f"{kind}Reference":
                waiting.append(call)
            continue
        options = properties(child(settings, f"{kind}Pr")) | properties(child(call, f"{kind}Pr"))
        style = _NUMERALS.get(options.get("numFmt", "lowerRoman" if kind == "endnote" else ""), "1")
        count = 0 if options.get("numRestart") == "eachSect" else count
        for note in waiting:
            if is_on(attribute(note, "customMarkFollows")):
                mark = "".join(text.text or "" for text in children(note.getparent(), "t")) or "*"
            else:
                mark = numeral(count + whole_number(options.get("numStart"), 1), style)
                count += 1
            yield attribute(note, "id"), mark
        waiting = []
