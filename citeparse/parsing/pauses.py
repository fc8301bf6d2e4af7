"""Noticing when a pipe has nothing more to give for now, so that what it has given can be answered."""

import threading
from collections.abc import Iterable, Iterator
from queue import Empty, Queue
from typing import TypeVar

Item = TypeVar("Item")

_PAUSE_SECONDS = 0.1
_AHEAD = 500


def with_pauses(items: Iterable[Item]) -> Iterator[Item | None]:
    """The items, and None wherever the next is slow to come. A thread takes them, and may wait for ever."""
    queue: Queue[Item | BaseException] = Queue(_AHEAD)

    def take() -> None:
        try:
            for item in items:
                queue.put(item)
            queue.put(StopIteration())
        except BaseException as error:
            queue.put(error)

    threading.Thread(target=take, daemon=True).start()
    while True:
        try:
            item = queue.get(timeout=_PAUSE_SECONDS)
        except Empty:
            yield None
            item = queue.get()
        if isinstance(item, StopIteration):
            return
        if isinstance(item, BaseException):
            raise item
        yield item
