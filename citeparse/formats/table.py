"""The fields of each reference in colour, for a person at a terminal."""

import io
from collections.abc import Iterable
from typing import BinaryIO

from rich.console import Console, Group
from rich.table import Table
from rich.text import Text

from citeparse.formats.variables import doubts_of, place_of, text_of, variables_of, with_et_al
from citeparse.reference import Reference

STYLES = {
    variable: style
    for style, variables in {
        "cyan": "author editor translator",
        "bold": "title",
        "green": "container-title collection-title event-title",
        "yellow": "issued year-suffix accessed status",
        "magenta": "volume issue number page edition",
        "blue": "publisher publisher-place",
        "underline": "DOI URL arxiv ISBN ISSN PMID PMCID",
    }.items()
    for variable in variables.split()
}
_NAME_WIDTH = 16
_WIDTH_IN_A_FILE = 120
_WORTH_SHOWING = 0.8  # a field's confidence


def write(references: Iterable[Reference], stream: BinaryIO) -> None:
    terminal = stream.isatty()
    console = Console(file=io.StringIO(), force_terminal=terminal or None, width=None if terminal else _WIDTH_IN_A_FILE)
    for reference in references:
        with console.capture() as capture:
            console.print(_entry(reference))
        stream.write("".join(f"{line.rstrip(' ')}\n" for line in capture.get().split("\n")).encode())


def _entry(reference: Reference) -> Group:
    """Every cell is a `Text`, in which rich reads no markup."""
    variables = with_et_al(variables_of(reference.record))
    del variables["id"]
    heading = f"{place_of(reference)}, {variables.pop('type')}, confidence {reference.confidence:.2f}"
    table = Table.grid(padding=(0, 1))
    table.add_column(style="dim", min_width=_NAME_WIDTH)
    table.add_column(overflow="fold")
    if reference.repeats:
        table.add_row(Text("repeats"), Text(text_of(reference.repeats)))
    if reference.error:
        table.add_row(Text("error"), Text(text_of(reference.error), "bold red"))
    chances = reference.field_confidence
    for variable, value in variables.items():
        shown = Text(text_of(value), STYLES.get(variable, ""))
        if chances.get(variable, 1) < _WORTH_SHOWING:
            shown = Text.assemble(shown, (f"  ({chances[variable]:.2f})", "red"))
        table.add_row(Text(variable), shown)
    for doubt in doubts_of(reference):
        table.add_row(Text("doubt"), Text(doubt, "red"))
    return Group(Text(heading, "reverse"), Text(text_of(reference.text), "dim"), table)
