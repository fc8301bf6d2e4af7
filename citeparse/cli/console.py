"""What the commands share: messages and progress on stderr, and the choice of a model."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol, TextIO

from citeparse.bundled import LOCAL_MODEL, find_model
from citeparse.messages import Notice


class Advance(Protocol):
    """Moves a progress bar on. `status` is shown beside it, and `total` replaces its length."""

    def __call__(self, amount: float = 1, /, *, status: str | None = None, total: float | None = None) -> None: ...


def no_progress(amount: float = 1, /, *, status: str | None = None, total: float | None = None) -> None:
    """An `Advance` with no bar."""


def say(message: str) -> None:
    """Write a line to stderr, above the progress bar if there is one. If nobody reads it any more, the work goes on."""
    try:
        print(f"{message}\n", end="", file=sys.stderr, flush=True)  # in one piece, since threads may speak at once
    except OSError:
        silence(sys.stderr)


def silence(stream: TextIO) -> None:
    """Discard all that is written to a broken stream, or Python would fail again as it flushes at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def tell(notice: Notice) -> None:
    say(notice.words("cli"))


def report_error(message: str) -> None:
    say(f"citeparse: error: {message}")


def count(number: int, noun: str) -> str:
    """For example "1 reference" or "1,200 references"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def choose_model(given: str | None, fallback: str, report: Callable[[str], None] = say) -> Path:
    """The model that was asked for; else the one trained in this folder or the bundled `fallback`, saying which."""
    if given is not None:
        return find_model(given)
    if LOCAL_MODEL.is_file():
        report(f"Using the model {LOCAL_MODEL} in this folder (--model {fallback} selects the bundled one).")
        return LOCAL_MODEL
    path = find_model(fallback)
    report(f"Using the bundled model {fallback}.")
    return path


@contextmanager
def progress_bar(description: str, total: float | None, *, wanted: bool = True) -> Iterator[Advance]:
    """A bar that is drawn only if stderr is a terminal, and that goes away afterwards. `total` may be unknown."""
    if not (wanted and sys.stderr.isatty()):
        yield no_progress
        return

    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

    columns = (
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TaskProgressColumn(),
        TimeRemainingColumn(),
        TextColumn("{task.fields[status]}", markup=False),
    )
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(description, total=total, status="")

        def advance(amount: float = 1, /, *, status: str | None = None, total: float | None = None) -> None:
            bar.update(task, advance=amount, total=total)
            if status is not None:
                bar.update(task, status=status)

        yield advance
