"""Markdown, with tables, footnotes and front matter. It is read as the web page that it stands for."""

import re
from collections.abc import Sequence
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from citeparse import limits
from citeparse.errors import CiteparseError
from citeparse.lexicon import Lexicon
from citeparse.reading.document import Document
from citeparse.reading.markup.html import read_html
from citeparse.reading.plain.quoting import without_check_boxes

_ATTRIBUTES = r"""\{(?:-|[#.][^{}\n]{1,200}|\w+="[^{}\n]{1,200})\}"""
_SPAN = re.compile(rf"\[((?:\\.|[^\[\]\\]|\[[^\[\]]{{0,200}}\]){{0,5000}}+)\]{_ATTRIBUTES}")
_DIVISION = re.compile(rf"^ {{0,3}}:{{3,}}[^\n]*|(?<=[ )>]){_ATTRIBUTES}", re.MULTILINE)
_DASH = re.compile(r"(?:https?://|www\.|10\.\d{4,9}/)\S+|(?<=[^-])(---?)(?=[^-])")


def read_markdown(text: str, file: str, lexicon: Lexicon) -> Document:
    """The paragraphs and notes of a Markdown text."""
    # Line ends are kept, since a list may be typed one reference a line. An indent is a hanging one, and never code.
    parser = (
        MarkdownIt("commonmark", {"breaks": True, "maxNesting": limits.MARKDOWN_NESTING})
        .enable("table")
        .disable("code")
    )
    parser.use(front_matter_plugin).use(footnote_plugin, move_to_end=False)
    notes: dict[str, Any] = {}
    tokens = parser.parse(_without_attributes(without_check_boxes(text.replace("\0", ""))), notes)
    if any(token.level >= limits.MARKDOWN_NESTING - 1 for token in tokens):
        raise CiteparseError(
            f"{file}: nests its markup deeper than the limit of {limits.MARKDOWN_NESTING};"
            " paste the references into a text file"
        )
    called = notes.get("footnotes", {})

    def open_note(_: object, tokens: Sequence[Token], index: int, *__: object) -> str:
        label = tokens[index].meta["label"]
        place = called["refs"].get(f":{label}", -1)
        return f'<div role="doc-footnote" data-mark="{place + 1 if place >= 0 else escape(label)}">'

    parser.add_render_rule("footnote_reference_open", open_note)
    parser.add_render_rule("footnote_reference_close", lambda *_: "</div>")
    parser.add_render_rule("footnote_ref", lambda *_: "")
    parser.add_render_rule("text", lambda _, tokens, index, *__: escape(_with_dashes(tokens[index].content)))
    page = parser.renderer.render(tokens, parser.options, notes)
    for place, note in called.get("list", {}).items():
        if "tokens" in note:  # written within its sentence
            words = parser.renderer.renderInline(note["tokens"], parser.options, notes)  # type: ignore[attr-defined]
            page += f'<div role="doc-footnote" data-mark="{place + 1}">{words}</div>'
    return read_html(page, file, lexicon)


def _without_attributes(text: str) -> str:
    """The text without pandoc's divisions, spans and attributes, in which it writes its own lists of references."""
    for _ in range(3 * ("]{" in text)):  # spans nest
        text = _SPAN.sub(r"\1", text)
    return _DIVISION.sub("", text)


def _with_dashes(text: str) -> str:
    return _DASH.sub(lambda found: {"--": "–", "---": "—"}.get(found[1], found[0]), text) if "--" in text else text
