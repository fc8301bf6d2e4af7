"""The options that several commands share."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from citeparse.formats import Format


def _a_number(value: float) -> float:
    if value != value:  # NaN is within any bounds
        raise typer.BadParameter("give a number from 0 to 1")
    return value


Model = Annotated[
    str | None,
    typer.Option(
        metavar="NAME|FILE",
        help="A model file, or general or cora. By default, the model trained in this folder, else general.",
    ),
]
FormatOption = Annotated[Format, typer.Option(help="What to write.")]
Output = Annotated[
    Path | None, typer.Option("--output", "-o", metavar="FILE", readable=False, help="Write here, whole or not at all.")
]
MinConfidence = Annotated[
    float,
    typer.Option(min=0, max=1, metavar="X", callback=_a_number, help="Leave out references of a lower confidence."),
]
Split = Annotated[
    Literal["auto", "lines", "notes"],
    typer.Option(
        help="auto: also read lists, paragraphs and wrapped text. lines: one reference a line."
        " notes: one footnote a line, with any number of citations."
    ),
]
Column = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="The column that holds the references, in a CSV, TSV, Excel or JSONL table."),
]
Encoding = Annotated[str, typer.Option(metavar="NAME", help="The encoding of the input.")]
MapOption = Annotated[
    list[str] | None,
    typer.Option("--map", metavar="THEIRS=OURS", help="Read a label of the labelled files as this tag. Repeatable."),
]


def file_option(description: str) -> typer.models.OptionInfo:
    """An option that names a file. typer does not check it, since a bad file is bad input and not bad usage."""
    option: typer.models.OptionInfo = typer.Option(metavar="FILE", readable=False, help=description)
    return option


def parse_renames(values: list[str] | None) -> dict[str, str]:
    """The `renames` that `read_labelled` takes."""
    renames: dict[str, str] = {}
    for value in values or ():
        theirs, _, ours = (part.strip() for part in value.rpartition("="))
        if not (theirs and ours):
            raise typer.BadParameter(f"write {value!r} as THEIRS=OURS, such as genre=tech", param_hint="--map")
        if renames.setdefault(theirs, ours) != ours:
            raise typer.BadParameter(f"{theirs!r} is mapped twice; keep one", param_hint="--map")
    return renames
