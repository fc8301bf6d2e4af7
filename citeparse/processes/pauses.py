"""Noticing when a pipe has nothing more to give for now, so that what it has given can be answered."""

import threading
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")

_AHEAD = 1_000


def with_pauses(items: Iterable[Item], patience: float = 0.25) -> Iterator[Item | None]:
    """The items, and None whenever they have stopped or trickled for `patience` seconds.

    A thread takes them, and may wait for ever.
    """
    from queue import Empty, Queue  # most runs read files, and need none of this

    queue: Queue[Item | BaseException] = Queue(_AHEAD)

    def take() -> None:
        try:
            for item in items:
                queue.put(item)
            queue.put(StopIteration())
        except BaseException as error:
            queue.put(error)

    threading.Thread(target=take, daemon=True).start()
    taken, waited = 0, 0.0
    while True:
        start = time.monotonic()
        try:
            item = queue.get(timeout=max(patience - waited, 0) if taken else None)
        except Empty:
            taken = 0
            yield None
            continue
        waited = waited + time.monotonic() - start if taken % _AHEAD else 0.0
        taken += 1
        if isinstance(item, StopIteration):
            return
        if isinstance(item, BaseException):
            raise item
        yield item
