"""Taking out the markup that comes along when a reference is pasted: tags, entities, Markdown and LaTeX.

Titles and addresses have the same characters, so only what is unmistakably markup goes.
"""

import re

from citeparse.text.cleaning import clean

# Compiled when first needed.
_TAG = r"""<(/?)([A-Za-z][\w:-]{0,30})((?:\s+[\w:-]+(?:=(?:"[^"<]*"|'[^'<]*'|[^\s<>"']+))?)*+)\s*(/?)>"""
_HREF = r"""href=["']?(https?://[^\s"'>]+)"""
_DOI_LINK = r"https?://(?:dx\.|www\.)?doi\.org/(10\.\d{4,9}/\S+)"
_ENTITY = r"&(?:amp;)*(?:[A-Za-z][A-Za-z\d]{1,30}|#\d{1,7}|#[xX][\dA-Fa-f]{1,6});"
_LINK = r"""\[((?:[^\[\]]|\[[^\[\]]{0,99}\]){0,500})\]
    \(<?((?:https?://|www\.|[#/])(?:[^\s()<>]|\([^\s()]{0,99}\)){0,2000})>?(?:\ "[^"]{0,200}")?\)"""
_EMPHASIS = r"""(?<![^\s(\[“"‘«]) (\*{1,3}|_(?!_)|__(?=\w+\ )) ([\w“"‘«(\[](?<!_) [^*]{0,500}?) (?<![\s*_]) \1
    (?![^\s.,;:!?)\]”"’»(] | [.:]\w\w)"""
_BACK_LINKS = r"^[\^↑] (?:[^:\d]{1,15}: ?)?a b(?: [a-z])* (?=.)"  # a wiki's, one for each time that the work is cited
_CHAT_SOURCE = r":?contentReference\[oaicite:\d+\]\{index=\d+\}"  # left by copying a chat's answer
_MOST_MARKS = 200  # of emphasis, each of which may be sought a partner
_BLOCK_TAGS = frozenset({"p", "li", "div", "ul", "ol", "dd", "dt", "td", "tr", "blockquote", "h1", "h2", "h3", "h4"})


def without_markup(text: str) -> str:
    r"""A clean text as it was meant to be seen. The address of a link goes to its end.

    >>> without_markup("Roe, A. &amp; Ito, K. [*Tides*](https://example.org/t). <b>4</b>, p < 5.")
    'Roe, A. & Ito, K. Tides. 4, p < 5. https://example.org/t'
    >>> without_markup(r"M{\"o}ll, K. \emph{Costs of \$5}, 1--9.")
    'Möll, K. Costs of $5, 1–9.'
    """
    original = text
    if text[:1] in "^↑":
        text = re.sub(_BACK_LINKS, "", text)
    if "oaicite" in text:
        text = re.sub(_CHAT_SOURCE, "", text)
    if "&" in text and ";" in text:
        text = re.sub(_ENTITY, _character, text)
    if "<" in text:
        text = without_tags(text)
    if "](" in text:
        text = _without_links(text)
    if ("*" in text or "_" in text) and text.count("*") + text.count("_") <= _MOST_MARKS:
        for _ in range(2):  # bold within italics
            text = re.sub(_EMPHASIS, _unemphasised, text, flags=re.VERBOSE)
    if "\\" in text or "``" in text:
        from citeparse.readers.markup.fragments import without_commands

        text = without_commands(text)
    return original if text == original else clean(text)


def formula_from_tex(source: str) -> str:
    return without_markup(rf"\ensuremath{{{source.strip()}}}")


def without_tags(text: str) -> str:
    """The text less its tags. `<p>` may be a title's subject, so a bare opening tag goes only with its closing one."""
    closed = {name.lower() for name in re.findall(r"</([\w:-]{1,31})\s*>", text)}
    links: list[str] = []

    def replacement(tag: re.Match[str]) -> str:
        name = tag[2].lower()
        if name == "br" or (name in _BLOCK_TAGS and (name in closed or "=" in tag[3] or not tag.start())):
            return " "
        links.extend(re.findall(_HREF, tag[3]))
        return "" if name in closed or tag[4] or re.search("=[\"']", tag[3]) else tag[0]

    return with_link(re.sub(_TAG, replacement, text), links)


def _character(entity: re.Match[str]) -> str:
    from html import unescape
    from html.entities import html5

    name = re.sub(r"^&(?:amp;)*(?=.)", "", entity[0])
    return unescape(f"&{name}") if name[0] == "#" else html5.get(name, entity[0].replace("&amp;", "&"))


def _without_links(text: str) -> str:
    links: list[str] = []

    def replacement(link: re.Match[str]) -> str:
        if link[2][0] not in "#/":
            links.append(link[2])
        # One word after the reference's end is a button: "PDF", "link".
        last = re.match(r"\W*(?:\[|$)", text[link.end() : link.end() + 9])
        button = last and link[1].strip("[]").isalpha() and re.search(r"\d", text[: link.start()])
        return "" if button else link[1]

    bare = re.sub(_LINK, replacement, text, flags=re.VERBOSE)
    return with_link(re.sub(r"(?:\s*(?:\[\s*\]|\(\s*\)|\|))+\s*$", "", bare) if links else bare, links)


def _unemphasised(found: re.Match[str]) -> str:
    # An asterisk before a reference marks it, as in a meta-analysis, and has no partner.
    marks_entry = not found.start() and found[1] == "*" and re.search(r"\(\d{4}\)", found[2])
    return found[0] if marks_entry else found[2]


def with_link(text: str, links: list[str]) -> str:
    """The text, followed by the link that says most: a DOI, or else the only one, unless the text prints its own."""
    dois = {f"https://doi.org/{found[1]}" for link in links if (found := re.fullmatch(_DOI_LINK, link))}
    if re.search(r"10\.\d{4,9}/", text):
        return text
    if len(dois) == 1:
        return f"{text} {dois.pop()}"
    return f"{text} {links[0]}" if len(set(links)) == 1 and "://" not in text and "www." not in text else text
