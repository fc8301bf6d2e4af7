"""Conditions such as `year and not previous(month or number)`, over token classes or over tags."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from citeparse.rules.mistakes import InvalidValue

Mask = NDArray[np.bool_]

NAME = r"[^\W\d][\w-]*"
FUNCTIONS = ("previous", "next", "start", "end", "after", "before")
KEYWORDS = ("and", "or", "not", "any")
_DEEPEST = 20


@dataclass(frozen=True)
class Expression:
    """An operator or function with its operands, or a bare name with none."""

    head: str
    operands: tuple["Expression", ...] = ()

    def walk(self) -> Iterator["Expression"]:
        yield self
        for operand in self.operands:
            yield from operand.walk()

    def names(self) -> list[str]:
        return [part.head for part in self.walk() if not part.operands and part.head != "any"]

    def evaluate(self, leaf: Callable[["Expression"], Mask]) -> Mask:
        """Work out `and`, `or` and `not`; `leaf` answers for names and functions."""
        if self.head not in ("and", "or", "not"):
            return leaf(self)
        values = np.array([operand.evaluate(leaf) for operand in self.operands])
        return np.asarray(values.all(0) if self.head == "and" else values.any(0) if self.head == "or" else ~values[0])


@lru_cache(maxsize=4096)
def parse(source: str) -> Expression:
    """Read a condition. Raises InvalidValue."""
    pending = re.findall(rf"{NAME}|\S", source)[::-1]

    def take(word: str) -> bool:
        return bool(pending and pending[-1] == word and pending.pop())

    def chain(operator: str, operand: Callable[[], Expression]) -> Expression:
        operands = [operand()]
        while take(operator):
            operands.append(operand())
        return Expression(operator, tuple(operands)) if len(operands) > 1 else operands[0]

    def either(depth: int) -> Expression:
        return chain("or", lambda: chain("and", lambda: single(depth)))

    def single(depth: int) -> Expression:
        if depth > _DEEPEST:
            raise InvalidValue("condition-too-deep", limit=_DEEPEST)
        if take("not"):
            return Expression("not", (single(depth + 1),))
        if take("("):
            inner = either(depth + 1)
            if not take(")"):
                raise InvalidValue("condition-open-bracket", condition=source)
            return inner
        name = pending.pop() if pending else ""
        if not re.fullmatch(NAME, name) or name in ("and", "or"):
            raise InvalidValue("condition-lacks-name", condition=source)
        if pending[-1:] != ["("]:
            return Expression(name)
        if name not in FUNCTIONS:
            raise InvalidValue("no-such-choice", kind="function", given=name, choices=list(FUNCTIONS))
        return Expression(name, (single(depth + 1),))

    expression = either(0)
    if pending:
        raise InvalidValue("condition-stray-word", word=pending[-1], condition=source)
    return expression


def select(source: str, tags: Sequence[str]) -> Mask:
    """Which tags a choice such as `not (title or note)` stands for."""
    return parse(source).evaluate(lambda leaf: np.array([leaf.head in ("any", tag) for tag in tags]))
