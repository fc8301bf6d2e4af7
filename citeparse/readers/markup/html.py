"""Web pages: what a browser would show, less the links and buttons that publishers put around each reference."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

import webencodings
from selectolax.lexbor import LexborHTMLParser, LexborNode

from citeparse import limits
from citeparse.document import Document, Line, Role
from citeparse.errors import CiteparseError
from citeparse.lexicon import Lexicon
from citeparse.messages import Notice
from citeparse.readers.markup.annotations import annotation_apart
from citeparse.readers.markup.html_traits import Traits, is_one_item, is_row_of_data, is_unseen, traits_of
from citeparse.readers.markup.numerals import numeral, whole_number
from citeparse.readers.markup.paragraphs import ERASED, PARTING, PLAIN, Paragraph, Style, lines_of
from citeparse.readers.markup.pasted import formula_from_tex
from citeparse.readers.markup.symbols import shown_in

_NESTING = re.compile(
    r"""< (/?) (?! (?: p | li | d[dt] | t[drh] | a | br | hr | img | meta | link | input | option | col | wbr | source
                     | area | param | html | head | body | base ) \b ) [a-z] [^<>]* (?<!/) >""",
    re.IGNORECASE | re.VERBOSE,
)
_CHARSET = re.compile(rb"""(?i)<(?:meta[^<>]*charset|\?xml[^<>]*encoding)\s*=\s*["']?([\w:.-]+)""")
_FONT_FAMILY = re.compile(r"(?<![\w-])font-family\s*:([^;,]+)")
_OWN_MARK = re.compile(r"^[\s\0]*\[?(\d{1,4}|[ivxlc]{1,8}(?=\])|[*†‡]+)[\].]?\s")
_OWN_LABEL = re.compile(r"[\s\0]*(?:[\[(]\w{1,8}[\])]|\d{1,4}[.)]|(?P<bare>\d+|[^\W\d]+\b))")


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


class _Scope(NamedTuple):
    """What an element hands down to those inside it."""

    role: Role = "paragraph"
    items: Role = "item"  # what its list items are
    entry: bool = False  # whether it is, or is inside, one item, reference or note
    depth: int = 0  # of the lists that it is in
    lines: bool = True  # whether a line end in the source may be meant
    style: Style = PLAIN
    font: str | None = None


_Attributes = dict[str, str | None]
_Walk = Iterator["_Walk"]
"""Reads one element, and pauses to have each one inside it read. Pages nest too deeply for recursion."""


class _Reader:
    """Walks a page, gathering one paragraph at a time."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._paragraphs: list[Paragraph] = []
        self._open = Paragraph()
        self._label: str | None = None  # the number of the item or note that is open
        self._notes = 0

    def read(self, page: str) -> list[Paragraph]:
        body = LexborHTMLParser(page).body
        walks = [self._content(body, _Scope())] if body else []
        while walks:
            if inner := next(walks[-1], None):
                walks.append(inner)
            else:
                walks.pop()
        self._end_paragraph(_Scope())
        stated = [paragraph for paragraph in self._paragraphs if paragraph.role == "reference"]
        if len(stated) == 1 and not stated[0].anchors:  # it is more often the page's own "How to cite" than a list
            stated[0].role = "paragraph"
        return self._paragraphs

    def _content(self, parent: LexborNode, scope: _Scope, source: tuple[int, ...] | None = None) -> _Walk:
        labels = _labels(parent)
        for node in parent.iter(include_text=True):
            if node.is_text_node:
                text = shown_in(scope.font, node.text_content or "")
                self._open.add(text if scope.lines else text.replace("\n", " "), scope.style, source)
            elif (tag := node.tag) == "br":
                self._open.add(PARTING if scope.entry else "\n")
            elif tag and node.is_element_node:
                yield self._element(node, tag, scope, next(labels, None) if tag == "li" else None)

    def _element(self, node: LexborNode, tag: str, outer: _Scope, label: str | None) -> _Walk:
        attributes = node.attributes
        traits = traits_of(tag, *map(attributes.get, ("role", "class", "id", "style")))
        if (formula := _formula(node, tag, traits)) is not None:
            self._open.add(formula, outer.style)
            return
        if is_unseen(node, traits, self._lexicon, in_entry=outer.entry):
            for link in node.css("a[href]") if outer.entry or not ("block" in traits or tag == "nav") else ():
                self._open.link(unquote(link.attributes["href"] or ""))
            return
        scope = _styled(tag, attributes, traits, outer if outer.entry else _with_role(node, tag, traits, outer))
        source = _source(attributes)
        is_apart = not outer.entry and (scope.entry or "block" in traits or "set apart" in traits)
        if is_apart:
            self._end_paragraph(outer)
            self._open.key, self._open.origin = _key(attributes), source
            self._label = attributes.get("data-mark") or (label if tag == "li" else self._label)
        self._open.anchors += filter(None, (attributes.get("id"), attributes.get("name") if tag == "a" else None))
        gap = PARTING if outer.entry else " "
        opening, closing = "“”" if tag == "q" else (gap, gap) if "block" in traits else ("", " " * ("label" in traits))
        self._open.add(opening)
        yield from self._content(node, scope, None if "block" in traits else source)
        self._open.add(closing)
        if is_apart:
            self._end_paragraph(scope)
            self._label = None if tag == "li" else self._label  # the number of an empty item is no other's

    def _end_paragraph(self, scope: _Scope) -> None:
        paragraph, text = self._open, self._open.text
        if not text.replace(ERASED, "").strip():
            paragraph.pieces = []
            return
        label, paragraph.role, paragraph.depth = self._label, scope.role, scope.depth
        self._open, self._label = Paragraph(), None
        if scope.role == "note":
            self._notes += 1
            if (typed := _OWN_MARK.match(text)) and typed[1] == (label or typed[1]):
                label = typed[1]
                paragraph.erase(_OWN_MARK)
            paragraph.mark = label or str(self._notes)
        elif label and not ((typed := _OWN_LABEL.match(text)) and typed["bare"] in (None, label)):
            paragraph.prefix(f"{label}.")
        if scope.role == "reference" and not paragraph.key and not re.search(r"\d{3}|[.,] \w", text.strip()[3:]):
            paragraph.role = "item"  # a tab or a button, in a part of the page that is named for its references
        self._paragraphs += annotation_apart(paragraph) if paragraph.role == "item" and PARTING in text else [paragraph]


def _with_role(node: LexborNode, tag: str, traits: Traits, outer: _Scope) -> _Scope:
    scope = outer._replace(depth=outer.depth + 1) if "list" in traits else outer
    if "heading" in traits:
        return scope._replace(role="heading")
    if "caption" in traits or (tag == "tr" and is_row_of_data(node)):
        return scope._replace(role="aside")
    if "note" in traits or (tag == "li" and scope.items == "note"):
        return scope._replace(role="note", entry=True)
    if "reference" in traits and ("block" in traits or "set apart" in traits):
        # A wiki's notes hold remarks and short citations as well as references.
        remark = (node.id or "").startswith("cite_note-") and not node.css_first(".citation, a.external")
        return scope._replace(role="note" if remark else "reference", entry=True)
    if tag == "li":
        return scope._replace(role=scope.items, entry=True) if is_one_item(node) else scope._replace(role="paragraph")
    if "notes" in traits or "references" in traits:
        return scope._replace(items="note" if "notes" in traits else "reference")
    return scope


def _styled(tag: str, attributes: _Attributes, traits: Traits, scope: _Scope) -> _Scope:
    outer = scope.style
    keys = tuple((attributes.get("data-cites") or "").split()) or outer.keys
    address = unquote(attributes.get("href") or "").strip() if tag == "a" else None
    style = Style(
        bold=outer.bold or "bold" in traits,
        italic=outer.italic or "italic" in traits,
        raised=outer.raised or "raised" in traits,
        title=outer.title or "data-title-block" in attributes,
        address=None if keys else address or outer.address,
        keys=keys,
    )
    family = _FONT_FAMILY.search(attributes.get("style") or "")
    font = family[1] if family else attributes.get("face") or scope.font
    return scope._replace(style=style, font=font, lines=tag == "pre" or (scope.lines and "block" not in traits))


def _labels(node: LexborNode) -> Iterator[str]:
    """The numbers of the items, if this is an ordered list."""
    if node.tag == "ol":
        attributes, items = node.attributes, [each for each in node.iter() if each.tag == "li"]
        step = -1 if "reversed" in attributes else 1
        number = whole_number(attributes.get("start"), len(items) if step < 0 else 1) - step
        for item in items:
            number = whole_number(item.attributes.get("value"), number + step)
            yield numeral(number, attributes.get("type") or "1")


def _source(attributes: _Attributes) -> tuple[int, ...] | None:
    stretch = attributes.get("data-source")
    return tuple(whole_number(end, 0) for end in stretch.partition(" ")[::2]) if stretch else None


def _key(attributes: _Attributes) -> str | None:
    """The key of an entry that pandoc wrote, or that is given by the format which the page stands for."""
    identifier = attributes.get("id") or ""
    by_pandoc = identifier.startswith("ref-") and "csl-entry" in (attributes.get("class") or "")
    return identifier.removeprefix("ref-") if by_pandoc else attributes.get("data-entry-key")


def _formula(node: LexborNode, tag: str, traits: Traits) -> str | None:
    """The text of a formula, if the element is one. Pages hold each several times: drawn, as MathML and as TeX."""
    if "formula" in traits:
        from citeparse.readers.markup.mathematics import formula_text  # most pages need no lxml
        from citeparse.xml_trees import recovered_xml

        math = node if tag.endswith("math") else node.css_first("math")
        source = re.sub(r"(?<=[</])mml:", "", math.html or "").replace("&nbsp;", " ") if math else ""
        return formula_text(recovered_xml(source)) if source else None
    if tag == "script" and (node.attributes.get("type") or "").startswith("math/tex"):
        drawn = node.prev and "MathJax" in (node.prev.html or "") and node.prev.text().strip()
        return "" if drawn else formula_from_tex(node.text())
    if tag == "img" and (alt := node.attributes.get("alt")):  # a picture of one character, or of a formula
        is_formula = re.search("math|tex(?!t)|formula", node.attributes.get("class") or "")
        return formula_from_tex(alt) if is_formula else alt if len(alt) == 1 else None
    return None
