"""Web pages: what a browser would show, less the links and buttons that publishers put around each reference."""

import re
from dataclasses import dataclass, replace
from urllib.parse import unquote

import webencodings
from lxml import etree
from selectolax.lexbor import LexborHTMLParser, LexborNode

from citeparse import limits
from citeparse.document import Document, Line, Role
from citeparse.errors import CiteparseError
from citeparse.lexicon import Lexicon
from citeparse.messages import Notice
from citeparse.readers.markup import html_roles as roles
from citeparse.readers.markup.archives import xml_parser
from citeparse.readers.markup.fragments import without_commands
from citeparse.readers.markup.mathematics import formula_text
from citeparse.readers.markup.numerals import numeral, whole_number
from citeparse.readers.markup.paragraphs import ERASED, FEWEST_DATA_CELLS, PARTING, PLAIN, Paragraph, Style, lines_of
from citeparse.readers.markup.symbols import shown_in

_NESTING = re.compile(
    r"""< (/?) (?! (?: p | li | d[dt] | t[drh] | a | br | hr | img | meta | link | input | option | col | wbr | source
                     | area | param | html | head | body | base ) \b ) [a-z] [^<>]* (?<!/) >""",
    re.IGNORECASE | re.VERBOSE,
)
_CHARSET = re.compile(rb"""(?i)<(?:meta[^<>]*charset|\?xml[^<>]*encoding)\s*=\s*["']?([\w:.-]+)""")
_SHOWN_AS_BLOCK = re.compile(r"display\s*:\s*(?:block|list-item)", re.IGNORECASE)
_FONT_FAMILY = re.compile(r"(?<![\w-])font-family\s*:([^;,]+)")
_OWN_MARK = re.compile(r"^[\s\0]*\[?(\d{1,4}|[ivxlc]{1,8}(?=\])|[*†‡]+)[\].]?\s")
_OWN_LABEL = r"[\s\0]*(?:[\[(]\w{1,8}[\])]|\d{1,4}[.)]|%s(?!\d))"


def declared_encoding(content: bytes) -> str | None:
    """The codec for the charset that a page names, as browsers take that name.

    None if it names none, or is valid UTF-8: a copy that was converted often keeps the old name.
    """
    declared = _CHARSET.search(content[:4096])
    if not declared or content.decode(errors="ignore").encode() == content:
        return None
    encoding = webencodings.lookup(declared[1].decode())
    if encoding is None or encoding.name in ("replacement", "x-user-defined", "utf-16le", "utf-16be"):
        return None
    return "gb18030" if encoding.name == "gbk" else str(encoding.codec_info.name)  # the standard's decoder for GBK


def read_html(content: str, document: Document, lexicon: Lexicon) -> list[Line]:
    """The paragraphs and notes of a web page."""
    if _is_cut_short(content):
        document.notices.append(Notice("markup-cut-short"))
    return lines_of(html_paragraphs(content, lexicon), lexicon)


def _is_cut_short(page: str) -> bool:
    """A page need not end its body, but it does end its lists and divisions, and seldom stops within a text."""
    if re.search(r"(?i)</(?:body|html)\s*>", page):
        return False
    ends = re.findall(r"(?i)<(/?)(?:ol|ul|div|section|table)\b", page)
    return ends.count("") > ends.count("/") or bool(re.search(r"(?i)<body\b", page) and page.rstrip()[-1] not in ">.")


def html_paragraphs(page: str, lexicon: Lexicon) -> list[Paragraph]:
    """Where the page stands for another format, `data-source` gives an element's stretch of that one's text."""
    depth = 0
    for tag in _NESTING.finditer(page):
        depth = max(0, depth - 1) if tag[1] else depth + 1
        if depth > limits.HTML_NESTING:
            raise CiteparseError("markup-too-deep", limit=limits.HTML_NESTING)
    return _Reader(lexicon).read(page)


@dataclass
class _Open:
    """An element that is being read, with what it hands down to those inside it."""

    tag: str
    role: Role = "paragraph"
    items: Role = "item"  # what its list items are
    entry: bool = False  # whether it is, or is inside, one item, reference or note
    lines: bool = True  # whether a line end in the source may be meant
    style: Style = PLAIN
    font: str | None = None
    ends: bool = True  # whether a paragraph ends with it
    closing: str = ""  # what is printed at its end
    source: tuple[int, ...] | None = None
    depth: int = 0  # of the lists that it is in
    count: int = 0
    step: int = 1
    numerals: str = ""


class _Reader:
    """Walks a page without recursion, gathering one paragraph at a time."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._paragraphs: list[Paragraph] = []
        self._open = Paragraph()
        self._label: str | None = None  # the number of the item or note that is open
        self._notes = 0

    def read(self, page: str) -> list[Paragraph]:
        body = LexborHTMLParser(page).body
        stack = [(_Open("body"), body.iter(include_text=True))] if body else []
        while stack:
            parent, nodes = stack[-1]
            node = next(nodes, None)
            if node is None:
                stack.pop()
                self._close(parent)
            elif node.is_text_node:
                text = shown_in(parent.font, node.text_content or "")
                source = None if parent.tag in roles.BLOCKS else parent.source
                self._open.add(text if parent.lines else text.replace("\n", " "), parent.style, source)
            elif node.is_element_node and (opened := self._opened(node, parent)):
                self._begin(node, opened, parent)
                stack.append((opened, node.iter(include_text=True)))
        stated = [paragraph for paragraph in self._paragraphs if paragraph.role == "reference"]
        if len(stated) == 1 and not stated[0].anchors:  # it is more often the page's own "How to cite" than a list
            stated[0].role = "paragraph"
        return self._paragraphs

    def _opened(self, node: LexborNode, parent: _Open) -> _Open | None:
        """What the element is, or None if there is no more to read in it."""
        tag, attributes = node.tag or "", node.attributes
        names = " {} ".format(" ".join(attributes.get(name) or "" for name in ("role", "class", "id")))
        if (formula := _formula(node, names)) is not None:
            self._open.add(formula, parent.style)
            return None
        if roles.is_unseen(node, names, self._lexicon, in_entry=parent.entry):
            for link in node.css("a[href]") if parent.entry or tag not in roles.BLOCKS | {"nav"} else ():
                self._open.link(unquote(link.attributes["href"] or ""))
            return None
        css = attributes.get("style") or ""
        family = _FONT_FAMILY.search(css)
        opened = replace(parent, tag=tag, style=_style(node, names, parent.style), source=None, numerals="")
        opened.depth += tag in ("ol", "ul") and not parent.entry
        opened.font = family[1] if family else attributes.get("face") or parent.font
        opened.lines = tag == "pre" or (parent.lines and tag not in roles.BLOCKS)
        opened.closing = (
            "”" if tag == "q" else PARTING if tag in roles.BLOCKS else " " * bool(roles.LABEL.search(names))
        )
        opened.ends = not parent.entry and (tag in roles.BLOCKS or bool(_SHOWN_AS_BLOCK.search(css)))
        if source := re.fullmatch(r"(\d{1,12}) (\d{1,12})", attributes.get("data-source") or ""):
            opened.source = int(source[1]), int(source[2])
        if not parent.entry:
            _assign_role(node, names, opened)
        return opened

    def _begin(self, node: LexborNode, opened: _Open, parent: _Open) -> None:
        tag, attributes = opened.tag, node.attributes
        if opened.ends:
            self._end_paragraph(parent)
            self._open.key, self._open.origin = _key(node), opened.source
        self._open.anchors += filter(None, (attributes.get("id"), (tag == "a" and attributes.get("name")) or None))
        if tag == "br" or tag in roles.BLOCKS:
            self._open.add(PARTING if parent.entry else "\n")
        elif tag == "q":
            self._open.add("“")
        if tag == "ol":
            opened.numerals, opened.step = attributes.get("type") or "1", -1 if "reversed" in attributes else 1
            first = sum(each.tag == "li" for each in node.iter()) if opened.step < 0 else 1
            opened.count = whole_number(attributes.get("start"), first) - opened.step
        elif tag == "li" and opened.ends:
            parent.count = whole_number(attributes.get("value"), parent.count + parent.step)
            self._label = numeral(parent.count, parent.numerals) if parent.numerals else None
        if opened.role == "note" and not parent.entry:
            self._label = attributes.get("data-mark") or self._label

    def _close(self, element: _Open) -> None:
        self._open.add(element.closing)
        if element.ends:
            self._end_paragraph(element)
            if element.tag == "li":  # the number of an empty item is no other's
                self._label = None

    def _end_paragraph(self, element: _Open) -> None:
        paragraph, text = self._open, self._open.text
        if not text.replace(ERASED, "").strip():
            paragraph.pieces = []
            return
        label, paragraph.role, paragraph.depth = self._label, element.role, element.depth
        self._open, self._label = Paragraph(), None
        if element.role == "note":
            self._notes += 1
            if (typed := _OWN_MARK.match(text)) and typed[1] == (label or typed[1]):
                label = typed[1]
                paragraph.erase(_OWN_MARK)
            paragraph.mark = label or str(self._notes)
        elif label and not re.match(_OWN_LABEL % re.escape(label), text):
            paragraph.prefix(f"{label}.")
        if element.role == "reference" and not paragraph.key and not re.search(r"\d{3}|[.,] \w", text.strip()[3:]):
            paragraph.role = "item"  # a tab or a button, in a part of the page that is named for its references
        self._paragraphs.append(paragraph)


def _assign_role(node: LexborNode, names: str, opened: _Open) -> None:
    tag = opened.tag
    if tag in roles.HEADINGS:
        opened.role = "heading"
    elif tag in ("caption", "figcaption") or (tag == "tr" and _is_row_of_data(node)):
        opened.role = "aside"
    elif roles.NOTE.search(names) or (tag == "li" and opened.items == "note"):
        opened.role, opened.entry, opened.ends = "note", True, True
    elif opened.ends and roles.REFERENCE.search(names):
        # A wiki's notes hold remarks and short citations as well as references.
        remark = " cite_note-" in names and not node.css_first(".citation, a.external")
        opened.role, opened.entry = "note" if remark else "reference", True
    elif tag == "li":
        opened.entry = roles.is_one_item(node)
        opened.role = opened.items if opened.entry else "paragraph"
    elif roles.NOTES.search(names):
        opened.items = "note"
    elif roles.REFERENCES.search(names):
        opened.items = "reference"


def _is_row_of_data(row: LexborNode) -> bool:
    """Old pages are laid out in tables, whose cells hold whole lists."""
    return sum(1 for _ in row.iter()) >= FEWEST_DATA_CELLS and not row.css_first("p ~ p, br ~ br, li, table")


def _key(node: LexborNode) -> str | None:
    """The key of an entry that pandoc wrote, or that is given by the format which the page stands for."""
    identifier = node.id or ""
    by_pandoc = identifier.startswith("ref-") and "csl-entry" in (node.attributes.get("class") or "")
    return identifier.removeprefix("ref-") if by_pandoc else node.attributes.get("data-entry-key")


def _style(node: LexborNode, names: str, outer: Style) -> Style:
    tag, attributes = node.tag, node.attributes
    described = f"{names} {attributes.get('style') or ''}"
    keys = tuple((attributes.get("data-cites") or "").split()) or outer.keys
    address = unquote(attributes.get("href") or "").strip() if tag == "a" else None
    return Style(
        bold=outer.bold or tag in ("b", "strong") or "bold" in described,
        italic=outer.italic or tag in ("i", "em") or "italic" in described,
        raised=outer.raised or tag == "sup" or bool(re.search(r"vertical-align: ?super", described)),
        title=outer.title or "data-title-block" in attributes,
        address=None if keys else address or outer.address,
        keys=keys,
    )


def _formula(node: LexborNode, names: str) -> str | None:
    """The text of a formula, if the element is one. Pages hold each several times: drawn, as MathML and as TeX."""
    if node.tag in ("math", "mml:math", "mjx-container") or roles.FORMULA.search(names):
        math = node if str(node.tag).endswith("math") else node.css_first("math")
        source = re.sub(r"(?<=[</])mml:", "", math.html or "").replace("&nbsp;", " ") if math else ""
        return formula_text(etree.fromstring(source, xml_parser(recover=True))) if source else None
    if node.tag == "script" and (node.attributes.get("type") or "").startswith("math/tex"):
        drawn = node.prev and "MathJax" in (node.prev.html or "") and node.prev.text().strip()
        return "" if drawn else without_commands(rf"\ensuremath{{{node.text()}}}")
    if node.tag == "img" and (alt := node.attributes.get("alt")):  # a picture of one character, or of a formula
        is_formula = re.search("math|tex|formula", names) and "text" not in names
        return without_commands(rf"\ensuremath{{{alt}}}") if is_formula else alt if len(alt) == 1 else None
    return None
