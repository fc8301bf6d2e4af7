"""Lists in plain text, however they are wrapped and marked. All references are invented."""

import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from citeparse.text.cleaning import clean

REFERENCES = [
    "Abara, K. L., & Voss, H. (2004). Sediment transport in braided rivers under seasonal flooding. Journal of Fluvial"
    " Studies, 18(2), 101–119.",
    "Brandt, Ilse. The Salt Roads of Europe. Leeds: Moorland Press, 1987.",
    "Castellano M, Ibrahim YT, Novak P. Long-term outcome of bedside ultrasound in rural clinics: a cohort study. Rural"
    " Med Pract. 2016;41(7):655-62.",
    "D. Eze and R. Lindqvist, “Scheduling sparse kernels on shared caches,” in Proc. Workshop on Parallel Tools,"
    " Oslo, Norway, 2019, pp. 44–52.",
    "Fontaine, É. (2012). Les marchés couverts de province au temps des chemins de fer. Lyon: Éditions du Quai.",
    "———. Harbours and Their Hinterlands in the Steam Age, with a Gazetteer of Ports. Bristol: Quay Books, 2015.",
    "Gupta, R. (2020). Open soil maps for smallholders and their advisers. Retrieved from https://example.org/soil/maps",
    "Halloran, T., Mbeki, S., & Ito, K. (1999). Memory for tunes heard in early childhood. Music and Mind, 7, 33–48.",
]
SHORT = [
    "Arden P., Kole J., 1998, ApJ, 502, 311",
    "Bose R., Tamm L., 2003, MNRAS, 340, 77",
    "de Vries A., Oh S., 2001, A&A, 371, 902",
    "Egan M., Ruiz C., 2010, AJ, 139, 1450",
    "2009 J. Phys. G: Nucl. Phys. 36 025001",
]
LAYOUTS = {
    "wrapped text": lambda text, width: textwrap.fill(text, width),
    "hanging indents": lambda text, width: textwrap.fill(text, width, subsequent_indent="    "),
    "indented paragraphs": lambda text, width: textwrap.fill(text, width, initial_indent="    "),
    "paragraphs": lambda text, width: textwrap.fill(text, width) + "\n",
    "a bulleted list": lambda text, width: textwrap.fill(f"• {text}", width),
}


def numbered(references, mark="[{}]"):
    return [f"{mark.format(number)} {text}" for number, text in enumerate(references, 1)]


def wrapped(references, width=72):
    return "\n".join(textwrap.fill(text, width) for text in references)


@pytest.mark.parametrize("length", [1, 2, 3, 5, 8])
@pytest.mark.parametrize("references", [REFERENCES, SHORT, numbered(REFERENCES)[::2] + SHORT])
def test_one_a_line_is_left_alone(read, references, length):
    for start in range(len(references)):
        part = references[start : start + length]
        found = read("\n".join(part))
        assert (found.texts, found.notices) == (part, {})


@pytest.mark.parametrize("separator", ["\n", "\n\n"])
@pytest.mark.parametrize(
    "references",
    [
        ["Ocean tides, 1999.", "Slack tides, 2004.", "1984 revisited.", "Maps."],
        ["Roe (1999)", "Poe 2004", "Low et al. (2011)"],
        ["ApJ 502, 311 (1998)", "AJ 139, 1450 (2010)", "PRL 98, 1 (2007)"],
        ["https://example.org/soil/maps", "10.5555/abc.2", "www.example.org/a/long/way/down/the/tree/of/pages"],
        [REFERENCES[0], "Ibid., p. 104."],
        [REFERENCES[1], "Ibid.", REFERENCES[2], "Ebd., S. 14.", "Там же. С. 4."],
    ],
)
def test_very_short_references_are_not_taken_for_the_ends_of_others(texts, references, separator):
    assert texts(separator.join(references)) == references


def test_dated_lines_in_an_unknown_style_stay_apart(texts):
    titles = [text[20 : 50 + 11 * n].strip(" .,") for n, text in enumerate(REFERENCES)]
    lines = [f"sea notes | {n}-9{n} | 199{n} | {title} | Roe A.," for n, title in enumerate(titles)]
    assert texts("\n".join(lines)) == lines


def test_ibid_in_wrapped_text(texts):
    references = [text for reference in REFERENCES[:5] for text in (reference, "Ibid., 14.")]
    assert texts(wrapped(references)) == references


def test_a_narrow_column_is_still_joined(texts):
    assert texts(wrapped(REFERENCES[:3], 30)) == REFERENCES[:3]


def test_blank_lines_between_groups_make_no_paragraphs(texts):
    groups = [REFERENCES[:3], SHORT, REFERENCES[3:]]
    assert texts("\n\n".join(map("\n".join, groups))) == [text for group in groups for text in group]


@pytest.mark.parametrize("width", [50, 72, 90])
@pytest.mark.parametrize("name", LAYOUTS)
def test_layouts(read, name, width):
    found = read("\n".join(LAYOUTS[name](text, width) for text in REFERENCES))
    assert (found.texts, [*found.notices]) == (REFERENCES, ["lines-joined"])


@pytest.mark.parametrize("mark", ["{}.", "[{}]", "({})", "{})", "{}"])
def test_numbered_lists_keep_their_numbers(texts, mark):
    references = numbered(REFERENCES, mark)
    assert texts(wrapped(references)) == references


def test_a_volume_at_the_start_of_a_line_is_not_the_next_number(texts):
    lines = ["1. Roe A. Tides and their tables. Sea Notes, vol.", "2. Leeds: Moorland, 1990.", "2. Poe B. Winds. Air,"]
    assert texts("\n".join([*lines, "4, 1-9, 1991.", "3. Low C. Rain. Weather, 5, 2-8, 1992."])) == [
        f"{lines[0]} {lines[1]}",
        "2. Poe B. Winds. Air, 4, 1-9, 1991.",
        "3. Low C. Rain. Weather, 5, 2-8, 1992.",
    ]


def test_numbers_may_skip_and_start_again(texts):
    references = numbered(REFERENCES[:5])
    references = references[:2] + references[3:] + numbered(REFERENCES[5:])
    assert texts(wrapped(references)) == references


def test_numbers_on_lines_of_their_own(texts):
    assert texts("\n".join(f"{n}.\n{text}" for n, text in enumerate(REFERENCES, 1))) == numbered(REFERENCES, "{}.")


def test_a_dash_is_a_bullet_only_before_every_reference(texts):
    assert texts("\n".join(f"- {text}" for text in REFERENCES)) == REFERENCES
    same_author = [REFERENCES[1], "- The Amber Roads. Leeds: Moorland Press, 1990."]
    assert texts("\n".join(same_author)) == same_author


def test_blank_line_after_every_line(texts):
    assert texts(wrapped(REFERENCES).replace("\n", "\n\n")) == REFERENCES


def test_one_wrapped_reference(texts):
    assert texts(wrapped(REFERENCES[:1])) == REFERENCES[:1]


def test_copy_from_a_pdf(read):
    found = read(
        "References\n"
        "Abara, K. L., & Voss, H. (2004). Sediment transporta-\n"
        "tion in braided rivers. Journal of Fluvial Studies, 18, 101–\n"
        "119.\n"
        "Brandt, I. (1987). The salt roads of Europe and the towns\n"
        "\n214\n\n"
        "\fthat they made. Leeds: Moorland Press.\n"
        "Gupta, R. (2020). Open soil maps. https://example.org/\n"
        "soil/maps\n"
        "Halloran, T. (1999). Memory for melodies in self-\n"
        "taught singers. Music and Mind, 7, 33–48.\n"
    )
    assert [(entry.line, entry.text) for entry in found.entries] == [
        (2, "Abara, K. L., & Voss, H. (2004). Sediment transportation in braided rivers. Journal of Fluvial Studies,"
            " 18, 101–119."),
        (5, "Brandt, I. (1987). The salt roads of Europe and the towns that they made. Leeds: Moorland Press."),
        (10, "Gupta, R. (2020). Open soil maps. https://example.org/soil/maps"),
        (12, "Halloran, T. (1999). Memory for melodies in self-taught singers. Music and Mind, 7, 33–48."),
    ]  # fmt: skip
    assert found.notices["lines-passed-over"].values == {"count": 2, "lines": [1, 7], "text": "References"}


@pytest.mark.parametrize(
    ("broken", "mended"),
    [
        ("classifi-\ncation", "classification"),
        ("Pro-\nceedings", "Proceedings"),
        ("INTERNA-\nTIONAL", "INTERNATIONAL"),
        ("net\xad\nwork", "network"),
        ("self-\norganizing", "self-organizing"),
        ("evidence-\nbased", "evidence-based"),
        ("state-of-\nthe-art", "state-of-the-art"),
        ("Navier-\nStokes", "Navier-Stokes"),
        ("X-\nray", "X-ray"),
        ("hep-\nth/9901001", "hep-th/9901001"),
        ("pre-\nand postwar", "pre- and postwar"),
        ("sea-\nfloor and seafloor", "seafloor and seafloor"),
        ("re-\nform and re-form", "re-form and re-form"),
        ("tides -\na study", "tides - a study"),
        ("pp. 101-\n119", "pp. 101-119"),
        ("pp. 101\n–119", "pp. 101–119"),
        ("Наука, 2002.-\n372 с.", "Наука, 2002.- 372 с."),
        ("and/\nor", "and/or"),
        ("https://\nexample.org", "https://example.org"),
        ("https://example.\norg/a", "https://example.org/a"),
        ("https://example.org/classifi-\ncation", "https://example.org/classifi-cation"),
        ("https://example.org/a\n/b.pdf", "https://example.org/a/b.pdf"),
        ("https://example.org/a/\nb/\nc", "https://example.org/a/b/c"),
        ("https://example.org/\nAccessed 3 May", "https://example.org/ Accessed 3 May"),
        ("https://example.org/\n(3 May)", "https://example.org/ (3 May)"),
        ("https://example.org/a.\n2019.", "https://example.org/a. 2019."),
        ("doi:10.1000/\nabc.12", "doi:10.1000/abc.12"),
        ("doi:10.1000/j.sea.\n2004.01.002", "doi:10.1000/j.sea.2004.01.002"),
        ("doi: 10.\n1000/abc", "doi: 10.1000/abc"),
        ("https://doi.org/10.\n1000/abc", "https://doi.org/10.1000/abc"),
        ("河流泥沙\n输运研究", "河流泥沙输运研究"),
        ("하천\n연구", "하천 연구"),
    ],
)
def test_mending(texts, broken, mended):
    template = "[1] Roe, A. On {}\n[2] Poe, B. Winds of the\nnorth. Air, 4, 1991.\n[3] Low, C. Rain. Weather, 5, 1992."
    assert texts(template.format(broken))[0] == f"[1] Roe, A. On {mended}"


def test_address_longer_than_a_line(texts):
    references = numbered([*REFERENCES, "Ito, K. (2021). Gauges. https://example.org/" + "abc123" * 30])
    assert texts(wrapped(references)) == references


def test_a_wrapped_number_is_not_a_page_number(texts):
    before = "[1] Arden P., Kole J., Bose R., Tamm L., Egan M., Ruiz C., 1998, ApJ, 502,"
    references = numbered(REFERENCES)[1:]
    assert texts(f"{before}\n311\n{wrapped(references)}\n12") == [f"{before} 311", *references]


@pytest.mark.parametrize(
    "text",
    ["References", "7. REFERENCES", "## Works Cited", "Bibliography:", "Literaturverzeichnis", "Références",
     "Список литературы", "参考文献", "참고문헌", "12", "- 12 -", "Page 3 of 10"],
)  # fmt: skip
def test_headings_and_page_numbers(read, text):
    found = read("\n".join([text, *SHORT[:2], text, *SHORT[2:]]))
    assert found.texts == SHORT
    assert found.notices["lines-passed-over"].values == {"count": 2, "lines": [1, 4], "text": text}


def test_long_file_with_page_numbers_gives_few_messages(read):
    references = numbered(REFERENCES * 100)
    pages = [f"{wrapped(references[start : start + 20])}\n\n{start}\n" for start in range(0, len(references), 20)]
    found = read("\n".join(pages))
    assert found.texts == references
    assert [*found.notices] == ["lines-joined", "lines-passed-over"]
    assert found.notices["lines-passed-over"].values["count"] == 40


def test_a_text_of_many_blocks_loses_nothing_between_them(texts):
    references = numbered(REFERENCES * 800)
    assert texts(wrapped(references)) == references


@pytest.mark.parametrize("prepare", [list, numbered])
@pytest.mark.parametrize(("authors", "fits"), [(3_000, True), (20_000, False)])
def test_reference_longer_than_a_page(read, prepare, authors, fits):
    long = "Aarons, B., " + "Okonkwo, T., " * authors + "et al. (2015). A large survey. Sky, 1, 1-9."
    references = prepare([*REFERENCES[:3], long, *REFERENCES[3:]])
    entries = read(wrapped(references)).entries
    assert [entry.text for entry in entries if not entry.error] == [
        text for text in references if fits or text is not references[3]
    ]
    assert references[3].startswith(entries[3].text) and bool(entries[3].error) != fits


@pytest.mark.parametrize(
    "text",
    [
        "```text\n{}\n```".format("\n".join(REFERENCES)),
        "\n".join(f"> > {line}" for line in wrapped(REFERENCES).split("\n")),
        "\n".join(f"- [{'x '[index % 2]}] {text}" for index, text in enumerate(REFERENCES)),
    ],
    ids=["fenced", "quoted", "checked"],
)
def test_marks_around_whole_lines_are_no_part_of_a_reference(texts, text):
    assert texts(text) == REFERENCES


def test_one_bare_title_in_a_marked_list_is_kept(read):
    references = [*REFERENCES[:3], "Economie du partage et transformation de la société", *REFERENCES[3:]]
    entries = read("\n".join(textwrap.fill(f"• {text}", 72) for text in references)).entries
    assert [entry.text for entry in entries] == references


@pytest.mark.parametrize("filler", [" ", "\u200b", "x"])
def test_overlong_line_in_wrapped_text(read, filler):
    entries = read(f"{wrapped(REFERENCES[:4])}\n{filler * 300_000}x\n{wrapped(REFERENCES[4:])}").entries
    assert [entry.text for entry in entries if not entry.error] == REFERENCES
    assert entries[4].error


PIECES = st.sampled_from(
    [*"\n\n\n -–.,/\xad\f•文", "\n  ", "\n12\n", "\n1. ", "\n2. ", "Roe, A. ", "of the", "http://a"]
)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(PIECES | st.characters(exclude_characters="\\<&", codec="utf-8"), max_size=60).map("".join))
def test_any_text_keeps_its_letters_or_says_what_was_passed_over(read, text):
    found = read(text := f"Roe, A. {text}")
    assert all(entry.text and entry.text == clean(entry.text) for entry in found.entries)
    assert [entry.line for entry in found.entries] == sorted(entry.line for entry in found.entries)
    letters = "".join(filter(str.isalpha, "".join(entry.text for entry in found.entries)))
    assert letters == "".join(filter(str.isalpha, clean(text))) or found.error or "lines-passed-over" in found.notices


@pytest.mark.parametrize(
    "lines",
    [
        ["quill slack water 2011", "the book of tides", "roe and poe salt maps", "why we sail", "low, winds, 1999"],
        ["arXiv:2101.00001", "10.5555/sea14539", "PMID: 12345678", "ISBN 978-0-00-000000-2"],
        ["Tides: on the timing of deep water for harbours", "Salt: a method for maps", "Winds are all that you need"],
    ],
)
def test_lines_that_show_no_wrapping_are_neither_joined_nor_dropped(texts, lines):
    assert texts("\n".join(lines)) == lines


@pytest.mark.parametrize("mark", ["{}. ", "{}.\n"])
@pytest.mark.parametrize("row", ["Article CAS PubMed Google Scholar", "PubMed Abstract | Free Full\nText"])
def test_a_row_of_buttons_is_no_part_of_a_reference(texts, mark, row):
    pasted = [f"{mark.format(n)}{text}\n{row}" for n, text in enumerate(REFERENCES[:4], 1)]
    assert texts("\n".join(pasted)) == numbered(REFERENCES[:4], "{}.")
