"""Word's .docx files, as they read with every tracked change accepted."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import unquote

from citeparse.document import Document, Line
from citeparse.errors import CiteparseError
from citeparse.lexicon import Lexicon
from citeparse.messages import Notice
from citeparse.readers.markup.archives import Archive, Element, attribute, child, children, name_of
from citeparse.readers.markup.managers import BIBLIOGRAPHY, cited_keys, decoded
from citeparse.readers.markup.mathematics import formula_text
from citeparse.readers.markup.numerals import whole_number
from citeparse.readers.markup.paragraphs import FEWEST_DATA_CELLS, Paragraph, Style, lines_of
from citeparse.readers.markup.symbols import UNREADABLE, shown_in
from citeparse.readers.markup.word_styles import Numbering, Properties, Styles, is_on, note_marks
from citeparse.reference import Record

_UNSEEN = frozenset({"del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr", "sdtEndPr", "rt", "tblPr"})
_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-", "softHyphen": "\xad"}
_CONTENTS = re.compile(r"\s*(?:TOC|INDEX)\b")
_CROSS_REFERENCE = re.compile(r'\s*(?:(?:NOTE)?REF\s+|HYPERLINK\s+\\l\s+)"?([^\s"]+)')
_HYPERLINK = re.compile(r'\s*HYPERLINK\s+"([^"]+)"')


def read_docx(content: bytes, document: Document, lexicon: Lexicon) -> list[Line]:
    """The paragraphs and notes of a Word file."""
    return lines_of(word_paragraphs(Archive(content), document, lexicon), lexicon)


def word_paragraphs(archive: Archive, document: Document, lexicon: Lexicon) -> list[Paragraph]:
    main = related_parts(archive, "").get("officeDocument", "word/document.xml")
    if (body := child(archive.part(main), "body")) is None:
        raise CiteparseError("office-file-damaged")
    paths = related_parts(archive, main)
    reader = _Reader(archive, main, document, lexicon)
    paragraphs = list(reader.paragraphs(body))
    calls = list(reader.calls)
    for kind in ("footnote", "endnote"):
        reader.enter(path := paths.get(f"{kind}s", ""))
        notes = {attribute(note, "id"): note for note in children(archive.part(path), kind)}
        for identifier, mark in note_marks(calls, kind, archive.part(paths.get("settings", ""))):
            if (element := notes.pop(identifier, None)) is not None:
                note = Paragraph("note", mark=mark, anchors=[f"{kind}Reference-{identifier}"])
                note.run_in(reader.paragraphs(element))
                if not children(element, f"{kind}Ref"):  # its mark was typed
                    note.erase(re.compile(rf"^\s*{re.escape(mark)}"))
                paragraphs.append(note)
    document.records += reader.records.values()
    return paragraphs


def _relationships(archive: Archive, part: str) -> list[Element]:
    folder, name = posixpath.split(part)
    return children(archive.part(posixpath.join(folder, "_rels", f"{name}.rels")), "Relationship")


def _path(part: str, target: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(part), target)).lstrip("/")


def related_parts(archive: Archive, part: str) -> dict[str, str]:
    """The paths of the parts that this one points to, by their kind."""
    links = _relationships(archive, part)
    return {link.get("Type", "").rpartition("/")[2]: _path(part, link.get("Target", "")) for link in links}


@dataclass(eq=False)
class Field:
    """A field, a content control or a hyperlink, from its first element to its last."""

    first: Element
    last: Element
    code: str = ""
    shown: bool = False  # whether its code is over and its result has begun
    address: str | None = None
    keys: tuple[str, ...] = ()


class TextElement(NamedTuple):
    """The element of a run that gave a piece of text, and the fields around it from the outermost."""

    element: Element
    fields: tuple[Field, ...]


class _Reader:
    """Walks a body and its notes. Fields and lists run on from one paragraph to the next."""

    def __init__(self, archive: Archive, main: str, document: Document, lexicon: Lexicon) -> None:
        self._archive, self._document, self._lexicon = archive, document, lexicon
        paths = related_parts(archive, main)
        self._styles = Styles(archive.part(paths.get("styles", "")))
        self._numbering = Numbering(archive.part(paths.get("numbering", "")))
        self.calls: list[Element] = []  # to notes, and the ends of sections
        self.records: dict[str, Record] = {}
        self._open = Paragraph()
        self._boxes: list[Element] = []
        self.enter(main)

    def enter(self, part: str) -> None:
        self._part = part
        self._targets = {link.get("Id"): link.get("Target", "") for link in _relationships(self._archive, part)}
        self._fields: list[Field] = []

    def paragraphs(self, parent: Element, *, in_data: bool = False) -> Iterator[Paragraph]:
        for element in parent:
            name = name_of(element)
            if name == "p":
                yield from self._paragraph(element, in_data)
            elif name == "sectPr":
                self.calls.append(element)
            elif name == "bookmarkStart":
                self._open.anchors.append(attribute(element, "name") or "")
            elif name == "altChunk":
                yield from self._embedded(_path(self._part, self._targets.get(attribute(element, "id"), "")))
            elif name not in _UNSEEN and child(element, "trPr", "del") is None:
                wrapper = self._wrapper(element)
                is_data = in_data or (name == "tr" and len(element.findall("{*}tc")) >= FEWEST_DATA_CELLS)
                yield from self.paragraphs(element, in_data=is_data)
                self._fields = [each for each in self._fields if each is not wrapper]

    def _embedded(self, path: str) -> list[Paragraph]:
        """Programs embed a page or another file in a document, which Word merges when it opens it."""
        from citeparse.readers.markup.html import declared_encoding, html_paragraphs

        if re.search(r"\.x?html?$", path) and (page := self._archive.read(path)):
            text = page.decode(declared_encoding(page) or "utf-8-sig", "replace")
            return html_paragraphs(text, self._lexicon)
        self._document.notices.append(Notice("word-embeds-file", name=posixpath.basename(path)))
        return []

    def _paragraph(self, element: Element, in_data: bool) -> Iterator[Paragraph]:
        self._gather(element, self._styles.of_text(element))
        self.calls += children(child(element, "pPr"), "sectPr")[:1]
        removed = any(child(element, "pPr", "rPr", change) is not None for change in ("del", "moveFrom"))
        if removed and element.getnext() is not None:
            return  # its end was deleted, so what is left of it runs into the next
        paragraph, boxes = self._open, self._boxes
        self._open, self._boxes = Paragraph(), []
        numbered = self._styles.of_paragraph(element).get("numPr")
        depth = whole_number(attribute(child(numbered, "ilvl")), 0)
        label = self._numbering.label(attribute(child(numbered, "numId")), depth)
        if role := self._styles.role(element):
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
        for element in parent:
            name = name_of(element)
            if name == "t":
                self._add(shown_in(attribute(font.get("rFonts"), "ascii"), element.text or ""), element, font)
            elif name == "r":
                self._gather(element, font | self._styles.of_run(element))
            elif name in _CHARACTERS:
                self._add(_CHARACTERS[name], element, font)
            elif name in ("sym", "symEx"):
                self._add(_symbol(element), element, font)
            elif name == "oMath":
                self._add(formula_text(element), element, font)
            elif name == "OLEObject" and (element.get("ProgID") or "").startswith("Equation"):
                self._add(UNREADABLE, element, font)
            elif name == "fldChar":
                self._mark_field(element, parent)
            elif name == "instrText" and self._fields:
                self._fields[-1].code += element.text or ""
            elif name == "bookmarkStart":
                self._open.anchors.append(attribute(element, "name") or "")
            elif name in ("footnoteReference", "endnoteReference"):
                if not is_on(font.get("vanish")):
                    self.calls.append(element)
                    self._open.link(f"#{name}-{attribute(element, 'id')}")
                if attribute(element, "customMarkFollows") in ("1", "true", "on"):
                    return  # the rest of the run is the mark
            elif name == "txbxContent":
                self._boxes.append(element)
            elif name not in _UNSEEN:
                wrapper = self._wrapper(element)
                self._gather(element, font)
                self._fields = [each for each in self._fields if each is not wrapper]

    def _wrapper(self, element: Element) -> Field | None:
        """Open the field that this element is, if it is one."""
        name, field = name_of(element), Field(element, element, shown=True)
        if name == "hyperlink":
            target = unquote(self._targets.get(attribute(element, "id"), ""))
            field.address = "#".join([target, *filter(None, [attribute(element, "anchor")])]) or None
        elif name in ("fldSimple", "sdt"):
            field.code = attribute(element, "instr") or attribute(child(element, "sdtPr", "tag")) or ""
            self._interpret(field)
        if name in ("hyperlink", "fldSimple") or field.keys or BIBLIOGRAPHY.match(field.code):
            self._fields.append(field)
        return field

    def _mark_field(self, element: Element, run: Element) -> None:
        mark = attribute(element, "fldCharType")
        if mark == "begin":
            data = child(element, "fldData")  # where EndNote keeps the records of a long citation
            self._fields.append(Field(run, run, "" if data is None else decoded(data.text or "")))
        elif self._fields and mark == "separate":
            self._fields[-1].shown = True
            self._interpret(self._fields[-1])
        elif self._fields:
            ended = self._fields.pop()
            ended.last = run
            if self._fields and "EN.CITE.DATA" in ended.code:
                self._fields[-1].code += ended.code

    def _interpret(self, field: Field) -> None:
        if found := _CROSS_REFERENCE.match(field.code):
            field.address = f"#{found[1]}"
        elif found := _HYPERLINK.match(field.code):
            field.address = unquote(found[1])
        else:
            field.keys = cited_keys(field.code, self.records)

    def _add(self, text: str, element: Element, font: Properties) -> None:
        fields = tuple(self._fields)
        if is_on(font.get("vanish")) or any(not each.shown or _CONTENTS.match(each.code) for each in fields):
            return
        self._open.add(text, _style(font, fields), TextElement(element, fields))
        if text.strip() and any(BIBLIOGRAPHY.match(each.code) for each in fields):
            self._open.role = "reference"


def _style(font: Properties, fields: tuple[Field, ...]) -> Style:
    keys = next((each.keys for each in fields if each.keys), ())
    return Style(
        size=whole_number(attribute(font.get("sz")), 0) / 2,
        bold=is_on(font.get("b")),
        italic=is_on(font.get("i")),
        raised=attribute(font.get("vertAlign")) == "superscript",
        address=None if keys else next((each.address for each in fields if each.address), None),
        keys=keys,
    )


def _symbol(element: Element) -> str:
    code = attribute(element, "char") or ""
    if not re.fullmatch("[0-9A-Fa-f]{1,5}", code):
        return UNREADABLE
    return shown_in(attribute(element, "font"), chr(int(code, 16)))
