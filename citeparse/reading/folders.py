"""From the paths that a user gives to the files that they stand for, in an order that is the same everywhere."""

import os
from collections.abc import Iterable, Iterator

from citeparse.document import Notify
from citeparse.errors import CiteparseError
from citeparse.messages import Notice
from citeparse.reading.files import name_of
from citeparse.reading.kinds import why_passed_over

_NAMED = 3
_NOT_THE_USERS = (".", "~$", "__MACOSX")  # hidden files, Word's lock files, and what macOS adds to an archive


def list_files(paths: Iterable[str], notify: Notify) -> list[str]:
    """The paths in their order, each folder replaced by the files in and below it, sorted by name."""
    files: list[str] = []
    for path in paths:
        if path != "-" and not os.path.exists(path):  # noqa: PTH110  (`Path.exists` raises on a very long name)
            hint = ", or pipe the text in if this is a reference" if path.count(" ") > 3 else ""
            raise CiteparseError(f"{name_of(path)}: no such file; check the path{hint}")
        files += _files_in(path, notify) if path != "-" and os.path.isdir(path) else [path]  # noqa: PTH112
    return files


def _files_in(folder: str, notify: Notify) -> list[str]:
    by_reason: dict[str | None, list[str]] = {}
    for path, reason in _walk(folder):
        by_reason.setdefault(reason, []).append(path)
    files = by_reason.pop(None, [])
    for reason, paths in by_reason.items():
        named = ", ".join(name_of(os.path.relpath(path, folder)) for path in paths[:_NAMED])
        more = f" and {len(paths) - _NAMED:,} more" if len(paths) > _NAMED else ""
        notify(Notice(f"passed over {named}{more}: {reason}").at(name_of(folder)))
    if not files:
        raise CiteparseError(f"{name_of(folder)}: holds no documents, tables or text files; name the files to read")
    return files


def _walk(folder: str) -> Iterator[tuple[str, str | None]]:
    """Each file, and the reason to pass it over. A link to a folder is not followed, since it may lead in a circle."""
    try:
        members = sorted(os.scandir(folder), key=lambda member: member.name)
    except OSError:
        yield folder, None  # opening it fails in turn, and gives the reason
        return
    for member in members:
        if member.name.startswith(_NOT_THE_USERS):
            continue
        if member.is_dir(follow_symlinks=False):
            yield from _walk(member.path)
        elif os.path.isfile(member.path):  # noqa: PTH113
            yield member.path, why_passed_over(member.path)
        else:
            yield member.path, "a link to a folder or to nothing, or a pipe"
