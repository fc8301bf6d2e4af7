"""The entries of a .bib file, with their fields as they are written.

An entry ends, at the latest, where another begins a line. So a brace that is never closed costs only its own entry.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from citeparse import limits
from citeparse.errors import CiteparseError
from citeparse.messages import Notice
from citeparse.readers.records.entry import Broken

_DEEPEST_BRACES = 20


def _braced(depth: int) -> str:
    return rf"\{{(?:[^{{}}]++|{_braced(depth - 1)})*+\}}" if depth else r"\{[^{}]*+\}"


_BRACED = _braced(_DEEPEST_BRACES)
_PART = rf"""(?: {_BRACED}
    | " (?: [^"{{}}\\]++ | \\" (?! \s* [,}}\#] ) | \\ | {_BRACED} )*+ "  # people leave \" unbraced
    | [^\s,\#{{}}()"=]++ (?! [ \t]* = ) )"""
PART = re.compile(_PART, re.VERBOSE)
"""One of the parts that `#` joins to a value: a text in braces or quotes, a number, or the name of a string."""
_FIELD = re.compile(
    rf"""[\s,]*+                                       # people forget the comma
    (?: ( % [^\n]*+ )
      | ( [^\s=,{{}}"%)] [^=,{{}}"\n]{{0,99}}+ ) \s*+ = \s*+  # databases put spaces and brackets in a name
        ( {_PART} (?: \s*+ \# \s*+ {_PART} )*+ | (?= [,}}] ) ) )""",
    re.VERBOSE,
)
_FIELD_AFTER_END = re.compile(r"""[^\n@%]*,\s*[\w-]+\s*=\s*[{"\d]""")  # a brace too many has closed the entry early
_OPENING = re.compile(r"%[^\n]*|(?<![\w.])@[ \t]*([A-Za-z][\w-]*)\s*([{(])")
_OPENING_A_LINE = re.compile(r"\n(?=[ \t\ufeff]*@[ \t]*[A-Za-z][\w-]*\s*[{(])")
_OPENING_IN_A_LINE = re.compile(r"(?<=[\s}])@[A-Za-z]+\{[^\s,]{0,200},")
_KEY = re.compile(r"\s*([^,\n=]*?(?:=[^\s,{\"]*)??)\s*(?:,|(?=[})]\s*(?:\n|\Z)))")
_CLOSING = re.compile(r"[\s,]*+[})]")
_BODY = re.compile(_BRACED)
_LONGEST_OPENING = 100


class Entry(NamedTuple):
    line: int
    type: str
    key: str
    fields: list[tuple[str, str]]  # a value has its braces or quotes


def entries(pieces: Iterable[str]) -> Iterator[Entry | Broken | str]:
    """Each entry, and the text between entries. An `@string` comes twice: as an entry, and as such text."""
    line = 1
    for block in _blocks(pieces):
        position = searched = 0
        while found := _OPENING.search(block, searched):
            searched = found.end()
            if not found[1] or found[1].lower() in ("comment", "preamble"):
                if found[1] and (body := _BODY.match(block, searched - 1)):
                    searched = body.end()
                continue
            yield block[position : found.start()]
            line += block.count("\n", position, found.start())
            entry, comments, position = _entry(block, found, line)
            if found[1].lower() == "string":
                comments = block[found.start() : position]
            if comments:
                yield comments
            yield entry
            line, searched = line + block.count("\n", found.start(), position), position
        yield block[position:]
        line += block.count("\n", position)


def _entry(block: str, opening: re.Match[str], line: int) -> tuple[Entry | Broken, str, int]:
    """The entry, the comments inside it, and its end."""
    position, key, fields, comments = opening.end(), "", [], ""
    if opening[1].lower() != "string" and (found := _KEY.match(block, position)):
        position, key = found.end(), found[1]
    while found := _FIELD.match(block, position):
        position = found.end()
        if found[1]:
            comments += f"{found[1]}\n"
        else:
            fields.append((found[2].rstrip(), found[3] or "{}"))
    if (closing := _CLOSING.match(block, position)) and not _FIELD_AFTER_END.match(block, closing.end()):
        return Entry(line, opening[1], key, fields), comments, closing.end()
    where = line + block.count("\n", opening.start(), len(block) - len(block[position:].lstrip(", \t\n") or " "))
    failure = Notice("bibtex-syntax", line=where)
    end = following.start() if (following := _OPENING_IN_A_LINE.search(block, position)) else len(block)
    return Broken(line, block[opening.start() : end], failure, key or None), "", end


def _blocks(pieces: Iterable[str]) -> Iterator[str]:
    """The text, cut before each line that opens an entry."""
    rest = ""
    for piece in pieces:
        searched, start = max(len(rest) - _LONGEST_OPENING, 0), 0
        rest += piece
        for found in _OPENING_A_LINE.finditer(rest, searched):
            yield rest[start : found.end()]
            start = found.end()
        rest = rest[start:]
        if len(rest) > limits.ROW_CHARACTERS:
            raise CiteparseError("entry-too-long", limit=limits.ROW_CHARACTERS)
    yield rest
