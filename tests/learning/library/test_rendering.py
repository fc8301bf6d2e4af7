import random

import pytest

import citeparse
from citeparse.bundled import find_model
from citeparse.learning.library.marks import Marks
from citeparse.learning.library.renderer import Renderer, cues_of
from citeparse.learning.library.styles import Style
from citeparse.learning.library.templates import template_of
from citeparse.learning.settings import Library
from citeparse.lexicon import bundled_lexicon
from citeparse.network.model_file import read_model
from citeparse.reference import Tag


def fields(style, locale, record):
    marks = Marks()
    rendered = Style(style, locale, marks, random.Random(0)).render(record)
    found = {}
    for fragment in template_of(rendered, marks, cues_of(bundled_lexicon())):
        found[fragment.field] = f"{found.get(fragment.field, '')} {fragment.text.strip()}".strip()
    found.pop("")
    return found


def test_cue_words_go_with_their_fields(records):
    assert fields("ieee", "en-US", records[0]) == {
        "citation-number": "1",
        "author": "A. Quillon and B. K. Marrable",
        "title": "Slack tides",
        "container-title": "Estuary Letters",
        "volume": "vol 41",
        "issue": "no 3",
        "page": "pp 205–219",
        "issued": "1987",
    }


@pytest.mark.parametrize(("locale", "editor", "page"), [("en-US", "ed", "pp"), ("de-DE", "Hrsg", "S")])
def test_each_locale_has_its_own(records, locale, editor, page):
    found = fields("apa-6th-edition", locale, records[2])
    assert found["editor"].replace(" ", "").startswith(f"InA.Quillon({editor}")
    assert (found["container-title"], found["page"]) == ("Coastal Readings", f"{page} 205–219")


def test_an_organisation_is_told_from_the_people_beside_it(records):
    record = records[1] | {"author": [{"literal": "Harbour Trust"}, *records[1]["author"]]}
    found = fields("bibtex", "en-US", record)
    assert (found["organisation"], found["author"]) == ("Harbour Trust", "and Ada Quillon")


@pytest.mark.slow
def test_every_value_has_its_own_tag_in_any_style(records):
    tags = read_model(find_model("general")).tags
    renderer = Renderer(records, tags, bundled_lexicon(), Library(renderings=240, spoilt=0))
    renderer.prepare(random.Random(0))
    seen = {
        (word.casefold(), tags[label].name)
        for tokens, labels in renderer.references(random.Random(0))
        for word, label in zip(tokens.words, labels, strict=True)
    }
    assert {pair for pair in seen if pair[0] in ("grimsby", "slack")} == {("grimsby", "location"), ("slack", "title")}
    assert {("estuary", "journal"), ("205", "pages"), ("coastal", "booktitle"), ("quillon", "editor")} <= seen


@pytest.mark.slow
def test_spoiling_changes_the_text_and_keeps_a_tag_on_each_word(records):
    renderer = Renderer(
        records, read_model(find_model("general")).tags, bundled_lexicon(), Library(renderings=36, spoilt=1)
    )
    renderer.prepare(random.Random(0))
    made = list(renderer.references(random.Random(0)))
    assert all(len(tokens) == len(labels) for tokens, labels in made)
    assert len({word for tokens, _ in made for word in tokens.words if word.startswith("Qu")}) > 3


@pytest.mark.slow
def test_tags_that_fit_no_record_are_an_error(records):
    renderer = Renderer(records, [Tag("a"), Tag("b")], bundled_lexicon(), Library(renderings=12))
    with pytest.raises(citeparse.CiteparseError, match="cannot be rendered"):
        renderer.prepare(random.Random(0))
