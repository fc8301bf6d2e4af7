"""From a file, compressed or not, or from standard input, to its text, a piece at a time."""

import codecs
import gzip
import io
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import BinaryIO, cast

from citeparse.errors import CiteparseError

_PIECE_BYTES = 1 << 16
_SAVE_AS_TEXT = "save it as plain text in UTF-8"
_DOCUMENTS = {
    b"%PDF-": "a PDF file, not text; copy its references into a text file, or extract them with `pdftotext -layout`",
    b"PK\x03\x04": f"a Word (.docx), OpenDocument (.odt) or other zip file, not text; {_SAVE_AS_TEXT}",
    b"\xd0\xcf\x11\xe0": f"a Word (.doc) or other Office file, not text; {_SAVE_AS_TEXT}",
    b"{\\rtf": f"a rich text (.rtf) file, as Word or TextEdit writes; {_SAVE_AS_TEXT}",
    b"BZh9": "compressed with bzip2, and only gzip is read; pipe it in from `bzcat`",
    b"\xfd7zXZ": "compressed with xz, and only gzip is read; pipe it in from `xzcat`",
    b"\x28\xb5\x2f\xfd": "compressed with zstd, and only gzip is read; pipe it in from `zstdcat`",
}
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # before UTF-16's, with which it begins
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_CONTROLS = "".join(map(chr, [*range(9), *range(14, 32)]))
_BINARY_SHARE = 0.05  # of control characters: random bytes have a tenth, and text from a PDF may have a stray one


def name_of(source: Path | str) -> str:
    """What messages call this source."""
    return "standard input" if str(source) == "-" else str(source)


def read_pieces(
    source: Path | str, encoding: str | None, advance: Callable[[int], None] | None = None
) -> Iterator[str]:
    """The text in pieces of bounded size, with every line end as a line feed and no byte-order mark.

    `encoding` is that of `--encoding`, or None for a file that the option does not govern, which must be UTF-8.
    """
    name = name_of(source)
    try:
        yield from _decode(_read_bytes(source, advance), encoding, name)
    except FileNotFoundError:
        raise CiteparseError(f"{name}: no such file; check the path") from None
    except IsADirectoryError:
        raise CiteparseError(f"{name}: is a directory; name the files in it") from None
    except (EOFError, gzip.BadGzipFile, zlib.error):
        raise CiteparseError(f"{name}: the gzip file is truncated or damaged; copy or compress it again") from None
    except OSError as error:
        raise CiteparseError(f"{name}: cannot be read: {error.strerror or error}") from None


def _read_bytes(source: Path | str, advance: Callable[[int], None] | None) -> Iterator[bytes]:
    with ExitStack() as stack:
        file = sys.stdin.buffer if str(source) == "-" else stack.enter_context(Path(source).open("rb"))
        counted = io.BufferedReader(_Counted(file, advance))
        compressed = counted.peek(2).startswith(b"\x1f\x8b")
        stream = stack.enter_context(gzip.GzipFile(fileobj=counted)) if compressed else counted
        while data := stream.read1(_PIECE_BYTES):
            yield data


class _Counted(io.RawIOBase):
    """A file that reports how much is taken from it. A pipe cannot be asked for its position."""

    def __init__(self, file: BinaryIO, advance: Callable[[int], None] | None) -> None:
        self._file, self._advance = cast(io.BufferedIOBase, file), advance

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        count = self._file.readinto1(buffer)
        if self._advance and count:
            self._advance(count)
        return count


def _decode(pieces: Iterator[bytes], option: str | None, name: str) -> Iterator[str]:
    encoding = "utf-8" if option is None else option
    try:
        "".encode(encoding)  # also refuses codecs that are not for text, such as base64
        decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(), translate=True)
    except (LookupError, ValueError):
        raise CiteparseError(f"unknown encoding {encoding!r}; give --encoding a name such as utf-8 or cp1252") from None
    data, line, blank = next(pieces, b""), 1, True
    try:
        _check_beginning(data, option, name)
        text = decoder.decode(data).removeprefix("\ufeff")
        while data:
            line, blank = line + text.count("\n"), blank and not text.strip()
            yield text
            data = next(pieces, b"")
            text = decoder.decode(data, final=not data)
    except UnicodeError as error:
        if isinstance(error, UnicodeDecodeError):
            before = error.object[: error.start].decode(encoding, "replace")
            line += before.count("\n") + before.count("\r") - before.count("\r\n")
        remedy = "name the file's encoding with --encoding (Windows often writes cp1252), or save it as UTF-8"
        raise CiteparseError(
            f"{name}: line {line} is not {encoding} text; {remedy if option else _SAVE_AS_TEXT}"
        ) from None
    if blank:
        raise CiteparseError(f"{name}: is empty; there is nothing to read")
    yield text


def _check_beginning(data: bytes, option: str | None, name: str) -> None:
    """Refuse what is not text in this encoding, saying what it is."""
    encoding = option or "utf-8"
    for signature, description in _DOCUMENTS.items():
        if data.startswith(signature):
            raise CiteparseError(f"{name}: is {description}")
    marked = next((marked for mark, marked in _BYTE_ORDER_MARKS.items() if data.startswith(mark)), None)
    if marked and not codecs.lookup(encoding).name.startswith(marked):
        remedy = f"give --encoding {marked}" if option else _SAVE_AS_TEXT
        raise CiteparseError(f"{name}: is {marked.upper()} text; {remedy}")
    text = data.decode(encoding, "replace")
    undecodable = len(text) - len(data.decode(encoding, "ignore")) > 1  # one character may be cut by the piece's end
    if sum(map(text.count, _CONTROLS)) > _BINARY_SHARE * len(text) or (undecodable and "\0" in text):
        remedy = "give a text file, or name its encoding with --encoding" if option else "give a text file in UTF-8"
        raise CiteparseError(f"{name}: is a binary file, not {encoding} text; {remedy}")
