import json

import numpy as np
import pytest

import citeparse
from citeparse.network.archive import read_archive
from citeparse.parsing.batch import BatchParser
from citeparse.parsing.confidence.assessor import Assessor
from citeparse.parsing.confidence.calibration import (
    KIND,
    VERSION,
    WEIGHTS,
    WORTH_A_LOOK,
    bundled_calibration,
    confidence_of,
)
from citeparse.parsing.confidence.checks import check, check_addresses
from citeparse.parsing.confidence.features import FEATURES, VARIABLES, FeatureExtractor, Kind
from citeparse.parsing.confidence.reasons import Reasons
from citeparse.parsing.confidence.title_cues import TitleCues
from citeparse.reference import DOUBTFUL

YEAR = {"date-parts": [[2019]]}
BOOK = {"type": "book", "author": [{"family": "Quill"}], "issued": YEAR, "title": "Tides", "publisher": "Faber"}
PAGE = {"type": "webpage", "title": "Tide tables", "URL": "https://example.org/tides"}
IBID = {"type": "document", "page": "45", "custom": {"repeat": {"whole_work": True}}}


def without(record, *names):
    return {name: value for name, value in record.items() if name not in names}


@pytest.mark.parametrize(
    ("record", "field", "said"),
    [
        (without(BOOK, "issued"), "issued", "no year"),
        (BOOK | {"issued": {"date-parts": [[2319]]}}, "issued", "future"),
        (without(BOOK, "title"), "title", "no title"),
        (BOOK | {"page": "67-45"}, "page", "reversed"),
        (BOOK | {"page": "318-12"}, "page", "reversed"),
        (BOOK | {"note": "12"}, "note", "stray number"),
        (BOOK | {"note": "reprinted; 45-67"}, "note", "stray number"),
        (BOOK | {"author": [{"family": "Quill AB Roe", "given": "C."}]}, "author", "initials"),
        (BOOK | {"editor": [{"family": "Roe", "given": "A. Quill B."}]}, "editor", "initials"),
        (BOOK | {"author": [{"family": "Quill", "given": "Ada"}, {"family": "Roe"}]}, "author", "no given name"),
        ({"type": "document", "title": "It rained all day"}, None, "too few"),
        ({"type": "article-journal", "volume": "12", "page": "34"}, None, "too few"),
    ],
)
def test_a_check_names_the_field_and_the_fault(record, field, said):
    (doubt,) = check(record)
    assert doubt.field == field
    assert said in doubt.reason


@pytest.mark.parametrize(
    "record",
    [
        BOOK,
        PAGE,
        IBID,
        {"type": "chapter", "title": "Tide tables", "container-title": "Harbour Club"},
        {"type": "article", "author": BOOK["author"], "custom": {"arxiv": "1901.00001"}},
        {"type": "article-journal", "author": BOOK["author"], "container-title": "Phys. Rev.", "issued": YEAR},
        {"type": "manuscript", "title": "Letter to a friend", "archive": "Harbour Archive"},
        BOOK | {"issued": {"literal": "in press"}},
        BOOK | {"issued": {"date-parts": [[2555]]}},
        *(BOOK | {"page": pages} for pages in ("98-103", "318-26", "ix-iv", "e1002", "5-5", "12-14, 3-9")),
        BOOK | {"note": "With 12 plates"},
        BOOK
        | {"author": [{"family": "St. John", "given": "J. Edgar"}, {"family": "de la Mar", "given": "Anna B. C."}]},
        BOOK | {"author": [{"literal": "U.S. Harbour Office"}]},
    ],
)
def test_a_sound_record_passes_the_checks(record):
    assert check(record) == ()


@pytest.mark.parametrize(
    ("record", "fields"),
    [
        (BOOK | {"title": "Tides. Band IV: Die Nordsee"}, ["title"]),
        (BOOK | {"title": "Tides, eds. A. Roe"}, ["title"]),
        (BOOK | {"type": "chapter", "container-title": "Handbook of tides (Vol. 2)"}, ["container-title"]),
        (BOOK | {"title": "Tides, vol. 2", "volume": "2"}, []),
        (BOOK | {"title": "Tides: volume and mass"}, []),
        (BOOK | {"title": "Letters, T. V. Roe"}, []),
    ],
)
def test_a_cue_for_another_field_is_found_inside_a_title(model, record, fields):
    assert [doubt.field for doubt in TitleCues(model.lexicon)(record)] == fields


ARTICLE = "Okafor, N. (2019). Tidal clocks. Marine Notes, 12(3), 45-67."


@pytest.mark.parametrize(
    "text",
    [
        '"Tide tables for Dover". BBC Weather. Retrieved 3 May 2020.',
        'Roe, Ann. "How Tides Work." Harbour News, 12 Mar. 2019, www.example.org/tides. Accessed 4 June 2020.',
        'A. Quill and B. Roe, "Tides are all you need," arXiv:1706.00001, 2017.',
        "Quill v. Board of Harbours, 347 U.S. 483 (1954).",
        "A. Quill, Phys. Rev. Lett. 19, 1264 (1967).",
        "A. Quill and B. Roe, Nucl. Phys. B 119, 264 (1977).",
        "Ibid.",
        "Ibid., 45.",
        "Ebd., S. 45.",
    ],
)
def test_a_right_record_is_not_doubted_for_its_kind(parser, text):
    _, reference = parser.parse_many([ARTICLE, text])
    assert reference.doubts == ()
    assert reference.confidence >= DOUBTFUL


@pytest.mark.parametrize(
    "text", ["It rained all day.", "asdf qwer zxcv", "12 34 56 78", "Received 12 March 2019; accepted 4 June 2019"]
)
def test_what_is_no_reference_has_little_confidence(parser, text):
    assert parser.parse(text).confidence < 0.1


def test_a_reference_has_doubts_exactly_if_its_confidence_is_low(parser, texts):
    damaged = [" ".join(text.replace(".", "").split()[start:]) for start in (0, 3) for text in texts]
    found = {(each.confidence < DOUBTFUL, bool(each.doubts)) for each in parser.parse_many([*texts, *damaged])}
    assert found == {(True, True), (False, False)}


def test_an_entry_unlike_its_list_is_doubted(parser):
    texts = [*[ARTICLE] * 5, "Roe A, Quill B. Effects of salt on crabs. J Exp Biol. 2005;208(4):611-9."]
    *alike, odd = parser.parse_many(texts)
    assert [each.doubts for each in alike] == [()] * 5
    assert "rest of its list" in odd.doubts[0].reason
    assert list(parser.parse_many(texts, related=False))[-1].doubts == ()


def test_a_repeat_of_a_doubtful_entry_is_doubted(parser):
    _, repeat = parser.parse_many([ARTICLE.replace("45-67", "67-45"), "Ibid."])
    assert "in doubt" in repeat.doubts[0].reason


def test_jsonl_has_the_confidence_of_each_field_that_was_read(parser):
    lines = citeparse.write(parser.parse_many([ARTICLE.replace("45-67", "67-45"), "Ibid., p. 50."])).splitlines()
    full, repeat = (json.loads(line)["field_confidence"] for line in lines)
    assert full.pop("page") < DOUBTFUL
    assert full.keys() == {"author", "issued", "title", "container-title", "volume", "issue"}
    assert min(full.values()) > 0.9
    assert repeat.keys() == {"page"}


def features_of(model, texts):
    return FeatureExtractor(model.tags)(BatchParser(model, "infnet").unassessed(texts)[1]).features


def test_the_features_describe_a_span_and_its_record(model):
    names = [feature.name for feature in FEATURES]
    author, _, title, *_, pages = (dict(zip(names, span, strict=True)) for span in features_of(model, [ARTICLE]).T)
    around = [VARIABLES[title[name]] for name in ("variable before", "variable", "variable after")]
    assert around == ["issued", "title", "container-title"]
    assert VARIABLES[author["variable before"]] == VARIABLES[pages["variable after"]] == "nothing"
    assert title["length"] == len("Tidal clocks")
    assert [title[f"start {at:+}"] for at in (-3, -2, -1, 0)] == [
        Kind.CLOSING, Kind.STOP, Kind.SPACE, Kind.CAPITAL
    ]  # fmt: skip
    assert author["start -3"] == pages["end +2"] == Kind.END
    inside = pages["kinds inside 1"] | pages["kinds inside 2"] << 8
    assert {kind for kind in Kind if inside >> kind & 1} == {Kind.DIGIT, Kind.DASH}
    shown = title["variables of the record 1"] | title["variables of the record 2"] << 8
    assert {variable for bit, variable in enumerate(VARIABLES) if shown >> bit & 1} == {
        "author", "issued", "title", "container-title", "volume", "issue", "page"
    }  # fmt: skip


def test_the_odds_are_those_of_the_plain_formula(model, texts):
    features = np.tile(features_of(model, texts), 20)[:, :1200]  # more spans than are summed at once
    sizes, weights = read_archive(WEIGHTS, KIND, VERSION)
    assert sizes == {feature.name: feature.size for feature in FEATURES}, "the weights must be fitted again"
    tables = np.split(weights["embedding"] / 256, np.cumsum(list(sizes.values())))
    hidden = sum(table[values] for table, values in zip(tables, features, strict=False)).clip(0)
    plain = np.exp(hidden @ weights["output"] / 256 + weights["bias"])
    assert bundled_calibration().odds(features) == pytest.approx(plain)


def test_the_confidence_of_a_reference_does_not_depend_on_its_batch(model, texts):
    parser, mixed = BatchParser(model, "infnet"), ["", "(", "7", *texts[:40], "...", "海", ""]
    assert parser(mixed) == [parser([text])[0] for text in mixed]


def test_with_unfamiliar_tags_a_smaller_margin_gives_greater_odds():
    features = np.zeros((len(FEATURES), 3), np.int64)
    features[0] = 16, 48, 96
    weak, middling, firm = bundled_calibration().odds(features, margins_alone=True)[:, 0]
    assert weak > 2 * middling > 4 * firm


def doubts_after(model, change):
    """The doubts about ARTICLE, once `change` has been given the network's margins and the numbers of the tags."""
    _, parsed = BatchParser(model, "infnet").unassessed([ARTICLE])
    change(parsed.taggings.margins, {tag.name: number for number, tag in enumerate(model.tags)})
    return Assessor(model.tags, model.lexicon)(parsed)[1][0]


@pytest.mark.parametrize(("rival", "doubted"), [("pinpoint", False), ("volume", True)])
def test_pages_are_not_doubted_for_a_contest_with_the_page_cited(model, rival, doubted):
    def contested_pages(margins, tags):
        pages = margins.tag == tags["pages"]
        margins.lead[pages], margins.rival[pages] = -2, tags[rival]

    assert bool(doubts_after(model, contested_pages)) == doubted


def test_a_field_in_two_places_is_doubted(model):
    def second_title(margins, tags):
        margins.tag[margins.tag == tags["journal"]] = tags["title"]

    assert ("title", "found-twice") in [(doubt.field, doubt.code) for doubt in doubts_after(model, second_title)]


@pytest.mark.parametrize(
    ("rival", "code", "said"),
    [
        ("title", "unclear-start", "begins after the title, near “Tidal clocks. Marine Notes, 12(3)"),
        ("volume", "unclear-end", "ends before the volume"),
        ("publisher", "contested-field", "may be the publisher instead"),
    ],
)
def test_a_reason_says_where_to_look(model, rival, code, said):
    def contested_journal(margins, tags):
        (row,) = np.flatnonzero(margins.tag == tags["journal"])
        margins.lead[:] = 0.5
        margins.lead[row], margins.rival[row], margins.word[row] = -1, tags[rival], ARTICLE.split().index("Marine")
        margins.rival[margins.tag != tags["journal"]] = tags["journal"]

    (doubt,) = doubts_after(model, contested_journal)
    assert (doubt.field, doubt.code) == ("container-title", code)
    assert said in doubt.reason


def test_a_reason_names_a_field_of_the_record_and_quotes_words(model):
    texts = ["——— , ——— , and ——— , “Creek networks,” Geomorphology, 2020.", "Forthcoming “Mud and money,” Antipode."]
    _, parsed = BatchParser(model, "infnet").unassessed(texts)
    margins = parsed.taggings.margins
    margins.lead[:] = 0
    evidence, reasons = FeatureExtractor(model.tags)(parsed), Reasons(model.tags)
    for row, index in enumerate(margins.reference.tolist()):
        odds = np.zeros((len(margins.lead), 3))
        odds[row, 1] = 1  # each span in turn is the least likely
        doubt = reasons(index, parsed, evidence, odds)
        assert doubt.field in parsed.records[index]
        assert "“”" not in doubt.reason


@pytest.mark.parametrize(
    ("record", "text", "codes"),
    [
        ({"DOI": "10.5555/tide73"}, "doi:10.5555/tide7 3", ["space-in-address"]),
        ({"DOI": "10.5555/tide.73"}, "doi:10.5555/ tide. 73", []),
        ({"DOI": "10.5555/978-3-"}, "doi:10.5555/978-3-", ["address-cut-short"]),
        ({"URL": "https://www"}, "https://www", ["address-cut-short"]),
        ({"URL": "https://example.org/"}, "https://example.org/", []),
    ],
)
def test_a_broken_address_is_doubted(record, text, codes):
    assert [doubt.code for doubt in check_addresses(record, text)] == codes


def test_a_high_confidence_is_the_chance_and_a_low_one_keeps_the_order():
    chances = np.array([0.01, 0.3, WORTH_A_LOOK, 0.9, 0.99])
    confidences = confidence_of(1 / chances - 1)
    assert confidences[2:] == pytest.approx([DOUBTFUL, 0.9, 0.99])
    assert (np.diff(confidences) > 0).all()


@pytest.mark.parametrize(
    "note",
    [
        "Ada Quill, Slack Water (Leeds: Ebb Press, 1999), 45.",
        "Ben Roe, “Neaps,” in: Ada Quill (ed.), Tides, London 1999, pp. 12–30, here p. 24.",
        "Tremont v. Lakeshore Dairy Co., 377 F.3d 1021, 1026 (8th Cir. 2004).",
    ],
)
def test_a_page_cited_or_a_case_raises_no_doubt(parser, note):
    (reference,) = parser.parse_text(f"1 {note}", split="notes")
    assert reference.doubts == ()
    assert "locator" in reference.record


def test_a_character_that_could_not_be_read_is_kept_and_doubted(parser):
    reference = parser.parse("Quill, A. (1999). Quanti\ufffdcation of slack water. Leeds: Aire Press.")
    assert reference.record["title"] == "Quanti\ufffdcation of slack water"
    assert ("title", "unreadable-character") in [(doubt.field, doubt.code) for doubt in reference.doubts]
    assert reference.confidence < DOUBTFUL
