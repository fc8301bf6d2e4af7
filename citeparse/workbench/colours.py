"""A tagged reference as fields to show, in the colours that `--format table` gives their CSL variables."""

from collections.abc import Sequence
from typing import NamedTuple

from citeparse.formats.table import STYLES
from citeparse.reference import Tag
from citeparse.text.tokens import Tokens

_OTHER = "red"


class Field(NamedTuple):
    tag: str
    text: str
    style: str  # one word, which both rich and the report's style sheet know


def fields(tokens: Tokens, tagging: Sequence[str], tags: Sequence[Tag]) -> list[Field]:
    styles = {tag.name: STYLES.get(tag.csl, _OTHER) for tag in tags}
    return [Field(tag, tokens.text[start:end], styles[tag]) for start, end, tag in tokens.tagged(tagging)]
