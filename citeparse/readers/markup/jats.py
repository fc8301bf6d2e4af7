"""JATS, the XML in which publishers keep articles, and BITS for books. It is read as the page that it stands for."""

import re
from html import escape, unescape

from lxml import etree

from citeparse.document import Document, Line
from citeparse.errors import CiteparseError
from citeparse.lexicon import Lexicon
from citeparse.messages import Notice
from citeparse.readers.markup.biblatex import written_blocks
from citeparse.readers.markup.html import html_paragraphs
from citeparse.readers.markup.mathematics import formula_text
from citeparse.readers.markup.paragraphs import lines_of
from citeparse.readers.markup.pasted import formula_from_tex
from citeparse.xml_trees import Element, attribute, child, children, name_of, xml_parser

_TAGS = {
    **dict.fromkeys(("p", "sec", "abstract", "disp-quote", "def-item", "fig", "table-wrap", "title-group"), "div"),
    **{name: name for name in ("sup", "table", "tr", "td", "th")},
    **{"title": "h2", "italic": "i", "bold": "b", "caption": "figcaption", "list": "ul", "list-item": "li"},
}
_AROUND_FORMULA = re.compile(r"(?s)\A.*\\begin\{document\}|\\end\{document\}|\$")
_UNPRINTED = frozenset({"journal-meta", "object-id", "alt-text", "processing-meta"})
_FRONT_MATTER = frozenset({"title-group", "abstract", "trans-abstract"})
_CITATIONS = ("mixed-citation", "element-citation", "nlm-citation", "citation")
_NAMES = ("name", "string-name", "collab")
_FIELDS = {
    "year": "year", "volume": "volume", "issue": "number", "elocation-id": "eid", "edition": "edition", "isbn": "isbn",
    "publisher-name": "publisher", "publisher-loc": "location", "institution": "institution", "comment": "note",
    "conf-name": "eventtitle", "ext-link": "url", "uri": "url", "page-range": "pages", "patent": "howpublished",
}  # fmt: skip


def read_jats(content: bytes, document: Document, lexicon: Lexicon) -> list[Line]:
    """The paragraphs, notes and references of an article. Its DTD is not fetched."""
    parser = xml_parser(recover=True)
    if (root := etree.fromstring(re.sub(rb"&\w+;", _numeric_entity, content).lstrip(), parser)) is None:
        raise CiteparseError("xml-damaged")
    if errors := [error for error in parser.error_log if error.level_name == "FATAL"]:
        ended = re.search(rb"</%s\s*>" % re.escape(name_of(root)).encode(), content)
        document.notices.append(Notice("xml-malformed", line=errors[0].line) if ended else Notice("markup-cut-short"))
    notes: list[str] = []
    return lines_of(html_paragraphs(_html(root, notes) + "".join(notes), lexicon), lexicon)


def _numeric_entity(found: re.Match[bytes]) -> bytes:
    """The DTD names characters as HTML does."""
    text = unescape(found[0].decode())
    return b"".join(b"&#%d;" % ord(character) for character in ("\ufffd" if len(text) > 2 else text))


def _html(element: Element, notes: list[str]) -> str:
    name = name_of(element)
    if name in _UNPRINTED:
        return ""
    if name == "xref" and element.get("ref-type") == "fn":
        return _call(element.get("rid", ""))
    if name == "article-meta":
        return "".join(_html(part, notes) for part in element if name_of(part) in _FRONT_MATTER)
    if name == "alternatives" and len(element):
        return _html(next((part for part in element if name_of(part) == "math"), element[0]), notes)
    if name == "math":
        return escape(formula_text(element))
    if name == "tex-math":
        return escape(formula_from_tex(_AROUND_FORMULA.sub("", element.text or "")))
    if name == "ref":
        return _reference(element, notes)
    inner = escape(element.text or "") + "".join(_html(part, notes) + escape(part.tail or "") for part in element)
    return _around(inner, element, notes)


def _around(inner: str, element: Element, notes: list[str]) -> str:
    """An element whose content is read as it stands."""
    name = name_of(element)
    if name == "fn":
        mark, anchor = escape(_text(child(element, "label"))), element.get("id") or f"note-{len(notes)}"
        words = inner.lstrip().removeprefix(mark)
        notes.append(f'<div role="doc-footnote" id="{escape(anchor)}" data-mark="{mark}">{words}</div>')
        return "" if element.get("id") else _call(anchor)
    if name == "xref" and element.get("ref-type") == "bibr":
        return f'<span data-cites="{escape(element.get("rid", ""))}">{inner}</span>'
    if name in ("ext-link", "uri") and (address := attribute(element, "href")):
        address = f"https://doi.org/{address}" if address.startswith("10.") else address
        return f'<a href="{escape(address)}">{inner or escape(address)}</a>'
    return f"<{tag}>{inner}</{tag}>" if (tag := _TAGS.get(name)) else inner + " " * (name == "label")


def _call(anchor: str) -> str:
    return f'<a role="doc-noteref" href="#{escape(anchor)}"></a>'


def _reference(element: Element, notes: list[str]) -> str:
    """An entry for each work that a `ref` holds. Of alternatives, the one with the printed text is taken."""
    citations = [part for part in element if name_of(part) in (*_CITATIONS, "note")]
    citations += [part for name in _CITATIONS for part in children(child(element, "citation-alternatives"), name)][:1]
    printed = [part for part in citations if name_of(part) == "mixed-citation"]
    entries = []
    for index, citation in enumerate(printed or citations):
        is_data = any(name_of(part) in ("source", "person-group", "name", "article-title") for part in citation)
        punctuated = any(text.strip() for text in (citation.text, *(part.tail for part in citation)) if text)
        text = _written(citation) if is_data and not punctuated else _printed(citation, notes)
        label = _text(child(element, "label")) if index == 0 else ""
        key = escape(element.get("id", "") if index == 0 else citation.get("id", ""))
        label += "." * label.isdigit()
        entries.append(f'<div role="doc-biblioentry" id="{key}" data-entry-key="{key}">{escape(label)} {text}</div>')
    return "".join(entries)


def _printed(citation: Element, notes: list[str]) -> str:
    """A citation that has its own punctuation, less what a style sheet puts between the parts of names."""
    for part in citation.iterdescendants():
        following = part.getnext()
        if name_of(part) == "pub-id" and (kind := part.get("pub-id-type", "")) in ("doi", "pmid", "pmcid"):
            before = citation.text if (previous := part.getprevious()) is None else previous.tail
            part.text = part.text if kind in (before or "").lower() else f" {kind.upper()}: {part.text or ''}"
        elif following is not None and name_of(part) in _NAMES and not (part.tail or "").strip():
            part.tail = ", " if name_of(following) in (*_NAMES, "etal") else " "
        elif (
            following is not None and not part.tail and not {name_of(part), name_of(following)} & {*_TAGS, "sub", "sc"}
        ):
            part.tail = "–" if name_of(following) == "lpage" else " "
        if name_of(part) == "etal":
            part.text = part.text or "et al."
    return _html(citation, notes)


def _written(citation: Element) -> str:
    """A citation that is only its fields, in the plain style that biblatex's entries are given."""
    fields = {field: _text(part) for name, field in _FIELDS.items() for part in children(citation, name)[:1]}
    for group in (citation, *children(citation, "person-group")):
        role = group.get("person-group-type", "author")
        if names := [_name(part) for part in group if name_of(part) in _NAMES]:
            fields[role] = "; ".join(filter(None, [fields.get(role), *names]))
        if child(group, "etal") is not None:
            fields[f"more{role}"] = "true"
    kind = citation.get("publication-type") or citation.get("citation-type") or ""
    titles = (_text(child(citation, name)) for name in ("article-title", "chapter-title", "part-title", "data-title"))
    title, source = next(filter(None, titles), ""), _text(child(citation, "source"))
    fields["title"] = title
    fields["journal" if kind == "journal" else "booktitle" if title else "title"] = source
    fields.setdefault("pages", "–".join(filter(None, (_text(child(citation, end)) for end in ("fpage", "lpage")))))
    fields["doi"] = _text(citation.find("{*}pub-id[@pub-id-type='doi']"))
    people, title, rest = map(escape, written_blocks(kind, fields))
    return f"{people} <span data-title-block>{title}</span> {rest}"


def _name(element: Element) -> str:
    parts = [_text(child(element, name)) for name in ("surname", "given-names", "suffix")]
    return ", ".join(filter(None, parts)) or _text(element)


def _text(element: Element | None) -> str:
    return "" if element is None else " ".join(unescape(re.sub("<[^>]*>", "", _html(element, []))).split())
