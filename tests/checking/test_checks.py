import pytest

from citeparse.checking.checker import check_document
from citeparse.document import Document
from citeparse.messages import Notice
from citeparse.reference import Doubt, Match, Reference

CITING_ALL = (
    "Rivers braid (Abara & Möller, 2004) and grow salty (Costa et al., 2015; van der Brandt, 1987). Tunes stay"
    " (Halloran, 2019a, b). Crabs keep time (Okafor, 2011; Okafor & Quill, 2011), say WHO (2020) and Zhou (in press)."
)


@pytest.fixture
def report(manuscript, lexicon):
    return lambda body, entries: check_document(manuscript(body, entries), lexicon)


def found(report):
    return [(each.code, *(entry.line for entry in each.entries)) for each in report.findings]


def test_a_clean_paper_has_no_findings(report, works, numbered):
    for clean in (report([CITING_ALL], works), report(["All [1–9]."], numbered)):
        assert clean.findings == clean.doubts == []
        assert [notice.code for notice in clean.unchecked] == ["unchecked-no-catalogue"]


@pytest.mark.parametrize(
    ("old", "new", "wanted"),
    [
        ("; van der Brandt, 1987", "", [("uncited", 7)]),
        ("Tunes stay", "Tunes (Pike, 1999) stay (Pike, 1999)", [("unlisted",)]),
        ("Costa et al., 2015", "Costa et al., 2016", [("unlisted", 2)]),
        ("2019a, b", "2019", [("ambiguous", 3, 4)]),
        ("Tunes stay", "Tunes [?] stay (REF) with us (Pike, 20XX)", [("unlisted",)] * 3),
    ],
)
def test_faults_in_the_text(report, works, old, new, wanted):
    assert found(report([CITING_ALL.replace(old, new)], works)) == wanted


@pytest.mark.parametrize(
    ("old", "new", "code", "words"),
    [
        (", 45–67", "", "incomplete", "has no pages or article number"),
        (" (2011)", "", "incomplete", "has no year"),
        (" Marine Notes, 12(3), 45–67.", "", "incomplete", "where it was published"),
        ("45–67", "XX–XX", "incomplete", "placeholder XX"),
        ("2011", "20??", "incomplete", "placeholder 20??"),
        ("45–67", "67–45", "implausible", "end before they begin"),
        ("2011", "2091", "implausible", "future"),
        ("67.", "67. doi:10.55/tide.3", "identifier", "10.55/tide.3"),
        ("67.", "67. https://doi.org/10.5555", "identifier", "10.5555"),
        ("67.", "67. https://doi.org/10.xxxx/yyyy", "identifier", "10.xxxx"),
        ("67.", "67. https://doi.org/https://doi.org/10.5555/tide.3", "identifier", "twice"),
        ("67.", "67. ISBN 978-0-306-40615-8.", "identifier", "ISBN"),
    ],
)
def test_faults_in_an_entry(report, works, old, new, code, words):
    works[4] = works[4].replace(old, new)
    (finding,) = report([], works).findings
    assert (finding.code, finding.entries[0].line) == (code, 5) and words in finding.message


@pytest.mark.parametrize(("year", "wanted"), [("2020", []), ("2011", [("incomplete", 5)])])
def test_only_a_new_article_may_have_a_doi_in_place_of_its_volume_and_pages(report, works, year, wanted):
    works[4] = works[4].replace(", 12(3), 45–67.", ". https://doi.org/10.5555/tide.3").replace("2011", year)
    assert found(report([], works)) == wanted


@pytest.mark.parametrize(
    "ending",
    [
        "doi: 10.5555/tide.3",
        "DOI: https://doi.org/10.5555/ tide.3",
        "ISBN 978-0-306-40615-7 2011",
        "ISBN 0-8044-2957-X",
    ],
)
def test_sound_identifiers(report, works, ending):
    works[4] += f" {ending}"
    assert found(report([], works)) == []


def test_what_a_style_never_prints_is_not_missed(report):
    entries = [
        f"[{n}] A. {name}, Phys. Rev. D {n + 40}, {n}71 (199{n})."
        for n, name in enumerate(["Voss", "Pike", "Abara", "Quill"], 1)
    ]
    assert found(report([], entries)) == []


def test_a_century_is_no_placeholder(report, works):
    works[4] = works[4].replace("Tidal clocks of shore crabs", "Los puertos en el siglo XX")
    assert found(report([], works)) == []


def test_a_duplicate_is_one_finding(report, works):
    works.insert(5, "Okafor, N. (2011). Tidal Clocks of Shore Crabs. Mar. Notes, 12, 45–67.")
    assert found(report([CITING_ALL], works)) == [("duplicate", 5, 6)]


@pytest.mark.parametrize(
    ("numbers", "wanted"),
    [
        ([1, 2, 3, 5, 6, 7], [("numbering", 4)]),
        ([1, 2, 3, 3, 4, 5], [("numbering", 3, 4)]),
        ([1, 2, 6, 3, 4, 5], [("numbering", 3)]),
        ([1, 2, 3, 1, 2, 3], []),
        ([17, 18, 19, 20, 21, 22], []),
    ],
)
def test_numbering(report, works, numbers, wanted):
    assert found(report([], [f"[{n}] {text}" for n, text in zip(numbers, works, strict=False)])) == wanted


def test_the_order_of_first_citation(report, works):
    entries = [f"[{n}] {text}" for n, text in enumerate(reversed(works), 1)]
    assert found(report(["One [1], two [8], three [2–7], four [8, 9]."], entries)) == [("numbering", 8)]
    assert (
        found(report(["One [5], two [8], three [2], four [9], five [1], six [7], seven [3], [6], [4]."], entries)) == []
    )


def test_the_alphabet(report, works):
    works.insert(5, works.pop(1))
    (finding,) = report([], works).findings
    assert finding.message == "Costa et al. 2015 is out of order; move it before Halloran 2019a"


def test_a_list_may_begin_the_alphabet_again(report, works):
    assert found(report([], works[4:] + works[:4])) == []


def test_a_list_that_the_text_does_not_cite_is_not_checked(report, works):
    checked = report(["These are some works that we like."], works)
    assert found(checked) == [] and checked.unchecked[0] == Notice("unchecked-hardly-cited", count=9)


def test_an_entry_that_may_be_cited_in_a_way_we_do_not_read_is_only_a_doubt(report, works):
    checked = report([CITING_ALL.replace("; van der Brandt, 1987)", "), as van der Brandt wrote back in 1987")], works)
    assert found(checked) == [] and [each.code for each in checked.doubts] == ["uncited"]


def test_records_need_their_fields_whatever_the_others_have(lexicon):
    record = {"type": "article-journal", "author": [{"family": "Voss"}], "title": "Tides", "DOI": "tide.3"}
    checked = check_document(Document("refs.bib", [Reference("Voss. Tides", record=record, key="v")]), lexicon)
    assert [each.code for each in checked.findings] == ["incomplete", "identifier"]
    assert checked.findings[0].message == "[v] Voss has no year, no journal or book title; complete the entry"


def test_what_the_catalogues_said(manuscript, lexicon, works):
    document = manuscript([], works[:5])
    retracted, differing, without_doi, absent, _unasked = document.references
    retracted.match = Match("1", "ours", {}, (), True)
    differing.match = Match("2", "ours", {}, ("volume",), False)
    differing.doubts = (Doubt("differs", field="volume", given="7", known="8"),)
    without_doi.match = Match("3", "ours", {"DOI": "10.5555/tune"}, (), False)
    absent.looked_up = True
    checked = check_document(document, lexicon)
    assert found(checked) == [("retracted", 1), ("differs", 2), ("not-found", 4), ("missing-doi", 3)]
    assert 'volume "7" should be "8"' in checked.findings[1].message
    assert checked.unchecked[-1] == Notice("unchecked-unanswered", count=1)


def test_a_catalogue_that_did_not_answer_is_not_taken_for_none(manuscript, lexicon, works):
    checked = check_document(manuscript([], works), lexicon, looking_up=True)
    assert checked.findings == [] and checked.unchecked[-1] == Notice("unchecked-unanswered", count=9)


def test_a_key_that_two_records_share(lexicon):
    records = [{"type": "webpage", "title": title} for title in ("Tides of the north", "Counting bus passengers")]
    document = Document("refs.bib", [Reference(each["title"], record=each, key="a") for each in records])
    assert [each.notice.code for each in check_document(document, lexicon).findings] == ["check-repeated-key"]


def test_entries_that_may_be_cited_on_a_lost_page_are_only_counted(manuscript, lexicon, numbered):
    document = manuscript(["Some [1–6]."], numbered)
    document.notices.append(Notice("pages-scanned", pages=[2]))
    checked = check_document(document, lexicon)
    assert checked.findings == checked.doubts == []
    assert Notice("unchecked-cited-where-unread", count=3) in checked.unchecked


@pytest.mark.parametrize(("labelled", "as_finding"), [(True, True), (False, False)])
def test_numbers_that_the_reading_skipped_are_reported_once(manuscript, lexicon, numbered, works, labelled, as_finding):
    entries = numbered if labelled else works
    document = manuscript([], entries[:3] + entries[4:])
    document.notices.append(skip := Notice("numbers-skip", numbers=[4]))
    checked = check_document(document, lexicon)
    assert any(each.code == "numbering" for each in checked.findings) == as_finding
    assert (skip in checked.unchecked) != as_finding
