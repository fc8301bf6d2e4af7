"""OpenDocument's .odt files, as they read with every tracked change accepted."""

import posixpath
import re
from collections.abc import Iterator
from urllib.parse import unquote

from citeparse.document import Document, Line, Role
from citeparse.errors import CiteparseError
from citeparse.lexicon import Lexicon
from citeparse.readers.markup.archives import Archive, Element, attribute, child, children, name_of
from citeparse.readers.markup.managers import BIBLIOGRAPHY, cited_keys
from citeparse.readers.markup.mathematics import formula_text
from citeparse.readers.markup.numerals import numeral, whole_number
from citeparse.readers.markup.paragraphs import FEWEST_DATA_CELLS, Paragraph, Style, lines_of
from citeparse.readers.markup.symbols import shown_in
from citeparse.reference import Record

_UNSEEN = frozenset(
    {"tracked-changes", "annotation", "table-of-content", "alphabetical-index", "bibliography-source", "ruby-text"}
    | {"hidden-text", "script", "title", "desc", "binary-data", "number", "forms", "object"}
)
_CHARACTERS = {"s": " ", "tab": " ", "line-break": "\n"}
_LONGEST_CHAIN = 20

Properties = dict[str, str]
"""Those of a text style, with the "address" of the link that the text is in."""


def read_odt(content: bytes, document: Document, lexicon: Lexicon) -> list[Line]:
    """The paragraphs and notes of an OpenDocument text."""
    archive = Archive(content)
    if children(archive.part("META-INF/manifest.xml"), "encryption-data"):
        raise CiteparseError("office-file-protected")
    if (body := child(archive.part("content.xml"), "body", "text")) is None:
        raise CiteparseError("office-file-damaged")
    reader = _Reader(archive)
    lines = lines_of(reader.paragraphs(body, "paragraph"), lexicon)
    document.records += reader.records.values()
    return lines


class _Reader:
    """Walks a text, counting the items of its lists."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        sheets = [archive.part("styles.xml"), child(archive.part("content.xml"), "automatic-styles")]
        self._styles = {attribute(each, "name"): each for sheet in sheets for each in children(sheet, "style")}
        self._lists = {attribute(each, "name"): each for sheet in sheets for each in children(sheet, "list-style")}
        self._counts: dict[tuple[str | None, int], int] = {}
        self._keys: tuple[str, ...] = ()  # of the reference manager's citation that is open
        self.records: dict[str, Record] = {}

    def paragraphs(self, parent: Element, role: Role, style: str | None = None, depth: int = 0) -> Iterator[Paragraph]:
        for element in parent:
            name = name_of(element)
            if name in ("p", "h"):
                yield from self._paragraph(element, "heading" if name == "h" else role)
            elif name == "list":
                yield from self._list(element, role, attribute(element, "style-name") or style, depth + 1)
            elif name == "index-title":
                yield from self.paragraphs(element, "heading")
            elif name == "bibliography" or BIBLIOGRAPHY.match(attribute(element, "name") or ""):
                yield from self.paragraphs(element, "reference")
            elif name == "table-row" and len(element) >= FEWEST_DATA_CELLS and role == "paragraph":
                yield from self.paragraphs(element, "aside")
            elif name not in _UNSEEN and attribute(element, "display") != "none":
                yield from self.paragraphs(element, role, style, depth)

    def _list(self, element: Element, role: Role, style: str | None, depth: int) -> Iterator[Paragraph]:
        levels = children(self._lists.get(style), "list-level-style-number")
        level = next((each for each in levels if attribute(each, "level") == str(depth)), None)
        goes_on = attribute(element, "continue-numbering") == "true" or attribute(element, "continue-list")
        count = whole_number(attribute(level, "start-value"), 1) - 1
        count = self._counts.get((style, depth), count) if goes_on else count
        for item in element:
            paragraphs = self.paragraphs(item, role, style, depth)
            if name_of(item) == "list-item" and len(item) and name_of(item[0]) != "list":
                count = self._counts[style, depth] = whole_number(attribute(item, "start-value"), count + 1)
                if (first := next(paragraphs, None)) and first.text.strip():
                    if numerals := attribute(level, "num-format"):
                        prefix, suffix = (attribute(level, end) or "" for end in ("num-prefix", "num-suffix"))
                        first.prefix(f"{prefix[:20]}{numeral(count, numerals)}{suffix[:20]}")
                    first.role = "item" if first.role == "paragraph" else first.role
                    first.depth = depth
                    yield first
            yield from paragraphs

    def _paragraph(self, element: Element, role: Role) -> Iterator[Paragraph]:
        paragraph = Paragraph(role)
        apart: list[Element] = []
        self._gather(element, {}, paragraph, apart)
        yield paragraph
        for each in apart:
            if name_of(each) == "note":
                mark = child(each, "note-citation")
                note = Paragraph("note", mark="*" if mark is None else attribute(mark, "label") or mark.text or "*")
                note.anchors.append(attribute(each, "id") or "")
                note.run_in(self.paragraphs(each, "note"))
                yield note
            else:
                yield from self.paragraphs(each, "paragraph")

    def _gather(self, parent: Element, font: Properties, paragraph: Paragraph, apart: list[Element]) -> None:
        """Add the text of an element to the paragraph. Notes and frames are set apart."""
        font = font | self._properties(parent)
        if font.get("display") == "none":
            return
        self._add(parent.text, font, paragraph)
        for element in parent:
            name = name_of(element)
            if name in _CHARACTERS:
                paragraph.add(_CHARACTERS[name], self._style(font))
            elif name == "frame" and (formula := self._formula(element)) is not None:
                self._add(formula_text(formula), font, paragraph)
            elif name in ("note", "frame", "custom-shape"):
                apart.append(element)
                if name == "note":
                    paragraph.link(f"#{attribute(element, 'id')}")
            elif name in ("bookmark", "bookmark-start", "reference-mark-start"):
                paragraph.anchors.append(mark := attribute(element, "name") or "")
                self._keys = cited_keys(mark, self.records) or self._keys
            elif name == "reference-mark-end":
                self._keys = ()
            elif name not in _UNSEEN:
                self._gather(element, font, paragraph, apart)
            self._add(element.tail, font, paragraph)

    def _formula(self, frame: Element) -> Element | None:
        folder = attribute(child(frame, "object"), "href")
        root = (
            self._archive.part(posixpath.normpath(f"{folder}/content.xml"))
            if folder
            else child(frame, "object", "math")
        )
        return root if root is not None and name_of(root) == "math" else None

    def _add(self, text: str | None, font: Properties, paragraph: Paragraph) -> None:
        if text:
            name = (font.get("font-name") or font.get("font-family") or "").rstrip("0123456789")
            paragraph.add(shown_in(name, text.replace("\n", " ")), self._style(font))

    def _style(self, font: Properties) -> Style:
        size = re.fullmatch(r"(\d{1,3}(?:\.\d+)?)pt", font.get("font-size", ""))
        return Style(
            size=float(size[1]) if size else 0,
            bold=font.get("font-weight") == "bold",
            italic=font.get("font-style") == "italic",
            raised=bool(re.match("super|[1-9]", font.get("text-position", ""))),
            address=font.get("address"),
            keys=self._keys,
        )

    def _properties(self, element: Element) -> Properties:
        found: Properties = {}
        if name_of(element) == "a":
            found["address"] = unquote(attribute(element, "href") or "")
        elif target := attribute(element, "ref-name"):
            found["address"] = f"#{target}"
        style = self._styles.get(attribute(element, "style-name") or "")
        for _ in range(_LONGEST_CHAIN):
            if style is None:
                break
            if (own := child(style, "text-properties")) is not None:
                found = {str(name).rpartition("}")[2]: str(value) for name, value in own.items()} | found
            style = self._styles.get(attribute(style, "parent-style-name") or "")
        return found
