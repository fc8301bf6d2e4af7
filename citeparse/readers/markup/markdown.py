"""Markdown, with tables, footnotes, front matter and pandoc's citations. It is read as the page that it stands for.

The parser counts bytes, so the source is handled as UTF-8. What is taken out of it is first overwritten with zeros,
which keeps the places of the rest.
"""

import re
from collections.abc import Iterator
from html import escape, unescape
from itertools import accumulate
from typing import Any

from pyromark import Options, events_with_range

from citeparse.document import Document, Line
from citeparse.lexicon import Lexicon
from citeparse.readers.markup.html import html_paragraphs
from citeparse.readers.markup.numerals import whole_number
from citeparse.readers.markup.paragraphs import Paragraph, lines_of

# It is empty, or its first line is a field or a comment. Any other text between two rules is a part of the document.
FRONT_MATTER = r"(?sm)\A---[ \t]*\n((?:[ \t]*[\"']?[^\s:,]+(?: [^\s:,.]+){0,2} ?:(?=\s)|#).*?\n)??(?:---|\.\.\.)[ \t]*$"

_OPTIONS = Options.ENABLE_TABLES | Options.ENABLE_FOOTNOTES | Options.ENABLE_TASKLISTS
_TAGS = {
    "Paragraph": "p", "Heading": "h2", "BlockQuote": "blockquote", "CodeBlock": "pre", "List": "ul", "Item": "li",
    "Table": "table", "TableHead": "tr", "TableRow": "tr", "TableCell": "td", "FootnoteDefinition": "div",
    "Emphasis": "i", "Strong": "b", "Link": "a", "Image": "template", "Rule": "hr", "HardBreak": "br",
}  # fmt: skip

# From after a bracket to its partner, which is in the same paragraph, past two levels of brackets within.
_BRACKETED = rb"(?:\\.|[^\[\]\\\n]|\n(?!\s*\n)|\[(?:[^\[\]]|\[[^\[\]]{0,200}\]){0,2000}+\]){0,9000}+(\])"
_ATTRIBUTES = rb"""\{(?:-|[#.][^{}\n]{1,200}|\w+="[^{}\n]{1,200})\}"""
_SPAN = rb"(\[)(?<!\\\[)(?=%b(%b))" % (_BRACKETED, _ATTRIBUTES)  # it looks ahead, since spans nest
_UNPRINTED = rb"(?m)(^ {0,3}:{3,}[^\n]*|(?<=[ )>])%b)" % _ATTRIBUTES
_INLINE_NOTE = rb"\^\[(?<!\\\^\[)%b(?![\^(])" % _BRACKETED
_NOTE_START, _NOTE_END = 2, 3  # stand for the brackets of a note that is written within its sentence
_CALL = re.compile(r'<a data-call="(?P<label>[^"]*)">|\x02(?P<text>[^\x02\x03]*)\x03')

_KEY = r"(?<![\w@/.\\])@(?!(?:fig|tbl|sec|eq|lst)[:-])(\w(?:\w|[:.#$%&+?<>~/-](?=\w))*)"  # but for cross-references
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])|&\#?\w{1,32};")
_SPECIAL = re.compile(
    rf"""(?: https?:// | www\. | 10\.\d{{4,9}}/ ) (?: [^\s\\\x02\x03] | \\_ )+
       | (?P<citation> \[ [^\[\]\x02\x03]{{0,200}}? {_KEY} [^\[\]\x02\x03]{{0,500}} \] | {_KEY} )
       | \^ (?P<raised> [^\s^\x02\x03]{{1,40}} ) \^
       | (?<!-) (?P<dash> ---? ) (?!-)
       | (?P<note> [\x02\x03] ) | {_ESCAPE.pattern}""",
    re.VERBOSE,
)
_HIDING_TAG = re.compile(r"<(script|style|title|textarea|template|noscript|iframe|select|button|svg|nav|dialog)\b")
_MAY_BE_SPECIAL = re.compile(r"[@^\\&\x02\x03]|--")


def read_markdown(content: str, document: Document, lexicon: Lexicon) -> list[Line]:
    """The paragraphs and notes of a Markdown text."""
    return lines_of(markdown_paragraphs(content, lexicon), lexicon)


def markdown_paragraphs(source: str, lexicon: Lexicon, *, traced: bool = False) -> list[Paragraph]:
    """If they are `traced`, each paragraph and each piece knows its stretch of the source."""
    data = source.encode(errors="replace")
    marked = _as_commonmark(data)
    places = []
    if traced:
        counts = accumulate(byte & 0xC0 != 0x80 for byte in data)  # of the characters that have begun
        places = [count - 1 for count, byte in zip(counts, marked, strict=True) if byte] + [len(source)]
    paragraphs = html_paragraphs(_with_notes(_Page(marked.replace(b"\0", b""), places).html()), lexicon)
    notes = [each for each in paragraphs if f"note-{each.mark}" in each.anchors]
    notes.sort(key=lambda note: whole_number(note.mark, len(data)))  # as "ibid." needs them, however they were typed
    return [each for each in paragraphs if f"note-{each.mark}" not in each.anchors] + notes


def _as_commonmark(data: bytes) -> bytes:
    """Erase front matter, pandoc's spans and divisions, and indents, which are hanging ones and never code."""
    marked = bytearray(data.replace(b"\2", b"\0").replace(b"\3", b"\0"))
    erased = [found.span() for found in re.finditer(FRONT_MATTER.encode(), data)]
    for pattern in (_SPAN, _UNPRINTED):
        erased += [span for found in re.finditer(pattern, data) for span in found.regs[1:]]
    for event, stretch in events_with_range(data.decode(), options=_OPTIONS) if re.search(rb"    |\t", data) else ():
        if event == {"Start": {"CodeBlock": "Indented"}}:
            line = data.rfind(b"\n", 0, stretch["start"]) + 1
            margin = max(stretch["start"] - line - 4, 0)  # that of the item or the quotation which holds it
            indents = re.compile(rb"(?m)^.{%d}([ \t]+)" % margin).finditer(data, line, stretch["end"])
            erased += [found.span(1) for found in indents]
    for found in re.finditer(_INLINE_NOTE, data):
        marked[found.start() : found.start() + 2], marked[found.start(1)] = (0, _NOTE_START), _NOTE_END
    for start, end in erased:
        marked[start:end] = bytes(end - start)
    return bytes(marked)


class _Page:
    """Writes HTML from the parser's events. `places` says where each byte stood in the source, if that is wanted."""

    def __init__(self, data: bytes, places: list[int]) -> None:
        self._data, self._places = data, places
        self._cites = bool(re.search(rb"\[(?:-|\w[^\[\]\n]{0,40} )?@\w", data))
        self._open: list[tuple[str, int, int]] = [("body", 0, 0)]  # the tags, with their stretches

    def html(self) -> str:
        events = events_with_range(self._data.decode(), options=_OPTIONS, merge_text=True)
        return "".join(self._event(*_named(event), stretch["start"], stretch["end"]) for event, stretch in events)

    def _event(self, name: str, value: Any, start: int, end: int) -> str:
        match name:
            case "Start":
                return self._opening(*_named(value), start, end)
            case "End":
                return f"</{self._open.pop()[0]}>"
            case "Text" if self._open[-1][0] != "pre":
                if self._data[start - 1 : start] == b"\\" and not value[0].isalnum():
                    start -= 1  # the parser leaves out the backslash of an escape at the beginning
                return "".join(self._text(self._data[start:end].decode(), start))
            case "Text" | "Code":
                return escape(value.translate({_NOTE_START: "^[", _NOTE_END: "]"}))
            case "InlineHtml" if self._is_never_closed(value, end):
                return escape(value)
            case "Html" | "InlineHtml":
                return str(value)
            case "SoftBreak":  # outside an item, line ends are kept, since a list may be typed one reference a line
                return " " if any(tag == "li" for tag, _, _ in self._open) else "<br>"
            case "FootnoteReference":
                return f'<a data-call="{escape(value.casefold())}">'
        return f"<{_TAGS[name]}>" if name in _TAGS else ""

    def _is_never_closed(self, tag: str, end: int) -> bool:
        """A sentence may name an element that, left open, would hide the rest of the document."""
        found = _HIDING_TAG.match(tag)
        return bool(found and f"</{found[1]}".encode() not in self._data[end : self._open[-1][2]])

    def _opening(self, name: str, value: Any, start: int, end: int) -> str:
        tag, attributes = _TAGS.get(name, "x-unknown"), ""  # a tag that no HTML in the text can close
        outer, *stretch = self._open[-1]
        if name == "List" and value is not None:
            tag, attributes = "ol", f' start="{value}"'
        elif name == "Link":
            attributes = f' href="{"mailto:" * (value["link_type"] == "Email")}{escape(value["dest_url"])}"'
        elif name == "FootnoteDefinition":
            attributes = f' data-note="{escape(value.casefold())}"'
        elif name == "Image" and outer == "p" and self._data[slice(*stretch)].strip() == self._data[start:end]:
            tag = "figcaption"  # pandoc prints the description of a picture that is a paragraph of its own
        self._open.append((tag, start, end))
        if self._places and tag in ("p", "li", "h2"):  # a block takes its whole lines
            above, last = self._data.rfind(b"\n", 0, start), self._data.find(b"\n", end - 1)
            attributes = f' data-source="{0 if above < 0 else self._places[above] + 1} {self._places[last]}"'
        return f"<{tag}{attributes}>"

    def _text(self, typed: str, start: int) -> Iterator[str]:
        def place(index: int) -> int:
            return start + len(typed[:index].encode())

        def span(first: int, last: int, printed: str | None = None) -> str:
            text = escape(printed or _ESCAPE.sub(lambda found: found[1] or unescape(found[0]), typed[first:last]))
            if not (text and self._places):
                return text
            return f'<span data-source="{self._places[place(first)]} {self._places[place(last) - 1] + 1}">{text}</span>'

        done = 0
        for found in _SPECIAL.finditer(typed) if _MAY_BE_SPECIAL.search(typed) else ():
            yield span(done, found.start())
            if found["citation"] and self._cites:
                yield f'<span data-cites="{escape(" ".join(re.findall(_KEY, found[0])))}">{span(*found.span())}</span>'
            elif found["raised"]:
                yield from ("<sup>", *self._text(found["raised"], place(found.start("raised"))), "</sup>")
            else:
                yield found["note"] or span(*found.span(), {"--": "–", "---": "—"}.get(found["dash"]))
            done = found.end()
        yield span(done, len(typed))


def _with_notes(page: str) -> str:
    """Number the notes in the order of their calls. One that is never called has its label for a mark."""
    numbers: dict[str | int, int] = {}
    inline: list[str] = []

    def opening(mark: object) -> str:
        return f'<div role="doc-footnote" id="note-{mark}" data-mark="{mark}">'

    def call(found: re.Match[str]) -> str:
        number = numbers.setdefault(found["label"] or found.start(), len(numbers) + 1)
        if found["text"]:
            inline.append(f"{opening(number)}{found['text']}</div>")
        return f'<a role="doc-noteref" href="#note-{number}"></a>'

    page = _CALL.sub(call, page) + "".join(inline)
    return re.sub(r'<div data-note="([^"]*)">', lambda found: opening(numbers.get(found[1], found[1])), page)


def _named(event: Any) -> tuple[str, Any]:
    """An event is a name, or a name with a value."""
    return (event, None) if isinstance(event, str) else next(iter(event.items()))
