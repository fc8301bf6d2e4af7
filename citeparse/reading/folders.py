"""From the paths that a user gives to the files that they stand for, in an order that is the same everywhere."""

import os
from collections.abc import Iterable, Iterator

from citeparse.document import Notify
from citeparse.errors import CiteparseError
from citeparse.messages import Notice
from citeparse.reading.files import name_of
from citeparse.reading.kinds import why_passed_over

_NAMED = 3
_IGNORED_PREFIXES = (".", "~$", "__MACOSX")  # hidden files, Word's lock files, and what macOS adds to an archive


def list_files(paths: Iterable[str], notify: Notify) -> list[str]:
    """The paths in their order, each folder replaced by the files in and below it, sorted by name."""
    files: list[str] = []
    for path in paths:
        if path != "-" and not os.path.exists(path):  # noqa: PTH110  (`Path.exists` raises on a very long name)
            raise CiteparseError("text-for-path" if path.count(" ") > 3 else "no-such-file").at(name_of(path))
        files += _files_in(path, notify) if path != "-" and os.path.isdir(path) else [path]  # noqa: PTH112
    return files


def _files_in(folder: str, notify: Notify) -> list[str]:
    by_reason: dict[str | None, list[str]] = {}
    for path, reason in walk(folder):
        by_reason.setdefault(reason, []).append(path)
    files = by_reason.pop(None, [])
    for reason, paths in by_reason.items():
        names = [name_of(os.path.relpath(path, folder)) for path in paths[:_NAMED]]
        more = len(paths) - len(names)
        code = "passed-over-many" if more else "passed-over"
        notify(Notice(code, names=names, more=more, reason=Notice(str(reason))).at(name_of(folder)))
    if not files:
        raise CiteparseError("empty-folder").at(name_of(folder))
    return files


def walk(folder: str) -> Iterator[tuple[str, str | None]]:
    """Each file, and the code of any reason to pass it over. A link to a folder might loop, so it is not followed."""
    try:
        members = sorted(os.scandir(folder), key=lambda member: member.name)
    except OSError:
        yield folder, None  # opening it fails in turn, and gives the reason
        return
    for member in members:
        if member.name.startswith(_IGNORED_PREFIXES):
            continue
        if member.is_dir(follow_symlinks=False):
            yield from walk(member.path)
        elif os.path.isfile(member.path):  # noqa: PTH113
            yield member.path, why_passed_over(member.path)
        else:
            yield member.path, "special-file"
