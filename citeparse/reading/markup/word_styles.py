"""What a Word file's styles and numbering definitions add to a paragraph: its rank, its font and its number."""

import re
from collections.abc import Iterator

from citeparse.reading.markup.archives import Element, attribute, child, children
from citeparse.reading.markup.numerals import numeral, whole_number

NUMERALS = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I", "chicago": "*"}
_LONGEST_CHAIN = 20
_BODY_TEXT = 9  # the outline level of what is no heading


def is_on(switch: Element | None) -> bool:
    """Whether a property such as bold is there, and is not turned off."""
    return switch is not None and attribute(switch) not in ("0", "false", "off")


class Styles:
    """A file's styles. A paragraph's own properties come first, then its style's, then those that it is based on."""

    def __init__(self, root: Element | None) -> None:
        self._styles = {attribute(style, "styleId"): style for style in children(root, "style")}
        self._defaults = child(root, "docDefaults", "rPrDefault")
        self._usual = next(
            (
                name
                for name, style in self._styles.items()
                if attribute(style, "type") == "paragraph" and attribute(style, "default") in ("1", "true")
            ),
            None,
        )

    def name(self, paragraph: Element) -> str:
        """The name of the paragraph's style in lower case. Built-in ones are stored in English in every language."""
        identifier = attribute(child(paragraph, "pPr", "pStyle"))
        return (attribute(child(self._styles.get(identifier), "name")) or identifier or "").lower()

    def find(self, paragraph: Element, *path: str) -> Element | None:
        """The property down this path, from the paragraph or the first of its styles that has it."""
        return next((found for each in self._chain(paragraph) if (found := child(each, *path)) is not None), None)

    def is_heading(self, paragraph: Element) -> bool:
        """Whether the paragraph has a place in the outline."""
        level = whole_number(attribute(self.find(paragraph, "pPr", "outlineLvl")), _BODY_TEXT)
        return level < _BODY_TEXT or bool(re.fullmatch(r"heading ?\d|title", self.name(paragraph)))

    def _chain(self, paragraph: Element) -> Iterator[Element | None]:
        yield paragraph
        identifier = attribute(child(paragraph, "pPr", "pStyle")) or self._usual
        for _ in range(_LONGEST_CHAIN):
            if (style := self._styles.get(identifier)) is None:
                break
            yield style
            identifier = attribute(child(style, "basedOn"))
        yield self._defaults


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
            return numeral(counts.get(level, 1), NUMERALS.get(style(level), "1"))

        if style(depth) in ("bullet", "none"):
            return ""
        return re.sub(r"%([1-9])", number, (attribute(child(levels.get(depth), "lvlText")) or "")[:50])
