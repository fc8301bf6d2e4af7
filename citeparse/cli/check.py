"""`citeparse check`."""

from pathlib import Path
from typing import Annotated

import typer

from citeparse.checking import ReportFormat
from citeparse.cli.console import say
from citeparse.cli.options import InputOptions, Output, with_option_groups
from citeparse.cli.run import Run

_ENDINGS: dict[str, ReportFormat] = {".jsonl": "jsonl", ".html": "html", ".htm": "html"}


@with_option_groups
def check(
    inputs: InputOptions,
    format: Annotated[
        ReportFormat | None,
        typer.Option(help="What to write. By default, what the ending of --output stands for, else text."),
    ] = None,
    output: Output = None,
) -> None:
    """Report what is wrong with the citations and the reference list of a manuscript. The status is 1 if anything is.

    Example: citeparse check paper.docx -o report.html
    """
    format = format or _ENDINGS.get((output or Path()).suffix.lower(), "text")
    found = 0
    with Run(inputs, output, body=True, embedded=False) as run:
        from citeparse.checking.checker import check_documents
        from citeparse.checking.report import Report
        from citeparse.checking.writing import rendered, summary_of

        def counted(report: Report) -> Report:
            nonlocal found
            found += len(report.findings)
            if output or format != "text":  # the terminal does not show the report itself
                say(summary_of(report, limits=format == "jsonl"))
            return report

        stream = run.open_output()
        reports = check_documents(run.documents(), run.model.lexicon, looking_up=bool(inputs.catalogue))
        stream.writelines(rendered(map(counted, reports), format, "cli"))
    if run.failures:
        say(run.failures.strip())
    if found or run.failures:
        raise typer.Exit(1)
