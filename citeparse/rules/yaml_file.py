"""A YAML file as plain lists, mappings and text, with the line of every value.

No YAML tag is ever constructed, so a file cannot run code, and every scalar stays the text that was typed.
"""

import typing
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from citeparse import limits
from citeparse.errors import CiteparseError
from citeparse.messages import Notice
from citeparse.rules.mistakes import InvalidValue, Problem
from citeparse.suggestions import suggestion

KeyPath = tuple[str | int, ...]
"""The keys and indexes that lead to a value."""

Model = TypeVar("Model", bound=BaseModel)

# Our codes for pydantic's types of error.
_CODES = {
    "missing": "key-missing",
    "string_type": "value-not-text",
    "string_too_short": "value-empty",
    "too_short": "value-empty",
    "string_pattern_mismatch": "value-not-a-name",
    "list_type": "value-not-a-list",
    "dict_type": "value-not-a-mapping",
    "model_type": "value-not-a-mapping",
    "float_type": "value-not-a-number",
    "float_parsing": "value-not-a-number",
    "int_type": "value-not-whole",
    "int_parsing": "value-not-whole",
    "bool_type": "value-not-boolean",
    "bool_parsing": "value-not-boolean",
}


@dataclass
class YamlFile:
    """The content of one file, and the mistakes found in it so far."""

    name: str
    content: Any = None
    lines: dict[KeyPath, int] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    def line(self, place: KeyPath) -> int:
        return next((self.lines[place[:n]] for n in range(len(place), 0, -1) if place[:n] in self.lines), 1)

    def report(self, place: KeyPath, notice: Notice) -> None:
        """Note a mistake at the line of a value, and under the last key that leads to it."""
        key = next((key for key in reversed(place) if isinstance(key, str) and key != "[key]"), None)
        self.problems.append(Problem(self.name, self.line(place), notice if key is None else notice.at(key)))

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


def parse_yaml(text: str, path: Path) -> YamlFile:
    """Read one YAML document, within the limits on nesting and aliases."""
    document = YamlFile(str(path))
    try:
        events = yaml.parse(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        _Builder(document, events).build()
    except yaml.MarkedYAMLError as error:
        # A bracket or quote that is left open is noticed lines later, so its own line is the one to name.
        unclosed = "flow" in (error.context or "") or "quoted" in (error.context or "")
        mark = error.context_mark if unclosed else error.problem_mark
        line = mark.line + 1 if mark else 1
        if text.split("\n", line)[:line][-1].startswith("```"):
            raise CiteparseError("yaml-markdown-fence").at(f"{path}:{line}") from None
        raise CiteparseError("yaml-invalid", cause=error.problem).at(f"{path}:{line}") from None
    except yaml.YAMLError:
        raise CiteparseError("yaml-control-characters").at(path) from None
    return document


class _Builder:
    """Builds values from the parser's events, so that a limit is met before the work is done."""

    def __init__(self, document: YamlFile, events: Iterator[Any]) -> None:
        self.document, self.events = document, events
        self.anchors: dict[str, tuple[Any, int, int]] = {}  # the value, its size and its depth
        self.values = self.aliased = self.deepest = 0

    def build(self) -> None:
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                value = self.value(event, ())
                if self.document.content and value:
                    raise self.error(event, "yaml-second-document")
                self.document.content = self.document.content or value

    def error(self, event: Any, code: str, **values: Any) -> CiteparseError:
        return CiteparseError(code, **values).at(f"{self.document.name}:{event.start_mark.line + 1}")

    def value(self, event: Any, place: KeyPath) -> Any:
        self.document.lines.setdefault(place, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event, place)
        outer, self.deepest = self.deepest, 0
        self.reach(event, len(place))
        if event.tag:
            raise self.error(event, "yaml-tag", tag=event.tag)
        before = self.values
        self.values += 1
        if isinstance(event, yaml.ScalarEvent):
            self.values += len(event.value) // 100  # a long text counts as many values, against the limit on aliases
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
            raise self.error(event, "yaml-too-deep", limit=limits.RULE_FILE_NESTING)

    def children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def mapping(self, place: KeyPath) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for key in self.children():
            if not isinstance(key, yaml.ScalarEvent):
                raise self.error(key, "yaml-key-not-text")
            inner, event = (*place, key.value), next(self.events)
            self.document.lines[inner] = key.start_mark.line + 1 if key.start_mark else 1
            if key.value in mapping:
                self.document.report(inner, Notice("yaml-key-twice"))
            value = self.value(event, inner)
            if key.value == "<<" and isinstance(value, dict):
                merged |= value
            else:  # a key with nothing after it, like `author:` under `tags`, is an empty mapping
                mapping[key.value] = {} if value == "" and not getattr(event, "style", True) else value
        return merged | mapping

    def alias(self, event: Any, place: KeyPath) -> Any:
        if event.anchor not in self.anchors:
            raise self.error(event, "yaml-unknown-alias", anchor=event.anchor)
        value, size, depth = self.anchors[event.anchor]
        self.reach(event, len(place) + depth)
        self.values += size
        self.aliased += size
        if self.aliased > limits.RULE_FILE_ALIASED_VALUES:
            raise self.error(event, "yaml-too-many-aliases", limit=limits.RULE_FILE_ALIASED_VALUES)
        return value


def _explain(detail: ErrorDetails, model: type[BaseModel]) -> Notice:
    if detail["type"] == "extra_forbidden":
        return Notice("unknown-key", suggestion=suggestion(str(detail["loc"][-1]), _keys(model, detail["loc"][:-1])))
    if detail["input"] == {} and detail["type"].endswith("_type"):
        return Notice("key-without-value")
    if isinstance(error := detail.get("ctx", {}).get("error"), InvalidValue):
        return error.notice
    if detail["type"] in _CODES:
        return Notice(_CODES[detail["type"]])
    return Notice("value-invalid", cause=detail["msg"].removeprefix("Input "))


def _nearest(key: str, model: type[BaseModel], place: KeyPath) -> list[str]:
    return get_close_matches(key[:100], _keys(model, place), 1)


@lru_cache(maxsize=256)
def _keys(model: type[BaseModel], place: KeyPath) -> list[str]:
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
