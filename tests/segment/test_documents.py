"""Finding the lists of documents. All references are invented."""

import shutil
import subprocess
import textwrap
from html import escape

import pytest

from citeparse import limits

WORKS = [
    "Abara, N. (2019). Tidal clocks. Marine Notes, 12(3), 45-67.",
    "Brandt, Pavel (1994): Häfen des Nordens. Bremen: Kranich.",
    "Costa M, Lind P. Salt and settlement. Estuar Rev. 2004;3:101-9.",
    "Dufour, H. 1987. Les marées. Lyon: Sablier.",
]
A = "Abara, K. L. (2004). Sediment transport in braided rivers. Journal of Fluvial Studies, 18(2), 101-119."
B = "Brandt, I. (1987). The salt roads of Europe and the towns that they made. Leeds: Moorland Press."
C = "Halloran, T., & Ito, K. (1999). Memory for tunes heard in childhood. Music and Mind, 7, 33-48."
PROSE = "As Abara (2019) has shown, the tide is known from the archive, and we have compared it with our own data. " * 4


def page(*parts):
    """A part is a paragraph, or a tag and its text, or markup."""
    pairs = [("p", part) if isinstance(part, str) else part for part in parts]
    return "".join(text if text[0] == "<" else f"<{tag}>{escape(text)}</{tag}>" for tag, text in pairs)


@pytest.fixture
def find(read):
    return lambda *parts, **options: read(page(*parts), "a.html", **options)


@pytest.mark.parametrize("heading", [[("h2", "References")], ["LITERATUR"], []])
def test_a_list_is_found_between_the_text_and_an_appendix(find, heading):
    found = find(PROSE, PROSE, *heading, *WORKS, ("h2", "Appendix A"), PROSE)
    assert (found.texts, found.notices) == (WORKS, {})


def test_each_chapter_has_its_list(find):
    chapter = [("h2", "Tides"), PROSE, PROSE, ("h2", "Further reading")]
    assert find(*chapter, *WORKS[:2], *chapter, *WORKS[2:]).texts == WORKS


@pytest.mark.parametrize("name", ["a.md", "a.html", "a.tex"])
@pytest.mark.parametrize("works", [[A], [A, B], [A, "Harbour Trust. Annual report on dredging, 2011", *WORKS[1:]]])
def test_a_file_that_is_only_a_list(texts, name, works):
    assert texts("\n".join(works), name) == works


@pytest.mark.parametrize(
    "text",
    [PROSE, "Lorem ipsum dolor sit amet, consectetuer. Sed feugiat. Cum sociis natoque, penatibus et magnis. " * 3],
)
def test_prose_has_no_list(find, text):
    assert find(text, text, ("h2", "Sources"), text).error == "no-references"


@pytest.mark.parametrize("text", ["Just a paragraph.", "Buy milk", "We met in 2019, and agreed to write again."])
def test_a_file_of_one_paragraph_has_no_list(read, text):
    assert read(text, "a.md").error == "no-references"


def test_a_table_with_a_column_for_each_field_gives_no_mixed_works(find):
    rows = [
        ("Year", "Authors", "Title", "Journal"),
        ("2019", "Nora Abara, Pavel Lind", "Tidal clocks of the northern harbours", "Marine Notes"),
        ("2020", "Ilse Brandt", "The salt roads of Europe and their towns", "Port History"),
        ("2015", "Ada Quill, Ben Roe", "Memory for tunes heard in childhood", "Music and Mind"),
    ]
    table = "".join("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) + "</tr>" for row in rows)
    assert find(("h2", "Publications"), f"<table>{table}</table>").error == "no-references"


def test_a_table_of_sources_is_no_list(texts, draw):
    rows = [
        ("Aldby", "Quill (2007), harbour log"),
        ("Brinsea", "Roe (2001); Roe & Poe (2014)"),
        ("Carrick", "Lind (1977; 1991), p.c."),
        ("Dunmere", "Abara (2012), field notes"),
        ("Eastholm", "Voss & Ito (2014)"),
    ]
    names, sources = zip(*rows, strict=True)
    table = draw.at(100, 600, "Sources", 14) + draw.rows(names) + draw.rows(sources, 190)
    assert texts(draw.pdf(draw.prose(0), table, draw.listed(draw.WORKS)), "a.pdf") == draw.WORKS


def test_what_follows_the_list_of_a_paper_is_not_reported(find):
    captions = [f"Figure {n}. Tides at Leeds." for n in range(1, 4)]
    found = find(*[PROSE] * 3, "References", *WORKS * 4, ("h2", "Figures"), *captions)
    assert (found.texts, found.notices) == (WORKS * 4, {})


def test_what_the_markup_states_is_an_entry(texts):
    source = rf"{PROSE} \begin{{thebibliography}}{{9}}\bibitem{{a}} We saw that it was so.\end{{thebibliography}}"
    assert texts(source, "a.tex") == ["We saw that it was so."]


def test_a_numbered_item_is_kept_however_unlike_a_reference(find):
    works = [f"{n}. {text}" for n, text in enumerate([*WORKS[:2], "Told to us by the keeper.", *WORKS[2:]], 1)]
    assert find(PROSE, "References", *works, "Received 3 May 2020; accepted 9 June 2020.").texts == works


def test_a_remark_among_references_and_notes_keeps_its_place(find):
    remark = "We thank the keeper for pointing out that this holds only when it is calm, and that it fails in winter."
    works = [f"{n}. {text}" for n, text in enumerate([remark, *WORKS[:2], remark, *WORKS[2:], A, remark], 1)]
    found = find(PROSE, ("h2", "References and notes"), *works)
    assert (found.texts, found.notices) == (works, {})


def test_what_is_passed_over_within_a_list_is_reported(find):
    found = find(PROSE, PROSE, "References", *WORKS[:2], "Figure 2. Tides at Leeds, 1990.", *WORKS[2:])
    assert found.texts == WORKS
    assert '"Figure 2. Tides at Leeds, 1990."' in found.notices["paragraphs-passed-over"].words("cli")


def test_a_line_of_the_contents_heads_no_list(find):
    contents = [("h2", "References 12"), "List of plates 14", ("h2", "Tides")]
    assert find(*contents, PROSE, PROSE, ("h2", "References"), *WORKS).texts == WORKS


@pytest.mark.parametrize("heading", ["Also available in this series:", "Recommended articles"])
def test_works_that_are_not_cited_are_left_out(find, heading):
    others = [f"Ada Quill, Ben Roe, {title}, Open Field Journal: Vol. 2 No. 1 (2015)" for title in ("Hedges", "Ponds")]
    assert find(PROSE, PROSE, ("h2", "References"), *WORKS, ("h2", heading), *others).texts == WORKS


def test_a_pages_own_citation_is_left_out(find):
    assert find(PROSE, PROSE, ("h2", "References"), *WORKS, ("h2", "How to Cite"), C).texts == WORKS


def test_a_work_that_is_named_like_a_heading_does_not_end_its_list(find):
    works = [*WORKS[:3], "Index of Tidal Ranges, 2010.", WORKS[3]]
    assert find(PROSE, PROSE, "References", *works).texts == works


def test_the_remarks_of_an_annotated_list_are_passed_over(find):
    annotated = [text for work in WORKS * 2 for text in (work, "A short account of the northern tides, with maps.")]
    assert find(PROSE, PROSE, PROSE, "References", *annotated).texts == WORKS * 2


def test_a_heading_may_share_the_first_line(find):
    assert find(PROSE, PROSE, f"Bibliography: {WORKS[0]}", WORKS[1]).texts == WORKS[:2]


@pytest.mark.parametrize(
    "heading", ["7. References", "R E F E R E N C E S", "参 考 文 献", "Quellen und Literatur", "СПИСОК ЛИТЕРАТУРЫ"]
)
@pytest.mark.parametrize(
    "works",
    [
        ["Иванов И. И. Приливы. М.: Наука, 1985. 212 с.", "Петров П. П. Ветры севера. М.: Наука, 1990. 120 с."],
        [
            "李明（2004）。《潮汐與港口》。香港：海鷗出版社。",
            "张三，李四．潮汐研究［J］．海洋学报，2004，12（3）：45-67．",
        ],
    ],
)
def test_lists_in_other_scripts(find, heading, works):
    assert find(PROSE, PROSE, heading, *works).texts == works


@pytest.mark.parametrize(
    "markup",
    [
        f"<p>{A}<br>{B}<br>{C}</p>",
        f"<p>{A[:50]}<br>{A[51:]}</p><p>{B}</p><p>{C}</p>",
        f"<p>{A[:42]}</p><p>{A[43:]}</p><p>{B}</p><p>{C[:38]}</p><p>{C[39:]}</p>",
        f"<table><tr><td>{A}</td></tr><tr><td>{B}</td></tr><tr><td>{C}</td></tr></table>",
        f"<p>• {A}</p><p>• {B}</p><p>• {C}</p>",
    ],
    ids=["breaks between", "a break within", "broken over paragraphs", "a table", "typed bullets"],
)
def test_what_people_type_in_place_of_markup(find, markup):
    assert find(PROSE, "References", markup, "Appendix", PROSE).texts == [A, B, C]


@pytest.mark.parametrize("link", ["https://doi.org/10.5555/jfs.2004.18", "URL: https://example.org/rivers"])
def test_an_address_in_a_paragraph_of_its_own(find, link):
    found = find(A, link, B)
    assert found.texts == [f"{A} {link}", B] and "paragraphs-joined" in found.notices


def test_a_link_that_is_not_printed_is_added(find):
    doi, address = "https://doi.org/10.5555/a.1", "https://example.org/salt"
    linked = B.replace("The salt roads", f'<a href="{address}">The salt roads</a>')
    found = find(f'<p>{A} <a href="{doi}">[CrossRef]</a></p><p>{linked}</p>')
    assert found.texts == [A, f"{B} {address}"]
    assert [entry.linked_doi for entry in found.entries] == ["10.5555/a.1", None]


@pytest.mark.parametrize(
    "tail",
    [
        *(" [CrossRef] [PubMed]", " (Cited on pages 3, 7 and 12.)", " Cited on p. 4.", " ↑3, 9"),
        *(" Citado 2 vezes nas páginas 3 e 9.", " PubMed Abstract | Free Full Text"),
    ],
)
def test_buttons_and_back_references_are_left_out(find, tail):
    assert find("References", *(work + tail for work in WORKS)).texts == WORKS


@pytest.mark.parametrize(("pages", "kept"), [(8, False), (1, True)])
def test_bare_numbers_after_each_reference_are_left_out_if_they_are_earlier_pages(texts, draw, pages, kept):
    data = draw.pdf(*map(draw.prose, range(pages)), draw.listed([f"{work} 3, 7" for work in draw.WORKS]))
    assert texts(data, "a.pdf") == [work + " 3, 7" * kept for work in draw.WORKS]


@pytest.mark.parametrize(
    ("lines", "text"),
    [
        (["a classi-", "fication of"], "a classification of"),
        (["doi:10.5555/s12(01)00", "130-5"], "doi:10.5555/s12(01)00130-5"),
        (["https://example.org/tides", "2019."], "https://example.org/tides 2019."),
        (["doi:10.5555/ab1", "PMID:123"], "doi:10.5555/ab1 PMID:123"),
        (["www.example.org", "www.example.com"], "www.example.org www.example.com"),
        (["url: http : / / www . example -", "maps . org / a _ b"], "url: http://www.example-maps.org/a_b"),
        (["doi: 10 . 5555 / tide . 12. Next"], "doi: 10.5555/tide.12. Next"),
        (["https://example.org/a - Accessed 3 May"], "https://example.org/a - Accessed 3 May"),
    ],
)  # fmt: skip
def test_printed_lines_are_joined(texts, draw, lines, text):
    works = [f"[{n}] {work}" for n, work in enumerate(draw.WORKS, 1)]
    assert texts(draw.pdf(draw.listed([f"{works[0]} {lines[0]}", *lines[1:], *works[1:]])), "a.pdf")[0] == (
        f"{works[0]} {text}"
    )


@pytest.mark.parametrize("spelling", ["salt-marsh", "saltmarsh"])
def test_the_rest_of_the_document_decides_a_hyphen(find, spelling):
    found = find(f"We saw a {spelling}. {PROSE}", "References", "<p>Roe, A. (1990). The salt-<br>marsh. Leeds.</p>", B)
    assert found.texts == [f"Roe, A. (1990). The {spelling}. Leeds.", B]


def test_a_page_that_is_not_laid_out_decides_a_hyphen(texts, draw):
    first = draw.prose(0) + draw.at(60, 320, "we saw a salt-marsh and a seabed there")
    broken = ["[1] Roe, A. (1990). The salt-", "marsh and the sea-", "bed. Leeds: Ebb."]
    listed = draw.listed([*broken, *(f"[{n}] {work}" for n, work in enumerate(draw.WORKS, 2))])
    found = texts(draw.pdf(first, *map(draw.prose, range(1, 5)), listed), "a.pdf")
    assert found[0] == "[1] Roe, A. (1990). The salt-marsh and the seabed. Leeds: Ebb."


def test_an_overlong_reference_is_an_error(find, monkeypatch):
    monkeypatch.setattr(limits, "REFERENCE_CHARACTERS", 80)
    assert [entry.failure and entry.failure.code for entry in find(A, *WORKS[1:3]).entries] == [
        "reference-too-long", None, None,
    ]  # fmt: skip


def test_numbers_that_skip_are_reported_first(find):
    works = [f"[{n}] {WORKS[n % 4]}" for n in (1, 2, 3, 6, 7, 8)]
    found = find(PROSE, "References", *works[:2], "Figure 2. Tides at Leeds.", *works[2:])
    first, second = found.notices.values()
    assert found.texts == works
    assert (first.code, first.values, first.lost, second.lost) == ("numbers-skip", {"numbers": [4, 5]}, True, False)


def test_missing_notes_are_reported(find):
    notes = [f"{n}. See Ada Quill, Slack Water (Leeds: Ebb Press, 199{n}), 45." for n in (1, 2, 3, 5, 6)]
    assert find(PROSE, ("h2", "Notes"), *notes).notices["notes-missing"].values == {"numbers": [4]}


def test_a_box_may_count_its_own_notes(find):
    notes = [f"{n}. See Ada Quill, Slack Water (Leeds: Ebb Press, 199{n}), 45." for n in (1, 2, 3, 4, 1, 5, 6, 7)]
    found = find(PROSE, ("h2", "Notes"), *notes)
    assert len(found.cited) == 8 and "notes-missing" not in found.notices


def test_the_body_is_all_but_the_list(find):
    found = find(PROSE, "Notes", "1. Ibid., p. 4.", "2. This is disputed.", "References", A, B, body=True)
    assert [(line.role, line.mark) for line in found.body] == [
        ("paragraph", None), ("heading", None), ("note", "1"), ("note", "2"), ("heading", None),
    ]  # fmt: skip
    assert [entry.position for entry in found.entries if entry.listed] == [6, 7]


def test_a_text_with_no_list_is_a_document_if_its_body_is_wanted(find):
    found = find(PROSE, PROSE, body=True)
    assert (found.error, found.entries, len(found.body)) == (None, [], 2)


@pytest.mark.slow
@pytest.mark.skipif(not all(map(shutil.which, ["pandoc", "pdflatex", "pdftotext"])), reason="needs pandoc and TeX")
@pytest.mark.parametrize("label", ["", "[{}] "])
def test_one_content_gives_the_same_entries_in_every_format(read, tmp_path, label):
    works = [label.format(n) + work for n, work in enumerate([A, B, *WORKS[2:], C], 1)]
    closing = "We thank the keeper of the tide tables, who was of great help in 2019."
    paragraphs = ["# Tides", PROSE, PROSE, "# Methods", PROSE, "# References", *works, "# Acknowledgements", closing]
    source = "\n\n".join(paragraphs)
    files = {"a.md": source, "a.txt": source.replace("# ", "")}
    files["wrapped.txt"] = "\n\n".join(textwrap.fill(text) for text in files["a.txt"].split("\n\n"))
    for name in ("a.docx", "a.odt", "a.html", "a.tex", "a.jats", "a.pdf"):
        options = ["-t", "jats"] if name == "a.jats" else []
        command = ["pandoc", "-s", "-M", "pagetitle=Tides", *options, "-o", tmp_path / name]
        subprocess.run(command, input=source.encode(), check=True, capture_output=True)
        files[name] = (tmp_path / name).read_bytes()
    files["printed.txt"] = subprocess.run(
        ["pdftotext", tmp_path / "a.pdf", "-"], check=True, capture_output=True
    ).stdout
    assert {name: read(content, name).texts for name, content in files.items()} == dict.fromkeys(files, works)
