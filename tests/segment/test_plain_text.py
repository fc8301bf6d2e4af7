"""Plain text that is more, or other, than a tidy list."""

import textwrap
import threading

import pytest

from citeparse.document import Document
from citeparse.lexicon import bundled_lexicon
from citeparse.segment.texts import Splitter

REFERENCES = [
    "Abara, K. L., & Voss, H. (2004). Sediment transport in braided rivers. Fluvial Studies, 18(2), 101–119.",
    "Brandt, I. (1987). The salt roads of Europe and the towns that they made. Leeds: Moorland Press.",
    "Castellano, M., & Novak, P. (2016). Bedside ultrasound in rural clinics. Rural Medical Practice, 41(7), 655–662.",
    "Eze, D. (2019). Scheduling sparse kernels on shared caches. Parallel Tools, 3(1), 44–52.",
    "Fontaine, É. (2012). Les marchés couverts de province au temps des chemins de fer. Lyon: Éditions du Quai.",
    "Halloran, T., Mbeki, S., & Ito, K. (1999). Memory for tunes heard in childhood. Music and Mind, 7, 33–48.",
]
A, B, C, D, E, F = REFERENCES
NUMBERED = [f"[{number}] {text}" for number, text in enumerate(REFERENCES, 1)]
PROSE = (
    "It has long been known that rivers carry more than water (Abara & Voss, 2004), and we have shown that this is also"
    " true of the roads that follow them. These findings were not expected, but they are in line with what others have"
    " seen. The samples were taken in 2019, and each was weighed twice before it was dried."
)


def streamed(lines, live=False):
    return Splitter(Document(None), bundled_lexicon(), print, lambda _: []).references(lines, live)


def wrap(paragraphs, width):
    return [line for text in paragraphs for line in textwrap.wrap(text, width, break_on_hyphens=False) or [""]]


@pytest.mark.parametrize("width", [70, 1_000])
@pytest.mark.parametrize("heading", ["References", ""])
@pytest.mark.parametrize("references", [REFERENCES, NUMBERED])
def test_a_whole_paper(read, references, heading, width):
    lines = wrap(["Rivers and salt", "", *[PROSE, ""] * 4, heading, *references, "", "Appendix", PROSE], width)
    found = read("\n".join(lines))
    assert found.texts == references and "lines-passed-over" in found.notices
    assert all(entry.text.startswith(lines[entry.line - 1]) for entry in found.entries)


def test_a_paper_has_a_body_and_a_list_has_none(read):
    paper = read("\n".join(wrap([PROSE, "", PROSE, "", "References", *REFERENCES], 70)), body=True)
    assert " ".join(line.text for line in paper.body) == f"{PROSE} {PROSE} References"
    assert read("\n".join(wrap(["References", *REFERENCES], 70)), body=True).body == []


def test_columns_and_running_heads(texts):
    def page(number, lines):
        half = (len(lines) + 1) // 2
        rows = [f"{left:56}{right}" for left, right in zip(lines[:half], [*lines[half:], ""], strict=False)]
        return "\n".join([f"Rivers and Salt Quarterly {number}", "", *rows, "", "\f"])

    prose = wrap([PROSE] * 3, 50)
    assert texts(page(1, prose) + page(2, prose) + page(3, wrap(["References", *NUMBERED], 50))) == NUMBERED


def test_prose_without_a_list_is_kept_with_a_warning(read):
    found = read(f"{PROSE}\n\n{PROSE}")
    assert found.texts == [PROSE, PROSE] and "no-list-in-text" in found.notices


@pytest.mark.parametrize("bullet", ["", "- ", "• "])
@pytest.mark.parametrize("gap", ["", "\n"])
def test_a_reading_list(read, bullet, gap):
    a, b, c, d, e, f = (bullet + text for text in REFERENCES)
    lines = [
        "Rivers and Roads", f"{gap}Week 1 (3 May 2021): Water", a, b, "Please read the first of these before you come.",
        f"{gap}Week 2", "Required reading:", c, d, f"{gap}Markets and Music", e, f,
    ]  # fmt: skip
    found = read("\n".join(lines))
    assert found.texts == REFERENCES and found.notices["lines-passed-over"].values["count"] == 6


def test_a_cv_with_wrapped_entries(texts):
    def hanging(*references):
        return "\n".join(textwrap.fill(text, 60, subsequent_indent="    ") for text in references)

    text = f"PUBLICATIONS\n\nJournal Articles\n{hanging(A, C, D)}\n\nBooks (2)\n\n2012\n{hanging(E, B)}"
    assert texts(text) == [A, C, D, E, B]


@pytest.mark.parametrize("odd", ["The Lantern Keepers", "Why we are here", "https://example.org/soil/maps"])
def test_one_odd_line_among_references_is_a_reference(texts, odd):
    assert texts("\n".join([A, B, odd, C, D, E])) == [A, B, odd, C, D, E]


@pytest.mark.parametrize(
    "link", ["https://doi.org/10.5555/a.1", "doi:10.5555/a.1", "Available at: https://example.org/a"]
)
def test_links_on_lines_of_their_own(texts, link):
    assert texts("\n".join([A, link, B, C, link, D])) == [f"{A} {link}", B, f"{C} {link}", D]


@pytest.mark.parametrize("references", [REFERENCES, NUMBERED, [f"{n}. {text}" for n, text in enumerate(REFERENCES, 1)]])
@pytest.mark.parametrize("end", [" ", "\u2028", "\v", "<br>", "</li><li>"])
def test_references_on_one_line(texts, references, end):
    assert texts(end.join(references)) == references


def test_one_double_line_in_a_list_is_not_cut(texts):
    lines = [A, f"{B} {C}", D, E, F]
    assert texts("\n".join(lines)) == lines


def test_a_field_to_a_line(texts):
    groups = [["Ilse Brandt", "Salt Roads", "1987", "Moorland"], ["Dayo Eze", "Sparse Kernels", "2019", "Dockside"]]
    assert texts("\n\n".join(map("\n".join, groups))) == list(map(" ".join, groups))


def test_lines_that_end_where_the_font_changes(texts):
    lines = ["Roe, Ann (1990), “Tides and Their Tables,”", "Notes on the Sea", ",", "4 (1), 1–9."]
    lines += ["Poe, Ben (1991),", "Winds of the North", ". Leeds: Moorland."]
    assert texts("\n".join(lines)) == [" ".join(lines[:4]), " ".join(lines[4:])]


@pytest.mark.parametrize("names", ["Roe, Ann, and Poe, Ben", "Roe, Ann"])
def test_one_reference_that_ends_without_a_mark(texts, names):
    lines = [f"{names}, 2011, Mooring Fees of Council", "Run Harbours, Staff Paper, Dockside College"]
    assert texts("\n".join(lines)) == [" ".join(lines)]


def test_unmarked_references_after_marked_ones(texts):
    assert texts("\n".join([*wrap(NUMBERED[:4], 70), "", "Further reading", *wrap([E, F], 70)])) == [
        *NUMBERED[:4],
        E,
        F,
    ]


def test_pasted_bibitems_keep_their_keys(read):
    entries = read(
        "Here they are:\n\\bibitem{roe}\nA.~Roe, {\\em Tides\nof the North}, 1990.\n\\bibitem{b} " + B
    ).entries
    assert [(entry.key, entry.line, entry.text) for entry in entries] == [
        ("roe", 2, "A. Roe, Tides of the North, 1990."),
        ("b", 5, B),
    ]


def test_one_bibitem_among_other_references_takes_none_of_them(texts):
    assert texts("\n".join([A, f"\\bibitem{{b}} {B}", C, D])) == [A, B, C, D]


def test_split_lines_takes_out_markup_and_nothing_else(read):
    lines = ["Week 1", "<i>Tides</i> &amp; winds", "<br>"]
    assert read("\n".join(lines), split="lines").texts == ["Week 1", "Tides & winds", "<br>"]


def test_a_list_streams():
    lines = enumerate(REFERENCES * 1_000)
    next(streamed(lines))
    assert next(lines)[0] == 300


@pytest.mark.slow
def test_a_slow_pipe_is_answered():
    answered = threading.Event()

    def lines():
        yield 1, A
        assert answered.wait(30)
        yield 2, B

    entries = streamed(lines(), live=True)
    assert next(entries).text == A
    answered.set()
    assert [entry.text for entry in entries] == [B]


CV = [
    "Dr. Ilse Brandt", "ilse@example.org", "Education", "- PhD, Geography, University of Leeds, 2011",
    "- MSc, Hydrology, Dockside College, 2007", "Selected Publications", "Books", B, "Peer-Reviewed Articles (2)",
    f"1. {A}", f"2. {C}", "Grants and Awards", "Harbour Trust Fellowship, Hull, 2012.", "Conference Talks", D,
]  # fmt: skip


@pytest.mark.parametrize("width", [70, 1_000])
@pytest.mark.parametrize("gap", [[], [""]])
def test_only_the_works_of_a_cv_are_read(texts, width, gap):
    found = texts("\n".join(wrap([line for text in CV for line in (text, *gap)], width)))
    assert found == [B, f"1. {A}", f"2. {C}", D]


def test_a_work_under_a_cvs_other_headings_is_kept(texts):
    assert texts("\n".join([*CV, "Teaching", E]))[-1] == E


def test_a_cvs_invited_talks_are_passed_over(read):
    talks = ["“Tides and Towns”, University of Hull, March 2018.", "Keynote, Estuary Society, Oslo, 2019."]
    found = read("\n".join([*CV, "Invited Talks", *talks]))
    assert found.texts[-1] == D and "lines-passed-over" in found.notices


def test_topics_that_a_cv_has_too_hide_nothing(texts):
    plain = ["Ada Quill, Schools by the Sea (Quay Press, 2011).", "Hugh Lind, Dock Work (Quay Press, 2012)."]
    assert texts("\n".join(["Books", A, B, "Education", plain[0], "Employment", plain[1]])) == [A, B, *plain]


@pytest.mark.parametrize("width", [70, 1_000])
def test_bullets_within_paragraphs(texts, width):
    lines = ["Week 1 (Sept. 5): Water", "", A, "", "Week 2 (Tue. Sept. 12)", "", f"- {B}", f"- {C}", "", D, "", E]
    assert texts("\n".join(wrap(lines, width))) == [A, B, C, D, E]


def test_annotations_under_numbered_references(texts):
    lines = ["References[edit]", NUMBERED[0], "   - A study that is still worth your time.", *NUMBERED[1:4]]
    assert texts("\n".join(lines)) == NUMBERED[:4]
