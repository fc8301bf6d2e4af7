"""Writing a file whole or not at all, and never over an input."""

import errno
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from citeparse.errors import CiteparseError

_STREAM_FOLDERS = (Path("/dev"), Path("/dev/fd"))  # /dev/stdout is a stream even when the shell sends it to a file


@contextmanager
def atomic_write(path: Path) -> Iterator[BinaryIO]:
    """A stream that becomes the file at `path` when the block ends. If the block raises, the file stays as it was.

    A symbolic link is followed. A device or a pipe cannot be replaced, so it is written directly.
    """
    if path.exists() and (not path.is_file() or path.parent in _STREAM_FOLDERS):
        with naming_full_disk(path), _open(path, path) as stream:
            yield stream
        return
    target = Path(os.path.realpath(path))
    if target.exists() and not os.access(target, os.W_OK):
        raise CiteparseError(f"{path}: is read-only; choose another file")
    draft = target.with_name(f".citeparse-{os.urandom(6).hex()}.part")
    try:
        with naming_full_disk(path), _open(draft, path) as stream:
            if target.exists():
                shutil.copymode(target, draft)
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)
    finally:
        if draft.exists():
            draft.unlink()


@contextmanager
def naming_full_disk(output: Path | str) -> Iterator[None]:
    """A write that fails for lack of room does not say which file it was for."""
    try:
        yield
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG) or error.filename:
            raise
        raise CiteparseError(
            f"{output}: cannot be written ({error.strerror}); make room, or write elsewhere"
        ) from error


def check_writable(path: Path) -> None:
    """Raise now, before long work, if its result could not be written here."""
    if path.is_dir():
        raise CiteparseError(f"{path}: is a directory; name a file in it")
    if path.exists() and not path.is_file():
        return  # a device or a pipe
    folder = Path(os.path.realpath(path)).parent
    if not folder.is_dir():
        raise CiteparseError(f"{path}: cannot be written (its folder does not exist); choose another place")
    if not os.access(folder, os.W_OK) or (path.exists() and not os.access(path, os.W_OK)):
        raise CiteparseError(f"{path}: cannot be written (it or its folder is read-only); choose another place")


def refuse_overwrite(output: Path, inputs: Iterable[Path]) -> None:
    """Raise if `output` is one of the input files, under whatever name."""
    if output.is_file() and any(source.exists() and output.samefile(source) for source in inputs):
        raise CiteparseError(f"{output}: is also an input, and would be overwritten; choose another output file")


def _open(file: Path, shown: Path) -> BinaryIO:
    try:
        return file.open("wb")
    except OSError as error:
        reason = "its folder does not exist" if isinstance(error, FileNotFoundError) else error.strerror
        raise CiteparseError(f"{shown}: cannot be written ({reason}); choose another place") from error
