"""What the elements of a web page are, by their tags and by the names that publishers and programs give them."""

import re

from selectolax.lexbor import LexborNode

from citeparse.lexicon import Lexicon, fold

HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6", "summary"})
BLOCKS = HEADINGS | frozenset(
    {"p", "div", "li", "dd", "dt", "tr", "td", "th", "ol", "ul", "dl", "table", "blockquote", "pre", "section", "hr"}
    | {"article", "aside", "header", "footer", "main", "figure", "figcaption", "caption", "address", "center"}
    | {"details", "form"}
)
_UNSEEN = frozenset(
    {"head", "script", "style", "template", "noscript", "nav", "button", "select", "textarea", "svg", "iframe", "rt"}
    | {"dialog", "title"}
)

# These are matched against an element's role, classes and id, each between spaces.
_CLUTTER = re.compile(
    r"""\ (?: navigation | doc-backlink | doc-noteref | footnote-(?:back|ref|backref) | sdfootnote(?:sym|anc) | navbox
          | mw-(?:cite-backlink|editsection) | cs1-(?:maint|hidden-error|visible-error) | noprint | sr-only | Z3988
          | (?:u-)?visually-?hidden | \S{0,40}(?:extra|ref|references?)[-_]*links | reversefootnote
          | ltx_bib_cited | ltx_note_mark ) \ """,
    re.VERBOSE | re.IGNORECASE,
)
REFERENCE = re.compile(
    r" (?:doc-biblioentry|csl-entry|ltx_bibitem|bibitem|(?:mixed|element)-citation|ref-cit-blk|cite_note-\S+) "
)
REFERENCES = re.compile(
    r" (?:doc-bibliography|(?:\S{0,40}[-_])?(?:references|ref(?:erences?)?[-_]?list|bibliography|bib-?list|cit-list)) ",
    re.IGNORECASE,
)
NOTE = re.compile(r" (?:doc-(?:foot|end)note|footnote-item|(?:ftn|edn|sdfootnote|sdendnote)\d+) ")
NOTES = re.compile(r" (?:doc-endnotes|footnotes|endnotes) ")
LABEL = re.compile(r"[-_ ](?:label|order|number|num|counter|left-margin) ")
FORMULA = re.compile(r" (?:MathJax\w*|mjx-chtml|katex|mwe-math-element) ")

_HIDDEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden|mso-hide\s*:\s*all", re.IGNORECASE)
_LONGEST_PART = 80  # of an item in a nested list that is only a part of the outer item: a name, a venue or a link
_MOST_BLOCKS = 6  # of one item
_LONGEST_HEADED_ITEM = 600


def is_unseen(node: LexborNode, names: str, lexicon: Lexicon, *, in_entry: bool) -> bool:
    """Whether an element is no part of the text."""
    tag, attributes = node.tag, node.attributes
    if tag in _UNSEEN or _CLUTTER.search(names):
        return True
    # A whole list of references is often hidden until it is asked for, so a hidden block outside an entry is read.
    if (in_entry or tag not in BLOCKS) and ("hidden" in attributes or _HIDDEN.search(attributes.get("style") or "")):
        return True
    if not in_entry:
        return False
    if tag == "a" and (attributes.get("href") or "").startswith("#"):  # an arrow that leads back to the text
        return not any(map(str.isalnum, node.text()))
    if " ltx_tag_bibitem " in names:  # LaTeXML repeats the authors and the year as a label
        return bool(re.search(r"\w.*[ (]\d{4}", node.text()))
    return tag in ("ul", "ol") and _is_row_of_buttons(node, lexicon)


def _is_row_of_buttons(node: LexborNode, lexicon: Lexicon) -> bool:
    texts = [fold(link.text()) for link in node.css("a")]
    only_links = "".join(texts).replace(" ", "") == fold(node.text()).replace(" ", "")
    return only_links and not lexicon.folded("link_label", "button_label").isdisjoint(texts)


def is_one_item(item: LexborNode) -> bool:
    """Whether a list's item is one thing, with its paragraphs and nested lists, and not a section that holds others."""
    if item.css_first("h1, h2, h3, h4") and len(item.text()) > _LONGEST_HEADED_ITEM:
        return False
    nested = (each for each in item.css("li") if each.mem_id != item.mem_id)
    if any(len(" ".join(each.text().split())) > _LONGEST_PART for each in nested):
        return False
    return len(item.css("p, br")) <= _MOST_BLOCKS
