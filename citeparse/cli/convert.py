"""`citeparse convert`."""

from pathlib import Path
from typing import Annotated

import typer

from citeparse.cli.console import count, say, tell
from citeparse.cli.options import Catalogues, Encoding, InputOptions, Model, file_option
from citeparse.cli.output import open_output
from citeparse.cli.run import Run


def convert(
    manuscript: Annotated[Path, typer.Argument(readable=False, help="A Word (.docx), Markdown or LaTeX file.")],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", readable=False, help="Write the copy here.")
    ],
    catalogue: Catalogues = None,
    records: Annotated[str | None, file_option("Take the records from corrected JSONL, or a review project.")] = None,
    model: Model = None,
    encoding: Encoding = "utf-8",
) -> None:
    """Write a copy of a manuscript in which the typed citations are live.

    Word gets Zotero's fields. Markdown gets pandoc's citations and LaTeX gets \\cite, with a .bib file beside the copy.

    Example: citeparse convert paper.docx -o live.docx
    """
    inputs = InputOptions([str(manuscript)], model, catalogue, encoding=encoding)
    with Run(inputs, output, body=True, complete=bool(catalogue)) as run:
        from citeparse.cli.corrected import read_corrected
        from citeparse.manuscripts import conversion, files
        from citeparse.reading.files import naming

        database = files.database_for(manuscript, output)
        sources = [manuscript, records, *(catalogue or ())]
        stream = run.open_output(*sources)
        database_stream = run.enter_context(open_output(database, filter(None, sources))) if database else None
        corrected = list(read_corrected(records, run.model, tell)) if records else None
        document = next(run.documents())
        document.references = list(document.references)
        with naming(manuscript):
            copy = files.open_manuscript(
                manuscript, manuscript.read_bytes(), encoding, database.name if database else None, run.model.lexicon
            )
            done = conversion.convert(copy, document, run.model.lexicon, corrected)
            stream.write(copy.written())
        written = files.write_database(done.entries, database_stream, run.model.lexicon) if database_stream else 0
    for notice in done.notices:
        tell(notice.at(manuscript))
    kept = f" {database} holds {count(written, 'record')}." if database else ""
    say(f"{done.summary().words('cli')} The copy is {output}.{kept}")
