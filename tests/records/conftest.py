import re

import pytest

from citeparse.records.builder import RecordBuilder
from citeparse.records.variables import VARIABLES
from citeparse.reference import Span, Tag

TAGS = [
    *(Tag(variable, variable) for variable in VARIABLES),
    Tag("journal", "container-title", "article-journal"),
    Tag("booktitle", "container-title", "chapter"),
    Tag("tech", "genre", "report"),
    Tag("organisation", "author", literal=True),
    Tag("reporter", "container-title", "legal_case"),
    Tag("code", "container-title", "legislation"),
]


@pytest.fixture(scope="session")
def build():
    """Builds the record of a reference written as `author‹Quill, A.› title‹Tides.›`."""
    bundled = RecordBuilder(TAGS)

    def build(marked, lexicon=None):
        text, spans = "", []
        for gap, label, field in re.findall(r"( ?)([\w-]+)‹(.*?)›", marked):
            spans.append(Span(len(text + gap), len(text + gap + field), label))
            text += gap + field
        return (RecordBuilder(TAGS, lexicon) if lexicon else bundled).build(text, spans)

    return build
