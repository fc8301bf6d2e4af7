"""Web pages: what a browser would show, less the links and buttons that publishers put around each reference."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import unquote

from selectolax.lexbor import LexborHTMLParser, LexborNode

from citeparse import limits
from citeparse.errors import CiteparseError
from citeparse.lexicon import Lexicon, fold
from citeparse.reading.document import Document, Kind
from citeparse.reading.markup.links import with_hidden_link
from citeparse.reading.markup.numerals import numeral, whole_number
from citeparse.reading.markup.paragraphs import Paragraph, assemble

_UNSEEN = frozenset(
    {"head", "script", "style", "template", "noscript", "nav", "button", "select", "textarea", "svg", "iframe", "rt"}
    | {"annotation", "annotation-xml", "dialog", "title"}
)
_HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6", "summary", "caption"})
_BLOCKS = _HEADINGS | frozenset(
    {"p", "div", "li", "dd", "dt", "tr", "td", "th", "ol", "ul", "dl", "table", "blockquote", "pre", "section", "hr"}
    | {"article", "aside", "header", "footer", "main", "figure", "figcaption", "address", "center", "details", "form"}
)
_NESTING = re.compile(
    r"<(/?)(?!(?:p|li|d[dt]|t[drh]|a|br|hr|img|meta|link|input|option|col|wbr|source|area|param)\b)[a-z][^<>]*(?<!/)>",
    re.IGNORECASE,
)
# These are matched against an element's role, classes and id, each between spaces.
_CLUTTER = re.compile(
    r"""\ (?: navigation | doc-backlink | doc-noteref | footnote-(?:back|ref|backref) | sdfootnote(?:sym|anc) | navbox
          | mw-(?:cite-backlink|editsection) | cs1-(?:maint|hidden-error|visible-error) | noprint | sr-only | Z3988
          | (?:u-)?visually-?hidden | \S{0,40}(?:extra|ref|references?)[-_]*links | reversefootnote
          | ltx_bib_cited | ltx_note_mark ) \ """,
    re.VERBOSE | re.IGNORECASE,
)
_REFERENCE = re.compile(
    r" (?:doc-biblioentry|csl-entry|ltx_bibitem|bibitem|(?:mixed|element)-citation|ref-cit-blk|cite_note-\S+) "
)
_LIST = re.compile(
    r" (?:doc-bibliography|(?:\S{0,40}[-_])?(?:references|ref-?list|bibliography|bib-?list|cit-list)) ", re.IGNORECASE
)
_NOTE = re.compile(r" (?:doc-(?:foot|end)note|footnote-item|(?:ftn|edn|sdfootnote|sdendnote)\d+) ")
_NOTES = re.compile(r" (?:doc-endnotes|footnotes|endnotes) ")
_LABEL = re.compile(r"[-_ ](?:label|order|number|num|counter|left-margin) ")
_HIDDEN = re.compile(r"display\s*:\s*none", re.IGNORECASE)
_SHOWN_AS_BLOCK = re.compile(r"display\s*:\s*(?:block|list-item)", re.IGNORECASE)
_OWN_MARK = re.compile(r"\[?(\d{1,4}|[ivxlc]{1,8}(?=\])|[*†‡]+)[\].]?\s")
_EMPTIED = re.compile(r"[\[(]\s*\0[\s\0|,;]*[\])]|[\s|]*\0[\s\0|,;.]*")
_LONGEST_LABEL = 50


def read_html(text: str, file: str, lexicon: Lexicon) -> Document:
    """The paragraphs and notes of a web page."""
    depth = 0
    for tag in _NESTING.finditer(text):
        depth = max(0, depth - 1) if tag[1] else depth + 1
        if depth > limits.HTML_NESTING:
            raise CiteparseError(
                f"{file}: nests its markup deeper than the limit of {limits.HTML_NESTING:,};"
                " paste the references into a text file"
            )
    body = LexborHTMLParser(text).body
    return assemble(file, _Reader(lexicon).paragraphs(body) if body else [], lexicon)


@dataclass
class _Open:
    """An element that is being read, with what it hands down to those inside it."""

    tag: str
    kind: Kind = "paragraph"
    items: Kind | None = None  # what its list items are
    entry: bool = False  # whether it is, or is inside, one reference or note
    lines: bool = False  # whether a line end in the source may be meant
    bold: bool = False
    ends: bool = False  # whether a paragraph ends with it
    label: bool = False  # whether it holds the number of an entry, which a style sheet sets off
    count: int = 0
    numerals: str = ""


class _Reader:
    """Walks a page without recursion, gathering the text of one paragraph at a time."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._labels = lexicon.folded("link_label", "button_label")
        self._pieces: list[str] = []
        self._links: list[str] = []
        self._titles: list[str] = []  # the links that may be a title's
        self._label: str | None = None
        self._plain = False
        self._notes = 0

    def paragraphs(self, body: LexborNode) -> Iterator[Paragraph]:
        stack = [(_Open("body", lines=True, ends=True), body.iter(include_text=True))]
        while stack:
            parent, nodes = stack[-1]
            node = next(nodes, None)
            if node is None:
                stack.pop()
                self._pieces.append(" " if parent.tag in _BLOCKS or parent.label else "”" * (parent.tag == "q"))
                if parent.ends:
                    yield from self._flush(parent)
                    self._label = None if parent.tag == "li" else self._label  # an empty item's is nobody else's
            elif node.is_text_node:
                text = node.text_content or ""
                self._pieces.append(text if parent.lines else text.replace("\n", " "))
                self._plain = self._plain or bool(text.strip() and not parent.bold)
            elif node.is_element_node and (opened := self._open(node, parent)):
                if opened.ends:
                    yield from self._flush(parent)
                self._begin(node, opened, parent)
                stack.append((opened, node.iter(include_text=True)))

    def _open(self, node: LexborNode, parent: _Open) -> _Open | None:
        """What the element is, or None if it is no part of the text."""
        tag, attributes = node.tag or "", node.attributes
        names = " {} ".format(" ".join(attributes.get(name) or "" for name in ("role", "class", "id")))
        if href := attributes.get("href") or "":
            self._links.append(unquote(href))
        # A list of references is often hidden until it is asked for, so only what is within a line counts as hidden.
        hidden = tag not in _BLOCKS and ("hidden" in attributes or _HIDDEN.search(attributes.get("style") or ""))
        if tag in _UNSEEN or hidden or _CLUTTER.search(names):
            self._links += [unquote(link.attributes["href"] or "") for link in node.css("a[href]") * parent.entry]
            return None
        if tag == "a" and self._is_label(node, parent):
            self._pieces.append("\0")
            return None
        # A wiki gives a title attribute to the links between its own pages.
        outward = tag == "a" and re.fullmatch(r"https?://\S+", href) and "title" not in attributes
        if outward and len(node.text().split()) > 2 and not re.search(r"[?&](?:q|term|author)\w*=", href):
            self._titles.append(href)
        opened = _Open(tag, parent.kind, parent.items, parent.entry, bold=parent.bold or tag in ("b", "strong"))
        opened.label = bool(_LABEL.search(names))
        opened.lines = tag == "pre" or (parent.lines and tag not in _BLOCKS)
        if parent.entry:
            return opened
        opened.ends = tag in _BLOCKS or bool(_SHOWN_AS_BLOCK.search(attributes.get("style") or ""))
        if tag in _HEADINGS:
            opened.kind = "heading"
        elif _NOTE.search(names) or (tag == "li" and parent.items == "note"):
            opened.kind, opened.entry, opened.ends = "note", True, True
        elif (opened.ends and _REFERENCE.search(names)) or (tag == "li" and parent.items == "reference"):
            opened.kind, opened.entry = "reference", True
            if " cite_note-" in names and not node.css_first(".citation, a.external"):
                opened.kind = "note"  # a wiki's notes hold remarks and short citations as well as references
            elif tag == "li" and node.css_first("h2, h3, ol > li"):
                opened.kind, opened.entry = parent.kind, False
        elif _NOTES.search(names):
            opened.items = "note"
        elif _LIST.search(names):
            opened.items = "reference"
        return opened

    def _is_label(self, link: LexborNode, parent: _Open) -> bool:
        """Whether a link only says where it leads ("Google Scholar"), or leads back to the text."""
        text = link.text().strip()
        if len(text) > _LONGEST_LABEL:
            return False
        back = parent.entry and (link.attributes.get("href") or "").startswith("#") and not any(map(str.isalnum, text))
        return back or fold(text).rstrip("0123456789 ") in self._labels

    def _begin(self, node: LexborNode, opened: _Open, parent: _Open) -> None:
        tag, attributes = opened.tag, node.attributes
        self._pieces.append("\n" if tag == "br" else " " if tag in _BLOCKS else "“" * (tag == "q"))
        if tag == "ol":
            opened.numerals = attributes.get("type") or "1"
            opened.count = whole_number(attributes.get("start"), 1) - 1
        elif tag == "li" and opened.ends:
            parent.count = whole_number(attributes.get("value"), parent.count + 1)
            self._label = numeral(parent.count, parent.numerals) if parent.numerals else ""
        if opened.kind == "note" and not parent.entry:
            self._label = attributes.get("data-mark") or self._label

    def _flush(self, element: _Open) -> Iterator[Paragraph]:
        text = _EMPTIED.sub(" ", "".join(self._pieces)).strip()
        links, titles, bold = self._links, self._titles, not self._plain
        self._pieces, self._links, self._titles, self._plain = [], [], [], False
        if not text:
            return
        label, self._label = self._label, None
        typed = _OWN_MARK.match(text)
        if element.kind == "note":
            self._notes += 1
            if typed and typed[1] == (label or typed[1]):
                label, text = typed[1], text[typed.end() :]
            yield Paragraph(text, "note", label or str(self._notes))
            return
        if label and not re.match(r"[\[(]\w{1,8}[\])]|\d{1,4}[.)]|" + re.escape(label) + r"(?!\d)", text):
            text = f"{label}. {text}"
        if element.kind == "reference" and not re.search(r"\d{3}|[.,] ", text[3:]):
            element.kind = "paragraph"  # a tab or a button, in a part of the page that is named for its references
        if element.kind != "heading":
            text = with_hidden_link(text, links, titles, listed=element.kind == "reference")
        yield Paragraph(text, element.kind, bold=bold, item=label is not None or element.entry)
