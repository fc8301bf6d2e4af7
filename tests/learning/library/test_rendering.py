import random
import re
from collections import Counter, defaultdict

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
from citeparse.text.fonts import ITALIC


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
    found = fields("ieee", "en-US", record)
    assert (found["organisation"], found["author"]) == ("Harbour Trust", "and A. Quillon")


@pytest.mark.slow
def test_every_value_has_its_own_tag_in_any_style(records):
    tags = read_model(find_model("general")).tags
    renderer = Renderer(records, tags, bundled_lexicon(), Library(renderings=240, derived=0, spoilt=0))
    renderer.prepare(random.Random(0))
    seen = {
        (word.casefold(), tags[label].name)
        for tokens, labels in renderer.references(random.Random(0))
        for word, label in zip(tokens.words, labels, strict=True)
    }
    assert {pair for pair in seen if pair[0] in ("205", "1987")} == {("205", "pages"), ("1987", "date")}
    assert {("estuary", "journal"), ("slack", "title"), ("coastal", "booktitle"), ("quillon", "editor")} <= seen


def tagged_fields(records, count, **settings):
    """Each of some derived references as its tokens, and its words by tag."""
    tags = read_model(find_model("general")).tags
    library = Library(renderings=12, each_record=count, derived=1, spoilt=0, **settings)
    renderer = Renderer(records, tags, bundled_lexicon(), library)
    renderer.prepare(random.Random(0))
    for tokens, labels in renderer.references(random.Random(0)):
        words = defaultdict(list)
        for word, label in zip(tokens.words, labels, strict=True):
            words[tags[label].name].append(word)
        yield tokens, {tag: " ".join(found) for tag, found in words.items()}


@pytest.mark.slow
def test_a_library_with_no_series_is_given_some_as_bibtex_prints_them(records):
    found = [
        fields for tokens, fields in tagged_fields(records, 700) if re.search(r"(?i)vol(ume|\.) \d+ of", tokens.text)
    ]
    assert len(found) > 10
    assert all(re.search(r"(?i)vol(ume)? \d+$", fields["volume"]) for fields in found)
    assert all(fields["series"].startswith("of ") for fields in found)


@pytest.mark.slow
@pytest.mark.parametrize("share", [0, 1])
def test_italics_fall_mostly_on_the_journal_and_seldom_on_a_name(records, share):
    italic = Counter(
        word
        for tokens, _ in tagged_fields(records, 300, italic=share)
        for word, font in zip(tokens.words, tokens.fonts, strict=False)
        if font == ITALIC
    )
    assert italic["Estuary"] > 2 * italic["Slack"] if share else not italic
    assert italic["Estuary"] > italic["Ada"] > 0 if share else not italic["Ada"]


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


@pytest.mark.slow
def test_a_reference_with_no_title_is_rendered_only_as_a_preprint_a_part_or_a_short_form(records):
    untitled = [
        fields
        for _, fields in tagged_fields(records, 700)
        if fields.keys().isdisjoint({"title", "journal", "booktitle"})
    ]
    short_forms = [
        fields for fields in untitled if fields.keys() <= {"list_number", "author", "date", "note", "pages", "pinpoint"}
    ]
    assert len(short_forms) > 10
    assert all("identifier" in fields or fields in short_forms for fields in untitled)
