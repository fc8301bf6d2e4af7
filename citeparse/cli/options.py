"""The options that several commands share."""

from collections.abc import Callable
from functools import wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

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
FormatOption = Annotated[
    Format | None, typer.Option(help="What to write. By default, what the ending of --output stands for, else jsonl.")
]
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
Catalogues = Annotated[
    list[str] | None,
    typer.Option(
        "--catalogue",
        metavar="CATALOGUE",
        help="Find each reference's work here: a file that `index` wrote, a file of records, crossref, openalex, or the"
        " address of a server like Crossref's. Repeatable; they are asked in turn.",
    ),
]
Complete = Annotated[
    bool, typer.Option("--complete", help="Fill each record from its match. A Word file's own records are asked first.")
]
Mentions = Annotated[
    bool, typer.Option("--mentions", help="Give each reference the places where the text cites it, in JSONL.")
]
MapOption = Annotated[
    list[str] | None,
    typer.Option("--map", metavar="THEIRS=OURS", help="Read a label of the labelled files as this tag. Repeatable."),
]


class InputOptions(NamedTuple):
    """Which files are read, and how they are parsed."""

    paths: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="PATH",
            help="Documents (PDF, Word, OpenDocument, HTML, JATS, Markdown, LaTeX), text files, tables, files of"
            " records, or folders of them. With none, or -, standard input.",
        ),
    ] = None
    model: Model = None
    catalogue: Catalogues = None
    column: Column = None
    split: Split = "auto"
    encoding: Encoding = "utf-8"
    ocr: Annotated[
        str | None, typer.Option(metavar="LANGUAGES", help="Tesseract's languages for scanned pages, such as eng+deu.")
    ] = None
    notes_model: Annotated[
        str | None, typer.Option(metavar="FILE", help="Cut footnotes with this model, in place of the bundled one.")
    ] = None
    keys: Annotated[
        Literal["place", "stable"],
        typer.Option(help="place: ids end in the reference's number. stable: ids depend on the work alone."),
    ] = "place"
    inference: Annotated[
        Literal["infnet", "gd", "guided"],
        typer.Option(
            help="infnet: one pass of the inference network, the fastest. gd: gradient descent on the energy."
            " guided: search on the energy and the rules together."
        ),
    ] = "infnet"
    jobs: Annotated[int, typer.Option(min=1, metavar="N", help="Read and parse in this many processes.")] = 1
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Read and parse on the workers of this Dask scheduler.")
    ] = None


class OutputOptions(NamedTuple):
    """Which references are written, where and how."""

    format: FormatOption = None
    # Not a Path, which would lose the slash that marks a folder.
    output: Annotated[
        str | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="Write here, whole or not at all.",
        ),
    ] = None
    min_confidence: MinConfidence = 0.0
    style: Annotated[
        str | None,
        typer.Option(metavar="NAME|FILE", help="The CSL style of --format text, such as apa (the default) or ieee."),
    ] = None


def with_option_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Let a command take a named tuple, such as `InputOptions`, in place of the options that are its fields."""
    own = signature(command).parameters
    groups = {name: each.annotation for name, each in own.items() if hasattr(each.annotation, "_fields")}

    @wraps(command)
    def grouping(**given: Any) -> None:
        grouped = {name: group._make(map(given.pop, group._fields)) for name, group in groups.items()}
        command(**grouped, **given)

    flat = [
        option.replace(kind=Parameter.KEYWORD_ONLY)
        for name, each in own.items()
        for option in (signature(groups[name]).parameters.values() if name in groups else [each])
    ]
    grouping.__signature__ = Signature(flat)  # type: ignore[attr-defined]
    grouping.__annotations__ = {option.name: option.annotation for option in flat}
    return grouping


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
