"""Markdown, with tables, footnotes, front matter and pandoc's citations. It is read as the page that it stands for."""

import re
from collections.abc import Iterator, Sequence
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from citeparse import limits
from citeparse.document import Document, Line
from citeparse.errors import CiteparseError
from citeparse.lexicon import Lexicon
from citeparse.readers.markup.html import html_paragraphs
from citeparse.readers.markup.paragraphs import Paragraph, lines_of

_ATTRIBUTES = r"""\{(?:-|[#.][^{}\n]{1,200}|\w+="[^{}\n]{1,200})\}"""
_SPAN = re.compile(rf"\[((?:\\.|[^\[\]\\]|\[[^\[\]]{{0,200}}\]){{0,5000}}+)\]{_ATTRIBUTES}")
_UNPRINTED = re.compile(rf"^ {{0,3}}:{{3,}}[^\n]*|(?<=[ )>]){_ATTRIBUTES}|(?<=[-*] )\[[ xX]\] ", re.MULTILINE)
_KEY = r"(?<![\w@/.])@(?!(?:fig|tbl|sec|eq|lst)[:-])(\w(?:\w|[:.#$%&+?<>~/-](?=\w))*)"  # but for cross-references
_SPECIAL = re.compile(
    rf"""(?: https?:// | www\. | 10\.\d{{4,9}}/ ) \S+
       | (?P<citation> \[ [^\[\]]{{0,200}}? {_KEY} [^\[\]]{{0,500}} \] | {_KEY} )
       | \^ (?P<raised> [^\s^]{{1,40}} ) \^
       | (?<!-) (?P<dash> ---? ) (?!-)""",
    re.VERBOSE,
)
_LINK_END = re.compile(r"[*_`]*\](?:\([^\n)]*\)|\[[^\n\]]*\])?")


def read_markdown(content: str, document: Document, lexicon: Lexicon) -> list[Line]:
    """The paragraphs and notes of a Markdown text."""
    return lines_of(markdown_paragraphs(content, lexicon), lexicon)


def markdown_paragraphs(source: str, lexicon: Lexicon) -> list[Paragraph]:
    # An indent is a hanging one, and never code.
    parser = MarkdownIt("commonmark", {"maxNesting": limits.MARKDOWN_NESTING}).enable("table")
    parser.disable(["code", "text_join"]).use(front_matter_plugin).use(footnote_plugin, move_to_end=False)
    environment: dict[str, Any] = {}
    tokens = parser.parse(_without_attributes(source), environment)
    if any(token.level >= limits.MARKDOWN_NESTING - 1 for token in tokens):
        raise CiteparseError("markup-too-deep", limit=limits.MARKDOWN_NESTING)
    _Rewriter(source, environment.get("footnotes", {})).rewrite(tokens)
    return html_paragraphs(parser.renderer.render(tokens, parser.options, environment), lexicon)


def _without_attributes(text: str) -> str:
    """The text without check boxes, and pandoc's divisions, spans and attributes. Each line keeps its number."""
    for _ in range(3 * ("]{" in text)):  # spans nest
        text = _SPAN.sub(r"\1", text)
    return _UNPRINTED.sub("", text)


class _Rewriter:
    """Turns text and notes into HTML that says where each stands in the source. The parser only knows their lines."""

    def __init__(self, source: str, notes: dict[str, Any]) -> None:
        self._source, self._notes = source, notes
        self._line_starts = [0, *(found.end() for found in re.finditer(r"\n|\Z", source))]
        self._position = self._end = 0  # of what is left of the block that is being read
        self._cites = "[@" in source or "[-@" in source or bool(re.search(r"\[\w[^\[\]\n]{0,40} @\w", source))

    def rewrite(self, tokens: list[Token]) -> None:
        items = 0
        inline_notes: list[Token] = []
        for token in tokens:
            items += token.nesting * (token.tag == "li")
            if token.map and token.nesting >= 0:
                start, self._end = (self._line_starts[min(line, len(self._line_starts) - 1)] for line in token.map)
                self._position = max(self._position, start)
                token.attrs["data-source"] = f"{start} {self._end}"
            if token.type == "footnote_reference_open":
                place = self._notes["refs"].get(f":{token.meta['label']}", -1)
                _as_html(token, _note_opening(place + 1 if place >= 0 else token.meta["label"]))
            elif token.type == "footnote_reference_close":
                _as_html(token, "</div>")
            elif token.type == "inline":
                token.children = _with_caption(token.children or [])
                # Outside an item, line ends are kept, since a list may be typed one reference a line.
                self._rewrite_inline(token.children, " " if items else "<br>", inline_notes)
        tokens += inline_notes

    def _rewrite_inline(self, tokens: Sequence[Token], line_end: str, notes: list[Token]) -> None:
        for token in tokens:
            if token.type == "text":
                _as_html(token, "".join(self._text(token.content)))
            elif token.type == "text_special":  # an escape or an entity
                _as_html(token, _span(token.content, self._find(token.markup), len(token.markup)))
            elif token.type == "softbreak":
                _as_html(token, line_end)
            elif token.type in ("html_inline", "code_inline"):
                self._find(token.content)
            elif token.type == "link_close" and (end := _LINK_END.match(self._source, self._position)):
                self._position = end.end()
            elif token.type == "footnote_ref":
                if within := self._notes["list"][token.meta["id"]].get("tokens"):  # written within its sentence
                    self._rewrite_inline(within, " ", notes)
                    opening = Token("html_inline", "", 0, content=_note_opening(token.meta["id"] + 1))
                    closing = Token("html_inline", "", 0, content="</div>")
                    notes.append(Token("inline", "", 0, children=[opening, *within, closing]))
                elif "label" in token.meta:
                    self._find(f"[^{token.meta['label']}]")
                _as_html(token, f'<a role="doc-noteref" href="#note-{token.meta["id"] + 1}"></a>')

    def _text(self, text: str) -> Iterator[str]:
        start = self._find(text)

        def span(first: int, last: int, printed: str | None = None) -> str:
            return _span(printed or text[first:last], None if start is None else start + first, last - first)

        done = 0
        for found in _SPECIAL.finditer(text):
            yield span(done, found.start())
            if found["citation"] and self._cites:
                yield f'<span data-cites="{escape(" ".join(re.findall(_KEY, found[0])))}">{span(*found.span())}</span>'
            elif found["raised"]:
                yield f"<sup>{span(*found.span('raised'))}</sup>".replace("--", "–")
            else:
                yield span(*found.span(), {"--": "–", "---": "—"}.get(found["dash"]))
            done = found.end()
        yield span(done, len(text))

    def _find(self, text: str) -> int | None:
        if (start := self._source.find(text, self._position, self._end)) < 0:
            return None
        self._position = start + len(text)
        return start


def _with_caption(tokens: list[Token]) -> list[Token]:
    """A picture that is a paragraph of its own is a figure, and pandoc prints its description as the caption."""
    if [token.type for token in tokens] != ["image"]:
        return tokens
    return [
        Token("caption_open", "figcaption", 1),
        *(tokens[0].children or ()),
        Token("caption_close", "figcaption", -1),
    ]


def _span(text: str, start: int | None, length: int) -> str:
    source = "" if start is None else f' data-source="{start} {start + length}"'
    return f"<span{source}>{escape(text)}</span>" if text else ""


def _note_opening(mark: object) -> str:
    return f'<div role="doc-footnote" id="note-{escape(str(mark))}" data-mark="{escape(str(mark))}">'


def _as_html(token: Token, html: str) -> None:
    token.type, token.content = "html_inline", html
