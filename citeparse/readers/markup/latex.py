"""LaTeX source, and the .bbl files that BibTeX and biblatex write for it."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from citeparse.document import Document, Line, Role
from citeparse.errors import CiteparseError
from citeparse.lexicon import Lexicon
from citeparse.messages import Notice
from citeparse.readers.markup.biblatex import amsrefs_entry, biblatex_entries
from citeparse.readers.markup.paragraphs import PLAIN, Paragraph, lines_of
from citeparse.readers.markup.tex import Expander, Mark, Placed, tokens_of

_BIBLATEX = re.compile(r"^\s*\\entry\{[^{}]*\}\{", re.MULTILINE)
_SAYS_DOI = re.compile(r"(?i:doi(?::|\.org/)?)\s*$")
_BARE_DATE = re.compile(r"\s*\(?(?:\d{4}[a-z]?|n\.d\.)\)?[.,]?\s*")
_EMPHASIS = re.compile(r"(?:\\(?:em|emph|it|itshape|textit|sl|textsl|enquote)\b|``)(?!\W{0,3}et\b)")  # but for "et al."
_LOOSE = re.compile(r"(?<!\s)\s+(?=[,;.](?:\s|$)|\))|(?<=\()\s+")


def read_latex(content: str, document: Document, lexicon: Lexicon, *, body: bool = False) -> list[Line]:
    """The paragraphs, notes and references of a .tex or .bbl file. No other file is opened.

    If its `body` is wanted, it may only name its database, against which `check` can test its keys.
    """
    return lines_of(latex_paragraphs(content, document, lexicon, body=body), lexicon)


def latex_paragraphs(
    source: str, document: Document, lexicon: Lexicon, *, body: bool = False, traced: bool = False
) -> list[Paragraph]:
    """If they are `traced`, each paragraph and each piece knows its stretch of the source."""
    source = source.replace("\0", " ")
    expander = Expander(len(source))
    if _BIBLATEX.search(source) and r"\endentry" in source:
        rest = source.rpartition(r"\endentry")[2]
        if r"\entry" in rest or (r"\refsection" in source and r"\endrefsection" not in rest):
            document.notices.append(Notice("markup-cut-short"))
        return [written_entry(key, blocks) for key, blocks in biblatex_entries(source, expander)]
    if "\\" not in source:  # a list that was only given the ending
        source, traced = source.replace("%", r"\%").replace("$", r"\$"), False
    reader = _Reader(expander, traced)
    reader.read(expander.expand(tokens_of(source, placed=traced)), len(source))
    _account_for(reader, document, body)
    entries = [paragraph for paragraph in reader.paragraphs if paragraph.key]
    if entries and not _sets_names_apart(source, entries, lexicon):
        for entry in entries:
            entry.pieces = [piece._replace(style=piece.style._replace(title=False)) for piece in entry.pieces]
    return reader.paragraphs


def written_entry(key: str, blocks: Sequence[str]) -> Paragraph:
    """An entry from its blocks: the names, the title and the rest."""
    entry = Paragraph("reference", key=key)
    for index, block in enumerate(blocks):
        entry.add(f"{block} ", PLAIN._replace(title=index == 1))
    return entry


def _account_for(reader: "_Reader", document: Document, body: bool) -> None:
    """Say what the file holds elsewhere, or has lost."""
    named = reader.named
    if named["unread"]:
        raise CiteparseError("latex-package-unread", package=named["unread"][0])
    if not any(paragraph.role == "reference" for paragraph in reader.paragraphs):
        if named["database"] and not body:
            raise CiteparseError("latex-names-database", name=named["database"][0].split(",")[0].removesuffix(".bib"))
        if lists := [name for name in named["input"] + named["listed input"] if name.endswith(".bbl")]:
            raise CiteparseError("latex-names-list", name=lists[0])
    for kind, code in (("listed input", "latex-input-in-list"), ("input", "latex-input")):
        if named[kind]:
            document.notices.append(Notice(code, names=named[kind]))
    if reader.unended:
        document.notices.append(Notice("markup-cut-short"))


def _sets_names_apart(source: str, entries: Sequence[Paragraph], lexicon: Lexicon) -> bool:
    """Whether this style ends a block after the names, as most do. Others do so after the title, or only for a note."""
    small = lexicon.folded("and_word", "others_word", "editor_word")

    def opens_with_names(entry: Paragraph) -> bool:
        title = next((index for index, piece in enumerate(entry.pieces) if piece.style.title), None)
        text = "".join(piece.text for piece in entry.pieces[:title])
        words = [word for word in re.findall(r"[^\W\d_]{4,}", text) if word.islower() and word not in small]
        return title is not None and not words and not re.search(r"[:“‘] ?\S", text)

    titled = sum(bool(_EMPHASIS.search(item.partition(r"\newblock")[0])) for item in source.split(r"\bibitem")[1:])
    return 5 * sum(map(opens_with_names, entries)) >= 2 * len(entries) and 5 * titled < len(entries)


@dataclass
class _List:
    step: int  # 1 if it counts up, -1 if it counts down, and 0 for bullets
    items: list[Paragraph] = field(default_factory=list)


class _Reader:
    """Gathers text into paragraphs, as the marks among it say."""

    def __init__(self, expander: Expander, traced: bool) -> None:
        self._expander = expander
        self.paragraphs: list[Paragraph] = []
        self.named: dict[str, list[str]] = {"database": [], "input": [], "listed input": [], "unread": []}
        self.unended: set[str] = set()  # of the document, a "bibliography" of items, and one of "paragraphs"
        self._open = Paragraph()
        self._start = 0 if traced else None  # of the open paragraph, in the source
        self._interrupted: list[Paragraph] = []  # by a note, a heading or a caption
        self._blocks: list[int] = []  # the pieces with which the open entry's later blocks begin
        self._lists: list[_List] = []
        self._notes: Counter[str] = Counter()

    def read(self, pieces: Iterable[str | Mark], length: int) -> None:
        for piece in pieces:
            if isinstance(piece, str):
                if not (self._expander.style.keys and self._open.role == "reference"):
                    self._open.add(piece, self._expander.style, piece.stretch if isinstance(piece, Placed) else None)
            elif piece.name == "end document":
                self.unended.clear()
                break
            elif piece.name in _BREAKS and (self._open.key is not None or self._interrupted):
                self._open.add(" ")  # an entry with a key, a note and a heading are each one paragraph
            else:
                _HANDLERS.get(piece.name, _Reader._break)(self, *piece)
        else:
            self._expander.last_command = length
        self._begin()
        while self._lists:
            self._end_list()

    def _inline(self, name: str, value: str) -> None:
        match name:
            case "line":
                self._open.add("\n")
            case "block":
                self._blocks.append(len(self._open.pieces))
            case "doi":
                before = "".join(piece.text for piece in self._open.pieces[-8:])
                bare = value.startswith("10.") and not _SAYS_DOI.search(before)
                self._open.add(f" doi:{value}" if bare else value)
            case "bib":
                self._open.pieces += written_entry("", amsrefs_entry(value, self._expander)).pieces
            case "label":
                self._open.anchors.append(value)
                if self._open.mark or (self._open.role == "item" and self._lists and self._lists[-1].step > 0):
                    self._expander.numbers[value] = self._open.mark or str(len(self._lists[-1].items))
            case "database" | "input" | "unread":
                listed = name == "input" and (self._open.role == "item" or self.unended - {"document"})
                self.named["listed input" if listed else name].append(value)

    def _set_apart(self, name: str, value: str) -> None:
        """Begin or end a note, a heading or a caption, after which the paragraph around it goes on."""
        if name in ("note", "endnote"):
            self._notes[name] += not value
            anchor = f"note-{len(self.paragraphs)}"
            self._open.link(f"#{anchor}")
            self._interrupted.append(self._open)
            self._open = Paragraph("note", mark=value or str(self._notes[name]), anchors=[anchor])
        elif name != "end text":
            self._interrupted.append(self._begin())
            self._open = Paragraph("heading" if name == "heading" else "aside")
        elif self._interrupted:
            self.paragraphs.append(self._open)
            if self._open.role != "note" and self._start is not None:
                self._start = self._expander.next_position()
            self._open = self._interrupted.pop()

    def _break(self, name: str, value: str) -> None:
        in_items = "bibliography" in self.unended
        if name == "reference":
            if in_items and self._open.key is None:  # before the first entry stand definitions that print nothing
                self._open = Paragraph()
            self._begin("reference").key = value
        elif name == "item":
            self._begin("reference" if in_items else "item").add(f"{value} ")
            if self._lists and not value:
                self._lists[-1].items.append(self._open)
        elif in_items and name in ("paragraph", "environment"):
            self._open.add("\n")
        else:
            self._begin()

    def _environment(self, name: str, value: str) -> None:
        if name == "begin":
            self.unended.add(value)
        elif name == "end bibliography":
            self.unended &= {"document"}
        self._begin()
        if name == "list":
            self._lists.append(_List(int(value) if value in ("1", "-1") else 0))
        elif name == "end list" and self._lists:
            self._end_list()
        elif value == "document":
            self.paragraphs.clear()
            self.named["input"].clear()

    def _end_list(self) -> None:
        ended = self._lists.pop()
        for number, item in enumerate(ended.items[:: ended.step] if ended.step else [], 1):
            item.prefix(f"{number}.")

    def _begin(self, role: Role | None = None) -> Paragraph:
        """End the open paragraph, and open the next."""
        ended = self._open
        if ended.key and self._blocks:
            _mark_title(ended, self._blocks)
        if ended.role in ("reference", "item"):
            ended.erase(_LOOSE)
        ended.depth = len(self._lists)
        if self._start is not None:
            ended.origin, self._start = (self._start, self._expander.last_command), self._expander.next_position()
        self.paragraphs.append(ended)
        self._open, self._blocks = Paragraph(role or ("reference" if "paragraphs" in self.unended else "paragraph")), []
        return self._open


_BREAKS = frozenset({"paragraph", "environment", "list", "end list", "item", "cell"})
_HANDLERS = {
    **dict.fromkeys(("line", "block", "doi", "bib", "label", "database", "input", "unread"), _Reader._inline),
    **dict.fromkeys(("note", "endnote", "heading", "aside", "end text"), _Reader._set_apart),
    **dict.fromkeys(("begin", "end bibliography", "list", "end list"), _Reader._environment),
}


def _mark_title(entry: Paragraph, blocks: list[int]) -> None:
    """The title is the block after the names, or after a date that has a block to itself."""
    for start, end in zip(blocks, [*blocks[1:], None], strict=True):
        block = entry.pieces[start:end]
        if end is None or not _BARE_DATE.fullmatch("".join(piece.text for piece in block)):
            entry.pieces[start:end] = [piece._replace(style=piece.style._replace(title=True)) for piece in block]
            return
