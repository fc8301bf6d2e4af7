"""Cutting notes, in text files and documents. All citations are invented."""

import shutil
import subprocess

import pytest

import citeparse
from citeparse.segment.notes import read_notes_model

QUILL = "Ada Quill, Slack Water (Leeds: Ebb Press, 1999), 45"
ROE = "Ben Roe, Salt Maps (Oxford: Quay Press, 2004), 3"
REMARK = "This was not known at the time, although it is now."
LIST = "Ames, T. (1987). Harbour dues. Port Studies, 4(1), 1–20.\n\nDunn, C. (1990). Lighthouses. London: Beacon."


@pytest.fixture
def cut(read):
    return lambda *lines: read("\n".join(lines), split="notes").cited


@pytest.fixture
def cut_document(read):
    return lambda ending, text: read(text, f"paper.{ending}").cited


def markdown(*notes, text="We have shown that this is so, and there is no reason to doubt it.", listed=""):
    calls = " ".join(f"{text}^[{note}]" for note in notes)
    return f"# Tides\n\n{calls}\n\n" + (f"# References\n\n{listed}\n" if listed else "")


@pytest.mark.parametrize(
    ("note", "citations"),
    [
        (REMARK, []),
        (f"See also {QUILL}; cf. {ROE}. {REMARK}", [QUILL, ROE]),
        (f"{REMARK} Vgl. {ROE}.", [ROE]),
        ("See above, pp. 12–14.", []),
        ("See supra notes 3–5 and accompanying text.", []),
        (
            "Vgl. meinen Beitrag: Ebbe und Flut, in: Küste 4 (1999), S. 12.",
            ["Ebbe und Flut, in: Küste 4 (1999), S. 12"],
        ),
        ("Ada Quill, Deutsche Häfen 1800–1866. Handel und Staat, München 1983, S. 11", None),
        ("Green Paper: Tides and Trade, London 1999, p. 4", None),
        ("Jones, A. B.; Wu, C. Org. Lett. 2010, 12, 100", None),
        (
            "a) J. Quill, J. Am. Chem. Soc. 2001, 123, 4567; b) A. Roe, Angew. Chem. 2005, 44, 120.",
            ["J. Quill, J. Am. Chem. Soc. 2001, 123, 4567", "A. Roe, Angew. Chem. 2005, 44, 120"],
        ),
        ("Vgl. Quill/Roe 1993, Ames 1994: 12.", ["Quill/Roe 1993", "Ames 1994: 12"]),
        (
            "Ferries Act 1981 (N.S.W.); Harbours Act 1976 (S.A.)",
            ["Ferries Act 1981 (N.S.W.)", "Harbours Act 1976 (S.A.)"],
        ),
    ],
)
def test_a_notes_citations(cut, note, citations):
    """None stands for the whole note."""
    assert cut(f"7 {note}") == [("7", text) for text in ([note] if citations is None else citations)]


def test_short_forms_without_pages_are_known_by_their_works(cut):
    found = cut(f"1 {QUILL}; {ROE}.", "2 See Quill, Slack Water; Roe, Salt Maps.", "3 Ibid.; Quill, Slack Water, 4.")
    assert [text for _, text in found[2:]] == ["Quill, Slack Water", "Roe, Salt Maps", "Ibid", "Quill, Slack Water, 4"]


def test_a_name_among_several_is_no_short_form(cut):
    second = "Quill, Ada; Roe, Ben: Salt Maps. Kiel 2004"
    assert cut("1 Quill, Ada: Slack Water. Kiel 1999.", f"2 {second}.")[1:] == [("2", second)]


def test_a_note_without_a_mark_counts_on(cut):
    assert [mark for mark, _ in cut(f"[11] {QUILL}", ROE, f"* {QUILL}")] == ["11", "12", "*"]


def test_remarks_gain_no_entries(cut_document):
    assert cut_document("md", markdown(REMARK, "Funded by the Trust in 2019.", listed=LIST)) == []


@pytest.mark.parametrize(
    "note",
    [
        "This holds here, while Roe and Poe (2016) found that it does not.",
        "Compare Dunn [4], and also Ames et al. [1].",
        "The data are available at https://example.org/tides.",
        "See Roe, Poe, and Low (2000) for an early statement of this view.",
    ],
)
def test_a_paper_with_a_list_gains_no_entries_from_prose_in_its_notes(cut_document, note):
    listed = "\n\n".join([LIST] * 6)
    assert cut_document("md", markdown(note, f"See {QUILL}.", listed=listed)) == [("2", QUILL)]


def test_a_case_leaves_the_sentence_around_it(cut):
    found = cut("1 The very similar cases of Quill v. Port Trust, 35 Mass. 94, and Roe v. Poe, 6 F. 93, went further.")
    assert [text for _, text in found] == ["Quill v. Port Trust, 35 Mass. 94", "Roe v. Poe, 6 F. 93"]


def test_a_code_shows_a_sign_without_a_year(cut_document):
    assert [text for _, text in cut_document("md", markdown("§ 24 Abs. 1 SGB VIII."))] == ["§ 24 Abs. 1 SGB VIII"]


def test_a_note_that_points_to_the_list_as_the_running_text_does_is_no_citation(cut_document):
    notes = [f"{REMARK} See Ames (1987).", "Dunn (1990: 12).", "Ibid., 14.", QUILL, "Ibid., 46."]
    assert [mark for mark, _ in cut_document("md", markdown(*notes, listed=LIST))] == [*"12345"]
    by_year = markdown(*notes, text="It is so (Dunn 1990).", listed=LIST)
    assert [mark for mark, _ in cut_document("md", by_year)] == ["4", "5"]


@pytest.mark.parametrize("mark", ["{}. ", "{} ", "[{}] "])
def test_typed_endnotes(cut_document, mark):
    first, second = mark.format(1), mark.format(2)
    paragraphs = [f"{first}{REMARK}", f"See {QUILL}.", f"{second}Ibid., 3.", "Chapter Two", f"{first}{ROE}."]
    page = "<p>Some text.</p><h2>Notes</h2>" + "".join(f"<p>{text}</p>" for text in paragraphs)
    assert cut_document("html", page) == [("1", QUILL), ("2", "Ibid., 3"), ("1", ROE)]


def test_latex_counts_endnotes_apart_and_prints_a_notes_number(cut_document):
    source = rf"""A\footnote{{{QUILL}.\label{{fn:q}}}} b\endnote{{{ROE}.}} c\footnote{{Quill (n~\ref{{fn:q}}) 12.}}"""
    assert cut_document("tex", source) == [("1", QUILL), ("1", ROE), ("2", "Quill (n 1) 12")]


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("pandoc"), reason="pandoc is not on PATH")
@pytest.mark.parametrize("ending", ["docx", "odt", "html", "tex"])
def test_a_document_gives_its_list_and_then_its_notes(ending, tmp_path):
    text = markdown(f"See {QUILL}.", REMARK, "Ames (1987), 12.", "Quill (n 1) 50.", listed=LIST)
    subprocess.run(["pandoc", "-o", path := tmp_path / f"paper.{ending}"], input=text.encode(), check=True)
    ames, _, quill, *_ = found = list(citeparse.Parser().parse_file(path))
    assert [each.footnote for each in found] == [None, None, "1", "3", "4"]
    assert [each.repeats for each in found[2:]] == [None, ames.record["id"], quill.record["id"]]


def test_a_model_for_references_does_not_cut_notes():
    with pytest.raises(citeparse.CiteparseError, match="is no model for notes"):
        read_notes_model("general")


def test_an_address_after_a_full_stop_stays_with_its_citation(cut_document):
    note = (
        "Okafor, N., & Lind, P. (2019). Salt marsh retreat under sea-level rise. Estuarine Research, 42(3), 211–229."
        " https://doi.org/10.5555/er_2019_042"
    )
    assert [text for _, text in cut_document("md", markdown(note))] == [note]
