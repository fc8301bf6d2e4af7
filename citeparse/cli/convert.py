"""`citeparse convert`."""

from pathlib import Path
from typing import Annotated

import typer

from citeparse.cli.console import count, say, tell
from citeparse.cli.options import Catalogues, Encoding, InputOptions, Model, file_option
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
        from citeparse.manuscripts.api import write_copy

        corrected = list(read_corrected(records, run.model, tell, warn_of_keys=False)) if records else None
        others = [Path(each) for each in (records, model, *(catalogue or ())) if each]
        done = write_copy(
            manuscript, output, lambda: next(run.documents()), run.model.lexicon, corrected, encoding, others
        )
    for notice in done.notices:
        tell(notice.at(manuscript))
    keys = {entry.record["id"] for entry in done.entries}
    kept = f" {done.database} holds {count(len(keys), 'record')}." if done.database else ""
    say(f"{done.summary().words('cli')} The copy is {output}.{kept}")
