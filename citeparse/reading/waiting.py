"""Taking lines from a pipe without waiting for more than it has."""

import threading
import time
from collections.abc import Iterator
from queue import Empty, SimpleQueue

_PATIENCE = 0.5  # seconds


def with_lulls(lines: Iterator[tuple[int, str]], count: int) -> Iterator[tuple[int, str] | None]:
    """What `up_to` gives, and None whenever a line has waited long for those after it."""
    queue: SimpleQueue[tuple[int, str] | BaseException | None] = SimpleQueue()

    def take() -> None:
        try:
            for line in up_to(lines, count):
                queue.put(line)
            queue.put(None)
        except BaseException as error:
            queue.put(error)

    threading.Thread(target=take, daemon=True).start()
    deadline = None
    while True:
        try:
            item = queue.get(timeout=deadline and max(0.0, deadline - time.monotonic()))
        except Empty:
            yield None
            deadline = None
            continue
        if isinstance(item, BaseException):
            raise item
        if item is None:
            return
        deadline = deadline or time.monotonic() + _PATIENCE
        yield item


def up_to(lines: Iterator[tuple[int, str]], count: int) -> Iterator[tuple[int, str]]:
    """The lines up to the `count`-th that is not blank. Of a run of blank ones, only the first is given."""
    blank = False
    for line in lines:
        again, blank = blank, not line[1].strip(" \t")
        if not (again and blank):
            yield line
        count -= not blank
        if not count:
            return
