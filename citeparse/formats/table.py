"""The fields of each reference in colour, for a person at a terminal."""

import io
from collections.abc import Iterable, Iterator
from typing import BinaryIO

from rich.cells import cell_len, chop_cells
from rich.console import Console
from rich.style import Style

from citeparse.formats.variables import citedness_of, doubts_of, match_of, place_of, text_of, variables_of, with_et_al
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
_NARROWEST_VALUE = 10
_WORTH_SHOWING = 0.8  # a field's confidence


def write(references: Iterable[Reference], stream: BinaryIO) -> None:
    terminal = stream.isatty()
    console = Console(file=io.StringIO(), force_terminal=terminal or None, width=None if terminal else _WIDTH_IN_A_FILE)
    width, coloured, no_colour = console.width, console.color_system is not None, console.no_color

    def painted(text: str, style: str) -> str:
        if not (coloured and style):
            return text
        return (Style.parse(style).without_color if no_colour else Style.parse(style)).render(text)

    for reference in references:
        heading = f"{place_of(reference)}, {reference.record['type']}, confidence {reference.confidence:.2f}"
        lines = [painted(line, "reverse") for line in _wrapped(heading, width)]
        lines += (painted(line, "dim") for line in _wrapped(text_of(reference.text), width))
        rows = list(_rows(reference))
        indent = max([_NAME_WIDTH, *(len(row[0]) for row in rows)]) + 1
        for name, value, style, chance in rows:
            first, *others = _wrapped(value, max(width - indent - len(chance), _NARROWEST_VALUE))
            lines.append(painted(name.ljust(indent), "dim") + painted(first, style))
            lines += (" " * indent + painted(line, style) for line in others)
            lines[-1] += chance and painted(chance, "red")
        stream.write(("\n".join(lines) + "\n\n").encode())


def _rows(reference: Reference) -> Iterator[tuple[str, str, str, str]]:
    """Each row's name, value and style, and its confidence where that is low."""
    if reference.repeats:
        yield "repeats", text_of(reference.repeats), "", ""
    if reference.failure:
        yield "error", text_of(reference.error), "bold red", ""
    chances = reference.field_confidence
    for name, value in (
        with_et_al(variables_of(reference.record)) | match_of(reference) | citedness_of(reference)
    ).items():
        if name not in ("id", "type"):
            chance = f"  ({chances[name]:.2f})" if chances.get(name, 1) < _WORTH_SHOWING else ""
            yield text_of(name), text_of(value), STYLES.get(name, ""), chance
    yield from (("doubt", doubt, "red", "") for doubt in doubts_of(reference))


def _wrapped(text: str, width: int) -> list[str]:
    """Lines that fit the width, cut at a space where there is one. A Chinese character takes two cells."""
    lines = []
    while len(text) > width or (not text.isascii() and cell_len(text) > width):
        head = text[:width]
        fitting = width if head.isascii() or cell_len(head) <= width else max(len(chop_cells(head, width)[0]), 1)
        space = text.rfind(" ", 1, fitting + 1)
        cut = space if space > 0 else fitting
        lines.append(text[:cut].rstrip(" "))
        text = text[cut:].lstrip(" ")
    return [*lines, text] if text or not lines else lines
