"""Word's .docx files, as they read with every tracked change accepted."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import unquote

from citeparse.lexicon import Lexicon
from citeparse.reading.document import Document, Kind
from citeparse.reading.markup.archives import Archive, Element, attribute, child, children, name_of
from citeparse.reading.markup.numerals import numeral, whole_number
from citeparse.reading.markup.paragraphs import Paragraph, assemble
from citeparse.reading.markup.word_styles import NUMERALS, Numbering, Styles, is_on

_UNSEEN = frozenset({"del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr", "sdtEndPr", "rt", "sectPr", "tblPr"})
_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-", "softHyphen": "\xad"}
_SYMBOL_FONT = dict(zip("abgdezhqiklmnxoprstufcywDGFLPSQW-±´°", "αβγδεζηθικλμνξοπρστυφχψωΔΓΦΛΠΣΘΩ−±×°", strict=True))
# The fields in which Word, EndNote, Zotero, Mendeley, RefWorks and Papers keep the list that they write.
_BIBLIOGRAPHY = re.compile(r"\s*(?:BIBLIOGRAPHY\b|ADDIN\s.{0,40}?(?:REFLIST|BIBL|RW\.BIB))", re.IGNORECASE)
_CONTENTS = re.compile(r"\s*(?:TOC|INDEX)\b")
_CODE_CHARACTERS = 300  # enough for a field's kind, and for a link's address


def read_docx(data: bytes, file: str, lexicon: Lexicon) -> Document:
    """The paragraphs and notes of a Word file."""
    archive = Archive(data, file, "a Word file")
    main = _targets(archive, "").get("officeDocument", "word/document.xml")
    if (body := child(archive.part(main), "body")) is None:
        raise archive.damaged()
    targets = _targets(archive, main)
    addresses = {link.get("Id"): unquote(link.get("Target", "")) for link in _relationships(archive, main)}
    parts = {kind: archive.part(targets.get(kind, "")) for kind in ("styles", "numbering", "settings")}
    reader = _Reader(Styles(parts["styles"]), Numbering(parts["numbering"]), addresses)
    paragraphs = list(reader.paragraphs(body))
    for kind in ("footnote", "endnote"):
        notes = {attribute(note, "id"): note for note in children(archive.part(targets.get(f"{kind}s", "")), kind)}
        for identifier, mark in _marks(reader.calls, kind, parts["settings"]):
            if (note := notes.pop(identifier, None)) is not None:
                text = " ".join(each.text for each in _Reader(reader.styles, reader.numbering, {}).paragraphs(note))
                typed = not children(note, f"{kind}Ref")
                paragraphs.append(Paragraph(text.lstrip().removeprefix(mark * typed), "note", mark))
    return assemble(file, paragraphs, lexicon)


def _relationships(archive: Archive, part: str) -> list[Element]:
    folder, name = posixpath.split(part)
    return children(archive.part(posixpath.join(folder, "_rels", f"{name}.rels")), "Relationship")


def _targets(archive: Archive, part: str) -> dict[str, str]:
    """The paths of the parts that this one points to, by their kind."""
    return {
        link.get("Type", "").rpartition("/")[2]: posixpath.normpath(
            posixpath.join(posixpath.dirname(part), link.get("Target", ""))
        ).lstrip("/")
        for link in _relationships(archive, part)
    }


def _marks(calls: list[Element], kind: str, settings: Element | None) -> Iterator[tuple[str | None, str]]:
    """The identifier and printed mark of each note. A section's properties stand at its end."""
    waiting: list[Element] = []
    count = 0
    for call in [*calls, None]:
        if call is not None and name_of(call) != "sectPr":
            waiting += [call] * (name_of(call) == f"{kind}Reference")
            continue
        options = {
            name_of(option): attribute(option)
            for source in (settings, call)
            if (properties := child(source, f"{kind}Pr")) is not None
            for option in properties
        }
        style = NUMERALS.get(options.get("numFmt") or ("lowerRoman" if kind == "endnote" else ""), "1")
        count = 0 if options.get("numRestart") == "eachSect" else count
        for note in waiting:
            if attribute(note, "customMarkFollows") in ("1", "true", "on"):
                mark = "".join(text.text or "" for text in children(note.getparent(), "t")) or "*"
            else:
                mark = numeral(count + whole_number(options.get("numStart"), 1), style)
                count += 1
            yield attribute(note, "id"), mark
        waiting = []


@dataclass
class _Field:
    code: str = ""
    shown: bool = False  # whether its code is over and its result has begun


@dataclass
class _Text:
    pieces: list[str] = field(default_factory=list)
    boxes: list[Element] = field(default_factory=list)
    links: list[str] = field(default_factory=list)
    first_run: Element | None = None
    last_run: Element | None = None
    listed: bool = False


class _Reader:
    """Walks a body or a note. Fields and lists run on from one paragraph to the next."""

    def __init__(self, styles: Styles, numbering: Numbering, addresses: dict[str | None, str]) -> None:
        self.styles, self.numbering, self._addresses = styles, numbering, addresses
        self.calls: list[Element] = []  # to notes, and the ends of sections
        self._fields: list[_Field] = []
        self._text = _Text()

    def paragraphs(self, parent: Element) -> Iterator[Paragraph]:
        for element in parent:
            name = name_of(element)
            if name == "p":
                yield from self._paragraph(element)
            elif name == "sectPr":
                self.calls.append(element)
            elif name not in _UNSEEN and child(element, "trPr", "del") is None:
                yield from self.paragraphs(element)

    def _paragraph(self, element: Element) -> Iterator[Paragraph]:
        self._gather(element)
        self.calls += children(child(element, "pPr"), "sectPr")[:1]
        removed = any(child(element, "pPr", "rPr", change) is not None for change in ("del", "moveFrom"))
        if removed and element.getnext() is not None:
            return  # its end was deleted, so what is left of it runs into the next
        text, self._text = self._text, _Text()
        styles = self.styles
        depth = whole_number(attribute(styles.find(element, "pPr", "numPr", "ilvl")), 0)
        label = self.numbering.label(attribute(styles.find(element, "pPr", "numPr", "numId")), depth)
        if text.first_run is not None and not styles.name(element).startswith("toc "):
            kind: Kind = "heading" if styles.is_heading(element) else "reference" if text.listed else "paragraph"
            size = whole_number(attribute(self._font(element, text.first_run, "sz")), 0) / 2
            bold = all(is_on(self._font(element, run, "b")) for run in (text.first_run, text.last_run))
            words = f"{label or ''} {''.join(text.pieces)}"
            yield Paragraph(words, kind, size=size, bold=bold, item=label is not None, links=text.links)
        for box in text.boxes:
            yield from self.paragraphs(box)

    def _font(self, paragraph: Element, run: Element | None, name: str) -> Element | None:
        own = child(run, "rPr", name)
        return self.styles.find(paragraph, "rPr", name) if own is None else own

    def _gather(self, parent: Element) -> None:
        for element in parent:
            name = name_of(element)
            if name == "t":
                self._add(element.text or "", parent)
            elif name in _UNSEEN or (name == "r" and self._is_hidden(element)):
                continue
            elif name in _CHARACTERS:
                self._add(_CHARACTERS[name], parent)
            elif name == "sym" and re.fullmatch("[0-9A-Fa-f]{4}", code := attribute(element, "char") or ""):
                symbol = attribute(element, "font") == "Symbol"
                self._add(_SYMBOL_FONT.get(chr(int(code[2:], 16)), "") if symbol else "", parent)
            elif name == "fldChar":
                self._mark_field(attribute(element, "fldCharType"))
            elif name == "instrText" and self._fields:
                self._fields[-1].code = (self._fields[-1].code + (element.text or ""))[:_CODE_CHARACTERS]
            elif name in ("footnoteReference", "endnoteReference"):
                self.calls.append(element)
            elif name == "txbxContent":
                self._text.boxes.append(element)
            else:
                if name == "hyperlink":
                    self._text.links.append(self._addresses.get(attribute(element, "id"), ""))
                self._gather(element)

    @staticmethod
    def _is_hidden(run: Element) -> bool:
        return is_on(child(run, "rPr", "vanish")) and child(run, "fldChar") is None

    def _mark_field(self, mark: str | None) -> None:
        if mark == "begin":
            self._fields.append(_Field())
        elif self._fields and mark == "separate":
            self._fields[-1].shown = True
            self._text.links += map(unquote, re.findall(r'^\s*HYPERLINK\s+"([^"]+)"', self._fields[-1].code))
        elif self._fields:
            self._fields.pop()

    def _add(self, piece: str, run: Element) -> None:
        text, outermost = self._text, self._fields[0].code if self._fields else ""
        if _CONTENTS.match(outermost) or (self._fields and not self._fields[-1].shown):
            return
        text.pieces.append(piece)
        if piece.strip():
            text.first_run, text.last_run = run if text.first_run is None else text.first_run, run
            text.listed = text.listed or bool(_BIBLIOGRAPHY.match(outermost))
