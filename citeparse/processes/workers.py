"""Where tasks are done: in this thread, in several, or on a cluster. The stages know only how to hand one over."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from citeparse.errors import CiteparseError

if TYPE_CHECKING:
    from citeparse.processes.children import Children

Task = TypeVar("Task")
Result = TypeVar("Result")


class WorkersLost(CiteparseError):
    """No task can be done any more, so there is no use in going on to the next file."""


class Workers(NamedTuple, Generic[Task, Result]):
    """`submit` gives a function that waits for the result. `capacity` is how many tasks may be under way just now."""

    submit: Callable[[Task], Callable[[], Result]]
    capacity: Callable[[], int]


def in_turn(work: Callable[[Task], Result]) -> Workers[Task, Result]:
    """Do each task when it is waited for."""
    return Workers(lambda task: partial(work, task), lambda: 1)


@contextmanager
def at_once(children: "Children[Task, Result]", jobs: int) -> Iterator[Workers[Task, Result]]:
    """Keep up to `jobs` of the children busy, each served by a thread, and stop them all at the end."""
    from concurrent.futures import ThreadPoolExecutor

    threads = ThreadPoolExecutor(jobs)
    try:
        # Two tasks each, so that a process finds the next one waiting.
        yield Workers(lambda task: threads.submit(children, task).result, lambda: 2 * jobs + 1)
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        children.close()
        threads.shutdown()
