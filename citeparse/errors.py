"""The error that the library raises for bad input, its warning, and what is said of a bug that one input ran into."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Self

from citeparse.messages import Notice


class _Reported(Exception):
    """Holds a notice, or takes the code and the values of a new one."""

    def __init__(self, code: str | Notice = "", /, **values: Any) -> None:
        super().__init__(code)
        self.notice = code if isinstance(code, Notice) else Notice(code, **values)

    @property
    def code(self) -> str:
        return self.notice.code

    @property
    def values(self) -> dict[str, Any]:
        return self.notice.values

    def at(self, place: object) -> Self:
        """The same, as said of a file or of a place in one."""
        return type(self)(self.notice.at(place))

    def __str__(self) -> str:
        return self.notice.words("python")


class CiteparseError(_Reported):
    """A file, rule, model or setting that cannot be used. The message names the cause and, if it can, the remedy."""


class CiteparseWarning(_Reported, UserWarning):
    """Something of the input may have been lost, such as the references on a scanned page."""


@contextmanager
def needing_full_install() -> Iterator[None]:
    """Around what may import a library that the light install leaves out."""
    try:
        yield
    except ModuleNotFoundError as error:
        if debugging() or not error.name or error.name.startswith("citeparse"):
            raise
        raise CiteparseError("needs-full-install", module=error.name) from None


def debugging() -> bool:
    """Whether a bug should stop the run with its traceback, and not just cost the reference or file that met it."""
    return os.environ.get("CITEPARSE_DEBUG", "0") not in ("", "0")


def notice_of(error: Exception) -> Notice:
    """What to say of any exception that work in the background has met."""
    return error.notice if isinstance(error, CiteparseError) else describe_bug(error)


def describe_bug(error: BaseException) -> Notice:
    detail = " ".join(str(error).encode(errors="backslashreplace").decode().split())
    return Notice("bug", kind=type(error).__name__, detail=detail[:200])
