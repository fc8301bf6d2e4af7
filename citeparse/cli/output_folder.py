"""`tag -o FOLDER/`: a file for each input, so that a run which was stopped goes on where it was."""

import os
from contextlib import closing, suppress
from pathlib import Path

import typer

from citeparse.atomic import atomic_write
from citeparse.cli.console import count, say
from citeparse.cli.output import Writer
from citeparse.cli.provenance import Provenance
from citeparse.cli.run import Run
from citeparse.errors import CiteparseError
from citeparse.parsing.output import ENDINGS
from citeparse.reading.files import name_of


class _CutShort(Exception):
    """A file could be read only in part, so it must not count as done."""


def write_each(run: Run, writer: Writer, folder: Path) -> None:
    """Each file gets what `tag` would write for it alone. One whose output is up to date is passed over."""
    named = run.options.paths or ["-"]
    if any(path == "-" or not (Path(path).is_file() or Path(path).is_dir()) for path in named):
        raise CiteparseError("stream-to-folder")
    names = _output_names(run.files, named, folder)
    targets = {file: Path(name + ENDINGS[writer.format][0]) for file, name in names.items()}
    provenance = run.enter_context(closing(Provenance()))
    run.files = [file for file, target in targets.items() if not provenance.is_done(Path(file), target)]
    if done := len(targets) - len(run.files):
        say(f"Passed over {count(done, 'file')} with output in {folder} already; delete an output to renew it.")
    if not run.files:
        raise typer.Exit

    folder.mkdir(parents=True, exist_ok=True)
    # A document's `file` spells out the bytes of a name that are not UTF-8.
    sources = {file.encode(errors="backslashreplace").decode(): file for file in run.files}
    for document in run.documents(apart=True):
        source = sources[str(document.file)]
        targets[source].parent.mkdir(parents=True, exist_ok=True)
        with suppress(_CutShort):
            with atomic_write(targets[source]) as stream:
                writer.write(document.references, stream, run.model.lexicon, run.advance)
                if name_of(source) in run.unread:
                    raise _CutShort
            provenance.note(Path(source), targets[source])


def _output_names(files: list[str], named: list[str], folder: Path) -> dict[str, str]:
    """Each input's output, less its ending. It lies below `folder` as the input lies below the paths that were named.

    The input's own ending stays, so that paper.pdf and paper.docx do not share an output.
    Outputs of earlier runs, in any format, are no inputs.
    """
    absolute = os.path.abspath  # unlike `Path.resolve`, it follows no link out of a folder
    root = os.path.commonpath([absolute(path if Path(path).is_dir() else Path(path).parent) for path in named])
    names = {file: str(folder / os.path.relpath(file, root)) for file in files}
    outputs = {absolute(name) + endings[0] for name in names.values() for endings in ENDINGS.values()}
    return {file: name for file, name in names.items() if absolute(file) not in outputs}
