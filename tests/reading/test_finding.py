import pytest

from citeparse import limits
from citeparse.lexicon import bundled_lexicon
from citeparse.reading.document import Block, Document, Place
from citeparse.reading.finding import find_entries, odds_of_reference
from citeparse.reading.finding.labels import counted
from citeparse.reading.finding.words import words_of

WORKS = [
    "Abara, N. (2019). Tidal clocks. Marine Notes, 12(3), 45-67.",
    "Brandt, Pavel (1994): Häfen des Nordens. Bremen: Kranich.",
    "Costa M, Lind P. Salt and settlement. Estuar Rev. 2004;3:101-9.",
    "Dufour, H. 1987. Les marées. Lyon: Sablier.",
]
PROSE = "As Abara (2019) has shown, the tide is known from the archive, and we have compared it with our own data. " * 4


def find(*parts):
    """The texts found and the messages. A part is a paragraph, or a block's kind and text."""
    pairs = [("paragraph", part) if isinstance(part, str) else part for part in parts]
    blocks = (Block(text, kind, Place(line)) for line, (kind, text) in enumerate(pairs, 1))
    messages = []
    return [
        entry.text for entry in find_entries(Document("a.docx", blocks), bundled_lexicon(), messages.append)
    ], messages


@pytest.mark.parametrize("heading", [[("heading", "References")], ["LITERATUR"], []])
def test_a_list_is_found_between_the_text_and_an_appendix(heading):
    assert find(PROSE, PROSE, *heading, *WORKS, ("heading", "Appendix A"), PROSE) == (WORKS, [])


def test_each_chapter_has_its_list():
    chapter = [("heading", "Tides"), PROSE, PROSE, ("heading", "Further reading")]
    assert find(*chapter, *WORKS[:2], *chapter, *WORKS[2:])[0] == WORKS


def test_a_bare_list_gives_all_of_it():
    works = [WORKS[0], "Harbour Trust. Annual report.", *WORKS[1:]]
    assert find(*works) == (works, [])


def test_prose_has_no_list_even_with_one_reference_in_it():
    assert find(PROSE, WORKS[0], PROSE, ("heading", "Sources"), PROSE)[0] == []


def test_prose_in_an_unknown_language_is_no_list():
    text = "Lorem ipsum dolor sit amet, consectetuer. Sed feugiat. Cum sociis natoque, penatibus et magnis. " * 3
    assert find(text, text, text)[0] == []


def test_marked_references_are_taken_as_they_are_and_notes_are_left():
    assert find(PROSE, ("reference", "A letter [PubMed]"), ("note", WORKS[0]))[0] == ["A letter [PubMed]"]


def test_a_numbered_item_is_kept_however_unlike_a_reference():
    works = [f"{n}. {text}" for n, text in enumerate([*WORKS, "This was told to us by the keeper of the tables."], 1)]
    assert find(PROSE, "References", *works, "Received 3 May 2020; accepted 9 June 2020.")[0] == works


def test_what_is_passed_over_within_a_list_is_reported():
    texts, messages = find(PROSE, PROSE, "References", *WORKS[:2], "Figure 2. Tides at Leeds, 1990.", *WORKS[2:])
    assert texts == WORKS
    assert messages == ['a.docx: passed over "Figure 2. Tides at Leeds, 1990.", which seems to be no reference']


def test_a_line_of_the_contents_heads_no_list():
    contents = [("heading", "References 12"), "List of plates 14", ("heading", "Tides")]
    assert find(*contents, PROSE, PROSE, ("heading", "References"), *WORKS)[0] == WORKS


def test_a_series_is_no_list_though_the_paper_has_no_other():
    texts, messages = find(*[PROSE] * 5, "Also available in this series:", *WORKS)
    assert not texts
    assert "passed over" in messages[0]


def test_a_work_that_is_named_like_a_heading_does_not_end_its_list():
    works = [*WORKS[:3], "Index of Tidal Ranges, 2010.", WORKS[3]]
    assert find(PROSE, PROSE, "References", *works)[0] == works


def test_the_remarks_of_an_annotated_list_are_passed_over():
    annotated = [text for work in WORKS * 2 for text in (work, "A short account of the northern tides, with maps.")]
    assert find(PROSE, PROSE, PROSE, "References", *annotated)[0] == WORKS * 2


@pytest.mark.parametrize(("page", "kept"), [(9, False), (2, True), (None, True)])
def test_bare_numbers_after_each_reference_are_left_out_if_they_are_earlier_pages(page, kept):
    works = [f"Abara, N. Tidal clocks. Leeds: Gull Press, 199{n}." for n in range(4)]
    blocks = [Block(f"{work} 3, 7", "paragraph", Place(1, page)) for work in works]
    texts = [entry.text for entry in find_entries(Document("a", blocks), bundled_lexicon())]
    assert texts == [work + " 3, 7" * kept for work in works]


def test_a_heading_may_share_the_first_line():
    assert find(PROSE, PROSE, f"Bibliography: {WORKS[0]}", WORKS[1])[0] == WORKS[:2]


def test_an_overlong_reference_is_an_error(monkeypatch):
    monkeypatch.setattr(limits, "REFERENCE_CHARACTERS", 10)
    (entry,) = find_entries(Document("a", [Block(WORKS[0], "reference", Place(1))]), bundled_lexicon())
    assert "longer than" in entry.error


@pytest.mark.parametrize(
    "text",
    [
        *WORKS,
        "Иванов И. И. Приливы. М.: Наука, 1985. 212 с.",
        "李明（2004）。《潮汐與港口》。香港：海鷗出版社。",
        "张三，李四．潮汐研究［J］．海洋学报，2004，12（3）：45-67．",
    ],
)
def test_references_have_good_odds(text):
    assert odds_of_reference(text, bundled_lexicon()) > 0


@pytest.mark.parametrize("text", [PROSE, "Week 3: Tides", "Nora Okafor, Leeds. E-mail: n@example.org", "3.5 ± 0.2 12%"])
def test_other_paragraphs_have_bad_odds(text):
    assert odds_of_reference(text, bundled_lexicon()) < -1


@pytest.mark.parametrize(
    ("text", "heading"),
    [
        *[(text, "list") for text in ("7. References", "R E F E R E N C E S", "References and Notes", "参 考 文 献")],
        *[(text, "list") for text in ("Quellen und Literatur", "СПИСОК ЛИТЕРАТУРЫ", "VI. Références bibliographiques")],
        ("Anmerkungen", "notes"),
        ("Appendix B: Tide tables", "closing"),
        *[(text, None) for text in ("Literature review", "references.", "References . . . . . . 12", "Tides")],
        ("Literature, 3", None),
    ],
)
def test_headings(text, heading):
    assert words_of(bundled_lexicon()).heading(text) == heading


@pytest.mark.parametrize(
    "tail",
    [
        " [CrossRef] [PubMed]",
        " (Cited on pages 3, 7 and 12.)",
        " Cited on p. 4.",
        " Citado 2 vezes nas páginas 3 e 9.",
        " ↑3, 9",
        " PubMed Abstract | Free Full Text",
    ],
)
def test_links_and_back_references_are_left_out(tail):
    assert words_of(bundled_lexicon()).without_links(WORKS[0] + tail) == WORKS[0]


def test_a_back_reference_before_the_stop_leaves_the_stop():
    assert words_of(bundled_lexicon()).without_links("Leeds, 1999 (cit. on pp. 3, 7).") == "Leeds, 1999."


def test_labels_count_on_past_a_volume_that_looks_like_one():
    texts = ["1. Abara", "2. Leeds, 1990", "2. Brandt", "45. p", "3. Costa", "1. Abara", "2. Dufour"]
    assert counted(texts, [3, -3, 3, -3, 3, 3, 3]) == [[0, 2, 4], [5, 6]]
