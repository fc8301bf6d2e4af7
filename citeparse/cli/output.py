"""Where a command's references go, which of them, and what is said of them at the end."""

import errno
import os
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import typer

from citeparse import formats
from citeparse.atomic import atomic_write, naming_full_disk, refuse_overwrite
from citeparse.cli.console import Advance, count, no_progress, say, tell
from citeparse.cli.options import OutputOptions
from citeparse.formats.variables import doubts_of, place_of
from citeparse.parsing.output import choose_format
from citeparse.reference import DOUBTFUL, Match, Reference

if TYPE_CHECKING:
    from citeparse.lexicon import Lexicon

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
        if sys.platform == "win32" and error.errno == errno.EINVAL:  # what Windows raises for a closed pipe
            raise BrokenPipeError from error
        raise


class Writer:
    """Writes references as the options say, and counts them for the closing lines."""

    def __init__(self, options: OutputOptions, *, folder_allowed: bool = False) -> None:
        self._options, output = options, options.output
        self.path = None if output is None or output == "-" else Path(output)
        self.is_folder = self.path is not None and (str(output).endswith(("/", os.sep)) or self.path.is_dir())
        if output == "" or (self.is_folder and not folder_allowed):
            raise typer.BadParameter("give the name of a file", param_hint="--output")
        self.format = choose_format(options.format, None if self.is_folder else self.path, options.style)
        self._style = formats.citation_style(self.format, options.style)
        self.name_files = False
        """Whether the place of a reference includes its file."""
        self._read = self._doubtful = self._failed = self._left_out = 0
        self._matches = Counter[str]()
        self._to_check: list[str] = []

    def write(
        self,
        references: Iterable[Reference],
        stream: BinaryIO,
        lexicon: "Lexicon",
        advance: Advance = no_progress,
        repeats: bool = True,
    ) -> None:
        """Without `repeats`, an entry that repeats another's work is counted, and not written."""
        counted = self._counted(references, advance)
        written = counted if repeats else (reference for reference in counted if reference.repeats is None)
        formats.write(written, stream, self.format, lexicon, self._style)

    def close(self, remarks: str = "", *, failures: str = "") -> None:
        """Say the counts, with the caller's sentences, and the first entries to check. After a failure, exit with 1."""
        unnamed = self._doubtful - len(self._to_check)
        more = [f"  and {unnamed:,} more; --format csv or table shows every doubt"] if unnamed else []
        say("\n".join([self._counts() + self._match_counts() + remarks + failures, *self._to_check, *more]))
        if self._failed or failures:
            raise typer.Exit(1)

    def _counted(self, references: Iterable[Reference], advance: Advance) -> Iterator[Reference]:
        least = self._options.min_confidence
        for reference in references:
            self._read += 1
            if reference.failure:
                self._failed += 1
                if self._failed <= _ERRORS_SHOWN:
                    tell(reference.failure.at(place_of(reference, self.name_files)))
            elif reference.doubts or reference.confidence < DOUBTFUL:
                self._doubtful += 1
                if self._doubtful <= _DOUBTS_SHOWN:
                    reasons = "; ".join(doubts_of(reference)) or f"confidence {reference.confidence:.2f}"
                    self._to_check.append(f"  {place_of(reference, self.name_files)}: {reasons}")
            if reference.looked_up:
                self._count_match(reference.match)
            if self._read % _REFERENCES_BETWEEN_UPDATES == 0:
                advance(0, status=count(self._read, "reference"))
            if reference.confidence < least:
                self._left_out += 1
            else:
                yield reference

    def _count_match(self, match: Match | None) -> None:
        if match is None:
            self._matches["absent"] += 1
        else:
            self._matches.update(found=1, differing=bool(match.differs), retracted=bool(match.retracted))

    def _match_counts(self) -> str:
        if not (matches := self._matches):
            return ""
        unasked = self._read - self._failed - matches["found"] - matches["absent"]
        return (
            f" In the catalogues: {matches['found']:,} found ({matches['differing']:,} with differences,"
            f" {matches['retracted']:,} retracted), {matches['absent']:,} not found"
            f"{f', {unasked:,} not looked up' if unasked else ''}."
        )

    def _counts(self) -> str:
        least = self._options.min_confidence
        reason = "a doubt, or " if self._matches else ""
        look = f"{self._doubtful:,} {'deserves' if self._doubtful == 1 else 'deserve'} a look"
        failed = f"; {self._failed:,} could not be parsed and {'has' if self._failed == 1 else 'have'} an error"
        left_out = f" Left out {self._left_out:,} with a confidence below {least:g}."
        return (
            f"Read {count(self._read, 'reference')}; {look} ({reason}confidence below {DOUBTFUL:g})"
            f"{failed if self._failed else ''}.{left_out if least else ''}"
        )
