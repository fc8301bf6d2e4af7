"""The `--map` option of the commands that read labelled references."""

from typing import Annotated

import typer

MapOption = Annotated[
    list[str] | None,
    typer.Option("--map", metavar="THEIRS=OURS", help="Read a label of the labelled files as this tag. Repeatable."),
]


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
