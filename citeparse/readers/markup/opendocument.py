"""OpenDocument's .odt files, as they read with every tracked change accepted."""

import posixpath
import re
from functools import cache
from typing import NamedTuple
from urllib.parse import unquote

from citeparse.document import Document, Line, Role
from citeparse.errors import CiteparseError
from citeparse.lexicon import Lexicon
from citeparse.readers.archives import Archive
from citeparse.readers.markup.managers import BIBLIOGRAPHY, cited_keys
from citeparse.readers.markup.mathematics import formula_text
from citeparse.readers.markup.numerals import numeral, whole_number
from citeparse.readers.markup.paragraphs import FEWEST_DATA_CELLS, PLAIN, Paragraph, Style, lines_of
from citeparse.readers.markup.symbols import shown_in
from citeparse.reference import Record
from citeparse.xml_trees import Element, attribute, child, children, name_of

_UNSEEN = frozenset(
    {"tracked-changes", "annotation", "table-of-content", "alphabetical-index", "bibliography-source", "ruby-text"}
    | {"hidden-text", "script", "title", "desc", "binary-data", "number", "forms", "note-citation"}
)
_CHARACTERS = {"s": " ", "tab": " ", "line-break": "\n"}
_ROLES: dict[str, Role] = {
    "h": "heading", "index-title": "heading", "bibliography": "reference",
    "frame": "paragraph", "custom-shape": "paragraph",
}  # fmt: skip
_LONGEST_CHAIN = 20


def read_odt(content: bytes, document: Document, lexicon: Lexicon) -> list[Line]:
    """The paragraphs and notes of an OpenDocument text."""
    archive = Archive(content)
    if children(archive.part("META-INF/manifest.xml"), "encryption-data"):
        raise CiteparseError("office-file-protected")
    if (body := child(archive.part("content.xml"), "body", "text")) is None:
        raise CiteparseError("office-file-damaged")
    reader = _Reader(archive)
    reader.walk(body, _Scope(Paragraph()))
    document.records += reader.records.values()
    return lines_of(reader.paragraphs, lexicon)


class _Scope(NamedTuple):
    """What an element hands down to those inside it."""

    paragraph: Paragraph  # which takes their text
    role: Role = "paragraph"
    style: Style = PLAIN
    font: str = ""
    list_style: str | None = None
    depth: int = 0  # of the lists that it is in


class _Reader:
    """Walks a text, counting the items of its lists. A frame or a note follows the paragraph that holds it."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        sheets = [archive.part("styles.xml"), child(archive.part("content.xml"), "automatic-styles")]
        self._styles = {attribute(each, "name"): each for sheet in sheets for each in children(sheet, "style")}
        self._lists = {attribute(each, "name"): each for sheet in sheets for each in children(sheet, "list-style")}
        self._counts: dict[tuple[str | None, int], int] = {}
        self._keys: tuple[str, ...] = ()  # of the reference manager's citation that is open
        self._styled = cache(self._with_style)
        self.paragraphs: list[Paragraph] = []
        self.records: dict[str, Record] = {}

    def walk(self, element: Element, outer: _Scope) -> None:
        name = name_of(element)
        if name in _UNSEEN or not (scope := self._within(name, element, outer)):
            return
        if name in _CHARACTERS:
            scope.paragraph.add(_CHARACTERS[name], scope.style._replace(keys=self._keys))
        elif name == "object":
            self._add(self._formula(element), scope)
        elif name == "list":
            self._list(element, scope)
        elif name in ("bookmark", "bookmark-start", "reference-mark-start"):
            scope.paragraph.anchors.append(mark := attribute(element, "name") or "")
            self._keys = cited_keys(mark, self.records) or self._keys
        elif name == "reference-mark-end":
            self._keys = ()
        else:
            self._add(element.text, scope)
            for inner in element:
                self.walk(inner, scope)
                self._add(inner.tail, scope)

    def _within(self, name: str, element: Element, scope: _Scope) -> _Scope | None:
        """None if the element is hidden. A paragraph or a note is begun here."""
        given = {str(key).rpartition("}")[2]: str(value) for key, value in element.items()}
        role = "reference" if name == "section" and BIBLIOGRAPHY.match(given.get("name", "")) else _ROLES.get(name)
        if name == "table-row" and len(element) >= FEWEST_DATA_CELLS and scope.role == "paragraph":
            role = "aside"
        scope = scope._replace(role=role or scope.role)
        if name == "note":
            citation, anchor = child(element, "note-citation"), given.get("id", "")
            mark = attribute(citation, "label") or element.findtext("{*}note-citation") or "*"
            scope.paragraph.link(f"#{anchor}")
            self.paragraphs.append(note := Paragraph("note", mark=mark, anchors=[anchor]))
            return _Scope(note, "note")
        if name == "p" and scope.role == "note":  # a note is one paragraph
            scope.paragraph.add(" ")
        elif name in ("p", "h"):
            self.paragraphs.append(paragraph := Paragraph(scope.role))
            scope = scope._replace(paragraph=paragraph, style=PLAIN, font="")
        style, font, hidden = self._styled(given.get("style-name", ""), scope.style, scope.font)
        if name == "a" or "ref-name" in given:
            style = style._replace(address=unquote(given.get("href", "")) if name == "a" else f"#{given['ref-name']}")
        return None if hidden or given.get("display") == "none" else scope._replace(style=style, font=font)

    def _list(self, element: Element, outer: _Scope) -> None:
        style, depth = attribute(element, "style-name") or outer.list_style, outer.depth + 1
        levels = children(self._lists.get(style), "list-level-style-number")
        level = next((each for each in levels if attribute(each, "level") == str(depth)), None)
        prefix, numerals, suffix = (attribute(level, f"num-{part}") or "" for part in ("prefix", "format", "suffix"))
        goes_on = attribute(element, "continue-numbering") == "true" or attribute(element, "continue-list")
        count = whole_number(attribute(level, "start-value"), 1) - 1
        count = self._counts.get((style, depth), count) if goes_on else count
        for item in element:
            start = len(self.paragraphs)
            self.walk(item, outer._replace(list_style=style, depth=depth))
            if name_of(item) == "list-item" and len(item) and name_of(item[0]) != "list":
                count = self._counts[style, depth] = whole_number(attribute(item, "start-value"), count + 1)
                for first in self.paragraphs[start : start + 1]:
                    if numerals and first.text.strip():
                        first.prefix(f"{prefix[:20]}{numeral(count, numerals)}{suffix[:20]}")
                    first.role, first.depth = "item" if first.role == "paragraph" else first.role, depth

    def _formula(self, embedded: Element) -> str | None:
        folder = attribute(embedded, "href")
        root = self._archive.part(posixpath.normpath(f"{folder}/content.xml")) if folder else child(embedded, "math")
        return formula_text(root) if root is not None and name_of(root) == "math" else None

    def _add(self, text: str | None, scope: _Scope) -> None:
        if text:
            style = scope.style._replace(keys=self._keys) if self._keys else scope.style
            scope.paragraph.add(shown_in(scope.font, text.replace("\n", " ")), style)

    def _with_style(self, name: str, outer: Style, font: str) -> tuple[Style, str, bool]:
        """The style and the font of text that has the style of this name, and whether it is hidden."""
        found: dict[str, str] = {}
        for _ in range(_LONGEST_CHAIN):
            if (own := child(self._styles.get(name), "text-properties")) is not None:
                found = {str(key).rpartition("}")[2]: str(value) for key, value in own.items()} | found
            name = attribute(self._styles.get(name), "parent-style-name") or ""
        size = re.fullmatch(r"(\d{1,3}(?:\.\d+)?)pt", found.get("font-size", ""))
        style = outer._replace(
            size=float(size[1]) if size else outer.size,
            bold=found["font-weight"] == "bold" if "font-weight" in found else outer.bold,
            italic=found["font-style"] == "italic" if "font-style" in found else outer.italic,
            raised=bool(re.match("super|[1-9]", found["text-position"])) if "text-position" in found else outer.raised,
        )
        font = (found.get("font-name") or found.get("font-family") or font).rstrip("0123456789")
        return style, font, found.get("display") == "none"
