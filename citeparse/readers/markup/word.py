"""Word's .docx files, as they read with every tracked change accepted."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote

from citeparse.document import Document, Line
from citeparse.errors import CiteparseError
from citeparse.lexicon import Lexicon
from citeparse.messages import Notice
from citeparse.readers.archives import Archive
from citeparse.readers.markup.managers import BIBLIOGRAPHY, cited_keys, decoded
from citeparse.readers.markup.mathematics import formula_text
from citeparse.readers.markup.numerals import whole_number
from citeparse.readers.markup.paragraphs import FEWEST_DATA_CELLS, Paragraph, Style, lines_of
from citeparse.readers.markup.symbols import UNREADABLE, shown_in
from citeparse.readers.markup.word_styles import Numbering, Properties, Styles, is_on, note_marks, properties, role_of
from citeparse.reference import Record
from citeparse.xml_trees import Element, attribute, child, children, name_of

_UNSEEN = frozenset({"del", "moveFrom", "Fallback", "pPr", "sdtPr", "sdtEndPr", "rt", "tblPr"})
_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-", "softHyphen": "\xad"}
_PRINTING = frozenset({"t", "sym", "symEx", "oMath", "OLEObject", *_CHARACTERS})
_MARKERS = frozenset({"fldChar", "instrText", "bookmarkStart", "txbxContent"})
_CONTENTS = re.compile(r"\s*(?:TOC|INDEX)\b")
_CROSS_REFERENCE = re.compile(r'\s*(?:(?:NOTE)?REF\s+|HYPERLINK\s+\\l\s+)"?([^\s"]+)')
_HYPERLINK = re.compile(r'\s*HYPERLINK\s+"([^"]+)"')


@dataclass(eq=False)
class Field:
    """A field, a content control or a hyperlink, from its first element to its last."""

    first: Element
    last: Element
    code: str = ""
    shown: bool = False  # whether its code is over and its result has begun, and is no table of contents
    is_list: bool = False  # of references
    address: str | None = None
    keys: tuple[str, ...] = ()


class TextElement(NamedTuple):
    """The element of a run that gave a piece of text, and the fields around it from the outermost."""

    element: Element
    fields: tuple[Field, ...]


def read_docx(content: bytes, document: Document, lexicon: Lexicon) -> list[Line]:
    """The paragraphs and notes of a Word file."""
    return lines_of(word_paragraphs(Archive(content), document, lexicon), lexicon)


def word_paragraphs(archive: Archive, document: Document, lexicon: Lexicon) -> list[Paragraph]:
    main = _related_parts(archive, "").get("officeDocument", "word/document.xml")
    if (body := child(archive.part(main), "body")) is None:
        raise CiteparseError("office-file-damaged")
    reader = _Reader(archive, main, document, lexicon)
    paragraphs = list(reader.paragraphs(body))
    calls = list(reader.calls)
    paragraphs += [*reader.notes("footnote", calls), *reader.notes("endnote", calls)]
    document.records += reader.records.values()
    return paragraphs


def _relationships(archive: Archive, part: str) -> list[Element]:
    folder, name = posixpath.split(part)
    return children(archive.part(posixpath.join(folder, "_rels", f"{name}.rels")), "Relationship")


def _path(part: str, target: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(part), target)).lstrip("/")


def _related_parts(archive: Archive, part: str) -> dict[str, str]:
    """The paths of the parts that this one points to, by their kind."""
    links = _relationships(archive, part)
    return {link.get("Type", "").rpartition("/")[2]: _path(part, link.get("Target", "")) for link in links}


class _Reader:
    """Walks a body and its notes. Fields and lists run on from one paragraph to the next."""

    def __init__(self, archive: Archive, main: str, document: Document, lexicon: Lexicon) -> None:
        self._archive, self._document, self._lexicon = archive, document, lexicon
        self._paths = _related_parts(archive, main)
        self._styles = Styles(archive.part(self._paths.get("styles", "")))
        self._numbering = Numbering(archive.part(self._paths.get("numbering", "")))
        self.calls: list[Element] = []  # to notes, and the ends of sections
        self.records: dict[str, Record] = {}
        self._open = Paragraph()
        self._boxes: list[Element] = []
        self._enter(main)

    def _enter(self, part: str) -> None:
        self._part = part
        self._targets = {link.get("Id"): link.get("Target", "") for link in _relationships(self._archive, part)}
        self._fields: list[Field] = []

    def notes(self, kind: str, calls: list[Element]) -> Iterator[Paragraph]:
        self._enter(self._paths.get(f"{kind}s", ""))
        notes = {attribute(note, "id"): note for note in children(self._archive.part(self._part), kind)}
        for identifier, mark in note_marks(calls, kind, self._archive.part(self._paths.get("settings", ""))):
            if (element := notes.pop(identifier, None)) is not None:
                note = Paragraph("note", mark=mark, anchors=[f"{kind}Reference-{identifier}"])
                note.run_in(self.paragraphs(element))
                if note.text.lstrip().startswith(mark) and not children(element, f"{kind}Ref"):  # its mark was typed
                    note.erase(re.compile(rf"^\s*{re.escape(mark)}"))
                yield note

    def paragraphs(self, parent: Element, *, in_data: bool = False) -> Iterator[Paragraph]:
        for element in parent:
            name = name_of(element)
            if name == "p":
                yield from self._paragraph(element, in_data)
            elif name == "sectPr":
                self.calls.append(element)
            elif name == "bookmarkStart":
                self._mark(name, element)
            elif name == "altChunk":
                yield from self._embedded(_path(self._part, self._targets.get(attribute(element, "id"), "")))
            elif name not in _UNSEEN and child(element, "trPr", "del") is None:
                wrapper = self._wrapper(name, element)
                is_data = in_data or (name == "tr" and len(element.findall("{*}tc")) >= FEWEST_DATA_CELLS)
                yield from self.paragraphs(element, in_data=is_data)
                self._fields = [each for each in self._fields if each is not wrapper]

    def _embedded(self, path: str) -> list[Paragraph]:
        """Programs embed a page or another file in a document, which Word merges when it opens it."""
        from citeparse.readers.markup.html import declared_encoding, html_paragraphs

        if re.search(r"\.x?html?$", path) and (page := self._archive.read(path)):
            return html_paragraphs(page.decode(declared_encoding(page) or "utf-8-sig", "replace"), self._lexicon)
        self._document.notices.append(Notice("word-embeds-file", name=posixpath.basename(path)))
        return []

    def _paragraph(self, element: Element, in_data: bool) -> Iterator[Paragraph]:
        own = properties(child(element, "pPr"))
        inherited = self._styles.of_paragraph(own)
        self._gather(element, inherited)
        if "sectPr" in own:
            self.calls += children(child(element, "pPr"), "sectPr")[:1]
        if ("del" in own or "moveFrom" in own) and element.getnext() is not None:
            return  # its end was deleted, so what is left of it runs into the next
        paragraph, boxes, settings = self._open, self._boxes, inherited | own
        self._open, self._boxes = Paragraph(), []
        depth = whole_number(settings.get("ilvl"), 0)
        label = self._numbering.label(settings.get("numId", ""), depth)
        if role := role_of(settings):
            if role == "paragraph" and (in_data or label is not None):
                role = "aside" if in_data else "item"
            if role == "heading" or paragraph.role != "reference":
                paragraph.role = role
            if label and paragraph.text.strip():
                paragraph.prefix(label)
            paragraph.origin, paragraph.depth = element, 0 if label is None else depth + 1
            yield paragraph
        for box in boxes:
            yield from self.paragraphs(box)

    def _gather(self, parent: Element, font: Properties) -> None:
        """Add what the elements within a paragraph print. A run's properties are the first thing in it."""
        for element in parent:
            name = name_of(element)
            if name == "r":
                self._gather(element, font)
            elif name == "rPr":
                own = properties(element)
                font = font | self._styles.of(own.get("rStyle", "")) | own
            elif name in _PRINTING:
                self._add(_printed(name, element, font), element, font)
            elif name in _MARKERS:
                self._mark(name, element)
            elif name in ("footnoteReference", "endnoteReference") and not is_on(font.get("vanish")):
                self.calls.append(element)
                self._open.link(f"#{name}-{attribute(element, 'id')}")
                if is_on(attribute(element, "customMarkFollows")):
                    return  # the rest of the run is the note's mark
            elif name not in _UNSEEN and len(element):
                wrapper = self._wrapper(name, element)
                self._gather(element, font)
                self._fields = [each for each in self._fields if each is not wrapper]

    def _mark(self, name: str, element: Element) -> None:
        if name == "fldChar":
            self._mark_field(element)
        elif name == "instrText" and self._fields:
            self._fields[-1].code += element.text or ""
        elif name == "bookmarkStart":
            self._open.anchors.append(attribute(element, "name") or "")
        elif name == "txbxContent":
            self._boxes.append(element)

    def _wrapper(self, name: str, element: Element) -> Field | None:
        """Open the field that this element is, if it is one."""
        field = Field(element, element, shown=True)
        if name == "hyperlink":
            target = unquote(self._targets.get(attribute(element, "id"), ""))
            field.address = "#".join([target, *filter(None, [attribute(element, "anchor")])]) or None
        elif name in ("fldSimple", "sdt"):
            field.code = attribute(element, "instr") or attribute(child(element, "sdtPr", "tag")) or ""
            self._show(field)
        if name in ("hyperlink", "fldSimple") or field.keys or field.is_list:
            self._fields.append(field)
        return field

    def _mark_field(self, element: Element) -> None:
        mark, run = attribute(element, "fldCharType"), next(element.iterancestors())
        if mark == "begin":
            data = child(element, "fldData")  # where EndNote keeps the records of a long citation
            self._fields.append(Field(run, run, "" if data is None else decoded(data.text or "")))
        elif self._fields and mark == "separate":
            self._show(self._fields[-1])
        elif self._fields:
            ended = self._fields.pop()
            ended.last = run
            if self._fields and "EN.CITE.DATA" in ended.code:
                self._fields[-1].code += ended.code

    def _show(self, field: Field) -> None:
        """Begin a field's result, now that its code is whole."""
        field.shown, field.is_list = not _CONTENTS.match(field.code), bool(BIBLIOGRAPHY.match(field.code))
        if found := _CROSS_REFERENCE.match(field.code):
            field.address = f"#{found[1]}"
        elif found := _HYPERLINK.match(field.code):
            field.address = unquote(found[1])
        else:
            field.keys = cited_keys(field.code, self.records)

    def _add(self, text: str, element: Element, font: Properties) -> None:
        style, fields = _style(*map(font.get, ("vanish", "sz", "b", "i", "vertAlign"))), tuple(self._fields)
        if style is None or not all(field.shown for field in fields):
            return
        for field in reversed(fields):  # the outermost has the last word, and a citation goes before a link
            if field.keys or (field.address and not style.keys):
                style = style._replace(address=field.address, keys=field.keys)
            if field.is_list and text.strip():
                self._open.role = "reference"
        self._open.add(text, style, TextElement(element, fields))


@lru_cache(256)
def _style(hidden: str | None, size: str | None, bold: str | None, italic: str | None, at: str | None) -> Style | None:
    return None if is_on(hidden) else Style(whole_number(size, 0) / 2, is_on(bold), is_on(italic), at == "superscript")


def _printed(name: str, element: Element, font: Properties) -> str:
    match name:
        case "t":
            return shown_in(font.get("rFonts"), element.text or "")
        case "oMath":
            return formula_text(element)
        case "OLEObject":
            return UNREADABLE if element.get("ProgID", "").startswith("Equation") else ""
        case "sym" | "symEx":
            code = re.fullmatch("[0-9A-Fa-f]{1,5}", attribute(element, "char") or "")
            return shown_in(attribute(element, "font"), chr(int(code[0], 16))) if code else UNREADABLE
    return _CHARACTERS[name]
