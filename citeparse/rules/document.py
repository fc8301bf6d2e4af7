"""A YAML file as plain lists, mappings and text, with the line of every value.

No YAML tag is ever constructed, so a file cannot run code, and every scalar stays the text that was typed.
"""

import typing
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from citeparse import limits
from citeparse.errors import CiteparseError
from citeparse.suggestions import suggest

Place = tuple[str | int, ...]
"""The keys and indexes that lead to a value."""

Model = TypeVar("Model", bound=BaseModel)

_REMEDIES = {
    "missing": "is missing; add it",
    "string_type": "should be text; put it in quotes",
    "string_too_short": "is empty; fill it in",
    "string_pattern_mismatch": "is not a name; use letters, digits, _ and -, starting with a letter",
    "list_type": "should be a list; write [a, b], or a line starting with '- ' for each item",
    "dict_type": "should be a mapping; write {key: value}, or an indented 'key: value' line for each item",
    "float_parsing": "should be a number, such as 2 or -0.5",
    "int_parsing": "should be a whole number, such as 3",
    "bool_parsing": "should be true or false",
    "too_short": "is empty; fill it in",
}
_REMEDIES["model_type"] = _REMEDIES["dict_type"]
_REMEDIES |= {f"{kind}_type": _REMEDIES[f"{kind}_parsing"] for kind in ("float", "int", "bool")}


class Problem(NamedTuple):
    """A mistake in a file."""

    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


def refuse(problems: list[Problem]) -> None:
    """Raise one error that lists all of these, if there are any."""
    if problems:
        raise CiteparseError("\n".join(str(problem) for problem in sorted(set(problems))))


@dataclass
class Document:
    """The content of one file, and the mistakes found in it so far."""

    name: str
    content: Any = None
    lines: dict[Place, int] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    def line(self, place: Place) -> int:
        return next((self.lines[place[:n]] for n in range(len(place), 0, -1) if place[:n] in self.lines), 1)

    def report(self, place: Place, message: str) -> None:
        key = next((f"{key}: " for key in reversed(place) if isinstance(key, str) and key != "[key]"), "")
        self.problems.append(Problem(self.name, self.line(place), key + message))

    def validate(self, model: type[Model]) -> Model | None:
        """The content as this model, or None after reporting every way in which it does not fit."""
        try:
            return model.model_validate(self.content)
        except ValidationError as error:
            details = error.errors()
            unknown = [detail["loc"] for detail in details if detail["type"] == "extra_forbidden"]
            meant = {(*at[:-1], key) for at in unknown for key in _nearest(str(at[-1]), model, at[:-1])}
            for detail in details:
                if not (detail["type"] == "missing" and detail["loc"] in meant):
                    self.report(detail["loc"], _explain(detail, model))
            return None


def parse_yaml(text: str, path: Path) -> Document:
    """Read one YAML document, within the limits on nesting and aliases."""
    document = Document(str(path))
    try:
        events = yaml.parse(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        _Builder(document, events).build()
    except yaml.MarkedYAMLError as error:
        # A bracket or quote that is left open is noticed lines later, so its own line is the one to name.
        unclosed = "flow" in (error.context or "") or "quoted" in (error.context or "")
        mark = error.context_mark if unclosed else error.problem_mark
        line = mark.line + 1 if mark else 1
        if text.split("\n", line)[:line][-1].startswith("```"):
            raise CiteparseError(f"{path}:{line}: this line is Markdown, not YAML; remove the ``` lines") from None
        raise CiteparseError(
            f"{path}:{line}: this is not valid YAML ({error.problem}); "
            "indent with spaces, close each bracket, and put text that holds punctuation in 'single quotes'"
        ) from None
    except yaml.YAMLError:
        raise CiteparseError(f"{path}: holds control characters; save it as plain text") from None
    return document


class _Builder:
    """Builds values from the parser's events, so that a limit is met before the work is done."""

    def __init__(self, document: Document, events: Iterator[Any]) -> None:
        self.document, self.events = document, events
        self.anchors: dict[str, tuple[Any, int, int]] = {}  # the value, its size and its depth
        self.values = self.aliased = self.deepest = 0

    def build(self) -> None:
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                value = self.value(event, ())
                if self.document.content and value:
                    raise self.error(event, "a second YAML document starts here; remove the '---' before it")
                self.document.content = self.document.content or value

    def error(self, event: Any, message: str) -> CiteparseError:
        return CiteparseError(str(Problem(self.document.name, event.start_mark.line + 1, message)))

    def value(self, event: Any, place: Place) -> Any:
        self.document.lines.setdefault(place, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event, place)
        outer, self.deepest = self.deepest, 0
        self.reach(event, len(place))
        if event.tag:
            raise self.error(event, f"the YAML tag {event.tag} is not allowed; remove it, or put the text in quotes")
        before = self.values
        self.values += 1
        if isinstance(event, yaml.ScalarEvent):
            self.values += len(event.value) // 100  # or aliases of one long text would be free
            value: Any = event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self.value(item, (*place, index)) for index, item in enumerate(self.children())]
        else:
            value = self.mapping(place)
        if event.anchor:
            self.anchors[event.anchor] = value, self.values - before, self.deepest - len(place)
        self.deepest = max(self.deepest, outer)
        return value

    def reach(self, event: Any, depth: int) -> None:
        self.deepest = max(self.deepest, depth)
        if depth > limits.RULE_FILE_NESTING:
            raise self.error(event, f"nested more than {limits.RULE_FILE_NESTING} deep; check the brackets")

    def children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def mapping(self, place: Place) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for key in self.children():
            if not isinstance(key, yaml.ScalarEvent):
                raise self.error(key, "a key should be plain text; put a pattern that starts with { or [ in quotes")
            inner, event = (*place, key.value), next(self.events)
            self.document.lines[inner] = key.start_mark.line + 1 if key.start_mark else 1
            if key.value in mapping:
                self.document.report(inner, "is given twice; rename or remove one")
            value = self.value(event, inner)
            if key.value == "<<" and isinstance(value, dict):
                merged |= value
            else:  # a key with nothing after it, like `author:` under `tags`, is an empty mapping
                mapping[key.value] = {} if value == "" and not getattr(event, "style", True) else value
        return merged | mapping

    def alias(self, event: Any, place: Place) -> Any:
        if event.anchor not in self.anchors:
            raise self.error(event, f"*{event.anchor} has no finished &{event.anchor} above it; define it first")
        value, size, depth = self.anchors[event.anchor]
        self.reach(event, len(place) + depth)
        self.values += size
        self.aliased += size
        if self.aliased > limits.RULE_FILE_ALIASED_VALUES:
            raise self.error(event, f"aliases repeat more than {limits.RULE_FILE_ALIASED_VALUES:,} values; use fewer")
        return value


def _explain(detail: ErrorDetails, model: type[BaseModel]) -> str:
    if detail["type"] == "extra_forbidden":
        return f"is no key here; {suggest(str(detail['loc'][-1]), _keys(model, detail['loc'][:-1]))}"
    if detail["input"] == {} and detail["type"].endswith("_type"):
        return "has no value; fill it in, or remove the key"
    return _REMEDIES.get(detail["type"]) or detail["msg"].removeprefix("Value error, ").removeprefix("Input ")


def _nearest(key: str, model: type[BaseModel], place: Place) -> list[str]:
    return get_close_matches(key[:100], _keys(model, place), 1)


@lru_cache(maxsize=256)
def _keys(model: type[BaseModel], place: Place) -> list[str]:
    """The keys that the mapping at this place may have."""
    fields = {info.alias or name: info.annotation for name, info in model.model_fields.items()}
    if not place:
        return list(fields)
    annotation, rest = fields[str(place[0])], place[1:]
    while not (isinstance(annotation, type) and issubclass(annotation, BaseModel)):
        arguments = typing.get_args(annotation)
        collection = typing.get_origin(annotation) in (list, dict)
        annotation, rest = (arguments[-1], rest[1:]) if collection else (arguments[0], rest)
    return _keys(annotation, rest)
