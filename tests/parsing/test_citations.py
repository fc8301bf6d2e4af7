"""Short forms and their works, with the bundled models. All citations are invented."""

import random
import re

import pytest
from typer.testing import CliRunner

import citeparse
from citeparse.bibliography.cited_works import NO_WORK, SEVERAL_WORKS
from citeparse.cli.main import application

QUILL = "Ada Quill, Slack Water (Leeds: Ebb Press, 1999), 45."
OTHER_QUILL = "Ada Quill, Harbour Lights (Oxford: Quay Press, 2003), 7."
ROE = "Ben Roe, “Salt Maps,” Marine Notes 12, no. 3 (2001): 45–67."
TIDES = "Ada Quill (ed.), Tides (London: Faber, 1999)."
CASE = "Tremont v. Lakeshore Dairy Co., 377 F.3d 1021, 1026 (8th Cir. 2004)."


def numbered(*notes):
    return "\n".join(f"{mark} {note}" for mark, note in enumerate(notes, 1))


@pytest.fixture
def cited(parser):
    return lambda *notes: list(parser.parse_text(numbered(*notes), split="notes"))


@pytest.mark.parametrize(
    ("notes", "locator"),
    [
        ([QUILL, "Ibid., 12–14."], "12-14"),
        ([QUILL, "Ibid."], "45"),
        ([QUILL, "Id. at 12."], "12"),
        ([QUILL, "Ebd., S. 12 f."], "12 f."),
        ([QUILL, ROE, "Quill, op. cit., p. 12."], "12"),
        ([QUILL, ROE, "Quill, loc. cit."], None),
        ([QUILL, ROE, "Quill, a.a.O., S. 12."], "12"),
        ([QUILL, OTHER_QUILL, "Quill, supra note 1, at 12."], "12"),
        ([QUILL, OTHER_QUILL, "Quill (n 1) 12."], "12"),
        ([QUILL, ROE, "Quill (n 2) 12."], "12"),
        ([QUILL, OTHER_QUILL, "Quill (oben N. 1) 12."], "12"),
        ([QUILL, OTHER_QUILL, "Quill, Slack Water, 12."], "12"),
        ([QUILL, OTHER_QUILL, "Quill, Slack Water, passim."], "passim"),
        ([QUILL, OTHER_QUILL, "Idem, Slack Water, 12."], "12"),
        ([QUILL, OTHER_QUILL, "Quill 1999: 12."], "12"),
        ([QUILL, ROE, QUILL.replace("45", "12")], "12"),
        ([f"{ROE[:-1]}, doi: 10.5555/182590.182453.", QUILL, f"{ROE[:-1]}, doi: 10.5555/182590.182453."], None),
        (["Melnik Nurit, Marées, Paris, Quai, 1997.", ROE, "N. Melnik, Marées, op. cit., p. 12."], "12"),
        ([ROE, QUILL, "Roe, “Salt Maps,” 50."], "50"),
        ([CASE, QUILL, "Tremont, 377 F.3d at 1030."], "1030"),
        ([CASE, QUILL, "377 F.3d at 1030."], "1030"),
        (["BGHZ 26, 349 (354) – Fährmann.", QUILL, "BGHZ 26, 349 (356)."], "356"),
        (["Müller, NJW 2003, 123, 125.", "Müller, NJW 2003, 900.", "Müller, NJW 2003, 123, 126."], "126"),
    ],
)
def test_a_short_form_has_its_works_record_and_its_own_place(cited, notes, locator):
    first, *_, last = found = cited(*notes)
    assert [each.repeats for each in found] == [None] * (len(notes) - 1) + [first.record["id"]]
    assert last.record.pop("locator", None) == locator
    assert last.record.pop("id") != first.record["id"]
    assert last.record == {name: value for name, value in first.record.items() if name not in ("id", "locator")}


@pytest.mark.parametrize(
    ("notes", "doubt"),
    [
        (["Ibid., 12."], NO_WORK),
        ([QUILL, "Dunn, Neap Tides, 5."], NO_WORK),
        ([QUILL, ROE, "B. Quill, op. cit., p. 5."], NO_WORK),
        ([QUILL, ROE, "Dunn (n 1) 5."], NO_WORK),
        ([QUILL, ROE, "Quill (n 40) 5."], NO_WORK),
        ([QUILL, "This was not known then, although it is now.", "Ibid., 12."], NO_WORK),
        ([QUILL, OTHER_QUILL, "Quill, op. cit., p. 12."], SEVERAL_WORKS),
        ([f"{QUILL[:-1]}; {ROE}", "Ibid., 12."], SEVERAL_WORKS),
    ],
)
def test_nothing_is_guessed(cited, notes, doubt):
    last = cited(*notes)[-1]
    assert last.repeats is None and last.doubts == (doubt,) and last.confidence < 0.5
    assert "issued" not in last.record


def test_a_notes_number_means_the_work_that_it_cites_in_full(cited):
    *_, second, last = cited(QUILL, f"Quill, supra note 1; {OTHER_QUILL}", "Quill, supra note 2, at 9.")
    assert last.repeats == second.record["id"]


def test_a_name_and_a_year_are_no_journal(cited):
    record = cited("Bradshaw (2009, 8).")[0].record
    assert (record["type"], "author" in record, "container-title" in record) == ("document", True, False)


def test_a_chapter_of_a_book_that_was_never_cited_keeps_its_editors_and_page(cited):
    found = cited("Roe, Nipptiden und ihre Messung, in: Quill/Dunn 151 (159).")[0]
    record = found.record
    assert [name["family"] for name in record["editor"]] == ["Quill", "Dunn"]
    assert (record["type"], record["page"], record["locator"], found.doubts) == ("chapter", "151", "159", (NO_WORK,))


def test_a_book_is_known_from_the_note_that_cites_another_of_its_chapters(cited):
    first = "Anna Lind, Das Watt, in: Quill/Roe (Hrsg.), Handbuch Küste, München 2010, S. 12-30."
    _, found, other = cited(
        first, *(f"Peter Moll, Die Köge, in: Quill/{name} (Fn. 1), S. 44." for name in ("Roe", "Dunn"))
    )
    record = found.record
    assert (record["title"], record["container-title"], record["page"]) == ("Die Köge", "Handbuch Küste", "44")
    assert NO_WORK not in found.doubts
    assert NO_WORK in other.doubts


def test_capitals_tell_a_book_from_an_article_in_the_same_note(cited):
    both = "ADA QUILL, SLACK WATER (1999); Ben Quill, Salt Maps, 30 PACE L. REV. 79 (2009)."
    book, article, *again = cited(both, "Quill, supra note 1.", "QUILL, supra note 1, at 4.")
    assert [each.repeats for each in again] == [article.record["id"], book.record["id"]]


def test_idem_keeps_its_author_through_a_work_that_is_not_found(cited):
    first, lost, last = cited(QUILL, "Idem, Neap Tides, supra note 25.", "Idem, Salt Maps (Hull: Pier Press, 2004).")
    assert NO_WORK in lost.doubts
    assert lost.record["author"] == last.record["author"] == first.record["author"]


def test_a_footnote_of_the_cited_book_points_to_none_of_ours(cited):
    first, again = cited("Ada Quill: Stilles Wasser, Hamburg 2006, S. 97 (Fußnote 123).", "Quill, a.a.O., S. 84.")
    assert NO_WORK not in first.doubts and again.repeats == first.record["id"]


def test_the_page_cited_chooses_between_two_works_of_an_author(cited):
    other = "Ben Roe, “Neap Tides,” Marine Notes 14, no. 1 (2003): 210–38."
    _, second, last = cited(ROE, other, "Roe, op. cit., p. 215.")
    assert last.repeats == second.record["id"]


def test_an_unresolved_form_keeps_what_it_says(cited):
    record = cited("C. Dunn, Neaps, op. cit., p. 5.")[0].record
    assert (record["author"][0]["family"], record["title"], record["locator"]) == ("Dunn", "Neaps", "5")


@pytest.mark.parametrize(
    "notes",
    [
        ["BGHZ 26, 349 (354) – Fährmann.", "BGHZ 26, 12."],
        ["29 C.F.R. § 1604.11.", "29 C.F.R. § 1630.2."],
        [CASE, CASE.replace("1021, 1026", "88")],
        ["A. Quill, Phys. Rev. D 19, 1277 (1979).", "A. Quill, Phys. Rev. D 19, 1500 (1979)."],
    ],
)
def test_another_page_of_a_reporter_or_section_of_a_code_is_another_work(cited, notes):
    assert [(each.repeats, NO_WORK in each.doubts) for each in cited(*notes)] == [(None, False)] * 2


def test_sections(cited):
    _, other, act, again = cited("46 U.S.C. § 7712 (2012).", "Id. § 1988(b).", "Tides Act 1998, s 3(1).", "ibid s 6.")
    assert (other.repeats, other.record["container-title"], other.record["section"]) == (None, "U.S.C.", "1988(b)")
    assert (again.repeats, again.record["section"]) == (act.record["id"], "6")


@pytest.mark.parametrize(
    "note",
    [
        "Ben Roe, ‘Neaps’, in Quill (n 1) 12–30.",
        "Ben Roe, Neaps, in: ebd., S. 12–30.",
        "Ben Roe, Neaps, ebd., S. 12–30.",
        "Ben Roe, “Neaps,” in Quill, Tides, 12–30.",
    ],
)
def test_a_chapter_takes_the_book_that_was_cited_before(cited, note):
    book, chapter = cited(TIDES, note)
    record = chapter.record
    assert chapter.repeats is None
    assert [record[name] for name in ("type", "title", "container-title", "page")] == [
        "chapter",
        "Neaps",
        "Tides",
        "12-30",
    ]
    assert (record["editor"], record["issued"]) == (book.record["editor"], book.record["issued"])


def test_physics_leaves_out_the_authors_and_journal_of_a_second_article(cited):
    found = cited("S. Quill, Phys. Rev. D 19, 1277 (1979); 22, 1694 (1980); L. Roe, ibid. 20, 2619 (1979).")
    fields = [[each.record[name] for name in ("container-title", "volume", "page")] for each in found]
    assert fields == [["Phys. Rev. D", "19", "1277"], ["Phys. Rev. D", "22", "1694"], ["Phys. Rev. D", "20", "2619"]]
    assert [each.record["author"][0]["family"] for each in found] == ["Quill", "Quill", "Roe"]


@pytest.mark.parametrize(
    ("note", "kind", "page", "locator"),
    [
        (QUILL, "book", None, "45"),
        ("Ada Quill, Ebbe und Flut, Bd. 3, München 1995, S. 112 ff.", "book", None, "112 ff."),
        ("Ada Quill, Economic Analysis of Tides 45 (7th ed. 2007).", "book", None, "45"),
        (f"{ROE[:-1]}, at 50.", "article-journal", "45-67", "50"),
        ("Ben Roe, “Neaps,” in: Ada Quill (ed.), Tides, London 1999, pp. 12–30, here p. 24.", "chapter", "12-30", "24"),
        ("A. Quill, Money and Tides (1989) 5.", "book", None, "5"),
        ("Quill, JuS 1996, 761 (763).", "article-journal", "761", "763"),
    ],
)
def test_the_place_cited_is_apart_from_the_works_pages(cited, note, kind, page, locator):
    record = cited(note)[0].record
    assert (record["type"], record.get("page"), record["locator"]) == (kind, page, locator)


@pytest.mark.parametrize(
    ("format", "entry"), [("bibtex", "^@"), ("ris", "^TY "), ("csl", '"type"'), ("tei", "<biblStruct")]
)
def test_bibliographies_hold_each_work_once(cited, format, entry):
    found = cited(QUILL, "Ibid., 12.", ROE, "Quill, Slack Water, 3.")
    assert len(re.findall(entry, citeparse.write(found, format), re.MULTILINE)) == 2
    assert len(citeparse.write(found, "jsonl").splitlines()) == 4


def test_export_finds_no_edits_in_untouched_notes(tmp_path):
    notes = [TIDES, "Ben Roe, ‘Neaps’, in Quill (n 1) 12–30.", "Ibid., 14.", "Dunn, op. cit., 5.", "46 U.S.C. § 7712."]
    tagged = tmp_path / "notes.jsonl"
    text = numbered(*notes, "Id. § 12(b).", "S. Quill, Phys. Rev. D 19, 1277 (1979); 22, 1694 (1980).")
    assert CliRunner().invoke(application(), ["tag", "--split", "notes", "-o", str(tagged)], input=text).exit_code == 0
    done = CliRunner().invoke(
        application(), ["export", str(tagged), "--format", "jsonl", "-o", str(again := tmp_path / "a")]
    )
    assert done.exit_code == 0 and "edited" not in done.stderr
    assert again.read_bytes() == tagged.read_bytes()


def test_no_jumble_of_short_forms_makes_a_note_fail(cited):
    pieces = re.findall(r"\S+ ?", f"{QUILL} {ROE} {CASE} Ibid., Id. § 12(b) op. cit. (n 2) in: ebd.; ders., S. 4 ff.; ")
    rng = random.Random(0)
    runs = [[rng.randrange(len(pieces)) for _ in range(rng.randint(1, 4))] for _ in range(300)]
    found = cited(*(" ".join("".join(pieces[at : at + rng.randint(1, 9)]) for at in run) for run in runs))
    assert len(found) > 100 and not any(each.error for each in found)
    assert {each.repeats for each in found} - {None} <= {each.record["id"] for each in found if not each.repeats}
