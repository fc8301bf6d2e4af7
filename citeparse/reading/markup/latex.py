"""LaTeX source, and the .bbl files that BibTeX and biblatex write for it."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from citeparse.errors import CiteparseError
from citeparse.lexicon import Lexicon
from citeparse.reading.document import Document, Kind
from citeparse.reading.markup.biblatex import amsrefs_entry, biblatex_entries
from citeparse.reading.markup.links import with_doi
from citeparse.reading.markup.paragraphs import Paragraph, assemble
from citeparse.reading.markup.tex import Expander, Mark, tokens_of
from citeparse.text.cleaning import clean

_BIBLATEX = re.compile(r"^\s*\\entry\{[^{}]*\}\{", re.MULTILINE)
_SAYS_DOI = re.compile(r"(?i:doi(?::|\.org/)?)\s*$")
_BLOCK = "\0"  # among the pieces, between two blocks of an entry
_BARE_DATE = re.compile(rf"{_BLOCK}(?=\s*\(?(?:\d{{4}}[a-z]?|n\.d\.)\)?[.,]?\s*{_BLOCK})")
_EMPHASIS = re.compile(r"(?:\\(?:em|emph|it|itshape|textit|sl|textsl|enquote)\b|``)(?!\W{0,3}et\b)")  # but for "et al."
_LOOSE = re.compile(r"[ \0]+(?=[,;.](?:[\s\0]|$)|\))|(?<=\() +")


def read_latex(text: str, file: str, lexicon: Lexicon) -> Document:
    """The paragraphs, notes and references of a .tex or .bbl file. No other file is opened."""
    text = text.replace("\0", "").replace("\r\n", "\n").replace("\r", "\n")
    expander = Expander(file, len(text))
    if _BIBLATEX.search(text) and r"\endentry" in text:
        entries = biblatex_entries(text, expander)
        return assemble(file, (_entry(key, blocks) for key, blocks in entries), lexicon)
    if "\\" not in text:  # a list that was only given the ending
        text = text.replace("%", r"\%").replace("$", r"\$")
    reader = _Reader(expander)
    reader.read(expander.expand(tokens_of(text)))
    if package := reader.named.get("unread"):
        raise CiteparseError(f"{file}: is written for {package}, whose entries are not read; give the PDF instead")
    if not any(paragraph.kind == "reference" for paragraph in reader.paragraphs):
        if database := reader.named.get("database"):
            raise CiteparseError(
                f"{file}: only names its references, which are in {database.split(',')[0].removesuffix('.bib')}.bib;"
                " compile it, and give the .bbl file or the PDF"
            )
        if (other := reader.named.get("input")) and other.endswith(".bbl"):
            raise CiteparseError(f"{file}: only names its references, which are in {other}; give that file")
    if not _sets_names_apart(text, reader.paragraphs, lexicon):
        reader.paragraphs = [paragraph._replace(title_block=None) for paragraph in reader.paragraphs]
    return assemble(file, reader.paragraphs, lexicon)


def _entry(key: str, blocks: Sequence[str]) -> Paragraph:
    names, title, *rest = map(clean, [*blocks, ""])
    start = len(names) + bool(names)
    text = " ".join(filter(None, [names, title, *rest]))
    return Paragraph(text, "reference", key=key, item=True, title_block=(start, start + len(title)) if title else None)


def _sets_names_apart(source: str, paragraphs: Sequence[Paragraph], lexicon: Lexicon) -> bool:
    """Whether this style ends a block after the names, as most do. Others do so after the title, or only for a note."""
    small = lexicon.folded("and_word", "others_word", "editor_word")

    def is_names(text: str) -> bool:
        words = [word for word in re.findall(r"[^\W\d_]{4,}", text) if word.islower() and word not in small]
        return not words and not re.search(r"[:“‘] ?\S", text)

    entries = [each for each in paragraphs if each.key]
    named = sum(is_names(each.text[: each.title_block[0]]) for each in entries if each.title_block)
    titled = sum(bool(_EMPHASIS.search(item.partition(r"\newblock")[0])) for item in source.split(r"\bibitem")[1:])
    return 5 * named >= 2 * len(entries) and 5 * titled < len(entries)


@dataclass
class _Reader:
    """Gathers text into paragraphs, as the marks among it say."""

    expander: Expander
    paragraphs: list[Paragraph] = field(default_factory=list)
    named: dict[str, str] = field(default_factory=dict)
    _pieces: list[str] = field(default_factory=list)
    _links: list[str] = field(default_factory=list)
    _counts: list[int | None] = field(default_factory=list)  # of each open list that is numbered
    _kind: Kind = "paragraph"
    _key: str | None = None
    _item: bool = False
    _within: str = ""
    _mark: str = ""
    _notes: Counter[str] = field(default_factory=Counter)
    _endnotes: list[Paragraph] = field(default_factory=list)

    def read(self, pieces: Iterable[str | Mark]) -> None:
        for piece in pieces:
            if isinstance(piece, str):
                self._pieces.append(piece)
            elif piece == ("end", "document"):
                break
            elif not self._read_inline(*piece):
                self._read_break(*piece)
        self._flush()
        self.paragraphs += self._endnotes

    def _read_inline(self, name: str, value: str) -> bool:
        match name:
            case "line":
                self._pieces.append("\n")
            case "paragraph" | "environment" | "list" | "item" | "cell" if self._key is not None:
                self._pieces.append(" ")
            case "block":
                self._pieces.append(_BLOCK * bool(self._key))
            case "link":
                self._links.append(value)
            case "doi":
                bare = value.startswith("10.") and not _SAYS_DOI.search("".join(self._pieces[-8:]))
                self._pieces.append(f" doi:{value}" if bare else value)
            case "bib":
                self._pieces.append(f" {_BLOCK if self._key else ''}".join(amsrefs_entry(value, self.expander)))
            case "mark":
                self._mark, self.expander.labels = value, []
            case "note" | "endnote":
                self._notes[name] += not self._mark
                mark = self._mark or str(self._notes[name])
                self.expander.numbers |= dict.fromkeys(self.expander.labels, mark)
                (self.paragraphs if name == "note" else self._endnotes).append(Paragraph(value, "note", mark))
            case "database" | "input" | "unread":
                self.named[name] = value
            case _:
                return False
        return True

    def _read_break(self, name: str, value: str) -> None:
        if name == "end" and value == "list" and self._key is not None:
            return
        # Between a list's beginning and its first entry, styles put definitions that print nothing.
        if name == "reference" and self._within == "bibliography" and self._key is None:
            self._pieces.clear()
        elif name in ("paragraph", "environment") and self._within == "bibliography":
            self._pieces.append("\n")
            return
        self._flush()
        match name, value:
            case "reference", _:
                self._kind, self._key = "reference", value
            case "heading", _:
                self.paragraphs.append(Paragraph(value, "heading"))
                self._key = None
            case "begin", "document":
                self.paragraphs.clear()
            case "begin", _:
                self._kind, self._within = "reference", value
            case "end", "bibliography":
                self._kind, self._within, self._key = "paragraph", "", None
            case "list", _:
                self._counts.append(0 if value else None)
            case "end", "list":
                del self._counts[-1:]
            case "item", _:
                if not value and self._counts and (count := self._counts[-1]) is not None:
                    self._counts[-1], value = count + 1, f"{count + 1}."
                self._pieces, self._item = [f"{value} "], True

    def _flush(self) -> None:
        text = "".join(self._pieces)
        if self._key is not None or self._item or self._within == "paragraphs":
            text = _LOOSE.sub("", " ".join(text.split()))
        if self._key is not None:
            text, self._links = with_doi(text, self._links), []
        if self._key and text.strip(_BLOCK + " "):
            self.paragraphs.append(_entry(self._key, _BARE_DATE.sub("", text).split(_BLOCK)))
        elif not self._key and text.strip():
            self.paragraphs.append(Paragraph(text, self._kind, item=self._item, links=self._links))
        self._pieces, self._links, self._item = [], [], False
