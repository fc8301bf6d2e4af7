"""`citeparse tag`."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, nullcontext
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, BinaryIO, Literal

import typer

from citeparse import formats
from citeparse.atomic import atomic_write, refuse_overwrite
from citeparse.cli.console import Advance, choose_model, count, progress_bar, say
from citeparse.cli.options import Encoding, Split
from citeparse.errors import CiteparseError
from citeparse.parsing.process import dedicate_process
from citeparse.reference import Reference

if TYPE_CHECKING:
    from citeparse.network.tagger import Inference
    from citeparse.parsing.pipeline import Workers

_STANDARD = Path("-")
_ERRORS_SHOWN = 10
_REFERENCES_BETWEEN_UPDATES = 500


def tag(
    files: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="FILE", readable=False, help="Text files, gzipped or not. With none, or -, standard input."
        ),
    ] = None,
    model: Annotated[
        str | None,
        typer.Option(
            metavar="NAME|FILE",
            help="A model file, or general or cora. By default, the model trained in this folder, else general.",
        ),
    ] = None,
    format: Annotated[formats.Format, typer.Option(help="What to write.")] = "jsonl",
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", readable=False, help="Write here, whole or not at all."),
    ] = None,
    inference: Annotated[
        Literal["infnet", "gd", "guided"],
        typer.Option(
            help="infnet: one pass of the inference network, the fastest. gd: gradient descent on the energy."
            " guided: search on the energy and the rules together."
        ),
    ] = "infnet",
    split: Split = "auto",
    jobs: Annotated[int, typer.Option(min=1, metavar="N", help="Parse in this many processes.")] = 1,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Parse on the workers of this Dask scheduler.")
    ] = None,
    encoding: Encoding = "utf-8",
) -> None:
    """Turn references into fields and records.

    Example: citeparse tag refs.txt --format bibtex -o refs.bib
    """
    if cluster == "":
        raise typer.BadParameter("it is empty; give the scheduler's address", param_hint="--cluster")
    if cluster and jobs > 1:
        raise typer.BadParameter("the cluster's workers do the parsing; leave out --jobs", param_hint="--cluster")
    dedicate_process()
    from citeparse.parsing.confidence import DOUBTFUL
    from citeparse.parsing.pipeline import parse_entries
    from citeparse.reading.references import read_references

    sources = files or [_STANDARD]
    _refuse_missing(sources)
    output = None if output == _STANDARD else output
    written = output or Path("/dev/stdout")  # the shell may have pointed either standard stream at a file
    refuse_overwrite(written, [Path("/dev/stdin") if source == _STANDARD else source for source in sources])
    typed = _STANDARD in sources and sys.stdin.isatty()
    if typed:
        say("Type or paste references, then press Ctrl-D. To read a file instead: citeparse tag FILE")
    tally = _Tally(DOUBTFUL)
    with ExitStack() as stack:
        stream = stack.enter_context(atomic_write(output) if output else _standard_output())
        # A bar would be drawn over what is typed or printed on the same terminal.
        bar = progress_bar("Tagging", _total_bytes(sources), wanted=not (typed or stream.isatty()))
        advance = stack.enter_context(bar)
        entries = chain.from_iterable(
            read_references(source, split=split, encoding=encoding, notify=say, advance=advance) for source in sources
        )
        # Reading comes first, so that a file that is not text gets its message at once, and alone.
        first = next(entries)
        model_path = choose_model(model, "general")
        refuse_overwrite(written, [model_path])
        workers = stack.enter_context(_workers(model_path, inference, jobs, cluster))
        formats.write(tally.counting(parse_entries(chain([first], entries), workers), advance), stream, format)
    say(tally.closing_line())
    if tally.failed:
        raise typer.Exit(1)


def _standard_output() -> BinaryIO:
    """With a buffer of its own, since PYTHONUNBUFFERED would make a system call of each reference."""
    return open(sys.stdout.fileno(), "wb", closefd=False)


def _refuse_missing(sources: list[Path]) -> None:
    """Before any work is done on the other files."""
    for source in sources:
        # `Path.exists` raises on a name as long as a reference.
        if source != _STANDARD and not os.path.exists(source):  # noqa: PTH110
            hint = ", or pipe the text in if this is a reference" if str(source).count(" ") > 3 else ""
            raise CiteparseError(f"{source}: no such file; check the path{hint}")


def _total_bytes(sources: list[Path]) -> int | None:
    """Unknown for a pipe."""
    return sum(source.stat().st_size for source in sources) if all(map(Path.is_file, sources)) else None


def _workers(path: Path, inference: "Inference", jobs: int, cluster: str | None) -> "AbstractContextManager[Workers]":
    from citeparse.network.model_file import read_model
    from citeparse.parsing.batch import BatchParser
    from citeparse.parsing.pipeline import in_this_process

    model = read_model(path)
    if cluster:
        import logging

        from citeparse.parsing.cluster import on_cluster

        logging.disable()  # each of Dask's failures reaches us as an error, which is reported in one line
        return on_cluster(cluster, model, inference, say)
    if jobs > 1:
        from citeparse.parsing.jobs import in_processes

        return in_processes(model, inference, jobs)
    return nullcontext(in_this_process(BatchParser(model, inference)))


@dataclass
class _Tally:
    """What the closing line reports."""

    threshold: float
    read: int = 0
    doubtful: int = 0
    failed: int = 0

    def counting(self, references: Iterable[Reference], advance: Advance) -> Iterator[Reference]:
        for reference in references:
            self.read += 1
            if reference.error:
                self.failed += 1
                if self.failed <= _ERRORS_SHOWN:
                    say(f"line {reference.line}: {reference.error}")
            elif reference.confidence < self.threshold:
                self.doubtful += 1
            if self.read % _REFERENCES_BETWEEN_UPDATES == 0:
                advance(0, status=count(self.read, "reference"))
            yield reference

    def closing_line(self) -> str:
        look = f"{self.doubtful:,} {'deserves' if self.doubtful == 1 else 'deserve'} a look"
        failed = f"; {self.failed:,} could not be parsed and {'has' if self.failed == 1 else 'have'} an error"
        return (
            f"Read {count(self.read, 'reference')}; {look} (confidence below {self.threshold:g})"
            f"{failed if self.failed else ''}."
        )
