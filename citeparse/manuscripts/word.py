"""Zotero's fields in a Word file. Each goes around the runs that are there, so that no text or formatting changes."""

import io
import zipfile
from collections.abc import Sequence
from copy import copy, deepcopy
from itertools import count

from lxml import etree

from citeparse.bibliography.identity.folding import squash
from citeparse.bibliography.mentions.callouts import Callout
from citeparse.document import Document
from citeparse.lexicon import Lexicon
from citeparse.manuscripts import zotero
from citeparse.manuscripts.citations import Citation, shares_paragraph
from citeparse.messages import Notice
from citeparse.readers.archives import Archive
from citeparse.readers.markup.managers import csl_items
from citeparse.readers.markup.numerals import whole_number
from citeparse.readers.markup.paragraphs import TracedLine, traced_lines
from citeparse.readers.markup.word import Field, TextElement, word_paragraphs
from citeparse.reference import Record, Reference
from citeparse.xml_trees import Element, attribute, name_of

_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_INSERTIONS = ("ins", "moveTo")  # tracked changes that hold runs
_TRACKED = (*_INSERTIONS, "del", "rPrChange")
_NOT_TEXT = ("drawing", "pict", "object", "sectPr", "tbl", "footnoteReference", "endnoteReference")


class WordManuscript:
    def __init__(self, content: bytes, lexicon: Lexicon) -> None:
        self._archive = Archive(content)
        paragraphs = word_paragraphs(self._archive, Document(None), lexicon)
        self.lines = {traced.line.number: traced for traced in traced_lines(paragraphs, lexicon)}
        self._items: dict[int, zotero.Item] = {}  # by the `id()` of their entries
        self._recorded: set[int] = set()  # those entries whose items are new
        self._changed: set[Element] = set()  # the roots of parts
        tracked = (each for root in self._archive.parts.values() for each in root.iter() if name_of(each) in _TRACKED)
        self._change_ids = count(1 + max((whole_number(attribute(each, "id"), 0) for each in tracked), default=0))

    def note_live(self, callouts: Sequence[Callout]) -> None:
        """A work that a field cites already must keep its item, or Zotero would list it twice."""
        for callout in callouts:
            line, start, _ = callout.parts[0]
            origin, _ = self._origin(line.number, start)
            items = [pair for each in (origin.fields if origin else ()) for pair in csl_items(each.code).items()]
            for entry in filter(None, (cited.entry for cited in callout.items)):
                fitting = [(key, item) for key, item in items if _is_printed(item["itemData"], entry)]
                if len(fitting) == 1 and (uris := fitting[0][1].get("uris")):
                    key, item = fitting[0]
                    self._items[id(entry)] = {"id": key, "uris": uris, "itemData": item["itemData"] | {"id": key}}

    def make_live(self, citation: Citation) -> bool:
        # A field cannot print the names of a narrative citation.
        citation = citation.without_names() or citation
        (first_line, start, _), (last_line, _, end) = citation.first, citation.last
        first, first_offset = self._origin(first_line.number, start)
        last, last_offset = self._origin(last_line.number, end - 1)
        if not first or not last or any("ADDIN" in each.code for each in (*first.fields, *last.fields)):
            return False
        # A link or a cross-reference at either end comes inside the new field, unless it holds other text too.
        opening = next((each for each in first.fields if each not in last.fields), None)
        closing = next((each for each in last.fields if each not in first.fields), None)
        if self._is_in(opening, first_line.number, start - 1) or self._is_in(closing, last_line.number, end):
            return False

        for cite in citation.cites:
            if id(cite.entry) not in self._items:
                self._items[id(cite.entry)] = zotero.item_of(cite.entry)
                self._recorded.add(id(cite.entry))
        items = [self._items[id(cite.entry)] for cite in citation.cites]
        code = zotero.citation_code(citation, items, self._plain_text(citation))
        together = _insertion_around(first.element) is _insertion_around(last.element)
        # The end comes first, since a cut leaves what is before it in its old element.
        after = closing.last if closing else self._cut_after(last.element, last_offset + 1)
        self._lifted(after, together, before=False).addnext(_field_run(after, "end"))
        before = opening.first if opening else self._cut_before(first.element, first_offset)
        self._open_field(self._lifted(before, together, before=True), code)
        return True

    def replace_list(self, runs: Sequence[Sequence[TracedLine]], uncited: Sequence[Reference]) -> list[Notice]:
        """Zotero rewrites all that its field holds, so the field holds the longest run of entries and nothing else."""
        notices = [Notice("convert-uncited-in-word", text=entry.text) for entry in uncited]
        if any(traced.line.role == "reference" for run in runs for traced in run):
            return [Notice("convert-list-is-field")]
        lines = max(runs, key=len, default=[])
        # A paragraph that also holds other text, such as a heading above a line break, cannot be given up.
        whole = (
            lines and not shares_paragraph(self.lines, lines[0], -1) and not shares_paragraph(self.lines, lines[-1], 1)
        )
        if not whole or not _is_only_text(lines[0].paragraph.origin, lines[-1].paragraph.origin):
            return [Notice("convert-list-stays"), *notices]
        first, last = lines[0].paragraph.origin, lines[-1].paragraph.origin
        self._open_field(next(each for each in first if name_of(each) != "pPr"), zotero.BIBLIOGRAPHY)
        last.append(_field_run(last, "end"))
        left = [traced.line.text for run in runs if run is not lines for traced in run]
        return [Notice("convert-list-in-part", count=len(left), text=left[0]), *notices] if left else notices

    def has_record(self, entry: Reference) -> bool:
        return id(entry) in self._recorded

    def written(self) -> bytes:
        parts = self._archive.parts
        with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
            for member in self._archive.zip.infolist():
                if (root := parts.get(member.filename)) in self._changed and root is not None:
                    data = etree.tostring(root, xml_declaration=True, encoding="UTF-8", standalone=True)
                else:
                    data = self._archive.read(member.filename)
                archive.writestr(copy(member), data)
        return content.getvalue()

    def _origin(self, number: int, index: int) -> tuple[TextElement | None, int]:
        """The element that holds a character of a line, and the character's place in it."""
        traced = self.lines.get(number)
        if traced is None or not 0 <= index < len(traced.places):
            return None, 0
        piece, offset = traced.source_of(index)
        in_run = isinstance(piece.origin, TextElement) and name_of(_parent(piece.origin.element)) == "r"
        return piece.origin if in_run else None, offset

    def _is_in(self, field: Field | None, number: int, index: int) -> bool:
        origin, _ = self._origin(number, index)
        return origin is not None and field in origin.fields

    def _plain_text(self, citation: Citation) -> str | None:
        """The citation as Word will give it to Zotero, if that is certain."""
        (line, start, _), last = citation.first, citation.last
        if last.line is not line or any(link.start < last.end and link.end > start for link in line.links):
            return None
        _, paragraph, places = self.lines[line.number]
        return paragraph.text[places[start] : places[last.end - 1] + 1]

    def _open_field(self, following: Element, code: str) -> None:
        for run in (_field_run(following, "begin"), _code_run(following, code), _field_run(following, "separate")):
            following.addprevious(run)
        self._changed.add(following.getroottree().getroot())

    def _cut_before(self, element: Element, offset: int) -> Element:
        """The run that begins with this character, once it has been cut there."""
        return self._parent_from(_split_text(element, offset) if offset else element)

    def _cut_after(self, element: Element, offset: int) -> Element:
        """The run that ends before this character, once it has been cut there."""
        if name_of(element) == "t" and offset < len(element.text or ""):
            _split_text(element, offset)
        return self._parent_up_to(element)

    def _lifted(self, run: Element, together: bool, *, before: bool) -> Element:
        """Rejecting a tracked insertion must not take away one end of a field, so that end stands outside it."""
        if together or name_of(_parent(run)) not in _INSERTIONS:
            return run
        return self._parent_from(run) if before else self._parent_up_to(run)

    def _parent_up_to(self, element: Element) -> Element:
        if (following := element.getnext()) is not None:
            self._parent_from(following)
        return _parent(element)

    def _parent_from(self, element: Element) -> Element:
        """Move the element and all that follows it to a twin of its parent, unless it is the first there."""
        parent, previous = _parent(element), element.getprevious()
        if previous is None or name_of(previous) == "rPr":
            return parent
        parent.addnext(twin := parent.makeelement(parent.tag))
        twin.attrib.update(parent.attrib)
        twin.extend(deepcopy(each) for each in parent if name_of(each) == "rPr")
        for change in twin.iter():
            if name_of(change) in _TRACKED:
                change.set(_qualified(change, "id"), str(next(self._change_ids)))
        twin.extend([element, *element.itersiblings()])
        return twin


def _is_printed(record: Record, entry: Reference) -> bool:
    title = squash(str(record.get("title", "")))
    return bool(title) and title in squash(entry.text)


def _split_text(element: Element, offset: int) -> Element:
    """Leave the text up to the offset in the element, and return a new one with the rest."""
    text = element.text or ""
    element.addnext(rest := element.makeelement(element.tag))
    element.text, rest.text = text[:offset], text[offset:]
    for each in (element, rest):
        each.set(_SPACE, "preserve")
    return rest


def _insertion_around(element: Element) -> Element | None:
    return next((each for each in element.iterancestors() if name_of(each) in _INSERTIONS), None)


def _is_only_text(first: Element | None, last: Element | None) -> bool:
    """Whether these paragraphs and those between them follow each other, with no picture, table, note or section."""
    if first is None or last is None or first.getparent() is not last.getparent():
        return False
    parent = _parent(first)
    between = list(parent)[parent.index(first) : parent.index(last) + 1]
    # The properties of the last paragraph stay outside the field, and may end a section.
    kept = set(last.iterfind("{*}pPr/{*}sectPr"))
    return not any(name_of(each) in _NOT_TEXT and each not in kept for block in between for each in block.iter())


def _field_run(beside: Element, mark: str) -> Element:
    run = beside.makeelement(_qualified(beside, "r"))
    etree.SubElement(run, _qualified(beside, "fldChar"), {_qualified(beside, "fldCharType"): mark})
    return run


def _code_run(beside: Element, code: str) -> Element:
    run = beside.makeelement(_qualified(beside, "r"))
    etree.SubElement(run, _qualified(beside, "instrText"), {_SPACE: "preserve"}).text = code
    return run


def _qualified(element: Element, name: str) -> str:
    """The name in the namespace of the element's part, which differs between Word's strict and usual formats."""
    return f"{{{etree.QName(element.getroottree().getroot()).namespace}}}{name}"


def _parent(element: Element) -> Element:
    parent = element.getparent()
    assert parent is not None
    return parent
