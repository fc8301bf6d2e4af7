"""OpenDocument's .odt files, as they read with every tracked change accepted."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from citeparse.lexicon import Lexicon
from citeparse.reading.document import Document, Kind
from citeparse.reading.markup.archives import Archive, Element, attribute, child, children, name_of
from citeparse.reading.markup.numerals import numeral, whole_number
from citeparse.reading.markup.paragraphs import Paragraph, assemble

_UNSEEN = frozenset(
    {"tracked-changes", "annotation", "table-of-content", "alphabetical-index", "bibliography-source", "ruby-text"}
    | {"hidden-text", "script", "title", "desc", "binary-data", "number", "forms", "object"}
)
_CHARACTERS = {"s": " ", "tab": " ", "line-break": "\n"}
_BIBLIOGRAPHY = re.compile(r"ZOTERO_BIBL|CSL_BIBLIOGRAPHY|Mendeley Bibliography|JR_bib")  # names of sections
_LONGEST_CHAIN = 20


def read_odt(data: bytes, file: str, lexicon: Lexicon) -> Document:
    """The paragraphs and notes of an OpenDocument text."""
    archive = Archive(data, file, "an OpenDocument text")
    if children(archive.part("META-INF/manifest.xml"), "encryption-data"):
        raise archive.protected()
    content = archive.part("content.xml")
    if (body := child(content, "body", "text")) is None:
        raise archive.damaged()
    reader = _Reader([archive.part("styles.xml"), child(content, "automatic-styles")])
    return assemble(file, reader.paragraphs(body, "paragraph"), lexicon)


class _Reader:
    """Walks a text, counting the items of its lists."""

    def __init__(self, sheets: list[Element | None]) -> None:
        self._styles = {attribute(each, "name"): each for sheet in sheets for each in children(sheet, "style")}
        self._lists = {attribute(each, "name"): each for sheet in sheets for each in children(sheet, "list-style")}
        self._counts: dict[tuple[str | None, int], int] = {}

    def paragraphs(self, parent: Element, kind: Kind, style: str | None = None, depth: int = 0) -> Iterator[Paragraph]:
        for element in parent:
            name = name_of(element)
            if name in ("p", "h"):
                yield from self._paragraph(element, "heading" if name == "h" else kind)
            elif name == "list":
                yield from self._list(element, kind, attribute(element, "style-name") or style, depth + 1)
            elif name == "index-title":
                yield from self.paragraphs(element, "heading")
            elif name == "bibliography" or _BIBLIOGRAPHY.search(attribute(element, "name") or ""):
                yield from self.paragraphs(element, "reference")
            elif name not in _UNSEEN:
                yield from self.paragraphs(element, kind, style, depth)

    def _list(self, element: Element, kind: Kind, style: str | None, depth: int) -> Iterator[Paragraph]:
        levels = children(self._lists.get(style), "list-level-style-number")
        level = next((each for each in levels if attribute(each, "level") == str(depth)), None)
        goes_on = attribute(element, "continue-numbering") == "true" or attribute(element, "continue-list")
        count = whole_number(attribute(level, "start-value"), 1) - 1
        count = self._counts.get((style, depth), count) if goes_on else count
        for item in element:
            paragraphs = self.paragraphs(item, kind, style, depth)
            if name_of(item) == "list-item" and len(item) and name_of(item[0]) != "list":
                count = self._counts[style, depth] = whole_number(attribute(item, "start-value"), count + 1)
                label = ""
                if numerals := attribute(level, "num-format"):
                    prefix, suffix = (attribute(level, end) or "" for end in ("num-prefix", "num-suffix"))
                    label = f"{prefix[:20]}{numeral(count, numerals)}{suffix[:20]} "
                if (first := next(paragraphs, None)) and first.text.strip():
                    yield first._replace(text=label + first.text, item=True)
            yield from paragraphs

    def _paragraph(self, element: Element, kind: Kind) -> Iterator[Paragraph]:
        apart: list[Element] = []
        links = [unquote(attribute(link, "href") or "") for link in children(element, "a")]
        text = "".join(_pieces(element, apart))
        links = [] if apart else links  # they may be a note's
        size = re.fullmatch(r"(\d{1,3}(?:\.\d+)?)pt", self._font(element, "font-size"))
        yield Paragraph(
            text,
            kind,
            size=float(size[1]) if size else 0,
            bold=self._font(element, "font-weight") == "bold",
            links=links,
        )
        for each in apart:
            if name_of(each) == "note":
                body, mark = child(each, "note-body"), child(each, "note-citation")
                words = "" if body is None else " ".join(part.text for part in self.paragraphs(body, "note"))
                yield Paragraph(words, "note", "*" if mark is None else attribute(mark, "label") or mark.text or "*")
            else:
                yield from self.paragraphs(each, "paragraph")

    def _font(self, paragraph: Element, name: str) -> str:
        """A property of the paragraph's font: from one span that covers it all, or else from its styles."""
        covered = len(paragraph) == 1 and not (paragraph.text or "").strip() and not (paragraph[0].tail or "").strip()
        for element in (paragraph[0], paragraph) if covered else (paragraph,):
            style = self._styles.get(attribute(element, "style-name"))
            for _ in range(_LONGEST_CHAIN):
                if style is None:
                    break
                if value := attribute(child(style, "text-properties"), name):
                    return value
                style = self._styles.get(attribute(style, "parent-style-name"))
        return ""


def _pieces(parent: Element, apart: list[Element]) -> Iterator[str]:
    """The text of an element. Notes and frames are set apart."""
    yield (parent.text or "").replace("\n", " ")
    for element in parent:
        name = name_of(element)
        if name in _CHARACTERS:
            yield _CHARACTERS[name]
        elif name in ("note", "frame", "custom-shape"):
            apart.append(element)
        elif name not in _UNSEEN:
            yield from _pieces(element, apart)
        yield (element.tail or "").replace("\n", " ")
