"""Ways of citing that the shipped model learns from rendered references, and that no rule describes."""

from pathlib import Path

import pytest
import yaml

from citeparse.bundled import find_model
from citeparse.network.model_file import read_model
from citeparse.network.tagger import Tagger
from citeparse.text.fonts import with_italics
from citeparse.text.tokens import tokenize

CASES = yaml.load(Path(__file__).with_name("rendered-styles.yaml").read_text("utf-8"), yaml.BaseLoader)
MISSED = {"editors before their cue", "title that opens with a name"}  # rendered, but not yet learnt well enough


@pytest.fixture(scope="module")
def tagger():
    return Tagger(read_model(find_model("general")))


def fields(tagger, marked):
    """The text of each tag, for a reference whose italics stand between asterisks."""
    parts = marked.split("*")
    text = "".join(parts)
    bounds = [len("".join(parts[:count])) for count in range(1, len(parts))]
    (spans,) = tagger.tag([with_italics(tokenize(text), list(zip(bounds[::2], bounds[1::2], strict=True)))]).spans
    return {span.label: text[span.start : span.end].strip(" .,:;()[]“”") for span in reversed(spans)}


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=pytest.mark.xfail if name in MISSED else ()) for name in CASES]
)
def test_the_fields_are_found(tagger, name):
    expected = dict(CASES[name])
    found = fields(tagger, expected.pop("text"))
    assert {tag: found.get(tag, "") for tag in expected} == expected


@pytest.mark.parametrize(
    ("title", "book"),
    [
        ("Salt marshes of the Wash", "Eastern Shores Revisited"),
        ("Salt marshes", "Of the Wash Eastern Shores Revisited"),
        pytest.param("Salt marshes of the Wash Eastern", "Shores Revisited", marks=pytest.mark.xfail),
    ],
)
def test_italics_decide_a_boundary_that_has_no_punctuation(tagger, title, book):
    found = fields(tagger, f"Quill A 2010 {title} *{book}* ed Voss B (Leeds: Gannet Press) pp 25–46")
    assert (found["title"], found["booktitle"]) == (title, book)


def test_a_model_that_never_saw_italics_ignores_them():
    tagger = Tagger(read_model(find_model("cora")))
    marked = "A. Quill. Slack *water. In Proceedings of the Tide* Workshop, pages 3-9, 1999."
    assert fields(tagger, marked) == fields(tagger, marked.replace("*", ""))
