"""The three ways in which a file may mark fields: `tag`'s JSONL, Cora's inline tags and AnyStyle's XML."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import Any, NamedTuple

import orjson

from citeparse.errors import CiteparseError
from citeparse.formats import JSONL_VERSION
from citeparse.labelled.spans import check_spans
from citeparse.reference import Span

_XML = re.compile(r"<\?xml|<!|<dataset\b|<sequence\b")
_NEW_REFERENCE = re.compile(r"<NEWREFERENCE>(?:[ \t]*\d+(?=\s|<|\Z))?")
_INLINE_TAG = re.compile(r"<(/?)([^\W\d][\w-]*)>")
_LINE_BREAK = re.compile(r"(?i)</?br ?/?>")  # which ends each reference in some of ParsCit's files
_STRAY_MARKS = re.compile(r"\s*+([.,;:]++)")  # as in "</pages>.": they belong to the field before them


class Marked(NamedTuple):
    """A reference as its file has it: the text is not yet clean, and the labels are the file's own."""

    text: str
    spans: list[Span]
    line: int


def read_marked(text: str, tags: Collection[str]) -> list[Marked]:
    """The references of a file in any of the notations. An error is placed at its line."""
    beginning = text.lstrip()
    if beginning.startswith("{"):
        return list(_read_jsonl(text))
    if _XML.match(beginning):
        return list(_read_xml(text))
    return list(_read_inline(text, tags))


def _read_jsonl(text: str) -> Iterator[Marked]:
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        try:
            match json_value(line):
                case {"error": error} if error:
                    continue
                case {"text": str(marked), "spans": list(spans)}:
                    yield Marked(marked, json_spans(spans, marked), number)
                case _:
                    raise CiteparseError("line-without-spans")
        except CiteparseError as error:
            raise error.at(f"line {number}") from None


def json_value(line: str) -> Any:
    """What a line of JSONL holds. One of a later format is refused, since its keys may mean something else."""
    try:
        value = orjson.loads(line)
    except orjson.JSONDecodeError as error:
        raise CiteparseError("line-not-json", cause=error.msg, column=error.colno) from None
    match value:
        case {"format_version": int(version) | float(version)} if version > JSONL_VERSION:
            raise CiteparseError("newer-jsonl", version=version)
    return value


def json_spans(values: Iterable[Any], text: str, tags: Collection[str] | None = None) -> list[Span]:
    """The spans of a JSONL line, checked and in order."""
    spans = sorted(map(_json_span, values))
    check_spans(text, spans, tags)
    return spans


def _json_span(span: Any) -> Span:
    match span:
        case {"start": int(start), "end": int(end), "label": str(label)}:
            return Span(start, end, label)
    raise CiteparseError("span-malformed")


def _read_inline(text: str, tags: Collection[str]) -> Iterator[Marked]:
    for number, line in enumerate(text.split("\n"), 1):
        for part in _NEW_REFERENCE.split(_LINE_BREAK.sub(" ", line)):
            if (marked := _inline_reference(part, tags, number)).spans:
                yield marked


def _inline_reference(source: str, tags: Collection[str], line: int) -> Marked:
    text, copied, start = "", 0, 0
    spans: list[Span] = []
    field: str | None = None
    closed = {name for slash, name in _INLINE_TAG.findall(source) if slash}
    for found in _INLINE_TAG.finditer(source):
        slash, name = found.groups()
        if name != field and name not in tags and (field or name not in closed):
            continue  # the reference's own text, as in "The <i>E. coli</i> genome"
        if field and (not slash or name != field):
            break
        if slash and not field:
            raise CiteparseError("field-not-opened", tag=name).at(f"line {line}")
        text, copied = text + source[copied : found.start()], found.end()
        if slash:
            if stray := _STRAY_MARKS.match(source, copied):
                text, copied = text[:start] + text[start:].rstrip() + stray[1], stray.end()
            spans.append(Span(start, len(text), name))
        field, start = None if slash else name, len(text)
    if field:
        raise CiteparseError("field-not-closed", tag=field).at(f"line {line}")
    return Marked(text + source[copied:], spans, line)


def _read_xml(source: str) -> Iterator[Marked]:
    """The children of each <sequence> are its fields."""
    from citeparse.xml_trees import parse_xml  # `export` reads JSONL with this module, and needs no lxml

    for sequence in parse_xml(source.encode(), "utf-8").iter("sequence"):
        text, spans = sequence.text or "", []
        for field in sequence:
            words = "".join(map(str, field.itertext()))
            spans.append(Span(len(text) + 1, len(text) + 1 + len(words), field.tag))
            text += f" {words}{field.tail or ''}"
        yield Marked(text, spans, sequence.sourceline)  # type: ignore[arg-type]
