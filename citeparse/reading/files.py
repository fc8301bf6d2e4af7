"""From a file, compressed or not, or from standard input, to its text, a piece at a time."""

import codecs
import gzip
import io
import re
import sys
import time
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO, cast

from citeparse.document import Notify
from citeparse.errors import CiteparseError
from citeparse.messages import Notice

_PIECE_BYTES = 1 << 16
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # before UTF-16's, with which it begins
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_LATIN = ("iso8859-1", "iso8859-15")
_CONTROLS = "".join(map(chr, [*range(9), *range(14, 32)]))
_BINARY_SHARE = 0.05  # of control characters: random bytes have a tenth, and text from a PDF may have a stray one


def name_of(source: Path | str) -> str:
    """What messages call this source, on one line."""
    name = str(source)
    if name == "-":
        return "standard input"
    return name if name.isprintable() else "".join(c if c.isprintable() or c.isalpha() else repr(c)[1:-1] for c in name)


@contextmanager
def naming(source: Path | str) -> Iterator[None]:
    """Make an error's message begin with the name of the file."""
    try:
        yield
    except CiteparseError as error:
        raise error.at(name_of(source)) from None


def read_bytes(source: Path | str | BinaryIO, advance: Callable[[int], None] | None = None) -> Iterator[bytes]:
    """A file's bytes, unpacked if it is gzipped, in pieces of bounded size. `advance` is told how many were taken."""
    try:
        with ExitStack() as stack:
            if not isinstance(source, Path | str):
                file = source
            elif str(source) == "-":
                # Python cannot exit while a thread waits on the buffered stream, and holds its lock.
                file = getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)
            else:
                file = stack.enter_context(Path(source).open("rb", buffering=0))
            counted = io.BufferedReader(_Counted(file, advance), _PIECE_BYTES)
            compressed = counted.peek(2).startswith(b"\x1f\x8b")
            stream = stack.enter_context(gzip.GzipFile(fileobj=counted)) if compressed else counted
            while data := stream.read1(_PIECE_BYTES):
                yield data
    except FileNotFoundError:
        raise CiteparseError("no-such-file") from None
    except IsADirectoryError:
        raise CiteparseError("not-a-file") from None
    except (EOFError, gzip.BadGzipFile, zlib.error):
        raise CiteparseError("damaged-gzip") from None
    except OSError as error:
        raise CiteparseError("unreadable-file", reason=error.strerror or str(error)) from None


class _Counted(io.RawIOBase):
    """A file that reports how much is taken from it. A pipe cannot be asked for its position."""

    def __init__(self, file: BinaryIO, advance: Callable[[int], None] | None) -> None:
        self._file, self._advance = cast(io.RawIOBase, file), advance

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        while (count := self._file.readinto(buffer)) is None:  # a pipe that its writer has made non-blocking
            time.sleep(0.01)
        if self._advance and count:
            self._advance(count)
        return count


def check_encoding(encoding: str) -> None:
    try:
        "".encode(encoding)  # also refuses codecs that are not for text, such as base64
    except (LookupError, ValueError):
        raise CiteparseError("unknown-encoding", encoding=encoding) from None


def decode(data: Iterable[bytes], option: str | None, notify: Notify | None = None) -> Iterator[str]:
    """The text in pieces, with every line end as a line feed and no byte-order mark.

    `option` is that of `--encoding`, or None for a file that the option does not govern, which must be UTF-8.
    """
    encoding = "utf-8" if option is None else option
    check_encoding(encoding)
    pieces = _decode(iter(data), encoding, option)
    return _watching_for_cp1252(pieces, notify) if notify and codecs.lookup(encoding).name in _LATIN else pieces


def _watching_for_cp1252(pieces: Iterator[str], notify: Notify) -> Iterator[str]:
    """Where Latin-1 has control characters, Windows has dashes, quotes and a few letters."""
    for text in pieces:
        if re.search("[\x80-\x9f]", text):
            notify(Notice("may-be-cp1252", suggested="cp1252"))
            yield text
            yield from pieces
        else:
            yield text


def _decode(pieces: Iterator[bytes], encoding: str, option: str | None) -> Iterator[str]:
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(), translate=True)
    data, line, blank = next(pieces, b""), 1, True
    try:
        _check_beginning(data[:_PIECE_BYTES], option)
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
        if option is None:
            raise CiteparseError("not-utf-8", line=line) from None
        suggested = "cp1252" if codecs.lookup(encoding).name == "utf-8" else "utf-8"
        raise CiteparseError("wrong-encoding", line=line, encoding=encoding, suggested=suggested) from None
    if blank:
        raise CiteparseError("empty-file")
    yield text


def _check_beginning(data: bytes, option: str | None) -> None:
    """Refuse what is not text in this encoding, saying what it is."""
    encoding = option or "utf-8"
    marked = next((marked for mark, marked in _BYTE_ORDER_MARKS.items() if data.startswith(mark)), None)
    if marked and not codecs.lookup(encoding).name.startswith(marked):
        raise CiteparseError("marked-encoding" if option else "marked-not-utf-8", name=marked.upper(), suggested=marked)
    text = data.decode(encoding, "replace")
    undecodable = len(text) - len(data.decode(encoding, "ignore")) > 1  # one character may be cut by the piece's end
    if sum(map(text.count, _CONTROLS)) > _BINARY_SHARE * len(text) or (undecodable and "\0" in text):
        raise CiteparseError("binary-file" if option else "binary-not-utf-8", encoding=encoding)
