"""The error that the library raises for bad input, and what is said of a bug that one input ran into."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

_DEBUG_VARIABLE = "CITEPARSE_DEBUG"


class CiteparseError(Exception):
    """A file, rule, model or setting that cannot be used. The message names the cause and, if it can, the remedy."""


@contextmanager
def needing_full_install() -> Iterator[None]:
    """Around what may import a library that the light install leaves out."""
    try:
        yield
    except ModuleNotFoundError as error:
        if debugging() or not error.name or error.name.startswith("citeparse"):
            raise
        raise CiteparseError(
            f"this needs the full install, since {error.name} is missing; in citeparse's clone, run: pip install ."
        ) from None


def debugging() -> bool:
    """Whether a bug should stop the run with its traceback, and not just cost the reference or file that met it."""
    return os.environ.get(_DEBUG_VARIABLE, "0") not in ("", "0")


def describe_bug(error: BaseException) -> str:
    return f"{type(error).__name__}: {' '.join(str(error).split())[:200]}; {_DEBUG_VARIABLE}=1 shows the traceback"
