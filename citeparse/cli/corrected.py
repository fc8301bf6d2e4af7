"""Reading references that a person has corrected, from JSONL or from a review project."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from citeparse.document import Notify
from citeparse.messages import Notice
from citeparse.network.model_file import ModelFile
from citeparse.parsing.batch import BatchParser
from citeparse.parsing.corrections.export import apply_corrections
from citeparse.parsing.corrections.lines import read_file
from citeparse.reference import Reference

_LINES_KEPT = 100  # of each kind of change; a message names fewer
_SQLITE = b"SQLite format 3\0"


def read_corrected(file: str, model: ModelFile, notify: Notify, *, warn_of_keys: bool) -> Iterator[Reference]:
    """The file is left as it is. `notify` is told what a project may lack, or which lines of JSONL were changed.

    `warn_of_keys` is for a caller that hands out a project's keys, for the user to cite.
    """
    if _is_project(file):
        from citeparse.web.review.downloads import read_project

        yield from read_project(Path(file), notify, warn_of_keys=warn_of_keys)
        return
    numbers = defaultdict[str, list[int]](list)

    def changed(number: int, change: str) -> None:
        if len(numbers[change]) < _LINES_KEPT:
            numbers[change].append(number)

    lines = read_file(file, [tag.name for tag in model.tags], notify)
    yield from apply_corrections(lines, BatchParser(model, "infnet").builder, changed)
    for change, changed_lines in numbers.items():
        notify(Notice(change, lines=changed_lines))


def _is_project(file: str) -> bool:
    if not Path(file).is_file():
        return False
    with Path(file).open("rb") as stream:
        return stream.read(len(_SQLITE)) == _SQLITE
