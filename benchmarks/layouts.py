"""The ways in which a pasted list of references is laid out."""

import textwrap
from collections.abc import Callable

LIST_LENGTH = 30
WIDTH = 72
LAYOUTS: dict[str, Callable[..., str]] = {
    "numbered, 1.": lambda n, text, **options: textwrap.fill(f"{n}. {text}", **options),
    "numbered, [1]": lambda n, text, **options: textwrap.fill(f"[{n}] {text}", **options),
    "hanging indents": lambda n, text, **options: textwrap.fill(text, subsequent_indent="    ", **options),
    "first-line indents": lambda n, text, **options: textwrap.fill(text, initial_indent="    ", **options),
    "bullets": lambda n, text, **options: textwrap.fill(f"• {text}", **options),
    "paragraphs": lambda n, text, **options: textwrap.fill(text, **options) + "\n",
    "no marks": lambda n, text, **options: textwrap.fill(text, **options),
}
