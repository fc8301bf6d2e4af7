import re

import pytest

from citeparse.lexicon import bundled_lexicon
from citeparse.records.builder import RecordBuilder
from citeparse.records.repairs import Repairer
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


def unmarked(marked):
    """The text and the spans of a reference written as `author‹Quill, A.› title‹Tides.›`."""
    text, spans = "", []
    for gap, label, field in re.findall(r"( ?)([\w-]+)‹(.*?)›", marked):
        spans.append(Span(len(text + gap), len(text + gap + field), label))
        text += gap + field
    return text, spans


@pytest.fixture(scope="session")
def build():
    bundled = RecordBuilder(TAGS)
    return lambda marked, lexicon=None: (RecordBuilder(TAGS, lexicon) if lexicon else bundled).build(*unmarked(marked))


@pytest.fixture(scope="session")
def repaired():
    """Gives a marked reference back, marked as its repaired spans have it."""
    repair = Repairer([tag for tag in TAGS if tag.name != "container-title"], bundled_lexicon())

    def repaired(marked, in_note=False):
        text, spans = unmarked(marked)
        return " ".join(f"{label}‹{text[start:end]}›" for start, end, label in repair(text, spans, in_note))

    return repaired
