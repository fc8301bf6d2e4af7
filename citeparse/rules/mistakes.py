"""Mistakes in rule files and settings files, which are collected so that one error can list them all."""

from collections.abc import Iterable
from typing import NamedTuple

from citeparse.errors import CiteparseError
from citeparse.messages import Notice


class InvalidValue(CiteparseError, ValueError):
    """A value whose file and line are not known yet. As a ValueError, it is collected by pydantic's validation."""


class Problem(NamedTuple):
    """A notice about a line of a file."""

    file: str
    line: int
    notice: Notice

    def placed(self) -> Notice:
        return self.notice.at(f"{self.file}:{self.line}")


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    """Each once, by file, line and key."""
    return sorted(dict.fromkeys(problems), key=lambda problem: (problem.file, problem.line, problem.notice.places))


def refuse(problems: list[Problem]) -> None:
    """Raise one error that lists all of these, if there are any."""
    if problems:
        raise CiteparseError("mistakes-in-files", mistakes=[problem.placed() for problem in in_order(problems)])
