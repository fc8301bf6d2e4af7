"""`citeparse tag`."""

import sys
from contextlib import AbstractContextManager, ExitStack
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from citeparse import formats
from citeparse.cli.console import choose_model, count, progress_bar, report_error, say, tell
from citeparse.cli.options import Column, Encoding, FormatOption, MinConfidence, Model, Output, Split
from citeparse.cli.output import Tally, open_output
from citeparse.errors import CiteparseError
from citeparse.processes.tuning import tune_process

if TYPE_CHECKING:
    from citeparse.network.model_file import ModelFile
    from citeparse.network.tagger import Inference
    from citeparse.parsing.local import Pools

_END_OF_INPUT = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"


def tag(
    paths: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="PATH",
            help="Documents (PDF, Word, OpenDocument, HTML, Markdown, LaTeX), text files, tables, or folders of them."
            " With none, or -, standard input.",
        ),
    ] = None,
    model: Model = None,
    format: FormatOption = "jsonl",
    output: Output = None,
    column: Column = None,
    split: Split = "auto",
    notes_model: Annotated[
        str | None, typer.Option(metavar="FILE", help="Cut footnotes with this model, in place of the bundled one.")
    ] = None,
    keys: Annotated[
        Literal["place", "stable"],
        typer.Option(help="place: ids end in the reference's number. stable: ids depend on the work alone."),
    ] = "place",
    min_confidence: MinConfidence = 0.0,
    inference: Annotated[
        Literal["infnet", "gd", "guided"],
        typer.Option(
            help="infnet: one pass of the inference network, the fastest. gd: gradient descent on the energy."
            " guided: search on the energy and the rules together."
        ),
    ] = "infnet",
    jobs: Annotated[int, typer.Option(min=1, metavar="N", help="Read and parse in this many processes.")] = 1,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Read and parse on the workers of this Dask scheduler.")
    ] = None,
    encoding: Encoding = "utf-8",
) -> None:
    """Turn the references of documents, lists and tables into fields and records.

    Example: citeparse tag paper.pdf --format bibtex -o refs.bib
    """
    if cluster == "":
        raise typer.BadParameter("it is empty; give the scheduler's address", param_hint="--cluster")
    if cluster and jobs > 1:
        raise typer.BadParameter("the cluster's workers do the parsing; leave out --jobs", param_hint="--cluster")
    tune_process()
    from citeparse.network.model_file import read_model
    from citeparse.parsing.pipeline import parse_documents, references_of
    from citeparse.reading.folders import list_files
    from citeparse.reading.references import Reading
    from citeparse.reference import DOUBTFUL

    files = list_files(paths or ["-"], tell)
    if column is None and split == "auto":
        files = _without_earlier_output(files, paths or [], output)
    typed = "-" in files and sys.stdin.isatty()
    if typed:
        say(f"Type or paste references, then press {_END_OF_INPUT}. To read a file instead: citeparse tag FILE")
    # Which model it is can wait, so that a file that cannot be read gets its message alone.
    about_model: list[str] = []
    model_path = choose_model(model, "general", about_model.append)
    tally, unread = Tally(DOUBTFUL, min_confidence, name_files=len(files) > 1), []

    def on_error(error: CiteparseError) -> None:
        if len(files) == 1:
            raise error
        unread.append(True)
        report_error(error.notice.words("cli"))

    with ExitStack() as stack:
        stream = stack.enter_context(open_output(output, [*files, model_path, *filter(None, [notes_model])]))
        total = _total_bytes(files)
        # A bar would be drawn over what is typed or printed on the same terminal.
        advance = stack.enter_context(progress_bar("Tagging", total, wanted=not (typed or stream.isatty())))
        model_file = read_model(model_path)
        pools = stack.enter_context(_pools(model_file, inference, jobs, cluster))
        lexicon, cutting = model_file.lexicon, _notes_model(notes_model)
        reading = Reading(lexicon, pools.readers, split, column, encoding, tell, advance, on_error, cutting)
        documents = reading.documents(files)
        if (first := next(documents, None)) is None:
            raise typer.Exit(1)
        for message in about_model:
            say(message)
        parsed = parse_documents(
            chain([first], documents), pools.parsers, lexicon, keys=keys, live=total is None, after_batch=stream.flush
        )
        formats.write(tally.counting(references_of(parsed), advance), stream, format, lexicon)
    failures = f" {len(unread):,} of {count(len(files), 'file')} could not be read." if unread else ""
    say(tally.closing_lines(failures))
    if tally.failed or unread:
        raise typer.Exit(1)


def _without_earlier_output(files: list[str], named: list[str], output: Path | None) -> list[str]:
    """In `tag . -o all.jsonl`, the output is no input: a table is not read without --column."""
    from citeparse.reading.kinds import kind_by_ending

    tables = {file for file in {*files} - {*named} if kind_by_ending(file) in ("jsonl", "delimited")}
    written = output or Path("/dev/stdout")
    return [file for file in files if not (file in tables and written.is_file() and written.samefile(file))] or files


def _notes_model(name: str | None) -> "ModelFile | None":
    if name is None:
        return None
    from citeparse.reading.notes import read_notes_model

    return read_notes_model(name)


def _total_bytes(files: list[str]) -> int | None:
    """Unknown for a pipe."""
    paths = [Path("/dev/stdin" if file == "-" else file) for file in files]
    return sum(path.stat().st_size for path in paths) if all(map(Path.is_file, paths)) else None


def _pools(
    model: "ModelFile", inference: "Inference", jobs: int, cluster: str | None
) -> "AbstractContextManager[Pools]":
    if cluster:
        import logging

        from citeparse.parsing.cluster import on_cluster

        logging.disable()  # each of Dask's failures reaches us as an error, which is reported in one line
        return on_cluster(cluster, model, inference, tell)
    from citeparse.parsing.local import on_this_machine

    return on_this_machine(model, inference, jobs)
