"""What `tag` and `export` share: where the references go, which of them, and what is said of them."""

import errno
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO

from citeparse.atomic import atomic_write, naming_full_disk, refuse_overwrite
from citeparse.cli.console import Advance, count, tell
from citeparse.formats.variables import doubts_of, place_of
from citeparse.reference import Reference

_ERRORS_SHOWN = 10
_DOUBTS_SHOWN = 20
_REFERENCES_BETWEEN_UPDATES = 500


@contextmanager
def open_output(output: Path | None, inputs: Iterable[str | Path]) -> Iterator[BinaryIO]:
    """The file, or else standard output. It must be none of the inputs."""
    output = None if output == Path("-") else output
    # The shell may have pointed either standard stream at a file.
    refuse_overwrite(output or Path("/dev/stdout"), (Path("/dev/stdin" if each == "-" else each) for each in inputs))
    if output:
        with atomic_write(output) as stream:
            yield stream
        return
    try:
        # With a buffer of its own, since PYTHONUNBUFFERED would make a system call of each reference.
        with naming_full_disk("standard output"), open(sys.stdout.fileno(), "wb", closefd=False) as stream:
            yield stream
    except OSError as error:
        if sys.platform == "win32" and error.errno == errno.EINVAL:  # its word for a closed pipe
            raise BrokenPipeError from error
        raise


@dataclass
class Tally:
    """What the closing lines report. References whose confidence is below `least` are left out."""

    threshold: float
    least: float
    name_files: bool = False
    read: int = 0
    doubtful: int = 0
    failed: int = 0
    left_out: int = 0
    to_check: list[str] = field(default_factory=list)

    def counting(self, references: Iterable[Reference], advance: Advance | None = None) -> Iterator[Reference]:
        for reference in references:
            self.read += 1
            if reference.failure:
                self.failed += 1
                if self.failed <= _ERRORS_SHOWN:
                    failure = reference.failure.at(f"line {reference.line}")
                    tell(failure.at(reference.file) if self.name_files else failure)
            elif reference.doubts or reference.confidence < self.threshold:
                self.doubtful += 1
                if self.doubtful <= _DOUBTS_SHOWN:
                    reasons = "; ".join(doubts_of(reference)) or f"confidence {reference.confidence:.2f}"
                    self.to_check.append(f"  {place_of(reference, self.name_files)}: {reasons}")
            if advance and self.read % _REFERENCES_BETWEEN_UPDATES == 0:
                advance(0, status=count(self.read, "reference"))
            if reference.confidence < self.least:
                self.left_out += 1
            else:
                yield reference

    def closing_lines(self, failures: str = "") -> str:
        """The counts, with the caller's `failures`, and under them the first entries to check."""
        unnamed = self.doubtful - len(self.to_check)
        more = [f"  and {unnamed:,} more; --format csv or table shows every doubt"] if unnamed else []
        return "\n".join([self._counts() + failures, *self.to_check, *more])

    def _counts(self) -> str:
        look = f"{self.doubtful:,} {'deserves' if self.doubtful == 1 else 'deserve'} a look"
        failed = f"; {self.failed:,} could not be parsed and {'has' if self.failed == 1 else 'have'} an error"
        left_out = f" Left out {self.left_out:,} with a confidence below {self.least:g}."
        return (
            f"Read {count(self.read, 'reference')}; {look} (confidence below {self.threshold:g})"
            f"{failed if self.failed else ''}.{left_out if self.least else ''}"
        )
