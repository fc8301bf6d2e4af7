"""From the paths and options of a command to its parsed documents."""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing
from functools import cached_property, partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import typer

from citeparse.cli.console import Advance, choose_model, count, no_progress, progress_bar, report_error, say, tell
from citeparse.cli.options import InputOptions
from citeparse.cli.output import open_output
from citeparse.document import Document
from citeparse.errors import CiteparseError
from citeparse.processes.tuning import tune_process

if TYPE_CHECKING:
    from citeparse.catalogue.matcher import Matcher
    from citeparse.network.model_file import ModelFile
    from citeparse.parsing.local import Pools
    from citeparse.processes.fork import Fork
    from citeparse.readers.ocr import Ocr

_STREAMED = (None, "text", "delimited", "jsonl")
_END_OF_INPUT = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"


class Run(ExitStack):
    """One pass over the input files. The `with` block holds its workers, its progress bar and its output.

    `output` is None for standard output. With `body`, each document keeps its running text. `mentions` and `complete`
    are the options of those names. The records that are `embedded` in a document count as its first catalogue.
    """

    def __init__(
        self,
        options: InputOptions,
        output: Path | None,
        *,
        body: bool = False,
        mentions: bool = False,
        complete: bool = False,
        embedded: bool = True,
    ) -> None:
        super().__init__()
        if options.cluster == "":
            raise typer.BadParameter("it is empty; give the scheduler's address", param_hint="--cluster")
        if options.cluster and options.jobs > 1:
            raise typer.BadParameter("the cluster's workers do the parsing; leave out --jobs", param_hint="--cluster")
        tune_process()
        from citeparse.reading.folders import list_files

        self.options, self._output, self._body = options, output, body or mentions
        self._mentions, self._complete, self._embedded = mentions, complete, embedded
        self.files = self._without_earlier_output(list_files(options.paths or ["-"], tell))
        self.unread: list[str] = []
        """The names of the files that could not be read, or not to their end. Each has been reported."""
        self.advance: Advance = no_progress
        self._stream: BinaryIO | None = None
        # Which model it is can wait, so that a file that cannot be read gets its message alone.
        self._about_model: list[str] = []
        self._model_path = choose_model(options.model, "general", self._about_model.append)
        self._reader = self._forked_reader()

    @cached_property
    def model(self) -> "ModelFile":
        from citeparse.network.model_file import read_model

        return read_model(self._model_path)

    @property
    def failures(self) -> str:
        """A sentence for the closing line, if any file could not be read."""
        return f" {len(self.unread):,} of {count(len(self.files), 'file')} could not be read." if self.unread else ""

    def open_output(self, *other_inputs: str | Path | None) -> BinaryIO:
        """A file appears when the block ends without an exception. Open it first, so that a bad path costs no work."""
        inputs = [*self.files, self._model_path, self.options.notes_model, *other_inputs]
        inputs += self.options.catalogue or ()
        self._stream = self.enter_context(open_output(self._output, filter(None, inputs)))
        return self._stream

    def documents(self, *, apart: bool = False) -> Iterator[Document]:
        """Each file that can be read, with a stream of finished references that is read before the next is taken.

        Ids are unique in the run. With `apart`, each document is parsed as if it were the only one.
        If no file can be read, the command ends with status 1.
        """
        from citeparse.parsing.pipeline import parse_documents

        total = _total_bytes(self.files)
        typed = "-" in self.files and sys.stdin.isatty()
        if typed:
            say(f"Type or paste references, then press {_END_OF_INPUT}. Or name a file to read.")
        # A bar would be drawn over what is typed or printed on the same terminal.
        on_terminal = typed or (self._stream is not None and self._stream.isatty())
        self.advance = self.enter_context(progress_bar("Tagging", total, wanted=not on_terminal))
        pools = self.enter_context(self._pools())

        parse = partial(
            parse_documents,
            parsers=pools.parsers,
            lexicon=self.model.lexicon,
            keys=self.options.keys,
            live=total is None,
            after_batch=self._stream.flush if self._stream else None,
            matcher=self._matcher(pools),
        )
        found = self._found(pools)
        parsed = chain.from_iterable(parse([document]) for document in found) if apart else parse(found)
        if not self._mentions:
            return parsed
        from citeparse.bibliography.mentions import with_mentions

        return with_mentions(parsed, self.model.lexicon)

    def _found(self, pools: "Pools") -> Iterator[Document]:
        """The documents, as yet unparsed. The first is read at once, so that a failure comes before any output."""
        from citeparse.reading.references import Reading

        documents = Reading(
            self.model.lexicon,
            pools.readers,
            split=self.options.split,
            column=self.options.column,
            encoding=self.options.encoding,
            notify=tell,
            advance=self.advance,
            on_error=self._report_unread,
            notes_model=self._notes_model(),
            ocr=self._ocr(self.options.ocr) if self.options.ocr else None,
            body=self._body,
        ).documents(self.files)
        if (first := next(documents, None)) is None:
            raise typer.Exit(1)
        for message in self._about_model:
            say(message)
        return chain([first], documents)

    def _matcher(self, pools: "Pools") -> "Matcher | None":
        if not (self.options.catalogue or self._complete):
            return None
        from citeparse.catalogue.matcher import Matcher
        from citeparse.catalogue.opening import open_catalogues

        catalogues = self.enter_context(open_catalogues(self.options.catalogue or (), tell))
        return Matcher(catalogues, tell, complete=self._complete, embedded=self._embedded, workers=pools.searchers)

    def _ocr(self, languages: str) -> "Ocr":
        from citeparse.readers.ocr import Ocr

        return Ocr(languages, self.options.jobs, self._show_ocr)

    def _show_ocr(self, done: int, total: int) -> None:
        """A page takes seconds, so a long scan is announced even where no bar is drawn."""
        if done == 0:
            say(f"Reading {count(total, 'page')} by OCR.")
        self.advance(0, status=f"OCR: {done} of {total} pages" if done < total else "")

    def _report_unread(self, error: CiteparseError) -> None:
        if len(self.files) == 1:
            raise error
        self.unread.append(error.notice.places[0])
        report_error(error.notice.words("cli"))

    def _notes_model(self) -> "ModelFile | None":
        if self.options.notes_model is None:
            return None
        from citeparse.segment.notes import read_notes_model

        return read_notes_model(self.options.notes_model)

    def _pools(self) -> "AbstractContextManager[Pools]":
        if self.options.cluster:
            import logging

            from citeparse.parsing.cluster import on_cluster

            logging.disable()  # each of Dask's failures reaches us as an error, which is reported in one line
            return on_cluster(self.options.cluster, self.model, self.options.inference, tell)
        from citeparse.parsing.local import on_this_machine

        return on_this_machine(self.model, self.options.inference, self.options.jobs, self._reader)

    def _forked_reader(self) -> "Fork | None":
        """A process to read documents, if the ending of a file says that one will be needed."""
        from citeparse.reading.kinds import kind_by_ending

        if self.options.cluster or all(kind_by_ending(file) in _STREAMED for file in self.files):
            return None
        import citeparse.reading.readers  # noqa: F401  (both processes need it)
        from citeparse.processes.fork import Fork, can_fork

        return self.enter_context(closing(Fork())) if can_fork() else None

    def _without_earlier_output(self, files: list[str]) -> list[str]:
        """A second `tag . -o all.bib` does not read what the first wrote. A file that may be a real input stays."""
        from citeparse.parsing.output import format_of_ending

        written = self._output or Path("/dev/stdout")
        if self.options.column is not None or self.options.split != "auto" or not written.is_file():
            return files
        in_folders = {*files} - {*(self.options.paths or ())}
        earlier = {file for file in in_folders if format_of_ending(file) and written.samefile(file)}
        return [file for file in files if file not in earlier] or files


def _total_bytes(files: list[str]) -> int | None:
    """Unknown for a pipe."""
    paths = [Path("/dev/stdin" if file == "-" else file) for file in files]
    return sum(path.stat().st_size for path in paths) if all(map(Path.is_file, paths)) else None
