"""Writing a file whole or not at all, and never over an input."""

import errno
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, cast
from zlib import crc32

from citeparse.errors import CiteparseError

_STREAM_FOLDERS = (Path("/dev"), Path("/dev/fd"))  # /dev/stdout is a stream even when the shell sends it to a file


@contextmanager
def atomic_write(path: Path) -> Iterator[BinaryIO]:
    """A stream that becomes the file at `path` when the block ends. If the block raises, the file stays as it was.

    Until then the bytes lie in a file with no name, which the system removes even if the process is killed.
    A symbolic link is followed. A device or a pipe cannot be replaced, so it is written directly.
    """
    import tempfile

    check_writable(path)
    if path.exists() and (not path.is_file() or path.parent in _STREAM_FOLDERS):
        with naming_full_disk(path), path.open("wb") as stream:
            yield stream
        return
    target = Path(os.path.realpath(path))
    with naming_full_disk(path), tempfile.TemporaryFile(dir=target.parent) as content:
        yield cast(BinaryIO, content)
        content.seek(0)
        _replace(target, cast(BinaryIO, content), path)


def _replace(target: Path, content: BinaryIO, shown: Path) -> None:
    # The name depends on the target alone, so a draft that a kill leaves here is removed by the next run.
    draft = target.with_name(f".citeparse-{crc32(os.fsencode(target.name)):08x}.part")
    draft.unlink(missing_ok=True)
    try:
        with draft.open("xb") as stream:
            if target.exists():
                shutil.copymode(target, draft)
            shutil.copyfileobj(content, stream)
            stream.flush()
            os.fsync(stream.fileno())
        try:
            draft.replace(target)
        except PermissionError:  # on Windows, a program has opened the file since it was checked
            kept = draft.rename(target.with_stem(f"{target.stem}-{os.urandom(3).hex()}"))
            raise CiteparseError("output-kept-elsewhere", kept=str(kept)).at(shown) from None
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def naming_full_disk(output: Path | str) -> Iterator[None]:
    """A write that fails for lack of room does not say which file it was for."""
    try:
        yield
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG) or error.filename:
            raise
        raise CiteparseError("disk-full", reason=error.strerror).at(output) from error


def check_writable(path: Path) -> None:
    """Raise now, before long work, if its result could not be written here."""
    if path.is_dir():
        raise CiteparseError("output-is-folder").at(path)
    if path.exists() and (not path.is_file() or path.parent in _STREAM_FOLDERS):
        return  # a device or a pipe
    folder = Path(os.path.realpath(path)).parent
    if not folder.is_dir():
        raise CiteparseError("output-folder-missing").at(path)
    if not os.access(folder, os.W_OK) or (path.exists() and not os.access(path, os.W_OK)):
        raise CiteparseError("output-read-only").at(path)
    if path.exists():
        try:
            os.close(os.open(path, os.O_WRONLY))
        except PermissionError:  # on Windows, Excel and Word lock what they show
            raise CiteparseError("output-in-use").at(path) from None


def refuse_overwrite(output: Path, inputs: Iterable[Path]) -> None:
    """Raise if `output` is one of the input files, under whatever name."""
    if output.is_file() and any(source.exists() and output.samefile(source) for source in inputs):
        raise CiteparseError("output-is-input").at(output)
