"""A rule file's regular expressions: `{name}` stands for a class, and a pattern that runs away is stopped."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

import regex

from citeparse import limits
from citeparse.errors import CiteparseError
from citeparse.lexicon import written_out
from citeparse.rules.mistakes import InvalidValue
from citeparse.rules.schema import TokenClass
from citeparse.text.tokens import tokenize

# The first branch passes over escapes that have braces of their own, such as \p{Lu}.
_MENTION = re.compile(r"\\[pPNxu]\{[^{}]*\}|\\.|\{([^\W\d][\w-]*)\}")
_PART = re.compile(
    r"""  \\.                                   # an escape
        | \[ \^?+ \]?+ (?: \\. | [^\]\\] )*+ \]?  # a set of characters
        | \{ (\d++) (?: ,\d*+ )? \}             # a counted repeat, with its least count
        | .""",
    re.DOTALL | re.VERBOSE,
)


def mentions(pattern: str) -> list[str]:
    """The classes that a pattern names."""
    return [name for name in _MENTION.findall(pattern) if name]


def renamed_mentions(pattern: str, names: Mapping[str, str]) -> str:
    """The pattern with these classes under their new names."""
    return _MENTION.sub(lambda found: f"{{{names[found[1]]}}}" if found[1] in names else found[0], pattern)


class Patterns:
    """Compiles patterns against a set of classes, which must not depend on each other in a circle."""

    def __init__(self, classes: Mapping[str, TokenClass]) -> None:
        self._classes = classes
        self.lists = {name: definition.words for name, definition in classes.items() if definition.words is not None}
        self._expanded: dict[str, str] = {}
        self._sizes: dict[str, int] = {}
        self._compiled: dict[str, regex.Pattern[str]] = {}

    def compile(self, pattern: str) -> regex.Pattern[str]:
        """Raises InvalidValue."""
        if pattern not in self._compiled:
            self.size(pattern)
            expanded = self._expand(pattern)
            try:
                self._compiled[pattern] = regex.compile(expanded)
            except RecursionError:
                raise InvalidValue("pattern-too-deep") from None
            except Exception as error:  # besides regex.error, flags that clash raise KeyError or ValueError
                raise InvalidValue("pattern-invalid", cause=str(getattr(error, "msg", error))) from None
        return self._compiled[pattern]

    def size(self, pattern: str) -> int:
        """How much there is to compile, in characters. Raises InvalidValue."""
        if pattern not in self._sizes:
            expanded = self._expand(pattern)
            size = max(len(expanded), _unrolled_size(expanded))
            if size > limits.PATTERN_CHARACTERS:
                raise InvalidValue("pattern-repeats-too-large")
            self._sizes[pattern] = size
        return self._sizes[pattern]

    def _expand(self, pattern: str) -> str:
        # A pattern on several lines is laid out for reading; line breaks and indentation are no part of it.
        if "\n" in pattern:
            pattern = "".join(line.strip() for line in pattern.splitlines())
        if len(pattern) + sum(len(self._of_class(name)) for name in mentions(pattern)) > limits.PATTERN_CHARACTERS:
            raise InvalidValue("pattern-too-long", limit=limits.PATTERN_CHARACTERS)
        return _MENTION.sub(lambda found: self._of_class(found[1]) if found[1] else found[0], pattern)

    def _of_class(self, name: str) -> str:
        if name not in self._expanded:
            definition = self._classes.get(name)
            if name in self.lists:
                self._expanded[name] = _any_word(written_out(self.lists, name))
            elif definition and (pattern := definition.pattern or definition.phrase):
                self._expanded[name] = f"(?:{self._expand(pattern)})"
            else:
                raise InvalidValue("class-not-for-patterns", name=name)
        return self._expanded[name]


@contextmanager
def reporting_timeout(kind: str, name: str) -> Iterator[None]:
    """Name the rule or class whose pattern ran out of time."""
    try:
        yield
    except (TimeoutError, MemoryError):
        raise CiteparseError("pattern-too-slow", kind=kind, name=name, limit=limits.PATTERN_SECONDS) from None


def _any_word(entries: Sequence[str]) -> str:
    choices = {r"\W*".join(map(regex.escape, tokenize(entry).words)) for entry in entries}
    # Grouping the choices by first letter lets the engine skip most at once. Those that begin with a mark go together.
    rests: dict[str, list[str]] = {}
    for choice in sorted(choices, key=lambda choice: (-len(choice), choice)):
        first = choice[:1] if choice[:1].isalnum() and len(choice[0].casefold()) == 1 else ""
        rests.setdefault(first.casefold(), []).append(choice[len(first) :])
    groups = "|".join(f"{first}(?:{'|'.join(rest)})" for first, rest in sorted(rests.items()))
    return rf"(?:(?<!\p{{LC}})(?i:{groups or '(?!)'})(?!\p{{LC}}))"


def _unrolled_size(pattern: str) -> int:
    """The engine copies out the required repeats of `x{1000}` while compiling, which no time limit covers."""
    sizes, last = [0], 0
    for part in _PART.finditer("".join(pattern.split())):  # a verbose pattern may have spaces before a count
        if part[0] == "(":
            sizes.append(0)
            continue
        if part[1]:
            last *= max(int(part[1][:9]) - 1, 0)
        else:
            last = sizes.pop() if part[0] == ")" and len(sizes) > 1 else 1
        sizes[-1] += last
        if last > limits.PATTERN_CHARACTERS:
            break
    return sum(sizes)
