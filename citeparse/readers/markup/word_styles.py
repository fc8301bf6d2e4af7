"""What a Word file's styles and numbering definitions add to a paragraph: its role, its font and its number."""

import re
from collections.abc import Iterator

from citeparse.document import Role
from citeparse.readers.markup.archives import Element, attribute, child, children, name_of
from citeparse.readers.markup.numerals import numeral, whole_number

_NUMERALS = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I", "chicago": "*"}
_LONGEST_CHAIN = 20
_BODY_TEXT = 9  # the outline level of what is no heading


def is_on(switch: Element | None) -> bool:
    """Whether a property such as bold is there, and is not turned off."""
    return switch is not None and attribute(switch) not in ("0", "false", "off")


Properties = dict[str, Element]


class Styles:
    """A file's styles. An element's own properties come first, then its style's, then those that it is based on."""

    def __init__(self, root: Element | None) -> None:
        self._styles = {attribute(style, "styleId"): style for style in children(root, "style")}
        self._defaults = _properties(child(root, "docDefaults", "rPrDefault", "rPr"))
        self._inherited: dict[tuple[str | None, str], Properties] = {}
        self._usual = next(
            (
                name
                for name, style in self._styles.items()
                if attribute(style, "type") == "paragraph" and attribute(style, "default") in ("1", "true")
            ),
            None,
        )

    def of_paragraph(self, paragraph: Element) -> Properties:
        return self._of_style(self._identifier(paragraph), "pPr") | _properties(child(paragraph, "pPr"))

    def of_text(self, paragraph: Element) -> Properties:
        """What the paragraph hands down to its runs."""
        return self._defaults | self._of_style(self._identifier(paragraph), "rPr")

    def of_run(self, run: Element) -> Properties:
        own = _properties(child(run, "rPr"))
        return self._of_style(attribute(own["rStyle"]), "rPr") | own if "rStyle" in own else own

    def role(self, paragraph: Element) -> Role | None:
        """None for a table of contents. The names of built-in styles are stored in English in every language."""
        identifier = self._identifier(paragraph)
        name = (attribute(child(self._styles.get(identifier), "name")) or identifier or "").lower()
        level = whole_number(attribute(self.of_paragraph(paragraph).get("outlineLvl")), _BODY_TEXT)
        if level < _BODY_TEXT or re.fullmatch(r"heading ?\d|title|.*bibliography ?(?:title|heading)", name):
            return "heading"
        return None if name.startswith("toc ") else "aside" if name.endswith("caption") else "paragraph"

    def _identifier(self, paragraph: Element) -> str | None:
        return attribute(child(paragraph, "pPr", "pStyle")) or self._usual

    def _of_style(self, identifier: str | None, group: str) -> Properties:
        if (identifier, group) not in self._inherited:
            found: Properties = {}
            style = self._styles.get(identifier)
            for _ in range(_LONGEST_CHAIN):
                found = _properties(child(style, group)) | found
                style = self._styles.get(attribute(child(style, "basedOn")) or "")
            self._inherited[identifier, group] = found
        return self._inherited[identifier, group]


def _properties(group: Element | None) -> Properties:
    return {} if group is None else {name_of(each): each for each in group}


class Numbering:
    """Counts the paragraphs of each automatic list."""

    def __init__(self, root: Element | None) -> None:
        self._abstract = {attribute(each, "abstractNumId"): each for each in children(root, "abstractNum")}
        self._linked = {attribute(child(each, "styleLink")): each for each in self._abstract.values()}
        self._lists = {attribute(each, "numId"): each for each in children(root, "num")}
        self._counts: dict[str | None, dict[int, int]] = {}
        self._begun: set[tuple[str | None, int]] = set()

    def label(self, identifier: str | None, depth: int) -> str | None:
        """What is printed before the next item of this list: empty for a bullet, and None if there is no such list."""
        if identifier is None or (instance := self._lists.get(identifier)) is None:
            return None
        shared = attribute(child(instance, "abstractNumId"))
        abstract = self._abstract.get(shared)
        if link := attribute(child(abstract, "numStyleLink")):
            abstract = self._linked.get(link)
        levels = {
            whole_number(attribute(level, "ilvl"), 0): level
            for level in children(abstract, "lvl") + children(instance, "lvl")
        }
        # Lists that share a definition count on from each other, unless one says where it starts.
        counts = self._counts.setdefault(shared, {})
        counts[depth] = counts.get(depth, whole_number(attribute(child(levels.get(depth), "start")), 1) - 1) + 1
        if (identifier, depth) not in self._begun:
            self._begun.add((identifier, depth))
            for override in children(instance, "lvlOverride"):
                if whole_number(attribute(override, "ilvl"), 0) == depth:
                    counts[depth] = whole_number(attribute(child(override, "startOverride")), counts[depth])
        for deeper in [each for each in counts if each > depth]:
            del counts[deeper]

        def style(level: int) -> str:
            return attribute(child(levels.get(level), "numFmt")) or "decimal"

        def number(found: re.Match[str]) -> str:
            level = int(found[1]) - 1
            return numeral(counts.get(level, 1), _NUMERALS.get(style(level), "1"))

        if style(depth) in ("bullet", "none"):
            return ""
        return re.sub(r"%([1-9])", number, (attribute(child(levels.get(depth), "lvlText")) or "")[:50])


def note_marks(calls: list[Element], kind: str, settings: Element | None) -> Iterator[tuple[str | None, str]]:
    """The identifier and printed mark of each note, from the calls to notes and the ends of sections."""
    waiting: list[Element] = []
    count = 0
    for call in [*calls, None]:
        if call is not None and name_of(call) != "sectPr":
            if name_of(call) == f"{kind}Reference":
                waiting.append(call)
            continue
        options = _properties(child(settings, f"{kind}Pr")) | _properties(child(call, f"{kind}Pr"))
        style = _NUMERALS.get(attribute(options.get("numFmt")) or ("lowerRoman" if kind == "endnote" else ""), "1")
        count = 0 if attribute(options.get("numRestart")) == "eachSect" else count
        for note in waiting:
            if attribute(note, "customMarkFollows") in ("1", "true", "on"):
                mark = "".join(text.text or "" for text in children(note.getparent(), "t")) or "*"
            else:
                mark = numeral(count + whole_number(attribute(options.get("numStart")), 1), style)
                count += 1
            yield attribute(note, "id"), mark
        waiting = []
