"""Finding the places where a definition names tags and classes."""

import re
import typing
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from pydantic import BaseModel

from citeparse.rules.expressions import KEYWORDS, NAME, parse
from citeparse.rules.mistakes import InvalidValue
from citeparse.rules.patterns import mentions
from citeparse.rules.schema import Example, Names
from citeparse.rules.yaml_file import KeyPath


class Use(NamedTuple):
    """A choice of tags, a condition or a pattern, and where it stands."""

    kind: str
    source: str
    place: KeyPath

    def names(self) -> list[str]:
        return mentions(self.source) if self.kind == "pattern" else parse(self.source).names()


def entries(content: dict[str, Any], section: str) -> Iterator[tuple[str | int, str, Any]]:
    """The key, name and content of each definition in a section, however ill-formed the rest is."""
    found = content.get(section)
    if section != "rules" and isinstance(found, dict):
        yield from ((name, name, entry) for name, entry in found.items())
    elif section == "rules" and isinstance(found, list):
        for index, entry in enumerate(found):
            yield index, str(entry.get("name", index) if isinstance(entry, dict) else index), entry


def uses(model: type[BaseModel], content: Any, place: KeyPath = ()) -> Iterator[Use]:
    """Every well-formed use in the plain content of a definition, even if the rest of it does not fit the model."""
    if not isinstance(content, dict):
        return
    if model is Example and isinstance(content.get("expect"), dict):
        tags = [tag for tag in content["expect"] if re.fullmatch(NAME, tag)]
        yield from (Use("tag", tag, (*place, "expect", tag)) for tag in tags if tag not in KEYWORDS)
    for key, held in _nested_types(model).items():
        value = content.get(key)
        values = value if isinstance(value, list) else [value]
        for index, inner in enumerate(values):
            at = (*place, key, index) if values is value else (*place, key)
            if not isinstance(held, Names):
                yield from uses(held, inner, at)
            elif isinstance(inner, str) and inner and _readable(use := Use(held.kind, inner, at)):
                yield use


def _readable(use: Use) -> bool:
    try:
        use.names()
    except InvalidValue:
        return False  # the schema reports why
    return True


@cache
def _nested_types(model: type[BaseModel]) -> dict[str, Names | type[BaseModel]]:
    """For each key of a model that holds names or another model, which it is."""
    types: dict[str, Names | type[BaseModel]] = {}
    for name, info in model.model_fields.items():
        parts = [info.annotation, *info.metadata]
        for part in parts:
            parts.extend(typing.get_args(part))
            if isinstance(part, Names) or (isinstance(part, type) and issubclass(part, BaseModel)):
                types[info.alias or name] = part
    return types
