"""From the paths that a user gives to the files that they stand for, in an order that is the same everywhere."""

import os
from collections.abc import Callable, Iterable, Iterator

from citeparse.errors import CiteparseError
from citeparse.reading.files import name_of
from citeparse.reading.kinds import may_hold_references

_NAMED = 3
_NOT_THE_USERS = (".", "~$", "__MACOSX")  # hidden files, Word's lock files, and what macOS adds to an archive


def list_files(paths: Iterable[str], notify: Callable[[str], None]) -> list[str]:
    """The paths in their order, each folder replaced by the files in and below it, sorted by name."""
    files: list[str] = []
    for path in paths:
        if path != "-" and not os.path.exists(path):  # noqa: PTH110  (`Path.exists` raises on a very long name)
            hint = ", or pipe the text in if this is a reference" if path.count(" ") > 3 else ""
            raise CiteparseError(f"{name_of(path)}: no such file; check the path{hint}")
        files += _files_in(path, notify) if path != "-" and os.path.isdir(path) else [path]  # noqa: PTH112
    return files


def _files_in(folder: str, notify: Callable[[str], None]) -> list[str]:
    files, others = [], []
    for path, wanted in _walk(folder):
        if wanted:
            files.append(path)
        else:
            others.append(name_of(os.path.relpath(path, folder)))
    if others:
        more = f" and {len(others) - _NAMED:,} more" if len(others) > _NAMED else ""
        notify(f"{name_of(folder)}: passed over {', '.join(others[:_NAMED])}{more}: not a document, table or text file")
    if not files:
        raise CiteparseError(f"{name_of(folder)}: holds no documents, tables or text files; name the files to read")
    return files


def _walk(folder: str) -> Iterator[tuple[str, bool]]:
    """A link to a folder is not followed, since it may lead in a circle."""
    try:
        members = sorted(os.scandir(folder), key=lambda member: member.name)
    except OSError:
        yield folder, True  # opening it fails in turn, and gives the reason
        return
    for member in members:
        if member.name.startswith(_NOT_THE_USERS):
            continue
        if member.is_dir(follow_symlinks=False):
            yield from _walk(member.path)
        else:
            yield member.path, may_hold_references(member.name) and os.path.isfile(member.path)  # noqa: PTH113
