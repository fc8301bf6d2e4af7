"""What the elements of a web page are, by their tags and by the names that publishers and programs give them."""

import re
from functools import lru_cache

from selectolax.lexbor import LexborNode

from citeparse.lexicon import Lexicon, fold
from citeparse.readers.markup.paragraphs import FEWEST_DATA_CELLS

Traits = frozenset[str]

_BY_TAG = {
    "heading": "h1 h2 h3 h4 h5 h6 summary",
    "block": "h1 h2 h3 h4 h5 h6 summary p div li dd dt tr td th ol ul dl table blockquote pre section hr article aside"
    " header footer main figure figcaption caption address center details form",
    "unseen": "head script style template noscript nav button select textarea svg iframe rt dialog title",
    "caption": "caption figcaption",
    "list": "ol ul",
    "formula": "math mml:math mjx-container",
    "bold": "b strong",
    "italic": "i em",
    "raised": "sup",
}
# Among an element's role, classes and id.
_BY_NAME = {
    "unseen": r"(?i:navigation|doc-backlink|doc-noteref|footnote-(?:back|ref|backref)|sdfootnote(?:sym|anc)|navbox"
    r"|mw-(?:cite-backlink|editsection)|cs1-(?:maint|hidden-error|visible-error)|noprint|sr-only|Z3988|reversefootnote"
    r"|(?:u-)?visually-?hidden|\S{0,40}(?:extra|ref|references?)[-_]*links|ltx_bib_cited|ltx_note_mark)",
    "reference": r"doc-biblioentry|csl-entry|ltx_bibitem|bibitem|(?:mixed|element)-citation|ref-cit-blk|cite_note-\S+",
    "references": r"(?i:doc-bibliography"
    r"|(?:\S{0,40}[-_])?(?:references|ref(?:erences?)?[-_]?list|bibliography|bib-?list|cit-list))",
    "note": r"doc-(?:foot|end)note|footnote-item|(?:ftn|edn|sdfootnote|sdendnote)\d+",
    "notes": "doc-endnotes|footnotes|endnotes",
    "label": r"(?:\S*[-_])?(?:label|order|number|num|counter|left-margin)",
    "latexml label": "ltx_tag_bibitem",
    "formula": r"MathJax\w*|mjx-chtml|katex|mwe-math-element",
    "bold": r"\S*bold\S*",
    "italic": r"\S*italic\S*",
}
_BY_STYLE = {
    "hidden": r"(?i)display\s*:\s*none|visibility\s*:\s*hidden|mso-hide\s*:\s*all",
    "set apart": r"(?i)display\s*:\s*(?:block|list-item)",
    "bold": "bold",
    "italic": "italic",
    "raised": "vertical-align: ?super",
}

_LONGEST_PART = 80  # of an item in a nested list that is only a part of the outer item: a name, a venue or a link
_MOST_BLOCKS = 6  # of one item
_LONGEST_HEADED_ITEM = 600


@lru_cache(4096)
def traits_of(tag: str, role: str | None, classes: str | None, identifier: str | None, style: str | None) -> Traits:
    """
    >>> sorted(traits_of("div", None, "csl-entry wide", None, "font-style: italic"))
    ['block', 'italic', 'reference']
    """
    found = {trait for trait, tags in _BY_TAG.items() if f" {tag} " in f" {tags} "}
    for name in " ".join(filter(None, (role, classes, identifier))).split():
        found.update(trait for trait, pattern in _BY_NAME.items() if re.fullmatch(pattern, name))
    return frozenset(found).union(trait for trait, pattern in _BY_STYLE.items() if style and re.search(pattern, style))


def is_unseen(node: LexborNode, traits: Traits, lexicon: Lexicon, *, in_entry: bool) -> bool:
    """Whether an element is no part of the text."""
    # A whole list of references is often hidden until it is asked for, so a hidden block outside an entry is read.
    if "unseen" in traits or ((in_entry or "block" not in traits) and ("hidden" in traits or "hidden" in node.attrs)):
        return True
    if not in_entry:
        return False
    if node.tag == "a" and (node.attributes.get("href") or "").startswith("#"):  # an arrow that leads back to the text
        return not any(map(str.isalnum, node.text()))
    if "latexml label" in traits:  # which may repeat the authors and the year
        return bool(re.search(r"\w.*[ (]\d{4}", node.text()))
    return "list" in traits and _is_row_of_buttons(node, lexicon)


def _is_row_of_buttons(node: LexborNode, lexicon: Lexicon) -> bool:
    texts = [fold(link.text()) for link in node.css("a")]
    only_links = "".join(texts).replace(" ", "") == fold(node.text()).replace(" ", "")
    return only_links and not lexicon.folded("link_label", "button_label").isdisjoint(texts)


def is_row_of_data(row: LexborNode) -> bool:
    """Old pages are laid out in tables, whose cells hold whole lists."""
    return len(list(row.iter())) >= FEWEST_DATA_CELLS and not row.css_first("p ~ p, br ~ br, li, table")


def is_one_item(item: LexborNode) -> bool:
    """Whether a list's item is one thing, with its paragraphs and nested lists, and not a section that holds others."""
    if item.css_first("h1, h2, h3, h4") and len(item.text()) > _LONGEST_HEADED_ITEM:
        return False
    nested = (each for each in item.css("li") if each.mem_id != item.mem_id)
    if any(len(" ".join(each.text().split())) > _LONGEST_PART for each in nested):
        return False
    return len(item.css("p, br")) <= _MOST_BLOCKS
